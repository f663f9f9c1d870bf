import * as Plot from "@observablehq/plot";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { PlanView } from "../../../app/planning/planner";
import { count, percent } from "../../../base/words";
import type { Odds } from "../../../planner/odds";
import styles from "./plan.module.css";

const FRAME = { height: 150, marginLeft: 40, marginRight: 10, marginTop: 8, marginBottom: 32 };
const SUPPLY_COLOURS = ["var(--amber-ink)", "var(--water)"];
/** A few very long trips would squash the rest, so the charts stop at the day by which this share has ended. */
const SHOWN = 0.99;

function Chart({
  title,
  summary,
  options,
}: {
  title: ReactNode;
  summary: string;
  options: Plot.PlotOptions;
}) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const resizing = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (holder.current !== null) resizing.observe(holder.current);
    return () => resizing.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0) return;
    const chart = Plot.plot({ ...FRAME, width, ...options });
    // The content security policy allows no inline styles, and the summary speaks for the marks.
    chart.querySelector("style")?.remove();
    for (const mark of chart.querySelectorAll("[aria-label]")) mark.removeAttribute("aria-label");
    holder.current?.replaceChildren(chart);
  });
  return (
    <figure className={clsx("card", styles.chart)}>
      <figcaption>{title}</figcaption>
      <div ref={holder} role="img" aria-label={summary} />
    </figure>
  );
}

function wholeTicks(from: number, to: number): number[] {
  const step = Math.ceil((to - from + 1) / 8);
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
}

export default function Charts({ odds, staples }: { odds: Odds; staples: PlanView["staples"] }) {
  let ended = 0;
  const days = Object.entries(odds.days.odds).flatMap(([day, share]) => {
    ended += share;
    return ended - share < SHOWN ? [{ day: Number(day), share }] : [];
  });
  const first = Math.max((days[0]?.day ?? 1) - 1, 1);
  const last = days.at(-1)?.day ?? 1;
  const stocks = staples.flatMap(({ id, name }, at) => {
    const byDay = odds.supplies[id]?.slice(0, odds.days.p90 + 1);
    return byDay === undefined ? [] : [{ name, byDay, colour: SUPPLY_COLOURS[at] ?? "var(--ink)" }];
  });
  const dayAxis = { labelAnchor: "center", labelArrow: false, tickFormat: "d" } as const;
  const sideAxis = { label: null, grid: true, ticks: 4, tickSize: 0, zero: true, nice: true };

  return (
    <div className={styles.charts}>
      <Chart
        title="The day on which it ends"
        summary={`The trip typically takes ${count(odds.days.p50, "day")}, and nine in ten are over by day ${odds.days.p90}.`}
        options={{
          x: {
            ...dayAxis,
            label: "Day",
            domain: [first - 0.5, last + 1.5],
            ticks: wholeTicks(first, last + 1),
          },
          y: { ...sideAxis, tickFormat: percent },
          marks: [
            Plot.rectY(days, {
              x1: ({ day }) => day - 0.42,
              x2: ({ day }) => day + 0.42,
              y: "share",
              fill: "var(--amber-ink)",
              fillOpacity: ({ day }) => (day === odds.days.p50 ? 1 : 0.55),
            }),
            Plot.ruleY([0], { strokeOpacity: 0.5 }),
          ],
          opacity: { type: "identity" },
        }}
      />
      <Chart
        title={
          <>
            {stocks.map(({ name, colour }, at) => (
              <span key={name}>
                {at > 0 && " and "}
                <b style={{ color: colour }}>{at > 0 ? name.toLowerCase() : name}</b>
              </span>
            ))}{" "}
            left <span className="muted small">(8 trips in 10 are shaded)</span>
          </>
        }
        summary={stocks
          .map(({ name, byDay }) => `${name} typically go from ${byDay[0]?.p50} to ${byDay.at(-1)?.p50}.`)
          .join(" ")}
        options={{
          x: { ...dayAxis, label: "Days out", ticks: wholeTicks(0, odds.days.p90) },
          y: {
            ...sideAxis,
            tickFormat: (amount: number) => (Number.isInteger(amount) ? String(amount) : ""),
          },
          marks: [
            ...stocks.flatMap(({ byDay, colour }) => [
              Plot.areaY(byDay, { x: "day", y1: "p10", y2: "p90", fill: colour, fillOpacity: 0.22 }),
              Plot.lineY(byDay, { x: "day", y: "p50", stroke: colour, strokeWidth: 2 }),
            ]),
            Plot.ruleY([0], { strokeOpacity: 0.5 }),
          ],
        }}
      />
    </div>
  );
}
