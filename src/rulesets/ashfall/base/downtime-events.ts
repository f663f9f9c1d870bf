import { dice } from "../../../base/dice/notation";
import { keysOf } from "../../../base/fields";
import { stated } from "../../../base/modifiers";
import { count } from "../../../base/words";
import { factionCalled } from "../../../kit/gazetteer/events";
import { nameFaction } from "../../../kit/gazetteer/factions";
import { hearRumour } from "../../../kit/gazetteer/rumours";
import type { Faction } from "../../../world/gazetteer/records";
import { bestAt } from "../characters/bonus";
import { passes } from "../characters/checks";
import { hands } from "../characters/figures";
import { pay, receive } from "../downtime/capital";
import { takeOn } from "../downtime/recruits";
import type { Recruit } from "../downtime/schemas";
import { CAPITALS, FREQUENCIES, type Frequency } from "../downtime/terms";
import { comesUp, rollAmong } from "../requests";
import type { AshfallContext, Party } from "../schemas";
import { DOWNTIME_EVENTS } from "../sections";
import { dealWith } from "../standing";
import { throwFor } from "../tables/rolled";
import { SKILLS, type Skill } from "../tables/terms";
import { harmBase, raid } from "./defence";
import * as events from "./events";
import { baseLevel, working } from "./figures";
import { type Base, HAPPENINGS } from "./schemas";
import { knockOut } from "./upkeep";

const request = (purpose: string, title: string) => ({ purpose, title, rule: DOWNTIME_EVENTS });
const gmRoll = (purpose: string, title: string) => ({ ...request(purpose, title), by: "gm" }) as const;

function rollFor(context: AshfallContext, purpose: string, title: string, notation: string): number {
  return context.roll({ ...gmRoll(purpose, title), dice: dice(notation) });
}

function bestTries(
  context: AshfallContext,
  party: Party,
  skill: Skill,
  purpose: string,
  dc: number,
): boolean {
  const who = bestAt(context, hands(context, party), [skill])?.who;
  return who !== undefined && passes(context, who, skill, { ...request(purpose, SKILLS[skill]), dc });
}

function answerEnvoy(context: AshfallContext, sender: Faction): void {
  const answer = context.choose({
    ...request("envoy-answer", "The party's answer"),
    secret: true,
    options: { later: "Not yet", agree: "They agree", refuse: "They refuse" },
    default: "later",
  });
  if (answer !== "later") dealWith(context, sender, answer === "agree" ? "trade" : "rebuff");
}

type Effect = (context: AshfallContext, party: Party, base: Base) => void;

