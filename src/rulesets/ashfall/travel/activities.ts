import { terrainOf } from "../../../core/map/terrain";
import { living } from "../../../core/play/party";
import { listed } from "../../../core/words";
import {
  type Ability,
  bestAt,
  edgeFrom,
  graded,
  isProficient,
  passes,
  type Test,
} from "../characters/checks";
import { canAct, hands } from "../characters/figures";
import { afflictionOf } from "../health/conditions";
import { rollDamage } from "../health/damage";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../shapes";
import { type Activity, activityName, INTENSITIES, PACES, SKILLS, type Skill } from "../terms";
import { forage, scavenge, siteQuality } from "./finds";
import { dangersOf, radiationAt } from "./hazards";
import { activityOf } from "./march";

export const ACTIVITY = "Exploration: Exploration Activities";

/** Proficiency in any one of these is needed. */
const REQUIRES: Partial<Record<Activity, Skill[]>> = {
  scavenge: ["scavenging"],
  "scout-ahead": ["stealth"],
  "negotiate-passage": ["persuasion", "deception"],
  "fortify-camp": ["survival", "technology"],
};

/** Why a character cannot do an activity here and now, if they cannot. */
export function barredFrom(game: AshfallGame, party: Party, who: Survivor, activity: Activity, here: Place) {
  const { tally, orders } = party;
  const skills = REQUIRES[activity];
  if (!canAct(game, who)) return `${who.name} cannot act.`;
  if (skills !== undefined && !skills.some((skill) => isProficient(who, skill)))
    return `${who.name} is not proficient in ${skills.map((skill) => SKILLS[skill]).join(" or ")}.`;
  if (activity.startsWith("scout") && game.rules.paces[orders.pace].noScouting)
    return `Nobody can scout ahead at ${PACES[orders.pace]} pace.`;
  if (activity === "scavenge" && siteQuality(game, here) === undefined)
    return "There is nothing to scavenge here.";
  if (activity.startsWith("gather") && !here.haven) return "There is no settlement near.";
  if (activity === "inspire-the-march" && tally.today.inspired)
    return "The march can be inspired only once a day.";
  if ((activity === "fortify-camp" && tally.fortified) || (activity === "reinforce-camp" && tally.reinforced))
    return "That is already done for this camp.";
  return undefined;
}

interface Doing {
  context: AshfallContext;
  party: Party;
  who: Survivor;
  here: Place;
  givenDc: number | undefined;
  /** The usual DC, or the GM's in its place. */
  attempt(abilities: readonly Ability[], dc: number, more?: Pick<Test, "situation">): boolean;
  /** Good news, for the GM's card and the players' journal alike. */
  report(text: string): void;
}

