import { clsx } from "clsx";
import type { PlanView } from "../../../app/planning/planner";
import { type Hex, hexKey } from "../../../base/hex/hex";
import type { Odds } from "../../../planner/odds";
import type { Line, Overlay } from "../../map/scene";
import legendStyles from "../play/legend.module.css";

/** Each is wider as well as redder than the last, so that colour alone carries nothing. */
const HEATS = [
  { below: 0.1, label: "under 10%", colour: "#52b874", width: 4 },
  { below: 0.25, label: "to 25%", colour: "#f2d95c", width: 6 },
  { below: 0.5, label: "to 50%", colour: "#f08a3c", width: 8 },
  { below: Number.POSITIVE_INFINITY, label: "more", colour: "#e8382f", width: 11 },
];

const midway = (a: Hex, b: Hex): Hex => ({ q: (a.q + b.q) / 2, r: (a.r + b.r) / 2 });

function heated(start: Hex, path: readonly Hex[], trouble: Odds["trouble"]): Line[] {
  const hexes = [start, ...path];
  const lines: (Line & { hexes: Hex[] })[] = [];
  for (const [at, hex] of hexes.entries()) {
    const ink = HEATS.find(({ below }) => (trouble[hexKey(hex)] ?? 0) < below);
    const [last, onward] = [lines.at(-1), midway(hex, hexes[at + 1] ?? hex)];
    if (last !== undefined && last.ink === ink) last.hexes.push(hex, onward);
    else
      lines.push({
        hexes: [midway(hexes[at - 1] ?? hex, hex), hex, onward],
        tone: "party",
        style: "solid",
        ink,
      });
  }
  return lines;
}

/** A route that no trip finishes has no colour past the last trouble, where green would pass for safety. */
function chosenRoute({ start, path }: PlanView, odds: Odds | undefined): Line[] {
  const { arrived, trouble = {} } = odds ?? {};
  if (arrived !== 0) return heated(start, path, trouble);
  const reached = path.findLastIndex((hex) => hexKey(hex) in trouble) + 1;
  return [
    { hexes: [start, ...path].slice(reached), tone: "plain", style: "solid" },
    ...heated(start, path.slice(0, reached), trouble),
  ];
}

/** Every route under comparison, with the chosen one coloured by where trouble comes. */
export function routesDrawn(
  plans: readonly PlanView[],
  chosen: PlanView | undefined,
  odds: Odds | undefined,
): Overlay {
  const goal = chosen?.path.at(-1);
  const others = plans.filter(({ route }) => route !== chosen?.route);
  return {
    lines: [
      ...others.map(({ start, path }): Line => ({ hexes: [start, ...path], tone: "plain", style: "dotted" })),
      ...(chosen === undefined ? [] : chosenRoute(chosen, odds)),
    ],
    markers: goal === undefined ? [] : [{ hex: goal, glyph: "flying-flag", tone: "party", shape: "mark" }],
  };
}

export function TroubleLegend() {
  return (
    <ul
      className={clsx(legendStyles.legend, legendStyles.strokes)}
      aria-label="Share of trips that get lost, go short or come to harm there"
    >
      <li>Lost, short or hurt</li>
      {HEATS.map(({ label, colour, width }) => (
        <li key={label} className="beside close">
          <i style={{ background: colour, height: width }} />
          {label}
        </li>
      ))}
    </ul>
  );
}
