import { switchField } from "../../../base/fields";
import { isRefusal, refuse } from "../../../base/result";
import { designFields } from "../downtime/schemas";
import { activity, skillField, skillFor, succeedsAtCost } from "../downtime/task";
import { RULINGS } from "../rulings";
import type { Skill } from "../tables/terms";
import { carrier, designOf, knowsFormula, learnFormula } from "./design";

const { proficiency: _proficiency, modifies: _modifies, ...subject } = designFields;

/** Ruling: a blueprint and a formula are one thing, and take a day for each tier, up to three. */
export const research = activity({
  id: "research",
  ruling: RULINGS.formulas,
  title: "Research",
  fields: { ...subject, spell: switchField("It is a new spell effect"), skill: skillField },
  quote(setting, who, task) {
    const { game } = setting;
    const design = designOf(game, task);
    if (isRefusal(design)) return design;
    if (knowsFormula(game, design.name)) return refuse(`They have the formula for ${design.name} already.`);
    const { researchDc, researchDays, researchCapital } = game.rules.crafting;
    const magical = task.spell || design.kind === "enchanted";
    const usual: Skill[] = magical ? ["arcana"] : ["science", "technology", "arcana"];
    const { ability, why } = skillFor(setting, who, usual, task.skill);
    return {
      title: `Research ${design.name}`,
      days: Math.min(design.tier, researchDays),
      cost: { [magical ? "essence" : "tech"]: researchCapital },
      check: { ability, dc: design.row.dc + researchDc, helped: "research" },
      why,
      run(work) {
        if (!succeedsAtCost(work, ability)) return;
        learnFormula(work.context, design.name);
        if (!task.spell) return;
        const name = `Spell: ${design.name}`.slice(0, 80);
        carrier(game, work.party, who).sheet.gear.push({
          item: "other",
          count: 1,
          name,
          note: design.effect,
        });
      },
    };
  },
});
