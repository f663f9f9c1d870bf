import { dayOf } from "../../base/clock";
import { isRefusal, type Result, refuse } from "../../base/result";
import { glyphOf, type Scene } from "../../kit/scene";
import { type Step, timeOfKey } from "../../kit/steps";
import type { State } from "../../world/state";
import { whyNotShown } from "../commands/showing";
import type { Campaign, Outcome } from "../engine/campaign";
import type { Entry } from "../engine/store";

const MOST_OFFERED = 30;
/** Every entry of these days is looked through, and nobody recalls what was met before them. */
const MOST_DAYS_OFFERED = 60;

/** Of these, players learn only from the GM. Any other scene adds to their journal only its words to read aloud. */
const TOLD_BY_GM: Scene["kind"][] = ["encounter", "date", "rumour"];

/** An entry's scenes in order, each with the day on which it happened and whose it was. */
function scenesIn({ steps, day }: Pick<Entry, "steps" | "day">) {
  let time = Number.NaN;
  return steps.flatMap((step) => {
    if (!Number.isNaN(timeOfKey(step.key))) time = timeOfKey(step.key);
    const on = Number.isNaN(time) ? day : Math.max(dayOf(time), day);
    return step.events.flatMap(({ scene }) => (scene === undefined ? [] : { scene, step, day: on }));
  });
}

/** A group that has been renamed since is known by the id in the keys of its rolls. */
function groupBehind({ groups }: State, steps: readonly Step[], { group: name }: Step) {
  if (name === undefined) return undefined;
  const keyed = steps.find(({ group, key }) => group === name && !Number.isNaN(timeOfKey(key)));
  return Object.values(groups).find((group) => group.name === name) ?? groups[keyed?.key.split("/")[1] ?? ""];
}

export interface SceneToTell {
  /** An entry's number, or the id of the proposal, which is accepted first. */
  of: number | string;
  index: number;
  how: "show" | "met";
}

/** Hands players a scene's title, icon and words to read aloud. Nothing else of it is looked at. */
export function tellScene(campaign: Campaign, { of, index, how }: SceneToTell): Result<Outcome | undefined> {
  const { store, game } = campaign;
  const source =
    typeof of === "string" ? { ...campaign.proposal, day: dayOf(game.state.clock.now) } : store.entry(of);
  const { steps, day = 1 } = source ?? {};
  const found = steps && scenesIn({ steps, day })[index];
  if (steps === undefined || found === undefined) return refuse("That scene has been undone or changed.");
  if (found.scene.gmOnly) return refuse("That scene is for you alone, and has no words for players.");
  const group = groupBehind(game.state, steps, found.step);
  const forbidden = how === "show" ? whyNotShown(group) : undefined;
  if (forbidden !== undefined) return refuse(forbidden);

  const accepted = typeof of === "string" ? campaign.accept(of) : undefined;
  if (isRefusal(accepted)) return accepted;
  const entry = typeof of === "number" ? of : accepted?.unchanged ? undefined : store.head();
  const told =
    entry !== undefined && store.scenesTold(entry, entry).some(({ scene }) => scene.index === index);
  const { title, aloud, kind } = found.scene;
  const input = {
    title,
    text: aloud,
    glyph: glyphOf(found.scene),
    // The turn may have merged it into another.
    group: group && campaign.game.state.groups[group.id]?.name,
    scene: entry === undefined ? undefined : { entry, index, day: found.day },
  };
  if (how === "met") return told ? undefined : campaign.do({ name: "mark-met", input });
  return campaign.do({
    name: "show-players",
    input: { ...input, journal: !told && (TOLD_BY_GM.includes(kind) || aloud !== undefined) },
  });
}

/** The latest encounters of some days that players have not been told of, oldest first. For the GM alone. */
export function unmarkedEncounters({ store }: Campaign, first: number, to: number) {
  const from = Math.max(first, to - MOST_DAYS_OFFERED + 1);
  const [reachingIn] = store.tellingsOn(from, to);
  const entries = store.encountersOn(Math.min(reachingIn?.day ?? from, from), to, MOST_OFFERED).reverse();
  const told = store.scenesTold(entries[0]?.number ?? store.head(), store.head());
  return entries.flatMap(({ number, ...entry }) =>
    scenesIn(entry).flatMap(({ scene, day }, index) => {
      const known = told.some((each) => each.scene.entry === number && each.scene.index === index);
      const offered = scene.kind === "encounter" && !known && day >= from && day <= to;
      const { title, aloud = "" } = scene;
      return offered ? { entry: number, index, day, title, aloud, glyph: glyphOf(scene) } : [];
    }),
  );
}
