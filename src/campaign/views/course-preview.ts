import { isRefusal } from "../../base/result";
import { readInput } from "../../base/schemas";
import type { Game } from "../../kit/ruleset";
import { findGroup } from "../../world/groups";
import { giveOrders, newOrdersSchema } from "../commands/travel";
import { groupView } from "./gm-view";

/** The course and the next turn that some orders would give a group. Nothing is changed. */
export function previewCourse(game: Game, raw: unknown) {
  const input = readInput(newOrdersSchema(game.ruleset).omit({ jobs: true }), raw);
  if (isRefusal(input)) return input;
  const found = findGroup(game.state, input.group);
  if (isRefusal(found)) return found;
  const group = { ...found, journey: { ...found.journey } };
  const trial = { ...game, state: { ...game.state, groups: { ...game.state.groups, [group.id]: group } } };
  return giveOrders(trial, group, input) ?? groupView(trial, group);
}
