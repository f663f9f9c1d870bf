/** Where Wayworn decides what the text leaves open, as a step cites it. The game's page of the manual explains each. */
export const RULINGS = {
  figuresOfOurOwn: "Ruling: figures of our own",
  herbs: "Ruling: herbs",
  overload: "Ruling: overload",
  raidInThreeRolls: "Ruling: a raid in three rolls",
  randomEncounters: "Ruling: random encounters",
  rooms: "Ruling: rooms",
  secretDose: "Ruling: the secret dose",
  standing: "Ruling: a faction's standing",
  subsystems: "Ruling: parts that can be switched off",
  threeWaysToGather: "Ruling: three ways to gather",
  voidscarPulses: "Ruling: Voidscar pulses",
};
