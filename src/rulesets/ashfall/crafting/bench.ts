import { HOUR } from "../../../core/clock";
import { pickField, switchField, wholeField } from "../../../core/fields";
import { add } from "../../../core/modifiers";
import { isRefusal, refuse } from "../../../core/refusal";
import { count, figure } from "../../../core/words";
import { type Grading, graded, isProficient } from "../characters/checks";
import { giveGear } from "../characters/gear";
import { findEntry } from "../commands/shared";
import { type Cost, cheapest, scaled, waysToPay } from "../downtime/capital";
import type { Project } from "../downtime/shapes";
import { activity, paymentField, skillField, skillFor, succeeds, type Work } from "../downtime/task";
import { DOWNTIME } from "../downtime/terms";
import { whole } from "../rules/fields";
import { batchFields, batchOf } from "./ammunition";
import {
  carrier,
  craftingCheck,
  type Design,
  deliver,
  designFields,
  designOf,
  knowsFormula,
  learnFormula,
  materialsFor,
} from "./design";
import { mishap } from "./mishaps";

// Crafting as a downtime activity.

const MASTERWORKS = {
  reliable: "Reliable: it never jams",
  balanced: "Balanced: +1 to attack",
  reinforced: "Reinforced: +1 DV or +5 durability",
  lightweight: "Lightweight: a quarter lighter, with no cost to speed",
  efficient: "Efficient: one more round or use",
  elegant: "Elegant: +2 to Persuasion when shown, and worth half again",
};

function outcomes(by: number): Grading<"masterwork" | "quick" | "made" | "setback" | "mishap" | "disaster"> {
  return {
    outcomes: {
      masterwork: "Masterwork",
      quick: "Made in half the time",
      made: "Success",
      setback: "Setback",
      mishap: "Ruined, with a mishap",
      disaster: "Ruined, with two mishaps",
    },
    of(margin) {
      if (margin >= 0) return margin >= by * 2 ? "masterwork" : margin >= by ? "quick" : "made";
      return -margin >= by * 2 ? "disaster" : -margin >= by ? "mishap" : "setback";
    },
  };
}

/** Ruling: the check is made halfway, so that a fine result can save the other half. Returns whether it is made. */
function checkWork(
  work: Work,
  design: Design,
  ability: Parameters<typeof graded>[2],
  materials: Cost,
  project: Project,
) {
  const { context, party, who } = work;
  const { margin, setback, setbackShare } = context.rules.crafting;
  const outcome = graded(context, who, ability, work.test(), outcomes(margin));
  Object.assign(project, { setback: outcome === "setback", insight: false, passed: outcome === "made" });
  if (outcome === "made") return false;
  if (outcome === "quick") deliver(context, party, who, design);
  else if (outcome === "masterwork") {
    const request = { purpose: "masterwork", title: "Its enhancement", rule: DOWNTIME, joins: true };
    const picked = context.choose({ ...request, options: MASTERWORKS, default: "reliable" });
    deliver(context, party, who, design, { note: `Masterwork. ${MASTERWORKS[picked]}.`, fine: true });
  } else {
    Object.assign(project, { done: 0, paid: false });
    if (outcome === "setback")
      context.say(
        `${figure(setbackShare * 100)}% of the materials are lost. It can be resumed at DC +${setback}.`,
      );
    else {
      const first = mishap(work, design, materials, project);
      if (outcome === "disaster") mishap(work, design, materials, project, first);
    }
    return false;
  }
  return true;
}

export const craftItem = activity({
  id: "craft",
  title: "Craft Items",
  repeats: true,
  fields: {
    ...designFields,
    pay: paymentField,
    days: whole("Days, if not as many as it takes", 1).max(30).optional(),
  },
  quote(setting, who, task) {
    const { game, party, purse, claimed } = setting;
    const design = designOf(game, task);
    if (isRefusal(design)) return design;
    const { projects } = game.state.world.home;
    const key = `craft/${design.kind}/${design.tier}/${design.name.toLowerCase()}`;
    // Only the first task for an item takes up where earlier work left off. Any other starts a new one.
    const first = !claimed.has(key);
    const begun = first ? projects[key] : undefined;
    const { workingDay, setbackShare } = game.rules.crafting;
    const takes = design.row.hours / workingDay;
    const left = takes - (begun?.done ?? 0);
    const given = Math.min(left, task.days ?? setting.days);
    if (!first && given < left) return refuse(`Only one ${design.name} can be left unfinished at a time.`);
    claimed.set(key, given);
    const { why, ...check } = craftingCheck(game, party, who, design, begun?.setback);
    const share = begun?.setback ? setbackShare : 1;
    const materials = cheapest(
      game,
      purse,
      materialsFor(game, design, task.pay).map((cost) => scaled(cost, share, Math.ceil)),
    );
    const due = !begun?.passed && takes - left + given >= takes / 2;
    const insight = begun?.insight && add("Breakthrough Insight", game.rules.mishaps.insight);
    const title = `Craft ${design.name}`;
    return {
      title,
      days: Math.floor(given),
      hours: (given % 1) * workingDay,
      crafts: given === left,
      why,
      ...(!begun?.paid && { cost: materials }),
      ...(due && { check: { ...check, situation: [...check.situation, insight] } }),
      run(work) {
        const { context } = work;
        const project: Project = {
          ...begun,
          name: title,
          days: takes,
          done: takes - left + given,
          paid: true,
        };
        const spent =
          takes < 1 ? count(design.row.hours, "hour") : `${figure(project.done)} of ${count(takes, "day")}`;
        context.note({ title, rule: DOWNTIME, who }, `Tier ${design.tier}: ${spent}.`);
        work.pay();
        const early = due && checkWork(work, design, check.ability, materials, project);
        const finished = project.passed && given === left;
        if (finished) deliver(context, party, who, design);
        const lives = !early && !finished && (project.paid || project.setback || project.insight);
        if (lives && (first || projects[key] === undefined)) projects[key] = project;
        else if (first) delete projects[key];
      },
    };
  },
});

