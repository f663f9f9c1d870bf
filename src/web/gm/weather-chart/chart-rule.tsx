import { chartRuleSchema } from "../../../kit/parts/charted-weather";
import { starterChart } from "../../../kit/parts/weather-chart";
import { Segments } from "../../ui/choices";
import { addressOf, Link } from "../routing";
import { useSession } from "../session";
import { ChartEditor } from "./chart-editor";
import { paletteIn } from "./palette";

export interface DrawnRuleProps {
  value: unknown;
  onChange: ((value: unknown) => void) | undefined;
}

interface Props extends DrawnRuleProps {
  /** Where the weather comes from without a chart: "The daily table". */
  otherwise: string;
  /** The ids with which a first chart is drawn, from best to worst. Without this, it has every weather. */
  starter?: readonly string[];
}

/** A game's `weatherChart` rule. */
export function ChartRule({ value, onChange, otherwise, starter }: Props) {
  const { id, catalogue } = useSession();
  const palette = paletteIn(catalogue);
  const weathers = starter ?? Object.keys(palette);
  const rule = chartRuleSchema.parse(value);
  const chart = rule.chart ?? (weathers.length > 0 ? starterChart(weathers) : undefined);
  const kinds = <Link href={`${addressOf(id, "rules")}/weathers`}>its own rule</Link>;
  if (chart === undefined) return <p>A chart needs some weather. Add a kind under {kinds}.</p>;
  return (
    <>
      {onChange === undefined ? (
        <p>
          {rule.on
            ? "The weather comes from this chart."
            : "It is not in use. Press Change it to draw one and use it."}
        </p>
      ) : (
        <div className="row">
          <Segments
            label="The weather comes from"
            options={[
              { id: "off", label: otherwise },
              { id: "on", label: "This chart" },
            ]}
            value={rule.on ? "on" : "off"}
            onChange={(source) => onChange({ on: source === "on", chart })}
          />
        </div>
      )}
      <ChartEditor
        when="each dawn"
        palette={palette}
        // Whoever draws a first chart means to use it.
        sheets={[
          {
            chart,
            onChange: onChange && ((drawn) => onChange({ on: rule.on || !rule.chart, chart: drawn })),
          },
        ]}
      />
      <p className="muted">Add a kind of weather, or choose what each one does, under {kinds}.</p>
    </>
  );
}
