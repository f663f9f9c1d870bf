import { die } from "../../base/dice/notation";
import { distance, sameHex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { addRumour, type Rumour } from "../../world/gazetteer/records";
import { anyLiving, isActive } from "../../world/groups";
import { surroundings } from "../../world/journey/stretches";
import { siteAt } from "../../world/map/atlas";
import { plainText } from "../../world/map/links";
import type { Group, State } from "../../world/state";
import type { Context } from "../ruleset";
import { wayBetween } from "../stocking/neighbours";
import * as events from "./events";
import { type KeyedRumour, keyedRumours } from "./site-rumours";

/** Those who merely sleep in a settlement hear one rumour there in this many days. */
const DAYS_BETWEEN_TALK = 7;

interface Asking {
  /** Who tells it, as the title of the scene: "An envoy's news". */
  source: string;
  /** The least true that it may be. */
  atWorst?: Rumour["truth"];
  /** Rumours that speak of this come first. */
  topic?: string | undefined;
  /** It came up by chance, so nothing is said if there is none to tell. */
  unsought?: boolean;
}

const FALSENESS = { true: 0, half: 1, false: 2 };

type Unheard = KeyedRumour & { id: string };

function speaksOf(state: State, { text, secret, hex }: Unheard, topic: string): boolean {
  const site = hex && siteAt(state, hex);
  return `${text} ${secret} ${site?.name ?? ""}`.toLowerCase().includes(topic.toLowerCase());
}

/** The unheard rumours that are told anywhere, and those of the nearest place that has any left. */
function rumoursAbroad(state: State, group: Group, { atWorst = "false", topic }: Asking): Unheard[] {
  const unheard = [
    ...Object.values(state.rumours).filter(({ heard }) => !heard),
    ...keyedRumours(state).map((rumour, at) => ({ ...rumour, id: `keyed-${at}` })),
  ].filter(({ truth }) => FALSENESS[truth] <= FALSENESS[atWorst]);
  const apt = topic === undefined ? [] : unheard.filter((rumour) => speaksOf(state, rumour, topic));
  const told = apt.length > 0 ? apt : unheard;
  const nearest = Math.min(...told.flatMap(({ toldAt }) => (toldAt ? distance(toldAt, group.at) : [])));
  return told.filter(({ toldAt }) => toldAt === null || distance(toldAt, group.at) === nearest);
}

/** A rumour gives the way from the town where it is told. Heard anywhere else, it must say which town that is. */
function asToldAt(state: State, { at }: Group, { text, hex, toldAt }: Rumour): string {
  if (hex === null || toldAt === null || sameHex(toldAt, at)) return text;
  const way = wayBetween(state, toldAt, hex);
  const town = siteAt(state, toldAt);
  if (way === undefined || town === undefined || town.hidden) return text;
  return text.replace(new RegExp(String.raw`\b${way}(?!-| of )`), () => `${way} of ${town.name}`);
}

function drawRumour(context: Context, group: Group, asking: Asking): Rumour | undefined {
  const { state } = context;
  const abroad = rumoursAbroad(state, group, asking);
  if (abroad.length === 0) {
    if (!asking.unsought && Object.keys(state.rumours).length > 0) context.report(events.nothingNew);
    return undefined;
  }
  return context.card(() => {
    const { outcome } = context.check<string>({
      purpose: "rumour",
      title: "A rumour",
      secret: true,
      by: "app",
      dice: die(Math.max(abroad.length, 2)),
      outcomes: () => ({
        ...Object.fromEntries(abroad.map(({ id, text }) => [id, plainText(text)])),
        none: "Nothing new",
      }),
      judge: (face) => certain(abroad[(face - 1) % abroad.length]).id,
    });
    const drawn = abroad.find(({ id }) => id === outcome);
    const rumour = state.rumours[outcome] ?? (drawn && addRumour(state, drawn));
    if (rumour === undefined) return undefined;
    rumour.heard = true;
    rumour.text = asToldAt(state, group, rumour);
    if (group.heldBack) rumour.heardBy = group.id;
    context.report(events.rumourHeard, state, group, rumour, asking.source);
    context.alert();
    return rumour;
  });
}

/** Draws a rumour that the party has not heard, as a scene, and makes it their lead. A silent run hears none. */
export function hearRumour(context: Context, group: Group, asking: Asking): Rumour | undefined {
  let heard: Rumour | undefined;
  context.staging(() => {
    heard = drawRumour(context, group, asking);
  });
  return heard;
}

/** At dawn, for each group that has spent the night in a settlement. One that was left there hears nothing. */
export function hearNightsTalk(context: Context, groups: readonly Group[], day: number): void {
  const { state } = context;
  if (!groups.some((group) => surroundings(state, group).haven)) return;
  const rumours = Object.values(state.rumours);
  const active = groups.filter((group) => isActive(state, group));
  for (const group of active.length > 0 ? active : groups.filter((each) => anyLiving(state, each))) {
    const lately = ({ overheard }: Rumour) =>
      overheard !== undefined &&
      sameHex(overheard.at, group.at) &&
      Math.abs(day - overheard.day) < DAYS_BETWEEN_TALK;
    const lodged = context.ruleset.inSettlement?.(context, group) ?? surroundings(state, group).haven;
    if (!lodged || rumours.some(lately)) continue;
    context.actAs(group);
    const rumour = hearRumour(context, group, { source: "The night's talk", unsought: true });
    if (rumour !== undefined) rumour.overheard = { day, at: { ...group.at } };
  }
}
