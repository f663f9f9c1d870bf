import { bridged } from "../../base/hex/pathfinding";
import { certain } from "../../base/result";
import { addPerson, addRumour, type Gazetteer } from "../../world/gazetteer/records";
import { type Atlas, findPlace } from "../../world/map/atlas";

type WrittenPerson = Omit<Parameters<typeof addPerson>[1], "hex" | "faction"> & { home: string; of?: string };
type WrittenRumour = Omit<Parameters<typeof addRumour>[1], "hex" | "toldAt"> & { toldAt: string; of: string };

/** For writing an example's gazetteer, in which a place is a site's name or a hex number. */
export function writingIn(world: Gazetteer, atlas: Atlas) {
  const at = (place: string) => certain(findPlace(atlas, place));
  return {
    at,
    /** A band's way through some places, of which the first two given are its stops. */
    walking: (from: string, to: string, ...by: string[]) => ({
      stops: [at(from), at(to)],
      route: bridged([from, ...by, to].map(at), () => 1),
    }),
    /** Each is `of` a faction, by its name, so add the factions first. */
    addPeople(people: readonly WrittenPerson[]): void {
      const factions = Object.values(world.factions);
      for (const { home, of, ...person } of people)
        addPerson(world, { ...person, hex: at(home), faction: factions.find(({ name }) => name === of)?.id });
    },
    addRumours(rumours: readonly WrittenRumour[]): void {
      for (const { toldAt, of, ...rumour } of rumours)
        addRumour(world, { ...rumour, toldAt: at(toldAt), hex: at(of) });
    },
  };
}
