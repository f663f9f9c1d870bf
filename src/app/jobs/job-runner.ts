import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { constants, setPriority } from "node:os";
import { type Result, refuse } from "../../base/result";
import type { JobAnswer, JobInput, JobName, jobsIn, Workplace } from "./jobs";
import { openQueue } from "./queue";

/** For so long after a preview, its file need not be read again. */
const IDLE_MILLISECONDS = 15 * 60_000;
/** After these the process is kept, since what it has read is likely to serve again. Any other gives its memory back. */
const READS_AHEAD: readonly JobName[] = ["preview", "picture", "campaignName", "mirror", "run"];

const CANCELLED = refuse("That was cancelled, and nothing was changed.");
export const ENDED = refuse("That could not be finished, perhaps for want of memory. Nothing was changed.");

export interface RunnerOptions extends Omit<Workplace, "announce"> {
  /** The built program of the job process. Without one, all jobs run on the calling thread. */
  program?: URL | undefined;
  /** Play waits for these jobs, so their process does not give way to others. */
  urgent?: boolean;
}

/** Does long work in another process, one job at a time, so that the table never waits for it. */
export function openJobRunner({ program, urgent, ...workplace }: RunnerOptions) {
  let child: ChildProcess | undefined;
  const inTurn = openQueue();
  let running: { stage: string; began: number; cancelled?: true } | undefined;
  let idle: NodeJS.Timeout | undefined;
  let closed = false;
  let ownJobs: ReturnType<typeof jobsIn> | undefined;

  function started(from: URL): ChildProcess {
    if (child?.connected) return child;
    // Left to itself, V8 lets a large heap grow to four times what it holds.
    const execArgv = ["--heap-growing-percent=25"];
    child = fork(from, [workplace.folder], { serialization: "advanced", execArgv });
    child.on("error", console.error);
    if (child.pid !== undefined && !urgent) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    return child;
  }

  function dismiss(): void {
    if (child?.connected) child.disconnect();
    child = undefined;
  }

  async function here<Name extends JobName>(name: Name, input: JobInput[Name]) {
    const { doJob, jobsIn } = await import("./jobs");
    ownJobs ??= jobsIn({ ...workplace, announce: () => undefined });
    return doJob(ownJobs, name, input);
  }

  async function apart<Name extends JobName>(
    worker: ChildProcess,
    name: Name,
    input: JobInput[Name],
  ): Promise<Result<JobAnswer[Name]>> {
    const job: typeof running = { stage: "Starting", began: Date.now() };
    const ended = new AbortController();
    const onExit = () => ended.abort();
    running = job;
    clearTimeout(idle);
    worker.once("exit", onExit).send({ name, input });
    try {
      for await (const [message] of on(worker, "message", { signal: ended.signal })) {
        if ("fault" in message) throw Object.assign(new Error(`The job "${name}" failed.`), message.fault);
        if ("answer" in message) return job.cancelled ? CANCELLED : message.answer;
        job.stage = message.stage;
      }
    } catch (error) {
      if (!ended.signal.aborted) throw error;
    } finally {
      running = undefined;
      worker.off("exit", onExit);
      if (READS_AHEAD.includes(name)) idle = setTimeout(dismiss, IDLE_MILLISECONDS).unref();
      else dismiss();
    }
    return job.cancelled ? CANCELLED : ENDED;
  }

  function cancel(): void {
    if (running === undefined) return;
    running.cancelled = true;
    child?.kill("SIGKILL");
  }

  return {
    /** A job that is `brief` is done at once, since starting a process would take longer than it does. */
    run<Name extends JobName>(
      name: Name,
      input: JobInput[Name],
      brief = false,
    ): Promise<Result<JobAnswer[Name]>> {
      if (brief || program === undefined) return here(name, input);
      return inTurn<Result<JobAnswer[Name]>>(() =>
        closed ? CANCELLED : apart(started(program), name, input),
      );
    },
    progress: () =>
      running === undefined
        ? null
        : { stage: running.stage, seconds: Math.floor((Date.now() - running.began) / 1000) },
    cancel,
    /** Jobs that are waiting are dropped, since a new process would keep this one from ending. */
    close(): void {
      closed = true;
      clearTimeout(idle);
      cancel();
      dismiss();
    },
  };
}
export type JobRunner = ReturnType<typeof openJobRunner>;
