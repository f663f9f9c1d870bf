import { oddsOf } from "../base/dice/odds";
import { certain } from "../base/result";
import type { Opening } from "../kit/opening";
import { findPreset } from "../kit/presets";
import { RULE_SETS } from "../rulesets";
import { custom } from "../rulesets/custom";
import { type Attempt, attemptOf } from "../rulesets/custom/characters/rolls";
import { spotHere } from "../rulesets/custom/time/turn-so-far";
import { eventRoll } from "../rulesets/custom/travel/event-rolls";
import { goingHere } from "../rulesets/custom/views/summaries";
import { type Given, plain, sitDown } from "./table";

export const presetOf = (id: string) => certain(findPreset(custom, id));

/** Each listed game. Nobody gets lost under the bare procedure, so a preset stands in for it. */
export const GAMES_TO_GET_LOST_IN = RULE_SETS.map((each) => (each === custom ? presetOf("srd-5-2") : each));

/** Faces on which nothing happens. */
const QUIET: Record<string, Given> = {
  bare: { event: 6 },
  "srd-5-2": { event: 8, weather: 2, navigation: 20 },
  "basic-fantasy": { event: 6, weather: 50, navigation: 20 },
  cairn: { event: 2, "event-table": 1, weather: 2, navigation: 6 },
  "worlds-without-number": { event: 6, weather: 1 },
};

interface Setting extends Partial<Opening> {
  terrain?: string;
  way?: "road" | "trail" | "river";
  /** Sheets by name. */
  party?: Record<string, object>;
  usual?: Given;
  /** Changes to the preset's rules, each laid over the rule that it names. */
  rules?: Record<string, object>;
}

/** A party with plenty to eat and drink, on one terrain, with a long way to go. */
export function sitAt(
  preset: string,
  { terrain = "plains", way, party = { Oda: {} }, usual, rules, ...opening }: Setting = {},
) {
  const characters = Object.entries(party).map(([name, sheet]) => ({
    name,
    sheet: { hp: 20, maxHp: 20, ...sheet },
  }));
  const atlas = plain(terrain, 6, { ways: way ? { [way]: ["0205 4005"] } : {} });
  const table = sitDown(
    presetOf(preset),
    {
      atlas,
      start: "0205",
      destination: "4005",
      supplies: { rations: 99, water: 99 },
      characters,
      ...opening,
    },
    { ...QUIET[preset], ...usual },
  );
  const change = (changes: Record<string, object>) => {
    const whole = Object.entries(changes).map(([id, value]) => [id, { ...table.game.rules[id], ...value }]);
    return table.attempt("house-rules", { rules: Object.fromEntries(whole) });
  };
  if (rules !== undefined) certain(change(rules));

  /** Plays turns under standing orders until the next dawn. Each of `given` scripts one turn. */
  function day(...given: Given[]) {
    const steps = [];
    do steps.push(...table.play("turn", {}, given.shift()).steps);
    while (table.game.state.clock.now % 1440 !== 0);
    const facts = steps.flatMap(({ events }) => events.flatMap(({ fact }) => fact ?? []));
    return {
      steps,
      facts,
      titled: (title: string) => steps.filter((step) => step.title === title),
      miles: facts.reduce((sum, fact) => sum + (fact.kind === "travel" ? fact.amount : 0), 0),
    };
  }
  const sheet = (name = "Oda") => table.character(name).sheet;
  return Object.assign(table, { day, change, sheet });
}

/** The exact chance that a roll succeeds. */
export function chanceOf({ dice, bonus, succeeds }: Attempt): number {
  return [...certain(oddsOf(dice))].reduce(
    (sum, [face, chance]) => sum + (succeeds(face + bonus.value, face) ? chance : 0),
    0,
  );
}

/** The chance that Oda, or someone else, keeps the way over the next ground. */
export function chanceToNavigate({ game, group, character }: ReturnType<typeof sitAt>, name = "Oda"): number {
  return chanceOf(
    attemptOf(game.rules, character(name), game.rules.navigation.roll, goingHere(game, group())),
  );
}

/** The chance of at least one encounter in some event rolls where they stand. */
export function chanceOfEncounter({ game, group }: ReturnType<typeof sitAt>, rolls: number): number {
  const { dice, resultOf } = eventRoll(game, spotHere(game, group()), false);
  const met = [...certain(oddsOf(dice))].filter(
    ([total]) => game.rules.events.results[resultOf(total)]?.encounter,
  );
  return 1 - (1 - met.reduce((sum, [, chance]) => sum + chance, 0)) ** rolls;
}
