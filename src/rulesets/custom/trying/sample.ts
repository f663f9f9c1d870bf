import { z } from "zod";
import { wholeField } from "../../../base/fields";
import { noGazetteer } from "../../../world/gazetteer/records";
import { living } from "../../../world/groups";
import { noJourney } from "../../../world/journey/journey";
import { WAYS } from "../../../world/map/atlas";
import { newcomer } from "../characters/newcomer";
import type { Rules } from "../procedure";
import {
  type CustomGame,
  ordersSchema,
  type Party,
  sheetSchema,
  type Traveller,
  tallySchema,
  worldSchema,
} from "../schemas";

export const outingSchema = z.object({
  terrain: z.string(),
  way: z.enum(WAYS).optional(),
  pace: z.string().optional(),
  push: wholeField("Push on by", 0, 0, 24),
});
/** Where and how a sample day is travelled. */
export type Outing = z.infer<typeof outingSchema>;

export interface Sample {
  game: CustomGame;
  party: Party;
}

/** No procedure covers this in a day. */
const ENDLESS = 1_000_000_000;
const STAND_INS = ["Scout", "Fighter", "Healer", "Porter"];
const DAYS_SUPPLIED = 7;

/** The group's own members at full strength, or stand-ins while it has none. */
function travellersOf({ state }: CustomGame, group: Party): Traveller[] {
  const members = living(state, group).map(({ sheet: { maxHp, speed, appetite, numbers }, ...who }) => ({
    ...who,
    sheet: sheetSchema.parse({ hp: maxHp, maxHp, speed, appetite, numbers }),
  }));
  if (members.length > 0) return members;
  return STAND_INS.map((name, at) => ({
    id: String(at + 1),
    name,
    role: "adventurer",
    fate: "alive",
    sheet: sheetSchema.parse({}),
  }));
}

/** A game of its own, in which a fresh party sets out at dawn over one kind of ground. The campaign is not touched. */
export function sampleGame(campaign: CustomGame, group: Party, rules: Rules, outing: Outing): Sample {
  const { terrain, way, pace, push } = outing;
  const { state } = campaign;
  const travellers = travellersOf(campaign, group);
  const leg = { to: "", terrain, haven: false, length: ENDLESS, ways: way ? [way] : [], known: false };
  const party: Party = {
    ...structuredClone(group),
    members: travellers.map(({ id }) => id),
    supplies: {},
    time: 0,
    waitUntil: 0,
    staying: false,
    believed: group.at,
    journey: {
      ...noJourney(),
      place: { name: "", terrain, haven: false },
      legs: [leg],
      wayBack: [],
      spot: undefined,
      onLeg: true,
    },
    orders: ordersSchema.parse({ pace, push, jobs: group.orders.jobs }),
    tally: tallySchema.parse({}),
  };
  const game: CustomGame = {
    ruleset: campaign.ruleset,
    rules,
    state: {
      ...state,
      ...noGazetteer(),
      clock: { now: 0 },
      drawn: {},
      world: worldSchema.parse({ season: state.world.season }),
      groups: { [party.id]: party },
      characters: Object.fromEntries(travellers.map((who) => [who.id, who])),
    },
  };
  const provided = { ...game, rules: { ...rules, newcomer: { ...rules.newcomer, days: DAYS_SUPPLIED } } };
  for (const who of travellers)
    for (const [id, amount] of Object.entries(newcomer.supplies(provided, who)))
      party.supplies[id] = (party.supplies[id] ?? 0) + amount;
  return { game, party };
}
