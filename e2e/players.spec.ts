import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { type Browser, expect, type Page } from "@playwright/test";
import { accept, propose, saved, test, visit } from "./app";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const SCRIPT = '<img src=x onerror="alert(1)">';

async function openPhone(browser: Browser, link: string) {
  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(link);
  return phone;
}

async function openControls(gm: Page) {
  await visit(gm, "Players");
  return gm.getByRole("main");
}

const picture = (page: Page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a GM, a TV and a phone stay in step through a move, an undo and a restart", async ({
  app,
  page,
  browser,
}) => {
  const { file, links } = await app.openExample(page, "polemic");
  const asked: string[] = [];
  page.context().on("page", (opened) => opened.on("request", (request) => asked.push(request.url())));
  const controls = await openControls(page);
  const [tv] = await Promise.all([
    page.context().waitForEvent("page"),
    controls.getByRole("button", { name: "Open player screen" }).click(),
  ]);
  await visit(page, "Play");
  const phone = await openPhone(browser, links.Players);
  await expect(page.getByRole("button", { name: "Players · 2" })).toBeVisible();
  expect(tv.url()).toBe(links.Players);
  expect(asked.filter((url) => !url.startsWith(links.Players))).toEqual([]);

  async function expectInStep(period: string) {
    for (const each of [page, tv, phone]) await expect(each.getByRole("banner")).toContainText(period);
    const shown = app.json("show", file, "--player");
    expect(await (await fetch(`${links.Players}view`)).json()).toEqual(shown);
    for (const each of [tv, phone])
      await expect(
        each.getByRole("region", { name: "Party", includeHidden: true }).locator("h2"),
      ).toContainText(shown.groups[0].label);
    return shown.groups[0].label;
  }

  const start = await expectInStep("Watch 1 of 6");
  await propose(page);
  await expectInStep("Watch 1 of 6");
  await accept(page);
  expect(await expectInStep("Watch 2 of 6")).not.toBe(start);
  await expect(tv.getByRole("region", { name: "Journal" })).toContainText("travelled");

  await page.keyboard.press("Control+z");
  await expect(tv.getByRole("region", { name: "Journal" })).not.toContainText("travelled");
  expect(await expectInStep("Watch 1 of 6")).toBe(start);

  await app.kill();
  for (const each of [tv, phone]) await expect(each.getByText("Reconnecting…")).toBeVisible();
  expect(await app.serve(file)).toEqual(links);
  await page.getByRole("button", { name: /^Redo/ }).click();
  await expect(page.getByRole("banner")).toContainText("Watch 2 of 6");
  await expectInStep("Watch 2 of 6");

  await page.keyboard.press("b");
  for (const each of [tv, phone]) await expect(each.getByText("The story will go on shortly.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Players · blank" })).toBeVisible();
  await page.keyboard.press("b");
  await expectInStep("Watch 2 of 6");
  await expectAccessible(tv);

  await (await openControls(page)).getByRole("button", { name: /^Revoke/ }).click();
  await expect(phone.getByText("This link has been withdrawn")).toBeVisible();
  await expect(page.frameLocator("iframe").getByRole("banner")).toContainText("Watch 2 of 6");
  await phone.context().close();
});

test("the GM reveals, pins and recaps, and a phone follows by touch", async ({ app, page, browser }) => {
  const { file, links } = await app.openExample(page, "ashfall", (file) =>
    app.json("advance", file, "--days", "1"),
  );
  const phone = await openPhone(browser, links.Players);
  const mapped = () => Number(/(\d+) hexes mapped/.exec(app.run("show", file, "--player").stdout)?.[1]);
  const known = mapped();

  await visit(page, "Players");
  await page.getByRole("button", { name: "Reveal", exact: true }).click();
  await page.mouse.move(200, 110);
  await page.mouse.down();
  await page.mouse.move(700, 110);
  await page.mouse.up();
  await expect(page.getByRole("button", { name: /^Undo: Mark \d+ hexes revealed/ })).toBeVisible();
  expect(mapped()).toBeGreaterThan(known + 5);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("button", { name: /^Redo/ })).toBeVisible();
  expect(mapped()).toBe(known);

  await page.getByRole("button", { name: /^Pin a rumour/ }).click();
  await page.getByRole("dialog").getByRole("textbox").first().fill(SCRIPT);
  await page.getByRole("button", { name: "Save" }).click();
  await saved(page);
  await expectAccessible(page);

  const touch = await phone.context().newCDPSession(phone);
  async function gesture(from: number[], to: number[]) {
    const before = await picture(phone);
    const points = (xs: number[]) => xs.map((x, id) => ({ x, y: 400, id }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(from) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(to) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => picture(phone)).not.toBe(before);
  }
  await gesture([100], [200]);
  await gesture([160, 200], [100, 260]);
  await phone.getByRole("button", { name: "Journal" }).tap();
  await expect(phone.getByText(`Rumour: ${SCRIPT}`)).toBeVisible();
  await phone.getByRole("button", { name: "Party", exact: true }).tap();
  await expect(phone.getByRole("list", { name: "Supplies" })).toContainText(/days? of water/);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(phone);

  await page.getByRole("button", { name: "Where were we?" }).click();
  const text = page.getByRole("textbox", { name: "Day 1", exact: true });
  await expect(text).toHaveValue(/Day 1\. .*travelled/);
  await expect(page.getByRole("textbox", { name: "How things stand" })).toHaveValue(/Supplies: [\s\S]*Leads/);
  await text.fill("In my own words");
  async function saves(button: string) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: button }).click(),
    ]);
    return readFileSync(await download.path(), "latin1");
  }
  expect(await saves("Save the text")).toMatch(/^.+\n\nIn my own words\n\n/);
  expect(await saves("Save the picture")).toMatch(/^\x89PNG/);
  await page.keyboard.press("Escape");

  await (await openControls(page)).getByRole("checkbox", { name: "Show their map" }).click();
  await expect(phone.locator("canvas")).toHaveCount(0);
  await phone.context().close();
});
