import { DAY, dayOf, HOUR, sinceDawn } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { type Hex, hexKey } from "../../../base/hex/hex";
import { capitalised, count, listed } from "../../../base/words";
import { type Belongings, itemised } from "../../../kit/belongings";
import type { Pacing } from "../../../kit/ruleset";
import { groupOf, people, stock } from "../../../world/groups";
import type { GroupSummary, Mark, SheetSummary, WorldSummary } from "../../../world/summary";
import { atDeathsDoor, burdenOf, poolOf, thresholdOf } from "../characters/burden";
import { passiveOf } from "../characters/checks";
import type { Adventurer, BearerGame, Cursebearer, Party } from "../schemas";
import { type Rules, rowsOf } from "../tables";
import { ACTIONS, PROWESSES, SCORES } from "../tables/terms";
import { difficultyOf, looksOf } from "../travel/country";
import { destinationOf } from "../travel/destination";
import { milesPerStep } from "../travel/hexes";
import { whereabouts } from "../travel/legs";
import { placeOf } from "../travel/place";
import { hasNoNavigator, navigatorOf } from "../travel/roles";
import { progressOf, stepsAhead, whyNotForced } from "../travel/steps";
import { weatherLines } from "../weather/events";
import { weatherNow } from "../weather/sky";

const QUARTERS = ["Morning", "Afternoon", "Evening", "Night"];

export function describeWorld(game: BearerGame): WorldSummary {
  const { state, rules } = game;
  const weather = weatherNow(game);
  const minute = sinceDawn(state.clock.now);
  const quarter = Math.floor(minute / (DAY / QUARTERS.length));
  return {
    date: `Day ${dayOf(state.clock.now)}`,
    period: minute === 0 ? "Dawn" : `${count(minute / HOUR, "hour")} after dawn`,
    periods: QUARTERS.map((label, index) => ({ label, night: index >= 2, now: index === quarter })),
    weather: weather
      ? { name: weather.name, glyph: weather.glyph, text: weatherLines(rules, weather).join(" ") }
      : null,
  };
}

export function nextTurn(game: BearerGame, party: Party): string {
  const ahead = stepsAhead(game, party);
  const [step] = ahead;
  if (party.members.length > 0 && hasNoNavigator(game, party)) return "Camp for a day";
  if (party.tally.offCourse > 0 || (step === undefined && party.journey.destination !== null))
    return "Re-orient";
  if (step === undefined) return placeOf(game, party).haven ? "Take Downtime" : "Camp for a day";
  if (party.orders.forced && whyNotForced(ahead) === undefined)
    return `Forced March toward ${destinationOf(game, party)}`;
  if (step.kind === "hidden") return "Cover their tracks";
  return step.kind === "obstacle" ? `Obstacle: ${step.name}` : `Travel toward ${destinationOf(game, party)}`;
}

function journeyOf(game: BearerGame, party: Party): GroupSummary["journey"] {
  const { legs, place } = party.journey;
  const steps = progressOf(party).taken.map(({ kind, name, terrain, result }) => {
    const { glyph, colour } = looksOf(game, kind, { terrain });
    return { name, glyph, colour, failed: result === "failed" };
  });
  return legs[0] && { from: place.name, to: legs[0].to, astray: party.tally.offCourse > 0, steps };
}

/** It says nothing of the Steps ahead, which would count obstacles that the players have not met. */
export function describeGroup(game: BearerGame, party: Party): GroupSummary {
  const { state, rules } = game;
  const daily = people(state, party).length * rules.survival.rations;
  const supplies = Object.entries(rules.supplies)
    .filter(([id]) => id === "rations" || stock(party, id) > 0)
    .map(([id, { name, glyph }]) => {
      const amount = stock(party, id);
      return { name, glyph, amount, days: id === "rations" && daily > 0 ? amount / daily : null };
    });
  const mapless = state.map === null || party.journey.legs.length > 0;
  const pace = [
    mapless ? capitalised(whereabouts(party)) : `${count(rules.scale.hexes, "hex", "hexes")} a Step`,
    party.orders.forced && "Forced March",
    party.orders.hidden && "Hidden March",
    party.tally.offCourse > 0 && "off course",
  ];
  return { pace: pace.filter(Boolean).join(" · "), slowest: [], supplies, journey: journeyOf(game, party) };
}

function effectsOf(affliction: Rules["afflictions"][string]): string {
  const { hinders, rest, text, rows, bars, unhealing, noisy, disturbs } = affliction;
  const effects = [
    text,
    hinders.length > 0 && `Disadvantage on ${listed(hinders.map((score) => SCORES[score]))}.`,
    rest !== "full" && `A Rest sheds ${rest === "half" ? "half as much" : "no"} Burden.`,
    rows && `They carry ${count(rows, "row")} less.`,
    bars === "helping" && "They cannot Help.",
    bars === "navigating" && "They cannot navigate while anyone else can.",
    unhealing && "A Rest restores no HP.",
    noisy && "Adversaries have Advantage to find a Hidden March.",
    disturbs && `Everyone else sheds ${disturbs} less Burden at a Rest.`,
  ];
  return effects.filter(Boolean).join(" ");
}

