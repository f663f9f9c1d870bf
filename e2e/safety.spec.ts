import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { accept, BIN, gmPage, openTool, ordersPanel, proposalPanel, propose, test, visit } from "./app";

const when = (page) => page.getByTestId("when");

test("when the disk is full the screen says so, and does not claim to have saved", async ({ page, app }) => {
  const file = join(app.home, "full.wayworn");
  app.json("new", file, "--ruleset", "ashfall", "--example");
  // The shell's limit on file size, in blocks of 512 bytes, stands in for a full disk.
  const limit = `ulimit -f ${Math.ceil(statSync(file).size / 512)}; exec "$@"`;
  const server = spawn(
    "sh",
    ["-c", limit, "sh", process.execPath, BIN, "serve", file, "--no-open", "--port", "0"],
    { env: app.env },
  );
  try {
    const [printed] = await once(server.stdout, "data");
    await page.goto(/GM: (\S+)/.exec(printed)[1]);
    await openTool(page, "Note");
    await page.getByRole("textbox", { name: "Note" }).fill("A long tale. ".repeat(700));
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("alert")).toContainText("could not be saved");
    await expect(page.getByTestId("status")).toHaveText("Not saved");
    await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue(/A long tale/);
  } finally {
    server.kill("SIGKILL");
    await once(server, "exit");
  }
  expect(app.json("check", file)).toEqual({ whole: true });
  expect(app.json("log", file)).toHaveLength(1);
});

test("a second writer is refused by name, a busy port gives way, and a clean exit leaves one file", async ({
  page,
  app,
}) => {
  const { file, links } = await app.openExample(page, "ashfall");
  for (const words of [
    ["do", file, "turn"],
    ["serve", file, "--no-open"],
  ]) {
    const { status, stderr } = app.run(...words);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/ashfall\.wayworn is open in another Wayworn \(process \d+\)/),
    ]);
  }
  const { port } = new URL(links.GM);
  const other = spawn(process.execPath, [BIN, "serve", "--no-open", "--port", port], { env: app.env });
  const [printed] = await once(other.stdout, "data");
  other.kill();
  expect(new URL(/GM: (\S+)/.exec(printed)[1]).port).not.toBe(port);

  await propose(page);
  await accept(page);
  await app.kill("SIGTERM");
  expect(readdirSync(app.home).filter((name) => name.startsWith("ashfall"))).toEqual(["ashfall.wayworn"]);
  expect(app.json("backups", file).map(({ head }) => head)).toEqual([2]);
});

test("two tabs, a double click and a retried request each apply a turn once", async ({ page, app }) => {
  const { file, links } = await app.openExample(page, "ashfall");
  await propose(page);
  const other = await page.context().newPage();
  await other.goto(links.GM);
  await expect(proposalPanel(other)).toBeVisible();
  const clickTwice = (button) => {
    button.click();
    button.click();
  };
  // Each tab follows the other, so both buttons are in hand before either is pressed.
  const buttons = [page, other].map((tab) => tab.getByRole("button", { name: "Accept" }).elementHandle());
  await Promise.all((await Promise.all(buttons)).map((button) => button.evaluate(clickTwice)));
  for (const tab of [page, other]) await expect(ordersPanel(tab)).toBeVisible();
  expect(app.json("log", file)).toHaveLength(2);

  const { act, view } = await gmPage(links.GM);
  const request = { act: "do", call: { name: "turn" }, head: view.loaded.screen.head };
  await act(request);
  expect((await act(request)).refused).toMatch(/moved on/);
  expect(app.json("log", file)).toHaveLength(3);

  await propose(page);
  await expect(proposalPanel(other)).toBeVisible();
});

test("a restore point is marked and restored in the app, even over a damaged file", async ({ page, app }) => {
  const { file } = await app.openExample(page, "ashfall");
  const opening = await when(page).innerText();
  await visit(page, "Settings");
  await page.getByLabel("Name of a restore point").fill("Before we set out");
  await page.getByRole("button", { name: "Mark a restore point" }).click();
  await visit(page, "Play");
  await propose(page);
  await accept(page);
  const later = await when(page).innerText();

  await visit(page, "Settings");
  await page.getByRole("button", { name: "Restore Before we set out" }).click();
  await expect(when(page)).toHaveText(opening);

  await app.kill();
  const damaged = readFileSync(file).fill(0xff, 4096, 20_000);
  writeFileSync(file, damaged);
  expect(app.run("show", file).stderr).toMatch(/left untouched\. Its backups are in/);
  await page.goto((await app.serve()).GM);
  await page.getByRole("link", { name: /will not open/ }).click();
  await expect(page.getByRole("heading", { name: "This campaign did not open" })).toBeVisible();
  expect(readFileSync(file).equals(damaged)).toBe(true);
  await page.getByRole("button", { name: "Restore Before a restore" }).click();
  await expect(when(page)).toHaveText(later);
});

test("deleting a campaign can be taken back", async ({ page, app }) => {
  const file = join(app.home, "mine.wayworn");
  app.json("new", file, "--ruleset", "polemic", "--example", "--name", "Mine");
  const before = app.json("show", file);
  await page.goto((await app.serve()).GM);
  await page.getByRole("button", { name: "Delete Mine" }).click();
  await expect(page.getByRole("link", { name: /^Mine/ })).toBeHidden();
  await page.getByRole("button", { name: "Bring back Mine" }).click();
  await page.getByRole("link", { name: /^Mine/ }).click();
  await expect(ordersPanel(page)).toBeVisible();
  expect(app.json("show", file)).toEqual(before);
});
