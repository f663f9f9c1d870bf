import { useMemo, useState } from "react";
import { centreOf, hexAt, labelOf, type Point, sizeOf } from "../../../core/hex/layout";
import { type Alignment, alignmentSchema, spacingOf } from "../../../core/map/picture";
import { jsonSchemaOf } from "../../../core/schemas";
import { NumberInput } from "../../forms/inputs";
import { Fields } from "../../forms/schema-form";
import { trueCountry } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import { usePicture } from "../use-picture";
import { GridChoices } from "./grid-choices";
import type { PreviewProps } from "./use-import";

const ALIGNMENT = jsonSchemaOf(alignmentSchema);
const SIDE = { type: "integer", minimum: 1, maximum: 9999 } as const;

const rounded = (value: number) => Math.round(value * 100) / 100;

/** Two clicks align a picture: the first hex pins it, and the last one stretches it. */
export function PicturePreview(props: PreviewProps<"picture">) {
  const { preview, upload, choices, choose } = props;
  const { atlas, terrains, updates } = preview;
  const [pinning, setPinning] = useState<"first" | "last">();
  const picture = usePicture(atlas, `uploads/picture?upload=${upload}`);
  const country = useMemo(
    () =>
      atlas.map && { ...trueCountry(atlas.map.layout, atlas, terrains, () => "plain"), picture, bare: true },
    [atlas, terrains, picture],
  );
  if (!atlas.map?.picture || !country) return null;
  const { layout } = atlas.map;
  const { id: _, width, height, ...planned } = atlas.map.picture;
  const alignment: Alignment = { ...planned, ...choices.alignment };
  const size = choices.size ?? sizeOf(layout);
  const corners = { first: hexAt(layout, layout.first), last: hexAt(layout, layout.last) };

  function pin(point: Point) {
    const unit = spacingOf(layout.orientation);
    const [first, last] = [
      centreOf(layout.orientation, corners.first),
      centreOf(layout.orientation, corners.last),
    ];
    const along = (axis: "x" | "y", spacing: number) => {
      const span = last[axis] - first[axis];
      const stretch = pinning === "last" && span > 0 ? Math.max((point[axis] - first[axis]) / span, 0.05) : 1;
      const anchor = alignment[axis] + ((pinning === "last" ? first : point)[axis] / unit[axis]) * spacing;
      return [anchor - (first[axis] / unit[axis]) * spacing * stretch, spacing * stretch];
    };
    const [[x, across], [y, down]] = [along("x", alignment.across), along("y", alignment.down)];
    choose({ alignment: { ...alignment, x, y, across, down } });
    setPinning(pinning === "first" ? "last" : undefined);
  }

  const { x, y, across, down } = alignment;
  return (
    <div className="import-preview">
      <div className="import-map">
        <HexMap
          country={country}
          overlay={{ lines: [], markers: [], selected: pinning && corners[pinning] }}
          onPick={(_hex, _adding, point) => pinning && pin(point)}
        />
      </div>
      <div className="stack">
        <p>
          A picture of {width} by {height} pixels. Paint the terrain over it afterwards.
        </p>
        <GridChoices {...props} />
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
                  choose({ size: { ...size, [side]: value }, alignment: undefined })
                }
              />
            ))}
          </div>
        )}
        <button type="button" onClick={() => setPinning(pinning ? undefined : "first")}>
          {pinning ? "Stop aligning" : "Align by two clicks"}
        </button>
        <p className="warning" role="status" hidden={pinning === undefined}>
          {pinning &&
            `Click the picture at the centre of its ${pinning} hex, ${labelOf(layout, corners[pinning])}.`}
        </p>
        <div className="fields halves">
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
              if (typed !== undefined) choose({ alignment: typed });
            }}
          />
        </div>
      </div>
    </div>
  );
}
