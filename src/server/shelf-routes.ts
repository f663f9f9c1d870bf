import { randomUUID } from "node:crypto";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { describeRuleSet } from "../campaign/catalogue";
import { likelyStart } from "../campaign/opening";
import { nameField } from "../core/fields";
import { findPlace, hexLabel } from "../core/map/atlas";
import type { RuleSet } from "../core/play/ruleset";
import { certain, isRefusal, type Result, refuse } from "../core/refusal";
import { atlasOf, type ImportedMap, matchTerrains } from "../formats/imported-map";
import { LARGEST_FILE } from "../formats/text";
import { findRuleSet, MAP_KINDS, RULE_SETS } from "../library/campaigns";
import { readMap } from "../library/imports";
import type { Shelf } from "../library/shelf";
import { handler, NO_INPUT } from "./handler";

const KEPT_UPLOADS = 4;

const uploadSchema = z.object({
  ruleset: z.string(),
  upload: z.string(),
  matches: z.record(z.string(), z.string()).optional(),
});

const newCampaignSchema = uploadSchema.partial({ upload: true }).extend({
  name: nameField().optional(),
  example: z.boolean().optional(),
  map: z.enum(MAP_KINDS).optional(),
  columns: z.number().optional(),
  rows: z.number().optional(),
  orientation: z.enum(["flat", "pointy"]).optional(),
  start: z.string().optional(),
});
export type NewCampaignRequest = z.input<typeof newCampaignSchema>;

function shelfView(shelf: Shelf) {
  return {
    folder: shelf.folder,
    campaigns: shelf.list(),
    deleted: shelf.deleted(),
    rulesets: RULE_SETS.map(describeRuleSet),
  };
}
export type ShelfView = ReturnType<typeof shelfView>;

function mapPreview(map: ImportedMap | undefined, { ruleset: id, matches }: z.infer<typeof uploadSchema>) {
  if (map === undefined) return refuse("Choose the map's file again.");
  const ruleset = findRuleSet(id);
  if (isRefusal(ruleset)) return ruleset;
  const { terrains } = ruleset.schemas.rules.parse({});
  const atlas = atlasOf(map, terrains, ruleset.milesPerHex, matches);
  if (isRefusal(atlas)) return atlas;
  const start = hexLabel(atlas, likelyStart(atlas, terrains));
  return {
    atlas,
    terrains,
    start,
    hexes: map.hexes.length,
    matches: matchTerrains(map, terrains),
    warnings: map.warnings,
  };
}
export type MapPreview = ReturnType<typeof mapPreview> extends Result<infer Preview> ? Preview : never;

function exampleMap(ruleset: RuleSet) {
  const { atlas, start } = ruleset.example();
  const { terrains } = ruleset.schemas.rules.parse({});
  return {
    atlas,
    terrains,
    start: start === undefined ? likelyStart(atlas, terrains) : certain(findPlace(atlas, start)),
  };
}
export type ExampleMap = ReturnType<typeof exampleMap>;

export function shelfRoutes(app: FastifyInstance, shelf: Shelf): void {
  // A file is read once and kept here while the GM looks over its preview.
  const uploads = new Map<string, ImportedMap>();

  app.addContentTypeParser(
    "application/octet-stream",
    { parseAs: "buffer", bodyLimit: LARGEST_FILE },
    (_request, body, done) => done(null, body),
  );

  app.get(
    "/campaigns",
    handler(NO_INPUT, () => shelfView(shelf)),
  );

  for (const ruleset of RULE_SETS) app.get(`/examples/${ruleset.id}`, () => exampleMap(ruleset));

  app.post(
    "/uploads",
    handler(z.instanceof(Uint8Array, { error: "The file is empty" }), (bytes) => {
      const map = readMap(bytes);
      if (isRefusal(map)) return map;
      const upload = randomUUID();
      uploads.set(upload, map);
      for (const old of [...uploads.keys()].slice(0, -KEPT_UPLOADS)) uploads.delete(old);
      return { upload };
    }),
  );

  app.post(
    "/uploads/preview",
    handler(uploadSchema, (input) => mapPreview(uploads.get(input.upload), input)),
  );

  app.post(
    "/campaigns",
    handler(newCampaignSchema, ({ upload, matches, ...wanted }) => {
      const preview =
        upload === undefined ? undefined : mapPreview(uploads.get(upload), { ...wanted, upload, matches });
      if (isRefusal(preview)) return preview;
      const id = shelf.create({ ...wanted, map: preview?.atlas ?? wanted.map });
      return isRefusal(id) ? id : { id };
    }),
  );
}
