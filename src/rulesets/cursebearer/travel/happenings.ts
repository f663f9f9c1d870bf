import { dice } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { listed, signed } from "../../../base/words";
import { hearRumour } from "../../../kit/gazetteer/rumours";
import { drawScene, tableInstead } from "../../../kit/parts/encounters";
import type { Situation } from "../../../kit/parts/meeting";
import { changeStock, people, stock } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { changeBurden } from "../characters/burden";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerContext, BearerGame, Party } from "../schemas";
import type { Effect } from "../tables/tables";
import { endure } from "../time/survival";
import * as events from "./events";

const RULE = RULINGS.troubleAndEvents;

export function changeAlarm({ tally }: Party, change: number): void {
  tally.alarm = Math.min(Math.max(tally.alarm + change, -5), 5);
}

const KINDS = {
  trouble: { purpose: "which-trouble", setting: { title: "Trouble", glyph: "hazard-sign", rule: RULE } },
  event: { purpose: "which-event", setting: { glyph: "stone-stack", rule: RULE } },
  setback: { purpose: "setback", setting: { title: "A Setback", glyph: "falling-rocks", rule: RULE } },
};

interface Happening {
  text: string;
  effect?: Effect | undefined;
  /** Its table and its row, counted from 1. */
  place: string;
}

/** Rolls a Trouble, an Event or a Setback. It is empty if a house rule has taken its table away. */
export function drawHappening(
  context: BearerContext,
  situation: Situation,
  kind: keyof typeof KINDS,
  own: string,
): Happening {
  const { tables } = context.rules;
  const theirs = kind === "trouble" ? tableInstead(context, situation) : undefined;
  const id = (theirs && keysOf(tables).find((each) => tables[each] === theirs)) ?? own;
  const table = tables[id];
  if (table === undefined) return { text: "", place: id };
  const { purpose, setting } = KINDS[kind];
  const request = { purpose, title: table.name, by: "app", secret: true } as const;
  const { text, row } = drawScene(context, situation, table, request, setting);
  return { text, effect: row?.effect, place: `${id}/${row && table.rows.indexOf(row) + 1}` };
}

function titleOf({ rules }: BearerGame, effect: Effect): string {
  const parts = [
    rules.hazards[effect.hazard ?? ""]?.name,
    effect.burden !== 0 && `Burden ${signed(effect.burden)}`,
    rules.supplies[effect.finds ?? ""]?.name.concat(" taken"),
    effect.food && `A day's rations ${effect.food}`,
    effect.alarm !== 0 && `Trouble ${signed(effect.alarm)}`,
    effect.sureFooted && "Advantage to navigate",
    effect.camp && "A proper camp",
    effect.noCamp && "No proper camp tonight",
  ];
  return listed(parts.flatMap((part) => part || []));
}

/** Whom an effect falls on. The Bearer may waive it, and narrow a hazard or Burden to one of them. */
function takersOf(context: BearerContext, party: Party, effect: Effect, place: string): Adventurer[] {
  const everyone = people(context.state, party);
  const title = titleOf(context, effect);
  if (title === "") return [];
  const personal = effect.hazard !== undefined || effect.burden !== 0;
  const answer = context.choose<string>({
    // A ruling on one row's effect must not stand for another row that is rolled in its place.
    purpose: `effect/${place}`,
    title,
    rule: RULE,
    options: personal
      ? {
          none: "Nobody",
          all: "Everyone",
          ...Object.fromEntries(everyone.map(({ id, name }) => [`only-${id}`, name])),
        }
      : { all: "Yes", none: "No" },
    default: effect.avoidable ? "none" : "all",
  });
  return everyone.filter(({ id }) => answer === "all" || answer === `only-${id}`);
}

function find(context: BearerContext, party: Party, { finds = "", uses = "1d4" }: Effect): void {
  const name = context.rules.supplies[finds]?.name;
  if (name === undefined) return;
  const request = { purpose: "windfall", title: `${name} found`, rule: RULE, unit: "use" };
  const found = Math.max(context.roll({ ...request, by: "gm", dice: dice(uses) }), 0);
  changeStock(party, finds, found);
  context.report(events.suppliesFound, party, name, found);
}

function loseFood(context: BearerContext, party: Party, { food }: Effect): void {
  const daily = people(context.state, party).length * context.rules.survival.rations;
  const lost = Math.min(daily, stock(party, "rations"));
  if (food === undefined || lost === 0) return;
  changeStock(party, "rations", -lost);
  if (food === "spoiled" && "spoiled-food" in context.rules.supplies)
    changeStock(party, "spoiled-food", lost);
  context.report(events.foodGone, party, food, lost);
}

/** Applies what a row does to supplies and sheets. The rest of its text is the Bearer's to play out. */
export function takeEffect(context: BearerContext, party: Party, { effect, place }: Happening): void {
  if (effect === undefined) return;
  if (effect.rumour) hearRumour(context, party, { source: "News on the road", unsought: true });
  const takers = takersOf(context, party, effect, place);
  if (takers.length === 0) return;
  changeAlarm(party, effect.alarm);
  party.tally.sureFooted ||= effect.sureFooted;
  if (effect.camp) party.tally.foundCamp = true;
  if (effect.noCamp) party.tally.lostCamp = true;
  loseFood(context, party, effect);
  for (const who of takers) changeBurden(context, who, effect.burden);
  find(context, party, effect);
  const hazard = context.rules.hazards[effect.hazard ?? ""];
  if (hazard !== undefined) endure(context, party, takers, () => [{ ...hazard, title: hazard.name }]);
}

export function setback(context: BearerContext, party: Party): void {
  context.card(() => {
    const { terrain } = surroundings(context.state, party);
    const drawn = drawHappening(context, { group: party, terrain }, "setback", "setbacks");
    context.alert();
    takeEffect(context, party, drawn);
  });
}
