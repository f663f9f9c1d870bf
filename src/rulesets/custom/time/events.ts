import { figure, names } from "../../../base/words";
import { withFact } from "../../../kit/events";
import { routine } from "../../../kit/news";
import type { Rules } from "../procedure";
import { turnsText } from "../procedure/turn-words";

type Named = { name: string };

export const rested = (party: Named, night: boolean) => ({
  title: night ? "Camp" : "Rest",
  gm: night ? "They make camp." : "They rest.",
  players: routine(`${party.name} ${night ? "camped" : "rested"}.`),
});

export const consumed = (need: Named, goods: Named, from: number, to: number) => ({
  title: need.name,
  rule: "Needs",
  gm: `${goods.name} ${figure(from)} → ${figure(to)}.`,
});

export const spent = (goods: Named, from: number, to: number) =>
  `${goods.name} ${figure(from)} → ${figure(to)}.`;

export const dieShrank = (party: Named, { name }: Named, die: string | undefined) => ({
  gm: die === undefined ? `That was the last of the ${name}.` : `${name} is now a ${die}.`,
  players: die === undefined ? `${party.name} used the last of its ${name}.` : `${name} fell to a ${die}.`,
});

export const spoiled = ({ name }: Named, amount: number) => ({
  title: "Spoiled",
  rule: "Supplies",
  gm: `${name} −${figure(amount)}.`,
  players: `${name} spoiled: ${figure(amount)} lost.`,
});

export const converted = (party: Named, { name }: Named, from: string, to: string) => ({
  title: `${name} of ${party.name}`,
  gm: `${from} becomes ${to}, which lasts about as long.`,
});

export function wentWithout(need: Named, who: readonly Named[], scant: boolean) {
  const what = need.name.toLowerCase();
  const line = `${names(who)} ${scant ? "had too little" : "went without"} ${what}.`;
  return { title: `${scant ? "Too little" : "No"} ${what}`, rule: "Needs", gm: line, players: line };
}

export const wentShort = withFact(
  (_need, _who, _scant, supply, _first) => ({ kind: "shortage", supply }),
  (need: Named, who: readonly Named[], scant: boolean, _supply: string, first: boolean) => {
    const wording = wentWithout(need, who, scant);
    return {
      ...wording,
      scene: first ? { kind: "shortage", title: wording.title, glyph: "meal", aloud: wording.gm } : undefined,
    };
  },
);

export const setToWork = (rules: Rules, job: Named, workers: readonly Named[], left: number) => ({
  title: job.name,
  rule: "Jobs",
  gm: `${names(workers)}${left > 0 ? `, with ${turnsText(rules, left, "more")} to go` : ""}.`,
});

export const found = (party: Named, { name }: Named, gain: string) => ({
  gm: `${name} ${gain}.`,
  players: `${party.name} found ${name}: ${gain}.`,
});

export const cameToNothing = (party: Named, job: Named) => ({
  players: `${party.name} had no luck: ${job.name}.`,
});
