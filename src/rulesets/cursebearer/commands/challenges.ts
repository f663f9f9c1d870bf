import { z } from "zod";
import {
  characterField,
  choiceField,
  groupField,
  nameField,
  switchField,
  wholeField,
} from "../../../base/fields";
import { add, advantage, disadvantage, explain, set } from "../../../base/modifiers";
import { refuse } from "../../../base/result";
import { count, sameName } from "../../../base/words";
import { characterCommand, groupCommand } from "../../../kit/command";
import { edited } from "../../../kit/events";
import type { Command } from "../../../kit/ruleset";
import { groupOf } from "../../../world/groups";
import { buckle, burdenOf, changeBurden, takeDamage, thresholdOf } from "../characters/burden";
import { bonusOf, helpFrom, makeTest } from "../characters/checks";
import { RULINGS } from "../rulings";
import { type BearerContext, type BearerGame, type Cursebearer, pursuerSchema } from "../schemas";
import { DEFENSES, SCORES, SKILLS } from "../tables/terms";
import { isNight } from "../time/hours";
import { withinRatings } from "../travel/effects";
import { placeOf } from "../travel/place";
import { isHidden, search, setOn } from "../travel/pursuit";
import { stepsAhead } from "../travel/steps";
import { checkTrouble, ratingOf } from "../travel/trouble";
import * as events from "./events";
import { charactersField, named } from "./members";

const topic = "Tests and Trouble";

const testSchema = z.strictObject({
  character: characterField,
  score: choiceField("Prowess or Defense", SCORES).default("awareness"),
  skill: choiceField("Skill", SKILLS).optional(),
  difficulty: z
    .int()
    .min(0)
    .max(50)
    .optional()
    .meta({ title: "Difficulty", description: "Leave empty for the base Difficulty." }),
  helpers: charactersField("Who Helps"),
  advantage: wholeField("Advantages", 0, 0, 5),
  disadvantage: wholeField("Disadvantages", 0, 0, 5),
  bonus: wholeField("Bonus from a tool or supply", 0, -20, 20),
  exhaust: switchField("Exhaust", false, "Takes on Burden for a bonus."),
  burden: switchField("A Burden Test", false, "Burden adds to the Difficulty, and failure adds to Burden."),
});

