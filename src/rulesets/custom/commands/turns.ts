import { z } from "zod";
import { characterField, groupField, pickField, wholeField } from "../../../base/fields";
import { findEntry, lookup } from "../../../base/lookup";
import { isRefusal, type Result, refuse } from "../../../base/result";
import { count, listed } from "../../../base/words";
import { groupCommand } from "../../../kit/command";
import { people } from "../../../world/groups";
import { turnOf } from "../procedure/turn-words";
import type { CustomContext, CustomGame, Party } from "../schemas";
import { lengthOf, standingWork, type Work } from "../time/jobs";
import { heldBy, isBound, type Plan, playTurn } from "../time/turn";
import { allowanceOf } from "../travel/speed";

const ONE_TURN = { topic: "Travel", kind: "play", input: z.strictObject({ group: groupField }) } as const;
const NOWHERE = refuse("They have no destination. Pick one on the map.");

const namedFor = (work: readonly Work[]) => ({ headline: listed(work.map(({ job }) => job.name)) });

function play(context: CustomContext, party: Party, plan: Plan): undefined {
  if (plan.work !== undefined) context.report(namedFor, plan.work);
  Object.assign(party, { staying: false, waitUntil: 0 });
  playTurn(context, party, plan);
}

function whyHeld(game: CustomGame, party: Party): string | undefined {
  const cause = heldBy(game, party);
  return cause && `They cannot travel today: ${cause.toLowerCase()}.`;
}

export const isDayDone = (game: CustomGame, party: Party) => party.tally.marched >= allowanceOf(game, party);

export function whyNotTravel(game: CustomGame, party: Party): string | undefined {
  if (!isBound(party)) return undefined;
  const more = game.rules.push.on ? " Push on to go further." : "";
  return (
    whyHeld(game, party) ?? (isDayDone(game, party) ? `They have done their day's travel.${more}` : undefined)
  );
}

export function whyNotPush(game: CustomGame, party: Party, times: number): string | undefined {
  const { on, most } = game.rules.push;
  if (!on || !isBound(party)) return undefined;
  const tooFar = party.tally.pushed + times > most;
  return whyHeld(game, party) ?? (tooFar ? `They can push on only ${count(most, "time")} a day.` : undefined);
}

const travel = groupCommand({
  ...ONE_TURN,
  name: "travel",
  title: "Travel",
  summary: "They travel, by day or night, whatever the standing orders.",
  forbidden: (game: CustomGame, party) => whyNotTravel(game, party),
  run: (context, party) => (isBound(party) ? play(context, party, { activity: "travel" }) : NOWHERE),
});

const pushOn = groupCommand({
  ...ONE_TURN,
  name: "push-on",
  title: "Push on",
  summary: "The group goes further once its day's travel is done, and pays for it.",
  input: ONE_TURN.input.extend({ times: wholeField("How many times", 1, 1, 24) }),
  forbidden: (game: CustomGame, party, { times }) => whyNotPush(game, party, times),
  run(context, party, { times }) {
    const { on, by } = context.rules.push;
    if (!on) return refuse("This procedure has no pushing on. Switch it on under Rules.");
    if (!isBound(party)) return NOWHERE;
    if (!isDayDone(context, party)) return refuse("They have not yet done their day's travel.");
    if (by === "turns" && times > 1) return refuse(`They push on one ${turnOf(context.rules)} at a time.`);
    return play(
      context,
      party,
      by === "turns" ? { activity: "travel" } : { activity: "rest", pushing: times },
    );
  },
});

const rest = groupCommand({
  ...ONE_TURN,
  name: "rest",
  title: "Rest",
  summary: "They rest, whatever the standing orders.",
  run: (context: CustomContext, party) => play(context, party, { activity: "rest" }),
});

/** Those who are named do a job; failing that, those whose standing job it is; failing that, everyone. */
function workOf(game: CustomGame, party: Party, name: string, named: readonly string[]): Result<Work> {
  const job = findEntry(game.rules.jobs, name, "job");
  if (isRefusal(job)) return job;
  const everyone = people(game.state, party);
  if (everyone.length === 0) return refuse(`Nobody in ${party.name} can do a job.`);
  const found = named.map((each) => lookup("character", each, everyone));
  const chosen = everyone.filter((who) => found.includes(who));
  const usual = standingWork(game, party).find(({ id }) => id === job.id);
  const workers = chosen.length > 0 ? chosen : (usual?.workers ?? everyone);
  return found.find(isRefusal) ?? { id: job.id, job, workers };
}

const work = groupCommand({
  ...ONE_TURN,
  name: "work",
  title: "Do a job",
  summary: "They work at a job, such as foraging or exploring. With none named, everyone does their own.",
  input: ONE_TURN.input.extend({
    job: pickField("Job", "jobs").optional(),
    workers: z.array(characterField).max(100).default([]).meta({ title: "Who does it" }),
  }),
  run(context: CustomContext, party, { job, workers }) {
    if (job === undefined) {
      const work = standingWork(context, party);
      return work.length > 0
        ? play(context, party, { activity: "work", work })
        : refuse("Nobody has a job. Give them some, or name one.");
    }
    const wanted = workOf(context, party, job, workers);
    if (isRefusal(wanted)) return wanted;
    // Taking up another long job gives up the one in hand.
    if (party.tally.work?.job !== wanted.id && lengthOf(context, party, wanted.job) > 1)
      party.tally.work = null;
    return play(context, party, { activity: "work", work: [wanted] });
  },
});

export const turnCommands = [travel, pushOn, rest, work];
