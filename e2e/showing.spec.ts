import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import sharp from "sharp";
import { proposalPanel, propose, test, visit } from "./app";

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

async function openTv(page, link) {
  const tv = await page.context().newPage();
  await tv.goto(link);
  return { tv, shown: tv.getByRole("region", { name: "Shown by the game master" }) };
}

test("Show players puts a scene, a picture, a note and the odds on the TV, and no secret", async ({
  app,
  page,
}) => {
  const { links } = await app.openExample(page, "polemic", (file) => {
    const site = { name: "Odd Cairn", seen: "Stones, still warm.", secret: "A wyrm sleeps under it." };
    app.json("do", file, "key-site", JSON.stringify({ hex: "0607", site }));
    app.json("do", file, "orders", JSON.stringify({ destination: "0708" }));
  });
  const { tv, shown } = await openTv(page, links.Players);
  const scene = page.locator("[data-scene=site]").filter({ hasText: "A wyrm sleeps" });

  await test.step("a proposed scene, which is accepted first", async () => {
    await propose(page);
    await expect(scene).toBeVisible();
    await expect(shown).toBeHidden();
    // It first brings each scene into sight.
    while (await proposalPanel(page).getByTestId("unread").isVisible())
      await button(scene, "Show players").click();
    await button(scene, "Show players").click();
    await expect(proposalPanel(page)).toBeHidden();
    await expect(shown).toContainText("Stones, still warm.");
    await expect(tv.getByRole("banner")).toContainText("Watch 2 of 6");
    expect(await (await fetch(`${links.Players}view`)).text()).not.toContain("wyrm");
  });

  await test.step("the GM's own picture", async () => {
    const buffer = await sharp({ create: { width: 90, height: 60, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    await scene
      .locator("input[type=file]")
      .setInputFiles({ name: "cairn.png", mimeType: "image/png", buffer });
    await expect(shown.getByRole("img")).toHaveJSProperty("naturalWidth", 90);
    const { violations } = await new AxeBuilder({ page: tv }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  });

  await test.step("a note of the GM's own, which is read over first, and the map alone", async () => {
    await page.keyboard.press("n");
    await page.getByRole("dialog").getByRole("textbox").fill("Keep out. (It is forged.)");
    await button(page.getByRole("dialog"), /^Save/).click();
    await visit(page, "Journal");
    const note = page.locator("[data-weight=note]");
    await note.locator("summary").first().click();
    await button(note, "Show players").click();
    await page.getByRole("textbox", { name: "What players read" }).fill("Keep out.");
    await button(page.getByRole("dialog"), /^Save/).click();
    await expect(shown).toHaveText("Keep out.");
    const call = await openTv(page, `${links.Players}?map`);
    await expect(call.tv.getByRole("region")).toHaveAccessibleName("Map");
    await call.tv.close();
  });

  await test.step("the odds, but only as players know them", async () => {
    await visit(page, "Plan");
    await expect(page.getByRole("region", { name: "The odds" })).toBeVisible();
    await expect(button(page, "Show players")).toBeHidden();
    await button(page, "As players know it").click();
    await button(page, "Show players").click();
    await expect(shown).toContainText(/Everyone arrives.*\d%/);
    await button(page, "Stop showing").click();
    await expect(shown).toBeHidden();
  });
});

test("the recap offers what was left unmarked, keeps its edits, and is copied for a chat", async ({
  app,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openExample(page, "ashfall", (file) => {
    app.json("do", file, "note", JSON.stringify({ text: "We set out.", shared: true }));
    app.json("do", file, "note", JSON.stringify({ text: "The guide is a spy." }));
    app.json("advance", file, "--days", "6");
  });
  await visit(page, "Journal");
  await button(page, "Where were we?").click();
  const dialog = page.getByRole("dialog");
  const firstDay = dialog.getByRole("textbox", { name: "Day 1", exact: true });
  await firstDay.fill("Day 1. We left at *dawn*.");

  const offered = dialog.getByRole("region", { name: "Unmarked encounters" }).getByRole("button").last();
  const offer = await offered.innerText();
  await offered.click();
  await expect(button(dialog, offer)).toBeHidden();

  await dialog.getByLabel("From day").fill("2");
  await expect(firstDay).toBeHidden();
  await dialog.getByLabel("From day").fill("1");
  await expect(firstDay).toHaveValue(/We left at \*dawn\*\./);
  await button(dialog, /^Copy for chat/).click();
  await expect(button(dialog, /^Copied/)).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("We left at \\*dawn\\*.");
  expect(copied).toContain(offer.replace(/\s*day \d+$/, "").trim());
  expect(copied).not.toContain("spy");

  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await page.getByRole("textbox", { name: "Find" }).fill("uide is a sp");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-testid=entry][open]")).toContainText("The guide is a spy.");
  await expect(page.locator("[data-testid=entry][open] > summary")).toBeInViewport();
});
