import { certain, isRefusal } from "../base/result";
import { commandsOf } from "../campaign/commands";
import { type Answers, applyEdit } from "../campaign/engine/answers";
import { gameOf } from "../campaign/engine/game";
import { openCampaign } from "../campaign/engine/opening";
import type { Script } from "../campaign/engine/recorder";
import { withChanges } from "../campaign/engine/records";
import { runCommand } from "../campaign/engine/run";
import type { Opening } from "../kit/opening";
import type { RuleSet } from "../kit/ruleset";
import { withText } from "../kit/step-lines";
import { findCharacter, findGroup } from "../world/groups";
import { type Sketch, sketchAtlas } from "../world/map/sketch";

/**
 * Faces by the purpose of their request, or by "purpose:Name" for one character. A list is used up in
 * order, and must be used up; a number answers every such die. A string picks an option of a choice.
 */
export type Given = Record<string, number | number[] | string>;

/** The dice that only dress a scene, for tests that are about something else. */
const DRESSING: Given = {
  "meeting-number": 1,
  "meeting-distance": 1,
  "meeting-notice": 3,
  "meeting-mood": 3,
  "meeting-home": 1,
};

function scripted(given: Given, usual: Given): Script & { unused(): string[] } {
  const left = structuredClone(given);
  const lookUp = ({ purpose, who }: { purpose: string; who?: { name: string } }) =>
    left[`${purpose}:${who?.name}`] ?? left[purpose] ?? usual[purpose] ?? DRESSING[purpose];
  return {
    face(request, sides) {
      const entry = lookUp(request);
      const face = Array.isArray(entry) ? entry.shift() : entry;
      if (typeof face !== "number")
        throw new Error(`No die is scripted for "${request.purpose}" (${request.dice.notation})`);
      if (face < 1 || face > sides)
        throw new Error(`A d${sides} for "${request.purpose}" cannot show ${face}`);
      return face;
    },
    choice(request) {
      const entry = lookUp(request);
      return typeof entry === "string" ? entry : undefined;
    },
    unused: () => Object.keys(left).filter((key) => Array.isArray(left[key]) && left[key].length > 0),
  };
}

/** A strip of one terrain, wide enough to get lost on, to be entered at 0205. */
export function plain(terrain: string, milesPerHex: number, more: Partial<Sketch> = {}) {
  return sketchAtlas({
    milesPerHex,
    legend: { ".": terrain },
    rows: Array(12).fill(".".repeat(40)),
    ...more,
  });
}

/**
 * A game for rules tests. No die is random: each comes from the command's own script, or from `usual`, and
 * one that neither gives is an error.
 */
export function sitDown(ruleset: RuleSet, opening: Omit<Opening, "name">, usual: Given = {}) {
  const opened = certain(openCampaign(ruleset, { name: "Test", ...opening }, "test", scripted({}, usual)));
  let game = gameOf(ruleset, opened.state);

  function propose(name: string, input: object, given: Given, overrule?: string, answers: Answers = {}) {
    const command = certain(
      commandsOf(ruleset).find((each) => each.name === name),
      `the command "${name}"`,
    );
    const script = scripted(given, usual);
    const run = runCommand(game, command, { name, input, overrule }, { answers, realDice: false, script });
    if (!isRefusal(run) && script.unused().length > 0)
      throw new Error(`Dice were left over for ${script.unused().join(", ")}`);
    return run;
  }

  function attempt(
    name: string,
    input: object = {},
    given: Given = {},
    overrule?: string,
    answers?: Answers,
  ) {
    const run = propose(name, input, given, overrule, answers);
    if (isRefusal(run)) return run;
    game = gameOf(ruleset, withChanges(game.state, run.changes ?? []));
    const { steps } = withText(run);
    const step = (title: string, who?: string) =>
      steps.find((each) => each.title === title && (who === undefined || each.who === who));
    return { ...run, steps, step };
  }

  return {
    /** Runs and accepts a command, or returns its refusal. */
    attempt,
    /** Runs and accepts a command that must not be refused. */
    play: (...call: Parameters<typeof attempt>) => certain(attempt(...call)),
    /** The same, once the GM has overridden the last step of each title given. */
    overriding(rulings: Record<string, number | string>, name: string, input = {}, given: Given = {}) {
      const { steps } = certain(propose(name, input, given));
      let answers: Answers = {};
      for (const [title, value] of Object.entries(rulings)) {
        const { key } = certain(
          steps.findLast((step) => step.title === title),
          `the step "${title}"`,
        );
        answers = certain(applyEdit(answers, steps, { type: "override", key, value, reason: "Test" }));
      }
      return certain(attempt(name, input, given, undefined, answers));
    },
    /** The real dice that a command would first stop for. */
    asked(name: string, input: object = {}) {
      const command = certain(commandsOf(ruleset).find((each) => each.name === name));
      return certain(runCommand(game, command, { name, input }, { answers: {}, realDice: true })).asked;
    },
    /** Puts rules in force with no question about what they remove, as a campaign of format 1 may have them. */
    underRules(rules: Record<string, unknown>) {
      const houseRules = Object.fromEntries(Object.entries(rules).map(([id, value]) => [id, { value }]));
      game = gameOf(ruleset, { ...game.state, houseRules: { ...game.state.houseRules, ...houseRules } });
    },
    character: (name: string) => certain(findCharacter(game.state, name)),
    group: (name?: string) => certain(findGroup(game.state, name ?? "1")),
    get game() {
      return game;
    },
  };
}
