import equal from "fast-deep-equal";
import { type Hex, hexKey } from "../../../base/hex/hex";
import { holds, type Layout } from "../../../base/hex/layout";
import { certain } from "../../../base/result";
import { INK, mixed } from "../../../world/drawing/colours";
import { groundAt } from "../../../world/map/atlas";
import { regionNamer, regionsOf } from "../../../world/map/regions";
import { fieldsOf, fixedOptions } from "../../forms/field-schema";
import { trueCountry } from "../../map/country";
import { FOG } from "../../map/known-country";
import type { Country } from "../../map/scene";
import type { Loaded } from "../session";
import type { Kit } from "./tools";

const HUES = ["#e0a03c", "#5fa8d3", "#8fbf5a", "#d9705f", "#b08ae0", "#4fbfae", "#e08ab8", "#c9c95a"];
/** Choices of a feature mostly run from mild to dire. */
const HEAT = ["#e8dc7a", "#edb84f", "#e58a3c", "#d9593f", "#c23b6b", "#9a4fc9", "#5f6fd9", "#4fbfae"];
const UNPAINTED = "#8a857a";

export interface Swatch {
  id: string;
  label: string;
  colour: string;
}

/** Past the end of a list, its colours come round again darker, and then paler. */
const ROUNDS = [
  (colour: string) => colour,
  (colour: string) => mixed(colour, INK, 0.42),
  (colour: string) => mixed(colour, "#ffffff", 0.55),
];

const swatches = (colours: string[], options: readonly { id: string; label: string }[]): Swatch[] =>
  options.map((option, at) => {
    const shaded = certain(ROUNDS[Math.floor(at / colours.length) % ROUNDS.length]);
    return { ...option, colour: shaded(colours[at % colours.length] ?? UNPAINTED) };
  });

export function regionSwatches({ atlas }: Loaded): Swatch[] {
  return swatches(
    HUES,
    regionsOf(atlas).map((id) => ({ id, label: id })),
  );
}

/** Undefined for a feature that is not one of a fixed set. */
export function featureSwatches({ catalogue }: Loaded, field: string): Swatch[] | undefined {
  const schema = fieldsOf(catalogue.schemas.features).find(([key]) => key === field)?.[1];
  const options = schema && fixedOptions(schema);
  return options && swatches(HEAT, options);
}

function featureColours(loaded: Loaded, field: string): (hex: Hex) => string | undefined {
  const options = featureSwatches(loaded, field);
  const blank = Reflect.get(loaded.catalogue.blankFeatures, field);
  return (hex) => {
    const value = Reflect.get(loaded.atlas.features[hexKey(hex)] ?? {}, field);
    if (value === undefined || equal(value, blank)) return undefined;
    return options?.find(({ id }) => id === String(value))?.colour ?? HUES[0];
  };
}

/** The true map, unshaded. While regions or a feature are being painted, they are what gives it colour. */
export function editorCountry(layout: Layout, loaded: Loaded, tool: Kit["tool"], field: string): Country {
  const country = trueCountry(layout, loaded.atlas, loaded.catalogue.terrains, () => "plain");
  const regions = new Map(regionSwatches(loaded).map(({ id, colour }) => [id, colour]));
  const named = regionNamer(loaded.atlas);
  const colourOf =
    tool === "features"
      ? featureColours(loaded, field)
      : (hex: Hex) => regions.get(named(groundAt(loaded.atlas, hex)?.region ?? ""));
  return {
    ...country,
    cell(hex) {
      const look = country.cell(hex);
      // A hole in an imported map is drawn as fog, so that it can be painted.
      if (look === undefined) return holds(layout, hex) ? FOG : undefined;
      return tool === "regions" || tool === "features"
        ? { ...look, colour: colourOf(hex) ?? UNPAINTED }
        : look;
    },
  };
}
