import { z } from "zod";
import type { Hex } from "../../base/hex/hex";
import { type Result, refuse } from "../../base/result";
import { listed } from "../../base/words";
import { readCell } from "../../world/map/chunks";
import { PIN_KINDS } from "../../world/shown-to-players";
import type { Holding } from "../../world/summary";
import { badgeText, supplyText, worthListing } from "../../world/summary";
import type { Campaign } from "../engine/campaign";
import type { Store } from "../engine/store";
import { type JournalLine, playerJournal, playerNews, playerView } from "../views/player-view";
import { type Paragraph, paragraphsOf } from "./folding";
import { trailOf } from "./trail";

const USUAL_DAYS = 7;
/** A longer line on the map is a scribble, and takes long to read back from the log. */
const MOST_DAYS_TRACED = 60;

type View = ReturnType<typeof playerView>;

export const dayRangeSchema = z.object({
  from: z.coerce.number().int().min(1).optional(),
  to: z.coerce.number().int().min(1).optional(),
});
/** Days, both ends included. The default runs to today, from a week before the last news. */
export type DayRange = z.infer<typeof dayRangeSchema>;

export interface RecapParts {
  title: string;
  story: Paragraph[];
  /** What the days did to them and their supplies. It is empty if there is nothing to say, as is `standing`. */
  costs: string;
  standing: string;
}

export interface Recap {
  from: number;
  to: number;
  text: string;
  /** The same text, in the pieces that the GM edits. */
  parts: RecapParts;
  /** The players' map as it is now. */
  map: View["map"];
  pins: View["pins"];
  /** For each group, where it believed it stood after each turn of those days. */
  routes: Hex[][];
}

function placeOf({ map }: View, hex: Hex | null, label: string): string {
  const site = map === null || hex === null ? undefined : readCell(map.cells, hex)?.site?.name;
  return site ?? (label === "" ? "" : `hex ${label}`);
}

function groupLines(view: View, group: View["groups"][number]): string[] {
  const [at, bound] = [placeOf(view, group.at, group.label), placeOf(view, group.bound, group.boundLabel)];
  const carried = group.supplies.filter(worthListing);
  const members = group.members.map(({ name, dead, meter, badges }) => {
    const troubles = badges.filter(({ level, tone }) => level !== 0 && tone === "bad").map(badgeText);
    return `- ${name}: ${dead ? "dead" : [`${meter.value}/${meter.most} ${meter.label}`, ...troubles].join(", ")}`;
  });
  return [
    [
      group.name,
      at && `at ${at}`,
      bound && `bound for ${bound}`,
      group.heading && `heading ${group.heading}`,
      view.map === null && group.pace,
    ]
      .filter(Boolean)
      .join(", "),
    ...members,
    ...(carried.length === 0 ? [] : [`Supplies: ${carried.map(supplyText).join(", ")}`]),
  ];
}

function holdingLine({ name, caption, meter, badges }: Holding): string {
  return `${name}: ${[caption, `${meter.value}/${meter.most} ${meter.label}`, ...badges.map(badgeText)].join(" · ")}`;
}

/** Where things stand: the date, the place, supplies, afflictions and leads. */
function standing(view: View): string[] {
  const leads = view.pins.map(({ kind, text, hex, label }) => {
    const place = placeOf(view, hex, label);
    return `- ${PIN_KINDS[kind]}${place && ` at ${place}`}: ${text}`;
  });
  return [
    `Now: ${[view.date, view.period, view.weather?.name, view.weather?.text].filter(Boolean).join(" · ")}`,
    ...view.groups.map((group) => groupLines(view, group).join("\n")),
    ...view.away.map(({ members }) => `No news of ${listed(members)}.`),
    ...Object.values(view.holdings ?? {}).map(holdingLine),
    ...(leads.length === 0 ? [] : [["Leads", ...leads].join("\n")]),
  ];
}

function* newsOn({ game, store }: Campaign, from: number, to: number) {
  for (const telling of store.tellingsOn(from, to))
    yield* playerNews([telling], game.state).filter(({ day }) => day >= from && day <= to);
}

/** A long wait is told on the day that it began, so the usual week is counted back from the last news. */
function usualStart(store: Store, to: number): number {
  const last = store.lastTelling(to);
  const days = last?.told.map(({ day = last.day }) => day).filter((day) => day <= to);
  return Math.max((days?.at(-1) ?? last?.day ?? to) - USUAL_DAYS + 1, 1);
}

/**
 * "Where were we?", from players' knowledge alone. A recap that reaches today ends with how things stand.
 * `breaks` are days that must begin a paragraph, so that one which the GM has rewritten keeps its days.
 */
export function recap(campaign: Campaign, days: DayRange = {}, breaks?: readonly number[]): Result<Recap> {
  const { game, store } = campaign;
  const view = playerView(game.state);
  const to = Math.min(days.to ?? view.day, view.day);
  const from = days.from ?? usualStart(store, to);
  if (from > to) return refuse(`The first day cannot come after day ${to}.`);

  const trailFrom = Math.max(from, to - MOST_DAYS_TRACED + 1);
  const { routes, costs } = trailOf(store, trailFrom, to);
  const parts: RecapParts = {
    title: `${view.name}: ${from === to ? `day ${to}` : `days ${from} to ${to}`}`,
    story: paragraphsOf(newsOn(campaign, from, to), { groups: view.groups.map(({ name }) => name), breaks }),
    costs:
      trailFrom === from && costs.length > 0
        ? ["What changed", ...costs.map((line) => `- ${line}`)].join("\n")
        : "",
    standing: to === view.day ? standing(view).join("\n\n") : "",
  };
  const paragraphs = [parts.title, ...parts.story.map(({ text }) => text), parts.costs, parts.standing];
  const text = `${paragraphs.filter(Boolean).join("\n\n")}\n`;
  return { from, to, text, parts, map: view.map, pins: view.pins, routes: view.map === null ? [] : routes };
}

/** What one entry told players, as they would read it in their journal. */
export function retellEntry(
  campaign: Campaign,
  number: number,
): Result<{ title: string; lines: JournalLine[] }> {
  const { game, store } = campaign;
  const entry = store.entry(number);
  if (entry === undefined) return refuse("That entry has been undone.");
  const tellings = [...store.tellingsOn(entry.day, entry.day)].filter((telling) => telling.number === number);
  return { title: `Day ${entry.day}, ${entry.period}`, lines: playerJournal(tellings, game.state) };
}
