import { certain, isRefusal, type Result, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import type { Imported } from "../../formats/imported";
import { namesOf } from "../../kit/presets";
import type { RuleSet } from "../../kit/ruleset";
import { adoptCampaign, type describeCampaign } from "../campaign-files/campaign-file";
import { createCampaign, findRuleSet, type NewCampaign } from "../campaign-files/campaigns";
import { dryRun } from "./dry-run";
import type { Choices } from "./import-choices";
import { importMap, type MapPlan, type MapSource, openingOf, planMap } from "./import-map";
import { importTables, planTables } from "./import-tables";
import { newTarget, targetOf } from "./import-target";
import { lostWithCampaign } from "./losses";
import { terrainGroups } from "./picture-terrain";
import { rememberedMatches } from "./remembered-matches";

/** A file that adds to a campaign, as against one that is a whole campaign. */
export type Addition = Exclude<Imported, { kind: "campaign" }>;

const NO_MAP = refuse("It holds random tables, not a map. Begin a campaign, and import them there.");

export function tablesReport(
  source: Extract<Imported, { kind: "tables" }>,
  choices: Choices,
  campaign?: Campaign,
) {
  const { kind, warnings, readings } = source;
  return { kind, warnings, readings, tables: planTables(source, campaign?.game.rules.tables ?? {}, choices) };
}

function mapReport(source: MapSource, { records: _, ...plan }: MapPlan, choices: Choices) {
  return source.kind === "map"
    ? { ...plan, kind: source.kind, format: source.format, readings: source.readings }
    : {
        ...plan,
        kind: source.kind,
        groups: certain(terrainGroups(source, plan.atlas, plan.terrains, choices)),
      };
}

export type TablesReport = ReturnType<typeof tablesReport>;
export type MapReport = ReturnType<typeof mapReport>;

/** The report of an import, and how it went. There may be a report of one that was refused. */
function attempt(campaign: Campaign, source: Addition, choices: Choices) {
  if (source.kind === "tables")
    return {
      report: tablesReport(source, choices, campaign),
      outcome: importTables(campaign, source, choices),
    };
  const plan = planMap(source, targetOf(campaign), choices);
  return isRefusal(plan)
    ? plan
    : { report: mapReport(source, plan, choices), outcome: importMap(campaign, source, plan) };
}

/** Brings a map, a key, a picture or tables into a campaign, hidden from players, as one undo step. */
export function importInto(campaign: Campaign, source: Addition, choices: Choices = {}) {
  const tried = attempt(campaign, source, choices);
  if (isRefusal(tried)) return tried;
  return isRefusal(tried.outcome) ? tried.outcome : { ...tried.outcome, report: tried.report };
}

/** Gives a campaign the state of an exported one, and returns what that destroys. */
export function importCampaignInto(campaign: Campaign, source: Campaign, preview = false): Result<string[]> {
  const losses = lostWithCampaign(campaign.game.state);
  const entry = adoptCampaign(preview ? dryRun(campaign) : campaign, source);
  return isRefusal(entry) ? entry : losses;
}

/** Why an import would be refused. Its preview is still shown, since a choice in it may be the cure. */
const objection = (outcome: unknown) => (isRefusal(outcome) ? outcome.refused : undefined);

/**
 * Imports for the app and the command line alike, with the terrain matches that are remembered in a data folder.
 * A preview makes the whole import but saves none of it, so that it refuses whatever the import would.
 */
export function importer(folder: string) {
  const memoryFor = (ruleset: RuleSet) => rememberedMatches(folder, ruleset.id);

  function withMatches({ game: { ruleset, rules } }: Campaign, chosen: Choices): Choices {
    return { ...chosen, matches: memoryFor(ruleset).under(chosen.matches, rules.terrains) };
  }

  function planOpening(ruleset: RuleSet, source: Addition, chosen: Choices) {
    if (source.kind === "tables") return NO_MAP;
    const target = newTarget(ruleset);
    const choices = { ...chosen, matches: memoryFor(ruleset).under(chosen.matches, target.terrains) };
    const plan = planMap(source, target, choices);
    if (isRefusal(plan)) return plan;
    return { report: mapReport(source, plan, choices), opening: { ...namesOf(ruleset), ...openingOf(plan) } };
  }

  return {
    preview(campaign: Campaign, source: Addition, chosen: Choices) {
      const tried = attempt(dryRun(campaign), source, withMatches(campaign, chosen));
      return isRefusal(tried) ? tried : { ...tried.report, blocked: objection(tried.outcome) };
    },

    into(campaign: Campaign, source: Addition, chosen: Choices) {
      const done = importInto(campaign, source, withMatches(campaign, chosen));
      if (!isRefusal(done)) memoryFor(campaign.game.ruleset).keep(chosen.matches);
      return done;
    },

    previewNew(ruleset: RuleSet, source: Addition, chosen: Choices) {
      const planned = planOpening(ruleset, source, chosen);
      if (isRefusal(planned)) return planned;
      const campaign = createCampaign(null, planned.opening);
      if (!isRefusal(campaign)) campaign.store.close();
      return { ...planned.report, blocked: objection(campaign) };
    },

    /** Makes a new campaign of a file, at `path`. */
    begin(path: string, source: Addition, wanted: NewCampaign, chosen: Choices): Result<Campaign> {
      const ruleset = findRuleSet(wanted);
      if (isRefusal(ruleset)) return ruleset;
      const planned = planOpening(ruleset, source, chosen);
      if (isRefusal(planned)) return planned;
      const picture = source.kind === "picture" ? source : undefined;
      const campaign = createCampaign(path, { ...wanted, picture, ...planned.opening });
      if (!isRefusal(campaign)) memoryFor(ruleset).keep(chosen.matches);
      return campaign;
    },
  };
}

export type Preview =
  | ((TablesReport | MapReport) & { blocked: string | undefined })
  | ({ kind: "campaign" } & ReturnType<typeof describeCampaign>);
