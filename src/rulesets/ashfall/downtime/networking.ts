import { sinceDawn } from "../../../base/clock";
import { choiceField, nameField, pickField, wholeField } from "../../../base/fields";
import { add, type Explained } from "../../../base/modifiers";
import { certain, isRefusal, refuse } from "../../../base/result";
import { count, percent } from "../../../base/words";
import { enlist } from "../../../kit/enlist";
import { nameFaction } from "../../../kit/gazetteer/factions";
import { baseOf, bedsIn, earners } from "../base/figures";
import { findMember } from "../commands/members";
import { RULINGS } from "../rulings";
import { DOWNTIME, DOWNTIME_EVENTS } from "../sections";
import { dealWith } from "../standing";
import { listOf } from "../tables/fields";
import { SKILLS, type Skill } from "../tables/terms";
import { learnHearsay } from "../travel/asking";
import { meanOver } from "./bands";
import * as events from "./events";
import { freeName, recruitSheet, takeOn } from "./recruits";
import {
  activity,
  hasLevelSixFeature,
  readOff,
  skillField,
  skillFor,
  succeeds,
  succeedsAtCost,
} from "./task";
import { CAPITALS, GRADES } from "./terms";

const skillsField = listOf("Skills sought, best first", choiceField("Skill", SKILLS))
  .default([])
  .meta({ title: "Skills sought, best first" });
const USUAL_SKILLS: Skill[] = ["technology", "survival", "medicine"];

const skillsOf = (sought: Skill[], number: number) =>
  [...new Set([...sought, ...USUAL_SKILLS])].slice(0, number);

export const gatherIntelligence = activity({
  id: "intelligence",
  ruling: RULINGS.threeWaysToGather,
  title: "Gather Intelligence",
  fields: { topic: nameField("Topic").optional(), skill: skillField },
  quote(setting, who, { topic, skill }) {
    const { ability, why } = skillFor(setting, who, ["streetwise", "persuasion", "investigation"], skill);
    const bands = setting.game.rules.hearsay;
    return {
      title: topic === undefined ? "Gather Intelligence" : `Ask about ${topic}`,
      days: setting.game.rules.activityDays.intelligence,
      needsPeople: true,
      check: { ability, helped: "intelligence", boostable: "investigation" },
      outlook: (bonus: Explained) =>
        `${percent(meanOver(bands, bonus, ({ from }) => Math.sign(from)))} for more than rumour`,
      why,
      run(work) {
        const band = readOff(work, ability, bands, ({ text }) => text);
        work.context.alert();
        learnHearsay(work.context, work.party, bands.indexOf(band), topic);
      },
    };
  },
});

export const recruit = activity({
  id: "recruit",
  ruling: RULINGS.recruits,
  title: "Recruit",
  fields: { name: nameField().default("Recruit"), skill: skillField, skills: skillsField },
  quote(setting, who, task) {
    const { game, base } = setting;
    const { downtime, downtimeResults: bands, grades } = game.rules;
    const { ability, why } = skillFor(setting, who, ["persuasion", "intimidation"], task.skill);
    const beds = bedsIn(game.rules, baseOf(game));
    return {
      title: "Recruit",
      needsPeople: true,
      days: Math.max(downtime.recruitDays - (hasLevelSixFeature(who, "settlement-born") ? 1 : 0), 1),
      cost: { influence: downtime.recruitInfluence },
      check: {
        ability,
        situation: [base && base.reputation > 0 && add("Reputation", base.reputation, DOWNTIME_EVENTS)],
      },
      outlook: (bonus) =>
        `${percent(meanOver(bands, bonus, (band) => (band.recruit ? 1 : 0)))} to find someone`,
      why:
        game.state.world.home.recruits.length < beds
          ? why
          : `There is room for only ${count(beds, "recruit")}.`,
      run(work) {
        const { recruit: grade } = readOff(work, ability, bands, (band) =>
          band.recruit ? GRADES[band.recruit] : "Nobody",
        );
        work.pay();
        if (grade === undefined) return;
        const skills = skillsOf(task.skills, grades[grade].skills);
        takeOn(work.context, { name: task.name, grade, skills, wage: 0 });
      },
    };
  },
});

