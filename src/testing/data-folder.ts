import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives a run of the tests a data folder of its own, so that their backups never land among a real GM's. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "wayworn-home-"));
  process.env.WAYWORN_HOME = folder;
  return () => rmSync(folder, { recursive: true });
}
