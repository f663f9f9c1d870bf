import { certain } from "../../../base/result";
import { count } from "../../../base/words";
import { stage } from "../../../kit/parts/encounters";
import { living } from "../../../world/groups";
import { surroundings } from "../../../world/journey/stretches";
import { hands } from "../characters/figures";
import { RULINGS } from "../rulings";
import type { AshfallContext, Survivor } from "../schemas";
import { detect } from "./detection";
import * as events from "./events";
import { burnOrFreeze, irradiateInPocket } from "./exposure";
import { fall } from "./falls";
import { collapse, poison, type Strike, shock, submerge } from "./harm";
import { isSeen, reachedFrom, roomName, unexplored, type WayOn, waysOn } from "./rooms";
import { type Danger, HAZARDS, type Hazard, type Section, type Spot } from "./schemas";
import { activate } from "./security";
import { stockSection } from "./stocking";
import { inTheWay, isLive, obstacle, ruinName, spendMinutes, spotAhead, type Visit } from "./visit";

const FAILURES: Record<Exclude<Hazard, "floor">, (context: AshfallContext, strike: Strike) => void> = {
  collapse,
  toxic: poison,
  wiring: shock,

  radiation: irradiateInPocket,
  security: activate,
  flood: submerge,
  thermal: burnOrFreeze,
};

/** Hazards that fill a space. Whoever blunders into one comes out on the far side. */
const ZONES: readonly Hazard[] = ["toxic", "radiation", "flood", "thermal"];

/** A hazard takes effect. Radiation alone can do so without anybody's knowing. */
export function trigger(context: AshfallContext, strike: Strike): void {
  const { danger, victims } = strike;
  const { hazard } = danger;
  if (hazard !== "radiation") danger.known = true;
  if (danger.known) context.report(events.triggered, danger, victims);
  context.alert();
  // Each fall has a card of its own, and so has whatever the time spent climbing back brings.
  if (hazard === "floor") fall(context, strike, trigger);
  else context.card(() => FAILURES[hazard](context, strike));
}

/** Ruling: an unseen hazard that strikes one spot catches whoever leads, and any other catches everyone. */
function caughtUnawares(context: AshfallContext, { party, delve }: Visit, danger: Danger): Survivor[] {
  const everyone = living(context.state, party);
  const crew = hands(context, party);
  const leader = crew.find(({ id }) => id === delve.searcher) ?? crew[0];
  const wide =
    ZONES.includes(danger.hazard) || danger.hazard === "collapse" || danger.variant === "shock-grid";
  if (danger.variant === "alarm" || danger.variant === "lockdown") return everyone;
  const caught = context.choose<string>({
    purpose: "caught",
    title: `${HAZARDS[danger.hazard]} catches`,
    rule: RULINGS.whoIsCaught,
    secret: danger.hazard === "radiation",
    options: { all: "Everyone", ...Object.fromEntries(everyone.map(({ id, name }) => [`only-${id}`, name])) },
    default: wide || leader === undefined ? "all" : `only-${leader.id}`,
  });
  return everyone.filter(({ id }) => caught === "all" || caught === `only-${id}`);
}

/** Springs what nobody has seen, once all that they did see has been dealt with. */
function blunder(context: AshfallContext, visit: Visit, spot: Spot): void {
  for (const danger of inTheWay(visit, spot)) {
    if (danger.known || living(context.state, visit.party).length === 0) continue;
    trigger(context, { ...visit, spot, danger, victims: caughtUnawares(context, visit, danger) });
    if (ZONES.includes(danger.hazard)) visit.delve.crossed.push(danger.hazard);
  }
}

function finishSection(context: AshfallContext, { ruin, delve, party }: Visit): void {
  const section = ruin.sections[delve.section - 1];
  if (section === undefined || section.explored) return;
  section.explored = true;
  if (section.breather) context.report(events.breatherReached);
  if (unexplored(ruin).length === 0)
    context.report(events.farEndReached, party, ruinName(context, party, ruin));
}

export function comeOut(context: AshfallContext, { party, ruin }: Visit): void {
  party.tally.delve = undefined;
  context.report(events.cameOut, party, ruinName(context, party, ruin));
}

/** Goes on until something stops them, or the segment ends. `met` is a place that they have already sized up. */
export function pressOn(context: AshfallContext, visit: Visit, met?: Spot): void {
  const { party, ruin, delve } = visit;
  while (hands(context, party).length > 0) {
    const spot = spotAhead(visit);
    if (spot === undefined) {
      if (!delve.leaving) break;
      spendMinutes(context, party, context.rules.delving.knownMinutes);
      delve.section = reachedFrom(ruin, delve.section);
      delve.passed = ruin.sections[delve.section - 1]?.spots.length ?? 0;
      if (delve.section > 0) continue;
      comeOut(context, visit);
      return;
    }
    if (spot !== met && !spot.bypassed) {
      for (const danger of spot.dangers) {
        if (!isLive(visit, danger)) continue;
        if (!danger.known) context.card(() => detect(context, visit, danger));
        else context.report(events.metAgain, danger);
      }
    }
    if (obstacle(visit) === undefined) blunder(context, visit, spot);
    if (obstacle(visit) !== undefined) return;
    delve.passed += delve.leaving ? -1 : 1;
    delve.crossed = [];
  }
  if (!delve.leaving && spotAhead(visit) === undefined) finishSection(context, visit);
}

function stageRoom(context: AshfallContext, { party, ruin, delve }: Visit, section: Section): void {
  const { glyph = "dungeon-gate", aloud, occupant, creature, prize } = section;
  const title = roomName(ruin, delve.section);
  const doors = waysOn(ruin, delve.section).filter(({ back }) => back === 0).length;
  context.report(events.roomEntered, title);
  stage(
    context,
    { group: party, terrain: surroundings(context.state, party).terrain, close: true },
    { text: "", scene: { title, glyph, aloud }, creature: occupant ? creature : undefined },
    {
      kind: "room",
      rule: RULINGS.rooms,
      details: [doors === 0 ? "No way on" : `${count(doors, "way")} on`],
      secret: [occupant, prize && `Prize: ${prize}`].filter(Boolean).join(" "),
    },
  );
}

/** The next room: half an hour if it is new to them, and a few minutes if not, as for each that they go back through. */
export function goDeeper(context: AshfallContext, visit: Visit, { room, back }: WayOn): void {
  const { party, ruin, delve } = visit;
  const { minutes, knownMinutes } = context.rules.delving;

  const section = certain(ruin.sections[room - 1], "a furnished room");
  const taken = (section.explored ? knownMinutes : minutes) + back * knownMinutes;
  Object.assign(delve, { section: room, passed: 0, crossed: [] });
  context.report(events.wentDeeper, party, ruinName(context, party, ruin), roomName(ruin, room), taken);
  spendMinutes(context, party, taken);
  if (!isSeen(section)) context.card(() => stageRoom(context, visit, section));
  section.entered = true;
  if (section.unrolled) context.card(() => stockSection(context, ruin, section));
  pressOn(context, visit);
}
