import { expect, test } from "vitest";
import { adventurer, campIn, setOut } from "../../../testing/cursebearer";
import { burdenOf } from "./burden";

const withFenn = (affliction, oda = {}, fenn = {}) => ({
  characters: [adventurer("Oda", oda), adventurer("Fenn", { afflictions: [affliction], ...fenn })],
});

test("Starvation: they carry 5 rows fewer", () => {
  const table = campIn("heath", {
    ...withFenn("starvation", { possessions: 9 }, { possessions: 9 }),
    supplies: {},
  });
  expect(["Oda", "Fenn"].map((name) => burdenOf(table.game, table.character(name)).value)).toEqual([0, 2]);
});

test("Exhaustion: they cannot Help", () => {
  const table = setOut({}, withFenn("exhaustion"));
  expect(table.play("turn", {}, { navigate: [9] }).step("Navigate").throw.total).toBe(9);
});

test("Frostbite: a Rest restores no HP, though Downtime does", () => {
  const table = campIn("heath", withFenn("frostbite", { damage: 3 }, { damage: 3 }), { treat: 2 });
  table.play("rest");
  expect(["Oda", "Fenn"].map((name) => table.character(name).sheet.damage)).toEqual([0, 3]);
  table.play("downtime");
  expect(table.character("Fenn").sheet.damage).toBe(0);
});

test("Sunstroke: another navigates in their place", () => {
  const table = setOut({}, withFenn("sunstroke", {}, { navigation: "leads" }));
  expect(table.play("turn", {}, { navigate: 12 }).step("Navigate").who).toBe("Oda");
});

test("Rattling lung: adversaries have Advantage to find a Hidden March", () => {
  const tally = { pursuers: [{ name: "Riders", bonus: 2 }] };
  const table = setOut({}, { ...withFenn("rattling-lung"), orders: { hidden: true }, tally });
  expect(table.play("pursuers-search", {}, { pursuit: 5 }).step("Riders").throw.notation).toBe("2d20kh1");
});

test("Night terrors: everyone else's Rest sheds 1 less", () => {
  const table = campIn("heath", withFenn("night-terrors", { burden: 4 }));
  table.play("rest");
  expect(table.character("Oda").sheet.burden).toBe(4 - (1 + 1 - 1));
});
