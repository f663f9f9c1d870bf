import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { centreOf } from "../src/base/hex/layout";
import {
  accept,
  doubleClick,
  openTool,
  ordersPanel,
  proposalPanel,
  propose,
  saved,
  test,
  twice,
} from "./app";

const button = (page, name) => page.getByRole("button", { name }).first();
const campaigns = (app) => readdirSync(app.home).filter((name) => name.endsWith(".wayworn"));

/** The acts that the page has sent since this was last asked. */
function watchActs(page) {
  const acts = [];
  page.on("request", (request) => request.url().endsWith("/act") && acts.push(request.postDataJSON().act));
  return async () => {
    await saved(page);
    return acts.splice(0);
  };
}

for (const gap of [100, 250]) {
  test(`a double click of ${gap} ms does one thing in play`, async ({ page, app }) => {
    await app.openExample(page, "ashfall", (file) => {
      for (const character of ["1", "2"])
        app.json(
          "do",
          file,
          "edit-character",

          JSON.stringify({ character, fate: "fallen", reason: "A fall" }),
        );
    });
    const acts = watchActs(page);

    await doubleClick(button(page, "Confirm the death"), gap);
    expect(await acts()).toEqual(["do"]);
    await expect(page.getByRole("button", { name: "Confirm the death" })).toHaveCount(1);
    await button(page, /^Spare/).click();
    await acts();

    // Accept and Continue lie one over the other, in the corner of the panel.
    await doubleClick(button(page, /^Continue/), gap, { x: 30, y: 10 });
    expect(await acts()).toEqual(["continue"]);
    await expect(proposalPanel(page)).toBeVisible();
    await doubleClick(button(page, "Accept"), gap);
    expect(await acts()).toEqual(["accept"]);
    await expect(ordersPanel(page)).toBeVisible();
    await doubleClick(button(page, /^Undo: /), gap);
    expect(await acts()).toEqual(["undo"]);

    // The second press neither acts in a dialog that the first has opened, nor takes the focus from its box.
    await button(page, "Actions").click();
    await doubleClick(button(page, /^Note$/), gap);
    await page.keyboard.type("Twice");
    await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue("Twice");
    await doubleClick(page.getByRole("dialog").getByRole("button", { name: "Save" }), gap);
    expect(await acts()).toEqual(["do"]);
    await expect(page.getByRole("region", { name: /^Hex / })).toBeHidden();
  });

  test(`a double click of ${gap} ms begins one campaign, and deletes one`, async ({ page, app }) => {
    for (const name of ["a", "b"])
      app.json("new", join(app.home, `${name}.wayworn`), "--ruleset", "cursebearer", "--example");
    await page.goto((await app.serve()).GM);
    const posts = [];
    page.on(
      "request",
      (request) => /create|delete/.test(request.url()) && posts.push(request.url().split("/").at(-1)),
    );
    await doubleClick(button(page, /^Delete/), gap);
    await expect(page.getByText("1 deleted campaign")).toBeVisible();

    await button(page, "New campaign").click();
    await page.getByRole("textbox", { name: "Name" }).fill("Once");
    await doubleClick(button(page, "Begin"), gap);
    await expect(ordersPanel(page)).toBeVisible();
    expect(posts).toEqual(["campaigns.delete", "campaigns.create"]);
    expect(campaigns(app)).toHaveLength(2);
  });
}

test("a double click on a keyed hex does not reach Remove site", async ({ page, app }) => {
  // Tall enough that the site's whole card shows without scrolling.
  await page.setViewportSize({ width: 1366, height: 1400 });
  const { file } = await app.openExample(page, "ashfall");
  const map = page.getByRole("application");
  const hex = page.getByRole("region", { name: /^Hex / });
  const frame = await map.boundingBox();
  const shown = app.json("show", file);
  const party = await map.evaluate(
    (canvas, { x, y }) => ({ x: canvas.__zoom.applyX(x), y: canvas.__zoom.applyY(y) }),
    centreOf(shown.map.layout.orientation, shown.groups[0].at),
  );
  // The party's own hex is keyed. It is dragged to where the button was.
  await map.click({ position: party });
  await expect(button(page, "Remove site")).toBeInViewport({ ratio: 1 });
  const remove = await button(page, "Remove site").boundingBox();
  await hex.getByRole("button", { name: "Close" }).click();
  const spot = { x: remove.x + remove.width / 2, y: remove.y + remove.height / 2 };
  await map.hover({ position: party });
  await page.mouse.down();
  await page.mouse.move(spot.x, spot.y, { steps: 2 });
  await page.mouse.up();

  const acts = watchActs(page);
  await doubleClick(map, 200, { x: spot.x - frame.x, y: spot.y - frame.y });
  // The card opens on the other side, clear of the hex.
  await expect(button(page, "Remove site")).toBeVisible();
  const card = await hex.boundingBox();
  expect(card.x + card.width).toBeLessThan(spot.x);
  expect(await acts()).toEqual([]);
});

test("a click that is repeated while the server is slow gives its order once", async ({ page, app }) => {
  await page.goto((await app.serve()).GM);
  let answer = () => {};
  const slowly = (path) => {
    const held = new Promise((resolve) => (answer = resolve));
    return page.route(path, (route) => held.then(() => route.fallback()));
  };
  const example = button(page, /^Play the .* example/);
  await expect(example).toBeVisible();
  await slowly(/\/api\/campaigns\.create$/);
  for (const _ of [1, 2]) await example.click();
  answer();
  await expect(ordersPanel(page)).toBeVisible();
  expect(campaigns(app)).toHaveLength(1);

  const acts = watchActs(page);
  await slowly(/\/act$/);
  await openTool(page, "Note");
  await page.getByRole("textbox", { name: "Note" }).fill("Once");
  for (const _ of [1, 2]) await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  answer();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await acts()).toEqual(["do"]);
});

test("Enter held or struck twice counts once, and quick play and steppers are not held up", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall");
  const acts = watchActs(page);
  const { keyboard } = page;
  const strike = () => Promise.all([keyboard.down("Enter"), keyboard.up("Enter")]);
  const openWait = async () => {
    await button(page, /^Wait$/).click();
    await page.getByRole("spinbutton", { name: "Hours" }).fill("1");
  };

  await openWait();
  await twice(strike, 150);
  await expect(proposalPanel(page)).toBeVisible();
  expect(await acts()).toEqual(["propose"]);
  await accept(page);
  await acts();

  await button(page, /^Undo: /).focus();
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  for (const _ of [1, 2, 3]) await keyboard.down("Enter");
  await keyboard.up("Enter");
  expect(await acts()).toEqual(["undo"]);

  await propose(page);
  for (const key of ["Enter", "Space", "Enter"]) {
    await keyboard.press(key);
    await expect(key === "Enter" ? ordersPanel(page) : proposalPanel(page)).toBeVisible();
  }
  expect(await acts()).toEqual(["propose", "accept", "propose", "accept"]);

  const size = () => page.getByRole("application").evaluate((canvas) => canvas.__zoom.k);
  const before = await size();
  await doubleClick(button(page, "Zoom out"), 100);
  expect(before / (await size())).toBeCloseTo(1.4 ** 2);
});