export function describeSheet(game: BearerGame, character: Adventurer): SheetSummary {
  const { sheet } = character;
  const { pools } = game.rules.characters;
  const pool = poolOf(game, character);
  const hp = Math.max((pools - sheet.wounds) * pool.value - sheet.damage, 0);
  const meter = { label: "HP", value: hp, most: pools * pool.value };
  if (character.role === "animal") {
    return {
      meter,
      badges: [],
      caption: `Carries ${count(game.rules.inventory.animal, "row")}`,
      figures: [pool],
    };
  }
  const burden = burdenOf(game, character);
  const threshold = thresholdOf(game, character);
  const duties = [
    navigatorOf(game, groupOf(game.state, character))?.id === character.id && "Navigator",
    sheet.action !== "none" && `${sheet.helping ? "Helps " : ""}${ACTIONS[sheet.action]}`,
  ];
  return {
    meter,
    badges: [
      { label: "Burden", level: burden.value, of: threshold.value, tone: "bad" },
      { label: "Wounds", level: sheet.wounds, of: pools, tone: "bad" },
      ...(atDeathsDoor(game, character)
        ? [{ label: "Death's Door", tone: "bad" as const, detail: "A failed Burden Test kills." }]
        : []),
      ...rowsOf(game.rules.afflictions, sheet.afflictions).map((affliction) => ({
        label: affliction.name,
        tone: "bad" as const,
        detail: effectsOf(affliction),
      })),
    ],
    caption: [`Level ${sheet.level}`, ...duties].filter(Boolean).join(" · "),
    figures: [
      burden,
      threshold,
      pool,
      ...keysOf(PROWESSES).map((prowess) => passiveOf(game, character, prowess)),
    ],
  };
}

export function describeGear({ rules }: BearerGame, { sheet, role }: Adventurer): Belongings {
  const others = sheet.possessions > 0 ? [`${count(sheet.possessions, "row")} of other things`] : [];
  return {
    items: [...itemised(rowsOf(rules.gear, sheet.gear)), ...others],
    purse: role === "animal" ? undefined : count(sheet.coins, "coin"),
  };
}

export function describeFeatures(game: BearerGame, features: Cursebearer["features"]): Mark[] {
  const marks: Mark[] = [];
  if (features.obstacle !== "")
    marks.push({ label: `Obstacle: ${features.obstacle}`, kind: "Obstacle", glyph: "waterfall" });
  if (features.trouble !== null && game.rules.subsystems.trouble)
    marks.push({ label: `Trouble ${features.trouble}`, kind: "Trouble", glyph: "wolf-howl" });
  for (const { name } of rowsOf(game.rules.hardships, game.rules.subsystems.survival ? features.harsh : []))
    marks.push({ label: name, kind: "Hardship", glyph: "poison-gas" });
  const label = features.landmarkName ? `Landmark: ${features.landmarkName}` : "Landmark";
  const landmark: Mark[] = features.landmark ? [{ label, kind: "Landmark", glyph: "stone-stack" }] : [];
  return [...landmark, ...marks.map((mark) => ({ ...mark, gmOnly: true }))];
}

/** Too small to add a Step to any course, but of two equally short courses it picks the easier. */
const TIE_BREAK = 1e-6;

export function pacing(game: BearerGame, party: Party): Pacing {
  const miles = milesPerStep(game);
  const { crossed, taken } = progressOf(party);
  const overcome = crossed ? taken.findLast(({ kind }) => kind === "obstacle")?.name : undefined;
  const obstacleAt = (hex: Hex) => game.state.features[hexKey(hex)]?.obstacle ?? "";
  return {
    // Ruling (hexes): an obstacle adds one Step, and hexes in a row that have the same one count once.
    delay: (from, to) => (["", overcome, obstacleAt(from)].includes(obstacleAt(to)) ? 0 : 1),
    turnsPerMile: (terrain, ways) =>
      (1 + (ways.length > 0 ? 0 : difficultyOf(game, { terrain }, "navigation").value * TIE_BREAK)) / miles,
    daysOnLeg(at) {
      const leg = party.journey.legs[at];
      if (leg === undefined || leg.near) return 0;
      return Math.max(leg.length - (at === 0 ? progressOf(party).taken.length : 0), 0);
    },
    describe: (turns) => count(Math.ceil(turns * (1 - 100 * TIE_BREAK)), "Step"),
  };
}
