import { keysOf } from "../../../base/fields";
import { anyOf, count, cutShort, listed, signed } from "../../../base/words";
import { SEASONS } from "../../../world/calendar/calendar";
import type { Rules } from "../procedure";
import type { EventResult } from "../procedure/time";
import { turnOf, turnsText } from "../procedure/turn-words";
import { costText, facesText, given, hindranceText, nameIn, nameOfTurn, sentences, totalsOf } from "./forms";

const MOST_NAMED = 8;

export function daySentence(rules: Rules): string {
  const { on, turns, travelTurns, travelHours, nightTurns, sleepTurns } = rules.day;
  if (!on) return "A day is one turn.";
  return sentences(
    `a day has ${turnsText(rules, turns)}`,
    `they travel in ${travelTurns} of them, for ${count(travelHours, "hour")} in all`,
    nightTurns > 0 && (nightTurns === 1 ? "the last is night" : `the last ${nightTurns} are night`),
    sleepTurns > 0 && `a night's sleep takes ${turnsText(rules, sleepTurns)}`,
  );
}

export function weatherSentence({ weather, weathers }: Rules): string {
  const { on, source, dice, ladder, worsens, improves } = weather;
  if (!on) return "There is no weather.";
  const named = (ids: string[]) =>
    anyOf(
      cutShort(
        [...new Set(ids)].map((id) => nameIn(weathers, id)),
        MOST_NAMED,
      ),
    );
  if (source === "chart") return "Each dawn, the weather moves on its hex chart.";
  if (source === "ladder")
    return sentences(
      `each dawn, roll ${dice}`,
      `the weather worsens on ${worsens} or less, and improves on ${improves} or more`,
      ladder.length > 0 && `it is ${named(ladder)}`,
    );
  const seasonal = keysOf(SEASONS).flatMap((season) => weather[season]);
  const rows = [...weather.table, ...seasonal];
  return sentences(
    `each dawn, roll ${dice} on ${seasonal.length > 0 ? "the season's" : "the weather"} table`,
    rows.length > 0 && `it is ${named(rows.map((row) => row.weather))}`,
  );
}

/** The totals on which each of some rows comes up: "1", "2 or 3". */
export function facesOfRows(dice: string, rows: readonly { upTo: number }[]): string[] {
  const [least = 1] = totalsOf(dice) ?? [];
  return rows.map(({ upTo }, at) => facesText((rows[at - 1]?.upTo ?? least - 1) + 1, upTo));
}

export function eventsSentence(rules: Rules): string {
  const { on, when, turns, dice, results, nightRolls, nightModifier, roadDice, roadModifier } = rules.events;
  if (!on) return "No events are rolled.";
  const times = {
    every: `every ${turnOf(rules)}`,
    travel: `each ${turnOf(rules)} of travel`,
    listed: `in ${listed(turns.map((turn) => nameOfTurn(rules, turn - 1))) || `no ${turnOf(rules)}`}`,
  };
  const faces = facesOfRows(dice, results);
  const brings = cutShort(
    results.map(({ name }, at) => `${name} on ${faces[at]}`),
    MOST_NAMED,
  );
  const onRoad = given([roadDice && `roll ${roadDice}`, roadModifier !== 0 && `add ${signed(roadModifier)}`]);
  const local = Object.values(rules.terrains).some(
    (each) => (each.eventDice ?? each.eventChance) !== undefined,
  );
  return sentences(
    `${times[when]}, roll ${dice}`,
    brings.length > 0 && `it brings ${listed(brings)}`,
    onRoad.length > 0 && `on a road, ${listed(onRoad)}`,
    nightModifier !== 0 && `at night, add ${signed(nightModifier)}`,
    nightRolls !== 1 && `roll ${count(nightRolls, "time")} when they travel by night`,
    (local || rules.events.regions.length > 0) && "some places have odds of their own",
  );
}

export function resultSentence(rules: Rules, { encounter, table, effect, hindrance }: EventResult): string {
  const cost = effect && costText(rules, effect.or ? effect : { ...effect, ask: undefined });
  const lasting = hindrance && hindranceText(hindrance);
  const said = sentences(
    encounter && "they meet something",
    table !== undefined && `roll on ${nameIn(rules.tables, table)}`,
    cost !== undefined && cost !== "nothing" && `it costs ${cost}`,
    lasting && `for the rest of the day, ${lasting}`,
  );
  return (
    given([said, !effect?.or && effect?.ask && `“${effect.ask}”`]).join(" ") ||
    "Play stops, and you say what it means."
  );
}
