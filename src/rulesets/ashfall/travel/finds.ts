import { dice } from "../../../base/dice/notation";
import { add, type Modifier, stated } from "../../../base/modifiers";
import { changeStock, stock } from "../../../world/groups";
import { terrainOf } from "../../../world/map/terrain";
import { fineBy, graded, passes, type Test } from "../characters/checks";
import { salvageDiceLeft } from "../characters/figures";
import { giveGear, itemName } from "../characters/gear";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../schemas";
import type { Rules } from "../tables";
import { FORAGE, SITES } from "../tables/terms";
import { canTestWater } from "../time/meals";
import { dailyNeeds, inHeat } from "../time/needs";
import { purify } from "../time/stores";
import { addTaintedWater } from "../time/tainted-water";
import * as events from "./events";
import { radiationAt } from "./hazards";

const FORAGING = "Exploration: Forage";
const SCAVENGING = "Exploration: Scavenge";

function collectWater(
  context: AshfallContext,
  party: Party,
  who: Survivor,
  here: Place,
  units: number,
): void {
  const taint = radiationAt(context, here);
  if (taint === undefined) {
    changeStock(party, "water", units);
    return;
  }
  const test = { purpose: "taint", title: "Notice that the water is tainted", rule: FORAGING, secret: true };
  const noticed =
    canTestWater(context, party) ||
    passes(context, who, "survival", { ...test, dc: context.rules.activities.taintDc });
  addTaintedWater(party, units, taint, noticed);
  if (!noticed) return;
  context.report(events.taintNoticed);
  purify(context, party);
}

export function forage(
  context: AshfallContext,
  party: Party,
  who: Survivor,
  here: Place,
  givenDc?: number,
): void {
  const { rules } = context;
  const { wellBy, bonusRations, springDays } = rules.activities;
  const country = here.features?.forage ?? terrainOf(rules.terrains, here.terrain).forage;
  const yields = rules.forage[country];
  const dc = givenDc ?? stated("DC", FORAGE[country], yields.dc);
  const test: Test = { purpose: "forage", title: "Forage", rule: FORAGING, dc, about: ["forage"] };
  const outcome = graded(context, who, "survival", test, fineBy(wellBy));
  if (outcome === "failure") return;

  const gather = (purpose: string, title: string, notation: string) =>
    context.roll({
      purpose,
      title,
      rule: FORAGING,
      who,
      by: "player",
      dice: dice(notation),
      unit: "ration",
    });
  const expert = who.sheet.build.expertise.includes("survival");
  let rations = gather(
    "forage-rations",
    "Food found",
    expert ? `${yields.rations}+${yields.rations}` : yields.rations,
  );
  let water = yields.dry && outcome !== "fine" ? 0 : yields.water;
  if (outcome === "fine") {
    const needs = dailyNeeds(context, party, inHeat(context, here));
    const thirsty =
      (stock(party, "water") + water) / needs.water < (stock(party, "rations") + rations) / needs.rations;
    const bonus = context.choose({
      purpose: "forage-bonus",
      title: "A fine find",
      rule: FORAGING,
      who,
      options: { rations: "More food", source: "A reliable source of water", herbs: "Medicinal herbs" },
      default: thirsty ? "source" : "rations",
    });
    if (bonus === "rations") rations += gather("forage-extra", "More food", bonusRations);
    if (bonus === "source") water += needs.water * springDays;
    if (bonus === "herbs") changeStock(party, "herbs", 1);
  }
  context.report(events.foraged, who, rations, water);
  changeStock(party, "rations", rations);
  if (water > 0) collectWater(context, party, who, here, water);
}

export function siteOf({ rules }: AshfallGame, { terrain, features }: Place) {
  return features?.site ?? terrainOf(rules.terrains, terrain).site;
}

/** Ruling: a site holds only so many finds. A ruin's segments are counted apart from it. */
export function siteQuality(game: AshfallGame, here: Place) {
  return (here.features?.finds ?? 0) < game.rules.siteFinds ? siteOf(game, here) : undefined;
}

function countFind(context: AshfallContext, party: Party): void {
  const site = context.route(party).mark();
  site.finds = (site.finds ?? 0) + 1;
  if (site.finds === context.rules.siteFinds) context.report(events.siteExhausted);
}

/** Ruling: a Salvage Die is spent before the roll, and adds its result. */
export function salvageDie(context: AshfallContext, who: Survivor): Modifier | false {
  if (salvageDiceLeft(context, who) === 0) return false;
  const request = {
    purpose: "salvage-die",
    title: "Salvage Die",
    rule: SCAVENGING,
    who,
    by: "player",
  } as const;
  const options = { spend: "Spend one", keep: "Keep them" };
  if (context.choose({ ...request, purpose: "spend-salvage-die", options, default: "spend" }) === "keep")
    return false;
  who.sheet.build.salvageDiceSpent += 1;
  return add("Salvage Die", context.roll({ ...request, dice: dice(context.rules.salvageDice.die) }));
}

function takeSalvage(
  context: AshfallContext,
  party: Party,
  who: Survivor,
  site: Rules["scavenge"][keyof typeof SITES],
  fine: boolean,
): void {
  const { rules } = context;
  const request = { rule: SCAVENGING, who };
  const salvage = context.roll({
    ...request,
    purpose: "salvage",
    title: "Salvage found",
    by: "player",
    dice: dice(site.salvage),
  });
  const items = Object.entries(rules.items).filter(([id, { tier }]) => tier === 1 && id !== "other");
  const options = {
    core: "A data core (1 Tech)",
    ...Object.fromEntries(items.map(([id, { name }]) => [id, name])),
  };
  const extra = fine
    ? context.choose<string>({
        ...request,
        purpose: "scavenge-bonus",
        title: "A fine find",
        options,
        default: "core",
      })
    : undefined;
  const item = extra === "core" ? undefined : extra;
  const tech = site.tech + (extra === "core" ? 1 : 0);
  if (item !== undefined) giveGear(rules, who, item);
  changeStock(party, "salvage", salvage);
  if (tech > 0) changeStock(party, "tech", tech);
  context.report(events.scavenged, who, salvage, tech, item && itemName(rules, { item }));
}

export function scavenge(
  context: AshfallContext,
  party: Party,
  who: Survivor,
  quality: keyof typeof SITES,
  givenDc?: number,
): void {
  const { rules } = context;
  const site = rules.scavenge[quality];
  const test = {
    purpose: "scavenge",
    title: "Scavenge",
    rule: SCAVENGING,
    dc: givenDc ?? stated("DC", SITES[quality], site.dc),
    situation: [salvageDie(context, who)],
  };
  context.card(() => {
    const outcome = graded(context, who, "scavenging", test, fineBy(rules.activities.wellBy));
    if (outcome === "failure") return;
    takeSalvage(context, party, who, site, outcome === "fine");
    if (!party.tally.delve) countFind(context, party);
  });
}
