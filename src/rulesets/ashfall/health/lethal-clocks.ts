import { DAY, HOUR, nextMark } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { listed } from "../../../base/words";
import type { LethalClock } from "../../../kit/ruleset";
import { living, stock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { hasClinic, provides } from "../base/figures";
import { findGear, gearFor, itemName } from "../characters/gear";
import { doseOf, injuriesOf, levelOf, symptomOf } from "../characters/influences";
import type { AshfallGame, Party, Survivor } from "../schemas";
import { dailyNeeds, inHeat, needsOf, type Staple } from "../time/needs";
import { AID } from "./aid";
import { climateDrains, type Drain } from "./climate-drains";
import { conditionName } from "./condition-names";
import { afflictionOf } from "./conditions";
import { fatalExhaustion } from "./exhaustion";

type Clock = Omit<LethalClock, "who">;

function againstRadiation(game: AshfallGame, party: Party): string {
  const { rules, state } = game;
  const drug = findGear(game, living(state, party), ({ item }) =>
    Boolean(rules.items[item]?.dose?.radiation),
  );
  if (drug !== undefined) return `They have ${itemName(rules, drug.possession)}: use Take a stim or drug.`;
  if (hasClinic(rules, surroundings(state, party)))
    return "There is a medical facility here: use Medical treatment.";
  return gearFor(game, party, "medicine")
    ? "They have a medical kit: use Medical treatment, once a day."
    : "They have no drug, medical kit or facility to treat it with.";
}

function radiationClocks(game: AshfallGame, party: Party, { sheet }: Survivor): Clock[] {
  const { fatalHours, hourly } = levelOf(game.rules.irradiated, doseOf(game.rules, sheet)) ?? {};
  const { atDose } = sheet.clocks;
  const ends = fatalHours === undefined ? [] : [fatalHours * HOUR - atDose];
  if (hourly !== undefined) {
    const { sides, constant } = dice(hourly);
    const most = Math.max(
      sides.reduce((sum, die) => sum + die, constant),
      1,
    );
    ends.push(Math.ceil(Math.max(sheet.hp, 1) / most) * HOUR - (atDose % HOUR));
  }
  if (ends.length === 0) return [];
  return [{ cause: "radiation", minutesLeft: Math.min(...ends), treatment: againstRadiation(game, party) }];
}

function woundClocks(game: AshfallGame, party: Party, who: Survivor): Clock[] {
  const { rules } = game;
  const urgent = keysOf(AID).find((id) => afflictionOf(who, id));
  const clocks = injuriesOf(rules, who.sheet).flatMap(({ injury }) => {
    const { name, hourlyHp } = rules.injuries[injury] ?? {};
    if (name === undefined || !hourlyHp) return [];
    const minutesLeft = Math.ceil(Math.max(who.sheet.hp, 1) / hourlyHp) * HOUR - (party.time % HOUR);
    const treatment = gearFor(game, party, "medicine")
      ? "They have a medical kit: use Medical treatment, and treat the injury."
      : "Treating it takes a medical kit, and they have none.";
    return { cause: name, minutesLeft, treatment };
  });
  if (urgent === undefined) return clocks;
  const cause = urgent === "dying" ? "their wounds" : `being ${conditionName(rules, urgent)}`;
  return [{ cause, minutesLeft: 0, treatment: `Use Give aid: ${AID[urgent]}.` }, ...clocks];
}

/** The dawns for which someone is sure of a full portion, if the party stays where it is. */
function daysProvided(game: AshfallGame, party: Party, who: Survivor, staple: Staple): number {
  const here = surroundings(game.state, party);
  const hot = inHeat(game, here);
  const endless = provides(here) || (staple === "water" && here.features?.water);
  if (endless || needsOf(game, who, hot)[staple] === 0) return Number.POSITIVE_INFINITY;
  if (party.orders[staple] === "none" || (staple === "water" && party.orders.water === "half")) return 0;
  const held = stock(party, staple) + (staple === "water" ? stock(party, "tainted-water") : 0);
  return Math.floor(held / dailyNeeds(game, party, hot)[staple]);
}

function drainsOn(game: AshfallGame, party: Party, who: Survivor): Drain[] {
  const { rules, state } = game;
  const { clocks, ailments } = who.sheet;
  const here = surroundings(state, party);
  const dawn = nextMark(party.time, DAY) - party.time;
  const daily = (cause: string, treatment: string, days = 0, levels = 1) => ({
    cause,
    treatment,
    first: dawn + days * DAY,
    every: DAY,
    levels,
  });
  const fed = daysProvided(game, party, who, "rations");
  const fast = Math.max(rules.needs.daysWithoutFood - 1 - (fed > 0 ? 0 : clocks.daysWithoutFood), 0);
  const parched = inHeat(game, here) || party.tally.today.hot ? rules.needs.thirstInHeat : 1;
  const drains: Drain[] = [
    ...climateDrains(game, party),
    daily(
      "thirst",
      "They need a full day's water: find a source, forage or buy some.",
      daysProvided(game, party, who, "water"),
      parched,
    ),
    daily("hunger", "They need rations: forage or buy some.", fed + fast),
  ];
  if (party.orders.sleepless) drains.push(daily("lack of sleep", "Change their orders, and let them sleep."));
  if (here.features?.altitude) drains.push(daily("the altitude", "They need to come down."));
  for (const disease of ailments.diseases)
    if (symptomOf(disease) === "daily")
      drains.push(daily(disease.name, "It takes a medical facility or Greater Restoration."));
  const hours = levelOf(rules.irradiated, doseOf(rules, who.sheet))?.exhaustionHours;
  if (hours !== undefined) {
    const every = hours * HOUR;
    const treatment = againstRadiation(game, party);
    drains.push({
      cause: "radiation sickness",
      treatment,
      first: every - (clocks.atDose % every),
      every,
      levels: 1,
    });
  }
  return drains.filter(({ first, levels }) => Number.isFinite(first) && levels > 0);
}

/** Every drain adds to the one track, so they are run together, with each save failed and no level removed. */
function exhaustionClocks(game: AshfallGame, party: Party, who: Survivor): Clock[] {
  const drains = drainsOn(game, party, who);
  const felt = new Map<string, string>();
  let left = fatalExhaustion(game.rules) - who.sheet.exhaustion;
  for (let [next] = drains.sort(soonestFirst); next !== undefined; [next] = drains.sort(soonestFirst)) {
    if (next.first > (next.last ?? next.first)) {
      drains.shift();
      continue;
    }
    felt.set(next.cause, next.treatment);
    left -= next.levels;
    if (left <= 0) {
      const cause = listed([...felt.keys()].sort());
      return [{ cause, minutesLeft: next.first, treatment: [...felt.values()].join(" ") }];
    }
    next.first += next.every;
  }
  return [];
}

const soonestFirst = (one: Drain, other: Drain) => one.first - other.first;

/** All that could kill a party's members if it were left to itself, at the soonest that it could. */
export function lethalClocks(game: AshfallGame, party: Party): LethalClock[] {
  return living(game.state, party).flatMap((who) =>
    [woundClocks, radiationClocks, exhaustionClocks]
      .flatMap((clocksOf) => clocksOf(game, party, who))
      .map((clock) => ({ who, ...clock })),
  );
}

/** Those that could run out within some minutes. */
export function clocksWithin(game: AshfallGame, party: Party, minutes: number): LethalClock[] {
  return lethalClocks(game, party).filter(({ minutesLeft }) => minutesLeft <= minutes);
}
