import type { CampaignFolder } from "../app/campaign-files/campaign-folder";
import { openUploads } from "../app/importing/uploads";
import { inPieces } from "../app/jobs/giving-way";
import { openJobRunner } from "../app/jobs/job-runner";
import { openLivePlanner } from "../app/planning/live-planner";
import { openSeatBook } from "../app/seats/seat-book";
import type { Pieces } from "../base/pieces";
import { isRefusal, type Result } from "../base/result";
import { faultRefusal } from "./base-app";
import { openNetwork } from "./network";
import { playerLinks } from "./player-links";
import { openStreams } from "./streams/streams";

const BACKUP_CHECK = 60_000;
/** Another program may move or replace an open file at any time, and only looking finds that out. */
const FILE_CHECK = 3000;
const REQUESTS_REMEMBERED = 20;

export interface ServiceOptions {
  campaigns: CampaignFolder;
  /** The built pages. Everything in it is public. */
  pages: string;
  /** Where phones are let in once the GM says so. The default is every network that this computer is on. */
  addresses?: (() => string[]) | undefined;
  /** The built program that does long work. Without it, the server does that itself. */
  jobProgram?: URL | undefined;
}

function faultLogged(error: unknown) {
  console.error(error);
  return faultRefusal(error);
}

/** All that the routes work on, for as long as the server runs. */
export function openServices({ campaigns, pages, addresses, jobProgram }: ServiceOptions) {
  const links = playerLinks(campaigns);
  const streams = openStreams();
  const seats = openSeatBook(campaigns);
  const network = openNetwork({ campaigns, links, streams, seats, pages }, addresses);
  const planner = openLivePlanner();
  const timers = [
    setInterval(() => campaigns.backUpAllDue().catch(console.error), BACKUP_CHECK).unref(),
    setInterval(streams.refresh, FILE_CHECK).unref(),
  ];
  const uploads = openUploads();
  const jobs = openJobRunner({
    program: jobProgram,
    folder: campaigns.folder,
    campaignAt: ({ id }) => campaigns.open(id),
  });
  let preparing = Promise.resolve();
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
    /** Acts are numbered, so that a page can tell when its view shows one. The numbers rise across a restart. */
    acts: { last: Date.now() },

    /** Does the work that an act needs beforehand, in pieces. Acts that come meanwhile wait, and keep their order. */
    prepare(work: Pieces<void>): Promise<void> {
      // Any fault in it is met again by the act itself.
      preparing = preparing.then(() => inPieces(work)).catch(() => undefined);
      return preparing;
    },

    holdActs(work: Promise<void>): Promise<void> {
      preparing = Promise.allSettled([preparing, work]).then(() => undefined);
      return work;
    },

    /** Requests that carry the same `once` make one campaign between them, and all get its id. */
    async beginOnce(once: string | undefined, begin: () => Promise<Result<string>>) {
      const beginning = begun.get(once) ?? begin().catch(faultLogged);
      if (once !== undefined) begun.set(once, beginning);
      for (const old of [...begun.keys()].slice(0, -REQUESTS_REMEMBERED)) begun.delete(old);
      const id = await beginning;
      if (isRefusal(id)) begun.delete(once);
      return isRefusal(id) ? id : { id };
    },

    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      streams.close();
      jobs.close();
      uploads.close();
      await Promise.all([network.set(false), planner.close()]);
      await campaigns.close();
    },
  };
}
export type Services = ReturnType<typeof openServices>;
