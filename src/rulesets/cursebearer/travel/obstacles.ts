import { byName, remembered } from "../../../base/remembered";
import { sameName } from "../../../base/words";
import { rollRow } from "../../../kit/draw";
import { freshest, noteSeen } from "../../../kit/lately";
import { stage, stands } from "../../../kit/parts/encounters";
import type { Tested } from "../characters/checks";
import { RULINGS } from "../rulings";
import {
  type Adventurer,
  type BearerContext,
  type BearerGame,
  type Party,
  UNNAMED_OBSTACLE,
} from "../schemas";
import type { Obstacle } from "../tables/obstacles";
import type { JourneyStep } from "./country";
import { takeEffect } from "./effects";
import { obstacleRolled } from "./events";
import { setback } from "./happenings";

const rule = RULINGS.obstacles;
const LIST = "obstacle-kinds";

const spaced = (words: string) =>
  ` ${words
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .join(" ")} `;

const kindsAmong = remembered((obstacles: Record<string, Obstacle>) =>
  byName((name) => {
    const kinds = Object.values(obstacles);
    const named = kinds.filter((kind) => sameName(kind.name, name));
    const spokenOf = (kind: Obstacle) =>
      [kind.name, ...kind.words].some((word) => spaced(name).includes(spaced(word)));
    return named.length > 0 ? named : kinds.filter(spokenOf);
  }),
);

/** The kind of obstacle that a name speaks of: "The Skirl rapids" are rapids. */
export function kindCalled({ rules }: Pick<BearerGame, "rules">, name: string): Obstacle | undefined {
  return kindsAmong(rules.obstacles)(name)[0];
}

function rollKind(context: BearerContext, terrain: string): Obstacle | undefined {
  const fitting = Object.values(context.rules.obstacles).filter(({ terrains }) => terrains.includes(terrain));
  if (fitting.length === 0) return undefined;
  const nameOf = ({ name }: Obstacle) => name;
  const request = {
    purpose: "which-obstacle",
    title: "Which obstacle",
    rule,
    by: "app",
    secret: true,
  } as const;
  const kind = rollRow(context, request, freshest(context.state, LIST, fitting, nameOf), nameOf);
  noteSeen(context.state, LIST, kind.name);
  return kind;
}

/**
 * Sets the scene at an obstacle, and gives its kind. One that the Bearer has not named is rolled, and takes its name.
 * One that they skip still takes its Step, but has no Test.
 */
export function faceObstacle(
  context: BearerContext,
  group: Party,
  step: JourneyStep,
): Obstacle | "skipped" | undefined {
  const { terrain } = step.locale;
  const unnamed = step.name === UNNAMED_OBSTACLE;
  const kind = unnamed ? rollKind(context, terrain) : kindCalled(context, step.name);
  if (kind === undefined) return undefined;
  if (!stands(context, { purpose: "obstacle-stands", title: "An obstacle", rule })) return "skipped";
  if (unnamed) {
    step.name = kind.name;
    context.report(obstacleRolled, step);
  }
  const { glyph, aloud, text } = kind;
  stage(context, { group, terrain }, { text, scene: { title: step.name, glyph, aloud } }, { rule });
  return kind;
}

/** Ruling (obstacles): they get past one that beats them, but at its own cost, or else at that of a Setback. */
export function leaveObstacle(
  context: BearerContext,
  group: Party,
  { name, locale: { terrain } }: JourneyStep,
  kind: Obstacle | undefined,
  { who, tested }: { who: Adventurer | undefined; tested: Tested | undefined },
): void {
  const failed = tested?.success === false;
  if (kind === undefined) {
    if (failed) setback(context, group, who, { terrain, camped: false });
    return;
  }
  const result = failed ? "failed" : tested?.degree ? "bettered" : "passed";
  const { aloud, effect } = { failed: kind.failed, bettered: kind.bettered, passed: kind.passed }[result];
  const scene = { title: `${name}: ${failed ? "the cost" : "the far side"}`, glyph: kind.glyph, aloud };
  context.card(() => {
    const title = failed ? "Past it, at a cost" : "Past it";
    if (!stands(context, { purpose: `obstacle-${result}`, title, rule })) return;
    if (aloud !== "") stage(context, { group, terrain }, { text: "", scene }, { rule });
    takeEffect(context, group, { effect, place: `${kind.name}/${result}`, who });
  });
}
