import { sinceDawn } from "../../../base/clock";
import type { Glyph } from "../../../base/glyphs";
import { capitalised, count, names } from "../../../base/words";
import { siteAt } from "../../../world/map/atlas";
import { chanceOf } from "../characters/checks";
import { hands, salvageDiceLeft } from "../characters/figures";
import { costText } from "../downtime/cost";
import { spanText } from "../health/condition-names";
import type { AshfallGame, Party } from "../schemas";
import { SAVES, SITES, SKILLS } from "../tables/terms";
import { endOfSegments } from "../travel/segment";
import { type Approach, approachBy } from "./avoidance";
import { furnishedAt } from "./furnishing";
import { isSeen, reachedFrom, roomName, usualWay, type WayOn, waysOn } from "./rooms";
import { scavengerFor } from "./scavenging";
import { BARRIERS, type Danger, DENSITIES, type Hazard, type Ruin, type Spot } from "./schemas";
import { signOf } from "./signs";
import {
  absentHazards,
  dangerName,
  inTheWay,
  isLive,
  obstacle,
  ruinAt,
  spotAhead,
  type Visit,
  visitOf,
} from "./visit";

const GLYPHS: Record<Hazard, Glyph> = {
  collapse: "falling-rocks",
  toxic: "poison-gas",
  wiring: "electric",
  floor: "hole",
  radiation: "radioactive",
  security: "sentry-gun",
  flood: "flood",
  thermal: "thermometer-hot",
};

function statusOf(danger: Danger, spot: Spot, now: Pick<Visit, "party" | "absent">) {
  const { time } = now.party;
  if (spot.barrier !== undefined && danger.cleared) return { tone: "bad", status: BARRIERS[spot.barrier] };
  if (danger.cleared) return { tone: "good", status: "Cleared" };
  if (!danger.known) return { tone: "secret", status: "GM only" };
  if (spot.bypassed) return { tone: "good", status: "Way round" };
  if (isLive(now, danger)) return { tone: "bad", status: "Live" };
  return { tone: "good", status: `Safe for ${spanText((danger.safeUntil ?? time) - time)}` };
}

function plan(game: AshfallGame, ruin: Ruin, party: Party, visit: Visit | undefined) {
  const absent = absentHazards(game);
  const faced = visit && obstacle(visit);
  const rooms = ruin.sections.slice(0, Math.max(ruin.depth, ruin.sections.findLastIndex(isSeen) + 1));
  return rooms.map((section, at) => {
    const { spots, explored = false, breather = false, scavenged = false, unrolled = false } = section;
    const { name, glyph, aloud, occupant, creature, prize, from } = section;
    const door = reachedFrom(ruin, at + 1);
    const dangers = spots.flatMap((spot, place) =>
      spot.dangers
        .filter(({ hazard }) => !absent.includes(hazard))
        .map((danger, part) => ({
          id: `${place}/${part}`,
          name: dangerName(danger),
          glyph: GLYPHS[danger.hazard],
          sign: signOf(game.rules.hazardSigns, ruin, danger),
          compound: part > 0,
          faced: spot === faced,
          ...statusOf(danger, spot, { party, absent }),
        })),
    );
    return {
      number: at + 1,
      title: roomName(ruin, at + 1),
      written: { name, glyph, aloud, occupant, creature, prize, from },
      branchesFrom: door === at ? undefined : roomName(ruin, door),
      here: visit?.delve.section === at + 1,
      seen: isSeen(section),
      explored,
      unrolled,
      breather,
      scavenged,
      dangers,
    };
  });
}

function outcomeText({ method: { kind, lasts, provokes }, danger }: Approach): string {
  if (kind === "each")
    return danger?.hazard === "radiation" ? "a step milder for each who makes it" : "each rolls";
  if (kind === "protects") return "then each saves, with advantage";
  if (kind === "detour") return "a way round, for good";
  if (provokes) return "it goes off once first";
  return lasts === undefined ? "for good" : `safe for ${spanText(lasts)}`;
}

/** What, besides their bonuses, the chances come from: "Disadvantage: Exhaustion 2". */
function edgesOf(rollers: Approach["rollers"]): string {
  return Object.entries({ advantage: "Advantage", disadvantage: "Disadvantage", fail: "Failure" })
    .flatMap(([effect, name]) => {
      const reasonsOf = ({ bonus }: (typeof rollers)[number]) =>
        bonus.lines.flatMap((line) => (line.effect === effect && !line.suppressed ? line.label : []));
      const affected = rollers.filter((each) => reasonsOf(each).length > 0);
      if (affected.length === 0) return [];
      const whose = affected.length < rollers.length ? ` for ${names(affected.map(({ who }) => who))}` : "";
      return `${name}${whose}: ${[...new Set(affected.flatMap(reasonsOf))].join(", ")}`;
    })
    .join(" · ");
}