export const hire = activity({
  id: "hire",
  title: "Hire",
  unrolled: true,
  fields: {
    name: nameField().default("Hired hand"),
    grade: choiceField("Quality", GRADES).default("skilled"),
    term: wholeField("Days of hire", 1, 1, 365),
    skills: skillsField,
  },
  quote({ game }, who, { name, grade, term, skills }) {
    const { rate, skills: number } = game.rules.grades[grade];
    return {
      title: `Hire ${name}`,
      days: game.rules.activityDays.hire,
      cost: { influence: game.rules.downtime.recruitInfluence, credits: rate * term },
      needsPeople: true,
      // Their days run from the end of this downtime.
      late: true,
      run({ context, party, pay }) {
        context.report(events.hired, who, name, term);
        pay();
        const sheet = recruitSheet(game, { grade, skills: skillsOf(skills, number) });
        enlist(context, party, { name: freeName(context, name), role: "hireling", sheet });
        const { home } = context.state.world;
        // Days are counted off at dawn, and the part of one before the first dawn is free.
        const left = term + (sinceDawn(party.time) === 0 ? 0 : 1);
        home.terms = { ...home.terms, [certain(party.members.at(-1))]: { days: term, left, rate } };
      },
    };
  },
});

export const tradeFavors = activity({
  id: "trade-favors",
  ruling: RULINGS.tradeFavors,
  title: "Trade Favors",
  fields: {
    give: choiceField("Give", CAPITALS).default("salvage"),
    get: choiceField("Get", CAPITALS).default("influence"),
    skill: skillField,
  },
  quote(setting, who, { give, get, skill }) {
    if (give === get) return refuse("Trade Favors needs two different kinds of capital.");
    const { dc, favorsGiven, favorsGained } = setting.game.rules.downtime;
    const { ability, why } = skillFor(setting, who, ["persuasion", "deception"], skill);
    const even = give === "salvage" && get === "influence" && hasLevelSixFeature(who, "outcast");
    return {
      title: `Trade ${CAPITALS[give]} for ${CAPITALS[get]}`,
      days: setting.game.rules.activityDays["trade-favors"],
      needsPeople: true,
      cost: { [give]: even ? favorsGained : favorsGiven },
      check: { ability, dc },
      why,
      run(work) {
        const made = succeeds(work, ability);
        work.pay(made ? { [give]: favorsGained } : undefined);
        work.gain({ [get]: favorsGained });
        const request = { purpose: "favors-faction", title: "Traded with", rule: DOWNTIME, who };
        const faction = nameFaction(work.context, { ...request, near: work.party.at, likeliest: "friendly" });
        const caughtLying = ability === "deception" ? "rebuff" : undefined;
        dealWith(work.context, faction, made ? "trade" : caughtLying);
      },
    };
  },
});

export const promote = activity({
  id: "promote",
  title: "Promote",
  fields: { skill: skillField },
  quote(setting, who, { skill }) {
    const { game } = setting;
    const { dc, promoteInfluence, promoteFactor } = game.rules.downtime;
    const { ability, why } = skillFor(setting, who, ["persuasion", "streetwise"], skill);
    const base = baseOf(game);
    const earning = earners(game.rules, base).length > 0;
    return {
      title: "Promote",
      days: game.rules.activityDays.promote,
      needsPeople: true,
      cost: { influence: promoteInfluence },
      check: { ability, dc },
      why: earning ? why : "It takes a base with an upgrade that brings income.",
      run(work) {
        if (!succeedsAtCost(work, ability) || base === undefined) return;
        base.promoted = true;
        work.context.report(events.promoted, promoteFactor);
      },
    };
  },
});

export const aidAnother = activity({
  id: "aid",
  title: "Aid Another",
  unrolled: true,
  fields: {
    ally: pickField("Ally", "characters"),
    skill: choiceField("Skill, if not the first that fits", SKILLS).optional(),
  },
  quote({ game, party }, who, task) {
    const ally = findMember(game, party, task.ally);
    if (isRefusal(ally)) return ally;
    if (ally.id === who.id) return refuse("They cannot aid themselves.");
    return {
      title: `Aid ${ally.name}`,
      days: game.rules.activityDays.aid,
      aids: { who: ally, skill: task.skill },
      run: () => undefined,
    };
  },
});
