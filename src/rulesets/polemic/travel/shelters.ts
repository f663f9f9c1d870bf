import { type Hex, hasHex, hexKey, hexOfKey } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { nearestCourses, plotOnward } from "../../../kit/journey/course";
import { setCourse } from "../../../world/journey/journey";
import { isOffMap, milesPerHex } from "../../../world/journey/stretches";
import { hasStoodIn, sightingAt } from "../../../world/knowledge/knowledge";
import { hexLabel } from "../../../world/map/atlas";
import type { Party, PolemicContext, PolemicGame } from "../schemas";
import { seeksShelter, weatherNow } from "../weather/weather";
import * as events from "./events";

export interface Shelter {
  name: string;
  hex: Hex;
  path: Hex[];
}

/** The settlements and Shielded Camps that a group knows of, nearest first from where it believes it is. */
export function knownShelters(game: PolemicGame, party: Party): Shelter[] {
  const { state } = game;
  const isCamp = (key: string) => state.features[key]?.shielded;
  const camps = Object.keys(state.features).filter(isCamp);
  const havens = Object.keys(state.sites).filter((key) => state.sites[key]?.haven && !isCamp(key));
  const drawnAt = (hex: Hex) => sightingAt(state.knowledge, party, hex);
  const isKnown = (hex: Hex) =>
    drawnAt(hex)?.site !== undefined || hasStoodIn(drawnAt(hex)) || state.features[hexKey(hex)]?.waymarked;
  return nearestCourses(game, party, camps.concat(havens).map(hexOfKey).filter(isKnown)).map(
    ({ hex, path }) => ({
      name: drawnAt(hex)?.site?.name ?? `the camp in ${hexLabel(state, hex)}`,
      hex,
      path,
    }),
  );
}

/** The shelter that standing orders leave the course for. There is none if the course itself reaches one in time. */
export function shelterToRunFor(game: PolemicGame, party: Party, miles: number): Shelter | undefined {
  if (miles === 0 || isOffMap(game.state, party) || party.journey.legs.length > 0) return undefined;
  const shelters = knownShelters(game, party);
  const nearest = shelters[0];
  if (nearest === undefined || nearest.path.length === 0) return undefined;
  // In a Front there is no time for any but the nearest.
  const spare = weatherNow(game).lethal ? 0 : miles / milesPerHex(game.state);
  const soon = party.journey.path.slice(0, Math.max(spare, nearest.path.length));
  return shelters.some(({ hex }) => hasHex(soon, hex)) ? undefined : nearest;
}

/** Ruling, Shielded Camps: waymarks guide those who seek shelter, as a landmark does, from as far as camps are spaced. */
export function followsWaymarks(game: PolemicGame, party: Party): boolean {
  const { state, rules } = game;
  const running = party.tally.detour !== null || seeksShelter(game, party, weatherNow(game));
  if (!running || isOffMap(state, party)) return false;
  const near = party.journey.path.slice(0, Math.max(rules.campSpacing / milesPerHex(state), 1) + 1);
  return near.some((hex) => state.features[hexKey(hex)]?.waymarked);
}

export function turnAside(context: PolemicContext, party: Party, shelter: Shelter): void {
  beginDetour(party, shelter.path);
  context.report(events.turnedAside, shelter.name);
}

/** Turns a group aside to a shelter, and remembers where it was bound. */
export function beginDetour(party: Party, path: Hex[]): void {
  const { journey } = party;
  const { detour } = party.tally;
  const bound = journey.destination && hexKey(journey.destination);
  const { onward, heading } =
    detour !== null && detour.shelter === bound ? detour : { onward: bound, heading: journey.heading };
  setCourse(journey, path);
  const shelter = hexKey(journey.destination ?? party.at);
  party.tally.detour = onward === null || onward === shelter ? null : { shelter, onward, heading };
}

/** A group that has reached its shelter takes up its old destination. One that has been sent elsewhere forgets it. */
export function followDetour(context: PolemicContext, party: Party): void {
  const { journey } = party;
  const { detour } = party.tally;
  if (detour === null || (journey.destination !== null && hexKey(journey.destination) === detour.shelter))
    return;
  party.tally.detour = null;
  if (journey.destination !== null || hexKey(party.at) !== detour.shelter) return;
  const { heading, onward } = detour;
  const course = plotOnward(context, party, hexOfKey(onward), heading);
  if (isRefusal(course)) return;
  setCourse(journey, course, heading);
  party.tally.sheltering = true;
  context.report(events.detourEnded, context, party);
}
