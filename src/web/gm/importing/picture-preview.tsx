import { clsx } from "clsx";
import { useMemo, useState } from "react";
import type { Choices } from "../../../app/importing/import-choices";
import { optionsOf } from "../../../base/fields";
import { type Hex, hasHex, hexKey } from "../../../base/hex/hex";
import { centreOf, hexAt, labelOf, type Point, sizeOf } from "../../../base/hex/layout";
import { sumOf } from "../../../base/numbers";
import { jsonSchemaOf } from "../../../base/schemas";
import { count } from "../../../base/words";
import { type Alignment, alignmentSchema, spacingOf } from "../../../world/map/picture";
import formsStyles from "../../forms/forms.module.css";
import { NumberInput } from "../../forms/inputs";
import { Fields } from "../../forms/schema-form";
import { trueCountry } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { usePicture } from "../use-picture";
import { GridChoices } from "./grid-choices";
import styles from "./importing.module.css";
import { PictureTerrain } from "./picture-terrain";
import type { PreviewProps } from "./use-import";

const ALIGNMENT = jsonSchemaOf(alignmentSchema);
const SIDE = { type: "integer", minimum: 1, maximum: 9999 } as const;

const isSide = (hexes: number) => Number.isInteger(hexes) && hexes >= SIDE.minimum && hexes <= SIDE.maximum;

const STAGES = optionsOf({ grid: "1. The grid", terrain: "2. The terrain" });
const SOURCES = optionsOf({ colours: "From its colours", hand: "By hand, later" });

const rounded = (value: number) => Math.round(value * 100) / 100;

/** Two clicks align a picture: the first hex pins it, and the last one stretches it. */
export function PicturePreview(props: PreviewProps<"picture">) {
  const { preview, upload, choices, choose } = props;
  const { atlas, terrains, updates } = preview;
  const [pinning, setPinning] = useState<"first" | "last">();
  const [stage, setStage] = useState("grid");
  const [picked, setPicked] = useState<Hex>();
  const naming = stage === "terrain" && preview.groups.length > 0;
  const lit = naming && picked ? preview.groups.find(({ hexes }) => hasHex(hexes, picked)) : undefined;
  const picture = usePicture(atlas, { what: "uploaded picture", upload });
  const country = useMemo(() => {
    // The picture shows clearly in the picked group alone, and the rest is in fog.
    const clear = lit && new Set(lit.hexes.map(hexKey));
    const shade = (hex: Hex) => (clear === undefined || clear.has(hexKey(hex)) ? "plain" : "unknown");
    const bare = !naming || lit !== undefined;
    return atlas.map && { ...trueCountry(atlas.map.layout, atlas, terrains, shade), picture, bare };
  }, [atlas, terrains, picture, naming, lit]);
  if (!atlas.map?.picture || !country) return null;
  const { layout } = atlas.map;
  const { id: _, width, height, ...planned } = atlas.map.picture;
  const alignment: Alignment = { ...planned, ...choices.alignment };
  const size = choices.size ?? sizeOf(layout);
  const corners = { first: hexAt(layout, layout.first), last: hexAt(layout, layout.last) };

  /** Names are filed under hex numbers, which mean other ground once the grid has moved. */
  const regrid = (changes: Choices) => choose({ ...changes, colours: choices.colours && {} });

  function goTo(next: string) {
    if (next === "terrain" && stage !== next) choose({ colours: choices.colours ?? {} });
    setPinning(undefined);
    setStage(next);
  }

  function pin(point: Point) {
    const unit = spacingOf(layout.orientation);
    const [first, last] = [
      centreOf(layout.orientation, corners.first),
      centreOf(layout.orientation, corners.last),
    ];
    const along = (axis: "x" | "y", spacing: number) => {
      const span = last[axis] - first[axis];
      const scale = pinning === "last" && span > 0 ? Math.max((point[axis] - first[axis]) / span, 0.05) : 1;
      const anchor = alignment[axis] + ((pinning === "last" ? first : point)[axis] / unit[axis]) * spacing;
      return [anchor - (first[axis] / unit[axis]) * spacing * scale, spacing * scale];
    };
    const [[x, across], [y, down]] = [along("x", alignment.across), along("y", alignment.down)];
    regrid({ alignment: { ...alignment, x, y, across, down } });
    setPinning(pinning === "first" ? "last" : undefined);
  }

  const { x, y, across, down } = alignment;
  const repainted = sumOf(preview.groups, ({ hexes, terrain }) => (terrain ? hexes.length : 0));
  return (
    <div className={styles.importPreview}>
      <div className="map-frame">
        <HexMap
          country={country}
          overlay={{ lines: [], markers: [], selected: pinning && corners[pinning] }}
          onPick={(hex, _adding, point) =>
            pinning ? pin(point) : setPicked(lit && hasHex(lit.hexes, hex) ? undefined : hex)
          }
        />
      </div>
      <div className="stack">
        <Segments label="Step" options={STAGES} value={stage} onChange={goTo} />
        {updates && repainted > 0 && (
          <p className={clsx("small", styles.warning)}>
            It replaces this map's terrain in {count(repainted, "hex", "hexes")}.
          </p>
        )}
        {stage === "terrain" ? (
          <>
            <Segments
              label="Terrain comes"
              options={SOURCES}
              value={choices.colours ? "colours" : "hand"}
              onChange={(id) => choose({ colours: id === "colours" ? {} : undefined })}
            />
            {choices.colours ? (
              <PictureTerrain
                {...props}
                layout={layout}
                picture={picture}
                picked={picked}
                onPick={setPicked}
              />
            ) : (
              <p className="muted">
                {updates ? "The terrain stays as it is." : "Every hex begins as open ground."} Paint it on the
                Map page.
              </p>
            )}
          </>
        ) : (
          <>
            <p>
              A picture of {width} by {height} pixels. Lay the grid over its hexes.
            </p>
            <GridChoices {...props} choose={regrid} />
            {!updates && (
              <div className="fields">
                {(["columns", "rows"] as const).map((side) => (
                  <NumberInput
                    key={side}
                    schema={SIDE}
                    label={side === "rows" ? "Rows" : "Columns"}
                    value={size[side]}
                    onChange={(value) =>
                      typeof value === "number" &&
                      isSide(value) &&
                      regrid({ size: { ...size, [side]: value }, alignment: undefined })
                    }
                  />
                ))}
              </div>
            )}
            <Button onClick={() => setPinning(pinning ? undefined : "first")}>
              {pinning ? "Stop aligning" : "Align by two clicks"}
            </Button>
            <p className={styles.warning} role="status" hidden={pinning === undefined}>
              {pinning &&
                `Click the picture at the centre of its ${pinning} hex, ${labelOf(layout, corners[pinning])}.`}
            </p>
            <div className={clsx("fields", formsStyles.halves)}>
              <Fields
                schema={ALIGNMENT}
                value={{
                  ...alignment,
                  x: rounded(x),
                  y: rounded(y),
                  across: rounded(across),
                  down: rounded(down),
                }}
                onChange={(value) => {
                  const typed = alignmentSchema.safeParse(value).data;
                  if (typed !== undefined) regrid({ alignment: typed });
                }}
              />
            </div>
            <Button onClick={() => goTo("terrain")}>Next: terrain from its colours</Button>
          </>
        )}
      </div>
    </div>
  );
}
