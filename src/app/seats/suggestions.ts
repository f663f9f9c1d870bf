import { labelOf } from "../../base/hex/layout";
import type { Game } from "../../kit/ruleset";
import { membersOf } from "../../world/groups";
import { sightingAt } from "../../world/knowledge/knowledge";
import type { Character, Group } from "../../world/state";
import { offersTo } from "./offers";
import { intentOf, type Seating, type Wish } from "./seating";

/** A wish in the players' own words. It is undefined for one that is not on offer to them. */
export function wishText(game: Game, group: Group, who: Character, wish: Wish): string | undefined {
  const { actions, paces } = offersTo(game, who);
  if (wish.kind === "action") return actions.find(({ id }) => id === wish.id)?.name;
  if (wish.kind === "pace") return paces.find(({ name }) => name === wish.name)?.name;
  const { knowledge, worldReport, display } = game.state;
  if (worldReport.layout === null || !display.map) return undefined;
  const site = sightingAt(knowledge, group, wish.hex)?.site?.name;
  return site ?? (display.numbers ? `hex ${labelOf(worldReport.layout, wish.hex)}` : "a place on the map");
}

/** What a group's players would have it do, each with who is for it. The first of them suggested it. */
export function suggestionsFor(game: Game, group: Group, seating: Seating) {
  const wishes = membersOf(game.state, group)
    .flatMap((who) => intentOf(seating, group, who.id).wishes.map((each) => ({ ...each, who })))
    .sort((a, b) => a.order - b.order);
  const suggestions = new Map<string, { wish: Wish; text: string; backers: string[] }>();
  for (const { wish, who } of wishes) {
    const text = wishText(game, group, who, wish);
    const earlier = suggestions.get(JSON.stringify(wish))?.backers ?? [];
    if (text !== undefined)
      suggestions.set(JSON.stringify(wish), { wish, text, backers: [...earlier, who.name] });
  }
  return [...suggestions.values()];
}
