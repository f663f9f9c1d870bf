import { keysOf } from "../../../base/fields";
import { useSession } from "../../../web/gm/session";
import { ChartEditor } from "../../../web/gm/weather-chart/chart-editor";
import type { DrawnRuleProps } from "../../../web/gm/weather-chart/chart-rule";
import { SEASONS } from "../tables/fields";
import { chartsRule } from "../tables/weathers";
import { skyPalette } from "./sky-palette";

/** The four seasons' charts. */
export function ChartsEditor({ value, onChange }: DrawnRuleProps) {
  const palette = skyPalette(useSession().catalogue);
  const charts = chartsRule.parse(value);
  return (
    <ChartEditor
      when="at each dawn and dusk"
      palette={palette}
      sheets={keysOf(SEASONS).map((season) => ({
        title: SEASONS[season],
        chart: charts[season],
        offered: Object.keys(palette).filter((id) => id.startsWith(`${season}-`)),
        onChange: onChange && ((chart) => onChange({ ...charts, [season]: chart })),
      }))}
    />
  );
}
