import { describe, expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { rollDie, seeded } from "../../../base/dice/random";
import { certain } from "../../../base/result";
import { playerView } from "../../../campaign/views/player-view";
import { dcOf } from "../../../testing/ashfall";
import { inRuin } from "../../../testing/ashfall-home";
import { askAbout } from "../../../testing/queries";
import { ashfall } from "..";

const SHARP = { attributes: { WIS: 30, INT: 30 } };
const HARMLESS = {
  "hazard-damage": 1,
  dodge: 20,
  dazed: 20,
  fall: 1,
  landing: 20,
  climb: 20,
  radiation: 20,
  turret: 1,
  thermal: 20,
};
const hazardsIn = (table, at = 0) =>
  table.ruin().sections[at].spots.map(({ dangers }) => dangers.map(({ hazard }) => hazard).join("+"));
const faced = (table) => table.ask({ about: "delve" }).inside.faced.map(({ id }) => id);

test("a way past a hazard says why it is at disadvantage, and the attempt is named for the hazard", () => {
  const table = inRuin(undefined, { mara: { ...SHARP, exhaustion: 1 } });
  table.play("delve", {}, { hazards: 1, hazard: 2 });
  const [{ name, approaches }] = table.ask({ about: "delve" }).inside.faced;
  const { id, edges } = approaches.find(({ check }) => check.startsWith("Survival"));
  expect(edges).toBe("Disadvantage: Exhaustion 1");
  const { title } = table.play("avoid-hazard", { method: id }, { avoid: 20, cross: 20, hazards: 1 });
  expect(title).toBe(`${name}: Improvise filters`);
});

test("a seat is offered no travel activity inside a ruin", () => {
  const table = inRuin();
  expect(ashfall.seats.jobs.of(table.game, table.group(), table.character("Mara"))).toEqual([]);
});

describe("Hazard Density", () => {
  test.each([
    ["moderate", 1, 1],
    ["moderate", 2, 2],
    ["heavy", 1, 2],
    ["heavy", 2, 3],
    ["extreme", 1, 3],
  ])("%s on a %d is %d in a half-hour segment", (density, hazards, number) => {
    const table = inRuin(undefined, { ruin: { density }, mara: SHARP });
    table.play("delve", {}, { hazards, hazard: 1, compound: 6 });
    expect([hazardsIn(table).length, table.group().time]).toEqual([number, 30]);
  });

  test("Light is one in every second segment", () => {
    const table = inRuin(undefined, { ruin: { density: "light" }, mara: SHARP });
    table.play("delve");
    table.play("delve", {}, { hazard: [4] });
    expect([hazardsIn(table), hazardsIn(table, 1)]).toEqual([[], ["floor"]]);
  });

  test("a compound counts as two, no hazard comes twice running, and three earn a breather room", () => {
    const table = inRuin(undefined, { ruin: { density: "heavy" }, mara: SHARP });
    table.play("delve", {}, { hazards: 2, hazard: [1, 2], compound: [2], variant: 1 });
    expect(hazardsIn(table)).toEqual(["collapse+toxic", "wiring"]);
    expect(table.ruin().sections[0].breather).toBe(true);
  });
});

describe("Detection", () => {
  test.each([
    ["collapse", "perception", 14],
    ["collapse", "survival", 13],
    ["toxic", "survival", 13],
    ["toxic", "science", 12],
    ["wiring", "technology", 14],
    ["wiring", "perception", 16],
    ["floor", "investigation", 14],
    ["floor", "perception", 15],
    ["radiation", "technology", 12],
    ["radiation", "science", 14],
    ["security", "technology", 15],
    ["security", "perception", 14],
    ["flood", "perception", 11],
    ["flood", "survival", 13],
    ["thermal", "perception", 12],
    ["thermal", "science", 14],
  ])("%s is noticed by passive %s of %d, and not one less", (hazard, skill, dc) => {
    const noticed = (passive) => {
      // Expertise is +4, which keeps the hazard's other skill short of its DC.
      const score = 10 + (passive - 14) * 2;
      const mara = { attributes: { WIS: score, INT: score }, build: { expertise: [skill] } };
      const table = inRuin([{ hazard }], { mara, usual: HARMLESS });
      return table.play("delve").steps.find(({ key }) => key.includes("/notice/")).result.value;
    };
    expect([noticed(dc), noticed(dc - 1)]).toEqual(["noticed", "missed"]);
  });

  test("a Geiger counter finds radiation, and a Ruin Delver a weak roof, with no check", () => {
    const tables = [
      inRuin([{ hazard: "radiation" }], { mara: { gear: ["geiger-counter"] } }),
      inRuin([{ hazard: "collapse" }], { mara: { traits: ["ruin-delver"] } }),
    ];
    for (const table of tables) table.play("delve");
    expect(tables.map(faced)).toEqual([["radiation"], ["collapse"]]);
  });

  test("a searcher rolls in secret against the hazard's own DC, with a Salvage Die", () => {
    const table = inRuin([{ hazard: "collapse" }], { mara: { traits: ["salvage-dice"] } });
    const run = table.play(
      "delve",
      { searcher: "Mara", salvageDie: true },
      { "salvage-die": [3], search: [10] },
    );
    const search = run.step("Search with Survival");
    expect([dcOf(search), search.throw.by, faced(table)]).toEqual([13, "app", ["collapse"]]);
  });
});

test("an undetected hazard reaches players by no line, summary, mark or die", () => {
  const seen = (dangers) => {
    const table = inRuin(dangers, { mara: { traits: ["salvage-dice"] } });
    const given = { "salvage-die": 1, search: 2, radiation: 10 };
    const { told, steps } = table.play("delve", { searcher: "Mara", salvageDie: true }, given);
    const shown = {
      told,
      view: playerView(table.game.state),
      marks: ashfall.describeFeatures(
        table.game,
        ashfall.known(table.game, table.group()).features({ ruin: table.ruin() }, true, true),
      ),
      dice: steps.filter((step) => step.throw && step.throw.by !== "app").map(({ title }) => title),
    };
    return { shown, dose: table.sheet().irradiated };
  };
  const [hot, clean] = [seen([{ hazard: "radiation" }]), seen([])];
  expect([hot.dose, clean.dose]).toEqual([1, 0]);
  expect(hot.shown).toEqual(clean.shown);
});

describe("Coming back", () => {
  function returnAfter(method, hours, given) {
    const table = inRuin([{ hazard: "collapse", known: true }], { mara: { gear: ["basic-toolkit"] } });
    table.play("delve");
    table.play("avoid-hazard", { method }, given);
    table.play("leave-ruin");
    if (hours > 0) table.wait(hours);
    table.play("enter-ruin");
    table.play("delve");
    return faced(table);
  }

  test("what was cleared stays cleared, shoring lasts an hour, and rubble stays", () => {
    expect(returnAfter("redirect", 2, { avoid: 16 })).toEqual([]);
    expect(returnAfter("shore-up", 0, { avoid: 15 })).toEqual([]);
    expect(returnAfter("shore-up", 1, { avoid: 15 })).toEqual(["collapse"]);
    expect(returnAfter("shore-up", 1, { avoid: 2, "hazard-damage": 1, dodge: 20 })).toEqual(["rubble"]);
  });

  test("leaving hazard by hazard meets again what they only slipped past", () => {
    const table = inRuin([{ hazard: "floor", known: true }]);
    table.play("delve");
    table.play("avoid-hazard", { method: "jump" }, { cross: 14 });
    table.play("leave-ruin", { recross: true });
    expect(faced(table)).toEqual(["floor"]);
    table.play("avoid-hazard", { method: "jump" }, { cross: 14 });
    expect(table.group().tally.delve).toBeUndefined();
  });
});

test("Scavenge: an hour at the site's DC, once in each segment of a ruin", () => {
  const table = inRuin([], { mara: { skills: ["scavenging"] } });
  table.play("delve");
  table.play("scavenge-ruin", {}, { scavenge: [12], salvage: [3] });
  expect([table.purse().salvage, table.group().time]).toEqual([3, 90]);
  expect(table.attempt("scavenge-ruin").refused).toMatch(/picked over/);
});

function extremeRuin(seed, ruin = {}) {
  const campaign = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed }));
  certain(
    campaign.do({
      name: "key-features",
      input: { hexes: ["0609"], features: { ruin: { density: "extreme", depth: 3, ...ruin } } },
    }),
  );
  certain(campaign.do({ name: "enter-ruin" }));
  return campaign;
}

