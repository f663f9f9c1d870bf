import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { createCampaign } from "../campaign-files/campaigns";
import { packed, unpacked } from "./parcels";

const { state } = certain(createCampaign(null, { ruleset: "polemic", example: true })).game;
const batchOn = (changes = {}) => ({
  id: "1",
  seed: "",
  from: 0,
  to: 1,
  scenario: { state: { ...state, ...changes } },
});
const sent = (batch) => unpacked(structuredClone(packed(batch)));

test("a batch reaches a worker whole", () => {
  expect(sent(batchOn())).toEqual(batchOn());
});

test("a worker reads again only the records of the country that have changed", () => {
  const [before, after] = [batchOn(), batchOn({ features: {} })].map((batch) => sent(batch).scenario.state);
  expect(after.sites).toBe(before.sites);
  expect(after.features).toEqual({});
});
