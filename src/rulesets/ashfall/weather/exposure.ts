import { HOUR } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { advantage, stated } from "../../../base/modifiers";
import { isPerson, living } from "../../../world/groups";
import { bestAt } from "../characters/bonus";
import { passes } from "../characters/checks";
import { hands } from "../characters/figures";
import { durabilityLeft, itemName } from "../characters/gear";
import { influencesOn } from "../characters/profile";
import { rollDamage } from "../health/damage";
import { saveOrTire } from "../health/exhaustion";
import { irradiate } from "../health/radiation";
import { comesUp } from "../requests";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { WEATHER } from "../sections";
import type { Weather } from "../tables/survival";
import { CLIMATES, type Climate, isHeat, type Shelter } from "../tables/terms";
import * as events from "./events";

export const SHELTER = "Exploration: Shelter Rules";

export function betterShelter(one: Shelter, other: Shelter): Shelter {
  return one === "none" || other === "adequate" ? other : one;
}

/** The shelter that a party's tents and tarps give, if they cover everyone. */
export function pitchedShelter({ state, rules }: AshfallGame, party: Party): Shelter {
  const room = { none: 0, partial: 0, adequate: 0 };
  const members = living(state, party);
  for (const { sheet } of members) {
    for (const possession of sheet.gear) {
      const { shelter, sleeps = 1 } = rules.items[possession.item] ?? {};
      if (shelter !== undefined && durabilityLeft(rules, possession) > 0)
        room[shelter] += sleeps * possession.count;
    }
  }
  const heads = Math.max(members.filter(isPerson).length, 1);
  return room.adequate >= heads ? "adequate" : room.adequate + room.partial >= heads ? "partial" : "none";
}

/**
 * The best hand's Survival check to find or build shelter. It takes no time by itself. Ruling: a tarp or a lean-to
 * that covers everyone is half of a camp, and gives advantage on making the rest.
 */
export function seekShelter(context: AshfallContext, party: Party, quality: "adequate" | "partial"): boolean {
  const best = bestAt(context, hands(context, party), ["survival"]);
  const { dc } = context.rules.shelter[quality];
  const begun = betterShelter(party.tally.shelter, pitchedShelter(context, party)) !== "none";
  const situation = [begun && advantage("A tarp or lean-to to start from", SHELTER)];
  const test = { purpose: "shelter", title: "Find shelter", rule: SHELTER, dc, situation };
  return best !== undefined && passes(context, best.who, "survival", test);
}

/** One hour's save against heat or cold. */
export function endureClimate(
  context: AshfallContext,
  who: Survivor,
  climate: Climate,
  title = CLIMATES[climate],
) {
  const { rules } = context;
  const about = isHeat(climate) ? "heat" : "cold";
  const twice =
    climate === "extreme-cold" && influencesOn(rules, who.sheet).some(({ effects }) => effects.coldBlooded);
  for (let saves = twice ? 2 : 1; saves > 0; saves--)
    saveOrTire(context, who, { purpose: about, title, dc: rules.climates[climate].dc, about: [about] });
}

function isHit(
  context: AshfallContext,
  who: Survivor,
  purpose: string,
  title: string,
  upTo: number,
): boolean {
  const request = { purpose, title, rule: WEATHER, who, against: stated("Hit on up to", title, upTo) };
  return comesUp(context, { ...request, by: "gm", dice: dice("1d20") }, { missed: "Untouched", hit: "Hit" });
}

/** Ruling: one roll a storm for each character, and it falls on their soundest Tier 1 possession. */
function corrode(
  context: AshfallContext,
  who: Survivor,
  { upTo, points }: NonNullable<Weather["corrodes"]>,
): void {
  const { rules } = context;
  const [bare] = who.sheet.gear
    .filter(({ item, stowed }) => rules.items[item]?.tier === 1 && !rules.items[item].dose && !stowed)
    .sort((a, b) => durabilityLeft(rules, b) - durabilityLeft(rules, a));
  if (bare === undefined || !isHit(context, who, "corrosion", "Corrosion", upTo)) return;
  const request = {
    purpose: "corrosion-wear",
    title: `${itemName(rules, bare)} corrodes`,
    rule: WEATHER,
    who,
  };
  const lost = context.roll({ ...request, by: "gm", dice: dice(points) });
  bare.wear = (bare.wear ?? 0) + Math.min(lost, durabilityLeft(rules, bare));
  context.report(events.corroded, durabilityLeft(rules, bare));
}

function hourOutside(
  context: AshfallContext,
  who: Survivor,
  weather: Weather,
  share: number,
  hour: number,
): void {
  const { name: title, damage, damageType: type, climate, lightning, corrodes } = weather;
  const request = { purpose: "weather-damage", title, rule: WEATHER };
  if (damage !== undefined) rollDamage(context, who, damage, { type, share, ongoing: true, ...request });
  // Ruling: partial shelter halves numbers, so it halves how often the save comes.
  const saveDue = Math.floor(hour * share) > Math.floor((hour - 1) * share);
  if (climate !== undefined && saveDue) endureClimate(context, who, climate, title);
  if (corrodes !== undefined && hour === 1 && share === 1) corrode(context, who, corrodes);
  if (lightning === undefined || !isHit(context, who, "lightning", "Lightning", lightning.upTo)) return;
  const dodged = passes(context, who, "reflex", { ...request, purpose: "lightning-save", dc: lightning.dc });
  rollDamage(context, who, lightning.damage, {
    ...request,
    type: "electric",
    share: share / (dodged ? 2 : 1),
  });
}

const hourly = ({ damage, climate, lightning, corrodes }: Weather) =>
  Boolean(damage ?? climate ?? lightning ?? corrodes);

/** Minutes out in dangerous weather, ending no later than the next full hour of it. */
export function endureWeather(
  context: AshfallContext,
  party: Party,
  weather: Weather,
  shelter: Shelter,
  minutes: number,
): void {
  const { tally } = party;
  if (weather.radiation !== undefined)
    irradiate(context, party, { name: weather.name, intensity: weather.radiation, known: true }, minutes);
  tally.inStorm += minutes;
  if (tally.inStorm % HOUR !== 0 || !hourly(weather)) return;
  const hour = tally.inStorm / HOUR;
  const share = shelter === "partial" ? context.rules.shelter.partialShare : 1;
  context.card(() => {
    context.report(events.hourInTheOpen, weather, hour);
    for (const who of living(context.state, party)) hourOutside(context, who, weather, share, hour);
  });
}
