import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { accept, BIN, ordersPanel, propose, test, visit } from "./app";

/** Runs a command with a limit on the size of files, which stands in for a full disk. */
function withRoomFor(app, bytes, ...words) {
  const limit = `ulimit -f ${Math.ceil(bytes / 512)}; exec "$@"`;
  return spawnSync("sh", ["-c", limit, "sh", process.execPath, BIN, ...words], {
    env: app.env,
    cwd: app.home,
    encoding: "utf8",
  });
}

test("on a full disk, advance says how many turns it saved, and no export or import is left half made", ({
  app,
}) => {
  app.json("new", "trek", "--ruleset", "polemic", "--example", "--seed", "1");
  const room = statSync(join(app.home, "trek")).size + 100_000;
  const { stderr } = withRoomFor(app, room, "advance", "trek", "--days", "90", "--regardless");
  expect(stderr).toContain(`Stopped after playing and saving ${app.json("log", "trek").length - 1} turns.`);
  expect(stderr).not.toContain("Nothing was changed");

  writeFileSync(join(app.home, "map.svg"), "the earlier export");
  const before = readdirSync(app.home);
  expect(withRoomFor(app, 4096, "export", "trek", "--as", "svg", "--out", "map.svg").stderr).toMatch(
    /^Cannot write map\.svg/,
  );
  expect(withRoomFor(app, 20_000, "import", "trek", "--into", "copy").status).toBe(1);
  expect(withRoomFor(app, 20_000, "new", "other", "--ruleset", "polemic").stderr).toMatch(
    /^Cannot create other/,
  );
  expect(readFileSync(join(app.home, "map.svg"), "utf8")).toBe("the earlier export");
  expect(readdirSync(app.home)).toEqual(before);
});

test("check names a damaged file and its newest good backup, which can be imported or restored", ({
  app,
}) => {
  const file = join(app.home, "trek.wayworn");
  app.json("new", file, "--ruleset", "cursebearer", "--map", "none");
  const { id } = app.json("backups", file, "--mark", "Good");
  writeFileSync(file, readFileSync(file).fill(0, 8192, 40_960));
  const { status, stderr } = app.run("check", file);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`wayworn backups "${file}" --restore ${id}`)]);
  app.json("import", /backup is (.*\.gz)/.exec(stderr)[1], "--into", "copy");
  app.json("backups", file, "--restore", id);
  expect(app.json("show", file)).toEqual(app.json("show", "copy"));
});

test("a campaign of over 512 MB is imported, and another file of that size is refused unread", ({ app }) => {
  app.json("new", "trek", "--ruleset", "cursebearer", "--map", "none");
  writeFileSync(join(app.home, "film"), "");
  for (const name of ["trek", "film"]) truncateSync(join(app.home, name), 513 * 2 ** 20);
  expect(app.json("import", "trek").kind).toBe("campaign");
  expect(app.run("import", "film").stderr).toMatch(/over 64 MB/);
});

test("the scripts refuse the versions of Node that engines and the README do", () => {
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(engines.node).toBe("^20.19.0 || >=22.12.0");
  const wording = "Node 20 (from 20.19), or Node 22.12 or later";
  expect(readFileSync("README.md", "utf8")).toContain(wording);
  for (const version of ["20.18.3", "21.7.3", "22.11.0"]) {
    const script = `Object.defineProperty(process.versions, "node", { value: "${version}" });
      (await import("./scripts/tools.js")).installPackages();`;
    const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
      env: {},
      encoding: "utf8",
    });
    expect(stderr).toContain(wording);
  }
});

test("closing the terminal makes the last backup, and a file deleted by hand comes back from it", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "ashfall");
  await propose(page);
  await accept(page);
  await app.kill("SIGHUP");
  const before = app.json("show", file);
  rmSync(file);
  await page.goto((await app.serve()).GM);
  await page.getByRole("button", { name: /^Bring back/ }).click();
  await page.getByRole("link", { name: /Ashfall ·/ }).click();
  await expect(ordersPanel(page)).toBeVisible();
  expect(app.json("show", file)).toEqual(before);
});

test("a file that is replaced or deleted while open is reopened, or saved as a copy", async ({
  page,
  app,
}) => {
  const theirs = join(app.home, "theirs");
  const { file } = await app.openExample(page, "ashfall", (made) => copyFileSync(made, theirs));
  app.json("do", theirs, "roll", '{"dice": "d6"}');
  await propose(page);
  await accept(page);
  copyFileSync(theirs, file);
  await page.getByRole("button", { name: /^Undo/ }).click();
  const dialog = page.getByRole("dialog", { name: "File replaced" });
  await expect(dialog).toContainText("replaced by another program");
  await dialog.getByRole("button", { name: "Reopen" }).click();
  await expect(page.getByRole("button", { name: /^Undo: Roll/ })).toBeVisible();

  rmSync(file);
  await page.reload();
  await expect(page.getByText("was moved or deleted while it was open")).toBeVisible();
  await page.getByRole("button", { name: "Save a copy" }).click();
  await expect(page.getByRole("button", { name: /^Undo: Roll/ })).toBeVisible();
  await visit(page, "Settings");
  await expect(page.getByRole("button", { name: "Restore Before the file was replaced" })).toBeVisible();
});

test("a failed backup shows in the top bar until one succeeds", async ({ page, app }) => {
  const inTheWay = join(app.home, "backups");
  writeFileSync(inTheWay, "");
  await app.openExample(page, "ashfall");
  await visit(page, "Settings");
  await page.getByLabel("Name of a restore point").fill("Here");
  await page.getByRole("button", { name: "Mark a restore point" }).click();
  await expect(page.getByText(/^Could not back up/)).toBeVisible();
  await page.reload();
  const warning = page.getByRole("button", { name: "Backup failed" });
  await warning.click();
  rmSync(inTheWay);
  mkdirSync(inTheWay);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(warning).toBeHidden();
});
