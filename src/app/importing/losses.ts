import { count, listed, names } from "../../base/words";
import { keyedWork } from "../../campaign/commands/keyed-work";
import { some, warningsOf } from "../../formats/warnings";
import { WAYS } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import type { State } from "../../world/state";

const drawn = ({ ground }: State) =>
  WAYS.filter((way) => Object.values(ground).some(({ palette }) => palette.some((hex) => hex[way] !== 0)));

/** All that goes when a campaign's map gives way to another, each as a phrase. */
export function lostWithMap(state: State): string[] {
  if (state.map === null) return [];
  const regions = regionsOf(state);
  const pins = Object.values(state.pins).filter(({ hex }) => hex !== null).length;
  return warningsOf(
    `the map's ${listed(["terrain", ...drawn(state).map((way) => `${way}s`)])}`,
    keyedWork(state) ?? false,
    regions.length > 0 && `${count(regions.length, "region")}: ${some(regions)}`,
    state.map.picture !== undefined && "the map's picture",
    pins > 0 && `the ${pins === 1 ? "place of 1 pin" : `places of ${pins} pins`}`,
    "what the players have mapped, and each group's place and course",
  );
}

/** All that goes when a campaign takes the state of another. */
export function lostWithCampaign(state: State): string[] {
  const [characters, rules] = [Object.values(state.characters), Object.keys(state.houseRules)];
  return warningsOf(
    `${state.settings.name} as it stands on ${state.worldReport.date}, with its supplies and weather`,
    characters.length > 0 && `${count(characters.length, "character")}: ${names(characters)}`,
    rules.length > 0 && `its house rules for ${listed(rules)}`,
    ...lostWithMap(state),
  );
}

export function lossWarning(losses: readonly string[]): string[] {
  return losses.length === 0 ? [] : [`This replaces ${losses.join("; ")}. Undo brings it all back.`];
}
