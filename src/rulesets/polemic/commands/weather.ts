import { z } from "zod";
import { DAY } from "../../../base/clock";
import { choiceField } from "../../../base/fields";
import { refuse } from "../../../base/result";
import { names } from "../../../base/words";
import { command } from "../../../kit/command";
import { chartHexField, nearestHex } from "../../../kit/parts/weather-chart";
import type { Command } from "../../../kit/ruleset";
import { advanceClock } from "../../../kit/schedule";
import { living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import type { Polemic, PolemicContext, PolemicGame } from "../schemas";
import { WEATHER_TYPES } from "../tables/fields";
import { nextMonth, seasonAt } from "../time/calendar";
import { weatherOn } from "../weather/chart";
import { isShielded } from "../weather/exposure";
import { changeWeather, comingSeason, weatherNext, weatherNow } from "../weather/weather";
import * as events from "./events";

const setWeather = command({
  name: "set-weather",
  subsystem: "weather",
  title: "Set the weather",
  summary:
    "Replaces the weather, or the change that is rolled ahead. Players keep any forecast of that change.",
  topic: "Weather",
  kind: "play",
  input: z.strictObject({
    when: choiceField("When", { now: "Now", next: "At the next dawn or dusk" }).default("now"),
    type: choiceField("Weather", WEATHER_TYPES).optional(),
    hex: chartHexField("Or a hex of the chart, from 1 to 19").optional(),
  }),
  run(context: PolemicContext, { when, type, hex: given }) {
    const { rules, state } = context;
    const season = when === "now" ? seasonAt(context, state.clock.now) : comingSeason(context);
    const hex =
      given ?? nearestHex(state.world.marker.hex, (each) => weatherOn(rules, season, each).type === type);
    if (hex === undefined)
      return refuse(
        type === undefined ? "Pick a weather." : `This season's chart has no ${WEATHER_TYPES[type]}.`,
      );
    if (when === "now") {
      context.report(events.weatherSet, weatherOn(rules, season, hex));
      return changeWeather(context, { hex, heading: null }, weatherNow(context), "Weather");
    }
    const before = weatherNext(context);
    Object.assign(state.world, { next: { hex, heading: null }, held: false });
    context.report(events.nextWeatherSet, weatherNext(context), before);
  },
});

const fastForward = command({
  name: "fast-forward",
  title: "Fast-forward",
  summary:
    "Everyone rests while days pass, and the weather moves every dawn and dusk. With no days, until next month.",
  topic: "Weather",
  kind: "play",
  input: z.strictObject({ days: z.int().min(1).max(366).optional().meta({ title: "Days" }) }),
  forbidden({ state, rules }: PolemicGame) {
    const out = Object.values(state.groups).filter(
      (party) => living(state, party).length > 0 && !isShielded(surroundings(state, party)),
    );
    return out.length === 0 || !rules.subsystems.weather
      ? undefined
      : `A Gas Front could catch ${names(out)} outside a settlement or Shielded Camp.`;
  },
  run(context, { days }) {
    const { now } = context.state.clock;
    const until = days === undefined ? nextMonth(context, now) : now + days * DAY;
    for (const party of Object.values(context.state.groups)) party.waitUntil = until;
    const reached = advanceClock(context) ? context.state.clock.now : until;
    context.actAs(null);
    context.report(events.fastForwarded, context, now, reached);
  },
});

export const weatherCommands: Command<Polemic>[] = [setWeather, fastForward];
