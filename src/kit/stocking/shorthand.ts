// Short ways to write the rows of a game's stocking tables.

/** A list of one-word names, written with only spaces between them. */
export const nameList = (words: string) => words.trim().split(/\s+/);

export const person = (role: string, about: string, wants: string, secret: string) => ({
  role,
  about,
  wants,
  secret,
});

const rumour = (truth: "true" | "half" | "false") => (text: string, secret: string) => ({
  truth,
  text,
  secret,
});
export const truly = rumour("true");
export const partly = rumour("half");
export const falsely = rumour("false");
