import { expect, test } from "vitest";
import { atOnce } from "../../base/pieces";
import { strollCampaign } from "../../testing/stroll";
import { readBack } from "./reading-back";

test("a long journal that is read in pieces gives each entry once, and no more than were asked for", () => {
  const numbers = Array.from({ length: 12_000 }, (_, at) => 12_000 - at);
  const entries = ({ before, after, limit }) =>
    numbers.filter((each) => each < before && each > after).slice(0, limit);
  const store = { head: () => 12_000, entries };
  expect(atOnce(readBack(store, { limit: 20_000 }))).toEqual(numbers);
  expect(atOnce(readBack(store, { before: 11_001, limit: 5001 }))).toEqual(numbers.slice(1000, 6001));
  expect([...readBack(store, { limit: 20_000 })]).toHaveLength(2);
});

test("the store keeps to the rows between two others, with or without a search", () => {
  const campaign = strollCampaign();
  for (let note = 0; note < 4; note++) campaign.do({ name: "note", input: { text: "Needle" } });
  for (const search of [undefined, "needle"])
    expect(campaign.store.entries({ search, before: 5, after: 2 }).map(({ number }) => number)).toEqual([
      4, 3,
    ]);
});
