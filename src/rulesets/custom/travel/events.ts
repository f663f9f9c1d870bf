import { count } from "../../../base/words";
import { withFact } from "../../../kit/events";
import { measured } from "../../../kit/news";
import { delayText } from "../characters/events";
import type { Rules } from "../procedure";
import { turnOf } from "../procedure/turn-words";

type Named = { name: string };

export const walked = withFact(
  (_party, amount) => ({ kind: "travel", amount, unit: "mile" }),
  (party: Named, miles: number) => ({
    title: "Distance",
    gm: `They cover ${count(miles, "mile")}.`,
    players: measured(`${party.name} travelled`, miles, "mile"),
  }),
);

export const noHeadway = (party: Named) => ({
  gm: "They can make no headway.",
  players: `${party.name} could make no headway.`,
});

export const heldUp = (rules: Rules, party: Named, turns: number) => ({
  title: "Delayed",
  gm: `They lose ${delayText(rules, turns)} of travel.`,
  players: `${party.name} was delayed.`,
});

export const weathered = ({ name }: Named) => ({
  title: `Travelling in ${name.toLowerCase()} weather`,
  rule: "Weather",
});

export const forded = (party: Named) => ({
  title: "A river to cross",
  rule: "Movement",
  players: `${party.name} crossed a river.`,
});

export const timeLost = (rules: Rules) => `They cast about for the rest of the ${turnOf(rules)}.`;

export const gainNothing = () => "They gain no ground until a roll succeeds.";

export const strayedAsYouRule = (words = "Say where they end up, and make a correction.") => words;

export const bearingsFound = (party: Named, rule: string) => ({
  title: "They find their bearings",
  rule,
  gm: "They see that they have gone astray, and set a new course.",
  players: `${party.name} found that it had gone astray, and took its bearings.`,
});

export const NO_TABLE = "Choose what they meet, or give this terrain an encounter table.";

export const met = withFact(
  (what) => ({ kind: "encounter", what }),
  (_what: string | undefined) => ({}),
);
