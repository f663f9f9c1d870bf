import { capitalised, figure, percent, pluralOf } from "../base/words";
import { turnNameIn } from "../kit/define";
import { policyOf } from "../kit/planner";
import type { Game } from "../kit/ruleset";
import { meanOf, type Odds, percentRange, sharesOf } from "../planner/odds";
import { type PackingList, verdictOf } from "../planner/packing";

function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((text, at) => text.padEnd(width(at))).join("   ")}`.trimEnd());
}

export function oddsText({ ruleset, rules }: Game, odds: Odds): string[] {
  const shares = sharesOf(odds);
  const chance = (label: string, share: number, words = percent(share)) => [
    label,
    words,
    `(${percentRange(share, odds.trials)})`,
  ];
  const spread = (label: string, { p10, p50, p90 }: Odds["turns"]) => [
    label,
    String(p50),
    `(${p10} with luck, ${p90} without)`,
  ];
  const turn = turnNameIn({ ruleset, rules });
  const { tracks } = policyOf({ ruleset, rules });
  return [
    `${ruleset.name}, ${odds.trials.toLocaleString("en")} ${odds.trials === 1 ? "trial" : "trials"}. Chances come with 95% intervals.`,
    "",
    ...columns([
      chance("Someone arrives", odds.arrived),
      chance("Everyone arrives", odds.everyoneArrived, shares.everyoneArrived),
      chance("Someone dies", odds.anyDeath, shares.anyDeath),
      chance("They get lost", odds.everLost),
      ...Object.entries(odds.ranOut).map(([id, share]) =>
        chance(`Short of ${(rules.supplies[id]?.name ?? id).toLowerCase()}`, share),
      ),
      spread("Days", odds.days),
      ...(turn === "day" ? [] : [spread(capitalised(pluralOf(turn)), odds.turns)]),
      ["Encounters", odds.encounters.toFixed(1), "(on average)"],
    ]),
    "",
    "At the end, on average",
    ...columns([
      ["", "Dies", ...tracks.map(({ name }) => name)],
      ...odds.characters.map((who) => [
        who.name,
        percent(who.died),
        ...tracks.map(({ id }) => meanOf(who.tracks[id]).toFixed(1)),
      ]),
    ]),
    ...(odds.failures.length === 0 ? [] : ["", "What goes wrong"]),
    ...columns(shares.failures.map(({ cause, share }) => [share, cause])),
  ];
}

export function packingText(list: PackingList): string[] {
  const cost = ({ weight, price }: PackingList["total"]) => [
    `${figure(weight)} ${list.units.weight}`,
    `${figure(price)} ${list.units.price}`,
  ];
  return [
    "",
    `Packing list. ${verdictOf(list)}`,
    ...columns([
      ["", "Carry", "Have", "Weight", "To buy"],
      ...list.lines.map((line) => [
        line.name,
        line.shown?.amount ?? figure(line.amount),
        line.shown?.held ?? figure(line.held),
        ...cost(line),
      ]),
      ["In all", "", "", ...cost(list.total)],
    ]),
  ];
}
