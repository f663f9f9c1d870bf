import { count, listed } from "../../../base/words";
import { ABILITIES, type Harm } from "../tables/fields";
import type { Weather } from "../tables/weathers";

export function harmText(harm: Harm | undefined): string {
  if (harm === undefined) return "";
  const parts = [
    harm.exhaustion !== 0 && `${harm.exhaustion > 0 ? "+" : "−"}${Math.abs(harm.exhaustion)} Exhaustion`,
    harm.damage !== undefined && `${harm.damage} damage`,
    harm.notches > 0 && count(harm.notches, "Notch", "Notches"),
    harm.ability !== undefined && `a save against losing ${ABILITIES[harm.ability]}`,
  ].filter((part) => part !== false);
  return (
    listed(parts) + { everyone: "", someone: " for one of them", unlucky: " for whoever a d6 picks" }[harm.on]
  );
}

/** What a watch out in a weather does to those who have gear and a mask. */
export function effectText({ effect, heat }: Weather): string {
  return [harmText(effect), heat > 0 && `+${heat} Exhaustion in heavy gear`].filter(Boolean).join("; ");
}
