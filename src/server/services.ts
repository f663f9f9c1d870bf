import type { CampaignFolder } from "../app/campaign-files/campaign-folder";
import { openUploads } from "../app/importing/uploads";
import { openJobRunner } from "../app/jobs/job-runner";
import type { Played } from "../app/jobs/jobs";
import { openLongRuns } from "../app/jobs/long-runs";
import { openQueue } from "../app/jobs/queue";
import { openLivePlanner } from "../app/planning/live-planner";
import { openSeatBook } from "../app/seats/seat-book";
import { keepLatest } from "../base/remembered";
import { isRefusal, type Result, refuse } from "../base/result";
import { faultRefusal } from "./base-app";
import { openNetwork } from "./network";
import { playerLinks } from "./player-links";
import { openStreams } from "./streams/streams";

const BACKUP_CHECK = 60_000;
/** Another program may move or replace an open file at any time, and only looking finds that out. */
const FILE_CHECK = 3000;
const REQUESTS_REMEMBERED = 20;

const STOPPING = refuse("Wayworn is stopping, so that was not done.");

export interface ServiceOptions {
  campaigns: CampaignFolder;
  /** The built pages. Everything in it is public. */
  pages: string;
  /** Where phones are let in once the GM says so. The default is every network that this computer is on. */
  addresses?: (() => string[]) | undefined;
  /** The built program that does long work. Without it, the server does that itself. */
  jobProgram?: URL | undefined;
  /** For how many milliseconds a command may hold the server, before it is handed to that program. */
  patience?: number | undefined;
  /** For how many milliseconds the making of views may hold it at a time. */
  slice?: number | undefined;
}

function faultLogged(error: unknown) {
  console.error(error);
  return faultRefusal(error);
}

/** All that the routes work on, for as long as the server runs. */
export function openServices({
  campaigns,
  pages,
  addresses,
  jobProgram,
  slice,
  patience = Number.POSITIVE_INFINITY,
}: ServiceOptions) {
  const links = playerLinks(campaigns);
  const streams = openStreams(slice);
  const seats = openSeatBook(campaigns);
  const workplace = {
    program: jobProgram,
    folder: campaigns.folder,
    campaignAt: ({ id }: Played) => campaigns.open(id),
  };
  const jobs = openJobRunner(workplace);
  // Long commands have a process of their own, so that a turn never waits for an export.
  const commandJobs = openJobRunner({ ...workplace, urgent: true });
  let stopping = false;
  const stillOpen = (id: string) => (stopping ? STOPPING : campaigns.open(id));
  const patiently = openLongRuns(stillOpen, commandJobs, patience);
  const answerInTurn = openQueue();
  const network = openNetwork(
    { campaigns, links, streams, seats, pages, stillOpen, patiently, answerInTurn },
    addresses,
  );
  const planner = openLivePlanner();
  const timers = [
    setInterval(() => campaigns.backUpAllDue().catch(console.error), BACKUP_CHECK).unref(),
    setInterval(streams.refresh, FILE_CHECK).unref(),
  ];
  const uploads = openUploads();
  const actInTurn = openQueue();
  const begun = new Map<string | undefined, Promise<Result<string>>>();

  return {
    campaigns,
    pages,
    links,
    streams,
    seats,
    network,
    planner,
    uploads,
    jobs,
    commandJobs,
    /** The campaign for an act that has waited its turn. Once the server is stopping, no such act is done. */
    stillOpen,
    patiently,
    /** The GM's acts keep their order, however long one of them takes. */
    actInTurn,
    /** Phones' answers keep theirs too, and do not wait for the GM's acts. */
    answerInTurn,
    /** Acts are numbered, so that a page can tell when its view shows one. The numbers rise across a restart. */
    acts: { last: Date.now() },

    holdActs(work: Promise<void>): Promise<void> {
      const ended = Promise.allSettled([work]);
      void actInTurn(() => ended);
      return work;
    },

    /** Requests that carry the same `once` make one campaign between them, and all get its id. */
    async beginOnce(once: string | undefined, begin: () => Promise<Result<string>>) {
      const beginning = begun.get(once) ?? begin().catch(faultLogged);
      if (once !== undefined) begun.set(once, beginning);
      keepLatest(begun, REQUESTS_REMEMBERED);
      const id = await beginning;
      if (isRefusal(id)) begun.delete(once);
      return isRefusal(id) ? id : { id };
    },

    async close(): Promise<void> {
      stopping = true;
      for (const timer of timers) clearInterval(timer);
      streams.close();
      jobs.close();
      commandJobs.close();
      uploads.close();
      await Promise.all([network.set(false), planner.close()]);
      await campaigns.close();
    },
  };
}
export type Services = ReturnType<typeof openServices>;
