import { sumOf } from "../base/numbers";
import { capitalised, count, uncapitalised } from "../base/words";
import type { Scene } from "./scene";
import { gatheredLines, isSummary, resultText, type Step, type StepEvent } from "./steps";

// How the steps of a proposal or an entry are read: what happens first, and the arithmetic last.

/** Steps that are shown together. */
export type Card = [Step, ...Step[]];

export interface SceneCard {
  /** Its place among the scenes of its proposal or entry. */
  index: number;
  /** The name of the group that it happens to; absent for the world. */
  group: string | undefined;
  scene: Scene;
  /** The rolls and choices that made it, and that came of it. */
  steps: Step[];
  /** Those of them that stay in sight: its choices, the players' rolls, and a die that is waited for. */
  asked: Step[];
  /** What the rules have to say in the others. */
  notes: string[];
  /** It is a site that they see, and have not come to. */
  afar: boolean;
}

export interface Reading {
  /** The step that sums up a long run, and those that follow it. */
  summary: Step[];
  scenes: SceneCard[];
  /** The players' rolls, and whatever else came to something, in the order of play. */
  rolls: Card[];
  /** Rolls that came to nothing, and plain arithmetic. */
  folded: Card[];
}

export const hasScene = ({ events }: Step) => events.some(({ scene }) => scene !== undefined);
const isTravel = ({ fact }: StepEvent) => fact?.kind === "travel";
const isWaiting = (step: Step) => step.throw?.total === null;

/** Whether it is a character's own roll, whoever threw the die. */
const isPlayers = (step: Step) =>
  step.throw !== undefined && (step.throw.by === "player" || step.who !== undefined);

function cardsOf(steps: readonly Step[]): Card[] {
  const cards: Card[] = [];
  for (const step of steps) {
    const last = cards.at(-1);
    if (step.joins && last !== undefined) last.push(step);
    else cards.push([step]);
  }
  return cards;
}

function sceneCard(event: StepEvent, scene: Scene, group: string | undefined, steps: Step[]) {
  const asked = steps.filter(
    (step) => (step.result?.kind === "choice" && !step.aside) || isPlayers(step) || isWaiting(step),
  );
  const titles = asked.map(({ title }) => title);
  const said = [scene.title, scene.aloud, scene.secret, ...(scene.details ?? []), ...titles].join("\n");
  const events = steps
    .flatMap((step) => (asked.includes(step) ? [] : step.events))
    .filter((each) => each.scene === undefined && !isTravel(each));
  const notes = gatheredLines(events).filter((line) => !said.includes(line));
  return {
    group,
    scene,
    steps,
    asked,
    notes,
    afar: scene.kind === "site" && event.fact?.kind === "sighting",
  };
}

/** Whether it is a choice about the scene before it, and not about whether there is to be another. */
const answersScene = (step: Step | undefined) =>
  step?.result?.kind === "choice" && !step.result.options.some(({ id }) => NO_SCENE.includes(id));

/** Each scene of a card takes the steps that led up to it and its own choices. The last takes all that follow. */
function scenesIn(card: Card) {
  const staged = card.flatMap(({ events, group }, at) =>
    events.flatMap((event) => (event.scene === undefined ? [] : { at, event, group, scene: event.scene })),
  );
  const ends = staged.map(({ at }, nth) => {
    const next = staged[nth + 1]?.at;
    if (next === undefined) return card.length;
    let end = at + 1;
    while (end < next && answersScene(card[end])) end++;
    return end;
  });
  return staged.map(({ event, scene, group }, nth) =>
    sceneCard(event, scene, group, card.slice(ends[nth - 1] ?? 0, ends[nth])),
  );
}

/** The scenes among some steps. A site that is seen and then reached is one scene. */
export function scenesOf(steps: readonly Step[]): SceneCard[] {
  const scenes = cardsOf(steps)
    .flatMap(scenesIn)
    .map((each, index) => ({ ...each, index }));
  const placeOf = ({ scene, group }: SceneCard) =>
    scene.kind === "site" && `${group}/${scene.hex?.q}/${scene.hex?.r}`;
  const reached = new Set(scenes.filter(({ afar }) => !afar).map(placeOf));
  // A lost group comes to a site, and then finds its bearings and so arrives there.
  const isRepeat = (each: SceneCard, at: number) => {
    const same = (other: SceneCard) =>
      placeOf(other) === placeOf(each) && other.scene.title === each.scene.title;
    return (
      each.scene.kind === "site" && each.steps.every(({ result }) => !result) && scenes.findIndex(same) < at
    );
  };
  return scenes.filter((each, at) => !(each.afar && reached.has(placeOf(each))) && !isRepeat(each, at));
}

/** One roll says what might come, and the next that it does not. */
function endsInNothing(card: Card): boolean {
  const result = card.at(-1)?.result;
  return card.length > 1 && result?.kind === "outcome" && NO_SCENE.includes(result.value);
}

