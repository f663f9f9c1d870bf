import { z } from "zod";
import { differences } from "../../base/field-words";
import { groupField, pickField, placeField, switchField } from "../../base/fields";
import { isRefusal, refuse } from "../../base/result";
import { patched, patchOf } from "../../base/schemas";
import { midSentence, sameName } from "../../base/words";
import { command, groupCommand } from "../../kit/command";
import { edited } from "../../kit/events";
import { placed } from "../../kit/news";
import type { Command, Context } from "../../kit/ruleset";
import { nextId } from "../../world/groups";
import { findPlace } from "../../world/map/atlas";
import { displaySchema, pinSchema } from "../../world/shown-to-players";
import type { Group } from "../../world/state";
import { foldedByDay } from "../journal/folding";

const TOPIC = "Player screen";

/** Ends the holding back of a group's news, and tells players all that it has kept. */
export function reportBack(context: Context, group: Group): void {
  group.heldBack = false;
  for (const rumour of Object.values(context.state.rumours))
    if (rumour.heardBy === group.id) rumour.heardBy = undefined;
  context.actAs(group);
  for (const { day, parts } of foldedByDay(group.untold.splice(0)))
    context.report(edited, {
      players: placed(context.state.map?.layout, `News from day ${day}: `, ...parts),
    });
}

export const sharingCommands: Command[] = [
  command({
    name: "pin",
    title: "Pin a note or rumour",
    summary: "Players read it at once. It can sit on a hex that they have never seen, or on none.",
    topic: TOPIC,
    kind: "prep",
    input: z.strictObject({
      text: pinSchema.shape.text,
      kind: pinSchema.shape.kind,
      hex: placeField("Hex").optional(),
    }),
    find: ({ state }, { hex }) => ({ hex: hex === undefined ? null : findPlace(state, hex) }),
    run(context, { text, kind, hex }) {
      const { state } = context;
      state.pins[nextId(state.pins)] = { kind, text, hex };
      context.report(edited, {
        headline: `Pin a ${kind === "pin" ? "note" : "rumour"}`,
        title: "On the player screen",
        gm: text,
      });
    },
  }),

  command({
    name: "unpin",
    title: "Take down a pin or rumour",
    summary: "Takes it off the player screen.",
    topic: TOPIC,
    kind: "prep",
    input: z.strictObject({ pin: pickField("Pin", "pins").max(500) }),
    run(context, input) {
      const { pins } = context.state;
      const all = Object.entries(pins);
      const found =
        all.find(([id]) => id === input.pin) ?? all.find(([, { text }]) => sameName(text, input.pin));
      if (found === undefined) return refuse(`No pin reads "${input.pin}".`);
      const [id, { text }] = found;
      delete pins[id];
      context.report(edited, { title: "Taken down", gm: text });
    },
  }),

  groupCommand({
    name: "hold-back",
    title: "Hold back a group's news",
    summary:
      "Its place, map, sheets and journal stay off the player screen until it rejoins or you share them.",
    topic: TOPIC,
    kind: "edit",
    input: z.strictObject({ group: groupField, heldBack: switchField("Held back", true) }),
    run(context, group, { heldBack }) {
      context.report(edited, {
        headline: `${heldBack ? "Hold back" : "Share"} the news of ${midSentence(group.name)}`,
      });
      if (!heldBack) return reportBack(context, group);
      if (Object.values(context.state.groups).every((other) => other.heldBack || other.id === group.id))
        return refuse("One group must stay on the player screen. To show nothing, blank the screen.");
      group.heldBack = true;
    },
  }),

  command({
    name: "player-screen",
    title: "Show or hide the players' map",
    summary: "Sets whether players see their map, and its hex numbers.",
    topic: TOPIC,
    kind: "prep",
    input: z.strictObject({
      map: patchOf(displaySchema.shape.map),
      numbers: patchOf(displaySchema.shape.numbers),
    }),
    run(context, patch) {
      const { state } = context;
      const display = patched(displaySchema, state.display, patch);
      if (isRefusal(display)) return display;
      context.report(edited, {
        headline: "Change the player screen",
        title: "Player screen",
        gm: ["Changed.", ...differences(displaySchema, state.display, display)],
      });
      state.display = display;
    },
  }),
];
