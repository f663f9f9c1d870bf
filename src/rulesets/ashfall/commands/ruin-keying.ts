import { z } from "zod";
import { placeField, wholeField } from "../../../base/fields";
import { type Hex, hexKey } from "../../../base/hex/hex";
import { refuse } from "../../../base/result";
import { count } from "../../../base/words";
import { command, findHex } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { placeName } from "../../../world/map/atlas";
import { featuresSchema } from "../features";
import { furnishedAt } from "../ruins/furnishing";
import { roomName } from "../ruins/rooms";
import { MOST_ROOMS, type Ruin, roomFields, ruinSchema } from "../ruins/schemas";
import type { AshfallContext } from "../schemas";

const listing = { topic: "Ruins", kind: "prep", needsMap: true } as const;
const USUAL_ROOMS = 5;

function keep(context: AshfallContext, hex: Hex, ruin: Ruin): Ruin {
  const { features } = context.state;
  const whole = furnishedAt(context, hex, ruin);
  features[hexKey(hex)] = { ...(features[hexKey(hex)] ?? featuresSchema.parse({})), ruin: whole };
  return whole;
}

const keyRuin = command({
  ...listing,
  name: "key-ruin",
  title: "Key a ruin",
  summary: "Puts a furnished ruin in a hex, ready to delve.",
  input: z.strictObject({ hex: placeField("Hex") }),
  find: findHex,
  run(context: AshfallContext, { hex }) {
    const place = placeName(context.state, hex);
    if (context.state.features[hexKey(hex)]?.ruin) return refuse(`${place} has a ruin already.`);
    keep(context, hex, ruinSchema.parse({ depth: USUAL_ROOMS }));
    context.report(edited, { headline: `Key a ruin at ${place}` });
  },
});

const keyRoom = command({
  ...listing,
  name: "key-room",
  title: "Write a ruin's room",
  summary: "Rewrites one room of a ruin, or adds the next. A room that is left blank is rolled again.",
  input: z.strictObject({
    hex: placeField("Hex"),
    room: wholeField("Room", 1, 1, MOST_ROOMS),
    ...roomFields,
  }),
  find: findHex,
  run(context: AshfallContext, { hex, room, ...written }) {
    const place = placeName(context.state, hex);
    const keyed = context.state.features[hexKey(hex)]?.ruin;
    if (keyed === undefined) return refuse(`${place} has no ruin. Key one first.`);
    if (room > keyed.depth + 1) return refuse(`The ruin at ${place} has only ${count(keyed.depth, "room")}.`);
    if ((written.from ?? 0) >= room)
      return refuse(`Room ${room} must be reached from a room with a lower number, or from 0, the way in.`);
    const { sections, ...ruin } = furnishedAt(context, hex, keyed);
    const { name, glyph, aloud, occupant, creature, prize, from, ...play } = sections[room - 1] ?? {
      spots: [],
      unrolled: true,
    };
    const rewritten = sections.toSpliced(room - 1, 1, { ...play, ...written });
    const whole = keep(context, hex, { ...ruin, depth: Math.max(ruin.depth, room), sections: rewritten });
    context.report(edited, { headline: `Write ${roomName(whole, room)} at ${place}` });
  },
});

export const ruinKeyingCommands = [keyRuin, keyRoom];
