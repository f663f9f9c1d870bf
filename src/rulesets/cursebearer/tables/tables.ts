import { z } from "zod";
import { promptTable, tableSchema } from "../../../base/tables";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { effectSchema } from "./effects";
import { EVENTS } from "./happenings/events";
import { LANDMARKS } from "./happenings/landmarks";
import { SETBACKS } from "./happenings/setbacks";
import { ANYWHERE, ON_THE_WATER, STREETS, WILDS } from "./happenings/trouble-common";
import { COLD, MIRE, WASTES } from "./happenings/trouble-harsh";

const rowSchema = tableSchema.shape.rows.element.extend({
  effect: effectSchema.optional().meta({ title: "Effect" }),
});

const USUAL = {
  trouble: promptTable("Trouble in the wilds", WILDS),
  "trouble-cold": promptTable("Trouble in the cold", COLD),
  "trouble-mire": promptTable("Trouble in the mire", MIRE),
  "trouble-waste": promptTable("Trouble in the wastes", WASTES),
  "trouble-streets": promptTable("Trouble in the streets", STREETS),
  "trouble-water": promptTable("Trouble on the water", ON_THE_WATER),
  "trouble-anywhere": promptTable("Trouble anywhere", ANYWHERE),
  events: promptTable("Events", EVENTS),
  setbacks: promptTable("Setbacks", SETBACKS),
  landmarks: promptTable("Landmarks", LANDMARKS),
};

const EFFECTS = new Map(
  Object.values(USUAL).flatMap(({ rows }) => rows.map(({ text, effect }) => [text, effect])),
);

/** House rules hold whole tables, so a row of ours that was copied with no effect takes the one that we give it. */
const keptRowSchema = rowSchema.overwrite((row) => {
  const usual = row.effect === undefined ? EFFECTS.get(row.text) : undefined;
  return usual === undefined ? row : { ...row, effect: effectSchema.parse(usual) };
});

export const tables = ownRule(
  "Random tables",
  RULINGS.troubleAndEvents,
  z.record(z.string(), tableSchema.extend({ rows: z.array(keptRowSchema).min(1).meta({ title: "Rows" }) })),
  USUAL,
);
