import { z } from "zod";
import { dayOf } from "../../../base/clock";
import { switchField, wholeField } from "../../../base/fields";
import { refuse } from "../../../base/result";
import { command } from "../../../kit/command";
import type { AshfallContext, AshfallGame } from "../schemas";
import * as events from "./events";
import { rollDayWeather, rollKind } from "./sky";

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
    const { world, clock } = context.state;
    const ahead = afresh ? [] : [...(world.forecast ?? [])];
    if (ahead.length + days > FORECAST_DAYS)
      return refuse(`A forecast covers ${FORECAST_DAYS} days at most, and has ${ahead.length} already.`);
    for (let rolled = 0; rolled < days; rolled++) {
      const day = dayOf(clock.now) + ahead.length + 1;
      context.card(() => {
        context.report(events.dayForetold, day);
        const { weather, ...roll } = rollKind(context, ahead.at(-1) ?? world);
        ahead.push({ ...rollDayWeather(context, weather), ...roll });
      });
    }
    world.forecast = ahead;
    return undefined;
  },
});
