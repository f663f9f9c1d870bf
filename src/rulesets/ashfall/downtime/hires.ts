import { count } from "../../../base/words";
import { groupOf, living } from "../../../world/groups";
import { receiveGear } from "../characters/gear";
import { RULINGS } from "../rulings";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { pay, purseOf } from "./capital";
import * as events from "./events";

export function isHired({ state }: AshfallGame, { id, name, role }: Survivor): boolean {
  const { hires, terms } = state.world.home;
  return role === "hireling" && (terms?.[id] !== undefined || hires.includes(name));
}

/** They hand back what they carried, and are gone. Someone who is alone stays, since a group cannot be empty. */
export function dismiss({ state, rules }: AshfallGame, who: Survivor): boolean {
  const { home } = state.world;
  const group = groupOf(state, who);
  const keeper = living(state, group).find(({ id }) => id !== who.id);
  home.hires = home.hires.filter((name) => name !== who.name);
  delete home.terms?.[who.id];
  if (keeper === undefined) return false;
  keeper.sheet.credits += who.sheet.credits;
  for (const possession of who.sheet.gear) receiveGear(rules, keeper, possession);
  group.members = group.members.filter((id) => id !== who.id);
  delete state.characters[who.id];
  return true;
}

/** Hired help costs a daily rate. When the days that were paid for are up, they are paid again or they leave. */
export function countHiredDay(context: AshfallContext, party: Party): void {
  const { terms } = context.state.world.home;
  if (terms === undefined) return;
  for (const who of living(context.state, party)) {
    const term = terms[who.id];
    if (term === undefined || term.left === 0 || --term.left > 0) continue;
    const credits = term.rate * term.days;
    const again = `Hire them for ${count(term.days, "day")} more, at ${count(credits, "credit")}`;
    const answer = context.choose<string>({
      purpose: "hire-again",
      title: "Their days of hire are up",
      rule: RULINGS.hiredHelp,
      who,
      options: { leave: "They leave", ...(purseOf(context, party).credits >= credits && { again }) },
      default: "leave",
    });
    context.alert();
    if (answer === "leave") context.report(events.hireEnded, who);
    else {
      context.report(events.spent, pay(context, party, { credits }, `Hire ${who.name}`));
      term.left = term.days;
    }
  }
}

/** They go only once a command is over, so that no rule loses a character from under it. */
export function seeOffHires(game: AshfallGame): void {
  const { characters, world } = game.state;
  for (const [id, { left }] of Object.entries(world.home.terms ?? {})) {
    const who = characters[id];
    if (who === undefined || !isHired(game, who)) delete world.home.terms?.[id];
    else if (left === 0 && who.fate === "alive") dismiss(game, who);
  }
}
