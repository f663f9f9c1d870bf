import { expect, test } from "vitest";
import { refuseTotal } from "../base/dice/faces";
import { dice } from "../base/dice/notation";
import { add, explain, reasonsText, set, stated } from "../base/modifiers";
import { count } from "../base/words";
import { drawOf, foldedLine, gateOf, readSteps, turnLine } from "./reading";
import { againstText } from "./step-lines";

const step = (title, more = {}) => ({
  key: `0/1/${title}/#0`,
  title,
  secret: false,
  alert: false,
  figures: [],
  events: [],
  ...more,
});
const roll = (title, by, value, labels, more = {}) =>
  step(title, {
    throw: { notation: "1d20", by, dice: [], bonus: 0, total: 9 },
    result: { kind: "outcome", value, options: Object.entries(labels).map(([id, label]) => ({ id, label })) },
    ...more,
  });
const check = (value) => roll("Encounter", "gm", value, { none: "Nothing", met: "Something" });
const walked = (amount) =>
  step("Covered", { events: [{ fact: { kind: "travel", amount, unit: "mile" }, lines: [] }] });
const titles = (cards) => cards.map(([{ title }]) => title);

test("a player's roll and a consequence are shown, and what came to nothing is folded", () => {
  const steps = [
    roll("Forage", "player", "no", { no: "Failure" }),
    walked(9.375),
    check("none"),
    step("Food", { events: [{ lines: ["Rations 8 → 4."] }] }),
  ];
  const { rolls, folded } = readSteps(steps);
  expect(titles(rolls)).toEqual(["Forage", "Food"]);
  expect(foldedLine(folded)).toBe("no encounter · the pace");
  expect(readSteps(steps, { whole: true }).folded).toEqual([]);
  expect(titles(readSteps([{ ...check("none"), override: { reason: "Skipped", was: "" } }]).rolls)).toEqual([
    "Encounter",
  ]);
});

test("two rolls that end in nothing are folded as one", () => {
  const row = roll("Encounter", "gm", "3", { 3: "Rare creature" });
  const severity = roll("Severity", "gm", "nothing", { nothing: "It passes them by" }, { joins: true });
  const { rolls, folded } = readSteps([row, severity]);
  expect([rolls, foldedLine(folded)]).toEqual([[], "no encounter"]);
});

test("a choice stays with the scene that asks it, though another scene follows on the same card", () => {
  const staging = (title, joins) =>
    step(title, { joins, events: [{ lines: [], scene: { kind: "encounter", title } }] });
  const result = { kind: "choice", value: "meet", options: [{ id: "meet", label: "They meet it" }] };
  const { scenes } = readSteps([
    staging("A courier"),
    step("Seen in time", { joins: true, result }),
    staging("News", true),
  ]);
  expect(scenes.map(({ asked }) => asked.map(({ title }) => title))).toEqual([["Seen in time"], []]);
});

test("Skip acts on a scene's check and Another on its table, never on a roll made after it", () => {
  const scene = { kind: "encounter", title: "Hounds" };
  const table = roll("What", "app", "0", { 0: "Hounds" }, { joins: true, events: [{ lines: [], scene }] });
  const gate = { ...check("met"), events: [{ lines: ["Mara keeps watch."] }] };
  const [card] = readSteps([gate, table]).scenes;
  expect([gateOf(card), drawOf(card), card.notes]).toEqual([
    { step: gate, value: "none" },
    table,
    ["Mara keeps watch."],
  ]);

  const turned = step("Dusk", { events: [{ lines: [], scene: { kind: "weather", title: "Haze" } }] });
  const ahead = roll("Weather at dawn", "weather", "0", { 0: "Gas" }, { joins: true });
  expect(drawOf(readSteps([turned, ahead]).scenes[0])).toBeUndefined();
});

test("a turn's line says how far they went, or else gives its title", () => {
  expect(turnLine("Travel", [walked(9.375)], { way: "east", goal: "the mill" })).toBe(
    "9½ miles east, toward the mill",
  );
  expect(turnLine("Travel", [walked(0)])).toBe("No headway");
  expect(turnLine("Camp", [check("none")])).toBe("Camp");
});

test.each([
  [count(9.375, "mile"), "9½ miles"],
  [count(0.98, "mile"), "1 mile"],
  [count(0.5, "mile"), "½ mile"],
  [count(0.05, "mile"), "under ¼ mile"],
  [count(3.8, "more hour"), "3¾ more hours"],
  [count(0.75, "hour"), "45 minutes"],
  [count(1.33, "ration"), "1.33 rations"],
  [reasonsText(stated("Chance in 6", "Marsh", 2)), "Chance 2 in 6 (Marsh)"],
  [reasonsText(explain("Chance in 6", [set("Open", 1), add("Road", -2)])), "No chance (Open 1, Road −2)"],
  [
    refuseTotal(dice("2d20kh1"), 0, 30).refused,
    "The best of 2d20 cannot make 30. Its totals run from 1 to 20.",
  ],
  [againstText({ ...check("none"), figures: [stated("Needs", "Road", 18)] }), "needs 18"],
])("a figure is given as it is said: %s", (said, expected) => {
  expect(said).toBe(expected);
});
