import { useMemo } from "react";
import { findPlace, groundAt, hexLabel, placeName } from "../../../core/map/atlas";
import { isRefusal } from "../../../core/refusal";
import { count } from "../../../core/words";
import type { MapPreview } from "../../../server/shelf-routes";
import { Labelled } from "../../forms/inputs";
import { siteMarkers, trueCountry } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import type { Marker } from "../../map/scene";
import { Select } from "../../ui/choices";

interface Props {
  preview: MapPreview;
  matches: Record<string, string>;
  onMatches(matches: Record<string, string>): void;
  start: string;
  onStart(place: string): void;
}

/** A map as it will be imported, with the terrain that each of the file's words becomes. */
export function ImportPreview({ preview, matches, onMatches, start, onStart }: Props) {
  const { atlas, terrains } = preview;
  const country = useMemo(
    () => atlas.map && trueCountry(atlas.map.layout, atlas, terrains, () => "seen"),
    [atlas, terrains],
  );
  const at = findPlace(atlas, start);
  const party: Marker[] = isRefusal(at) ? [] : [{ hex: at, glyph: "meeple", tone: "party", shape: "token" }];
  const options = Object.entries(terrains).map(([id, { name }]) => ({ id, label: name }));

  return (
    <div className="import-preview">
      <div className="import-map">
        {country && (
          <HexMap
            country={country}
            overlay={{ lines: [], markers: [...siteMarkers(atlas, () => true), ...party] }}
            onPick={(hex) => groundAt(atlas, hex) && onStart(hexLabel(atlas, hex))}
          />
        )}
      </div>
      <div className="stack">
        <p>
          {count(preview.hexes, "hex", "hexes")} and {count(Object.keys(atlas.sites).length, "site")}, all
          hidden from players.
        </p>
        <Labelled
          label="The party starts at (click the map)"
          help={isRefusal(at) ? at.refused : placeName(atlas, at)}
          width="full"
        >
          <input
            aria-label="The party starts at"
            value={start}
            onChange={(event) => onStart(event.target.value)}
          />
        </Labelled>
        {preview.warnings.map((warning) => (
          <p key={warning} className="muted small">
            {warning}
          </p>
        ))}
        {preview.matches.map(({ word, terrain, hexes, recognised }) => (
          <div key={word} className="match">
            <span className={recognised || word in matches ? undefined : "problem"}>
              {word || "No words"}{" "}
              <span className="muted small">{recognised ? hexes : `${hexes}, unknown`}</span>
            </span>
            <Select
              label={`Terrain for ${word}`}
              options={options}
              value={Object.hasOwn(matches, word) ? matches[word] : terrain}
              onChange={(id) => onMatches({ ...matches, [word]: id })}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
