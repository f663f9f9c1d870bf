import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { scratchFile } from "./scratch";

function finished(size) {
  const { path, finish } = scratchFile();
  writeFileSync(path, "");
  truncateSync(path, size);
  finish();
  return () => existsSync(dirname(path));
}

test("a small scratch file goes at once, and a large one without anybody waiting for it", async () => {
  expect(finished(100)()).toBe(false);
  const isThere = finished(20 * 2 ** 20);
  expect(isThere()).toBe(true);
  await expect.poll(isThere, { timeout: 30_000 }).toBe(false);
});
