import { describe, expect, test } from "vitest";
import { DIRECTIONS, distance, neighbour, turned } from "../base/hex/hex";
import { certain } from "../base/result";
import { recap } from "../campaign/journal/recap";
import { playerScreen } from "../campaign/views/player-view";
import { textOf } from "../kit/steps";
import { GAMES_TO_GET_LOST_IN } from "../testing/custom";
import { exported, ownSecrets, secretsOf, shown, tableOf } from "../testing/secrets";
import { isAstray } from "../world/knowledge/lost-map";
import { groundAt, leads, siteAt, WAYS } from "../world/map/atlas";
import { cellsOf, readCell } from "../world/map/chunks";
import { createCampaign } from "./campaign-files/campaigns";

/** Puts the party two hexes from where it thinks it is, on ground that it can walk. */
function leadAstray(table) {
  const { believed } = table.party();
  const near = table.hexes.filter(
    (hex) => distance(hex, believed) === 2 && table.passable.includes(groundAt(table.state(), hex).terrain),
  );
  const [at, thought] = [table.pick(near), believed].map(table.label);
  table.give("correct-group", { group: "1", at, believed: thought, reason: "Fog" });
}

describe.each(GAMES_TO_GET_LOST_IN)("$name: two campaigns that differ only in secrets", (ruleset) => {
  test.each([
    ["before the first turn", "ash", 0, false],
    ["on the way", "birch", 5, false],
    ["far along", "cedar", 11, false],
    ["while lost", "damson", 4, true],
  ])("give players the same bytes %s", async (_, seed, turns, lost) => {
    const table = tableOf(ruleset, seed);
    const { campaign } = table;
    table.setOut();
    for (let turn = 0; turn < turns; turn++) table.give("turn");
    if (lost) leadAstray(table);
    const secrets = secretsOf(ruleset);
    for (const [, { before }] of secrets) before?.(table);
    const [screen, files] = [shown(campaign), await exported(campaign)];

    for (const [name, { keep }] of secrets) {
      const innocent = table.state();
      keep(table, ruleset);
      expect(table.state(), name).not.toEqual(innocent);
      expect(shown(campaign), name).toBe(screen);
    }
    expect(await exported(campaign)).toEqual(files);
  });

  test("stay the same through play, while one has hidden sites all the way and scouts who roam", async () => {
    const [plain, keyed] = [tableOf(ruleset, "elm"), tableOf(ruleset, "elm")];
    for (const table of [plain, keyed]) {
      table.setOut();
      // A trail that scouts left would rightly be seen.
      if (ruleset.id === "polemic") table.give("orders", { orders: { trail: false } });
      table.give("split", { members: ["2"], name: "Scouts", heldBack: true, staying: true });
      // A prompt that scouts drew would rightly be passed over for the others.
      const tables = Object.entries(table.campaign.game.rules.tables);
      const value = Object.fromEntries(tables.map(([id, each]) => [id, { ...each, prompts: false }]));
      table.give("house-rule", { rule: "tables", value });
    }
    for (const hex of keyed.hexes.filter((each) => siteAt(keyed.state(), each) === undefined))
      if (keyed.party().journey.path.some((each) => distance(each, hex) <= 1))
        keyed.give("key-site", { hex: keyed.label(hex), site: { name: "Cache", hidden: true, haven: true } });
    keyed.give("add-character", { group: "Scouts", name: "Stranger" });

    for (let turn = 0; turn < 6; turn++) {
      const at = keyed.label(keyed.pick(keyed.hexes.filter((hex) => distance(hex, keyed.party().at) > 4)));
      keyed.give("correct-group", { group: "Scouts", at, reason: "Roaming" });
      for (const table of [plain, keyed]) table.give("turn", { group: "1" });
      expect(shown(keyed.campaign)).toBe(shown(plain.campaign));
    }
    expect(await exported(keyed.campaign)).toEqual(await exported(plain.campaign));
  });
});

