import { z } from "zod";
import type { Campaign } from "../campaign/campaign";
import { likelyStart } from "../campaign/opening";
import type { Entry } from "../campaign/store";
import { command } from "../core/play/command";
import { setCourse } from "../core/play/course";
import { isRefusal, type Result, refuse } from "../core/refusal";
import { count } from "../core/words";
import { atlasOf, type ImportedMap } from "../formats/imported-map";
import { decodeText, LARGEST_FILE } from "../formats/text";
import { readTextMapper } from "../formats/text-mapper";

export function readMap(bytes: Uint8Array): Result<ImportedMap> {
  if (bytes.length > LARGEST_FILE) return refuse(`It is over ${LARGEST_FILE / 2 ** 20} MB.`);
  return readTextMapper(decodeText(bytes));
}

/** Replaces a campaign's map, as one undo step. Every group starts afresh on it, knowing nothing. */
export function importMap(
  campaign: Campaign,
  map: ImportedMap,
  chosen?: Record<string, string>,
): Result<Entry> {
  const { state, rules, ruleset } = campaign.game;
  const atlas = atlasOf(map, rules.terrains, state.map?.milesPerHex ?? ruleset.milesPerHex, chosen);
  if (isRefusal(atlas)) return atlas;
  const at = likelyStart(atlas, rules.terrains);
  const replace = command({
    name: "import",
    title: "Import a map",
    summary: "Replaces the map.",
    topic: "Map",
    kind: "edit",
    input: z.object({}),
    run(context) {
      Object.assign(context.state, atlas, { features: {}, knowledge: {} });
      for (const group of Object.values(context.state.groups)) {
        Object.assign(group, { at, believed: at, misfiled: [], track: [] });
        setCourse(group, []);
      }
      const sites = Object.keys(atlas.sites).length;
      context.note(
        { title: "Map" },
        `${count(map.hexes.length, "hex", "hexes")} and ${count(sites, "site")}.`,
      );
      for (const warning of map.warnings) context.say(warning);
    },
  });
  return campaign.perform(replace, { name: replace.name });
}
