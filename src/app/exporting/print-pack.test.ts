import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { strollCampaign } from "../../testing/stroll";
import { createCampaign } from "../campaign-files/campaigns";
import { exportCampaign } from "./exports";

test.each([true, false])(
  "a pin's words begin beside it, and are printed whole (players' pack: %s)",
  async (player) => {
    const campaign = strollCampaign();
    const text = "The ferryman owes us one. Ask for Odo.";
    certain(campaign.do({ name: "pin", input: { text, hex: "0303" } }));
    const pack = await exportCampaign(campaign, "print", { player });
    expect(pack).toContain(">The ferryman owes us one…</text>");
    expect(pack).toContain(`${text}</p>`);
  },
);

test("the GM's pack of their own game has its procedure, with their words as text", async () => {
  const campaign = certain(createCampaign(null, { ruleset: "custom", name: "Marches" }));
  const value = { fish: { name: "Fish <here>", turns: 2 } };
  certain(campaign.do({ name: "house-rule", input: { rule: "jobs", value } }));
  const pack = String(await exportCampaign(campaign, "print", { player: false }));
  expect(/<h3>Jobs<.*/.exec(pack)?.[0]).toContain("<b>Fish &#60;here&#62;: </b>It takes 2 watches.");
  expect(await exportCampaign(campaign, "print", { player: true })).not.toContain("The procedure");
});
