import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { testFolder } from "../../testing/folder";
import { openJobRunner } from "./job-runner";

/** A job process that does with each job what its path says. */
const PROGRAM = `
process.on("message", ({ input }) => {
  process.send({ stage: input.path });
  if (input.path === "die") process.exit(134);
  if (input.path !== "never end") process.send({ answer: input.path });
});
process.on("disconnect", () => process.exit());`;

function runner() {
  const folder = testFolder();
  const program = join(folder, "program.cjs");
  writeFileSync(program, PROGRAM);
  const jobs = openJobRunner({ program: pathToFileURL(program), folder, campaignAt: vi.fn() });
  onTestFinished(jobs.close);
  return { ...jobs, start: (path) => jobs.run("create", { path, wanted: {} }) };
}

test("a job says what it has come to, and cancelling it lets the next one run", async () => {
  const { start, progress, cancel } = runner();
  const [first, second] = [start("never end"), start("second")];
  await expect.poll(() => progress()?.stage, { timeout: 30_000 }).toBe("never end");
  cancel();
  expect((await first).refused).toBe("That was cancelled, and nothing was changed.");
  expect(await second).toBe("second");
  expect(progress()).toBeNull();
});

test("a job whose process dies is refused, and the next gets a new process", async () => {
  const { start } = runner();
  expect((await start("die")).refused).toMatch(/could not be finished.*Nothing was changed/);
  expect(await start("again")).toBe("again");
});

test("a job that is waiting when the runner closes starts no new process", async () => {
  const { start, progress, close } = runner();
  const [first, second] = [start("never end"), start("second")];
  await expect.poll(progress).not.toBeNull();
  close();
  for (const answer of await Promise.all([first, second])) expect(answer.refused).toMatch(/cancelled/);
});
