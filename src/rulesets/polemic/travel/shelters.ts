import { type Hex, hasHex, hexKey, hexOfKey } from "../../../base/hex/hex";
import { rememberedIfSaved } from "../../../base/remembered";
import { isRefusal } from "../../../base/result";
import { type CourseTo, nearestCourses, plotOnward } from "../../../kit/journey/course";
import { setCourse } from "../../../world/journey/journey";
import { isOffMap, knownSite, milesPerHex } from "../../../world/journey/stretches";
import { hasStoodIn, sightingAt } from "../../../world/knowledge/knowledge";
import { type Atlas, hexLabel } from "../../../world/map/atlas";
import { featuresAt, searchFor } from "../../../world/map/features";
import type { Party, PolemicContext, PolemicGame } from "../schemas";
import { seeksShelter, weatherNow } from "../weather/weather";
import * as events from "./events";

export interface Shelter extends CourseTo {
  name: string;
}

const campsOf = searchFor("shielded");

/** Every group's panel asks, whenever a Front is near. */
const havensIn = rememberedIfSaved((sites: Atlas["sites"]) =>
  Object.values(sites).flatMap(({ haven, hex }) => (haven ? hex : [])),
);

/** The hexes of the Shielded Camps and settlements that a group knows of. */
function sheltersKnownTo({ state }: PolemicGame, party: Party): Hex[] {
  const havens = havensIn(state.sites);
  const isKnown = (hex: Hex) => {
    const drawn = sightingAt(state.knowledge, party, hex);
    return drawn?.site !== undefined || hasStoodIn(drawn) || state.features[hexKey(hex)]?.waymarked;
  };
  const isCamp = (hex: Hex) => state.features[hexKey(hex)]?.shielded;
  // A hidden settlement shelters nobody until it is found, even in a hex that they have crossed.
  const isFound = (hex: Hex) => isCamp(hex) || knownSite(state, party, hex) !== undefined;
  return campsOf(state)
    .concat(havens.filter((hex) => !isCamp(hex)))
    .filter((hex) => isKnown(hex) && isFound(hex));
}

function named({ state }: PolemicGame, party: Party, { hex, path }: CourseTo): Shelter {
  const site = sightingAt(state.knowledge, party, hex)?.site;
  return { hex, path, name: site?.name ?? `the camp in ${hexLabel(state, hex)}` };
}

/** The nearest of those, nearest first from where it believes it is. */
export function knownShelters(game: PolemicGame, party: Party): Shelter[] {
  return nearestCourses(game, party, sheltersKnownTo(game, party)).map((course) =>
    named(game, party, course),
  );
}

/** The shelter that standing orders leave the course for. There is none if the course itself reaches one in time. */
export function shelterToRunFor(game: PolemicGame, party: Party, miles: number): Shelter | undefined {
  if (miles === 0 || isOffMap(game.state, party) || party.journey.legs.length > 0) return undefined;
  const shelters = sheltersKnownTo(game, party);
  const reachesOne = (hexes: number) =>
    party.journey.path.slice(0, hexes).some((hex) => hasHex(shelters, hex));
  // In a Front there is no time for any but the nearest.
  if (!weatherNow(game).lethal && reachesOne(miles / milesPerHex(game.state))) return undefined;
  const nearest = nearestCourses(game, party, shelters, 1)[0];
  if (nearest === undefined || nearest.path.length === 0 || reachesOne(nearest.path.length)) return undefined;
  return named(game, party, nearest);
}

/** Ruling, Shielded Camps: waymarks guide those who seek shelter, as a landmark does, from as far as camps are spaced. */
export function followsWaymarks(game: PolemicGame, party: Party): boolean {
  const { state, rules } = game;
  const running = party.tally.detour !== null || seeksShelter(game, party, weatherNow(game));
  if (!running || isOffMap(state, party)) return false;
  const near = party.journey.path.slice(0, Math.max(rules.campSpacing / milesPerHex(state), 1) + 1);
  return near.some((hex) => featuresAt(state, hex)?.waymarked);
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
