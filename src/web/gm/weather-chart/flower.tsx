import { clsx } from "clsx";
import type { CSSProperties } from "react";
import { neighbour } from "../../../base/hex/hex";
import { centreOf } from "../../../base/hex/layout";
import { CHART, type Chart, EDGE_RULES, type Edge, edgesOf, sideOf } from "../../../kit/parts/weather-chart";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import styles from "./flower.module.css";
import { lookOf, type Palette } from "./palette";

/** The chart is drawn in units of a hex's radius, with a margin for its edges. */
const [WIDTH, HEIGHT] = [8.8, 9.6];
const EDGE = Math.sqrt(3) / 2;
const OUTLINE = `1,0 0.5,${EDGE} -0.5,${EDGE} -1,0 -0.5,${-EDGE} 0.5,${-EDGE}`;
const MARKS = { back: "", holds: `M-0.5 ${-EDGE}h1`, wraps: `M-0.2 ${-EDGE - 0.1}l0.2 -0.22l0.2 0.22` };

const CELLS = CHART.map((at, index) => ({ hex: index + 1, at, centre: centreOf("flat", at) }));
type Cell = (typeof CELLS)[number];

function placed({ x, y }: Cell["centre"]): CSSProperties {
  return { left: `${50 + (x / WIDTH) * 100}%`, top: `${50 + (y / HEIGHT) * 100}%` };
}

/** Just outside the middle of an edge. */
function placedOn({ at, centre }: Cell, { direction }: Edge): CSSProperties {
  const { x, y } = centreOf("flat", neighbour(at, direction));
  const point = { x: centre.x + (x - centre.x) * 0.55, y: centre.y + (y - centre.y) * 0.55 };
  return { ...placed(point), rotate: `${direction * 60}deg` };
}

interface Drawing {
  chart: Chart;
  /** The hexes that are ringed as the weather now and next. */
  now?: number | undefined;
  next?: number | null | undefined;
}

function Outlines({ chart, now, next }: Drawing) {
  const shifted = ({ centre }: Cell) => `translate(${centre.x} ${centre.y})`;
  const ring = (hex: number | null | undefined, className: string | undefined) => {
    const cell = CELLS.find((each) => each.hex === hex);
    return cell && <polygon className={className} points={OUTLINE} transform={shifted(cell)} />;
  };
  return (
    <svg
      className={styles.outlines}
      viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`}
      aria-hidden="true"
    >
      {CELLS.flatMap((cell) =>
        edgesOf(chart, cell.hex).map(({ direction, rule }) => (
          <path
            key={`${cell.hex}/${direction}`}
            className={styles.wall}
            d={MARKS[rule]}
            transform={`${shifted(cell)} rotate(${direction * 60})`}
          />
        )),
      )}
      {ring(now, styles.behind)}
      {ring(now, styles.now)}
      {ring(next, styles.next)}
    </svg>
  );
}

interface Props extends Drawing {
  palette: Palette;
  /** It fills the width that it is given. */
  large?: boolean;
  picked?: number | undefined;
  onPick: ((hex: number) => void) | undefined;
  /** With this, each edge on the rim is a button. */
  onEdge?: ((hex: number, edge: Edge) => void) | undefined;
}

/** A weather chart, with a button for each of its hexes. */
export function Flower({ palette, large, picked, onPick, onEdge, ...drawing }: Props) {
  const { chart } = drawing;
  return (
    <div className={clsx(styles.weatherChart, large && styles.large)}>
      {CELLS.map(({ hex, centre }) => {
        const { name, glyph, colour } = lookOf(palette, chart[hex]?.weather);
        const ruled = edgesOf(chart, hex).flatMap(({ direction, rule }) =>
          rule === "back" ? [] : `${sideOf(direction)} edge ${rule}`,
        );
        const label = [name, `hex ${hex}`, ...ruled].join(", ");
        return (
          <Button
            key={hex}
            className={styles.hex}
            style={{ ...placed(centre), background: colour }}
            title={label}
            aria-label={label}
            aria-current={hex === drawing.now}
            aria-pressed={hex === picked}
            disabled={onPick === undefined}
            onClick={() => onPick?.(hex)}
          >
            <Icon glyph={glyph} />
          </Button>
        );
      })}
      {onEdge &&
        CELLS.flatMap((cell) =>
          edgesOf(chart, cell.hex).map((edge) => {
            const label = `The ${sideOf(edge.direction)} edge of hex ${cell.hex}: ${EDGE_RULES[edge.rule].toLowerCase()}`;
            return (
              <Button
                key={`${cell.hex}/${edge.direction}`}
                className={styles.edge}
                data-repeats
                style={placedOn(cell, edge)}
                title={label}
                aria-label={label}
                onClick={() => onEdge(cell.hex, edge)}
              />
            );
          }),
        )}
      <Outlines {...drawing} />
    </div>
  );
}
