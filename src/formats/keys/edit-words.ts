import type { Conflict } from "../../base/conflict";
import { shortened } from "../../base/words";
import type { Terrain } from "../../world/map/terrain";
import { UNNAMED } from "../imported-map";
import { type Facts, FIELD_TITLES, hasSite, TEXT_FIELDS } from "./facts";
import type { Features } from "./features";
import type { Edit } from "./merge-hex";

const MOST_SHOWN = 240;

/** Two long texts are each shown from a little before where they part. */
function clipped(text: string, other: string): string {
  if (text.length <= MOST_SHOWN && other.length <= MOST_SHOWN) return text;
  let parting = 0;
  while (parting < text.length && text[parting] === other[parting]) parting++;
  const from = Math.max(parting - 40, 0);
  return `${from > 0 ? "…" : ""}${shortened(text.slice(from), MOST_SHOWN)}`;
}

/** Puts edits into the words of a preview. */
export function editWords(terrains: Record<string, Terrain>, features: Features) {
  const titleOf = (field: string) =>
    field === "secret" ? "GM's notes" : (FIELD_TITLES[field] ?? features[field]?.title ?? "Site");
  function inWords(field: string, facts: Facts): string {
    const value = facts[field] ?? "";
    if (field === "terrain") return terrains[value]?.name ?? value;
    if (field !== "site") return features[field]?.inWords(value) ?? value;
    return TEXT_FIELDS.flatMap((each) => facts[each] || []).join("\n") || (facts.glyph ? UNNAMED : "No site");
  }
  return {
    change({ field, to }: Edit, campaign: Facts): string {
      if (field === "site")
        return hasSite(to) ? (campaign.glyph ? "site replaced" : "new site") : "site removed";
      const [was, is] = [campaign, to].map((facts) => inWords(field, facts));
      if (is === "") return `${titleOf(field)} emptied`;
      if (field !== "name" && TEXT_FIELDS.includes(field))
        return `${titleOf(field)} ${was ? "reworded" : "added"}`;
      const hides = field === "name" && to.hidden === "yes" && campaign.hidden === "no";
      return `${titleOf(field)}: ${was ? `${was} → ` : ""}${is}${hides ? ", and hidden" : ""}`;
    },
    conflict({ field, to }: Edit, campaign: Facts, label: string, place: string): Conflict {
      const [ours = "", theirs = ""] = [campaign, to].map((facts) => inWords(field, facts));
      return {
        id: `${label} ${field}`,
        title: `${place} › ${titleOf(field)}`,
        campaign: clipped(ours, theirs) || "(empty)",
        file: clipped(theirs, ours) || "(empty)",
      };
    },
  };
}