test("Toxic Atmosphere: more than 10 minutes in it is Suffocating", () => {
  const after = (minutes) => {
    const campaign = extremeRuin("gas", {
      sections: [{ spots: [{ dangers: [{ hazard: "toxic", known: true }] }] }],
    });
    campaign.do({ name: "delve" });
    const stepAt = (purpose) => campaign.proposal.steps.find(({ key }) => key.includes(`/${purpose}/`)).key;
    campaign.propose({ name: "avoid-hazard", input: { method: "hold-breath" } });
    certain(campaign.edit({ type: "face", key: stepAt("cross"), die: 0, face: 1 }));
    certain(
      campaign.edit({ type: "override", key: stepAt("gas-minutes"), value: minutes, reason: "They linger" }),
    );
    certain(campaign.accept());
    return campaign.game.state.characters[1].sheet.conditions.map(({ condition }) => condition);
  };
  expect([after(10), after(11)]).toEqual([["poisoned"], ["poisoned", "suffocating"]]);
});

test.each(["a", "b", "c", "d"])(
  "whatever is tried in a rolled ruin, there is always a way on: seed %s",
  (seed) => {
    const campaign = extremeRuin(seed);
    const random = seeded(seed);
    const inside = () => askAbout(campaign.game, campaign.game.state.groups[1], { about: "delve" }).inside;
    for (let turn = 0; turn < 200 && inside().next !== null; turn++) {
      const approaches = inside().faced.flatMap((each) =>
        each.approaches.filter(({ why }) => why === undefined),
      );
      const way = approaches[rollDie(random, Math.max(approaches.length, 1)) - 1];
      certain(campaign.do(way ? { name: "avoid-hazard", input: { method: way.id } } : { name: "delve" }));
      for (const { id, sheet } of Object.values(campaign.game.state.characters))
        if (sheet.hp < 20)
          campaign.do({
            name: "edit-character",
            input: { character: id, fate: "alive", sheet: { hp: 23, conditions: [] } },
          });
    }
    expect(
      campaign.game.state.features[campaign.game.state.groups[1].tally.delve.hex].ruin.sections,
    ).toMatchObject(Array(3).fill({ explored: true }));
  },
);
