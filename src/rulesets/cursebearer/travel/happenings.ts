import { hasUnseenRow, idOf } from "../../../kit/draw";
import { drawScene, hasRowFor, type Setting, stands, tableInstead } from "../../../kit/parts/encounters";
import type { Situation } from "../../../kit/parts/meeting";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, Party } from "../schemas";
import { type Consequence, takeEffect } from "./effects";

const rule = RULINGS.troubleAndEvents;

const KINDS = {
  trouble: { purpose: "which-trouble", setting: { title: "Trouble", glyph: "hazard-sign", rule } },
  event: { purpose: "which-event", setting: { glyph: "stone-stack", rule } },
  setback: { purpose: "setback", setting: { title: "A Setback", glyph: "falling-rocks", rule } },
  landmark: {
    purpose: "which-landmark",
    setting: { kind: "site", title: "A landmark", glyph: "stone-stack", passing: true, rule },
  },
} satisfies Record<string, { purpose: string; setting: Setting }>;

interface Happening extends Consequence {
  text: string;
  title?: string | undefined;
}

/**
 * Rolls a Trouble, an Event, a Setback or a landmark, on the first of some tables that has something new to offer.
 * It is empty if house rules have taken them all away.
 */
export function drawHappening(
  context: BearerContext,
  situation: Situation,
  kind: keyof typeof KINDS,
  ids: readonly string[],
): Happening {
  const { tables } = context.rules;
  const theirs = kind === "trouble" ? tableInstead(context, situation) : undefined;
  const own = (theirs === undefined ? ids : [idOf(context, theirs) ?? ""])
    .map((id) => tables[id])
    .filter((table) => table !== undefined);
  const table =
    own.find((each) => hasUnseenRow(context, each, situation)) ??
    own.find((each) => hasRowFor(context, each, situation)) ??
    own[0];
  if (table === undefined) return { text: "", place: kind };
  const { purpose, setting } = KINDS[kind];
  const request = { purpose, title: table.name, by: "app", secret: true } as const;
  const { text, row } = drawScene(context, situation, table, request, setting);
  const place = `${idOf(context, table)}/${row && table.rows.indexOf(row) + 1}`;
  return { text, title: row?.scene?.title, effect: row?.effect, place };
}

/** What a Test that has gone badly wrong costs `who`, who made it on some ground. */
export function setback(
  context: BearerContext,
  party: Party,
  who: Adventurer | undefined,
  where: Omit<Situation, "group">,
): void {
  context.card(() => {
    if (!stands(context, { purpose: "setback-stands", title: "A Setback", rule })) return;
    const drawn = drawHappening(context, { ...where, group: party }, "setback", ["setbacks"]);
    context.alert();
    takeEffect(context, party, { ...drawn, who });
  });
}
