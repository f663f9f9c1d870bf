import { dice } from "../../../base/dice/notation";
import { add, atLeast, atMost, type Explained, explain, set } from "../../../base/modifiers";
import { encountered } from "../../../kit/journey/events";
import { stage } from "../../../kit/parts/encounters";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame, Party } from "../schemas";
import { weatherAdds } from "../weather/sky";
import { dangerOf, environmentOf, type Place } from "./country";
import { takeEffect } from "./effects";
import * as events from "./events";
import { drawHappening } from "./happenings";
import { search, seek } from "./pursuit";

const RULE = "Trouble Check";
/** The panel lists this many. The journal keeps the older ones. */
const MOST_TROUBLES = 8;

/** A settlement has the Trouble and Events of this environment, whatever country it stands in. */
const STREETS = "city";
const CLOSE_COUNTRY = ["forest", "jungle", "thicket", "swamp", "ruins"];

export interface Risk extends Pick<Place, "locale" | "haven"> {
  /** The time that the check is for. One that is called by hand takes none. */
  span: "day" | "hours" | "none";
  /** What is left out could be either: a day of travel has a march, a camp and a night in it. */
  camped?: boolean | undefined;
  night?: boolean | undefined;
  hidden: boolean;
}

function situationOf(game: BearerGame, group: Party, { locale, haven, camped, night }: Risk) {
  const terrain = haven && STREETS in game.rules.terrains ? STREETS : locale.terrain;
  const { landforms } = environmentOf(game, { terrain });
  const close = terrain === STREETS || landforms.some((each) => CLOSE_COUNTRY.includes(each));
  return { group, terrain, camped, night, close };
}

export function ratingOf(
  game: BearerGame,
  party: Party,
  { locale, haven }: Pick<Risk, "locale" | "haven">,
  pursuers = party.tally.pursuers,
): Explained {
  const { alarm, stirred = 0, prepared } = party.tally;
  const { options, troubleCheck } = game.rules;
  const lines = [
    haven
      ? set("Settlement", locale.trouble ?? 0)
      : set(environmentOf(game, locale).name, dangerOf(game, locale)),
    !haven && weatherAdds(game, "trouble"),
    alarm !== 0 && add(alarm > 0 ? "Raised in play" : "Lowered in play", alarm),
    stirred !== 0 && !haven && add("Lately, and wearing off", stirred, RULINGS.troubleAndEvents),
    ...(haven ? [] : pursuers).map(({ name }) => add(name, options.pursuit, RULINGS.pursuers)),
    prepared > 0 && options.preparedCamp > 0 && add("A prepared camp", -options.preparedCamp),
  ];
  const rating = explain("Rating", lines);
  if (rating.value < 0) return explain("Rating", [...lines, atLeast("Lowest rating", 0)]);
  return rating.value > troubleCheck.most
    ? explain("Rating", [...lines, atMost("Highest rating", troubleCheck.most)])
    : rating;
}

/** The benefits that the day's scouts have yet to spend. */
export interface Scouting {
  benefits: number;
  scout?: Adventurer;
}

function declined(context: BearerContext, scouting: Scouting, trouble: boolean): boolean {
  if (scouting.benefits === 0) return false;
  const answer = context.choose({
    purpose: "interact",
    title: "Seen in time",
    rule: "Survival Actions: Scout",
    who: scouting.scout,
    options: { avoid: "They go round it", meet: "They meet it" },
    default: trouble ? "avoid" : "meet",
  });
  if (answer === "avoid") scouting.benefits--;
  return answer === "avoid";
}

/** Ruling (Trouble and Events): an Event takes time to come upon, so a check that takes none brings none. */
function checkRating(context: BearerContext, rating: Explained, { span }: Risk) {
  const { troubleCheck } = context.rules;
  const isEvent = (total: number) => span !== "none" && total >= troubleCheck.event;
  return context.check({
    purpose: "trouble",
    title: "Trouble Check",
    rule: RULE,
    by: "gm",
    secret: true,
    dice: dice(troubleCheck.dice),
    against: rating,
    outcomes: { trouble: "Trouble", nothing: "Nothing", event: "An Event" },
    judge: (total) => (total <= rating.value ? "trouble" : isEvent(total) ? "event" : "nothing"),
  });
}

function meetEvent(context: BearerContext, party: Party, place: Risk, scouting: Scouting): void {
  context.alert();
  const drawn = drawHappening(context, situationOf(context, party, place), "event", ["events"]);
  if (!declined(context, scouting, false)) takeEffect(context, party, drawn);
}

/** Hidden March: a Trouble that is adversaries comes to nothing unless they find the party. */
function eluded(context: BearerContext, party: Party, bonus: number | undefined): boolean {
  const tested = bonus === undefined ? undefined : seek(context, party, { name: "Adversaries", bonus });
  if (tested !== undefined) context.report(events.searched, "Adversaries", tested.success, false);
  return tested?.success === false;
}

/** Returns the Trouble that comes to them, in words, unless they keep clear of it. */
function meetTrouble(context: BearerContext, party: Party, place: Risk, scouting: Scouting) {
  context.alert();
  const situation = situationOf(context, party, place);
  const { troubleTable } = environmentOf(context, situation);
  // House rules that were made before an environment had a table of its own still have the wilds'.
  const own = troubleTable in context.rules.tables ? troubleTable : "trouble";
  const drawn = drawHappening(context, situation, "trouble", [own, "trouble-anywhere"]);
  if (place.hidden && eluded(context, party, drawn.effect?.adversaries)) return undefined;
  if (declined(context, scouting, true)) return undefined;
  search(context, party, place.hidden);
  takeEffect(context, party, drawn);
  return drawn.text;
}

function meetPursuers(context: BearerContext, party: Party, place: Risk, scouting: Scouting) {
  const finders = search(context, party, place.hidden);
  if (finders.length === 0 || declined(context, scouting, true)) return undefined;
  const text = events.caughtUp(finders);
  stage(context, situationOf(context, party, place), { ...events.PURSUIT, text }, { rule: RULINGS.pursuers });
  return text;
}

/** Returns whether Trouble came to them. A rating of 0 is not a dangerous place, and has no check. */
export function checkTrouble(
  context: BearerContext,
  party: Party,
  place: Risk,
  scouting: Scouting = { benefits: 0 },
): boolean {
  if (!context.rules.subsystems.trouble) return false;
  const { tally } = party;
  const rating = ratingOf(context, party, place);
  const unpursued = tally.pursuers.length > 0 ? ratingOf(context, party, place, []) : rating;
  if (tally.stirred && place.span === "day") tally.stirred -= Math.sign(tally.stirred);
  if (rating.value === 0) return false;
  const text = context.card(() => {
    const { outcome, total } = checkRating(context, rating, place);
    if (outcome === "event") meetEvent(context, party, place, scouting);
    if (outcome !== "trouble") return undefined;
    // Ruling (pursuers): a roll that is Trouble only because of them is the pursuers themselves.
    const pursued = total <= rating.value && total > unpursued.value;
    return pursued
      ? meetPursuers(context, party, place, scouting)
      : meetTrouble(context, party, place, scouting);
  });
  if (text === undefined) return false;

  context.report(encountered, text || undefined);
  if (text && !tally.troubles.includes(text))
    tally.troubles = [...tally.troubles, text].slice(-MOST_TROUBLES);
  return true;
}
