import { expect, test } from "vitest";
import { strollCampaign } from "../testing/stroll";
import { gatheredLines, isRestated } from "./steps";

test("a table's row is restated by the words drawn for it, whatever the steps are called", () => {
  const campaign = strollCampaign();
  const table = (name, text) => ({ name, dice: "1d6", rows: [{ min: 1, max: 6, text }] });
  const value = { finds: table("Finds", "A [Metals] coin"), metals: table("Metals", "tin") };
  campaign.do({ name: "house-rule", input: { rule: "tables", value } });
  const { steps } = campaign.do({ name: "roll-table", input: { table: "Finds" } });
  for (const titleAt of [(at) => `Step ${at}`, () => "Alike"]) {
    const titled = steps.map((step, at) => ({ ...step, title: titleAt(at) }));
    expect(titled.map((step, at) => isRestated(step, titled.slice(at + 1)))).toEqual([true, false, false]);
  }
});

test("what befalls several people alike is said once, and what befalls one twice is said twice", () => {
  const event = (about, line) => ({ about, lines: [line] });
  const events = [
    event("Tam", "Poisoned."),
    event("Bex", "Poisoned."),
    event("Tam", "Poisoned."),
    event(undefined, "Poisoned."),
  ];
  expect(gatheredLines(events)).toEqual(["Tam and Bex: Poisoned.", "Tam: Poisoned.", "Poisoned."]);
});
