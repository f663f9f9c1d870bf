import { advantage, disadvantage, type Explained } from "../../../base/modifiers";
import { people } from "../../../world/groups";
import { barredFrom } from "../characters/afflictions";
import { bestAt, bonusOf, helpFrom } from "../characters/checks";
import { RULINGS } from "../rulings";
import type { Adventurer, BearerGame, Party } from "../schemas";
import type { JourneyStep } from "./country";

/** The best of those who have been given the role; with nobody given it, the best of those willing. */
export function navigatorOf(game: BearerGame, party: Party): Adventurer | undefined {
  const everyone = people(game.state, party);
  const fit = everyone.filter((each) => !barredFrom(game, each, "navigating"));
  const all = fit.length > 0 ? fit : everyone;
  const taking = (role: Adventurer["sheet"]["navigation"]) =>
    all.filter(({ sheet }) => sheet.navigation === role);
  const leading = taking("leads");
  const willing = leading.length > 0 ? leading : taking("helps");
  return bestAt(game, willing.length > 0 ? willing : all, "navigate");
}

/** Journey: an Adventurer has to navigate each Step, so pack animals that are left alone go nowhere. */
export const hasNoNavigator = ({ state }: BearerGame, party: Party) => people(state, party).length === 0;

export function navigationBonus(
  game: BearerGame,
  party: Party,
  navigator: Adventurer,
  step: JourneyStep | undefined,
  prowess = game.rules.approaches.navigate.prowess,
): Explained {
  const helpers = people(game.state, party).filter(
    ({ id, sheet }) => id !== navigator.id && sheet.navigation !== "none",
  );
  return bonusOf(game, navigator, prowess, game.rules.approaches.navigate.skill, [
    helpFrom(game, helpers),
    party.tally.sureFooted && advantage("Sure of the way", RULINGS.highDegree),
    party.tally.misled && disadvantage("Led astray", RULINGS.troubleAndEvents),
    step?.walkedBefore && advantage("Walked before", RULINGS.hexes),
  ]);
}
