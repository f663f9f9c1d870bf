import { expect, type Locator, type Page } from "@playwright/test";
import { centreOf } from "../src/base/hex/layout";
import {
  accept,
  doubleClick,
  openStep,
  ordersPanel,
  proposalPanel,
  propose,
  saved,
  test,
  visit,
} from "./app";

const box = (within: Page | Locator, name: string) => within.getByLabel(name, { exact: true });
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

async function resume(page: Page, title: string | RegExp) {
  await page.getByText(/\d unsaved draft/).click();
  await button(page.getByRole("list", { name: "Unsaved drafts" }), title).click();
}

async function closeDialog(page: Page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Picks the hex east of the party's as its destination, and returns its number. */
async function pickRoute(page: Page, { map: { layout }, groups: [{ at }] }) {
  const map = page.getByRole("application");
  const position = await map.evaluate(
    (canvas, { x, y }) => ({ x: canvas.__zoom.applyX(x), y: canvas.__zoom.applyY(y) }),
    centreOf(layout.orientation, { q: at.q + 1, r: at.r }),
  );
  await map.click({ position });
  const picked = ordersPanel(page).getByText(/^To \d{4}$/);
  await expect(picked).toBeVisible();
  return (await picked.innerText()).slice(3);
}

test("the top bar leads back to a recap, an import, a downtime plan and an override", async ({
  page,
  app,
}) => {
  await app.openExample(page, "ashfall");
  const dialog = page.getByRole("dialog");

  await test.step("a recap, until it is saved", async () => {
    await visit(page, "Journal");
    await button(page, "Where were we?").click();
    await box(dialog, "Title").fill("In my own words");
    await closeDialog(page);
    await resume(page, "The recap of day 1");
    await expect(box(dialog, "Title")).toHaveValue("In my own words");
    await button(dialog, "Save the text").click();
    await closeDialog(page);
    await saved(page);
  });

  await test.step("pasted text, and a file's choices", async () => {
    const file = { name: "key.csv", mimeType: "text/csv", buffer: Buffer.from("Hex,Name\n0203,Old mill\n") };
    const inView = dialog.getByRole("checkbox", { name: /New sites can be seen from afar/ });
    await visit(page, "Map");
    await button(page, "Import").click();
    await box(dialog, "Text to import").fill("d2,Crabs");
    await closeDialog(page);
    await resume(page, "Text to import");
    await box(dialog, "Text to import").clear();
    await box(dialog, "File to import").setInputFiles(file);
    await inView.check();
    await page.reload();
    await resume(page, "Choices for key.csv");
    await expect(dialog).toContainText("Choose key.csv again");
    await box(dialog, "File to import").setInputFiles(file);
    await expect(inView).toBeChecked();
    await button(dialog, "Import").click();
    await saved(page);
  });

  await test.step("a feature's brush", async () => {
    const tools = page.getByRole("group", { name: "Tool" });
    await button(tools, "Features").click();
    await button(page, "Severe").click();
    await page.reload();
    await button(tools, "Features").click();
    await expect(button(page, "Severe")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("downtime, until it is cleared", async () => {
    await visit(page, "Home");
    await button(page, "Plan day 1 for Mara").click();
    await button(page, "Earn Capital").click();
    await visit(page, "Play");
    await resume(page, "Downtime: The party");
    await button(page, "Clear the plan").click();
    await saved(page);
  });

  await test.step("an override, while its proposal waits", async () => {
    await visit(page, "Play");
    await propose(page);
    await openStep(page, "Navigate");
    await box(page, "Reason").fill("They know the road");
    await visit(page, "Party");
    await resume(page, "A changed result");
    await expect(box(page, "Reason")).toHaveValue("They know the road");
    await button(page, "Undo: This proposal").click();
    await saved(page);
  });
});

test("drafts stay with their hex through a renumbering, and with their character through an undo", async ({
  page,
  app,
}) => {
  const { file } = await app.openExample(page, "polemic");
  const dialog = page.getByRole("dialog");
  const name = box(page.getByRole("main"), "Name").first();

  const destination = await pickRoute(page, app.json("show", file));
  await visit(page, "Map");
  await page.goto(`${page.url()}/0202`);
  await name.fill("Dry well");
  await button(page, "Setup").click();
  await box(page, "First column").fill("11");
  await button(page, "Save").click();
  await expect(button(page, "Undo: Number the hexes")).toBeVisible();
  await resume(page, "The site at 1202");
  await expect(name).toHaveValue("Dry well");
  await button(page, "Forget it").click();
  await visit(page, "Play");
  await expect(ordersPanel(page)).toContainText(`To ${Number(destination) + 1000}`);

  await button(page, "Add a vehicle").click();
  await button(dialog, "Save").click();
  await expect(dialog.getByRole("alert")).toHaveText('"Driver" is empty. Fill it in first.');
  await closeDialog(page);

  async function add(who: string) {
    await visit(page, "Party");
    await button(page, "Add a character").click();
    await box(dialog, "Name").first().fill(who);
    await button(dialog, "Save").click();
    await button(page, new RegExp(`^${who} `)).click();
  }
  await add("Zed");
  await name.fill("Zed the traitor");
  await button(page, /^Undo: Zed/).click();
  await saved(page);
  await button(page, /^Redo: Zed/).click();
  await resume(page, "Zed's sheet");
  await expect(name).toHaveValue("Zed the traitor");
  await button(page, /^Undo: Zed/).click();
  await add("Amy");
  await expect(name).toHaveValue("Amy");
  await saved(page);
});

test("Cursebearer: Overrule marches on the route that is picked, and a player's double tap is one", async ({
  page,
  app,
}) => {
  const { file, links } = await app.openExample(page, "cursebearer");
  const destination = await pickRoute(page, app.json("show", file));
  await button(ordersPanel(page), "Forced March").click();
  await expect(ordersPanel(page)).toContainText("A Forced March needs two Steps left");
  await button(page, "Overrule").click();
  await box(page, "Your reason for allowing it").fill("The hounds are close");
  await button(page, "Allow it anyway").click();
  await expect(proposalPanel(page)).toContainText("Forced March");
  await accept(page);
  expect(app.json("show", file, "--player").groups[0].label).toBe(destination);

  await page.goto(links.Players);
  const sheet = page.getByRole("group").filter({ hasText: "Oda" });
  await doubleClick(sheet.getByText("Oda", { exact: true }), 150);
  await expect(sheet).toHaveAttribute("open");
});
