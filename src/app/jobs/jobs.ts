import { copyFileSync } from "node:fs";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import type { CommandCall } from "../../campaign/engine/run";
import { type DayRange, recap } from "../../campaign/journal/recap";
import type { RuleSetNames } from "../../kit/presets";
import { createFile } from "../../storage/file";
import { describeCampaign } from "../campaign-files/campaign-file";
import { createCampaign, findRuleSet, type NewCampaign } from "../campaign-files/campaigns";
import type { ExportKind } from "../exporting/export-kinds";
import { type ExportOptions, exportTo } from "../exporting/exports";
import { dryRun, type Unsaved } from "../importing/dry-run";
import { importer, type Preview } from "../importing/imports";
import { type Handover, handOver } from "./handover";
import { openMirror, type RunWanted } from "./mirror";
import { openSources, type Upload } from "./sources";

/** A campaign that the server has open. */
export interface Played {
  id: string;
  path: string;
}

/** What jobs are given by the process that they run in. */
export interface Workplace {
  /** The data folder. */
  folder: string;
  /** A campaign as it stands now. A job only reads it. */
  campaignAt(played: Played): Result<Campaign>;
  /** Says what the job has come to, for the GM who waits. */
  announce(stage: string): void;
}

function made(campaign: Result<Campaign>): Refusal | undefined {
  if (isRefusal(campaign)) return campaign;
  campaign.store.close();
  return undefined;
}

/**
 * The work that can take seconds. None of it writes to an open campaign: a job that changes one returns the
 * change for the server to save, so stopping a job at any moment loses nothing.
 */
export function jobsIn({ folder, campaignAt, announce }: Workplace) {
  const sources = openSources();
  const imports = importer(folder);
  const mirror = openMirror();

  async function withSource<Value>(
    upload: Upload,
    stage: string,
    work: (source: Exclude<Awaited<ReturnType<typeof sources.sourceOf>>, Refusal>) => Result<Value>,
  ): Promise<Result<Value>> {
    announce("Reading the file");
    const source = await sources.sourceOf(upload);
    announce(stage);
    return isRefusal(source) ? source : work(source);
  }

  function withCampaign<Value>(played: Played, stage: string, work: (campaign: Campaign) => Value) {
    announce(stage);
    const campaign = campaignAt(played);
    return isRefusal(campaign) ? campaign : work(campaign);
  }

  function changeOf(played: Played, stage: string, work: (campaign: Campaign) => unknown): Result<Handover> {
    return withCampaign(played, stage, (campaign) => {
      const unsaved: Unsaved = {};
      const outcome = work(dryRun(campaign, unsaved));
      return isRefusal(outcome) ? outcome : handOver(unsaved);
    });
  }

  return {
    preview: ({ upload, into }: { upload: Upload; into: Played | RuleSetNames }) =>
      withSource(upload, "Making the preview", (source): Result<Preview> => {
        if (source.kind === "campaign") return { kind: "campaign", ...describeCampaign(source.campaign) };
        const target = "ruleset" in into ? findRuleSet(into) : campaignAt(into);
        if (isRefusal(target)) return target;
        return "store" in target
          ? imports.preview(target, source, upload.choices)
          : imports.previewNew(target, source, upload.choices);
      }),

    /** The name of the campaign that an upload is, or null if it is something to add to one. */
    campaignName: (upload: Upload) =>
      withSource(upload, "Importing", (source) =>
        source.kind === "campaign" ? source.campaign.game.state.settings.name : null,
      ),

    picture: (upload: Upload) =>
      withSource(upload, "Making the preview", (source) =>
        source.kind === "picture" ? source.bytes : refuse("That is no picture."),
      ),

    importInto: ({ upload, into }: { upload: Upload; into: Played }) =>
      withSource(upload, "Importing", (source) =>
        source.kind === "campaign"
          ? refuse("A whole campaign comes in beside this one.")
          : changeOf(into, "Importing", (campaign) => imports.into(campaign, source, upload.choices)),
      ),

    /** Makes a new campaign's file of an upload. */
    begin: ({ upload, path, wanted }: { upload: Upload; path: string; wanted: NewCampaign }) =>
      withSource(upload, "Making the campaign", (source) => {
        if (source.kind !== "campaign") return made(imports.begin(path, source, wanted, upload.choices));
        const refusal = createFile(path, (partial) => copyFileSync(source.path, partial));
        // Another copy must have an identity of its own.
        sources.forget();
        return refusal;
      }),

    create({ path, wanted }: { path: string; wanted: NewCampaign }) {
      announce("Making the map");
      return made(createCampaign(path, wanted));
    },

    command: ({ on, call }: { on: Played; call: CommandCall }) =>
      changeOf(on, "Working on the map", (campaign) => campaign.do(call)),

    mirror: mirror.update,

    run(wanted: RunWanted) {
      announce("Working it out");
      return mirror.run(wanted);
    },

    undo: ({ on, keepPrep }: { on: Played; keepPrep: boolean }) =>
      changeOf(on, "Undoing", (campaign) => campaign.undo(keepPrep)),

    redo: ({ on }: { on: Played }) => changeOf(on, "Redoing", (campaign) => campaign.redo()),

    export: ({
      of,
      kind,
      options,
      path,
    }: {
      of: Played;
      kind: ExportKind;
      options: ExportOptions;
      path: string;
    }) => withCampaign(of, "Writing the export", (campaign) => exportTo(path, campaign, kind, options)),

    recap: ({ of, days, breaks }: { of: Played; days: DayRange; breaks?: number[] | undefined }) =>
      withCampaign(of, "Writing the recap", (campaign) => recap(campaign, days, breaks)),
  };
}

type Jobs = ReturnType<typeof jobsIn>;
export type JobName = keyof Jobs;
export type JobInput = { [Name in JobName]: Parameters<Jobs[Name]>[0] };
export type JobAnswer = { [Name in JobName]: Awaited<ReturnType<Jobs[Name]>> };

type JobTable = { [Name in JobName]: (input: JobInput[Name]) => JobAnswer[Name] | Promise<JobAnswer[Name]> };

export async function doJob<Name extends JobName>(
  jobs: JobTable,
  name: Name,
  input: JobInput[Name],
): Promise<JobAnswer[Name]> {
  return jobs[name](input);
}
