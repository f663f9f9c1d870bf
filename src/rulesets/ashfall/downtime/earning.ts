import { choiceField, keysOf, pickField, switchField } from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { add, type Explained } from "../../../base/modifiers";
import { isRefusal } from "../../../base/result";
import { figure } from "../../../base/words";
import { earners } from "../base/figures";
import { bonusFor } from "../characters/bonus";
import { RULINGS } from "../rulings";
import type { Survivor } from "../schemas";
import { DOWNTIME } from "../sections";
import { SKILLS, type Skill } from "../tables/terms";
import { meanOver } from "./bands";
import { worth } from "./capital";
import { costText } from "./cost";
import { isRecruit } from "./recruits";
import {
  activity,
  daysField,
  hasLevelSixFeature,
  readOff,
  type Setting,
  skillField,
  skillFor,
  type Work,
} from "./task";
import { CAPITALS, WEALTH, type Wealth } from "./terms";

type Band = Setting["game"]["rules"]["downtimeResults"][number];

function scaleOf({ game }: Setting, who: Survivor) {
  const step = isRecruit(who)
    ? undefined
    : game.rules.earningByLevel.findLast(({ from }) => who.sheet.level >= from);
  return step ?? { capital: 1, pay: 1 };
}

/** A check a day, each read off the table of results. */
function earnings(
  { game }: Setting,
  ability: Skill,
  days: number,
  kind: Wealth,
  earns: (band: Band) => number,
) {
  const bands = game.rules.downtimeResults;
  const precision = kind === "credits" ? 1 : 10;
  const unit = kind === "credits" ? "credits" : WEALTH[kind];
  return {
    days,
    outlook: (bonus: Explained) =>
      `About ${figure(Math.round(meanOver(bands, bonus, earns) * precision) / precision)} ${unit} a day`,
    run(work: Work) {
      let total = 0;
      for (let day = 0; day < days; day++)
        total += earns(
          readOff(work, ability, bands, (band) => costText({ [kind]: earns(band) }) || "Nothing"),
        );
      work.gain({ [kind]: total });
    },
  };
}

export const earnCapital = activity({
  id: "earn-capital",
  ruling: RULINGS.repeats,
  title: "Earn Capital",
  repeats: true,
  fields: {
    capital: choiceField("Capital", CAPITALS).default("salvage"),
    days: daysField,
    skill: skillField,
  },
  quote(setting, who, { capital, days, skill }) {
    const { ability, why } = skillFor(setting, who, setting.game.rules.capital[capital].earnedWith, skill);
    const extra = capital === "salvage" && hasLevelSixFeature(who, "caravan-runner") ? 1 : 0;
    const earns = (band: Band) =>
      band.capital === 0 ? 0 : band.capital * scaleOf(setting, who).capital + extra;
    const title = `Earn ${CAPITALS[capital]}`;
    const needsPeople = capital === "influence";
    return {
      title,
      check: { ability },
      why,
      needsPeople,
      ...earnings(setting, ability, days, capital, earns),
    };
  },
});

export const workForCredits = activity({
  id: "work",
  ruling: RULINGS.otherPeople,
  title: "Work for Credits",
  repeats: true,
  fields: { days: daysField, skill: skillField },
  quote(setting, who, { days, skill }) {
    const { ability } = skillFor(setting, who, keysOf(SKILLS), skill);
    const earns = (band: Band) => band.pay * scaleOf(setting, who).pay;
    return {
      title: "Work for Credits",
      needsPeople: true,
      check: { ability },
      ...earnings(setting, ability, days, "credits", earns),
    };
  },
});

/** Ruling: it is a roll of its own, and also adds to that upgrade's income roll. */
export const runBusiness = activity({
  id: "business",
  ruling: RULINGS.runABusiness,
  title: "Run a Business",
  fields: {
    upgrade: pickField("Upgrade, if not the first", "upgrades").optional(),
    credits: switchField("Take it in credits"),
    skill: skillField,
  },
  quote(setting, who, task) {
    const { game, base } = setting;
    const businesses = earners(game.rules, base);
    const wanted = task.upgrade ?? businesses[0]?.id ?? "workshop";
    const upgrade = findEntry(game.rules.upgrades, wanted, "upgrade");
    if (isRefusal(upgrade)) return upgrade;
    const capital = upgrade.income?.capital ?? "influence";
    const usual: Skill[] = ["persuasion", "streetwise", ...game.rules.capital[capital].earnedWith];
    const { ability, why } = skillFor(setting, who, [...new Set(usual)], task.skill);
    const inCredits = task.credits || upgrade.income === undefined;
    const each = scaleOf(setting, who).capital * (inCredits ? worth(game, { [capital]: 1 }) : 1);
    const kind = inCredits ? "credits" : capital;
    const { run, ...rest } = earnings(setting, ability, 1, kind, (band) => band.capital * each);
    const open = businesses.some(({ id }) => id === upgrade.id);
    return {
      ...rest,
      days: game.rules.activityDays.business,
      title: `Run the ${upgrade.name}`,
      check: { ability, situation: [add("Run a Business", game.rules.downtime.businessBonus, DOWNTIME)] },
      why: open ? why : "It takes a working upgrade that brings income, at the base.",
      run(work) {
        run(work);
        const modifier = bonusFor(work.context, who, ability).value;
        work.businesses.set(upgrade.id, Math.max(modifier, work.businesses.get(upgrade.id) ?? modifier));
      },
    };
  },
});
