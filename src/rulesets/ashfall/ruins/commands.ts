import { z } from "zod";
import { HOUR } from "../../../base/clock";
import { choiceField, groupField, nameField, pickField, switchField, wholeField } from "../../../base/fields";
import { hexKey } from "../../../base/hex/hex";
import { findEntry } from "../../../base/lookup";
import { certain, isRefusal, refuse } from "../../../base/result";
import { groupCommand } from "../../../kit/command";
import { memberNamed } from "../commands/members";
import type { AshfallContext, AshfallGame, Party } from "../schemas";
import { SAVES, SKILLS } from "../tables/terms";
import { salvageDie, scavenge } from "../travel/finds";
import { approachBy, attempt, overcome } from "./avoidance";
import * as events from "./events";
import { furnishedAt } from "./furnishing";
import { comeOut, goDeeper, pressOn } from "./progress";
import { roomName, usualWay, wayBack, waysOn } from "./rooms";
import { scavengerFor } from "./scavenging";
import { HAZARDS, ruinFields, ruinSchema } from "./schemas";
import {
  daresEnter,
  inTheWay,
  isLockedIn,
  obstacle,
  ruinName,
  spendMinutes,
  spotAhead,
  visitOf,
} from "./visit";

const listing = { topic: "Ruins", kind: "play" } as const;
const OUTSIDE = refuse("They are not inside a ruin. Enter one first.");

const doer = pickField("Who, if not the best", "characters").optional();

const findVisit = (game: AshfallGame, party: Party) => ({ visit: visitOf(game, party) ?? OUTSIDE });

/** The place that has stopped them, and who is to deal with it. */
function stoppedAt(game: AshfallGame, party: Party, by: string | undefined) {
  const visit = visitOf(game, party);
  if (visit === undefined) return OUTSIDE;
  const spot = obstacle(visit);
  if (spot === undefined) return refuse("No hazard is in their way.");
  const who = memberNamed(game, party, by);
  return isRefusal(who) ? who : { visit, spot, who };
}

const enter = groupCommand({
  ...listing,
  name: "enter-ruin",
  title: "Enter a ruin",
  summary:
    "Starts a delve where the group stands. A ruin that is keyed here, or was entered before, stays as it is.",
  input: z.strictObject({ ...ruinFields, group: groupField }),
  run(context: AshfallContext, party, { group: _, ...fresh }) {
    if (visitOf(context, party) !== undefined) return refuse(`${party.name} is inside already.`);
    const features = context.route(party).mark();
    features.ruin = furnishedAt(context, party.at, features.ruin ?? ruinSchema.parse(fresh));
    features.ruin.known = true;
    if (!daresEnter(context, party, features.ruin)) return undefined;
    const delve = { section: 0, passed: 0, leaving: false, crossed: [], protectedUntil: {} };
    party.tally.delve = { ...delve, hex: hexKey(party.at) };
    context.report(events.entered, party, ruinName(context, party, features.ruin), features.ruin.depth);
  },
});

const delve = groupCommand({
  ...listing,
  name: "delve",
  title: "Delve on",
  summary: "Half an hour further into the ruin, as far as the first hazard that they notice.",
  input: z.strictObject({
    room: z.int().min(1).optional().meta({ title: "To room, if there is a choice" }),
    searcher: pickField("Who searches for hazards", "characters").optional(),
    salvageDie: switchField("The searcher may spend a Salvage Die"),
    group: groupField,
  }),
  find: (game: AshfallGame, party, { searcher }) => ({
    ...findVisit(game, party),
    searcher: memberNamed(game, party, searcher),
  }),
  run(context, party, { visit, searcher, room, ...input }) {
    if (obstacle(visit) !== undefined) return refuse("They must first get past what is in their way.");
    const { delve, ruin } = visit;
    const midway = delve.leaving || spotAhead(visit) !== undefined;
    Object.assign(ruin, furnishedAt(context, party.at, ruin));
    const ways = waysOn(ruin, delve.section);
    const way = room === undefined ? usualWay(ways) : ways.find((each) => each.room === room);
    if (room !== undefined && (midway || way === undefined))
      return refuse(
        `They cannot reach room ${room} from where they are in ${roomName(ruin, delve.section)}.`,
      );
    if (!midway && way === undefined) return refuse("They have reached its far end.");
    // The die is rolled whether or not there is anything to find, so that asking for it gives nothing away.
    const die = searcher !== undefined && input.salvageDie && salvageDie(context, searcher);
    delve.searcher = searcher?.id;
    delve.searchBonus = die ? Math.max(die.value, 0) : undefined;
    return midway || way === undefined ? pressOn(context, visit) : goDeeper(context, visit, way);
  },
});