function choices(game: AshfallGame, visit: Visit, spot: Spot, by: string | undefined) {
  const chosen = hands(game, visit.party).find(({ id }) => id === by);
  const approaches = Object.entries(game.rules.hazardMethods).flatMap(([id, method]) => {
    const approach = approachBy(game, visit, spot, method, chosen);
    if (approach === undefined) return [];
    const { rollers, minutes, cost, why } = approach;
    const details = [minutes > 0 && spanText(minutes), costText(cost), outcomeText(approach)];
    return {
      id,
      against: method.against,
      name: method.name,
      check: `${{ ...SKILLS, ...SAVES }[method.ability]} DC ${method.dc}`,
      detail: capitalised(details.filter(Boolean).join(" · ")),
      everyone: method.kind === "each",
      chance: rollers.reduce((all, { chance }) => all * chance, 1),
      rollers: rollers.map(({ who, bonus, chance }) => ({ name: who.name, bonus, chance })),
      edges: edgesOf(rollers),
      why,
    };
  });
  const known = inTheWay(visit, spot).filter((danger) => danger.known);
  const faced: { id: string; name: string; glyph: Glyph; hazard?: string; sign?: string | undefined }[] =
    spot.barrier
      ? [{ id: spot.barrier, name: BARRIERS[spot.barrier], glyph: "brick-wall" }]
      : known.map((danger) => ({
          id: danger.hazard,
          hazard: danger.hazard,
          sign: signOf(game.rules.hazardSigns, visit.ruin, danger),
          name: dangerName(danger),
          glyph: GLYPHS[danger.hazard],
        }));
  return faced.map((each) => ({
    ...each,
    approaches: approaches.filter(({ against }) => against === each.id),
  }));
}

function inside(game: AshfallGame, visit: Visit, by: string | undefined) {
  const { party, ruin, delve } = visit;
  const spot = obstacle(visit);
  const { best, quality, section, why } = scavengerFor(game, visit);
  const { dc } = game.rules.scavenge[quality];
  const daylight = endOfSegments(game, party) - sinceDawn(party.time);
  const midway = delve.leaving || spotAhead(visit) !== undefined;
  const ways = midway ? [] : waysOn(ruin, delve.section);
  const usual = usualWay(ways);
  const labelOf = ({ room, back }: WayOn) =>
    `${back > 0 ? "Back, and on to" : "On to"} ${roomName(ruin, room).replace(/^The /, "the ")}`;
  return {
    where: delve.section === 0 ? "At the way in" : roomName(ruin, delve.section),
    clock: daylight > 0 ? `${spanText(daylight)} of the day left` : "Night has fallen",
    leaving: delve.leaving,
    next: midway ? "Carry on" : usual ? labelOf(usual) : null,
    otherWays: ways.filter((way) => way !== usual).map((way) => ({ room: way.room, label: labelOf(way) })),
    breather: section?.breather === true && !midway,
    searcher: delve.searcher,
    crew: hands(game, party).map((who) => ({
      id: who.id,
      label: who.name,
      dice: salvageDiceLeft(game, who),
    })),
    faced: spot === undefined ? [] : choices(game, visit, spot, by),
    scavenging: {
      check: `${SITES[quality]}, DC ${dc}`,
      who: best?.who.name,
      chance: best === undefined ? 0 : chanceOf(best.bonus, "scavenging", dc),
      why,
    },
  };
}

/** What the Delve page is drawn from. The chances are those of `by`, or else of the best. */
export function delveView(game: AshfallGame, party: Party, by: string | undefined) {
  const keyed = ruinAt(game, party);
  const ruin = keyed && furnishedAt(game, party.at, keyed);
  const entered = visitOf(game, party);
  const visit = ruin && entered && { ...entered, ruin };
  return {
    name: ruin?.name ?? siteAt(game.state, party.at)?.name ?? "The ruin",
    caption: ruin && `${DENSITIES[ruin.density]} hazard density · ${count(ruin.depth, "room")}`,
    sections: ruin === undefined ? [] : plan(game, ruin, party, visit),
    inside: visit && inside(game, visit, by),
  };
}
export type DelveView = ReturnType<typeof delveView>;
