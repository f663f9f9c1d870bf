/** Format 1's index found only the beginnings of words. These tables are filled once the entries are upgraded. */
export const REPLACE_JOURNAL_INDEX = `
  DROP TABLE file.words;
  CREATE TABLE file.words (number INTEGER PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE file.places (hex TEXT NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (hex, number)) WITHOUT ROWID;`;
