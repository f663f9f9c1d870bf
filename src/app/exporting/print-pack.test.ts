import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { strollCampaign } from "../../testing/stroll";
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
