import { add, advantage, disadvantage, explain, set } from "../../core/modifiers";
import { changeStock, living, people, stock } from "../../core/play/party";
import { count, figure, names } from "../../core/words";
import { buckle, burdenOf } from "./burden";
import { bonusOf, makeTest, type Situation } from "./checks";
import { rowsOf } from "./rules";
import type { Adventurer, BearerContext, BearerGame, Party } from "./shapes";

const RULE = "Survival";

export interface Exposure {
  hardship: string;
  /** What the card is called, if not after the hardship. */
  title?: string;
  difficulty?: number;
  situation?: Situation;
}

export function afflict(context: BearerContext, character: Adventurer, id: string): void {
  const [affliction] = rowsOf(context.rules.afflictions, [id]);
  if (affliction === undefined || character.sheet.afflictions.includes(id)) return;
  character.sheet.afflictions.push(id);
  context.say(() => `Afflicted with ${affliction.name}. ${affliction.text}`.trim());
  context.tell(() => `${character.name} is afflicted with ${affliction.name}.`);
  context.alert();
}

/** Ruling (survival Tests): one Test for each hardship, all at the Burden held before the first. */
export function endure(
  context: BearerContext,
  party: Party,
  who: Adventurer,
  exposures: readonly Exposure[],
): void {
  if (exposures.length === 0) return;
  const { rules } = context;
  const burden = burdenOf(context, who).value;
  const gear = rowsOf(rules.gear, who.sheet.gear);

  for (const { hardship: id, title, difficulty = rules.tests.base, situation = [] } of exposures) {
    const [hardship] = rowsOf(rules.hardships, [id]);
    if (hardship === undefined || who.fate !== "alive") continue;
    const proof = gear.find(({ removes }) => removes.includes(id));
    if (proof !== undefined) {
      context.note(
        { title: title ?? hardship.name, rule: RULE, who, joins: true },
        () => `No Test: ${proof.name}.`,
      );
      continue;
    }
    const { success, degree } = makeTest(context, {
      purpose: id,
      title: title ?? hardship.name,
      rule: RULE,
      who,
      bonus: bonusOf(context, who, hardship.defense, undefined, [
        party.tally.prepared > 0 && add("Prepare", party.tally.prepared, "Survival Actions: Prepare"),
        ...gear.map(({ name, fits }) => fits.includes(id) && advantage(name, RULE)),
        ...gear.map(({ name, unfit }) => unfit.includes(id) && disadvantage(name, RULE)),
        ...situation,
      ]),
      against: explain("Difficulty", [
        set("Base", difficulty),
        burden > 0 && add("Burden", burden, "Burden Tests"),
      ]),
    });
    if (success) continue;
    const rating = hardship.elements ? Math.max(0, ...gear.map(({ survival }) => survival)) : 0;
    if (rating > 0) context.say(() => `Their gear takes ${rating} off the Burden.`);
    afflict(context, who, hardship.affliction);
    buckle(context, who, Math.max(rules.survival.burden + degree - rating, 0), title ?? hardship.name);
  }
}

function hasCamp({ state, rules }: BearerGame, party: Party): boolean {
  return (
    party.tally.foundCamp ||
    living(state, party).some(({ sheet }) => sheet.gear.some((id) => rules.gear[id]?.camp))
  );
}

/** Ruling (gear): a camp covers only the night, so on a day of travel it gives Advantage instead. */
export function climate(
  context: BearerContext,
  party: Party,
  harsh: readonly string[],
  travelled: boolean,
): Exposure[] {
  return rowsOf(context.rules.hardships, harsh).flatMap(({ id, name, camp }) => {
    const sheltered = camp && hasCamp(context, party);
    if (!sheltered || travelled)
      return { hardship: id, situation: [sheltered && advantage("A proper camp", RULE)] };
    context.say(() => `The camp keeps off the ${name.toLowerCase()}.`);
    return [];
  });
}

/** The Bearer says who goes without. By default it is whoever can best bear it. */
function goWithout(context: BearerContext, eaters: readonly Adventurer[], short: number): Adventurer[] {
  if (short >= eaters.length) return [...eaters];
  const need = ({ sheet }: Adventurer) => sheet.burden + sheet.wounds - sheet.defenses.vigor;
  let left = eaters.toSorted((a, b) => need(a) - need(b));
  for (let chosen = 0; chosen < short; chosen++) {
    const id = context.choose({
      purpose: "goes-without",
      title: "Who goes without",
      rule: RULE,
      options: Object.fromEntries(left.map((each) => [each.id, each.name])),
      default: left[0]?.id ?? "",
    });
    left = left.filter((each) => each.id !== id);
  }
  return eaters.filter((each) => !left.includes(each));
}

export interface Meal {
  /** Those who had no good food. */
  hungry: Adventurer[];
  /** Those of them who ate spoiled food instead. */
  sickened: Adventurer[];
}

function offerSpoiled(context: BearerContext, party: Party, hungry: readonly Adventurer[]): Adventurer[] {
  const { rations } = context.rules.survival;
  const eaters = hungry.slice(0, Math.floor(stock(party, "spoiled-food") / rations));
  if (eaters.length === 0) return [];
  const answer = context.choose({
    purpose: "spoiled",
    title: "Spoiled food",
    rule: "Ruling: spoiled food",
    options: { leave: "Leave it", eat: "Eat it" },
    default: "leave",
  });
  context.say("It counts as a meal for Downtime, but the Test against hunger is made with Disadvantage.");
  if (answer === "leave") return [];
  changeStock(party, "spoiled-food", -eaters.length * rations);
  return eaters;
}

/** Opens the card on which the rest of the evening is written. Pack animals graze. */
export function eat(context: BearerContext, party: Party, haven: boolean): Meal {
  const heading = { title: "Food and rest", rule: RULE };
  if (haven) {
    context.note(heading, "The settlement feeds and shelters them.");
    return { hungry: [], sickened: [] };
  }
  const eaters = people(context.state, party);
  const { rations } = context.rules.survival;
  const before = stock(party, "rations");
  const served = rations === 0 ? eaters.length : Math.min(Math.floor(before / rations), eaters.length);
  const hungry =
    served < eaters.length && context.rules.subsystems.survival
      ? goWithout(context, eaters, eaters.length - served)
      : [];
  const sickened = offerSpoiled(context, party, hungry);
  changeStock(party, "rations", -served * rations);
  context.note(heading, () =>
    served === 0 && eaters.length > 0
      ? "There are no rations."
      : `They eat ${count(served * rations, "ration")}, leaving ${figure(stock(party, "rations"))}.`,
  );
  if (hungry.length > 0) {
    context.incident({ shortOf: "rations" });
    context.say(() => `${names(hungry)} must Test against hunger.`);
    context.tell(() => `${names(hungry)} went hungry.`);
    context.alert();
  }
  return { hungry, sickened };
}

export function hungerOf(meal: Meal, character: Adventurer): Exposure[] {
  if (!meal.hungry.includes(character)) return [];
  return [
    {
      hardship: "hunger",
      situation: [meal.sickened.includes(character) && disadvantage("Spoiled food", RULE)],
    },
  ];
}
