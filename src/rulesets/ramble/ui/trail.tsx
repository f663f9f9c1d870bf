import { certain } from "../../../base/result";
import type { PanelProps } from "../../../web/gm/rulesets/panels";

export function Trail({ group, proposed }: PanelProps) {
  const { sky, wolves } = certain((proposed ?? group).panel?.ramble);
  return (
    <section className="floating" aria-label="The trail">
      <h2>{sky}</h2>
      <p className="secret small">Wolves on their trail: {wolves} (GM only)</p>
    </section>
  );
}
