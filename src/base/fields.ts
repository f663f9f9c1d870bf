import { z } from "zod";
import { parseDice } from "./dice/notation";
import { isRefusal } from "./result";

// Fields for command inputs, sheets and rules. Forms are drawn from their JSON Schema, so each has a title.
// `pick` names the list that a form offers: "characters", "groups", "places", or a table of the rules.
// `keys` does the same for a record. `widget` may be "text", "folded" (shut at first), "rare" (behind a button
// while empty) or "hidden". `repeats` lets a list hold one option twice.
// `namedBy` is the table that names a record's keys, where `keys` is a list of only some of its entries.
// `amounts` marks a record of which a command sets only the entries that it is given.
// `rolledOn` gives the dice that pick among a list's rows, or
// "rows" for one face each (or the faces up to each row's `upTo`), so that the Rules page can show their odds.
// Dice that another rule sets are given as a record of column headings to "rule.field". With `mayMiss`, a total
// past the last row picks none.

export const LONGEST_NAME = 80;
export const LONGEST_TEXT = 10_000;

export function nameField(title = "Name") {
  return z.string().trim().min(1, "cannot be empty").max(LONGEST_NAME).meta({ title });
}

export function textField(title: string, description?: string) {
  return z.string().trim().max(LONGEST_TEXT).default("").meta({ title, description, widget: "text" });
}

export const reasonField = z.string().trim().min(1, "give a reason").max(500).meta({ title: "Reason" });

export function wholeField(title: string, initial: number, least = 0, most = 9999) {
  return z.int().min(least).max(most).default(initial).meta({ title });
}

export function amountField(title: string) {
  return z.number().min(0).max(1_000_000).default(0).meta({ title });
}

export function switchField(title: string, initial = false, description?: string) {
  return z.boolean().default(initial).meta({ title, description });
}

/** A switch that is left out of a row unless it has been set. */
export function flagField(title: string, description?: string) {
  return z.boolean().optional().meta({ title, description });
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record).filter((key): key is Key => Object.hasOwn(record, key));
}

export function optionsOf<Id extends string>(labels: Readonly<Record<Id, string>>) {
  return keysOf(labels).map((id) => ({ id, label: labels[id] }));
}

/** One of a fixed set, given as ids with their labels. */
export function choiceField<Id extends string>(title: string, labels: Readonly<Record<Id, string>>) {
  return z.enum(keysOf(labels)).meta({ title, labels });
}

/** One of an open set. */
export function pickField(title: string, pick: string) {
  return z.string().trim().min(1).max(LONGEST_NAME).meta({ title, pick });
}

export const characterField = pickField("Character", "characters");
export const groupField = pickField("Group", "groups").optional();

/** A hex number or the name of a site. */
export function placeField(title: string) {
  return pickField(title, "places");
}

export function diceField(title: string) {
  return z
    .string()
    .superRefine((notation, context) => {
      const read = parseDice(notation);
      if (isRefusal(read)) context.addIssue(read.refused);
    })
    .meta({ title });
}

export function suppliesField(title = "Supplies") {
  return z.record(z.string(), z.number().min(0).max(1_000_000)).meta({ title, keys: "supplies" });
}
