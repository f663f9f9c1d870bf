import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { read } from "../../testing/files";
import { strollCampaign } from "../../testing/stroll";
import { createCampaign, RULE_SETS } from "../campaign-files/campaigns";
import { exportCampaign } from "../exporting/exports";
import { importTables, planTables } from "./import-tables";

const FOREST = "d6,Encounter\n1-3,Elk\n4-6,Wolves";
const SWAMP = "d6,Encounter\n1-3,Eels\n4-6,Leeches";
const bring = async (campaign, text, file, choices = {}) =>
  certain(importTables(campaign, await read(text, file), choices));
const held = ({ game }) =>
  Object.values(game.rules.tables).map(({ name, rows }) => `${name}: ${rows[0].text}`);

test("two files that are both headed d6,Encounter give two tables, however often they are imported", async () => {
  const campaign = strollCampaign();
  await bring(campaign, FOREST, "forest.csv");
  const [plan] = planTables(await read(SWAMP, "swamp.csv"), campaign.game.rules.tables);
  expect(plan).toMatchObject({ conflict: "Encounter", replaces: false });
  for (const _ of [1, 2]) await bring(campaign, SWAMP, "swamp.csv");
  await bring(campaign, FOREST, "forest.csv");
  await bring(campaign, SWAMP.replace("Eels", "Frogs"), "");
  expect(held(campaign)).toEqual(["Encounter: Elk", "Encounter (Swamp): Eels", "Encounter 2: Frogs"]);
});

test.each([{ replace: true }, { tables: { 0: { replace: true } } }])(
  "a table is replaced only by choice, and stays attached: %j",
  async (choices) => {
    const campaign = strollCampaign();
    const attach = { terrains: ["bog"], regions: [], when: "entering", chance: 2 };
    await bring(campaign, FOREST, "forest.csv", { attach });
    await bring(campaign, SWAMP, "swamp.csv", choices);
    expect(held(campaign)).toEqual(["Encounter: Eels"]);
    expect(Object.values(campaign.game.rules.tables)[0].attached).toEqual(attach);
  },
);

test("a call follows a table of its own file to its new name", async () => {
  const campaign = strollCampaign();
  await bring(campaign, ";Loot\n1,Tins", "");
  await bring(campaign, ";Crab\n1,It guards [loot]\n;Loot\n1,Pearls", "");
  expect(held(campaign)).toEqual(["Loot: Tins", "Crab: It guards [Loot 2]", "Loot 2: Pearls"]);
});

test("rows that Foundry had drawn stay drawn, and go out with those drawn in play", async () => {
  const campaign = strollCampaign();
  const results = ["Ash", "Salt"].map((text, at) => ({ text, range: [at + 1, at + 1], drawn: at === 0 }));
  await bring(campaign, JSON.stringify({ name: "Finds", formula: "1d2", replacement: false, results }), "");
  const { steps } = campaign.do({ name: "roll-table", input: { table: "Finds" } });
  expect(steps.at(-1).result.value).toBe("Salt");
  const [table] = JSON.parse(await exportCampaign(campaign, "foundry", {}));
  expect(table).toMatchObject({ replacement: false, results: [{ drawn: true }, { drawn: true }] });
});

const hasTables = ({ schemas }) => Object.keys(schemas.rules.parse({}).tables).length > 0;

test.each(RULE_SETS.filter(hasTables).map(({ id }) => id))(
  "in %s, importing the campaign's own export changes none of its tables",
  async (ruleset) => {
    const campaign = certain(createCampaign(null, { ruleset, example: true, seed: "tables" }));
    const before = campaign.game.rules.tables;
    await bring(campaign, await exportCampaign(campaign, "foundry", {}), "tables.json");
    expect(campaign.game.rules.tables).toEqual(before);
  },
);

test("two tables that are pasted together are attached separately", async () => {
  const campaign = strollCampaign();
  const tables = { 0: { attach: { terrains: ["bog"], regions: [], when: "instead", chance: 1 } } };
  await bring(campaign, ";Fen\n1,Eels\n;Loot\n1,Pearls", "", { tables });
  const { "own-fen": fen, "own-loot": loot } = campaign.game.rules.tables;
  expect([fen.attached.terrains, loot.attached]).toEqual([["bog"], undefined]);
});
