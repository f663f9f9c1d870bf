import { dayOf, HOUR, sinceDawn } from "../../base/clock";
import { hexOfKey } from "../../base/hex/hex";
import type { Pieces } from "../../base/pieces";
import { remembered } from "../../base/remembered";
import { todayIn } from "../../kit/calendar";
import { notReady } from "../../kit/command";
import { taskResults } from "../../kit/downtime";
import { measureCourse } from "../../kit/journey/course";
import { shortfallOf } from "../../kit/journey/shortfall";
import type { Game } from "../../kit/ruleset";
import { membersOf, nextToAct } from "../../world/groups";
import { isUnderway, type Place } from "../../world/journey/journey";
import { isLost } from "../../world/journey/stretches";
import { prefixOf } from "../../world/knowledge/knowledge";
import { colourOf } from "../../world/looks";
import { hexLabel, placeName, siteAt } from "../../world/map/atlas";
import { cellsOf } from "../../world/map/chunks";
import type { Group, State } from "../../world/state";
import type { Campaign } from "../engine/campaign";
import { neighboursOf } from "../engine/meeting";
import type { Change, Kind } from "../engine/records";
import type { Proposal } from "../engine/store";
import { nextRedo, nextUndo } from "../engine/undoing";
import { stagedScenes } from "./staged";
import { unchangedGroups } from "./unchanged-groups";

const flat = ({ features, ...ground }: Omit<Place, "name">) => ({ ...ground, ...features });

export function groupView(game: Game, group: Group) {
  const { state, ruleset } = game;
  const { misfiled: _, members: __, untold, journey, ...record } = group;
  const { legs, wayBack, place, ...course } = journey;
  const neighbours = neighboursOf(game, group);
  const { fleet } = ruleset.regrouping;
  const summary = ruleset.describeGroup(game, group);
  return {
    ...record,
    ...course,
    // Scripts find a group's planned legs among its tallies.
    tally: {
      ...group.tally,
      ...(ruleset.legs && { legs: legs.map(flat), wayBack: wayBack.map(flat), place: flat(place) }),
    },
    untold: untold.length,
    place: placeName(state, group.at),
    /** It is still in a settlement's hex, but on its way, so the settlement no longer provides. */
    leaving: journey.progress > 0 && siteAt(state, group.at)?.haven === true,
    label: hexLabel(state, group.at),
    believedLabel: hexLabel(state, group.believed),
    lost: isLost(group),
    /** The ids of the groups that are in the same place at the same time. */
    beside: neighbours.filter(({ apart }) => apart === null).map(({ id }) => id),
    neighbours,
    fleet: fleet && { fuel: fleet.fuel, vehicles: fleet.of(game, group) },
    course:
      journey.destination === null
        ? null
        : { to: placeName(state, journey.destination), ...measureCourse(game, group, journey.path) },
    underway: isUnderway(journey),
    /** Why it cannot take a turn now. */
    waiting: notReady(game, group)?.refused ?? null,
    nextTurn: ruleset.nextTurn(game, group),
    summary,
    /** That it carries too little for its course. */
    shortfall: shortfallOf(game, group, summary),
    panel: ruleset.panel?.(game, group),
    members: membersOf(state, group).map((character) => ({
      ...character,
      colour: colourOf(state, character),
      summary: ruleset.describeSheet(game, character),
      gear: ruleset.describeGear?.(game, character),
    })),
  };
}
export type GroupView = ReturnType<typeof groupView>;
export type MemberView = GroupView["members"][number];

/** The state of play in the GM's terms. It holds no log numbers, so equal states give equal overviews. */
export function overview(game: Game, viewOf = groupView) {
  const { state, ruleset } = game;
  const { seed: _, ...settings } = state.settings;
  return {
    ...settings,
    day: dayOf(state.clock.now),
    hour: sinceDawn(state.clock.now) / HOUR,
    minute: state.clock.now,
    today: todayIn(game),
    ...ruleset.describeWorld(game),
    world: state.world,
    nextToAct: nextToAct(state).id,
    groups: Object.values(state.groups).map((group) => viewOf(game, group)),
  };
}
export type Overview = ReturnType<typeof overview>;

/** The views that have been made of a saved or proposed state, by group. A proposal's serve again if it is accepted. */
const viewsIn = remembered((_state: State) => new Map<string, GroupView>());

function described(game: Game, group: Group): GroupView {
  const views = viewsIn(game.state);
  const view = views.get(group.id) ?? groupView(game, group);
  views.set(group.id, view);
  return view;
}

