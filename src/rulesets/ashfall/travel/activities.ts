import { nameFaction } from "../../../kit/gazetteer/factions";
import { hearRumour } from "../../../kit/gazetteer/rumours";
import { living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { terrainOf } from "../../../world/map/terrain";
import { bestAt, bestOf, edgeFrom, isProficient } from "../characters/bonus";
import { graded, passes, type Test } from "../characters/checks";
import { canAct } from "../characters/figures";
import { bandFor } from "../downtime/bands";
import { afflictionOf } from "../health/conditions";
import { rollDamage } from "../health/damage";
import type { AshfallContext, AshfallGame, Party, Place, Survivor } from "../schemas";
import { ACTIVITY } from "../sections";
import { dealWith } from "../standing";
import type { Ability } from "../tables/terms";
import { type Activity, activityName, PACES, SKILLS, type Skill } from "../tables/terms";
import { learnHearsay } from "./asking";
import * as events from "./events";
import { forage, scavenge, siteQuality } from "./finds";
import { dangersOf, radiationAt } from "./hazards";
import { footingAhead, isNearSettlement } from "./neighbourhood";

/** Proficiency in any one of these is needed. */
const REQUIRES: Partial<Record<Activity, Skill[]>> = {
  scavenge: ["scavenging"],
  "scout-ahead": ["stealth"],
  "negotiate-passage": ["persuasion", "deception"],
  "fortify-camp": ["survival", "technology"],
};

/** Ruling: these, and Navigate, are the sight-based checks that the Blinded fail. */
const BY_SIGHT: readonly Activity[] = ["scout-ahead", "scout-terrain", "map-the-route"];

function knowsAny(who: Survivor, skills: readonly Skill[]): boolean {
  return skills.some((skill) => isProficient(who, skill));
}

/** Why a character cannot do an activity here and now, if they cannot. */
export function barredFrom(game: AshfallGame, party: Party, who: Survivor, activity: Activity, here: Place) {
  const { tally, orders } = party;
  const skills = REQUIRES[activity];
  if (!canAct(game, who)) return `${who.name} cannot act.`;
  if (skills !== undefined && !knowsAny(who, skills))
    return `${who.name} is not proficient in ${skills.map((skill) => SKILLS[skill]).join(" or ")}.`;
  if (
    (activity === "scout-ahead" || activity === "scout-terrain") &&
    game.rules.paces[orders.pace].noScouting
  )
    return `Nobody can scout ahead at ${PACES[orders.pace]} pace.`;
  if (activity === "scavenge" && siteQuality(game, here) === undefined)
    return "There is nothing to scavenge here.";
  if (
    (activity === "gather-information" || activity === "gather-intelligence") &&
    !isNearSettlement(game, party)
  )
    return "There is no settlement near.";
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
  activity: Activity;
  here: Place;
  givenDc: number | undefined;
}

/** Against the usual DC, or the GM's in its place. */
function attempt(
  { context, who, activity, givenDc }: Doing,
  abilities: readonly Ability[],
  dc: number,
  situation?: Test["situation"],
): boolean {
  const test = {
    purpose: activity,
    title: activityName(activity),
    rule: ACTIVITY,
    dc: givenDc ?? dc,
    situation,
    about: BY_SIGHT.includes(activity) ? (["sight"] as const) : undefined,
  };
  const best = abilities.length === 1 ? abilities[0] : bestAt(context, [who], abilities)?.ability;
  return passes(context, who, best ?? "WIS", test);
}

export const PROCEDURES: Partial<Record<Activity, (doing: Doing) => void>> = {
  forage: ({ context, party, who, here, givenDc }) =>
    context.card(() => forage(context, party, who, here, givenDc)),
  scavenge: ({ context, party, who, here, givenDc }) =>
    scavenge(context, party, who, siteQuality(context, here) ?? "picked-over", givenDc),

  "scout-ahead"(doing) {
    const { context, party } = doing;
    const { rules } = context;
    const { pace } = party.orders;
    const ground = terrainOf(rules.terrains, footingAhead(context, party));
    const dc = Math.max(rules.activities.scoutDc, ground.navigationDc);
    const situation = [edgeFrom(`${PACES[pace]} pace`, rules.paces[pace].scout)];
    if (attempt(doing, ["stealth"], dc, situation)) party.tally.scouted = "clear";
    else party.tally.scouted ??= "alone";
    context.report(events.scoutedAhead, party.tally.scouted === "clear");
  },

  "scout-terrain"(doing) {
    const { context, party, who, here } = doing;
    const { rules } = context;
    const situation = [edgeFrom(`${PACES[party.orders.pace]} pace`, rules.paces[party.orders.pace].scout)];
    if (!attempt(doing, ["END"], rules.activities.scoutTerrainDc, situation)) return;
    party.tally.warned = true;
    const dangers = dangersOf(context, context.route(party).ahead() ?? here);
    context.report(events.terrainScouted, who, dangers);
    if (dangers.length > 0) context.alert();
  },

  "identify-hazards"(doing) {
    const { context, party, who, here } = doing;
    if (!attempt(doing, ["technology", "arcana"], context.rules.activities.hazardsDc)) return;
    const places = [here, context.route(party).ahead()].flatMap((place) => place ?? []);
    const intensity = places.map((place) => radiationAt(context, place)).findLast(Boolean);
    for (const { features } of places) if (intensity && features?.radiation) features.noticed = true;
    if (context.state.map !== null)
      for (const { features } of places) if (features?.pulses) features.pulsesNoticed = true;
    const pulsing = context.rules.subsystems.radiation && places.some(({ features }) => features?.pulses);
    context.report(events.hazardsIdentified, who, intensity, pulsing);
    if (intensity !== undefined || pulsing) context.alert();
  },

  "map-the-route"(doing) {
    const { context, party } = doing;
    if (!attempt(doing, ["navigation"], context.rules.activities.mapDc)) return;
    const route = context.route(party);
    route.mark().mapped = true;
    context.report(events.routeMapped);
    route.explore();
  },

  "force-path"(doing) {
    const { context, party, who } = doing;
    const { forcePathDc, collapse } = context.rules.activities;
    if (attempt(doing, ["MIG"], forcePathDc)) return context.report(events.pathForced);
    const request = { purpose: "force-path-failure", title: "The way is still blocked", rule: ACTIVITY };
    const options = {
      nothing: "Nothing more",
      noise: "The noise carries",
      collapse: `It collapses on ${who.name}`,
      everyone: "It collapses on them all",
    };
    const result = context.choose({ ...request, options, default: "nothing" });
    const caught = result === "everyone" ? living(context.state, party) : result === "collapse" ? [who] : [];
    for (const victim of caught)
      rollDamage(context, victim, collapse, {
        ...request,
        purpose: "collapse",
        title: "Collapse",
        type: "bludgeoning",
      });
  },

  "maintain-morale"(doing) {
    const { context, party, who } = doing;
    if (!attempt(doing, ["PRE"], context.rules.activities.moraleDc)) return;
    for (const ally of living(context.state, party)) {
      if (ally !== who && ally.role !== "animal" && afflictionOf(ally, "heartened") === undefined)
        ally.sheet.conditions.push({ condition: "heartened" });
    }
    context.report(events.moraleKept);
  },

  "inspire-the-march"(doing) {
    const { context, party } = doing;
    party.tally.today.inspired = attempt(doing, ["PRE"], context.rules.activities.inspireDc)
      ? "done"
      : "tried";
    if (party.tally.today.inspired === "done") context.report(events.marchInspired);
  },

  "gather-information"({ context, party, who }) {
    const bands = context.rules.hearsay;
    const band = graded(
      context,
      who,
      bestOf(context, who, ["persuasion", "streetwise"]),
      { purpose: "gather-information", title: "Gather Information", rule: ACTIVITY, dc: bands[1]?.from ?? 0 },
      {
        outcomes: Object.fromEntries(bands.map(({ text }, index) => [index, text])),
        of: (_, total) => String(bandFor(bands, total)),
      },
    );
    context.alert();
    learnHearsay(context, party, Number(band));
  },

  "gather-intelligence"(doing) {
    const { context, party } = doing;
    if (!attempt(doing, ["PRE", "INT"], context.rules.activities.intelligenceDc)) return;
    party.tally.briefed = true;
    context.report(events.briefed);
    hearRumour(context, party, { source: "Word of the way ahead", atWorst: "half" });
  },

  "negotiate-passage"(doing) {
    const { context, party, who } = doing;
    const trained = (["persuasion", "deception"] as const).filter((skill) => isProficient(who, skill));
    const passed = attempt(
      doing,
      trained.length > 0 ? trained : ["persuasion"],
      context.rules.activities.passageDc,
    );
    context.report(events.passageNegotiated, passed);
    const request = { purpose: "passage-faction", title: "Whose land it is", rule: ACTIVITY };
    const faction = nameFaction(context, { ...request, near: party.at, likeliest: "nearest" });
    // A standing order is rolled for whatever they meet, which may belong to nobody.
    const calledFor = party.tally.acted.includes(who.id);
    dealWith(context, faction, calledFor ? (passed ? "passage" : "rebuff") : undefined);
  },

  "fortify-camp"(doing) {
    const { context, party } = doing;
    if (!attempt(doing, ["MIG", "INT"], context.rules.activities.fortifyDc)) return;
    party.tally.fortified = true;
    party.tally.shelter = "adequate";
    context.report(events.campFortified);
  },

  "reinforce-camp"(doing) {
    const { context, party } = doing;
    if (!attempt(doing, ["MIG"], context.rules.activities.reinforceDc)) return;
    party.tally.reinforced = true;
    context.report(events.campReinforced);
  },
};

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
    activity,
    here: surroundings(context.state, party),
    givenDc,
  });
}