export const craftAmmunition = activity({
  id: "ammunition",
  title: "Craft Ammunition",
  repeats: true,
  fields: batchFields,
  quote({ game, party, purse }, who, task) {
    const batch = batchOf(game, party, who, purse, task);
    if (isRefusal(batch)) return batch;
    const { title, cost, check, why, minutes } = batch;
    const run = (work: Work) => {
      const made = succeeds(work, check.ability);
      work.pay();
      if (made) batch.deliver(work.context);
    };
    return { title, cost, check, why, days: 0, hours: minutes / HOUR, spare: true, run };
  },
});

export const brewStims = activity({
  id: "brew",
  title: "Brew Stims",
  repeats: true,
  fields: {
    item: pickField("Stim", "items").default("basic-stim"),
    count: wholeField("Number", 1, 1, 48),
    pay: paymentField,
  },
  quote({ game, party, purse }, who, task) {
    const stim = findEntry(game.rules.items, task.item, "item");
    if (isRefusal(stim)) return stim;
    const recipe = game.rules.brewing[stim.tier - 1];
    if (!stim.dose?.stim || recipe === undefined)
      return refuse(`${stim.name} is not a stim that can be brewed.`);
    const ways = waysToPay(
      task.pay,
      { credits: Math.floor(stim.price * game.rules.crafting.priceShare) },
      recipe.capital,
    );
    return {
      title: `Brew ${stim.name} ×${task.count}`,
      days: 0,
      hours: recipe.hours * task.count,
      spare: true,
      cost: cheapest(
        game,
        purse,
        ways.map((cost) => scaled(cost, task.count)),
      ),
      check: { ability: "science", dc: recipe.dc },
      why: !isProficient(who, "science") && `${who.name} is not proficient in Science.`,
      run(work) {
        const made = Array.from({ length: task.count }, () => succeeds(work, "science")).filter(
          Boolean,
        ).length;
        work.pay();
        if (made === 0) return;
        giveGear(carrier(game, party, who), stim.id, made);
        work.context.tell(`${who.name} brewed ${stim.name} ×${made}.`);
      },
    };
  },
});

/** Ruling: a blueprint and a formula are one thing, and take a day for each tier, up to three. */
export const research = activity({
  id: "research",
  title: "Research",
  fields: { ...designFields, spell: switchField("It is a new spell effect"), skill: skillField },
  quote(setting, who, task) {
    const { game } = setting;
    const design = designOf(game, task);
    if (isRefusal(design)) return design;
    if (knowsFormula(game, design.name)) return refuse(`They have the formula for ${design.name} already.`);
    const { researchDc, researchDays, researchCapital } = game.rules.crafting;
    const magical = task.spell || design.kind === "enchanted";
    const { ability, why } = skillFor(
      setting,
      who,
      magical ? ["arcana"] : ["science", "technology", "arcana"],
      task.skill,
    );
    return {
      title: `Research ${design.name}`,
      days: Math.min(design.tier, researchDays),
      cost: { [magical ? "essence" : "tech"]: researchCapital },
      check: { ability, dc: design.row.dc + researchDc, helped: "research" },
      why,
      run(work) {
        const found = succeeds(work, ability);
        work.pay();
        if (!found) return;
        learnFormula(work.context, design.name);
        if (!task.spell) return;
        const notes = {
          item: "other",
          count: 1,
          name: `Spell: ${design.name}`.slice(0, 80),
          note: design.effect,
        };
        carrier(game, work.party, who).sheet.gear.push(notes);
      },
    };
  },
});
