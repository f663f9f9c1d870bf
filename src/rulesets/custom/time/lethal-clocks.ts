import { DAY, nextMark } from "../../../base/clock";
import { rangeOf } from "../../../base/dice/range";
import { listed } from "../../../base/words";
import type { LethalClock } from "../../../kit/ruleset";
import { living } from "../../../world/groups";
import { costOf } from "../characters/effects";
import { graceOf, lastLevel, levelOf } from "../characters/numbers";
import { scantId } from "../characters/recovery";
import type { Rules } from "../procedure";
import type { Toll } from "../procedure/forms";
import type { CustomGame, Party, Traveller } from "../schemas";
import { PUSHING, pushOrdered } from "../travel/travel";
import { inNeed, willLack } from "./needs";
import { planOf } from "./turn";
import { turnLength } from "./turn-so-far";

const DAYS_FORESEEN = 30;

/** A toll that a character will go on paying, with the id of its counter. */
type Owed = [counter: string, toll: Toll];

/** The payment that could kill a character, from 1, if every save fails and all damage is at its worst. */
function fatalPayment(rules: Rules, who: Traveller, owed: readonly Owed[], most: number): number | undefined {
  let { hp } = who.sheet;
  const reached = new Map<string, number>();
  for (let time = 1; time <= most; time++) {
    for (const [id, toll] of owed) {
      const cost = costOf(toll, (who.sheet.counters[id]?.count ?? 0) + time - graceOf(rules, who, toll));
      if (cost?.damage !== undefined) hp -= rangeOf(cost.damage)[1];
      if (cost?.damage !== undefined && hp <= 0) return time;
      const track = rules.tracks[cost?.track ?? ""];
      if (cost?.track === undefined || (track?.end !== "death" && track?.end !== "save")) continue;
      const level = (reached.get(cost.track) ?? levelOf(who, cost.track)) + cost.levels;
      if (level >= lastLevel(rules, who, track) + (track.beyond ? 1 : 0)) return time;
      reached.set(cost.track, level);
    }
  }
  return undefined;
}

function fromGoingWithout(game: CustomGame, party: Party): LethalClock[] {
  const short = Object.entries(game.rules.needs).filter(([, need]) => willLack(game, party, need));
  return (short.length === 0 ? [] : living(game.state, party)).flatMap((who) => {
    const lacking = short.filter(([, need]) => inNeed(game, party, need).some(({ id }) => id === who.id));
    const owed = lacking.flatMap(([id, { toll, scant }]): Owed[] =>
      scant !== undefined && scantId(id) in who.sheet.counters ? [[scantId(id), scant]] : [[id, toll]],
    );
    const days = fatalPayment(game.rules, who, owed, DAYS_FORESEEN);
    if (days === undefined) return [];
    const what = listed(lacking.map(([, { name }]) => name.toLowerCase()));
    return {
      who,
      cause: `lack of ${what}`,
      minutesLeft: nextMark(party.time, DAY) - party.time + (days - 1) * DAY,
      treatment: `They need ${what}, or to reach a settlement.`,
    };
  });
}

function fromPushingOn(game: CustomGame, party: Party): LethalClock[] {
  const { rules, state } = game;
  const left = pushOrdered(game, party) - party.tally.pushed;
  if (left <= 0 || party.staying || party.waitUntil > party.time || planOf(game, party).activity !== "travel")
    return [];
  const times = rules.push.counts === "days" ? 1 : left;
  return living(state, party)
    .filter((who) => fatalPayment(rules, who, [[PUSHING, rules.push.toll]], times) !== undefined)
    .map((who) => ({
      who,
      cause: "pushing on",
      minutesLeft: turnLength(rules),
      treatment: "Set Push on each day to less, or press Rest.",
    }));
}

export const lethalClocks = (game: CustomGame, party: Party) => [
  ...fromGoingWithout(game, party),
  ...fromPushingOn(game, party),
];