/** Whether a card is only arithmetic, or one roll of the GM's that led to nothing more. */
function cameToNothing(card: Card, astray: boolean): boolean {
  const loud = (step: Step) =>
    step.alert ||
    step.override !== undefined ||
    isPlayers(step) ||
    isWaiting(step) ||
    step.events.some((event) => !isTravel(event));
  if (card.some(loud)) return false;
  const [first, ...others] = card.filter((step) => step.result !== undefined);
  if (first?.result?.kind === "outcome")
    return (others.length === 0 || endsInNothing(card)) && !(astray && first.throw?.by === "app");
  return card.every((step) => step.throw === undefined && (step.result?.kind ?? "number") === "number");
}

/** With `whole`, nothing is folded: the GM asked for these very rolls. */
export function readSteps(steps: readonly Step[], { whole = false } = {}): Reading {
  const end = steps.findIndex(isSummary);
  const played = end < 0 ? steps : steps.slice(0, end);
  const reading: Reading = {
    summary: end < 0 ? [] : steps.slice(end),
    scenes: scenesOf(played),
    rolls: [],
    folded: [],
  };
  // Once they have gone wrong, the app's own dice say how far and which way.
  let astray = false;
  for (const card of cardsOf(played)) {
    if (!card.some(hasScene)) {
      // A summary has added up the rest.
      const quiet =
        end < 0
          ? !whole && cameToNothing(card, astray)
          : !card.some((step) => step.alert || step.override !== undefined);
      reading[quiet ? "folded" : "rolls"].push(card);
    }
    astray ||= card.some(({ events }) => events.some(({ fact }) => fact?.kind === "lost"));
  }
  return reading;
}

/** The commands that let time pass under standing orders, in which most rolls come to nothing. */
export const isRoutine = (command: string) => ["turn", "wait", "one-go"].includes(command);

function nothingText({ title, result }: Step): string {
  const outcome = result === undefined ? "" : uncapitalised(resultText(result)).replace(/\.$/, "");
  if (/^nothing( happens)?$/.test(outcome)) return `no ${title.toLowerCase().replace(/ check$/, "")}`;
  return /^(they|no) /.test(outcome) ? outcome : `${uncapitalised(title)} ${outcome}`;
}

const MOST_NAMED = 3;

/** What was folded, on one line: "no encounter · they keep their way · the pace". */
export function foldedLine(folded: readonly Card[]): string {
  const steps = folded.flat();
  const rolls = steps.filter((step) => step.throw !== undefined);
  const texts = folded.flatMap((card) =>
    endsInNothing(card)
      ? `no ${card[0].title.toLowerCase()}`
      : card.filter((step) => step.throw !== undefined).map(nothingText),
  );
  const said = [...new Set(texts)];
  const sums = steps.filter((step) => step.throw === undefined);
  const paced =
    steps.some(({ events }) => events.some(isTravel)) ||
    sums.some(({ key }) => /\/(pace|distance)\//.test(key));
  return [
    ...(said.length > MOST_NAMED ? [count(rolls.length, "roll")] : said),
    ...(sums.length === 0 ? [] : [paced ? "the pace" : "the arithmetic"]),
  ].join(" · ");
}

/**
 * The one plain line on a turn: how far they went, or else its title. `way` is the compass point, where a map
 * gives one, and `goal` the place that they were making for.
 */
export function turnLine(
  title: string,
  steps: readonly Step[],
  { way, goal }: { way?: string | undefined; goal?: string | undefined } = {},
): string {
  const facts = steps.flatMap(({ events }) => events.flatMap(({ fact }) => fact ?? []));
  const walks = facts.filter((fact) => fact.kind === "travel");
  const [first] = walks;
  if (first === undefined || steps.some(isSummary)) return title;
  const amount = sumOf(walks, (walk) => walk.amount);
  if (amount === 0) return goal === undefined ? "No headway" : `No headway toward ${goal}`;
  const far = capitalised([count(amount, first.unit), way].filter(Boolean).join(" "));
  const arrived = facts.some(({ kind }) => kind === "arrival");
  return goal === undefined ? far : `${far}${way ? "," : ""} ${arrived ? "to" : "toward"} ${goal}`;
}

const NO_SCENE = ["none", "nothing", "skip"];

/** The step that decides whether a scene happens at all, and the result with which it does not. */
export function gateOf({ steps }: SceneCard): { step: Step; value: string } | undefined {
  for (const step of steps) {
    const options = step.result !== undefined && "options" in step.result ? step.result.options : [];
    const value = options.find(({ id }) => NO_SCENE.includes(id))?.id;
    if (value !== undefined) return { step, value };
  }
  return undefined;
}

/** The roll that picked a scene from among the others that it might have been. */
export function drawOf(card: SceneCard): Step | undefined {
  const gate = gateOf(card)?.step;
  const before = card.steps.slice(0, card.steps.findIndex(hasScene) + 1);
  const rolls = before.filter((step) => step.throw !== undefined && !isPlayers(step) && !isWaiting(step));
  return rolls.find((step) => step !== gate) ?? rolls[0];
}
