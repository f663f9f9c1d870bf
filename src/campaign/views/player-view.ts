import type { Hex } from "../../base/hex/hex";
import { labelOf } from "../../base/hex/layout";
import { worded } from "../../kit/news";
import { NO_LORE } from "../../world/gazetteer/lore";
import { jointMap, sightingAt } from "../../world/knowledge/knowledge";
import { colourOf } from "../../world/looks";
import { readCell, writeCells } from "../../world/map/chunks";
import { plainText } from "../../world/map/links";
import type { Pin } from "../../world/shown-to-players";
import type { SharedState } from "../../world/state";
import type { Campaign } from "../engine/campaign";
import type { Telling } from "../engine/store";

/** How many entries' worth of the journal the live screen carries. */
const RECENT_ENTRIES = 40;

/** The groups' maps as one. Where a first drawing stands, a later visit adds only its mark and any site. */
function tableMap({ worldReport, reports, knowledge }: SharedState) {
  const cells = jointMap(
    knowledge,
    Object.keys(reports).map((id) => ({ id })),
  );
  const standing = (worldReport.firstDrawn ?? []).map(({ hex, by }) => {
    const [first, best] = [sightingAt(knowledge, { id: by }, hex), readCell(cells, hex)];
    if (first === undefined || best === undefined) return [hex, best] as const;
    const site = first.site ?? best.site;
    return [hex, { ...first, familiarity: best.familiarity, ...(site && { site }) }] as const;
  });
  writeCells(cells, standing);
  for (const hex of worldReport.twins ?? []) {
    const drawn = readCell(cells, hex);
    if (drawn === undefined) continue;
    const { site: _, ...ground } = drawn;
    writeCells(cells, [[hex, ground]]);
  }
  return cells;
}

/** Groups and characters are numbered down the screen, since a gap in their own ids would show that one is missing. */
function renumbered(state: SharedState) {
  const reports = Object.values(state.reports);
  const everyone = reports.flatMap(({ members }) => members.map(({ id }) => id));
  const numberOf = (id: string) => String(everyone.indexOf(id) + 1);
  return reports.map((report, place) => ({
    id: String(place + 1),
    ...report,
    members: report.members.map((member) => ({
      ...member,
      id: numberOf(member.id),
      colour: colourOf(state, member),
    })),
    slowest: report.slowest.map(numberOf),
  }));
}

/** The state of play in the players' terms. It is handed the shared records alone, so it has no secret to drop. */
export function playerView(state: SharedState) {
  const { worldReport, pins, display } = state;
  const { layout: whole, pictured, regions, firstDrawn: _, twins: __, colours: ___, ...world } = worldReport;
  const { leads, people, factions, events } = state.lore ?? NO_LORE;
  const layout = display.map ? whole : null;
  const open = renumbered(state);
  const placed = (hex: Hex | null) => (layout === null ? null : hex);
  const numbered = (hex: Hex | null) =>
    hex === null || layout === null || !display.numbers ? "" : labelOf(layout, hex);
  const marks = new Map(open.flatMap((group) => group.marks).map((mark) => [JSON.stringify(mark), mark]));

  return {
    ...world,
    spotlight: state.spotlight.screen ?? null,
    groups: open.map(({ legend: _, marks: __, at, bound, ...group }) => ({
      ...group,
      at: placed(at),
      label: numbered(at),
      bound: placed(bound),
      boundLabel: numbered(bound),
    })),
    lore: {
      people,
      factions,
      events: events.map(({ day, ...event }) => ({ ...event, inDays: day - world.day })),
    },
    pins: [...Object.values(pins), ...leads.map((lead): Pin => ({ kind: "rumour", ...lead }))].map((pin) => ({
      ...pin,
      text: plainText(pin.text),
      hex: placed(pin.hex),
      label: numbered(pin.hex),
    })),
    map: layout && {
      layout,
      numbers: display.numbers,
      pictured,
      ...(regions && { regions }),
      legend: Object.fromEntries(open.flatMap(({ legend }) => Object.entries(legend))),
      marks: [...marks.values()],
      cells: tableMap(state),
    },
  };
}

/** Only what each entry told them, oldest first, with no trace of entries that told them nothing. */
export function playerNews(tellings: readonly Telling[], { display, worldReport }: SharedState) {
  const numbering = (display.map && display.numbers && worldReport.layout) || undefined;
  return tellings.flatMap(({ day, period, told }) =>
    told.map(({ text, parts, routine, scene, day: own }) => ({
      day: own ?? day,
      period: own === undefined ? period : "On the way",
      text: parts === undefined ? text : worded(parts, numbering),
      routine,
      ...(scene && { scene }),
    })),
  );
}

export function playerJournal(tellings: readonly Telling[], state: SharedState) {
  return playerNews(tellings, state).map(({ routine: _, ...line }) => line);
}
export type JournalLine = ReturnType<typeof playerJournal>[number];

/** All that a player's screen is sent. */
export function playerScreen({ game, store }: Campaign) {
  return { ...playerView(game.state), journal: playerJournal(store.tellings(RECENT_ENTRIES), game.state) };
}
export type PlayerScreen = ReturnType<typeof playerScreen>;

/** The only pictures that a player's link may fetch: those that are on the screen now. */
export function picturesShown({ spotlight, reports }: SharedState): string[] {
  const portraits = Object.values(reports).flatMap(({ members }) => members.map(({ portrait }) => portrait));
  return [spotlight.screen?.picture, ...portraits].filter((id) => id !== undefined);
}
