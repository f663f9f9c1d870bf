import { isAlive, membersOf, people } from "../../../world/groups";
import type { Party, PolemicContext, Traveller } from "../schemas";
import { campmates } from "../time/camp";
import { encumbranceOf } from "../travel/load";
import * as events from "./events";
import { handOverTent, tentsOf } from "./gear";

const hasKit = (context: PolemicContext, who: Traveller) =>
  who.sheet.vehicle !== null ||
  tentsOf(context, who).length > 0 ||
  Object.keys(who.sheet.ingredients).length > 0;

function inherit(context: PolemicContext, fallen: Traveller, heirs: readonly Traveller[]): void {
  const { sheet } = fallen;
  const [bearer] = heirs.toSorted(
    (a, b) => encumbranceOf(context, a).value - encumbranceOf(context, b).value,
  );
  if (bearer === undefined) return;
  for (const tent of tentsOf(context, fallen))
    context.report(events.kitTakenUp, bearer, fallen, handOverTent(context, tent, fallen, bearer));
  if (Object.keys(sheet.ingredients).length > 0) {
    for (const [name, amount] of Object.entries(sheet.ingredients))
      bearer.sheet.ingredients[name] = (bearer.sheet.ingredients[name] ?? 0) + amount;
    sheet.ingredients = {};
    context.report(events.kitTakenUp, bearer, fallen, "Ingredients");
  }
  const [driver] = heirs
    .filter((who) => who.sheet.vehicle === null)
    .sort((a, b) => b.sheet.piloting - a.sheet.piloting);
  if (sheet.vehicle === null || driver === undefined) return;
  context.report(events.kitTakenUp, driver, fallen, sheet.vehicle.name);
  driver.sheet.vehicle = { ...sheet.vehicle };
  sheet.vehicle = null;
}

/** Ruling, the fallen: what the whole group depends on stays with the living, if need be those of another group in its camp. */
export function takeUpKit(context: PolemicContext, party: Party): void {
  for (const who of membersOf(context.state, party)) {
    if (isAlive(who) || !hasKit(context, who)) continue;
    const own = people(context.state, party);
    const heirs =
      own.length > 0 ? own : campmates(context, party).flatMap((each) => people(context.state, each));
    context.card(() => inherit(context, who, heirs));
  }
}
