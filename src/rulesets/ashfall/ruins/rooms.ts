import type { Rooms } from "../../../world/summary";
import { BARRIERS, HAZARDS, type Ruin, ruinSchema, type Section, type Spot } from "./schemas";

// A ruin's rooms are numbered from 1, and the way in is 0. Each is reached from one room with a lower number.

export const roomName = ({ sections }: Ruin, room: number) =>
  room === 0 ? "The way in" : (sections[room - 1]?.name ?? `Room ${room}`);

export function reachedFrom({ sections }: Ruin, room: number): number {
  return Math.min(sections[room - 1]?.from ?? room, room - 1);
}

/** A room, and then each that lies between it and the way in. */
export function wayBack(ruin: Ruin, room: number): number[] {
  return room <= 0 ? [] : [room, ...wayBack(ruin, reachedFrom(ruin, room))];
}

const numbersOf = ({ depth }: Ruin) => Array.from({ length: depth }, (_, at) => at + 1);

export const unexplored = (ruin: Ruin) =>
  numbersOf(ruin).filter((room) => !ruin.sections[room - 1]?.explored);

export interface WayOn {
  room: number;
  /** How many rooms they must walk back through to reach its door. */
  back: number;
  /** It, or some room beyond it, has not been explored. */
  fresh: boolean;
}

/** The doors out of a room and those passed on the way to it. The likeliest comes first. */
export function waysOn(ruin: Ruin, here: number): WayOn[] {
  const behind = [...wayBack(ruin, here), 0];
  const toExplore = new Set(unexplored(ruin).flatMap((room) => wayBack(ruin, room)));
  return numbersOf(ruin)
    .map((room) => ({ room, back: behind.indexOf(reachedFrom(ruin, room)), fresh: toExplore.has(room) }))
    .filter(({ room, back }) => back >= 0 && !behind.includes(room))
    .sort((a, b) => Number(b.fresh) - Number(a.fresh) || a.back - b.back);
}

/** Where they go if nobody says. They do not turn back unasked for a room that they know. */
export const usualWay = (ways: readonly WayOn[]) => ways.find(({ fresh, back }) => fresh || back === 0);

export const isSeen = ({ entered, explored }: Section) => entered === true || explored === true;

/** Whether those who have been in a room know that there is anything at a place in it. */
export const isMet = ({ dangers, barrier }: Spot) =>
  barrier !== undefined || dangers.some(({ known }) => known);

/** The ruin as its explorers know it: the rooms that they have been in, and the hazards that they have met there. */
export function ruinAsKnown({ name, sections }: Ruin): Ruin {
  const spotKnown = ({ dangers, barrier, bypassed }: Spot) => ({
    dangers: dangers
      .filter(({ known }) => known)
      .map(({ hazard, known, cleared }) => ({ hazard, known, cleared })),
    barrier,
    bypassed,
  });
  const seen = sections.slice(0, sections.findLastIndex(isSeen) + 1).map((section) => {
    if (!isSeen(section)) return { spots: [] };
    const { name, glyph, from, scavenged } = section;
    const spots = section.spots.filter(isMet).map(spotKnown);
    return { name, glyph, from, scavenged, spots, entered: true };
  });
  return { ...ruinSchema.parse({ name, known: true }), sections: seen };
}

function marksOf({ spots, scavenged }: Section): string[] {
  const hazards = spots.flatMap(({ dangers, barrier }) =>
    barrier === undefined
      ? dangers.map(({ hazard, cleared }) => `${HAZARDS[hazard]}${cleared ? ", cleared" : ""}`)
      : BARRIERS[barrier],
  );
  return scavenged ? [...hazards, "Scavenged"] : hazards;
}

/** The plan for the players' screen, from the ruin as they know it. */
export function roomsSeen(ruin: Ruin, here: number): Rooms["rooms"] {
  const seen = ruin.sections.flatMap((section, at) => (isSeen(section) ? { section, room: at + 1 } : []));
  return [
    { name: roomName(ruin, 0), glyph: "dungeon-gate", here: here === 0, from: null, marks: [] },
    ...seen.map(({ section, room }) => ({
      name: section.name ?? "A room",
      glyph: section.glyph,
      here: room === here,
      from: seen.findIndex((each) => each.room === reachedFrom(ruin, room)) + 1,
      marks: marksOf(section),
    })),
  ];
}
