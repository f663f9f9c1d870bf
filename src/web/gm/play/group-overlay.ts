import { type Hex, sameHex } from "../../../base/hex/hex";
import type { GroupView } from "../../../campaign/views/gm-view";
import type { Line, Marker, Overlay } from "../../map/scene";

/** A token stays inside its hex, however near it is to the next. */
const FARTHEST_LEAN = 0.42;

function leaning({ believed, path: [next], progress }: GroupView, milesPerHex: number): Hex {
  if (next === undefined) return believed;
  const share = Math.max(progress / milesPerHex, 0) * FARTHEST_LEAN;
  return { q: believed.q + (next.q - believed.q) * share, r: believed.r + (next.r - believed.r) * share };
}

function courseOf(group: GroupView, from: Hex, tone: Line["tone"]): Overlay {
  const end = group.path.at(-1);
  return {
    lines: [{ hexes: [from, ...group.path], tone, style: "dotted" }],
    markers: end === undefined ? [] : [{ hex: end, glyph: "flying-flag", tone, shape: "mark" }],
  };
}

function tokensOf(group: GroupView, milesPerHex: number, shape: Marker["shape"], label?: string): Marker[] {
  const believed: Marker = {
    hex: leaning(group, milesPerHex),
    glyph: group.staying ? "camping-tent" : "meeple",
    tone: "party",
    shape,
    label,
  };
  if (sameHex(group.at, group.believed)) return [believed];
  const name = label === undefined ? "" : `${label}: `;
  return [
    {
      hex: group.at,
      glyph: "meeple",
      tone: "secret",
      shape: shape === "token" ? "outline" : shape,
      label: `${name}Where they are`,
    },
    { ...believed, label: `${name}Where they think` },
  ];
}

/** A group now, with the way that it came and the way that it means to go. */
export function standing(group: GroupView, milesPerHex: number, current: boolean, label?: string): Overlay {
  const course = courseOf(group, leaning(group, milesPerHex), current ? "party" : "faint");
  const track: Line = { hexes: [...group.track, group.at], tone: "faint", style: "solid" };
  return {
    lines: [...(current ? [track] : []), ...course.lines],
    markers: [...course.markers, ...tokensOf(group, milesPerHex, "token", label)],
  };
}

/** A group as it stands, and where a proposal would take it: in amber as it believes, in violet as it is. */
export function moving(before: GroupView, after: GroupView, milesPerHex: number, label?: string): Overlay {
  const [from, to] = [leaning(before, milesPerHex), leaning(after, milesPerHex)];
  const trail = [...after.track, after.at];
  const walked = trail.slice(
    Math.max(
      trail.findLastIndex((hex) => sameHex(hex, before.at)),
      0,
    ),
  );
  const astray = !sameHex(after.at, after.believed) || !sameHex(before.at, before.believed);
  const course = courseOf(after, to, "party");
  const lines: Line[] = astray
    ? [
        { hexes: walked, tone: "secret", style: "solid" },
        { hexes: [from, to], tone: "party", style: "dashed" },
      ]
    : [{ hexes: [from, ...walked.slice(1, -1), to], tone: "party", style: "solid" }];
  const start: Marker = { hex: from, glyph: "meeple", tone: "party", shape: "token", label };
  const stays = sameHex(from, to) && !astray;
  return {
    lines: [...course.lines, ...lines],
    markers: [...course.markers, start, ...(stays ? [] : tokensOf(after, milesPerHex, "proposed"))],
  };
}
