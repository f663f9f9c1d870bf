import { useMemo, useState } from "react";
import { DIRECTIONS, type Hex, neighbour } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { capitalised, count, listed } from "../../../base/words";
import { findPlace, groundAt, hexLabel, siteAt } from "../../../world/map/atlas";
import { Labelled, Switch, TextBox } from "../../forms/inputs";
import { siteMarkers, trueCountry } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import type { Line, Marker } from "../../map/scene";
import { optionsIn, Select } from "../../ui/choices";
import { GridChoices } from "./grid-choices";
import styles from "./importing.module.css";
import { KeyChanges, KeyColumns, KeyGuesses } from "./key-choices";
import type { PreviewProps } from "./use-import";
import { Warnings } from "./warnings";

const MOST_MATCHES = 200;

function Matches({ preview, choices, choose }: PreviewProps<"map">) {
  return (
    <>
      <h3 className="eyebrow">Terrain</h3>
      {preview.matches.slice(0, MOST_MATCHES).map(({ word, terrain, hexes, recognised }) => (
        <div key={word} className={styles.match}>
          <span className={recognised ? undefined : "problem"}>
            {capitalised(word) || "None given"}{" "}
            <span className="muted small">
              {count(hexes, "hex", "hexes")}
              {!recognised && ", unknown"}
            </span>
          </span>
          <Select
            label={`Terrain for ${word || "hexes with none"}`}
            options={optionsIn(preview.terrains)}
            none={preview.updates ? "Leave as it is" : undefined}
            value={terrain}
            onChange={(id) => choose({ matches: { ...choices.matches, [word]: id } })}
          />
        </div>
      ))}
    </>
  );
}

/** A map as it will be imported, with the terrain that each of the file's words becomes. */
export function MapPreview(props: PreviewProps<"map">) {
  const { preview, choices, choose } = props;
  const { atlas, terrains, updates } = preview;
  const [picked, setPicked] = useState<Hex>();
  const country = useMemo(
    () => atlas.map && trueCountry(atlas.map.layout, atlas, terrains, () => "plain"),
    [atlas, terrains],
  );
  const start = choices.start ?? preview.start;
  const at = findPlace(atlas, start);
  const party: Marker[] =
    isRefusal(at) || updates ? [] : [{ hex: at, glyph: "meeple", tone: "party", shape: "token" }];
  const shown = updates ? undefined : (picked ?? (isRefusal(at) ? undefined : at));
  const around = DIRECTIONS.flatMap((direction) => (shown ? neighbour(shown, direction) : [])).filter(
    (hex) => groundAt(atlas, hex) !== undefined,
  );
  const spokes = around.map((hex): Line => ({ hexes: [shown ?? hex, hex], tone: "party", style: "dotted" }));
  const sites = Object.values(atlas.sites);
  const open = sites.filter(({ hidden }) => !hidden).length;
  const home = isRefusal(at) ? undefined : siteAt(atlas, at);
  const homeNote = home?.hidden
    ? "It stays hidden until they explore the hex."
    : "Players see it from the start.";

  return (
    <div className={styles.importPreview} data-disputed={Boolean(preview.key?.conflicts.length)}>
      <div className="map-frame">
        {country && (
          <HexMap
            country={country}
            overlay={{
              lines: spokes,
              markers: [...siteMarkers(atlas, () => true), ...party],
              selected: picked,
            }}
            onPick={(hex) => {
              if (groundAt(atlas, hex) === undefined) return;
              setPicked(hex);
              if (!updates) choose({ start: hexLabel(atlas, hex) });
            }}
          />
        )}
      </div>
      <div className="stack">
        {preview.format === "key" && <GridChoices {...props} />}
        {!updates && (
          <p>
            {count(preview.hexes, "hex", "hexes")} and {count(sites.length, "site")}
            {sites.length > 0 &&
              (open === 0 ? ", all hidden from players" : `, of which ${open} can be seen from afar`)}
            .
          </p>
        )}
        {updates && <KeyChanges {...props} />}
        {shown && around.length > 0 && (
          <p className="muted small">
            Check it against your own map: {hexLabel(atlas, shown)} touches{" "}
            {listed(around.map((hex) => hexLabel(atlas, hex)).sort())}.
          </p>
        )}
        {!updates && (
          <Labelled
            label="The party starts at (click the map)"
            help={home && `${home.name}. ${homeNote}`}
            width="full"
          >
            <TextBox label="The party starts at" value={start} onText={(start) => choose({ start })} />
          </Labelled>
        )}
        <Warnings warnings={preview.warnings} />
        <Switch
          help="Otherwise each is found only by exploring."
          label="New sites can be seen from afar."
          on={choices.inView}
          onChange={(inView) => choose({ inView })}
        />
        <KeyGuesses {...props} />
        <KeyColumns {...props} />
        <Matches {...props} />
      </div>
    </div>
  );
}
