import { type CSSProperties, useState } from "react";
import { centreOf } from "../../../../core/hex/layout";
import { capitalised } from "../../../../core/words";
import { type PolemicPanel, panelSchema } from "../../../../rulesets/polemic/panel-schema";
import { Icon } from "../../../ui/glyph";
import { useSession } from "../../session";
import type { PanelProps } from "../panels";

type Weather = NonNullable<PolemicPanel["weather"]>;
type Cell = Weather["hexes"][number];

/** The chart is drawn in units of a hex's radius, with a margin for its outlines. */
const [WIDTH, HEIGHT] = [8.4, 9.06];
const EDGE = Math.sqrt(3) / 2;
const OUTLINE = `1,0 0.5,${EDGE} -0.5,${EDGE} -1,0 -0.5,${-EDGE} 0.5,${-EDGE}`;

function placed({ at }: Cell): CSSProperties {
  const { x, y } = centreOf("flat", at);
  return { left: `${50 + (x / WIDTH) * 100}%`, top: `${50 + (y / HEIGHT) * 100}%` };
}

function Outlines({ weather }: { weather: Weather }) {
  const shifted = ({ at }: Cell) => {
    const { x, y } = centreOf("flat", at);
    return `translate(${x} ${y})`;
  };
  const ring = (hex: number | null, className: string) => {
    const cell = weather.hexes.find((each) => each.hex === hex);
    return cell && <polygon className={className} points={OUTLINE} transform={shifted(cell)} />;
  };
  return (
    <svg className="outlines" viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {weather.hexes.flatMap((cell) =>
        cell.walls.map((direction) => (
          <path
            key={`${cell.hex}/${direction}`}
            className="wall"
            d={`M-0.5 ${-EDGE}h1`}
            transform={`${shifted(cell)} rotate(${direction * 60})`}
          />
        )),
      )}
      {ring(weather.marker, "now")}
      {ring(weather.next.hex, "next")}
    </svg>
  );
}

function Chart({ weather }: { weather: Weather }) {
  const { give } = useSession();
  const [picked, setPicked] = useState<Cell>();
  const set = (when: string) => {
    setPicked(undefined);
    void give("set-weather", { when, hex: picked?.hex });
  };
  return (
    <>
      <div className="weather-chart">
        {weather.hexes.map((cell) => (
          <button
            key={cell.hex}
            type="button"
            style={placed(cell)}
            data-type={cell.type}
            title={`${cell.name}, hex ${cell.hex}`}
            aria-label={`${cell.name}, hex ${cell.hex}`}
            aria-current={cell.hex === weather.marker}
            aria-pressed={cell.hex === picked?.hex}
            onClick={() => setPicked(cell.hex === picked?.hex ? undefined : cell)}
          >
            <Icon glyph={cell.glyph} />
          </button>
        ))}
        <Outlines weather={weather} />
      </div>
      {picked !== undefined && (
        <div className="small">
          Make it <b>{picked.name}</b> <span className="muted">(hex {picked.hex})</span>
          <p className="chips">
            <button type="button" onClick={() => set("now")}>
              Now
            </button>
            <button type="button" onClick={() => set("next")}>
              At {weather.next.at}
            </button>
          </p>
        </div>
      )}
    </>
  );
}

/** The season's chart, with the weather now and the change that is rolled ahead. */
export function WeatherChart({ group }: PanelProps) {
  const { weather } = panelSchema.parse(group.panel);
  if (weather === null) return null;
  const { name, next, foretold, expected, facts } = weather;
  return (
    <section className="floating weather" aria-label="Weather">
      <details open>
        <summary>
          <h2>{name}</h2>
        </summary>
        <Chart weather={weather} />
      </details>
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
        <dl>
          {facts.map(({ label, text }) => (
            <div key={label}>
              <dt>{label}</dt> <dd>{capitalised(text)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