function chosenApproach(game: AshfallGame, party: Party, input: { method: string; by?: string | undefined }) {
  const stop = stoppedAt(game, party, input.by);
  if (isRefusal(stop)) return stop;
  const method = findEntry(game.rules.hazardMethods, input.method, "method");
  if (isRefusal(method)) return method;
  const found = approachBy(game, stop.visit, stop.spot, method, stop.who);
  return found ?? refuse(`"${method.name}" is no use against what is in their way.`);
}

const avoid = groupCommand({
  ...listing,
  name: "avoid-hazard",
  title: "Get past a hazard",
  summary: "Tries one of the listed ways past the hazard, rubble or doors that have stopped them.",
  input: z.strictObject({ method: pickField("How", "hazardMethods"), by: doer, group: groupField }),
  find: (game: AshfallGame, party, input) => ({
    ...findVisit(game, party),
    approach: chosenApproach(game, party, input),
  }),
  forbidden: (_game, _party, { approach }) => approach.why,
  run: (context, _party, { visit, approach }) => attempt(context, visit, approach),
});

const improvise = groupCommand({
  ...listing,
  name: "improvise",
  title: "Rule on another idea",
  summary:
    "A way past that the rules do not list. With no check, it simply works, as when a turret is shot down.",
  input: z.strictObject({
    idea: nameField("The idea"),
    hazard: choiceField("Which hazard, if there are two", HAZARDS).optional(),
    ability: choiceField("Check", { ...SKILLS, ...SAVES }).optional(),
    dc: wholeField("DC", 15, 0, 40),
    kind: choiceField("Who rolls", { clears: "One, for all", each: "Everyone" }).default("clears"),
    minutes: wholeField("Minutes", 5, 0, 480),
    by: doer,
    group: groupField,
  }),
  find: (game: AshfallGame, party, { by }) => ({ stop: stoppedAt(game, party, by) }),
  run(context, party, { stop, idea, hazard, ability, dc, kind, minutes }) {
    const { visit, spot, who } = stop;
    const danger = spot.barrier
      ? undefined
      : inTheWay(visit, spot).find((each) => each.known && each.hazard === (hazard ?? each.hazard));
    if (hazard !== undefined && danger === undefined)
      return refuse(`${HAZARDS[hazard]} is not what is in their way.`);
    if (ability !== undefined) {
      const against = certain(spot.barrier ?? danger?.hazard);
      const method = { name: idea, against, ability, dc, minutes, kind: danger ? kind : "clears" };
      return attempt(context, visit, certain(approachBy(context, visit, spot, method, who)));
    }
    spendMinutes(context, party, minutes);
    context.report(events.improvised, idea);
    overcome(context, visit, spot, danger);
    return pressOn(context, visit, spot);
  },
});

const pickOver = groupCommand({
  ...listing,
  name: "scavenge-ruin",
  title: "Scavenge in the ruin",
  summary: "An hour's search of this part of the ruin, at the DC of the site.",
  input: z.strictObject({ by: doer, group: groupField }),
  find: (game: AshfallGame, party, { by }) => ({
    ...findVisit(game, party),
    who: memberNamed(game, party, by),
  }),
  forbidden: (game, _party, { visit, who }) => scavengerFor(game, visit, who).why,
  run(context, party, { visit, who }) {
    const { best, quality, section } = scavengerFor(context, visit, who);
    if (best === undefined) return refuse("Nobody can act.");
    context.report(events.scavenged, ruinName(context, party, visit.ruin));
    visit.ruin.lastScavenged[best.who.id] = party.time;
    if (section !== undefined) section.scavenged = true;
    spendMinutes(context, party, context.rules.activities.stopHours * HOUR);
    return scavenge(context, party, best.who, quality);
  },
});

const leave = groupCommand({
  ...listing,
  name: "leave-ruin",
  title: "Leave the ruin",
  summary: "Back the way they came. The ruin remembers what was cleared and what is blocked.",
  input: z.strictObject({ recross: switchField("Face each live hazard again"), group: groupField }),
  find: findVisit,
  forbidden: (game, party) => (isLockedIn(game, party) ? "The lockdown has them trapped." : undefined),
  run(context, party, { visit, recross }) {
    const minutes = wayBack(visit.ruin, visit.delve.section).length * context.rules.delving.knownMinutes;
    context.report(events.turnedBack, ruinName(context, party, visit.ruin), minutes);
    if (recross) {
      Object.assign(visit.delve, { leaving: true, crossed: [] });
      return pressOn(context, visit);
    }
    spendMinutes(context, party, minutes);
    return comeOut(context, visit);
  },
});

export const ruinCommands = [enter, delve, avoid, improvise, pickOver, leave];