export const challengeCommands: Command<Cursebearer>[] = [
  characterCommand({
    name: "test",
    title: "Make a Test",
    summary: "Any Prowess, Defense or Burden Test, with Mastery, Help, Advantage and Afflictions counted.",
    topic,
    kind: "play",
    input: testSchema,
    find: (game: BearerGame, who, { helpers }) => ({
      helpers: named(game, groupOf(game.state, who), helpers),
    }),
    forbidden(game, who, input) {
      if (input.burden && !(input.score in DEFENSES))
        return "A Burden Test adds a Defense: Reflex, Vigor or Will.";
      if (!input.exhaust || burdenOf(game, who).value < thresholdOf(game, who).value) return undefined;
      return `${who.name} is at their Burden threshold, and cannot Exhaust.`;
    },
    run(context, who, { helpers, ...input }) {
      if (who.fate !== "alive") return refuse(`${who.name} is not able to act.`);
      const { exhaust, survival } = context.rules;
      const title = `${SCORES[input.score]} ${input.burden ? "Burden Test" : "Test"}`;
      context.actAs(groupOf(context.state, who));
      context.report(events.testCalled, who, title);
      const { success, degree } = makeTest(context, {
        purpose: "test",
        title,
        rule: "Tests",
        who,
        bonus: bonusOf(context, who, input.score, input.skill, [
          helpFrom(
            context,
            helpers.filter(({ id }) => id !== who.id),
          ),
          input.bonus !== 0 && add("Tool or supply", input.bonus),
          input.exhaust && add("Exhaust", exhaust.bonus, RULINGS.exhaust),
          ...Array.from({ length: input.advantage }, () => advantage("Given by the Bearer")),
          ...Array.from({ length: input.disadvantage }, () => disadvantage("Given by the Bearer")),
        ]),
        against: explain("Difficulty", [
          input.difficulty === undefined
            ? set("Base", context.rules.tests.base)
            : set("Set by the Bearer", input.difficulty),
          input.burden && add("Burden", burdenOf(context, who).value, "Burden Tests"),
        ]),
      });
      if (input.exhaust) changeBurden(context, who, exhaust.burden);
      if (input.burden && !success) buckle(context, who, survival.burden + degree, title);
    },
  }),

  characterCommand({
    name: "damage",
    title: "Take damage",
    summary: "Takes HP from a character after a fight or a fall. Each emptied pool becomes a Wound.",
    topic,
    kind: "edit",
    input: z.strictObject({ character: characterField, amount: wholeField("HP lost", 1, 1, 999) }),
    run(context: BearerContext, who, { amount }) {
      context.actAs(groupOf(context.state, who));
      context.report(edited, {
        headline: `${who.name} loses ${amount} HP`,
        title: "Damage",
        rule: "Wounds",
        who,
        gm: `${amount} HP.`,
      });
      return takeDamage(context, who, amount);
    },
  }),

  groupCommand({
    name: "trouble-check",
    subsystem: "trouble",
    title: "Trouble Check",
    summary:
      "Checks for Trouble now, as when the rating rises. It takes no time, so it brings no Event. A change to the rating lasts until it is changed back.",
    topic,
    kind: "play",
    input: z.strictObject({ group: groupField, change: wholeField("Raise the rating by", 0, -5, 5) }),
    run(context: BearerContext, party, { change }) {
      party.tally.alarm = withinRatings(party.tally.alarm + change);
      const place = placeOf(context, party);
      const { value } = ratingOf(context, party, place);
      if (change < 0 || value === 0) context.report(events.noCheckDue, value);
      else {
        const hidden = isHidden(party, false);
        checkTrouble(context, party, { ...place, span: "none", night: isNight(party.time), hidden });
      }
    },
  }),

  groupCommand({
    name: "resolve-trouble",
    title: "Resolve a Trouble",
    summary: "Trouble stays until it is dealt with. This strikes one off the list.",
    topic,
    kind: "edit",
    input: z.strictObject({
      group: groupField,
      trouble: wholeField("Which, counting from the oldest", 1, 1),
    }),
    run(context: BearerContext, party, { trouble }) {
      const [text] = party.tally.troubles.splice(trouble - 1, 1);
      if (text === undefined)
        return refuse(`${party.name} has ${count(party.tally.troubles.length, "unresolved Trouble")}.`);
      context.report(edited, { title: "Dealt with", secret: true, gm: text });
    },
  }),

  groupCommand({
    name: "add-pursuers",
    title: "Set pursuers on them",
    summary: "Pursuers raise the Trouble rating, and get a chance to find the party whenever Trouble comes.",
    topic,
    kind: "edit",
    input: pursuerSchema.extend({ group: groupField }),
    run(context: BearerContext, party, { name, bonus }) {
      setOn(party, { name, bonus });
      context.report(edited, { headline: `${name} give chase` });
    },
  }),

  groupCommand({
    name: "drop-pursuers",
    title: "Call off pursuers",
    summary: "They have been beaten, bought off or left behind.",
    topic,
    kind: "edit",
    input: z.strictObject({ group: groupField, name: nameField("Pursuers") }),
    run(context: BearerContext, party, { name }) {
      const left = party.tally.pursuers.filter((each) => !sameName(each.name, name));
      if (left.length === party.tally.pursuers.length)
        return refuse(`Nobody called "${name}" pursues ${party.name}.`);
      party.tally.pursuers = left;
      context.report(edited, { headline: `Call off ${name}` });
    },
  }),

  groupCommand({
    name: "pursuers-search",
    title: "The pursuers search",
    summary:
      "On a Hidden March they Test against the navigator's Passive Intellect. Otherwise they find the party.",
    topic,
    kind: "play",
    input: z.strictObject({ group: groupField }),
    run(context: BearerContext, party) {
      if (party.tally.pursuers.length === 0) return refuse(`Nobody pursues ${party.name}.`);
      search(context, party, isHidden(party, stepsAhead(context, party).length > 0));
    },
  }),
];
