import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { ordersPanel, propose, test, visit } from "./app";

const sample = (id: string) => fileURLToPath(new URL(`../trips/${id}.yaml`, import.meta.url));
const odds = (page: Page) => page.getByRole("region", { name: "The odds" });

test("the example's trip is planned by both routes, and the safer becomes their orders", async ({
  page,
  app,
}) => {
  test.slow();
  const { file } = await app.openExample(page, "ashfall");
  const before = app.json("show", file);
  await visit(page, "Plan");
  await page.getByRole("combobox", { name: "Destination" }).fill("Highwater");
  await expect(odds(page).getByRole("heading", { name: /To Highwater/ })).toBeVisible();
  await expect(odds(page)).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });

  const advice = page.getByRole("region", { name: "The advice" });
  await expect(advice).toContainText(/^Go south-east by road, past Toll Seven.* it takes about \d days/);
  await expect(odds(page)).not.toContainText(/\d–\d/);
  await advice.getByRole("button", { name: "How sure is this?" }).click();
  await expect(odds(page)).toContainText(/\d–\d/);

  const row = (name: string) => odds(page).getByRole("row", { name });
  const allArrive = async (name: string) =>
    Number.parseInt((await row(name).getByRole("cell").first().innerText()).replace(/^[<>]/, ""), 10);
  expect(await allArrive("Safest")).toBeGreaterThan((await allArrive("Fastest")) + 30);
  await row("Fastest").getByRole("radio").check();
  await expect(advice).toContainText(/^If they go east.* the likeliest killer is radiation/);
  await expect(page.getByRole("region", { name: "What goes wrong" })).toContainText("Death from radiation");
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 1024, height: 768 });
  const chart = odds(page).getByRole("figure").last();
  const spills = () => chart.evaluate((card) => card.scrollHeight > card.parentElement.clientHeight);
  await expect(chart).toBeVisible();
  expect(await spills()).toBe(false);
  await page.setViewportSize(usual);
  await expect(page.getByRole("region", { name: "Assumptions" })).toContainText("Fights are not played");
  await expect(
    odds(page)
      .getByRole("img", { name: /typically/ })
      .locator("svg"),
  ).toHaveCount(2);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  await row("Safest").getByRole("radio").check();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a trip file" }).click();
  expect(app.json("plan", await (await downloading).path(), "--trials", "50").characters).toHaveLength(4);
  expect(app.json("show", file)).toEqual(before);

  const miles = /\d+ miles/.exec(await row("Safest").innerText())?.[0] ?? "";
  await page.getByRole("button", { name: /Make it their orders: Safest/ }).click();
  await expect(ordersPanel(page)).toContainText("To Highwater");
  await expect(ordersPanel(page)).toContainText(miles);
});

test("a long plan streams and can be stopped, a packing list is found, and play goes on", async ({
  page,
  app,
}) => {
  test.slow();
  await app.openExample(page, "ashfall");
  await visit(page, "Plan");
  await page.getByRole("button", { name: "As players know it" }).click();
  await page.getByRole("button", { name: "Show players" }).click();
  await expect(page.getByRole("button", { name: "Stop showing" }).first()).toBeVisible();
  await page.getByRole("button", { name: "How sure is this?" }).click();
  await page.getByRole("combobox", { name: "Trials" }).selectOption("100000");
  await expect(page.getByRole("region", { name: "At the end" })).toContainText("Mara", { timeout: 30_000 });
  await odds(page).getByRole("button", { name: "Stop", exact: true }).click();
  await expect(odds(page)).toContainText("Stopped early");
  await odds(page).getByRole("button", { name: "Ask again" }).click();
  await expect(odds(page)).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("region", { name: "At the end" })).toContainText("Mara", { timeout: 30_000 });
  await odds(page).getByRole("button", { name: "Stop", exact: true }).click();

  const packing = page.getByRole("region", { name: "Packing list" });
  await packing.getByRole("button", { name: "Find the least load" }).click();
  await expect(packing.getByRole("status")).toContainText("gets everyone there", { timeout: 90_000 });
  await expect(packing.getByRole("row", { name: "Water" })).toContainText("lb");

  await page.getByRole("button", { name: "How far can we get?" }).click();
  await page.reload();
  await odds(page).getByRole("button", { name: "Relay Nine" }).click({ timeout: 60_000 });
  await expect(page.getByRole("button", { name: "There and back" })).toHaveAttribute("aria-pressed", "true");
  await expect(odds(page)).toHaveAttribute("aria-busy", "true");
  await visit(page, "Play");
  await propose(page);
});

test("a route that the GM draws is the one adopted, whatever was picked or proposed on the Play page", async ({
  page,
  app,
}) => {
  await app.openExample(page, "cursebearer");
  const map = page.getByRole("application");
  const adopt = page.getByRole("button", { name: /^Make it their orders/ });
  await map.click({ position: { x: 450, y: 450 } });
  await propose(page);
  await visit(page, "Plan");
  await expect(odds(page)).toContainText("A proposal is waiting");
  await expect(adopt).toBeDisabled();
  await page.getByRole("button", { name: "Undo: This proposal" }).click();

  const before = await map.boundingBox();
  await page.getByRole("button", { name: "Draw a route" }).click();
  await map.click({ position: { x: 260, y: 160 } });
  await expect(adopt).toContainText("By hand");
  expect(await map.boundingBox()).toEqual(before);
  const miles = /\d+ miles/.exec(await odds(page).getByRole("row", { name: "By hand" }).innerText())[0];
  await adopt.click();
  await expect(ordersPanel(page)).toContainText(new RegExp(`To Saint Orrow's Hush.*${miles}`));
  await visit(page, "Plan");
  await expect(odds(page).getByRole("row", { name: "As ordered" })).toContainText(miles);
  await expect(odds(page)).not.toContainText("By hand");
});

for (const id of readdirSync("trips").map((file) => file.replace(".yaml", ""))) {
  test(`one seed gives the ${id} sample one result on any number of workers`, ({ app }) => {
    const plan = (workers: string) =>
      app.json("plan", sample(id), "--trials", "300", "--seed", "7", "--workers", workers);
    const one = plan("1");
    expect(plan("3")).toEqual(one);
    expect(one).toMatchObject({ trials: 300, days: { p50: expect.any(Number) } });
    expect(one.arrived).toBeGreaterThan(0.5);
  });
}

test("wayworn plan gives a readable report, and refuses a misspelling and too many trials", ({ app }) => {
  expect(app.run("plan", sample("ashfall"), "--trials", "50").stdout).toMatch(
    /^It takes about .*Everyone arrives +\S+%.*Segments.*Assumptions/s,
  );
  const surest = app.json("plan", sample("custom"), "--trials", "5", "--pack", "99.9%");
  expect(surest.packing.aim.confidence).toBe(0.999);
  writeFileSync(
    join(app.home, "trip.yaml"),
    readFileSync(sample("polemic"), "utf8").replace("terrain: hills", "terrain: hils"),
  );
  expect(app.run("plan", "trip.yaml", "--json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^trip.yaml: Line \d+: .*"hils".*"hills".\n$/),
  });
  expect(app.run("plan", sample("ashfall"), "--trials", "1000001")).toMatchObject({ status: 1, stdout: "" });
});
