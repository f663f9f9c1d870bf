import { type ComponentProps, useState } from "react";
import { z } from "zod";
import { chartInUse, chartRuleSchema, markerField, markerOf } from "../../../kit/parts/charted-weather";
import type { Chart } from "../../../kit/parts/weather-chart";
import { Button } from "../../ui/button";
import { ruleIn, useSession } from "../session";
import { Flower } from "./flower";
import { lookOf, paletteIn } from "./palette";

interface Props extends Pick<ComponentProps<typeof Flower>, "chart" | "palette" | "now" | "next"> {
  /** The ways in which a hex that is clicked can be made the weather. */
  uses: readonly { label: string; use(hex: number): void }[];
}

/** A chart on which the GM clicks a hex to overrule the weather. */
export function ChartToPick({ uses, ...drawing }: Props) {
  const [picked, setPicked] = useState<number>();
  return (
    <>
      <Flower {...drawing} picked={picked} onPick={(hex) => setPicked(hex === picked ? undefined : hex)} />
      {picked !== undefined && (
        <div className="small">
          Make it <b>{lookOf(drawing.palette, drawing.chart[picked]?.weather).name}</b>{" "}
          <span className="muted">(hex {picked})</span>
          <p className="chips">
            {uses.map(({ label, use }) => (
              <Button
                key={label}
                onClick={() => {
                  setPicked(undefined);
                  use(picked);
                }}
              >
                {label}
              </Button>
            ))}
          </p>
        </div>
      )}
    </>
  );
}

const skySchema = z.object({ weather: z.string().nullish(), marker: markerField });

/** That of a game's `weatherChart` rule, while it is switched on. */
export const useChartInUse = () =>
  chartInUse(chartRuleSchema.parse(ruleIn(useSession().catalogue, "weatherChart")));

/** For a game whose `world` has a `weather` and a `marker`, and whose `set-weather` takes a weather and a hex. */
export function ChartInPlay({ chart, next }: { chart: Chart | undefined; next?: number | undefined }) {
  const { screen, catalogue, give } = useSession();
  if (chart === undefined) return null;
  const use = (hex: number) => void give("set-weather", { weather: chart[hex]?.weather, hex });
  return (
    <ChartToPick
      chart={chart}
      palette={paletteIn(catalogue)}
      now={markerOf(chart, skySchema.parse(screen.world)).hex}
      next={next}
      uses={[{ label: "Now", use }]}
    />
  );
}
