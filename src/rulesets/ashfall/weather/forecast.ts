import { z } from "zod";
import { switchField, wholeField } from "../../../base/fields";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import type { AshfallContext, AshfallGame } from "../schemas";
import { extendForecast } from "./ahead";

export const FORECAST_DAYS = 7;

export const forecast = command({
  topic: "Travel",
  kind: "play",
  name: "forecast",
  subsystem: "weather",
  title: "Roll the weather ahead",
  summary:
    "Adds days to a forecast that only you see. It comes true unless you choose other weather on the day.",
  input: z.strictObject({
    days: wholeField("Days", 1, 1, FORECAST_DAYS),
    afresh: switchField("Throw away the days already rolled"),
  }),
  forbidden: ({ state }: AshfallGame) =>
    state.world.held === null ? undefined : "The weather is set to be the same every day.",
  run(context: AshfallContext, { days, afresh }) {
    const { world } = context.state;
    if (afresh) world.forecast = [];
    const known = world.forecast?.length ?? 0;
    if (known + days > FORECAST_DAYS)
      return refuse(`A forecast covers ${FORECAST_DAYS} days at most, and has ${known} already.`);
    for (let rolled = 0; rolled < days; rolled++) extendForecast(context);
    return undefined;
  },
});
