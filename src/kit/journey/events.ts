import type { CompassPoint } from "../../base/hex/compass";
import { sameHex } from "../../base/hex/hex";
import type { Refusal } from "../../base/result";
import type { Leg } from "../../world/journey/journey";
import { sightingAt } from "../../world/knowledge/knowledge";
import type { Contradiction } from "../../world/knowledge/lost-map";
import { hexLabel, placeName, type Site, siteAt } from "../../world/map/atlas";
import { terrainOf } from "../../world/map/terrain";
import type { Country, Group, State } from "../../world/state";
import { type Wording, withFact } from "../events";
import { measured, type News, placed } from "../news";
import { isUnfound, reachedScene, siteScene } from "./site-scenes";

const MOST_CONTRADICTIONS = 2;

/** "toward Relay Nine", or "north". */
export function courseText(state: State, { journey: { heading, destination } }: Group): string | undefined {
  return heading ?? (destination === null ? undefined : `toward ${placeName(state, destination)}`);
}

export const travelled = withFact(
  (_group, amount, unit) => ({ kind: "travel", amount, unit }),
  (group: Group, amount: number, unit: string) => ({
    players: distanceNews(group, amount, unit),
  }),
);

export function distanceNews({ name }: { name: string }, amount: number, unit: string): News {
  // It is added up like any other distance, so that a recap tells of it only if they got nowhere at all.
  const news = measured(`${name} travelled`, amount, unit);
  return amount > 0 ? news : { ...news, text: `${name} made no headway.` };
}

export const siteReached = withFact(
  (_state, _group, { hex }) => ({ kind: "site", hex }),
  (state: State, group: Group, site: Site) => {
    const unfound = isUnfound(state, group, site);
    return {
      title: "Site",
      secret: unfound,
      gm: `They come to ${placeName(state, site.hex)}.${unfound ? " It is hidden: they pass it by unless they explore." : ""}`,
      scene: reachedScene(state, group, site),
    };
  },
);

export const stoppedAtSite = withFact(
  (_state, { at }) => ({ kind: "arrival", hex: at }),
  (state: State, group: Group) => ({ players: arrivalNews(state, group) }),
);

/** Players hear the same whether the group has arrived or only thinks so. */
function arrivalNews({ knowledge, map }: State, group: Group) {
  const place = sightingAt(knowledge, group, group.believed)?.site?.name ?? group.believed;
  return placed(map?.layout, `${group.name} reached `, place, ".");
}

export const arrived = withFact(
  (_state, { at }, _heading) => ({ kind: "arrival", hex: at }),
  (state: State, group: Group, heading: CompassPoint | undefined) => {
    const site = siteAt(state, group.at);
    const unfound = site !== undefined && isUnfound(state, group, site);
    const lines = [
      `They reach ${placeName(state, group.at)}.`,
      unfound ? "The site is hidden: they must explore the hex to find it." : site?.seen,
      heading && `They can go no farther ${heading}.`,
    ];
    return {
      title: "Arrival",
      gm: lines.flatMap((line) => line || []),
      players: arrivalNews(state, group),
      scene: site && reachedScene(state, group, site),
    };
  },
);

export const seemedToArrive = withFact(
  (_state, { believed }) => ({ kind: "arrival", hex: believed }),
  (state: State, group: Group) => ({
    title: "Not where they think",
    secret: true,
    gm: sameHex(group.at, group.believed)
      ? `They reach ${placeName(state, group.at)} by luck, and are still lost.`
      : `They think they have reached ${placeName(state, group.believed)}, but are at ${placeName(state, group.at)}.`,
    players: arrivalNews(state, group),
  }),
);

export const legWalked = withFact({ kind: "arrival" }, (group: Group, { to }: Leg) => ({
  title: "Arrival",
  gm: `They reach ${to}.`,
  players: `${group.name} reached ${to}.`,
  scene: { kind: "site", title: to, glyph: "position-marker" },
}));

export function explored(state: State, group: Group): Wording {
  const site = siteAt(state, group.at);
  const found = site?.name ?? "nothing of note";
  return {
    title: "Exploring",
    gm: [`They search ${hexLabel(state, group.at)} and find ${found}.`, ...(site?.found ? [site.found] : [])],
    players: placed(state.map?.layout, `${group.name} explored `, group.believed, ` and found ${found}.`),
    scene: site && siteScene(site, site.name, site.found || site.seen),
  };
}

function contradictionText({ state, rules }: Country, { hex, what, drawn, seen }: Contradiction): string {
  const label = hexLabel(state, hex);
  const name = (terrain = "") => terrainOf(rules.terrains, terrain).name;
  if (what === "terrain") return `Their map has ${name(drawn)} in ${label}, and they see ${name(seen)}.`;
  if (what === "site")
    return drawn === undefined
      ? `They see ${seen}, which their map does not have in ${label}.`
      : `Their map has ${drawn} in ${label}, and they see no sign of it.`;
  return drawn === undefined
    ? `They see a ${seen} that their map does not have in ${label}.`
    : `Their map has a ${drawn} in ${label}, and they see none.`;
}

/** A site that is not where their map has it, but is seen elsewhere, is one puzzle and not two. */
function contradictionsText(country: Country, found: readonly Contradiction[]): string {
  const sites = found.filter(({ what }) => what === "site");
  for (const { hex, drawn } of sites) {
    const moved = drawn === undefined ? undefined : sites.find(({ seen }) => seen === drawn);
    if (moved === undefined) continue;
    const [there, here] = [hex, moved.hex].map((each) => hexLabel(country.state, each));
    return `Their map has ${drawn} in ${there}, but they see it in what they take for ${here}.`;
  }
  return found
    .slice(0, MOST_CONTRADICTIONS)
    .map((each) => contradictionText(country, each))
    .join(" ");
}

export const mapContradicted = (country: Country, found: readonly Contradiction[], theirOwn: boolean) => ({
  title: "Their map does not match",
  secret: true,
  gm: [
    contradictionsText(country, found),
    theirOwn
      ? "Their screen does not show this. If they would notice, give them their bearings."
      : "A lost group drew that, and the screen keeps it until you give that group its bearings.",
  ],
});

export const courseLost = ({ refused }: Refusal) => ({ title: "No course", gm: refused });

export const courseChanged = (state: State, group: Group, time: string) => ({
  title: "A new course",
  gm: `${group.name} goes another way ${courseText(state, group)}: ${time}.`,
});

/** The roll that went wrong says so itself, and so does the one that brings an encounter. */
export const wentAstray = withFact({ kind: "lost" }, () => ({}));
export const encountered = withFact(
  (what?: string) => ({ kind: "encounter", what }),
  (_what?: string) => ({}),
);
