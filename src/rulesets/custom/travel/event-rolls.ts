import { dice } from "../../../base/dice/notation";
import { add, explain } from "../../../base/modifiers";
import { drawEncounter, drawScene, stage } from "../../../kit/parts/encounters";
import { anyLiving, living } from "../../../world/groups";
import { sameRegion } from "../../../world/map/regions";
import { terrainOf } from "../../../world/map/terrain";
import { befall } from "../characters/effects";
import { isClose, usualTables } from "../encounters";
import type { EventResult } from "../procedure/time";
import type { CustomContext, CustomGame } from "../schemas";
import { type Spot, spotOf, type Turn } from "../time/turn-so-far";
import * as events from "./events";

const RULE = "Events";
const NOTHING = "nothing";

/** The roll for where a group is. The hex's own dice come first, then the region's, the road's and the terrain's. */
export function eventRoll(
  { rules }: CustomGame,
  { terrain, region, eventDice, onRoad }: Spot,
  night: boolean,
) {
  const { results, regions, roadDice, roadModifier, nightModifier, dice: usual } = rules.events;
  const ground = terrainOf(rules.terrains, terrain);
  const notation =
    eventDice ??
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

/** Puts a result before the GM as a scene, with the procedure's own words about it. */
function present(context: CustomContext, turn: Turn, { name, encounter, table, effect }: EventResult): void {
  const { tables } = context.rules;
  const { terrain, onRoad } = spotOf(context, turn);
  const ground = terrainOf(context.rules.terrains, terrain);
  const camped = turn.activity === "rest" && turn.covered.length === 0;
  const situation = {
    group: turn.party,
    terrain,
    night: turn.night,
    camped,
    feet: ground.distance,
    close: isClose(ground),
  };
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
    const details = [ground.name];
    const local = tables[ground.encounters ?? ""];
    const named = local !== undefined || own !== undefined;
    const drawn = drawEncounter(
      context,
      situation,
      named ? [local, own] : usualTables(tables, ground, onRoad),
      request,
      { secret, details },
    );
    if (drawn === undefined)
      stage(
        context,
        situation,
        { text: "", creature: {} },
        { rule: RULE, details, secret: secret ?? events.NO_TABLE },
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
  const indoors = turn.covered.length === 0 && turn.route.here().haven;
  if (!on || indoors || !anyLiving(context.state, turn.party)) return;
  const { resultOf, dice: thrown, bonus } = eventRoll(context, spotOf(context, turn), turn.night);
  context.card(() => {
    const { outcome } = context.check<string>({
      dice: thrown,
      ...(bonus.lines.length > 0 && { bonus }),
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
