import { dice } from "../../../base/dice/notation";
import { add, explain } from "../../../base/modifiers";
import { drawEncounter, drawScene, stage } from "../../../kit/parts/encounters";
import type { Situation } from "../../../kit/parts/meeting";
import { anyLiving, living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { sameRegion } from "../../../world/map/regions";
import { befall } from "../characters/effects";
import type { EventResult } from "../procedure/time";
import type { CustomContext, CustomGame, Party } from "../schemas";
import type { Turn } from "../time/turn-so-far";
import * as events from "./events";
import { groundHere, hexHere } from "./ground";

const RULE = "Events";
const NOTHING = "nothing";

/** The roll for where a group is. The hex's own dice come first, then the region's, the road's and the terrain's. */
export function eventRoll(game: CustomGame, party: Party, { night, onRoad }: Pick<Turn, "night" | "onRoad">) {
  const { results, regions, roadDice, roadModifier, nightModifier, dice: usual } = game.rules.events;
  const ground = groundHere(game, party);
  const region = regions.length > 0 ? hexHere(game, party)?.region : undefined;
  const notation =
    surroundings(game.state, party).features?.eventDice ??
    regions.find((each) => region !== undefined && sameRegion(each.region, region))?.dice ??
    (onRoad ? roadDice : undefined) ??
    ground.eventDice ??
    usual;
  return {
    dice: dice(notation),
    bonus: explain("Modifier", [
      onRoad && roadModifier !== 0 && add("Road", roadModifier),
      night && nightModifier !== 0 && add("Night", nightModifier),
    ]),
    /** The place of the result among the procedure's, or −1 for nothing. */
    resultOf: (total: number) =>
      results.findIndex(({ upTo }, at) => total <= (at === 0 ? (ground.eventChance ?? upTo) : upTo)),
  };
}

function situationOf(context: CustomContext, { party, night, activity, route }: Turn): Situation {
  const { distance } = groundHere(context, party);
  return { group: party, terrain: route.here().terrain, night, camped: activity === "rest", feet: distance };
}

/** Puts a result before the GM as a scene, with the procedure's own words about it. */
function present(context: CustomContext, turn: Turn, { name, encounter, table, effect }: EventResult): void {
  const { tables } = context.rules;
  const situation = situationOf(context, turn);
  const own = tables[table ?? ""];
  const request = {
    purpose: encounter ? "encounter" : "event-table",
    title: name,
    rule: RULE,
    by: "gm",
    secret: true,
  } as const;
  const secret = effect?.ask;
  if (encounter) {
    const local = tables[groundHere(context, turn.party).encounters ?? ""];
    const drawn = drawEncounter(context, situation, [local, own], request, { secret });
    if (drawn === undefined)
      stage(
        context,
        situation,
        { text: "", creature: {} },
        { rule: RULE, secret: secret ?? events.NO_TABLE },
      );
    context.report(events.met, drawn?.text);
  } else if (own !== undefined) drawScene(context, situation, own, request, { title: name, secret });
  else stage(context, situation, { text: "" }, { title: name, glyph: "rolling-dices", secret });
}

function happen(context: CustomContext, turn: Turn, result: EventResult): void {
  const { party } = turn;
  const { name, effect, hindrance } = result;
  context.alert();
  present(context, turn, result);
  if (hindrance !== undefined && !party.tally.hindrances.some((each) => each.name === name))
    party.tally.hindrances.push({ ...hindrance, name });
  if (effect === undefined) return;
  // The scene has given the GM's words already, unless they are one side of a choice.
  const rest = effect.or === undefined ? { ...effect, ask: undefined } : effect;
  befall(context, party, living(context.state, party), rest, { purpose: "event", title: name, rule: RULE });
}

export function rollEvent(context: CustomContext, turn: Turn): void {
  const { on, results } = context.rules.events;
  if (!on || turn.route.here().haven || !anyLiving(context.state, turn.party)) return;
  const { resultOf, ...thrown } = eventRoll(context, turn.party, turn);
  context.card(() => {
    const { outcome } = context.check<string>({
      ...thrown,
      purpose: "event",
      title: "Event",
      rule: RULE,
      by: "gm",
      secret: true,
      outcomes: () => ({
        ...Object.fromEntries(results.map(({ name }, at) => [at, name])),
        [NOTHING]: "Nothing",
      }),
      judge: (total) => (resultOf(total) < 0 ? NOTHING : String(resultOf(total))),
    });
    const result = results[Number(outcome)];
    if (result !== undefined) happen(context, turn, result);
  });
}

/** How many times the procedure rolls in a turn. */
export function eventRollsIn(
  { rules }: CustomGame,
  { index, night, activity }: Pick<Turn, "index" | "night" | "activity">,
): number {
  const { on, when, turns, nightRolls } = rules.events;
  const due = when === "every" || (when === "travel" ? activity === "travel" : turns.includes(index + 1));
  return on && due ? (night && activity === "travel" ? nightRolls : 1) : 0;
}
