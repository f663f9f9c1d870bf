import { dice } from "../../base/dice/notation";
import type { Hex } from "../../base/hex/hex";
import { stated } from "../../base/modifiers";
import type { Occasion, RandomTable } from "../../base/tables";
import { groundAt, hexLabel } from "../../world/map/atlas";
import { sameRegion } from "../../world/map/regions";
import { draw, rowsLeft } from "../draw";
import type { Context } from "../ruleset";

function rollAttached(context: Context, hex: Hex, id: string, table: RandomTable, chance: number): void {
  const request = {
    title: `${table.name} at ${hexLabel(context.state, hex)}`,
    by: "gm",
    secret: true,
  } as const;
  const comesUp =
    chance === 6 ||
    context.check({
      ...request,
      purpose: `attached-chance/${id}`,
      dice: dice("1d6"),
      against: stated("Chance in 6", "Set for this table", chance),
      outcomes: { none: "Nothing", met: "It comes up" },
      judge: (total) => (total <= chance ? "met" : "none"),
    }).outcome === "met";
  if (!comesUp) return;
  draw(context, table, { ...request, purpose: `attached/${id}` });
  context.alert();
}

/** Rolls the tables that the GM has attached to a hex's terrain or region, beside the rule set's own checks. */
export function drawAttached(context: Context, hex: Hex, occasion: Occasion): void {
  const { terrain = "", region = "" } = groundAt(context.state, hex) ?? {};
  for (const [id, table] of Object.entries(context.rules.tables)) {
    const { attached } = table;
    if (attached?.when !== occasion) continue;
    if (!attached.terrains.includes(terrain) && !attached.regions.some((each) => sameRegion(each, region)))
      continue;
    if (rowsLeft(context, table).length === 0) continue;
    context.card(() => rollAttached(context, hex, id, table, attached.chance));
  }
}
