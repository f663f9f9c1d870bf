import { sumOf } from "../../../base/numbers";
import { stillListed } from "../../../kit/newcomers";
import type { Newcomer } from "../../../kit/ruleset";
import { living, people } from "../../../world/groups";
import type { Party, Polemic, PolemicContext } from "../schemas";
import * as events from "./events";
import { gearOf } from "./gear";

/** Whoever joins with the usual kit and finds no berth brings a tent. Gear that the GM has chosen is left alone. */
function bringTent(context: PolemicContext, party: Party): void {
  const { rules, state } = context;
  const members = living(state, party);
  const who = members.at(-1);
  const [id, tent] = Object.entries(rules.gear).find(([, { sleeps }]) => sleeps > 0) ?? [];
  if (!rules.newcomer.tents || who === undefined || id === undefined || tent === undefined) return;
  const kit = stillListed(rules.newcomer.gear, rules.gear);
  const berths = sumOf(members, (each) => sumOf(gearOf(context, each), ({ sleeps }) => sleeps));
  if (kit.length === 0 || who.sheet.gear.join() !== kit.join() || berths >= people(state, party).length)
    return;
  who.sheet.gear.push(id);
  context.report(events.tentBrought, who, tent);
}

export const newcomer: Newcomer<Polemic> = {
  sheet: ({ newcomer, gear }) => ({ gear: stillListed(newcomer.gear, gear), coins: newcomer.coins }),
  share: bringTent,
  supplies: ({ rules }, { role }) => ({ rations: role === "animal" ? 0 : rules.newcomer.days }),
};
