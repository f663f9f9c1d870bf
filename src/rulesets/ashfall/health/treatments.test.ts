import { expect, test } from "vitest";
import { wasteland } from "../../../testing/ashfall";

const MARA = { character: "Mara" };

test("a Synthetic is repaired in ten minutes, on Technology DC 15, for 2d8, and not by magic", () => {
  const table = wasteland({ mara: { hp: 10, traits: ["synthetic"] }, joss: { skills: ["technology"] } });
  const repair = (dice) => table.play("treat", { ...MARA, treatment: "repair" }, dice);
  repair({ "treat/repair:Joss": [12] });
  repair({ "treat/repair:Joss": [13], "repair-heals": [8, 3] });
  expect([table.sheet().hp, table.group().time]).toEqual([21, 20]);
  expect(table.attempt("heal", { ...MARA, amount: 5, magical: true }).refused).toMatch(/Magic does not/);
});

test("only a Synthetic can be repaired", () => {
  const table = wasteland({ mara: { hp: 10 } });
  expect(table.attempt("treat", { ...MARA, treatment: "repair" }).refused).toMatch(/nothing that this/);
});

test("a dose of herbs heals 1d6, once a day", () => {
  const table = wasteland({ mara: { hp: 10 }, supplies: { herbs: 2 } });
  const order = { ...MARA, treatment: "herbs" };
  table.play("treat", order, { herbs: [6] });
  expect([table.sheet().hp, table.group().supplies.herbs]).toEqual([16, 1]);
  expect(table.attempt("treat", order).refused).toMatch(/once a day/);
  for (const _ of ["morning", "afternoon", "night", "morning"]) table.play("turn");
  table.play("treat", order, { herbs: [1] });
  expect(table.group().supplies.herbs).toBe(0);
  expect(wasteland({ mara: { hp: 10 } }).attempt("treat", order).refused).toBe("They have no herbs.");
});

test("Greater Restoration cures the disease that is named, and is not spent on nothing", () => {
  const table = wasteland({ mara: { ailments: { diseases: [{ name: "Fever" }, { name: "Plague" }] } } });
  table.play("greater-restoration", { ...MARA, removes: "disease", disease: "plague" });
  expect(table.sheet().ailments.diseases).toMatchObject([{ name: "Fever" }]);
  expect(table.attempt("greater-restoration", { ...MARA, removes: "wounded" }).refused).toMatch(/nothing/);
});

test("one hit of half maximum HP may leave them Weakened for a round", () => {
  const hit = (amount) => {
    const table = wasteland();
    table.play("damage", { ...MARA, amount }, { "weakened-offer": "weakened" });
    return table.sheet().conditions;
  };
  expect(hit(19)).toEqual([]);
  expect(hit(20)).toMatchObject([{ condition: "weakened", rounds: 1 }]);
});

test("a Reptilian who is buried holds their breath long past three rounds", () => {
  const table = wasteland({ mara: { traits: ["reptilian"] } });
  table.play("add-condition", { ...MARA, condition: "buried" });
  for (let round = 0; round < 6; round++) table.play("round", {}, { buried: 1 });
  expect(table.conditions()).toEqual(["buried"]);
});
