import { randomUUID } from "node:crypto";
import { noSuch } from "../../base/lookup";
import { isRefusal, messageOf, type Result, refuse } from "../../base/result";
import { whyNotOfSize } from "../../campaign/commands/map-shape";
import { Campaign } from "../../campaign/engine/campaign";
import { openCampaign } from "../../campaign/engine/opening";
import type { Store } from "../../campaign/engine/store";
import type { Opening } from "../../kit/opening";
import { findPreset, type RuleSetNames } from "../../kit/presets";
import type { RuleSet } from "../../kit/ruleset";
import { stockedExample } from "../../kit/stocking/example";
import { generateRegion, openingIn } from "../../kit/stocking/generate";
import { usualRules } from "../../kit/usual-rules";
import { RULE_SETS } from "../../rulesets";
import { createStore, memoryStore, openStore, type Unreadable, unreadable } from "../../storage/file";
import type { Atlas } from "../../world/map/atlas";
import { noMap } from "../../world/map/atlas";
import { blankAtlas, usualLayout } from "../../world/map/sketch";
import { terrainFor } from "../../world/map/terrain";
import { settingsSchema } from "../../world/state";
import type { Density } from "../../world/stocking/records";
import { setAside, wayToBackups } from "./backups";
import { recordFiling } from "./filing";

export { RULE_SETS };

export function findRuleSet({ ruleset: id, preset }: RuleSetNames): Result<RuleSet> {
  const known = RULE_SETS.map((ruleset) => ruleset.id);
  const found = RULE_SETS[known.indexOf(id.trim().toLowerCase())];
  return found === undefined ? noSuch("rule set", id, known) : findPreset(found, preset);
}

export const MAP_KINDS = ["generated", "blank", "none"] as const;

export interface NewCampaign extends RuleSetNames {
  /** The rule set's playable example, with its map, party, supplies and standing orders. */
  example?: boolean | undefined;
  name?: string | undefined;
  seed?: string | undefined;
  /** A kind of map to make, or one that is ready. The default is "generated". */
  map?: (typeof MAP_KINDS)[number] | Atlas | undefined;
  /** How thickly a generated map is stocked. */
  density?: Density | undefined;
  columns?: number | undefined;
  rows?: number | undefined;
  orientation?: "flat" | "pointy" | undefined;
  /** Where the party starts: a hex number or a site's name. */
  start?: string | undefined;
  /** For a campaign in a file: the picture that a ready map lies under. */
  picture?: { id: string; bytes: Uint8Array } | undefined;
  /** Rule features for a map that is ready, by hex number. */
  features?: Record<string, object> | undefined;
}

type Country = Pick<Opening, "atlas" | "gazetteer" | "features">;

function countryFor(ruleset: RuleSet, wanted: NewCampaign, seed: string): Result<Country> {
  const { map = "generated", columns = 30, rows = 20, orientation = "flat", density } = wanted;
  if (typeof map !== "string") return { atlas: map };
  if (map === "none") return ruleset.mapless ? { atlas: noMap() } : refuse(`${ruleset.name} needs a map.`);
  const unfit = whyNotOfSize({ columns, rows });
  if (unfit !== undefined) return unfit;
  const layout = { ...usualLayout(columns, rows), orientation };
  const rules = usualRules(ruleset);
  const { milesPerHex } = ruleset;
  const plains = terrainFor(rules.terrains, "plains");
  if (map === "blank") return { atlas: blankAtlas(layout, milesPerHex, () => plains) };
  return openingIn(generateRegion({ ruleset, rules }, { layout, milesPerHex, seed, density }));
}

export function openingFor(ruleset: RuleSet, wanted: NewCampaign, seed: string): Result<Opening> {
  if (wanted.example) {
    const example = stockedExample(ruleset);
    return { ...example, name: wanted.name ?? example.name };
  }
  const country = countryFor(ruleset, wanted, seed);
  if (isRefusal(country)) return country;
  return {
    ...country,
    name: wanted.name ?? `New ${ruleset.name} campaign`,
    start: wanted.start,
    features: { ...country.features, ...wanted.features },
  };
}

/** Makes a campaign in a new file, or with a null path in memory. It never overwrites. */
export function createCampaign(path: string | null, wanted: NewCampaign): Result<Campaign> {
  const ruleset = findRuleSet(wanted);
  if (isRefusal(ruleset)) return ruleset;
  const seed = wanted.seed ?? randomUUID();
  const opening = openingFor(ruleset, wanted, seed);
  if (isRefusal(opening)) return opening;
  const opened = openCampaign(ruleset, opening, seed);
  if (isRefusal(opened)) return opened;
  const { picture } = wanted;
  const addPicture = (store: Store) => picture && store.keepPicture(picture.id, picture.bytes);
  const store = path === null ? memoryStore(opened.commit) : createStore(path, opened.commit, addPicture);
  return isRefusal(store) ? store : Campaign.open(store, ruleset);
}

function campaignIn(store: Store): Result<Campaign> {
  try {
    const settings = settingsSchema.safeParse(store.record("settings"));
    if (!settings.success) return refuse("its settings are missing or damaged.");
    const ruleset = findRuleSet(settings.data);
    return isRefusal(ruleset) ? ruleset : Campaign.open(store, ruleset);
  } catch (error) {
    return refuse(`it is damaged (${messageOf(error)}).`);
  }
}

/** As `loadCampaign`, for a scratch file: it has no backups, and needs none. */
export function loadScratch(path: string): Result<Campaign> {
  return campaignFrom(path, openStore(path));
}

function campaignFrom(path: string, store: Result<Store>): Result<Campaign> | Unreadable {
  if (isRefusal(store)) return store;
  const campaign = campaignIn(store);
  if (!isRefusal(campaign)) return campaign;
  store.close();
  return unreadable(path, campaign.refused);
}

/** Opens a campaign as its only writer, or with `readOnly` beside whoever is playing it. */
export function loadCampaign(path: string, { readOnly = false } = {}): Result<Campaign> {
  let upgraded = false;
  function beforeMigrating(format: number): void {
    setAside(path, `Before the upgrade from format ${format}`);
    upgraded = true;
  }
  const campaign = campaignFrom(path, openStore(path, { readOnly, beforeMigrating }));
  if ("unreadable" in campaign)
    return { ...campaign, ...refuse(`${campaign.refused} ${wayToBackups(path)}`) };
  if (upgraded && !isRefusal(campaign)) recordFiling(path, campaign.store);
  return campaign;
}
