import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { certain } from "../base/result";
import { testFolder } from "../testing/folder";
import { newHome, TREK } from "../testing/home";
import { commitsIn, takeSnapshot } from "./snapshot";
import { piecesOf, writeWhole } from "./whole-file";

test("a snapshot of an open campaign has all that was saved, and its count shows when it is out of date", () => {
  const { campaigns, note, pathOf } = newHome();
  certain(campaigns.create(TREK));
  note("trek", "The vault");
  const copy = join(testFolder(), "copy");
  const commits = takeSnapshot(pathOf("trek"), copy);
  expect(readFileSync(copy).equals(readFileSync(pathOf("trek")))).toBe(true);
  expect(commitsIn(pathOf("trek"))).toBe(commits);
  note("trek", "The door");
  expect(commitsIn(pathOf("trek"))).not.toBe(commits);
});

test("a file of several pieces is delivered whole", () => {
  const folder = testFolder();
  const bytes = Buffer.alloc(2.5 * 2 ** 20, "seventeen letters");
  writeFileSync(join(folder, "from"), bytes);
  writeWhole(join(folder, "to"), piecesOf(join(folder, "from")));
  expect(readFileSync(join(folder, "to")).equals(bytes)).toBe(true);
});