describe.each(GAMES_TO_GET_LOST_IN)("$name", (ruleset) => {
  const mapOf = (table) => playerScreen(table.campaign).map;

  test("a lost group never repaints its map, breaks a road or draws a site twice, even under the brush", () => {
    let [lostTurns, doubts] = [0, 0];
    for (const seed of ["fir", "gorse", "hazel", "ivy"]) {
      const table = tableOf(ruleset, seed);
      table.setOut();
      for (let turn = 0; turn < 8; turn++) {
        if (turn > 0 && !isAstray(table.party())) leadAstray(table);
        const before = mapOf(table);
        const { steps } = table.give("turn");
        if (!isAstray(table.party()) || steps.some((step) => /where they are|landmark/.test(textOf(step))))
          continue;
        const round = table.hexes.filter((hex) => distance(hex, table.party().believed) <= 2);
        table.give("reveal", { hexes: table.some(round).map(table.label), as: "revealed", everyone: true });
        const after = mapOf(table);
        lostTurns++;
        doubts += steps.filter(({ title, secret }) => secret && title === "Their map does not match").length;

        for (const [hex, { terrain, road, river, site }] of cellsOf(before.cells)) {
          const now = readCell(after.cells, hex);
          expect([now.terrain, now.road, now.river, now.site]).toEqual([terrain, road, river, site]);
        }
        expect(after.marks).toEqual(expect.arrayContaining(before.marks));
        const cells = [...cellsOf(after.cells)];
        const broken = cells.filter(([hex, here]) =>
          DIRECTIONS.some((direction) => {
            const there = readCell(after.cells, neighbour(hex, direction));
            const joins = (way) => leads(here, way, direction) === leads(there, way, turned(direction, 3));
            return there !== undefined && !WAYS.every(joins);
          }),
        );
        expect(broken).toEqual([]);
        const names = cells.flatMap(([, { site }]) => site?.name ?? []);
        expect(names).toEqual([...new Set(names)]);
      }
      table.give("find-bearings");
      for (const [hex, { terrain }] of cellsOf(mapOf(table).cells))
        expect(terrain).toBe(groundAt(table.state(), hex).terrain);
    }
    expect(lostTurns).toBeGreaterThan(4);
    expect(doubts).toBeGreaterThan(0);
  });

  const { plain } = ownSecrets(ruleset.id).features;
  const marked = test.runIf(Object.keys(plain).length > 0);
  const keyAt = (table, hex) => table.give("key-features", { hexes: [table.label(hex)], features: plain });

  marked("a lost group does not mark a hex that it knows with what the GM keyed where it truly is", () => {
    const table = tableOf(ruleset, "larch");
    const home = table.party().at;
    const beside = table.hexes.find((hex) => distance(hex, home) === 1);
    for (const hex of [beside, home]) table.correct({ at: table.label(hex) });
    keyAt(table, beside);
    const screen = shown(table.campaign);
    table.correct({ at: table.label(beside), believed: table.label(home) });
    expect(shown(table.campaign)).toBe(screen);
  });

  marked("scouts do not report what changed in a hex after they had left it", () => {
    const [same, changed] = [tableOf(ruleset, "maple"), tableOf(ruleset, "maple")];
    for (const table of [same, changed]) {
      const home = table.party().at;
      const far = table.hexes.find((hex) => distance(hex, home) === 4 && !siteAt(table.state(), hex));
      const send = (hex) => table.correct({ group: "Scouts", at: table.label(hex) });
      table.give("split", { members: ["2"], name: "Scouts", heldBack: true });
      send(far);
      table.give("key-features", {
        hexes: [table.label(far)],
        features: ownSecrets(ruleset.id).features.hidden,
      });
      send(home);
      table.give("reveal", { group: "Scouts", hexes: [table.label(far)], as: "visited" });
      if (table === changed) keyAt(table, far);
      table.give("merge", { group: "Scouts", into: "1" });
    }
    expect(shown(changed.campaign)).toBe(shown(same.campaign));
  });

  const explores = ruleset.commands.some(({ name }) => name === "explore");
  test.runIf(explores).each(["joined", "lettered"])(
    "with numbers off, no %s number reaches players",
    async (numbering) => {
      const table = tableOf(ruleset, "juniper");
      table.give("number-map", { numbering });
      table.give("split", { members: ["2"], name: "Scouts", heldBack: true });
      for (let turn = 0; turn < 2; turn++) table.give("explore");
      table.give("hold-back", { group: "Scouts", heldBack: false });
      const words = async () =>
        JSON.stringify([
          playerScreen(table.campaign),
          certain(recap(table.campaign)),
          await exported(table.campaign),
        ]);
      const numbered = /(explored|at) hex (\d\d\.?\d\d|[A-Z]\d+)/g;
      const withNumbers = await words();
      expect(withNumbers.match(numbered).length).toBeGreaterThan(1);
      expect(withNumbers).toMatch(/News from day 1: [^"]*Scouts explored hex /);

      table.give("player-screen", { numbers: false });
      const without = await words();
      expect(without.match(numbered)).toBeNull();
      expect(without).toMatch(/News from day 1: [^"]*Scouts explored a hex/);
    },
  );
});

test("a Polemic party that the dice lead astray keeps the ground on its map", () => {
  let lostTurns = 0;
  for (const seed of ["12", "13", "14", "15", "16"]) {
    const campaign = certain(createCampaign(null, { ruleset: "polemic", example: true, seed }));
    const groundOf = () =>
      Array.from(cellsOf(playerScreen(campaign).map.cells), ([hex, { terrain, road }]) =>
        JSON.stringify([hex, terrain, road]),
      );
    for (let turn = 0; turn < 10; turn++) {
      const before = groundOf();
      certain(campaign.do({ name: "turn" }));
      if (!isAstray(campaign.game.state.groups[1])) continue;
      lostTurns++;
      expect(groundOf()).toEqual(expect.arrayContaining(before));
    }
  }
  expect(lostTurns).toBeGreaterThan(0);
});
