export const ADD_PLAYERS_NOTES = `
  CREATE TABLE file.players_notes (value TEXT NOT NULL);
  INSERT INTO players_notes VALUES ('[]');`;
