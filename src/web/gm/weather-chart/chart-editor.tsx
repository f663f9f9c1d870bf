import { useState } from "react";
import { type Chart, climateOf, type EdgeRule, withEdge } from "../../../kit/parts/weather-chart";
import { Button, QuietButton } from "../../ui/button";
import { optionsIn, Select } from "../../ui/choices";
import { Swatch } from "../../ui/glyph";
import styles from "./chart-editor.module.css";
import { Flower } from "./flower";
import { lookOf, type Palette } from "./palette";

const NEXT_RULE: Record<EdgeRule, EdgeRule> = { back: "holds", holds: "wraps", wraps: "back" };

interface Sheet {
  chart: Chart;
  /** For one of several. */
  title?: string;
  /** The ids that its key lists even when no hex has them. Without this, it lists them all. */
  offered?: readonly string[];
  /** Without this, it is only shown. */
  onChange: ((chart: Chart) => void) | undefined;
}

interface Brush {
  palette: Palette;
  /** The id of the weather that a click paints. With none, a click sets an edge. */
  brush: string;
  setBrush(id: string): void;
}

function ChartSheet({ chart, title, offered, onChange, palette, brush, setBrush }: Sheet & Brush) {
  const shares = climateOf(chart);
  const listed = new Set([...(offered ?? (onChange ? Object.keys(palette) : [])), ...shares.keys()]);
  const paint = (hex: number) =>
    onChange?.({ ...chart, [hex]: { holds: false, ...chart[hex], weather: brush } });
  return (
    <section aria-label={title ?? "The chart"}>
      {title && <h2>{title}</h2>}
      <div className={styles.drawing}>
        <Flower
          large
          chart={chart}
          palette={palette}
          onPick={onChange && brush !== "" ? paint : undefined}
          onEdge={
            onChange && brush === ""
              ? (hex, { direction, rule }) =>
                  onChange(withEdge(chart, hex, { direction, rule: NEXT_RULE[rule] }))
              : undefined
          }
        />
      </div>
      <div className={styles.key}>
        {[...listed].map((id) => {
          const { name, glyph, colour } = lookOf(palette, id);
          return (
            <QuietButton
              key={id}
              className={styles.chartKey}
              aria-pressed={onChange && brush === id}
              disabled={onChange === undefined}
              onClick={() => setBrush(id)}
            >
              <Swatch glyph={glyph} colour={colour} />
              {name} <span className={styles.odds}>{Math.round((shares.get(id) ?? 0) * 100)}%</span>
            </QuietButton>
          );
        })}
      </div>
    </section>
  );
}

interface Props {
  sheets: readonly Sheet[];
  palette: Palette;
  /** When the marker moves: "each dawn". */
  when: string;
}

/** One chart or several, each beside a key that gives the odds of its weathers and serves as the palette. */
export function ChartEditor({ sheets, palette, when }: Props) {
  const [brush, setBrush] = useState(sheets[0]?.offered?.[0] ?? Object.keys(palette)[0] ?? "");
  return (
    <>
      <p className="muted">
        A d6 moves the marker {when}. A drawn edge holds it, an arrow wraps it to the far side, and any other
        edge turns it back. The odds are each weather's share of the time.
      </p>
      {sheets.some(({ onChange }) => onChange) && (
        <div className="row">
          <Select
            label="Weather to paint"
            none="Paint a weather…"
            options={optionsIn(palette)}
            value={brush}
            onChange={setBrush}
          />
          <span className="chips">
            <Button aria-pressed={brush === ""} onClick={() => setBrush("")}>
              Edges
            </Button>
          </span>
          <p className="muted" role="status">
            {brush === ""
              ? "Click an edge on the rim to make it hold, again to wrap, and again to turn back."
              : `Click hexes to make them ${lookOf(palette, brush).name}.`}
          </p>
        </div>
      )}
      <div className={styles.charts}>
        {sheets.map((sheet) => (
          <ChartSheet
            key={sheet.title ?? ""}
            {...sheet}
            palette={palette}
            brush={brush}
            setBrush={setBrush}
          />
        ))}
      </div>
    </>
  );
}