const EFFECTS: Record<keyof typeof HAPPENINGS, Effect> = {
  scout(context, party, base) {
    const answer = context.choose({
      ...request("scout-answer", "A scout is watching"),
      options: {
        stealth: "Hide",
        intimidation: "Scare them off",
        fight: "Fight, and win",
        none: "Let them go",
      },
      default:
        bestAt(context, hands(context, party), ["stealth", "intimidation"] as const)?.ability ?? "none",
    });
    const { scoutDc } = context.rules.baseEvents;
    base.raid =
      answer === "none" || (answer !== "fight" && !bestTries(context, party, answer, "scout", scoutDc));
    context.report(events.scouted, base);
    const whose = { ...request("scout-faction", "Whose scout"), near: party.at };
    const sender = nameFaction(context, { ...whose, likeliest: "hostile" });
    base.raiders = base.raid ? sender?.id : undefined;
    if (answer === "fight") dealWith(context, sender, "blood");
  },
  caravan(context, party, base) {
    const { rules } = context;
    const items = Object.entries(rules.items).filter(([, { price }]) => price > 0);
    const tier = Math.min(baseLevel(rules, base).rank, Math.max(...items.map(([, item]) => item.tier)));
    const stock = items.filter(([, item]) => item.tier === tier);
    const wares = Object.fromEntries(
      stock.map(([id, { name, price }]) => [id, `${name}, ${count(price, "credit")}`]),
    );
    base.traders = true;
    const whose = { ...request("caravan-faction", "Whose caravan"), near: party.at };
    base.caravan = nameFaction(context, { ...whose, likeliest: "friendly" })?.id;
    const number = rollFor(context, "wares", `Tier ${tier} items of note`, rules.baseEvents.wares);
    for (let at = 0; at < Math.min(number, stock.length); at++)
      delete wares[rollAmong(context, gmRoll("ware", "For sale"), wares)];
  },
  refugees(context, party) {
    const { refugees, refugeeWage: wage, refugeeInfluence: influence } = context.rules.baseEvents;
    rollFor(context, "refugees", "People at the gate", refugees);
    const options = { admit: "Take them in", refuse: "Turn them away" };
    if (context.choose({ ...request("admit", "The answer"), options, default: "admit" }) === "refuse") {
      context.report(events.refugeesRefused, pay(context, party, { influence }, "Refugees turned away"));
      return;
    }
    receive(context, party, { influence }, "Refugees taken in");
    takeOn(context, { name: "Refugee", grade: "unskilled", skills: [], wage });
    context.report(events.refugeesAdmitted, wage);
  },
  failure: (context, _, base) => knockOut(context, base, "failure", "Broken down"),
  discovery(context, party) {
    const amount = rollFor(context, "discovery", "Capital found", context.rules.baseEvents.discovery);
    const kind = rollAmong(context, gmRoll("discovery-kind", "Kind"), CAPITALS);
    receive(context, party, { [kind]: amount }, HAPPENINGS.discovery);
  },
  faction(context, party) {
    const wants = {
      trade: "To trade",
      racket: "Protection money",
      alliance: "An alliance",
      land: "The land",
    };
    const errand = rollAmong(context, gmRoll("envoy", "An envoy wants"), wants);
    const likeliest = errand === "trade" || errand === "alliance" ? "friendly" : "hostile";
    const sender = nameFaction(context, {
      ...request("envoy-faction", "Sent by"),
      near: party.at,
      likeliest,
    });
    if (sender === undefined)
      context.write({ ...request("faction", "Sent by"), text: "A faction of the GM's choosing" });
    else
      context.report(
        factionCalled,
        context.state,
        sender,
        "An envoy",
        `Wants: ${wants[errand].toLowerCase()}`,
      );
    if (sender !== undefined) answerEnvoy(context, sender);
    hearRumour(context, party, { source: "The envoy's news", topic: sender?.name, unsought: true });
  },
  infestation: (context, _, base) => knockOut(context, base, "infestation", "Infested"),
  storm(context, _, base) {
    const { storm, exposedFactor } = context.rules.baseEvents;
    const damage = rollFor(context, "storm", "Damage", storm);
    // Ruling: upgrades have no HP of their own, so an exposed one multiplies the damage to the base, once.
    const exposed = working(context.rules, base).find((each) => each.exposed);
    if (exposed !== undefined) context.report(events.stormCaught, exposed.name, exposedFactor);
    harmBase(context, base, exposed === undefined ? damage : damage * exposedFactor, { overWall: true });
  },
  stranger(context, party) {
    const basic = keysOf(SKILLS).filter((skill) => !context.rules.skills[skill].advanced);
    const trades = Object.fromEntries(basic.map((id) => [id, SKILLS[id]]));
    const picked = rollAmong(context, gmRoll("stranger-skill", "Good at"), trades);
    const skills = basic.filter((id) => id === picked);
    takeOn(context, { name: "The stranger", grade: "expert", skills, wage: 0, guest: true });
    hearRumour(context, party, { source: "What the stranger knows", unsought: true });
  },
  lead(context, party, base) {
    base.lead = true;
    hearRumour(context, party, { source: "An informant's tip", atWorst: "half", unsought: true });
  },
  reputation(context, party, base) {
    const sociable = working(context.rules, base).some((each) => each.sociable);
    const { fame, sociableFactor, mostReputation } = context.rules.baseEvents;
    const influence = sociable ? Math.floor(fame * sociableFactor) : fame;
    receive(context, party, { influence }, HAPPENINGS.reputation);
    base.reputation = Math.min(base.reputation + 1, mostReputation);
    context.report(events.reputationGrew, base);
  },
  quiet(_context, _party, base) {
    base.quiet = true;
  },
};

function persuadeToStay(context: AshfallContext, party: Party, guest: Recruit): void {
  const { recruits } = context.state.world.home;
  context.report(events.guestsWeekEnded, guest.name);
  guest.guest = false;
  if (bestTries(context, party, "persuasion", "stranger", context.rules.baseEvents.strangerDc)) return;
  recruits.splice(recruits.indexOf(guest), 1);
  context.report(events.guestLeft, guest.name);
}

function spreadInfestation(context: AshfallContext, base: Base): void {
  if (!base.upgrades.some(({ faults }) => faults.includes("infestation"))) return;
  context.report(events.infestationSpread);
  knockOut(context, base, "infestation", "Infested");
}

function rollEvent(context: AshfallContext, party: Party, base: Base, frequency: Frequency): void {
  const chance = context.rules.eventChance[frequency];
  if (chance === 0 || base.lost) return;
  const against = stated("On up to", FREQUENCIES[frequency], chance);
  const roll = { ...gmRoll("event", "Event"), dice: dice("1d20"), against };
  if (!comesUp(context, roll, { none: "Nothing happens", some: "Something happens" })) return;
  context.alert();
  const { eventTable } = context.rules;
  const table = { ...gmRoll("which-event", "What"), ...throwFor(eventTable), outcomes: HAPPENINGS };
  const event = context.check(table).outcome;
  context.report(events.eventRolled, base, event, eventTable[event].text);
  EFFECTS[event](context, party, base);
}

/** First comes what earlier events left to come, which skipping the week's roll does not skip. */
export function eventPhase(context: AshfallContext, party: Party, base: Base, frequency: Frequency): void {
  Object.assign(base, { traders: false, caravan: undefined, lead: false });
  for (const guest of context.state.world.home.recruits.filter((recruit) => recruit.guest))
    context.card(() => persuadeToStay(context, party, guest));
  context.card(() => spreadInfestation(context, base));
  if (base.raid) raid(context, party, base);
  context.card(() => rollEvent(context, party, base, frequency));
}
