import { expect } from "@playwright/test";
import { accept, proposalPanel, propose, test, visit } from "./app";

test("only the GM hears that a lost party's map is wrong, and gives them their bearings", async ({
  app,
  page,
  context,
}) => {
  const { links } = await app.openExample(page, "polemic", (file) => {
    const give = (name, input) => app.json("do", file, name, JSON.stringify(input));
    give("edit-character", { character: "Ilse", sheet: { bushcraft: 0 } });
    give("correct-group", { at: "0206", believed: "0308", reason: "Fog" });
  });
  const tv = await context.newPage();
  await tv.goto(links.Players);

  await propose(page);
  await expect(proposalPanel(page)).toContainText("Their map does not match");
  await accept(page);
  await expect(tv.getByRole("region", { name: "Journal" })).toContainText("travelled");
  await expect(tv.locator("body")).not.toContainText(/match|lost/i);

  await visit(page, "Players");
  await page.getByText("Reveal", { exact: true }).click();
  await expect(page.getByText(/paint round where a lost group thinks it is/)).toBeVisible();
  await page.getByRole("button", { name: "Give them their bearings" }).click();
  await expect(tv.getByRole("region", { name: "Journal" })).toContainText("took its bearings");
});
