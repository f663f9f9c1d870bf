import { dice } from "../../../base/dice/notation";
import { add, atLeast, atMost, type Explained, explain, set, stated } from "../../../base/modifiers";
import { highest } from "../../../base/numbers";
import type { Request, Roller } from "../../../kit/context";
import { people } from "../../../world/groups";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame, Traveller } from "../schemas";
import { ABILITIES, type Ability } from "../tables/fields";

type Asked = Request & { by: Roller };
type Sides = { yes: string; no: string };

const SKILLED = 6;

/** The score itself, which is also the HP that a hard night heals. */
export function bushcraftOf({ sheet }: Traveller): number {
  return Math.min(sheet.bushcraft + (sheet.perk?.bushcraft ?? 0), SKILLED);
}

/** Ruling, Exhaustion: what it and ability damage take from the modifier behind a roll. */
function impairments({ rules }: PolemicGame, { sheet }: Traveller, ability: Ability, tiring: boolean) {
  const lost = Math.floor(sheet.abilityDamage[ability] / rules.damagePerPenalty);
  return [
    tiring && sheet.exhaustion > 0 && add("Exhaustion", -sheet.exhaustion, "Travel: Exhaustion"),
    lost > 0 && add(`${ABILITIES[ability]} lost`, -lost, RULINGS.exhaustion),
  ];
}

const SKILLS = {
  bushcraft: { name: "Bushcraft", ability: "wisdom" },
  piloting: { name: "Piloting", ability: "dexterity" },
} as const;

/** The rating that a check of a skill is made against. */
export function ratingOf(game: PolemicGame, who: Traveller, skill: keyof typeof SKILLS): Explained {
  const { name, ability } = SKILLS[skill];
  const perk = skill === "bushcraft" ? (who.sheet.perk?.bushcraft ?? 0) : 0;
  const lines = [
    set(who.name, who.sheet[skill]),
    perk > 0 && add("Dinner perk", perk),
    ...impairments(game, who, ability, game.rules.exhaustionOnSkills),
  ];
  const rating = explain(name, lines);
  if (rating.value > SKILLED) return explain(name, [...lines, atMost("Skills end at 6", SKILLED)]);
  return rating.value < 0 ? explain(name, [...lines, atLeast("Skills end at 0", 0)]) : rating;
}

/** A group check is made by whoever has the highest Bushcraft. */
export function bestAtBushcraft(game: PolemicGame, party: Party): Traveller | undefined {
  return highest(people(game.state, party), (who) => ratingOf(game, who, "bushcraft").value);
}

/** Ruling, skills: a d6 at or under the rating. At 6 only a double 6 fails, and at 0 only a double 1 succeeds. */
export function skillCheck(
  context: PolemicContext,
  request: Asked,
  rating: Explained,
  outcomes: Sides,
): boolean {
  const extreme = rating.value >= SKILLED || rating.value <= 0;
  const needs = extreme ? (rating.value > 0 ? 11 : 2) : rating.value;
  const { outcome } = context.check({
    ...request,
    dice: dice(extreme ? "2d6" : "1d6"),
    against: rating,
    outcomes,
    judge: (total) => (total <= needs ? "yes" : "no"),
  });
  return outcome === "yes";
}

/** Ruling, chances: 0 in 6 never happens and 6 in 6 always does, so nobody is asked for that die. */
export function rollInSix(context: PolemicContext, request: Request, chance: Explained, outcomes: Sides) {
  return context.check({
    ...request,
    by: chance.value > 0 && chance.value < 6 ? "gm" : "app",
    dice: dice("1d6"),
    against: chance,
    outcomes,
    judge: (total) => (total <= chance.value ? "yes" : "no"),
  });
}

export function saveVsDoom(context: PolemicContext, who: Traveller, purpose: string, rule: string): boolean {
  const { saveVsDoom: needs, perk } = who.sheet;
  const { outcome } = context.check({
    purpose,
    title: "Save vs Doom",
    rule,
    who,
    by: "player",
    dice: dice("1d20"),
    bonus: explain("Bonus", [
      perk !== null && perk.saves > 0 && add("Dinner perk", perk.saves),
      ...impairments(context, who, "constitution", context.rules.exhaustionOnSaves),
    ]),
    against: stated("Needs", "Save vs Doom", needs),
    outcomes: { saved: "Saved", failed: "Failed" },
    judge: (total) => (total >= needs ? "saved" : "failed"),
  });
  return outcome === "saved";
}
