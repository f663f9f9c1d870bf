import { DAY } from "../../../base/clock";
import { count } from "../../../base/words";
import { commandsSwitchedOff } from "../../../kit/parts/subsystems";
import { living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { baseIn, priceShare } from "../base/figures";
import { hands, hasTrait } from "../characters/figures";
import { isWearable } from "../characters/gear";
import { unclaimed } from "../commands/belongings";
import { whyNoBreather, whyNoLongRest, whyNoShortRest } from "../commands/rests";
import { spanText } from "../health/condition-names";
import { unmourned } from "../health/stress";
import { ruinAt, ruinName, visitOf } from "../ruins/visit";
import type { AshfallGame, Party, Survivor } from "../schemas";
import { barredFrom } from "../travel/activities";
import { marchOf } from "../travel/march";
import { activityOf, rosterOf } from "../travel/roster";
import { isEvening } from "../travel/turn";
import { patients, urgent } from "./patients";
import { sky } from "./sky";

/** When a standing activity will not simply be rolled with the segment, the reason. */
function noteOn(game: AshfallGame, party: Party, who: Survivor, navigator: Survivor | undefined) {
  const { orders, tally } = party;
  const activity = activityOf(party, who);
  if (tally.acted.includes(who.id)) return "Has acted this segment.";
  if (who === navigator && activity !== "navigate") return "Navigates when the way is unknown.";
  const here = surroundings(game.state, party);
  if (activity === "forage" && party.journey.destination === null && !here.haven)
    return "Forages while the party is halted, so nobody rests by day.";
  if (activity === "forage" && !game.rules.paces[orders.pace].foragesOnTheMove)
    return orders.forage === "always"
      ? "The party halts for it."
      : "At this pace, only when supplies run out.";
  if (activity === "negotiate-passage") return "Rolled when they meet someone.";
  if (activity === "inspire-the-march") return "Rolled as a forced march begins.";
  if (activity.endsWith("camp")) return "Rolled as they make camp, and takes an hour.";
  const barred = barredFrom(game, party, who, activity, here);
  return barred && activity !== "none" ? `${barred} It will not be rolled.` : barred;
}

function rests(game: AshfallGame, party: Party) {
  const { shortHours, breatherMinutes, longDays } = game.rules.rests;
  const done = Math.min(
    longDays * DAY,
    ...living(game.state, party).map(({ sheet }) => sheet.clocks.longRest),
  );
  const week = done < DAY ? count(longDays, "day") : `${Math.floor(done / DAY)} of ${longDays} days done`;
  return [
    { id: "breather", label: "Breather", detail: spanText(breatherMinutes), why: whyNoBreather(game, party) },
    {
      id: "short-rest",
      label: "Short rest",
      detail: count(shortHours, "hour"),
      why: whyNoShortRest(game, party),
    },
    { id: "long-rest", label: "Long rest", detail: week, why: whyNoLongRest(game, party) },
  ];
}

/** The commands that suit this place and hour. */
function suggested(game: AshfallGame, party: Party) {
  const { haven, features } = surroundings(game.state, party);
  const evening = isEvening(game, party);
  const commands = [
    { id: "check", label: "Call for a roll" },
    !evening && { id: "activity", label: "An activity now" },
    evening && party.journey.path.length > 0 && { id: "forced-march", label: "Forced march" },
    priceShare(game.rules, { haven, features }) !== undefined && { id: "buy", label: "Buy" },
    living(game.state, party).some(({ sheet }) =>
      sheet.gear.some(({ item, stowed }) => stowed && isWearable(game.rules, item)),
    ) && { id: "wear", label: "Put on gear" },
    (haven || features?.water || baseIn({ features })) && { id: "draw-water", label: "Draw water" },
    whyNoLongRest(game, party) === undefined && { id: "long-rest", label: "Long rest" },
    living(game.state, party).some((who) => hasTrait(who, "prisoner")) && {
      id: "interrogate",
      label: "Interrogate",
    },
  ];
  return commands.flatMap((command) => command || []);
}

/** The page that this place calls for. */
function lead(game: AshfallGame, party: Party) {
  const visit = visitOf(game, party);
  if (visit !== undefined)
    return {
      page: "delve",
      text: `Inside ${ruinName(game, party, visit.ruin)}`,
      action: "Back to the delve",
    };
  if (ruinAt(game, party) !== undefined)
    return { page: "delve", text: "There is a ruin here", action: "Delve" };
  const halted = party.journey.destination === null && whyNoLongRest(game, party) === undefined;
  return halted ? { page: "home", text: "A safe place to rest", action: "Plan a week" } : null;
}

declare module "../../../kit/page-data" {
  interface PanelData {
    ashfall: ReturnType<typeof describePanel>;
  }
}

/** What Ashfall's own panels on the GM's screen are drawn from. */
export function describePanel(game: AshfallGame, party: Party) {
  const { load, capacity, overloaded } = marchOf(game, party);
  const { gettingLost, carrying } = game.rules.subsystems;
  const navigator = gettingLost ? rosterOf(game, party).navigator : undefined;
  return {
    sky: sky(game, party),
    load: carrying ? { carried: Math.round(load), capacity, over: overloaded } : null,
    off: commandsSwitchedOff(game),
    crew: hands(game, party).map((who) => ({
      id: who.id,
      name: who.name,
      activity: activityOf(party, who),
      note: noteOn(game, party, who, navigator),
    })),
    lead: lead(game, party),
    suggested: suggested(game, party),
    unclaimed: unclaimed(game, party).map(({ id, name }) => ({ id, name })),
    unmourned: unmourned(game, party).map(({ name }) => name),
    round: party.tally.round,
    urgent: urgent(game, party),
    rests: rests(game, party),
    patients: patients(game, party),
  };
}
