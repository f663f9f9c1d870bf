import { bridged } from "../../../base/hex/pathfinding";
import { certain } from "../../../base/result";
import { writingIn } from "../../../kit/gazetteer/written";
import {
  addBand,
  addEvent,
  addFaction,
  addPerson,
  type Gazetteer,
  noGazetteer,
  type Rumour,
} from "../../../world/gazetteer/records";
import type { Atlas } from "../../../world/map/atlas";

/** What moves in an example's own story. Each place is a site's name or a hex number. */
export interface Story {
  faction: {
    name: string;
    seat: string;
    about: string;
    aim: string;
    secret: string;
    clock: { name: string; outcome: string };
  };
  people: { name: string; at: string; role: string; about: string; wants: string; secret: string }[];
  rumours: { toldAt: string; of: string; truth: Rumour["truth"]; text: string; secret: string }[];
  event: { title: string; day: number; at: string; aloud: string; secret: string };
  /** It is the faction's, and walks to and fro along its `way`. */
  band: { name: string; way: string[]; aloud: string; secret: string };
}

export function gazetteerOf(atlas: Atlas, { faction, people, rumours, event, band }: Story): Gazetteer {
  const world = noGazetteer();
  const { at: hexOf, addRumours } = writingIn(world, atlas);
  const { seat, clock, ...power } = faction;
  const { id } = addFaction(world, {
    ...power,
    seat: hexOf(seat),
    clocks: [{ ...clock, segments: 4, filled: 1 }],
  });
  for (const { at, ...person } of people)
    addPerson(world, { ...person, hex: hexOf(at), ...(at === seat && { faction: id }) });
  addRumours(rumours);
  const { at, ...dated } = event;
  addEvent(world, { ...dated, hex: hexOf(at) });
  const { way, ...walkers } = band;
  const hexes = way.map(hexOf);
  const stops = [certain(hexes[0]), certain(hexes.at(-1))];
  addBand(world, { ...walkers, faction: id, stops, route: bridged(hexes, () => 1) });
  return world;
}
