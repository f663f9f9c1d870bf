import { z } from "zod";
import { DAY, nextMark } from "../../core/clock";
import { groupField } from "../../core/fields";
import { placeName } from "../../core/map/atlas";
import { groupCommand } from "../../core/play/command";
import type { RuleSet } from "../../core/play/ruleset";
import { checkForEncounter } from "./encounters";
import { example } from "./example";
import { spare } from "./exhaustion";
import { idle } from "./rest";
import { rulesSchema } from "./rules";
import {
  type Ashfall,
  type AshfallContext,
  type AshfallGame,
  featuresSchema,
  ordersSchema,
  type Party,
  sheetSchema,
  tallySchema,
  worldSchema,
} from "./shapes";
import { describeGroup, describeSheet, describeWorld, pacing, segmentAt } from "./summaries";
import { playSegment } from "./travel";
import { rollWeather } from "./weather";

const isNight = (game: AshfallGame, party: Party) =>
  segmentAt(game, party.time) === game.rules.travelDay.segments;

function camp(context: AshfallContext, party: Party): void {
  const dawn = nextMark(party.time, DAY);
  if (!context.route(party).here().haven) checkForEncounter(context, false);
  idle(context, party, dawn);
  party.time = dawn;
}

export const ashfall: RuleSet<Ashfall> = {
  id: "ashfall",
  name: "Ashfall",
  blurb:
    "Gritty wasteland travel in four-hour segments, where water, weather and exhaustion decide who arrives.",
  credit: {
    author: "ByteSnap",
    url: "https://github.com/Ebon-Spire/ashfall-ttrpg",
    licence: "© 2026, adapted under CC BY-NC-SA 4.0",
  },
  turnName: "segment",
  milesPerHex: 6,
  mapless: false,
  schemas: {
    rules: rulesSchema,
    sheet: sheetSchema,
    orders: ordersSchema,
    tally: tallySchema,
    world: worldSchema,
    features: featuresSchema,
  },
  example,
  commands: [
    groupCommand({
      name: "explore",
      title: "Explore the hex",
      summary: "The party spends a segment searching where it stands, and finds any hidden site.",
      topic: "Travel",
      kind: "play",
      input: z.strictObject({ group: groupField }),
      forbidden: (game: AshfallGame, party) => (isNight(game, party) ? "The travel day is over." : undefined),
      run: (context, party) => playSegment(context, party, true),
    }),
  ],
  turn: (context, party) => (isNight(context, party) ? camp(context, party) : playSegment(context, party)),
  nextTurn(game, party) {
    if (isNight(game, party)) return "Camp for the night";
    return party.destination === null
      ? "Stay for a segment"
      : `Travel toward ${placeName(game.state, party.destination)}`;
  },
  idle,
  tickLength: () => DAY,
  tick: rollWeather,
  spare,
  pacing,
  describeWorld,
  describeGroup,
  describeSheet,
  describeFeatures: (_game, { desert }) => (desert ? [{ label: "Desert", glyph: "cactus" }] : []),
};