const PROCEDURES: Partial<Record<Activity, (doing: Doing) => void>> = {
  forage: ({ context, party, who, here, givenDc }) => forage(context, party, who, here, givenDc),
  scavenge: ({ context, party, who, here, givenDc }) =>
    scavenge(context, party, who, siteQuality(context, here) ?? "picked-over", givenDc),

  "scout-ahead"({ context, party, here, attempt }) {
    const { rules } = context;
    const { pace } = party.orders;
    const dc = Math.max(rules.activities.scoutDc, terrainOf(rules.terrains, here.terrain).navigationDc);
    const situation = [edgeFrom(`${PACES[pace]} pace`, rules.paces[pace].scout)];
    if (attempt(["stealth"], dc, { situation })) party.tally.scouted = "clear";
    else party.tally.scouted ??= "alone";
    context.say(
      party.tally.scouted === "clear" ? "No surprise this segment." : "The scout may meet trouble alone.",
    );
  },

  "scout-terrain"({ context, party, who, here, attempt, report }) {
    const { rules } = context;
    const situation = [edgeFrom(`${PACES[party.orders.pace]} pace`, rules.paces[party.orders.pace].scout)];
    if (!attempt(["END"], rules.activities.scoutTerrainDc, { situation })) return;
    party.tally.warned = true;
    const dangers = dangersOf(context, context.route(party).ahead() ?? here);
    if (dangers.length > 0) report(`${who.name} warned of ${listed(dangers)} ahead.`);
    else context.say("The ground ahead is sound.");
  },

  "identify-hazards"({ context, party, who, here, attempt, report }) {
    if (!attempt(["technology", "arcana"], context.rules.activities.hazardsDc)) return;
    const places = [here, context.route(party).ahead()].flatMap((place) => place ?? []);
    const intensity = places.map((place) => radiationAt(context, place)).findLast(Boolean);
    for (const { features } of places) if (intensity && features?.radiation) features.noticed = true;
    if (intensity === undefined) context.say("No radiation near. Tell them of any trap or anomaly.");
    else report(`${who.name} found signs of ${INTENSITIES[intensity]} radiation.`);
  },

  "map-the-route"({ context, party, attempt }) {
    if (!attempt(["navigation"], context.rules.activities.mapDc)) return;
    const route = context.route(party);
    route.mark().mapped = true;
    context.say("Navigating here now has advantage.");
    route.explore();
  },

  "force-path"({ context, who, attempt }) {
    const { forcePathDc, collapse } = context.rules.activities;
    if (attempt(["MIG"], forcePathDc)) return context.say("The way is clear.");
    const request = { purpose: "force-path-failure", title: "The way is still blocked", rule: ACTIVITY };
    const options = { nothing: "Nothing more", noise: "The noise carries", collapse: "It collapses" };
    if (context.choose({ ...request, options, default: "nothing" }) === "collapse")
      rollDamage(context, who, collapse, {
        ...request,
        purpose: "collapse",
        title: "Collapse",
        type: "bludgeoning",
      });
  },

  "maintain-morale"({ context, party, who, attempt }) {
    if (!attempt(["PRE"], context.rules.activities.moraleDc)) return;
    for (const ally of living(context.state, party)) {
      if (ally !== who && ally.role !== "animal" && afflictionOf(ally, "heartened") === undefined)
        ally.sheet.conditions.push({ condition: "heartened" });
    }
    context.say("The others have advantage on their next save against Exhaustion.");
  },

  "inspire-the-march"({ context, party, attempt }) {
    party.tally.today.inspired = attempt(["PRE"], context.rules.activities.inspireDc) ? "done" : "tried";
    if (party.tally.today.inspired === "done") context.say("The first hour of a forced march needs no save.");
  },

  "gather-information"({ context, who }) {
    const bands = context.rules.hearsay;
    graded(
      context,
      who,
      bestAt(context, [who], ["persuasion", "streetwise"])?.ability ?? "persuasion",
      { purpose: "gather-information", title: "Gather Information", rule: ACTIVITY, dc: bands[1]?.from ?? 0 },
      {
        outcomes: Object.fromEntries(bands.map(({ text }, index) => [index, text])),
        of: (_, total) =>
          String(
            Math.max(
              bands.findLastIndex(({ from }) => total >= from),
              0,
            ),
          ),
      },
    );
    context.alert();
  },

  "gather-intelligence"({ context, party, attempt }) {
    if (!attempt(["PRE", "INT"], context.rules.activities.intelligenceDc)) return;
    party.tally.briefed = true;
    context.say("The party has advantage on its next Navigate or Perception check.");
  },

  "negotiate-passage"({ context, who, attempt }) {
    const trained = (["persuasion", "deception"] as const).filter((skill) => isProficient(who, skill));
    const passed = attempt(trained.length > 0 ? trained : ["persuasion"], context.rules.activities.passageDc);
    context.say(passed ? "If they can be reasoned with, they let the party by." : "They are not persuaded.");
  },

  "fortify-camp"({ context, party, attempt }) {
    if (!attempt(["MIG", "INT"], context.rules.activities.fortifyDc)) return;
    party.tally.fortified = true;
    party.tally.shelter = "adequate";
    context.say("Adequate shelter, and attackers are at disadvantage in the first round.");
  },

  "reinforce-camp"({ context, party, attempt }) {
    if (!attempt(["MIG"], context.rules.activities.reinforceDc)) return;
    party.tally.reinforced = true;
    context.say("If ambushed: +2 initiative, and partial cover on one side.");
  },
};

const ROLLED = new Set(Object.keys(PROCEDURES));

export function perform(
  context: AshfallContext,
  party: Party,
  who: Survivor,
  activity: Activity,
  givenDc?: number,
) {
  PROCEDURES[activity]?.({
    context,
    party,
    who,
    here: context.route(party).here(),
    givenDc,
    attempt(abilities, dc, more) {
      const test = {
        purpose: activity,
        title: activityName(activity),
        rule: ACTIVITY,
        dc: givenDc ?? dc,
        situation: more?.situation,
      };
      const best = abilities.length === 1 ? abilities[0] : bestAt(context, [who], abilities)?.ability;
      return passes(context, who, best ?? "WIS", test);
    },
    report(text) {
      context.say(text);
      context.tell(text);
      context.alert();
    },
  });
}

export interface Job {
  who: Survivor;
  activity: Activity;
}

/** Each character's standing activity, unless they are navigating or have acted this segment already. */
export function jobsOf(game: AshfallGame, party: Party, navigator?: Survivor): Job[] {
  const jobs: Job[] = [];
  for (const who of hands(game, party)) {
    const activity = activityOf(party, who);
    if (ROLLED.has(activity) && who !== navigator && !party.tally.acted.includes(who.id))
      jobs.push({ who, activity });
  }
  return jobs;
}

/** Does the jobs of some kinds that can be done where the party stands, and returns those that were. */
export function doJobs(
  context: AshfallContext,
  party: Party,
  jobs: readonly Job[],
  kinds: readonly Activity[],
): Job[] {
  return jobs.filter(({ who, activity }) => {
    if (!kinds.includes(activity) || barredFrom(context, party, who, activity, context.route(party).here()))
      return false;
    perform(context, party, who, activity);
    return true;
  });
}
