import { oddsOf } from "../../../base/dice/odds";
import { seeded } from "../../../base/dice/random";
import { keysOf } from "../../../base/fields";
import { addTo } from "../../../base/numbers";
import { isRefusal } from "../../../base/result";
import type { CheckRequest } from "../../../kit/context";
import { routeOf } from "../../../kit/journey/route";
import type { Context } from "../../../kit/ruleset";
import { silentContext } from "../../../kit/silent";
import type { CustomGame } from "../schemas";
import { playDay } from "./day";
import type { Sample } from "./sample";

// The odds are exact. The rules play a day on which every roll goes well, and each roll's other outcomes are counted.

/** The chance that something comes up at least once in the day, and how many rolls could bring it. */
export interface Chance {
  label: string;
  chance: number;
  rolls: number;
}

const LOST = "Getting lost";
const WELL = ["success", "holds", "nothing"];

/** A roll's chance of each outcome. Dice that are too many to work out have none. */
function chancesOf<Outcome extends string>({
  dice,
  bonus,
  judge,
}: CheckRequest<Outcome>): Map<Outcome, number> {
  const odds = oddsOf(dice);
  const chances = new Map<Outcome, number>();
  for (const [natural, chance] of isRefusal(odds) ? [] : odds) {
    const outcome = judge(natural + (bonus?.value ?? 0), natural);
    addTo(chances, outcome, chance);
  }
  return chances;
}

function labelOf({ purpose, title }: CheckRequest<string>, outcome: string): string {
  if (purpose === "navigation") return LOST;
  if (purpose.startsWith("usage/")) return `${title.replace(": usage", "")} shrinks at the day's end`;
  if (purpose.startsWith("job/")) return `${title} fails`;
  return purpose === "event" ? outcome : `${title}: someone fails`;
}

function counting(game: CustomGame, labelled = labelOf) {
  const silent = silentContext(game, seeded("odds"));
  const found = new Map<string, Chance>();
  const day = { miles: 0 };
  const context: Context = {
    ...silent,
    route: (group) => routeOf(context, group),
    check(request) {
      const labels = typeof request.outcomes === "function" ? request.outcomes() : request.outcomes;
      const well = keysOf(labels).find((outcome) => WELL.includes(outcome));
      // Two outcomes of one roll may go by one name.
      const named = new Map<string, number>();
      const chances = chancesOf(request);
      for (const outcome of keysOf(labels).filter((each) => each !== well && chances.has(each))) {
        const label = labelled(request, labels[outcome]);
        addTo(named, label, chances.get(outcome) ?? 0);
      }
      for (const [label, chance] of named) {
        const before = found.get(label) ?? { chance: 0, rolls: 0 };
        found.set(label, { label, chance: 1 - (1 - before.chance) * (1 - chance), rolls: before.rolls + 1 });
      }
      const checked = silent.check(request);
      return { ...checked, outcome: well ?? checked.outcome };
    },
    report(event, ...details) {
      const fact = event.fact?.(...details);
      if (fact?.kind === "travel") day.miles += fact.amount;
    },
  };
  return { context, found, day };
}

/** With the weather left out, and nothing to hold them up. */
export function oddsOfTheDay({ game, party }: Sample): { miles: number; chances: Chance[] } {
  const { rules } = game;
  const { context, found, day } = counting({
    ...game,
    rules: { ...rules, weather: { ...rules.weather, on: false } },
  });
  // No roll is made where they cannot be lost, and that is worth showing.
  if (rules.navigation.on) found.set(LOST, { label: LOST, chance: 0, rolls: 0 });
  playDay(context, party);
  return { miles: day.miles, chances: [...found.values()] };
}

/** For the first dawn. */
export function oddsOfTheWeather({ game, party }: Sample): Chance[] {
  // A move on a chart is labelled with its direction too, and several may lead to one weather.
  const charted = game.rules.weather.source === "chart";
  const { context, found } = counting(game, (_, outcome) =>
    charted ? outcome.replace(/ \([^(]*\)$/, "") : outcome,
  );
  context.ruleset.tick(context, [party]);
  return [...found.values()];
}
