import { z } from "zod";
import { groupField, pickField, switchField } from "../../../base/fields";
import { sameHex } from "../../../base/hex/hex";
import { sumOf } from "../../../base/numbers";
import { refuse } from "../../../base/result";
import { count, listed } from "../../../base/words";
import { characterCommand, groupCommand } from "../../../kit/command";
import { changed, edited } from "../../../kit/events";
import { groupOf, living, membersOf } from "../../../world/groups";
import { itemName, receiveGear } from "../characters/gear";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { whole } from "../tables/fields";
import { findLiving, memberNamed } from "./members";

const ownsAnything = ({ sheet }: Survivor) => sheet.gear.length > 0 || sheet.credits > 0;

/** The dead of a group whose gear or credits nobody has taken. */
export function unclaimed({ state }: AshfallGame, party: Party): Survivor[] {
  return membersOf(state, party).filter((who) => who.fate === "dead" && ownsAnything(who));
}

/** Whole credits go round evenly, and the heir has what is left over. */
function payOut(
  context: AshfallContext,
  credits: number,
  heir: Survivor,
  sharers: readonly Survivor[],
): void {
  const each = Math.floor(credits / sharers.length);
  for (const who of sharers) {
    const before = who.sheet.credits;
    who.sheet.credits += who === heir ? credits - each * (sharers.length - 1) : each;
    if (who.sheet.credits !== before) context.report(changed, who, "Credits", before, who.sheet.credits);
  }
}

export const handOverCredits = groupCommand({
  name: "hand-over-credits",
  title: "Hand over or pool credits",
  summary: "From one purse or from everyone's, to one character or shared evenly among the adventurers.",
  topic: "Characters",
  kind: "edit",
  input: z.strictObject({
    character: pickField("From, if not everyone", "characters").optional(),
    credits: whole("Credits, if not all", 1).optional(),
    to: pickField("To, unless they are shared out", "characters").optional(),
    group: groupField,
  }),
  find: (game: AshfallGame, party, { character, to }) => ({
    giver: memberNamed(game, party, character),
    taker: memberNamed(game, party, to),
  }),
  run(context, party, { giver, taker, ...input }) {
    const members = living(context.state, party);
    const sharers = taker ? [taker] : members.filter(({ role }) => role === "adventurer");
    const givers = giver ? [giver] : members.filter((who) => who !== taker);
    const [first] = sharers;
    const held = sumOf(givers, ({ sheet }) => sheet.credits);
    const credits = input.credits ?? held;
    if (first === undefined) return refuse("Say who takes the credits.");
    if (giver !== undefined && giver === taker) return refuse(`${giver.name} has them already.`);
    if (credits > held || held === 0)
      return refuse(`${giver ? `${giver.name} has` : "They have"} ${count(held, "credit")} to give.`);
    const headline = `${count(credits, "credit")} ${taker ? `to ${taker.name}` : "shared out"}`;
    context.report(edited, { headline, title: "Credits" });
    spendCredits(context, givers, credits);
    return payOut(context, credits, first, sharers);
  },
});

/** Takes credits from each purse in turn, and says what came out of each. */
export function spendCredits(context: AshfallContext, payers: readonly Survivor[], credits: number): void {
  let owed = credits;
  for (const who of payers) {
    const before = who.sheet.credits;
    const taken = Math.min(owed, before);
    who.sheet.credits -= taken;
    owed -= taken;
    if (taken > 0) context.report(changed, who, "Credits", before, who.sheet.credits);
  }
}

export const inherit = characterCommand({
  name: "inherit",
  title: "Hand on what the dead carried",
  summary: "All of a dead character's gear and credits go to one of the living, or are left behind.",
  topic: "Characters",
  kind: "edit",
  input: z.strictObject({
    character: pickField("Who has died", "characters"),
    to: pickField("Who takes it", "characters").optional(),
    share: switchField("Share the credits among the adventurers"),
    leave: switchField("Leave it all with the body"),
  }),
  find: (game: AshfallGame, _dead, { to }) => ({ heir: to === undefined ? undefined : findLiving(game, to) }),
  forbidden: ({ state }, dead, { heir }) =>
    heir === undefined || sameHex(groupOf(state, dead).at, groupOf(state, heir).at)
      ? undefined
      : `${heir.name} is not where ${dead.name} lies.`,
  run(context, dead, { heir, share, leave }) {
    const { state, rules } = context;
    if (dead.fate === "alive") return refuse(`${dead.name} is alive. Use Hand over gear.`);
    if (dead.fate === "fallen") return refuse(`${dead.name} has fallen. Rule on the death first.`);
    if (!ownsAnything(dead)) return refuse(`${dead.name} has nothing left to hand on.`);
    if (leave === (heir !== undefined)) return refuse("Either say who takes it, or leave it with the body.");

    const { gear, credits } = dead.sheet;
    const things = gear.map((each) => itemName(rules, each) + (each.count > 1 ? ` ×${each.count}` : ""));
    const news = heir
      ? `${heir.name} took what ${dead.name} carried`
      : `${dead.name}'s things were left behind`;
    context.actAs(groupOf(state, heir ?? dead));
    const gm = `${listed(credits > 0 ? [...things, count(credits, "credit")] : things)}.`;
    context.report(edited, { headline: news, title: "Belongings", who: dead, gm, players: `${news}.` });
    Object.assign(dead.sheet, { gear: [], credits: 0 });
    if (heir === undefined) return undefined;
    for (const possession of gear) receiveGear(rules, heir, possession);
    const company = share ? living(state, groupOf(state, heir)) : [heir];
    const sharers = company.filter((who) => who === heir || who.role === "adventurer");
    return payOut(context, credits, heir, sharers);
  },
});
