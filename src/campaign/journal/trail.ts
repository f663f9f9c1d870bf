import { z } from "zod";
import { type Hex, hexSchema, sameHex } from "../../base/hex/hex";
import { sumOf } from "../../base/numbers";
import { type Report, reportSchema } from "../../world/summary";
import type { Change } from "../engine/records";
import type { Store, Telling } from "../engine/store";
import { moved, sheetChanges } from "./quiet-run";

const placedSchema = z.object({ at: hexSchema }).optional();

/** Where each line of a journey in one go found a group, and then where the entry left it. */
function stopsOf({ day, told }: Telling, group: string, reached: Hex): { day: number; at: Hex }[] {
  const stops = told.flatMap((line) =>
    line.group === group && line.at !== undefined ? { day: line.day ?? day, at: line.at } : [],
  );
  return [...stops, { day: stops.at(-1)?.day ?? day, at: reached }];
}

const amountsIn = (reports: readonly Report[], name: string) =>
  sumOf(
    reports.flatMap(({ supplies }) => supplies),
    (each) => (each.name === name ? each.amount : 0),
  );

/** People and stores move between groups, so each is compared wherever it has got to. */
function costsBetween(before: readonly Report[], after: readonly Report[]): string[] {
  const [were, are] = [before.flatMap(({ members }) => members), after.flatMap(({ members }) => members)];
  const people = are.flatMap((now) => {
    const was = were.find(({ id }) => id === now.id);
    if (was === undefined || was.dead) return [];
    const changes = now.dead ? ["died"] : sheetChanges(was, now);
    return changes.length === 0 ? [] : `${now.name}: ${changes.join(", ")}`;
  });
  // What a group took out of sight, or brought back, was neither spent nor found.
  const allHere = were.length === are.length && were.every(({ id }) => are.some((now) => now.id === id));
  const names = new Set([...before, ...after].flatMap(({ supplies }) => supplies.map(({ name }) => name)));
  const used = [...names].flatMap((name) => moved(name, amountsIn(before, name), amountsIn(after, name)));
  return [...people, ...(allHere && used.length > 0 ? [used.join(", ")] : [])];
}

/**
 * Where each group believed it stood after each turn of some days, and what those days did to them. It is read
 * from the changes to their reports and from what they were told, all of which players have seen.
 */
export function trailOf(store: Store, from: number, to: number): { routes: Hex[][]; costs: string[] } {
  const routes: Hex[][] = [];
  const open = new Map<string, Hex[]>();
  function follow(entry: Telling, { id, before, after }: Change): void {
    let [left, reached] = [before, after].map((report) => placedSchema.parse(report)?.at);
    if (left === undefined || reached === undefined) {
      open.delete(id);
      return;
    }
    for (const { day, at } of stopsOf(entry, id, reached)) {
      if (day >= from && day <= to && !sameHex(left, at)) {
        const route = open.get(id) ?? [left];
        if (!open.has(id)) routes.push(route);
        open.set(id, route);
        route.push(at);
      }
      left = at;
    }
  }

  const ends = new Map<string, { before: unknown; after: unknown }>();
  let straddled = false;
  for (const entry of store.tellingsOn(from, to)) {
    straddled ||= entry.day < from || entry.told.some(({ day = from }) => day > to);
    for (const change of store.changesOf(entry.number)) {
      if (change.kind !== "reports") continue;
      follow(entry, change);
      const before = entry.number === 1 ? change.after : change.before;
      ends.set(change.id, { before, ...ends.get(change.id), after: change.after });
    }
  }
  const reportsAt = (end: "before" | "after") =>
    [...ends.values()].flatMap((each) => reportSchema.safeParse(each[end]).data ?? []);
  // The cost of a journey in one go is known only as a whole.
  return { routes, costs: straddled ? [] : costsBetween(reportsAt("before"), reportsAt("after")) };
}
