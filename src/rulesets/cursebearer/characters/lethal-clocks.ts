import { DAY, nextMark } from "../../../base/clock";
import type { LethalClock } from "../../../kit/ruleset";
import { people, stock } from "../../../world/groups";
import type { BearerGame, Party } from "../schemas";
import { hardshipsOn } from "../travel/country";
import { placeOf } from "../travel/place";
import { stepsAhead } from "../travel/steps";
import { atDeathsDoor } from "./burden";
import { bestAt } from "./checks";

/** The most Burden Tests that the coming day may hold. Out of a settlement, an obstacle or Trouble may bring one more. */
function testsAhead(game: BearerGame, party: Party): number {
  const place = placeOf(game, party);
  const { forced } = party.orders;
  const steps = party.staying ? [] : stepsAhead(game, party).slice(0, forced ? 2 : 1);
  if (place.haven && steps.length === 0) return 0;
  const harsh = hardshipsOn(game, [...place.ground, ...steps.flatMap(({ ground }) => ground)]);
  const hungry = stock(party, "rations") < people(game.state, party).length * game.rules.survival.rations;
  const obstacle = steps.some(({ kind }) => kind === "obstacle");
  return harsh.length + Number(hungry) + Number(steps.length > 1) + Number(obstacle) + 1;
}

/** At Death's Door a failed Burden Test kills, and each failure of the same day may be a Wound that leads there. */
export function lethalClocks(game: BearerGame, party: Party): LethalClock[] {
  const everyone = people(game.state, party);
  if (everyone.every(({ sheet }) => sheet.wounds === 0)) return [];
  const { characters, options } = game.rules;
  const tests = testsAhead(game, party);
  const healer = bestAt(game, everyone, "treat");
  return everyone
    .filter((who) => options.thresholdWounds || atDeathsDoor(game, who))
    .filter(({ sheet }) => tests > 0 && sheet.wounds > 0 && sheet.wounds + tests > characters.pools)
    .map((who) => ({
      who,
      cause: atDeathsDoor(game, who) ? "a failed Burden Test" : "their Wounds and Burden",
      minutesLeft: nextMark(party.time, DAY) - party.time,
      treatment: `Take Downtime, with food or in a settlement, and ${healer?.name} can treat the Wounds.`,
    }));
}
