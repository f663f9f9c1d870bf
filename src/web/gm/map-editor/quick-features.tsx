import { type Hex, hexKey } from "../../../base/hex/hex";
import { hexLabel } from "../../../world/map/atlas";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { panelsOf } from "../rulesets";
import type { QuickFeature } from "../rulesets/panels";
import { useSession } from "../session";
import { featuresForm } from "./features-button";

/** The features that a site most often has, each of which is keyed by one press. */
export function QuickFeatures({ hex }: { hex: Hex }) {
  const { screen, atlas, give, openForm } = useSession();
  const { quickFeatures = [] } = panelsOf(screen.ruleset);
  if (quickFeatures.length === 0) return null;
  const label = hexLabel(atlas, hex);
  const keyed = new Map(Object.entries(atlas.features[hexKey(hex)] ?? {}));
  function press({ field, command }: QuickFeature) {
    // What a command fills in may hold an evening's writing, so one press never takes it away.
    if (command !== undefined)
      return keyed.get(field) ? openForm(featuresForm(label)) : give(command, { hex: label });
    if (keyed.get(field)) return give("key-features", { hexes: [label], features: {}, clear: [field] });
    return give("key-features", { hexes: [label], features: { [field]: true } });
  }
  return (
    <div className="chips">
      <span className="muted small">It has</span>
      {quickFeatures.map((each) => (
        <Button
          key={each.field}
          aria-pressed={Boolean(keyed.get(each.field))}
          // The second click of a double click would take away what the first had keyed.
          onClick={({ detail }) => detail < 2 && press(each)}
        >
          <Icon glyph={each.glyph} /> {each.label}
        </Button>
      ))}
    </div>
  );
}
