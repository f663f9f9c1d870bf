import { join } from "node:path";
import { expect } from "@playwright/test";
import { accept, openAction, ordersPanel, proposalPanel, test, visit } from "./app";

const dialog = (page) => page.getByRole("dialog");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const scene = (page, name) => proposalPanel(page).getByRole("article", { name, exact: true });

async function send(page, fields) {
  for (const [label, text] of Object.entries(fields))
    await dialog(page).getByLabel(label, { exact: true }).fill(String(text));
  await dialog(page).locator("button[type=submit]").click();
}

test("a party in a generated region hears a rumour, follows it, meets a faction and is interrupted", async ({
  app,
  page,
}) => {
  const file = join(app.home, "region.wayworn");
  const give = (name, input) => app.json("do", file, name, JSON.stringify(input));
  app.json("new", file, "--ruleset", "ashfall", "--map", "blank", "--seed", "browser");
  give("add-character", { name: "Ada" });
  const off = ["weather", "gettingLost", "encounters", "foodAndWater", "radiation"].map((id) => [id, false]);
  give("house-rule", { rule: "subsystems", value: Object.fromEntries(off) });
  const links = await app.serve(file);
  await page.goto(links.GM);
  await openAction(page, "Generate a map");
  await send(page, { Seed: "salt" });
  await expect(dialog(page)).toBeHidden();

  await openAction(page, "Wait");
  await send(page, { Hours: 24 });
  await expect(scene(page, "The night's talk")).toContainText(/GM only\. (True|Half true|False)/);
  await accept(page);
  const { rumours, factions } = app.json("show", file).gazetteer;
  const lead = rumours.find(({ heard }) => heard);

  await visit(page, "Bands");
  await button(page, "Add a band or caravan").click();
  await dialog(page).getByLabel("Faction").selectOption(factions[0].name);
  await send(page, {
    Name: "Outriders",
    "Place 1": lead.hex,
    "For the GM only": "Sent by [[Nobody at all]].",
  });
  await expect(dialog(page)).toContainText("[[Nobody at all]] links to nothing");
  await send(page, { "For the GM only": "They got here first." });
  await expect(dialog(page)).toBeHidden();
  await button(page, "Edit").click();
  await send(page, { Name: "Pickets" });
  await expect(page.getByRole("article", { name: "Pickets" })).toContainText(factions[0].name);

  await visit(page, "Rumours");
  await expect(page.getByRole("article")).toContainText("The players' lead");
  await button(page, "Head there").click();
  await ordersPanel(page).getByRole("button", { name: "In one go" }).click();
  await expect(scene(page, "Pickets")).toContainText(`They belong to ${factions[0].name}.`);
  await accept(page);

  await visit(page, "Calendar");
  await button(page, "Schedule an event").click();
  const when = 'When: a date, "day 9" or "in 12 days"';
  await send(page, { "What happens": "The dam bursts", [when]: "29 Thaw" });
  await expect(dialog(page)).toContainText("There is no 29 Thaw: that month has 28 days.");
  await send(page, { [when]: "in 2 days" });
  await expect(page.getByTestId("next-event")).toHaveText("GM: The dam bursts in 2 days");

  const tv = await page.context().newPage();
  await tv.goto(links.Players);
  await expect(tv.getByRole("listitem").filter({ hasText: "Rumour:" }).first()).toBeVisible();
  await expect(tv.locator("body")).not.toContainText("The dam bursts");
  await button(page, "Share with players").click();
  await expect(tv.locator("body")).toContainText("The dam bursts in 2 days");

  await openAction(page, "Wait");
  await send(page, { Hours: 120 });
  await expect(scene(page, "The dam bursts")).toBeVisible();
  await accept(page);
  await expect(page.getByTestId("next-event")).toBeHidden();
  const { day, groups, gazetteer } = app.json("show", file);
  expect([day, groups[0].label]).toEqual([gazetteer.events[0].day, lead.hex]);
});
