import type { Way } from "../map/atlas";

/** Ground that is alike from end to end: the way into one hex, or one leg. */
export interface Stretch<Features = object> {
  terrain: string;
  features: Features | undefined;
  /** The ways that run along it. */
  ways: readonly Way[];
  /** What is left of it. */
  miles: number;
  /** The group has been along it before. */
  known: boolean;
  /** How its far end stands on the group's own map. A leg leaves this out. */
  charted?: "ground" | "landmark" | undefined;
  /** Its far end is a settlement. A leg leaves this out. */
  endsInHaven?: true | undefined;
}

export interface Surroundings<Features = object> {
  terrain: string;
  features: Features | undefined;
  haven: boolean;
  /** A place that the group would recognise. */
  landmark: boolean;
}

/** What differs between moving over hexes and along legs. `this` refuses a method that is taken off its route. */
export interface Movement<Features = object> {
  /** The stretch that it truly walks next, or undefined when it believes that it has nowhere left to go. */
  ahead(this: object): Stretch<Features> | undefined;
  /** Covers some or all of the stretch ahead. Rules call `walk`, which calls this. */
  advance(this: object, miles: number): void;
  /** The direction in which it means to go next. A leg has none. */
  direction(this: object): number | undefined;
  /** Until this is called with null, it truly walks in this direction while believing that it keeps its course. */
  veer(this: object, direction: number | null): void;
  /** Moves it off its course without its knowing. If it is `noticed`, its belief moves as far, lost or not. */
  stray(this: object, direction: number, miles: number, noticed?: boolean): void;
}

/** A group's journey, as one turn's rules act on it. */
export interface Route<Features = object> extends Movement<Features> {
  here(this: object): Surroundings<Features>;
  /** The features of the place where the group truly stands, ready to be changed. */
  mark(this: object): Features;
  /** Whether it is not, or is not heading, where it believes. */
  lost(this: object): boolean;
  /** It learns where it is, mends its map and sets a course for its destination again. */
  findBearings(this: object): void;
  /** Searches the hex where it stands. */
  explore(this: object): void;
  /** "north-east" */
  compass(this: object, direction: number): string;
}
