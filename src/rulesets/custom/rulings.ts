/** What Wayworn decides for every procedure, as a step cites it. The game's page of the manual explains each. */
export const RULINGS = {
  bearings: "Ruling: bearings",
  shortage: "Ruling: going short",
  usageDice: "Ruling: usage dice",
};
