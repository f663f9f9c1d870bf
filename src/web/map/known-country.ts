import type { Glyph } from "../../base/glyphs";
import type { Hex } from "../../base/hex/hex";
import { holds, type Layout } from "../../base/hex/layout";
import { blankCell } from "../../world/drawing/pen";
import type { Sighting } from "../../world/knowledge/sighting";
import { cellsOf, type Layer, readCell } from "../../world/map/chunks";
import type { Pin } from "../../world/shown-to-players";
import type { Report } from "../../world/summary";
import type { Country, Marker } from "./scene";

/** A map as players have drawn it. */
export interface KnownMap extends Pick<Report, "legend" | "marks">, Pick<Country, "regions"> {
  layout: Layout;
  numbers: boolean;
  cells: Layer<Sighting>;
}

export const PIN_GLYPHS: Record<Pin["kind"], Glyph> = { pin: "position-marker", rumour: "scroll-unfurled" };

export const FOG = blankCell("#4a463d");

/** Fog fills the map's whole frame, so that it shows nothing of a coast or a gap. */
export function knownCountry({ layout, numbers, cells, legend, regions }: KnownMap): Country {
  return {
    layout,
    numbers,
    regions,
    cell(hex) {
      const sighting = readCell(cells, hex);
      const look = sighting && legend[sighting.terrain];
      if (sighting === undefined || look === undefined) return holds(layout, hex) ? FOG : undefined;
      return { ...sighting, ...look, marked: sighting.site !== undefined };
    },
  };
}

export function knownMarkers({ cells, marks }: Pick<KnownMap, "cells" | "marks">): Marker[] {
  const sites = [...cellsOf(cells)].flatMap(([hex, { site }]): Marker[] =>
    site === undefined ? [] : [{ hex, glyph: site.glyph, label: site.name, tone: "plain", shape: "site" }],
  );
  return [...marks.map((mark): Marker => ({ ...mark, tone: "plain", shape: "mark" })), ...sites];
}

/** A pin stands a little off centre, so that it hides no site. */
export function pinMarkers(pins: readonly Pin[]): Marker[] {
  return pins.flatMap(({ hex, kind, text }): Marker[] =>
    hex === null
      ? []
      : [
          {
            hex: { q: hex.q - 0.15, r: hex.r },
            glyph: PIN_GLYPHS[kind],
            label: text,
            tone: "party",
            shape: "site",
          },
        ],
  );
}

interface Traveller extends Pick<Report, "name" | "staying" | "bound"> {
  at: Hex | null;
}

export function tokenMarkers(groups: readonly Traveller[]): Marker[] {
  return groups.flatMap(({ name, at, bound, staying }): Marker[] => {
    if (at === null) return [];
    const label = groups.length > 1 ? name : undefined;
    const token: Marker = {
      hex: at,
      glyph: staying ? "camping-tent" : "meeple",
      label,
      tone: "party",
      shape: "token",
    };
    return bound === null
      ? [token]
      : [{ hex: bound, glyph: "flying-flag", tone: "party", shape: "mark" }, token];
  });
}
