import { stands } from "../../../kit/parts/encounters";
import { RULINGS } from "../rulings";
import type { BearerContext, Party } from "../schemas";
import { takeEffect } from "./effects";
import * as events from "./events";
import { drawHappening } from "./happenings";
import { placeOf } from "./place";
import type { Scouting } from "./trouble";

/** Ruling (scouting): a benefit that was not needed to avoid anything maps the place. */
export function mapLandmark(context: BearerContext, party: Party, { benefits, scout }: Scouting): void {
  if (benefits === 0) return;
  const { landmark, adrift, locale } = placeOf(context, party);
  if (landmark || adrift || party.tally.offCourse > 0) return;
  const step = party.tally.progress.taken.at(-1);
  if (step !== undefined) step.landmark = true;
  const features = party.journey.onLeg ? undefined : context.route(party).mark();
  if (features !== undefined) features.landmark = true;
  context.card(() => {
    const request = {
      purpose: "landmark-stands",
      title: "A landmark's scene",
      rule: RULINGS.troubleAndEvents,
    };
    if (!stands(context, request)) {
      context.report(events.landmarkMapped, scout, undefined);
      return;
    }
    const drawn = drawHappening(context, { group: party, terrain: locale.terrain }, "landmark", [
      "landmarks",
    ]);
    if (features !== undefined && drawn.title) features.landmarkName = drawn.title;
    context.report(events.landmarkMapped, scout, drawn.title);
    takeEffect(context, party, drawn);
  });
}
