import { add } from "../../../base/modifiers";
import { isRefusal, refuse } from "../../../base/result";
import { type Grading, graded } from "../characters/checks";
import { cheapest } from "../downtime/capital";
import { type Cost, scaled } from "../downtime/cost";
import { designFields, type Project } from "../downtime/schemas";
import { activity, paymentField, type Work } from "../downtime/task";
import { RULINGS } from "../rulings";
import { DOWNTIME } from "../sections";
import { whole } from "../tables/fields";
import { craftingCheck, type Design, deliver, designOf, materialsFor } from "./design";
import * as events from "./events";
import { mishap } from "./mishaps";
import { asBegun, projectKey, projectTitle, sketchOf } from "./projects";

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
  const outcome = graded(context, who, ability, work.test(), outcomes(context.rules.crafting.margin));
  work.went(["made", "quick", "masterwork"].includes(outcome));
  Object.assign(project, { setback: outcome === "setback", insight: false, passed: outcome === "made" });
  if (outcome === "made") return false;
  if (outcome === "quick") deliver(context, party, who, design);
  else if (outcome === "masterwork") {
    const request = { purpose: "masterwork", title: "Its enhancement", rule: DOWNTIME };
    const picked = context.choose({ ...request, options: MASTERWORKS, default: "reliable" });
    deliver(context, party, who, design, { note: `Masterwork. ${MASTERWORKS[picked]}.`, fine: true });
  } else {
    Object.assign(project, { done: 0, paid: false });
    if (outcome === "setback") context.report(events.setBack, context.rules.crafting);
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
  ruling: RULINGS.craftingCheck,
  title: "Craft Items",
  repeats: true,
  fields: {
    ...designFields,
    pay: paymentField,
    days: whole("Days, if not as many as it takes", 1).max(30).optional(),
  },
  quote(setting, who, task) {
    const { game, party, purse, claimed } = setting;
    const asked = designOf(game, task);
    const design = isRefusal(asked) ? asked : designOf(game, asBegun(game, task, asked.name));
    if (isRefusal(design)) return design;
    const { projects } = game.state.world.home;
    const key = projectKey(design);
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
    const payments = materialsFor(game, design, task.pay).map((cost) => scaled(cost, share, Math.ceil));
    const materials = cheapest(game, purse, payments);
    const due = !begun?.passed && takes - left + given >= takes / 2;
    const insight = begun?.insight && add("Breakthrough Insight", game.rules.mishaps.insight);
    const title = projectTitle(design.name);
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
          design: sketchOf(design),
          days: takes,
          done: takes - left + given,
          paid: true,
        };
        context.report(events.workedOn, who, project, design.tier, design.row.hours);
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
