import { z } from "zod";
import { groupField, nameField, switchField } from "../../../base/fields";
import { isRefusal, type Refusal, refuse } from "../../../base/result";
import { patched, patchOf } from "../../../base/schemas";
import { count, sameName } from "../../../base/words";
import { calendarOf, todayIn } from "../../../kit/calendar";
import { command, groupCommand } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { hearRumour } from "../../../kit/gazetteer/rumours";
import { keyedRumours } from "../../../kit/gazetteer/site-rumours";
import type { Command } from "../../../kit/ruleset";
import { type Calendar, calendarSchema } from "../../../world/calendar/calendar";
import { noSuchDay } from "../../../world/calendar/read-date";
import { TOPIC } from "./editing";
import { entryCommands } from "./entries";

function faultIn({ months, weekdays, start }: Calendar): Refusal | undefined {
  const twice = months.find(({ name }, at) => months.slice(0, at).some((each) => sameName(each.name, name)));
  if (twice !== undefined)
    return refuse(`Two months are called "${twice.name}", so a date could mean either.`);
  const month = months[start.month - 1];
  if (month === undefined)
    return refuse(
      `Day 1 cannot fall in month ${start.month}: the year has ${count(months.length, "month")}.`,
    );
  if (start.weekday > weekdays.length)
    return refuse(
      `Day 1 cannot fall on weekday ${start.weekday}: the week has ${count(weekdays.length, "day")}.`,
    );
  return noSuchDay(month, start.day);
}

const { months, weekdays, seasons, moon, start } = calendarSchema.shape;

const setCalendar = command({
  name: "calendar",
  title: "Set the calendar",
  summary: "Your own months, weekdays, seasons and moon. Events keep their days of the campaign.",
  topic: TOPIC,
  kind: "prep",
  input: z.strictObject({
    start: patchOf(start),
    months: patchOf(months),
    weekdays: patchOf(weekdays),
    moon: patchOf(moon),
    seasons: patchOf(seasons),
    reset: switchField("Go back to the game's own calendar"),
  }),
  run(context, { reset, ...patch }) {
    const calendar = reset ? undefined : patched(calendarSchema, calendarOf(context), patch);
    const refusal = isRefusal(calendar) ? calendar : calendar && faultIn(calendar);
    if (refusal !== undefined || isRefusal(calendar)) return refusal;
    context.state.calendar = calendar;
    const { weekday, date, year, season } = todayIn(context);
    context.report(edited, {
      title: "The calendar",
      gm: `Today is ${weekday}, ${date}, year ${year}. ${season}.`,
    });
  },
});

const tellRumour = groupCommand({
  name: "hear-rumour",
  title: "Hear a rumour",
  summary: "Draws one that the party has not heard, from those told nearest. It takes no time.",
  topic: TOPIC,
  kind: "play",
  input: z.strictObject({ about: nameField("About, if they ask").optional(), group: groupField }),
  run(context, group, { about }) {
    const { state } = context;
    if (Object.values(state.rumours).every(({ heard }) => heard) && keyedRumours(state).length === 0)
      return refuse("There is no rumour that they have not heard. Add one on the World page.");
    hearRumour(context, group, { source: "A rumour", topic: about });
  },
});

export const gazetteerCommands: Command[] = [tellRumour, ...entryCommands, setCalendar];
