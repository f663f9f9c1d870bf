import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { certain } from "../core/refusal";
import { backUp, backupsFor } from "./backups";
import { openShelf } from "./shelf";

test("a deleted campaign's restore points stay its own when another takes its name", () => {
  const folder = mkdtempSync(join(tmpdir(), "wayworn-"));
  const shelf = openShelf(folder);
  onTestFinished(() => {
    shelf.close();
    rmSync(folder, { recursive: true });
  });
  const create = (seed) => certain(shelf.create({ ruleset: "cursebearer", map: "none", name: "Trek", seed }));
  const restorePoints = (id) =>
    backupsFor(shelf.pathOf(id))
      .list()
      .map(({ name }) => name);

  const first = create("first");
  certain(backUp(shelf.pathOf(first), certain(shelf.open(first)), "Before the vault"));
  shelf.remove(first);
  const second = create("second");
  expect(restorePoints(second)).toEqual([]);

  shelf.bringBack(shelf.deleted()[0].id);
  const back = shelf.list().find(({ id }) => id !== second).id;
  expect(certain(shelf.open(back)).game.state.settings.seed).toBe("first");
  expect(restorePoints(back)).toEqual(["Before the vault"]);
});
