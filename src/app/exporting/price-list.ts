import { isRefusal } from "../../base/result";
import type { JsonSchema } from "../../base/schemas";
import type { Game } from "../../kit/ruleset";
import {
  isFreeText,
  type OfferedActivity,
  type PriceList,
  priceKey,
  questionsOf,
} from "../../world/downtime-forms";
import type { DowntimeOffer, DowntimeTask } from "../../world/seat-terms";
import type { Character } from "../../world/state";
import { quotePlan } from "../seats/plans";

/** Once an activity has been priced in so many ways, no more of its answers are tried together. */
const WAYS = 180;
/** A number is tried with this many of its lowest values. */
const NUMBERS = 5;

type Change = [key: string, value: unknown];

function answersTo(field: JsonSchema, { lists }: DowntimeOffer): unknown[] {
  if (typeof field.pick === "string") return (lists[field.pick] ?? []).map(({ id }) => id);
  if (field.type === "boolean") return [true, false];
  if (field.type === "integer")
    return Array.from({ length: NUMBERS }, (_, step) => (field.minimum ?? 0) + step);
  return field.enum ?? [];
}

/** Every way of taking one from each of some lists. */
function combinations<Item>([first, ...rest]: readonly Item[][]): Item[][] {
  if (first === undefined) return [[]];
  const others = combinations(rest);
  return first.flatMap((item) => others.map((other) => [item, ...other]));
}

/** The form as it begins and with each one answer changed, and then with several changed, the simplest first. */
function formsOf(activity: OfferedActivity, offer: DowntimeOffer): Record<string, unknown>[] {
  const changesTo = questionsOf(activity)
    .map(([key, field]) =>
      answersTo(field, offer)
        .filter((value) => value !== field.default)
        .map((value): Change => [key, value]),
    )
    .filter((changes) => changes.length > 0);
  const waysOf = (questions: Change[][]) => questions.reduce((ways, { length }) => ways * length, 1);
  const setsOfQuestions = combinations(changesTo.map((changes) => [[], [changes]]))
    .map((picked) => picked.flat())
    .sort((a, b) => a.length - b.length || waysOf(a) - waysOf(b));
  const forms: Change[][] = [];
  for (const questions of setsOfQuestions)
    if (questions.length <= 1 || forms.length + waysOf(questions) <= WAYS)
      forms.push(...combinations(questions));
  return forms.map((changes) => Object.fromEntries(changes));
}

/** What a character's downtime would cost in each of the likelier ways of filling in its forms. */
export function priceList(game: Game, who: Character, offer: DowntimeOffer): PriceList {
  const list: PriceList = { quotes: [], places: {} };
  const placeOf = new Map<string, number>();
  for (const activity of offer.activities) {
    const needed = questionsOf(activity).filter(
      ([key, field]) => isFreeText(field) && activity.fields.required?.includes(key),
    );
    const words = Object.fromEntries(needed.map(([key]) => [key, activity.title]));
    const places: Record<string, number> = {};
    for (const form of formsOf(activity, offer)) {
      const task: DowntimeTask = { ...words, ...form, activity: activity.id };
      const quotes = quotePlan(game, who, [task]);
      if (isRefusal(quotes) || quotes[0] === undefined) continue;
      const quote = { ...quotes[0], title: activity.title };
      const place = placeOf.get(JSON.stringify(quote)) ?? list.quotes.push(quote) - 1;
      placeOf.set(JSON.stringify(quote), place);
      places[priceKey(activity, task)] = place;
    }
    list.places[activity.id] = places;
  }
  return list;
}
