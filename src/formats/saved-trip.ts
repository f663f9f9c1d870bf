import { z } from "zod";
import { suppliesField, switchField } from "../base/fields";
import { type Hex, hexOfKey } from "../base/hex/hex";
import { certain } from "../base/result";
import { jsonSchemaOf } from "../base/schemas";
import type { Trip } from "../kit/planner-terms";
import { namesOf } from "../kit/presets";
import { houseRuleValues } from "../kit/rules";
import type { Game, RuleSet } from "../kit/ruleset";
import { limitFields, MOST_TRAVELLERS } from "../kit/trips";
import { calendarSchema } from "../world/calendar/calendar";
import { membersOf } from "../world/groups";
import { prefixOf } from "../world/knowledge/knowledge";
import { sightingSchema } from "../world/knowledge/sighting";
import { groundSchema, mapSchema, siteSchema } from "../world/map/atlas";
import { chunkSchema, chunksNear } from "../world/map/chunks";
import { groupSchema, personSchema, preferencesSchema, type State } from "../world/state";
import { writeYaml } from "./yaml";

// A trip that is saved from a campaign carries the moment at which it was asked, so that it is the same question.

const HEADING = "A Wayworn trip, with the map round its course. For its odds, run: wayworn plan FILE";

const many = <Value>(schema: z.ZodType<Value>) => z.record(z.string(), schema);

function momentSchema(ruleset: RuleSet) {
  const { schemas } = ruleset;
  return z.strictObject({
    format: z.literal(2),
    minute: z.int().min(0),
    ...preferencesSchema.pick({ sight: true, mapping: true }).shape,
    calendar: calendarSchema.optional(),
    world: schemas.world,
    /** All of the group that the file does not give above. */
    group: z.record(z.string(), z.unknown()),
    drawn: many(z.array(z.string())),
    map: mapSchema.nullable(),
    ground: many(chunkSchema(groundSchema)),
    sites: many(siteSchema),
    features: many(schemas.features),
    knowledge: many(chunkSchema(sightingSchema)),
  });
}

export function savedTripSchema(ruleset: RuleSet): z.ZodType<Trip> {
  const { sheet, orders } = ruleset.schemas;
  return z
    .strictObject({
      ruleset: z.string(),
      preset: z.string().optional(),
      returning: switchField("There and back"),
      supplies: suppliesField(),
      orders,
      party: z
        .array(personSchema.extend({ id: z.string(), sheet }))
        .min(1)
        .max(MOST_TRAVELLERS),
      ...limitFields,
      campaign: momentSchema(ruleset),
    })
    .transform(({ party, supplies, returning, maxDays, rules, campaign, ...given }, context) => {
      const { format: _, minute, sight, mapping, group: rest, ...records } = campaign;
      const members = party.map(({ id }) => id);
      if (new Set(members).size < members.length)
        context.addIssue({ code: "custom", path: ["party"], message: "give each an id of their own" });
      const read = groupSchema(ruleset).safeParse({ ...rest, members, supplies, orders: given.orders });
      if (!read.success) {
        for (const { path, message } of read.error.issues)
          context.addIssue({ code: "custom", path: ["campaign", "group", ...path], message });
        return z.NEVER;
      }
      const state = {
        ...records,
        clock: { now: minute },
        groups: { [read.data.id]: read.data },
        characters: Object.fromEntries(party.map((who) => [who.id, who])),
      };
      return { opening: {}, moment: { state, sight, mapping, returning }, houseRules: rules, maxDays };
    });
}

/** As much of the country as a party could stray over, without the words that the GM has written of it. */
function countryRound(state: State, hexes: readonly Hex[], prefix: string) {
  const near = chunksNear(hexes);
  const kept = <Value>(records: Record<string, Value>, isNear: (key: string) => boolean) =>
    Object.entries(records).filter(([key]) => isNear(key));
  const holds = (key: string) => near.holds(hexOfKey(key));
  const drawn = (key: string) => key.startsWith(prefix) && near.keys.has(key.slice(prefix.length));
  return {
    map: state.map && { layout: state.map.layout, milesPerHex: state.map.milesPerHex },
    ground: Object.fromEntries(kept(state.ground, (key) => near.keys.has(key))),
    sites: Object.fromEntries(
      kept(state.sites, holds).map(([key, { name, hex, hidden, haven }]) => [
        key,
        { name, hex, hidden, haven },
      ]),
    ),
    features: Object.fromEntries(kept(state.features, holds)),
    knowledge: Object.fromEntries(kept(state.knowledge, drawn)),
  };
}

/** A trip file that asks about the present course of a game's first group. */
export function writeTrip(
  { ruleset, state }: Game,
  { returning, maxDays }: { returning: boolean; maxDays: number },
): string {
  const party = certain(Object.values(state.groups)[0]);
  const { members: _, supplies, orders, ...group } = party;
  const rules = houseRuleValues(state.houseRules);
  const worldFields = jsonSchemaOf(ruleset.schemas.world).properties ?? {};
  return writeYaml(HEADING, {
    ...namesOf(ruleset),
    returning,
    maxDays,
    supplies,
    orders,
    party: membersOf(state, party).map(({ id, name, role, sheet }) => ({ id, name, role, sheet })),
    rules: Object.keys(rules).length > 0 ? rules : undefined,
    campaign: {
      format: 2,
      minute: state.clock.now,
      sight: state.settings.sight,
      mapping: state.settings.mapping,
      calendar: state.calendar,
      // The world as players know it may have more to it, which only their screens read.
      world: Object.fromEntries(Object.entries(state.world).filter(([field]) => field in worldFields)),
      group: { ...group, untold: [], downtime: undefined },
      drawn: state.drawn,
      ...countryRound(state, [party.at, party.believed, ...party.journey.path], prefixOf(party)),
    },
  });
}
