import { people } from "../../core/play/party";
import { bestAt } from "./checks";
import type { Adventurer, BearerGame, Party } from "./shapes";

/** The best of those who have been given the role; with nobody given it, the best of those willing. */
export function navigatorOf(game: BearerGame, party: Party): Adventurer | undefined {
  const all = people(game.state, party);
  const taking = (role: Adventurer["sheet"]["navigation"]) =>
    all.filter(({ sheet }) => sheet.navigation === role);
  return bestAt(
    game,
    [taking("leads"), taking("helps"), all].find((some) => some.length > 0) ?? [],
    "navigate",
  );
}

export function navigatorsHelpers({ state }: BearerGame, party: Party, navigator: Adventurer): Adventurer[] {
  return people(state, party).filter(({ id, sheet }) => id !== navigator.id && sheet.navigation !== "none");
}
