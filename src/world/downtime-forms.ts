import equal from "fast-deep-equal";
import { asSchema, type JsonSchema } from "../base/schemas";
import type { DowntimeOffer, DowntimeTask, Quote } from "./seat-terms";

export type OfferedActivity = DowntimeOffer["activities"][number];

export const activityOf = ({ activities }: DowntimeOffer, task: DowntimeTask) =>
  activities.find(({ id }) => id === task.activity);

/** What an activity's form asks, in order. */
export function questionsOf({ fields }: OfferedActivity): [string, JsonSchema][] {
  return Object.entries(fields.properties ?? {})
    .filter(([key]) => key !== "activity")
    .map(([key, field]) => [key, asSchema(field)]);
}

/** Whether a task has all that its form must have. */
export function isFilledIn(offer: DowntimeOffer, task: DowntimeTask): boolean {
  return (activityOf(offer, task)?.fields.required ?? []).every(
    (field) => String(task[field] ?? "").trim() !== "",
  );
}

/** The answers that are not as the form began, each with its question and that question's place. */
export function changesIn(activity: OfferedActivity, task: DowntimeTask) {
  return questionsOf(activity).flatMap(([key, field], place) => {
    // An object whose boxes have all been emptied is as it began.
    const value: unknown = JSON.parse(JSON.stringify(task[key] ?? null));
    return value === null || value === "" || equal(value, field.default) ? [] : { place, field, value };
  });
}

export const isFreeText = (field: JsonSchema) =>
  field.type === "string" && field.enum === undefined && field.pick === undefined;

/** Prices that were worked out ahead, for a page that has no rules to hand. */
export interface PriceList {
  quotes: Quote[];
  /** By activity, and then by `priceKey`: a place in `quotes`. */
  places: Record<string, Record<string, number>>;
}

/** A name or a topic is no part of a price. */
export function priceKey(activity: OfferedActivity, task: DowntimeTask): string {
  return changesIn(activity, task)
    .filter(({ field }) => !isFreeText(field))
    .map(({ place, value }) => `${place}:${typeof value === "object" ? JSON.stringify(value) : value}`)
    .join();
}

/** Undefined for a task that the list does not cover. */
export function priceOf(offer: DowntimeOffer, { quotes, places }: PriceList, task: DowntimeTask) {
  const activity = activityOf(offer, task);
  if (activity === undefined) return undefined;
  const quote = quotes[places[activity.id]?.[priceKey(activity, task)] ?? -1];
  // The problem may be that the list's task lacked the very words that this one has.
  const worded = changesIn(activity, task).some(({ field }) => isFreeText(field));
  return worded && quote?.problem !== undefined ? undefined : quote;
}