function touchedBy({ state }: Game, changes: readonly Change[], actor: string | null): Group[] {
  const changed = (kind: Kind, id: string) =>
    changes.some((change) => change.kind === kind && change.id === id);
  return Object.values(state.groups).filter(
    ({ id, members }) =>
      id === actor || changed("groups", id) || members.some((member) => changed("characters", member)),
  );
}

/** The groups that a proposal touches, as it would leave them. */
function afterward(next: Game, changes: readonly Change[], actor: string | null) {
  return { groups: touchedBy(next, changes, actor).map((group) => described(next, group)) };
}

function proposalView(campaign: Campaign, { changes, answers, revisions: _, ...proposal }: Proposal) {
  return {
    ...proposal,
    edited: Object.keys(answers).length > 0,
    after: changes === null ? null : afterward(campaign.after(changes), changes, proposal.actor),
  };
}
export type ProposalView = ReturnType<typeof proposalView>;

/** What came of each task, if downtime is the last thing that was played. */
function lastDowntime({ store }: Campaign) {
  const entry = store.undoable(["play"]);
  const results = taskResults(entry?.steps ?? []);
  return entry === undefined || results.length === 0 ? null : { entry: entry.number, results };
}

const lastShown = new WeakMap<Campaign, State>();

/** Carries over the views of the groups that nothing has touched since the campaign was last looked at. */
function keepViews(campaign: Campaign): void {
  const { state } = campaign.game;
  const shown = lastShown.get(campaign) ?? state;
  lastShown.set(campaign, state);
  if (shown === state) return;
  const kept = unchangedGroups(shown, state);
  for (const [id, view] of viewsIn(shown)) if (kept.has(id)) viewsIn(state).set(id, view);
}

function* describeEach(game: Game, groups: readonly Group[]): Pieces<void> {
  for (const group of groups) {
    yield;
    described(game, group);
  }
}

/** Does the slow part of `gmView` beforehand, a group at a time. */
export function* describeAhead(campaign: Campaign): Pieces<void> {
  keepViews(campaign);
  const { game, proposal } = campaign;
  const next = proposal?.changes && campaign.after(proposal.changes);
  yield* describeEach(game, Object.values(game.state.groups));
  if (proposal?.changes && next) yield* describeEach(next, touchedBy(next, proposal.changes, proposal.actor));
}

export function gmView(campaign: Campaign) {
  keepViews(campaign);
  const { game, proposal } = campaign;
  const now = overview(game, described);
  const last = campaign.undoable();
  return {
    ...now,
    pins: game.state.pins,
    drawn: game.state.drawn,
    display: game.state.display,
    spotlight: game.state.spotlight.screen ?? null,
    illustrations: game.state.illustrations,
    proposal: proposal === null ? null : proposalView(campaign, proposal),
    scenes: stagedScenes(campaign.store),
    downtime: lastDowntime(campaign),
    undo: nextUndo(campaign)?.title ?? null,
    /** The last thing played, when notes or prep have been written since. */
    undoPlay: last?.kind === "prep" ? (campaign.undoable(true)?.title ?? null) : null,
    redo: nextRedo(campaign)?.title ?? null,
  };
}

export function marksOf(game: Game) {
  return Object.entries(game.state.features).flatMap(([key, each]) =>
    game.ruleset.describeFeatures(game, each).map((mark) => ({ ...mark, hex: hexOfKey(key) })),
  );
}

/** The true map and what each group knows of it, for drawing. */
export function atlasView(game: Game, marks = marksOf(game)) {
  const { map, ground, sites, stocked, features, knowledge } = game.state;
  return { map, ground, sites, stocked, features, knowledge, marks };
}

/** The map in brief, by hex number: its sites and features, and what each group knows of it. */
export function mapSummary({ state }: Game) {
  if (state.map === null) return null;
  const labelled = <Value>(records: Record<string, Value>) =>
    Object.keys(records)
      .sort()
      .map((key) => ({ label: hexLabel(state, hexOfKey(key)), ...records[key] }));
  const known = Object.values(state.groups).map((group) => ({
    group: group.name,
    hexes: Array.from(
      cellsOf(state.knowledge, prefixOf(group)),
      ([hex, { familiarity }]) => `${hexLabel(state, hex)} ${familiarity}`,
    ),
  }));
  return { ...state.map, sites: labelled(state.sites), features: labelled(state.features), known };
}
