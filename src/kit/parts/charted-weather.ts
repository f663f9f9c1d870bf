import { z } from "zod";
import { switchField } from "../../base/fields";
import type { Request, Roller } from "../context";
import { rollRow } from "../draw";
import { ownRule } from "../rules";
import type { Context } from "../ruleset";
import {
  type Chart,
  chartHexField,
  chartSchema,
  type Marker,
  markerOn,
  markerSchema,
  movesFrom,
  sideOf,
} from "./weather-chart";

// Play on a weather chart, in any game.

export const CHARTED = "Weather from a hex chart";

export const chartRuleSchema = z
  .object({
    on: switchField("The weather comes from this chart"),
    chart: chartSchema.optional().meta({ title: "The chart" }),
  })
  .refine(({ on, chart }) => !on || chart !== undefined, "is switched on, but no chart is drawn");

/** For a game that has no chart of its own. Give it the id `weatherChart`, beside the game's `weathers`. */
export const weatherChartRule = ownRule("Hex weather chart", CHARTED, chartRuleSchema, {});

export const chartInUse = ({ on, chart }: z.infer<typeof chartRuleSchema>) => (on ? chart : undefined);

/** For a game's `world`. It is a secret, and is left out while there is no chart. */
export const markerField = markerSchema
  .optional()
  .meta({ title: "Its place on a hex chart", widget: "rare" });

/** For a command that sets the weather: the hex that was clicked. */
export const clickedHexField = chartHexField("Hex of the chart").optional().meta({ widget: "hidden" });

interface Sky {
  weather?: string | null | undefined;
  marker?: Marker | undefined;
}

/** With no marker, as when a chart is new or as players know it, it is taken to be on today's weather. */
export const markerOf = (chart: Chart, { marker, weather }: Sky) => marker ?? markerOn(chart, weather);

/** Where the marker goes when the GM chooses the weather. */
export function markerFor(chart: Chart | undefined, before: Sky, weather: string, clicked?: number) {
  return chart && markerOn(chart, weather, clicked ?? markerOf(chart, before).hex);
}

/** Rolls one move of the marker. */
export function rollChart(
  context: Context,
  request: Request & { by: Roller },
  { chart, weathers }: { chart: Chart; weathers: Record<string, { name: string }> },
  from: Sky,
): { weather: string; marker: Marker } {
  const weatherAt = ({ hex }: Marker) => chart[hex]?.weather ?? "";
  const marker = rollRow(context, request, movesFrom(chart, markerOf(chart, from)), (move) => {
    const way = move.heading === null ? "the marker stays" : sideOf(move.heading);
    return `${weathers[weatherAt(move)]?.name ?? weatherAt(move)} (${way})`;
  });
  return { weather: weatherAt(marker), marker };
}
