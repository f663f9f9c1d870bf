import { dayOf } from "../../../base/clock";
import { certain } from "../../../base/result";
import type { AshfallContext, Foretold, Party, Place } from "../schemas";
import * as events from "./events";
import { regional, rollDayWeather, rollKind, weatherOf } from "./sky";

/** Rolls the first day that the forecast lacks, and adds it. */
export function extendForecast(context: AshfallContext): void {
  const { world, clock } = context.state;
  const ahead = world.forecast ?? [];
  context.card(() => {
    context.report(events.dayForetold, dayOf(clock.now) + ahead.length + 1);
    const { weather, ...roll } = rollKind(context, ahead.at(-1) ?? world);
    world.forecast = [...ahead, { ...rollDayWeather(context, weather), ...roll }];
  });
}

function foretold(context: AshfallContext, daysAhead: number): Partial<Foretold> & { weather: string } {
  const { world } = context.state;
  if (world.held !== null) return { weather: world.held };
  while ((world.forecast?.length ?? 0) < daysAhead) extendForecast(context);
  return certain(world.forecast?.[daysAhead - 1]);
}

/** A group that is days ahead of the clock has its weather from the forecast, which the others meet in their turn. */
export function meetWeatherAhead(context: AshfallContext, party: Party, { terrain }: Place): void {
  const { rules, state } = context;
  const day = dayOf(party.time);
  if (day <= dayOf(state.clock.now) || party.tally.skyAhead?.day === day) return;
  const { face, ...settled } = foretold(context, day - dayOf(state.clock.now));
  const local = regional(rules, terrain, face);
  context.card(() => {
    context.report(events.weatherMet, party, day, weatherOf(rules, { weather: local ?? settled.weather }));
    const sky = local ? rollDayWeather(context, local) : rollDayWeather(context, settled.weather, settled);
    party.tally.skyAhead = { day, sky };
  });
}
