import { expect, test } from "vitest";
import { briefly, colonAfter, count, fileStem } from "./words";

test.each([
  ["Old Mill (north)", "old-mill-north"],
  ["Con", "con-campaign"],
  ["LPT1", "lpt1-campaign"],
  ["मार्ग यात्रा", "मार्ग-यात्रा"],
  ["Me\u0301ndel", "méndel"],
  ["../❤️", "campaign"],
])("the file for %s is called %s", (name, stem) => {
  expect(fileStem(name)).toBe(stem);
});

test.each([
  [9.38, "mile", "9½ miles"],
  [0.75, "mile", "¾ mile"],
  [0.05, "mile", "under ¼ mile"],
  [3.8, "more hour", "3¾ more hours"],
  [0.5, "hour", "30 minutes"],
])("%d of a %s is said as %s", (amount, unit, said) => {
  expect(count(amount, unit)).toBe(said);
});

test("a line has one colon at most", () => {
  expect(colonAfter("Forage", "Success")).toBe(": ");
  expect(colonAfter("Stabilize: Joss", "No effect")).toBe(" — ");
  expect(colonAfter("Navigate", "No Test: they follow a road.")).toBe(" — ");
});

test.each([
  ["They camp.", "They camp."],
  ["They ran. It followed.", "They ran…"],
  ["They fled. It followed.", "They fled…"],
  ["Up,\n  down, and away", "Up, down…"],
  ["🐺".repeat(12), `${"🐺".repeat(10)}…`],
])("%j in eleven letters is %j", (text, short) => {
  expect(briefly(text, 11)).toBe(short);
});
