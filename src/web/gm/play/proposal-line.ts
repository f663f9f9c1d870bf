import { type Hex, sameHex } from "../../../base/hex/hex";
import { centreOf, type Layout } from "../../../base/hex/layout";
import type { ProposalView } from "../../../campaign/views/gm-view";
import { turnLine } from "../../../kit/reading";
import { hexLabel, siteAt } from "../../../world/map/atlas";
import { proposedGroup, type Session } from "../session";

/** Clockwise from the east, as angles run on a screen. */
const POINTS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

function bearing({ orientation }: Layout, from: Hex, to: Hex): string | undefined {
  if (sameHex(from, to)) return undefined;
  const [a, b] = [centreOf(orientation, from), centreOf(orientation, to)];
  return POINTS.at(Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4)));
}

/** The line that a proposal opens with: "9½ miles north-east, toward Relay Nine". */
export function proposalLine({ screen, atlas }: Session, { title, steps, actor }: ProposalView): string {
  const before = screen.groups.find(({ id }) => id === actor);
  const after = before && proposedGroup(screen, before.id);
  if (before === undefined || after === undefined || atlas.map === null)
    return turnLine(title, steps, { goal: before?.summary.journey?.to });
  const way = bearing(atlas.map.layout, before.at, after.at);
  const facts = steps.flatMap(({ events }) => events.map(({ fact }) => fact));
  const [reached] = facts.flatMap((fact) => (fact?.kind === "arrival" && fact.hex) || []);
  if (after.lost)
    return `${turnLine(title, steps, { way })}, ${before.lost ? "still lost" : "and they get lost"}`;
  const bound = reached ?? (after.heading === undefined ? after.destination : null);
  const goal = bound === null ? undefined : (siteAt(atlas, bound)?.name ?? hexLabel(atlas, bound));
  return turnLine(title, steps, { way, goal });
}
