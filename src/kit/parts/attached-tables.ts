import { HOUR, sinceDawn } from "../../base/clock";
import { dice } from "../../base/dice/notation";
import { stated } from "../../base/modifiers";
import { remembered } from "../../base/remembered";
import type { RandomTable } from "../../base/tables";
import { groundAt, hexLabel } from "../../world/map/atlas";
import type { Group } from "../../world/state";
import { encountered } from "../journey/events";
import type { Context } from "../ruleset";
import { closeness, drawScene, hasRowFor } from "./encounters";
import type { Situation } from "./meeting";

const DAYLIGHT = 12 * HOUR;

function rollAttached(context: Context, situation: Situation, id: string, table: RandomTable): void {
  const chance = table.attached?.chance ?? 6;
  const request = {
    title: `${table.name} at ${hexLabel(context.state, situation.group.at)}`,
    by: "gm",
    secret: true,
  } as const;
  const { outcome } = context.check({
    ...request,
    purpose: `attached-chance/${id}`,
    // A certainty needs no die, but is still a step, so that the GM can skip it.
    dice: dice(chance === 6 ? "1" : "1d6"),
    against: chance === 6 ? undefined : stated("Chance in 6", table.name, chance),
    outcomes: { none: "Nothing", met: "It comes up" },
    judge: (total) => (total <= chance ? "met" : "none"),
  });
  if (outcome === "none") return;
  const { text } = drawScene(context, situation, table, { ...request, purpose: `attached/${id}` });
  context.report(encountered, text);
  context.alert();
}

/** Rolls the tables that the GM has attached to a group's terrain or region, beside the rule set's own checks. */
export function drawAttached(context: Context, group: Group, occasion: "entering" | "exploring"): void {
  const tables = attachedAmong(context.rules.tables);
  if (tables.length === 0) return;
  const situation = {
    group,
    terrain: groundAt(context.state, group.at)?.terrain ?? "",
    night: (context.ruleset.isNight ?? afterDusk)(context, group.time),
    camped: false,
  };
  for (const [id, table] of tables) {
    const { attached } = table;
    if (attached?.when !== occasion || closeness(context, attached, situation) === 0) continue;
    if (hasRowFor(context, table, situation)) context.card(() => rollAttached(context, situation, id, table));
  }
}

const attachedAmong = remembered((tables: Record<string, RandomTable>) =>
  Object.entries(tables).filter(([, { attached }]) => attached !== undefined),
);

const afterDusk = (_game: unknown, time: number) => sinceDawn(time) >= DAYLIGHT;
