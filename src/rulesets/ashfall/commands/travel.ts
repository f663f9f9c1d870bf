import { z } from "zod";
import { DAY, HOUR, sinceDawn } from "../../../base/clock";
import {
  characterField,
  choiceField,
  groupField,
  pickField,
  switchField,
  wholeField,
} from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { refuse } from "../../../base/result";
import { figure } from "../../../base/words";
import { command, groupCommand } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { chartInUse, clickedHexField, markerFor } from "../../../kit/parts/charted-weather";
import { changeStock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { provides } from "../base/figures";
import type { AshfallContext, AshfallGame } from "../schemas";
import { whole } from "../tables/fields";
import { ACTIVITIES, SHELTERS } from "../tables/terms";
import { lightWorkAt } from "../time/long-rest";
import { canTestWater } from "../time/meals";
import { passTime } from "../time/pass-time";
import { addTaintedWater } from "../time/tainted-water";
import { barredFrom, perform } from "../travel/activities";
import { forcedMarch } from "../travel/evening";
import { radiationAt } from "../travel/hazards";
import { marchOf } from "../travel/march";
import { playSegment } from "../travel/segment";
import { workOutside } from "../travel/storms";
import { isEvening } from "../travel/turn";
import { betterShelter, seekShelter } from "../weather/exposure";
import { rollDayWeather } from "../weather/sky";
import * as events from "./events";
import { survivorCommand } from "./members";

const listing = { topic: "Travel", kind: "play" } as const;

const explore = groupCommand({
  ...listing,
  name: "explore",
  title: "Explore the hex",
  summary: "The party spends a segment searching where it stands, and finds any hidden site.",
  input: z.strictObject({ group: groupField }),
  forbidden: (game: AshfallGame, party) => (isEvening(game, party) ? "The travel day is over." : undefined),
  run: (context, party) => playSegment(context, party, true),
});

const { none: _none, navigate: _navigate, "carry-the-load": _carry, ...ROLLED } = ACTIVITIES;
const TAKES_AN_HOUR = ["scavenge", "gather-intelligence", "fortify-camp", "reinforce-camp"];

const activity = survivorCommand({
  ...listing,
  name: "activity",
  title: "Do an activity now",
  summary:
    "One character's activity for this segment, out of turn and at any DC, in place of their standing one.",
  input: z.strictObject({
    character: characterField,
    activity: choiceField("Activity", ROLLED),
    dc: whole("DC, if not the usual one").max(40).optional().meta({
      title: "DC, if not the usual one",
      description: "Force Path: 15 for a jammed door, 20 for rubble, 25 for a reinforced barrier.",
    }),
  }),
  forbidden(game, who, party, input) {
    if (party.tally.acted.includes(who.id)) return `${who.name} has had their activity for this segment.`;
    if (input.activity === "forage" && !game.rules.paces[party.orders.pace].foragesOnTheMove)
      return "At this pace foraging takes the party a whole segment. Make it their standing activity.";
    return barredFrom(game, party, who, input.activity, surroundings(game.state, party));
  },
  run(context, who, party, input) {
    context.report(events.actionTaken, ACTIVITIES[input.activity], who);
    party.tally.acted.push(who.id);
    perform(context, party, who, input.activity, input.dc);
    if (!TAKES_AN_HOUR.includes(input.activity)) return;
    const effort =
      input.activity === "gather-intelligence" ? lightWorkAt(context.route(party).here()) : "work";
    const minutes = context.rules.activities.stopHours * HOUR;
    if (input.activity === "scavenge") workOutside(context, party, minutes, { effort });
    else passTime(context, party, minutes, { effort });
  },
});

const marchOn = groupCommand({
  ...listing,
  name: "forced-march",
  title: "Forced march",
  summary:
    "The party travels on after the day's segments, with a Fortitude save for each hour past the eighth.",
  input: z.strictObject({ group: groupField, hours: wholeField("Hours", 1, 1, 16) }),
  forbidden: (game: AshfallGame, party) =>
    isEvening(game, party) ? undefined : "The day's segments are not over. Travel as usual first.",
  run(context, party, input) {
    if (context.route(party).ahead() === undefined) return refuse("Give the party a destination first.");
    const { halted } = marchOf(context, party);
    if (halted !== undefined) return refuse(halted);
    const hours = Math.min(input.hours, Math.ceil((DAY - sinceDawn(party.time)) / HOUR));
    context.report(events.forcedMarchBegun, hours);
    return forcedMarch(context, party, hours);
  },
});

const makeShelter = groupCommand({
  ...listing,
  name: "make-shelter",
  title: "Make shelter",
  summary:
    "The best hand at Survival builds shelter from heat, cold and weather. It stands until the party moves.",
  input: z.strictObject({
    group: groupField,
    quality: choiceField("Quality", { adequate: SHELTERS.adequate, partial: SHELTERS.partial }).default(
      "adequate",
    ),
  }),
  run(context: AshfallContext, party, { quality }) {
    passTime(context, party, context.rules.shelter[quality].minutes, { effort: "work" });
    if (seekShelter(context, party, quality))
      party.tally.shelter = betterShelter(party.tally.shelter, quality);
  },
});

const drawWater = groupCommand({
  ...listing,
  kind: "edit",
  name: "draw-water",
  title: "Draw water",
  summary: "Fills up at a reliable source. In a radiation zone the water is tainted.",
  input: z.strictObject({ group: groupField, units: wholeField("Units of water", 8, 1) }),
  forbidden(game: AshfallGame, party) {
    const here = surroundings(game.state, party);
    return provides(here) || here.features?.water ? undefined : "There is no reliable source of water here.";
  },
  run(context, party, { units }) {
    const here = context.route(party).here();
    const taint = provides(here) ? undefined : radiationAt(context, here);
    if (taint === undefined) changeStock(party, "water", units);
    else addTaintedWater(party, units, taint, here.features?.noticed || canTestWater(context, party));
    const gm = `They draw ${figure(units)}${taint === undefined ? "" : ", all of it tainted"}.`;
    context.report(edited, { title: "Water", gm });
  },
});

const setWeather = command({
  ...listing,
  name: "set-weather",
  subsystem: "weather",
  title: "Choose today's weather",
  summary: "Puts other weather in place of today's. Whatever is left out is rolled.",
  input: z.strictObject({
    weather: pickField("Weather", "weathers"),
    from: whole("Begins, in hours after dawn").max(23).optional(),
    hours: whole("Lasts, in hours", 1).max(24).optional(),
    held: switchField("The same every day from now on"),
    hex: clickedHexField,
  }),
  find: ({ rules }: AshfallGame, { weather }) => ({ weather: findEntry(rules.weathers, weather, "weather") }),
  run(context, { weather, held, hex, ...given }) {
    const { state, rules } = context;
    const marker = markerFor(chartInUse(rules.weatherChart), state.world, weather.id, hex);
    const today = context.card(() => {
      context.report(events.weatherChosen, weather);
      return rollDayWeather(context, weather.id, given);
    });
    state.world = { ...state.world, ...today, marker, held: held ? weather.id : null };
    for (const { tally } of Object.values(state.groups)) {
      Object.assign(tally, { sky: null, inStorm: 0 });
      tally.today.storm = undefined;
    }
  },
});

export const travelCommands = [explore, activity, marchOn, makeShelter, drawWater, setWeather];
