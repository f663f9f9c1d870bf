import { choiceField, keysOf, nameField, pickField, wholeField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { isRefusal, refuse } from "../../../base/result";
import { best, provides } from "../base/figures";
import { bestOf, isProficient } from "../characters/bonus";
import { RULINGS } from "../rulings";
import { SKILLS } from "../tables/terms";
import { cheapest } from "./capital";
import * as events from "./events";
import { activity, succeedsAtCost } from "./task";
import { CAPITALS } from "./terms";

const ADVANCED = "An advanced skill cannot be learnt in downtime alone.";

const capitalField = choiceField("Paid in, if not the cheapest", CAPITALS).optional();

const inAnyCapital = (points: number, asked: keyof typeof CAPITALS | undefined) =>
  (asked === undefined ? keysOf(CAPITALS) : [asked]).map((kind) => ({ [kind]: points }));

export const trainSkill = activity({
  id: "train",
  ruling: RULINGS.training,
  title: "Train Skill",
  personal: true,
  fields: {
    skill: choiceField("Skill", SKILLS),
    from: choiceField("Learn from, if not the cheaper", {
      teacher: "A teacher",
      books: "Self-study",
    }).optional(),
  },
  quote({ game, place, base, purse }, who, { skill, from }) {
    const { dc, trainDays, teacher, selfStudy } = game.rules.downtime;
    if (isProficient(who, skill)) return refuse(`${who.name} is proficient in ${SKILLS[skill]} already.`);
    const payments = { teacher: { influence: teacher }, books: { tech: selfStudy } };
    const ability = bestOf(game, who, ["INT", "WIS"]);
    const offered = provides(place) ? Object.values(payments) : [payments.books];
    return {
      title: `Train ${SKILLS[skill]}`,
      days: best(game.rules, base, "trainingDays") || trainDays,
      cost: from === undefined ? cheapest(game, purse, offered) : payments[from],
      needsPeople: from === "teacher",
      check: { ability, dc, helped: "training" },
      why: game.rules.skills[skill].advanced && ADVANCED,
      run(work) {
        if (!succeedsAtCost(work, ability)) return;
        who.sheet.skills = [...who.sheet.skills, skill];
        work.context.report(events.skillLearnt, who, skill);
      },
    };
  },
});

export const retrain = activity({
  id: "retrain",
  title: "Retrain Feature",
  personal: true,
  unrolled: true,
  fields: {
    oldSkill: choiceField("Skill to give up", SKILLS).optional(),
    newSkill: choiceField("Skill to gain", SKILLS).optional(),
    oldFeature: pickField("Or a feature to give up", "traits").optional(),
    newFeature: pickField("Feature to gain", "traits").optional(),
    other: nameField("Or another swap, in words").optional(),
    capital: capitalField,
  },
  quote({ game, purse }, who, { oldSkill, newSkill, oldFeature, newFeature, other, capital }) {
    const { sheet } = who;
    const [from, to] = [oldFeature, newFeature].map((id) =>
      id ? findEntry(game.rules.traits, id, "feature") : undefined,
    );
    if (isRefusal(from)) return from;
    if (isRefusal(to)) return to;
    const swap =
      oldSkill && newSkill
        ? `${SKILLS[oldSkill]} for ${SKILLS[newSkill]}`
        : from && to
          ? `${from.name} for ${to.name}`
          : other;
    if (swap === undefined) return refuse("Say what is swapped for what.");
    const lacks =
      oldSkill && newSkill ? !sheet.skills.includes(oldSkill) : from && !sheet.traits.includes(from.id);
    if (lacks) return refuse(`${who.name} does not have that to give up.`);
    if (oldSkill && newSkill ? sheet.skills.includes(newSkill) : to && sheet.traits.includes(to.id))
      return refuse(`${who.name} has that already.`);
    const { trainDays, retrainCapital } = game.rules.downtime;
    const fixed = [from, to].find((trait) => trait && !game.rules.talents.includes(trait.id));
    const why =
      oldSkill && newSkill
        ? game.rules.skills[newSkill].advanced && ADVANCED
        : fixed &&
          `${fixed.name} is not a talent. Species, backgrounds and core class features cannot be retrained.`;
    return {
      title: "Retrain",
      why,
      days: trainDays,
      cost: cheapest(game, purse, inAnyCapital(retrainCapital, capital)),
      run({ context, pay }) {
        context.report(events.retrained, who, swap);
        pay();
        if (oldSkill && newSkill)
          sheet.skills = [...new Set(sheet.skills.map((id) => (id === oldSkill ? newSkill : id)))];
        else if (from && to)
          sheet.traits = [...new Set(sheet.traits.map((id) => (id === from.id ? to.id : id)))];
      },
    };
  },
});

export const prepare = activity({
  id: "prepare",
  title: "Prepare for Adventure",
  personal: true,
  unrolled: true,
  fields: {
    skill: choiceField("Skill", SKILLS),
    situation: nameField("The situation expected"),
    bonus: wholeField("Bonus", 1, 1, 20),
    capital: capitalField,
  },
  quote({ game, purse }, who, { skill, situation, bonus, capital }) {
    const { mostPrepared } = game.rules.downtime;
    return {
      title: `Prepare: ${SKILLS[skill]} +${bonus}`,
      days: game.rules.activityDays.prepare,
      cost: cheapest(game, purse, inAnyCapital(bonus, capital)),
      why: bonus > mostPrepared && `Preparation gives +${mostPrepared} at most.`,
      late: true,
      run({ context, pay }) {
        const { home } = context.state.world;
        context.report(events.prepared, who, skill, bonus, situation);
        pay();
        const others = home.prepared.filter((each) => each.character !== who.id || each.skill !== skill);
        home.prepared = [...others, { character: who.id, skill, bonus, situation }];
      },
    };
  },
});
