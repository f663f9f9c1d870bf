import { clsx } from "clsx";
import { capitalised } from "../../../base/words";
import type { PanelProps } from "../../../web/gm/rulesets/panels";
import { useSession } from "../../../web/gm/session";
import { ChartToPick } from "../../../web/gm/weather-chart/chart-in-play";
import type { PolemicPanel } from "../views/panel";
import { panelOf } from "./panel";
import { skyPalette } from "./sky-palette";
import styles from "./weather-chart.module.css";

type Weather = NonNullable<PolemicPanel["weather"]>;

function Chart({ weather }: { weather: Weather }) {
  const { catalogue, give } = useSession();
  const set = (when: string) => (hex: number) => void give("set-weather", { when, hex });
  return (
    <ChartToPick
      chart={weather.chart}
      palette={skyPalette(catalogue)}
      now={weather.marker}
      next={weather.next.hex}
      uses={[
        { label: "Now", use: set("now") },
        { label: `At ${weather.next.at}`, use: set("next") },
      ]}
    />
  );
}

/** The season's chart, with the weather now and the change that is rolled ahead. */
export function WeatherChart({ group }: PanelProps) {
  const { weather } = panelOf(group);
  if (weather === null) return null;
  const { name, next, foretold, expected, facts } = weather;
  return (
    <section className={clsx("floating", styles.weather)} aria-label="Weather">
      <details open className={styles.chart}>
        <summary>
          <h2>{name}</h2>
        </summary>
        <Chart weather={weather} />
      </details>
      <div className={clsx("stack tight", styles.words)}>
        <p className="small">
          <span className="muted">At {next.at}:</span>{" "}
          {foretold ? (
            <span className="ruling">{next.name}</span>
          ) : (
            <span className="secret" title="GM only">
              ({next.name})
            </span>
          )}
        </p>
        {expected !== "" && (
          <p className="ruling small">{foretold ? "As forecast" : `They expect ${expected}`}</p>
        )}
        <details className="small">
          <summary className="muted">What it does</summary>
          <dl className="stack tight">
            {facts.map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt> <dd>{capitalised(text)}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
    </section>
  );
}
