import { expect, test } from "vitest";
import { KIT, setOut } from "../../../testing/polemic";

const characters = ["Ilse", "Tam"].map((name) => ({ name, sheet: { gear: KIT } }));

test("After a fight: wounds, Notches, loot and time go in at once, and a Filter Mask can be destroyed", () => {
  const table = setOut({ characters });
  table.play("after-fight", {
    casualties: [{ character: "Ilse", damage: 9, notches: 1, unmasked: true }],
    coins: 101,
    oversized: 1,
    supplies: { rations: 3 },
    watches: 1,
  });
  expect(table.sheet()).toMatchObject({
    hp: 0,
    notches: 1,
    gear: ["survival-gear"],
    coins: 51,
    oversized: 1,
  });
  expect(table.sheet("Tam")).toMatchObject({ hp: 6, coins: 50, oversized: 0 });
  expect(table.group().supplies.rations).toBe(3);
  expect(table.game.state.clock.now).toBe(4 * 60);
});

test("After a fight: it can be entered for a group that has taken its watch, but only for its own members", () => {
  const table = setOut({ characters });
  table.play("split", { members: ["Tam"], name: "Scouts" });
  table.play("travel", { group: "Scouts" });
  const fight = (character) =>
    table.attempt("after-fight", { group: "Scouts", casualties: [{ character, killed: true }] });
  expect(fight("Ilse").refused).toMatch(/not among the living of Scouts/);
  fight("Tam");
  expect(table.character("Tam").fate).toBe("fallen");
});
