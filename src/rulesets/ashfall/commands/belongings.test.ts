import { expect, test } from "vitest";
import { wasteland } from "../../../testing/ashfall";
import { ashfall } from "..";

function bereaved() {
  const gear = [
    { item: "rifle", wear: 3 },
    { item: "basic-stim", count: 2 },
  ];
  const table = wasteland({ mara: { credits: 5 }, joss: { credits: 101, gear } });
  table.play("add-from-chassis", { name: "Oun", credits: 0, gear: [] });
  table.play("edit-character", { character: "Joss", fate: "dead" });
  return table;
}
const purses = (table) => ["Mara", "Joss", "Oun"].map((name) => table.sheet(name).credits);
const waiting = (table) => ashfall.panel(table.game, table.group()).ashfall.unclaimed.map(({ name }) => name);

test("the gear of the dead passes on as it is, with their credits", () => {
  const table = bereaved();
  const { gear } = table.sheet("Joss");
  expect(waiting(table)).toEqual(["Joss"]);
  table.play("inherit", { character: "Joss", to: "Mara" });
  expect([table.sheet().gear, purses(table), waiting(table)]).toEqual([gear, [106, 0, 0], []]);
});

test("shared credits go round evenly, and none is lost", () => {
  const table = bereaved();
  table.play("inherit", { character: "Joss", to: "Mara", share: true });
  expect(purses(table)).toEqual([56, 0, 50]);
});

test("nothing is left behind unless the GM says so, and nothing is taken from the living", () => {
  const table = bereaved();
  expect(table.attempt("inherit", { character: "Joss" }).refused).toMatch(/who takes it/);
  expect(table.attempt("inherit", { character: "Mara", to: "Oun" }).refused).toMatch(/is alive/);
  table.play("inherit", { character: "Joss", leave: true });
  expect([purses(table), waiting(table)]).toEqual([[5, 0, 0], []]);
});

test("plain gear joins the heir's own stack, so that all of it can be handed on together", () => {
  const table = wasteland({
    mara: { gear: [{ item: "basic-stim", count: 1 }] },
    joss: { gear: [{ item: "basic-stim", count: 2 }] },
  });
  table.play("edit-character", { character: "Joss", fate: "dead" });
  table.play("inherit", { character: "Joss", to: "Mara" });
  table.play("hand-over", { character: "Mara", item: "basic-stim", count: 3 });
  expect(table.sheet().gear).toEqual([]);
});
