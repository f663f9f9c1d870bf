import { dayOf } from "../../base/clock";
import { isRefusal, refuse } from "../../base/result";
import type { Game } from "../../kit/ruleset";
import { groupOf } from "../../world/groups";
import { type CodedPlan, findPlanCodes, type Ticket } from "../../world/plan-code";
import type { DowntimeTask } from "../../world/seat-terms";
import type { Character } from "../../world/state";
import { hashOf } from "../hash";
import { downtimeFor } from "./offers";
import { withPlan } from "./plans";
import { LIMITS, type Seating } from "./seating";

/** How much of a damaged code is quoted, so that the GM can find who sent it. */
const QUOTED = 8;

/**
 * The seed is all that stays the same when a campaign is renamed, restored or moved to another computer. Sixteen
 * bits of its hash tell campaigns apart, and are far too few to find it from.
 */
const markOf = ({ state: { settings } }: Game) =>
  Number.parseInt(hashOf(`plan code/${settings.ruleset}/${settings.seed}`).slice(0, 4), 16);

export function ticketFor(game: Game, who: Character): Ticket {
  return { campaign: markOf(game), turn: groupOf(game.state, who).time, character: who.name };
}

function withCodedPlan(game: Game, seating: Seating, plan: CodedPlan) {
  const whose = `${plan.character}'s code`;
  const stale = (why: string) => refuse(`${whose} is out of date: ${why}. Send them a new page.`);
  if (plan.campaign !== markOf(game)) return refuse(`${whose} is for another campaign.`);
  const who = Object.values(game.state.characters).find(({ name }) => name === plan.character);
  if (who === undefined) return stale("nobody has that name now");
  if (plan.turn !== ticketFor(game, who).turn)
    return stale(`their page was made on day ${dayOf(plan.turn)}, and time has moved since`);
  const offer = downtimeFor(game, who);
  if (offer === undefined) return stale("they can take no downtime now");
  const tasks = plan.tasksIn(offer);
  if (tasks === undefined) return stale("their page was made by another version of Wayworn");
  const planned =
    tasks.length > LIMITS.tasks
      ? refuse(`A plan has at most ${LIMITS.tasks} activities.`)
      : withPlan(seating, game, who, tasks);
  return isRefusal(planned) ? refuse(`${whose} cannot be used. ${planned.refused}`) : { planned, who, tasks };
}

/**
 * Puts the plans in some pasted text before the GM, as if they had come from seats. One code that is refused does
 * not stop the others, and of two for one character the later stands.
 */
export function withPlanCodes(game: Game, before: Seating, text: string) {
  const codes = findPlanCodes(text);
  if (codes.length === 0) return refuse('There is no code in that. A code begins with "WW-".');
  if (codes.length > LIMITS.codes) return refuse(`Paste at most ${LIMITS.codes} codes at once.`);
  let seating = before;
  const plans = new Map<string, PastedPlan>();
  const refusals = new Set<string>();
  for (const { code, plan } of codes) {
    const read =
      plan === undefined
        ? refuse(`The code that ends "${code.slice(-QUOTED)}" is damaged or cut short. Ask for it again.`)
        : withCodedPlan(game, seating, plan);
    if (isRefusal(read)) refusals.add(read.refused);
    else {
      const { planned, who, tasks } = read;
      seating = planned;
      plans.set(who.id, { character: who.id, name: who.name, group: groupOf(game.state, who).id, tasks });
    }
  }
  return { seating, plans: [...plans.values()], refusals: [...refusals] };
}

export interface PastedPlan {
  character: string;
  name: string;
  group: string;
  tasks: DowntimeTask[];
}
