import { createDraft, current } from "immer";
import { z } from "zod";
import type { Pieces } from "../../base/pieces";
import { certain, isRefusal } from "../../base/result";
import { readInput } from "../../base/schemas";
import type { Game } from "../../kit/ruleset";
import { findGroup } from "../../world/groups";
import type { State } from "../../world/state";
import { giveOrders, type NewOrders, newOrdersSchema } from "../commands/travel";
import { groupView } from "./gm-view";

/** A group and its game as some orders would leave them. */
function* ordered(game: Game, orders: NewOrders) {
  const draft: State = createDraft(game.state);
  const group = findGroup(draft, orders.group);
  if (isRefusal(group)) return group;
  const refusal = yield* giveOrders({ ...game, state: draft }, group, orders);
  if (refusal !== undefined) return refusal;
  const state: State = current(draft);
  return { game: { ...game, state }, group: certain(state.groups[group.id]) };
}

/** The course and the next turn that some orders would give a group. Nothing is changed. */
export function* previewCourse(game: Game, raw: unknown) {
  const input = readInput(newOrdersSchema(game.ruleset).omit({ jobs: true }), raw);
  const trial = isRefusal(input) ? input : yield* ordered(game, input);
  return isRefusal(trial) ? trial : groupView(trial.game, trial.group);
}

const bound = z.object({ destination: z.string() });

/** Plots the course that a command's input orders, if it orders one, so that the command will find it ready. */
export function* plotAhead(game: Game, input: unknown): Pieces<void> {
  if (!bound.safeParse(input).success) return;
  const orders = readInput(newOrdersSchema(game.ruleset).strip(), input);
  if (!isRefusal(orders)) yield* ordered(game, orders);
}
