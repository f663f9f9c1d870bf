import { type Hex, sameHex, within } from "../../base/hex/hex";
import { trailingOff } from "../../base/words";
import { sightingAt } from "../../world/knowledge/knowledge";
import { placeName, type Site, siteAt } from "../../world/map/atlas";
import type { Group, State } from "../../world/state";
import type { Wording } from "../events";
import type { Scene } from "../scene";

/** A site's notes may be a whole dungeon, and a scene is kept in the log. */
const LONGEST_TEXT = 400;

/** The start of a long text, cut between words and outside any [[link]]. */
function opening(text: string): string | undefined {
  if (text.length <= LONGEST_TEXT) return text || undefined;
  const start = text.slice(0, LONGEST_TEXT).replace(/\s+\S*$|[\ud800-\udbff]$/, "");
  return trailingOff(start.replace(/\[\[[^\]]*$/, ""));
}

export function siteScene(site: Site, title: string, aloud = site.seen): Scene {
  const { glyph, secret, hex } = site;
  return { kind: "site", title, glyph, aloud: opening(aloud), secret: opening(secret), hex };
}

export const isUnfound = (state: State, group: Group, { hidden, hex }: Site) =>
  hidden && sightingAt(state.knowledge, group, hex)?.site === undefined;

/** A site that they have come to. One that they have not found gives nothing to show to the players. */
export function reachedScene(state: State, group: Group, site: Site): Scene {
  if (!isUnfound(state, group, site)) return siteScene(site, site.name);
  const secret = [`${site.name} is hidden here. They find it only by exploring.`, opening(site.secret)];
  const title = "Nothing in plain sight";
  return { kind: "site", title, secret: secret.join(" ").trim(), gmOnly: true, hex: site.hex };
}

/** The sites that a group is about to see for the first time, as it looks round. */
export function sitesSighted(state: State, group: Group, rings: number): Wording {
  const seenAstray = (hex: Hex) => group.misfiled.some(({ truly }) => sameHex(truly, hex));
  const isNew = ({ hex, hidden }: Site) =>
    !hidden &&
    !sameHex(hex, group.at) &&
    sightingAt(state.knowledge, group, hex)?.site === undefined &&
    !seenAstray(hex);
  const sites = state.settings.mapping
    ? within(group.at, rings).flatMap((hex) => siteAt(state, hex) ?? [])
    : [];
  return {
    followedBy: sites.filter(isNew).map((site) => ({
      fact: { kind: "sighting", hex: site.hex },
      title: "In sight",
      gm: `They see ${placeName(state, site.hex)}.`,
      scene: siteScene(site, `${site.name} comes in sight`),
    })),
  };
}
