import { z } from "zod";
import { type CompassPoint, headingSchema } from "../../base/hex/compass";
import { type Hex, hexSchema, sameHex } from "../../base/hex/hex";
import { WAYS } from "../map/atlas";

/** Distances are kept as fractions, so the end of anything counts as reached within this many miles of it. */
export const NEAR_ENOUGH = 1e-6;

const groundFields = { terrain: z.string().meta({ pick: "terrains" }), haven: z.boolean() };

const placeSchema = z.object({ name: z.string(), ...groundFields });
/** Somewhere that no map shows. */
export type Place<Features = object> = z.infer<typeof placeSchema> & { features?: Features | undefined };

const legSchema = z.object({
  /** The name of the place where it ends, which is a settlement if it has `haven`. */
  to: z.string(),
  ...groundFields,
  /** In miles, or in turns for a game that plans its legs so. A leg of no length is a place between two others. */
  length: z.number().min(0),
  ways: z.array(z.enum(WAYS)),
  known: z.boolean(),
});
/** A part of a journey that is given by its ground and its length, and needs no map. */
export type Leg<Features = object> = z.infer<typeof legSchema> & { features?: Features | undefined };

const positionSchema = z.object({
  destination: hexSchema.nullable(),
  /** While it holds a heading, its destination is only where that line ends, which players must not learn. */
  heading: headingSchema.optional(),
  /** The course that it left in order to stop at a site, until it is given another. */
  brokenOff: z.object({ destination: hexSchema, heading: headingSchema.optional() }).optional(),
  /** The stops that the GM chose, which a course keeps when the map changes. Those off `path` are past. */
  via: z.array(hexSchema).optional(),
  /** The hexes that it means to enter, counted from where it believes it is. */
  path: z.array(hexSchema),
  /** Miles walked toward the next hex; below 0 when there is ground to make up. */
  progress: z.number(),
  /** The direction in which it is truly walking, when that is not the one it means to. */
  veering: z.int().min(0).max(5).nullable(),
  /** The last hexes that it truly passed through. */
  track: z.array(hexSchema),
  /** Those that it believes it passed through, from its first wrong step until it finds its bearings. */
  believedTrack: z.array(hexSchema).optional(),
  /** It came to this hex in fog, and has yet to see the country round it. */
  inFog: z.literal(true).optional(),

  /** Whether it has left `place` on its first leg. */
  onLeg: z.boolean(),
  /** How much of that leg is behind it; below 0 when there is ground to make up. */
  along: z.number(),
});

/**
 * Where a group is going, and the way that it came: over the hexes of the map, and by legs. Legs are walked
 * first, and leave it in its hex. `Plan` is whatever more its game keeps of each leg.
 */
export interface Journey<Features = object, Plan = unknown> extends z.infer<typeof positionSchema> {
  legs: (Leg<Features> & Plan)[];
  /** The legs that it has walked, turned round, latest first. */
  wayBack: (Leg<Features> & Plan)[];
  /** Where its last leg ended. */
  place: Place<Features>;
  /** With no hex to hold them, the features of the very spot on which it stands, once it has changed them. */
  spot?: Features | undefined;
}

export function journeySchema(features: z.ZodType<object>, plan: z.ZodRawShape = {}): z.ZodType<Journey> {
  const legs = z.array(z.object({ ...plan, ...legSchema.shape, features: features.optional() }));
  return positionSchema.extend({
    legs,
    wayBack: legs,
    place: placeSchema.extend({ features: features.optional() }),
    spot: features.optional(),
  });
}

export function noJourney(place: Place = { name: "", terrain: "", haven: false }): Journey {
  const course = { destination: null, path: [], progress: 0, veering: null, track: [] };
  return { ...course, legs: [], onLeg: false, along: 0, wayBack: [], place };
}

/** Whether there is a leg left, or a destination that has not truly been reached. */
export function isUnderway({ destination, legs }: Journey): boolean {
  return destination !== null || legs.length > 0;
}

/** Miles walked toward one hex are no help toward another. */
export function keepsProgress({ path: [planned] }: Journey, next: Hex | undefined): boolean {
  return next !== undefined && planned !== undefined && sameHex(planned, next);
}

/** An empty course is a halt. */
export function setCourse(journey: Journey, hexes: Hex[], heading?: CompassPoint): void {
  if (!keepsProgress(journey, hexes[0])) {
    journey.progress = hexes.length === 0 ? 0 : Math.min(journey.progress, 0);
    journey.veering = null;
  }
  journey.destination = hexes.at(-1) ?? null;
  journey.path = hexes;
  if (journey.brokenOff !== undefined && hexes.length > 0) journey.brokenOff = undefined;
  journey.heading = hexes.length === 0 ? undefined : heading;
}

/** Leaves the first leg at its end, or at some `camp` short of it. */
export function leaveLeg(journey: Journey, camp?: string): void {
  const { place, legs } = journey;
  const leg = legs[0];
  if (leg === undefined) return;
  const { terrain, features } = leg;
  journey.wayBack.unshift({ ...leg, to: place.name, haven: place.haven });
  journey.place = { name: camp ?? leg.to, terrain, features, haven: camp === undefined && leg.haven };
  journey.onLeg = false;
  journey.along = 0;
  if (camp === undefined) legs.shift();
}

/** Moves on to any place that lies just where a group stands. */
export function passPlaces(journey: Journey): void {
  while (journey.legs[0]?.length === 0) leaveLeg(journey);
}

/** Puts the way that a group came, or only its last few legs, in place of the legs ahead. */
export function turnBack(journey: Journey, legs?: number): void {
  journey.legs = journey.wayBack.slice(0, legs);
  journey.wayBack = [];
}
