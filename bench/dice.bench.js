import assert from "node:assert";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { parseDice, rollTotal, seeded } from "../dist/index.js";
import { race } from "./support.js";

const MEANS = { "1d20+5": 15.5, "2d20kh1": 13.825, "4d8+3": 21 };
const OURS = 5_000_000;
const THEIRS = 50_000;

const rows = {};
for (const [notation, mean] of Object.entries(MEANS)) {
  const dice = parseDice(notation);
  const random = seeded("bench");
  const parsed = new DiceRoll(notation);
  // Checking the mean proves that both throw the same dice, and keeps either loop from being optimised away.
  const checked = (sum, times) => {
    assert(Math.abs(sum / times - mean) < 0.2);
    return times;
  };
  const [ours, theirs] = await race([
    () => {
      let sum = 0;
      for (let roll = 0; roll < OURS; roll++) sum += rollTotal(dice, random);
      return checked(sum, OURS);
    },
    () => {
      let sum = 0;
      for (let roll = 0; roll < THEIRS; roll++) {
        parsed.roll();
        sum += parsed.total;
      }
      return checked(sum, THEIRS);
    },
  ]);
  rows[notation] = {
    "Wayworn, rolls/s": Math.round(ours),
    "rpg-dice-roller": Math.round(theirs),
    ratio: Math.round(ours / theirs),
  };
}
console.table(rows);
