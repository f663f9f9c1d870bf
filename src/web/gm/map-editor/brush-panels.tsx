import { optionsOf } from "../../../base/fields";
import type { Glyph } from "../../../base/glyphs";
import { capitalised } from "../../../base/words";
import { WAYS } from "../../../world/map/atlas";
import { sameRegion } from "../../../world/map/regions";
import { fieldsOf, hint } from "../../forms/field-schema";
import { Labelled, Switch, TextBox } from "../../forms/inputs";
import { Field } from "../../forms/schema-form";
import { Button } from "../../ui/button";
import { Segments, Select } from "../../ui/choices";
import { Icon } from "../../ui/glyph";
import { useSession } from "../session";
import { featureSwatches, regionSwatches, type Swatch } from "./editor-country";
import styles from "./map-editor.module.css";
import { type KitProps, loadedWith } from "./tools";

const REACHES = optionsOf({ "0": "1 hex", "1": "7 hexes", "2": "19 hexes", fill: "Fill" });

function Swatches({
  swatches,
  value,
  onPick,
}: {
  swatches: readonly (Swatch & { glyph?: Glyph })[];
  value: unknown;
  onPick(id: string): void;
}) {
  return (
    <div className={styles.swatches}>
      {swatches.map(({ id, label, colour, glyph }) => (
        <Button key={id} aria-pressed={id === String(value)} onClick={() => onPick(id)}>
          <i style={{ background: colour }}>{glyph && <Icon glyph={glyph} />}</i>
          {label}
        </Button>
      ))}
    </div>
  );
}

function Reach({ kit, load }: KitProps) {
  return <Segments label="Brush" options={REACHES} value={kit.reach} onChange={(reach) => load({ reach })} />;
}

function Eraser({ kit, load }: KitProps) {
  const options = optionsOf({ draw: kit.tool === "ways" ? "Draw" : "Paint", erase: "Rub out" });
  return (
    <Segments
      label="The brush"
      options={options}
      value={kit.erase ? "erase" : "draw"}
      onChange={(id) => load({ erase: id === "erase" })}
    />
  );
}

export function TerrainPanel(props: KitProps) {
  const { terrains } = useSession().catalogue;
  const swatches = Object.entries(terrains).map(([id, { name, colour, glyph }]) => ({
    id,
    label: name,
    colour,
    glyph,
  }));
  return (
    <>
      <Reach {...props} />
      <Swatches swatches={swatches} value={props.kit.terrain} onPick={(terrain) => props.load({ terrain })} />
    </>
  );
}

export function WaysPanel(props: KitProps) {
  const options = WAYS.map((id) => ({ id, label: capitalised(id) }));
  return (
    <>
      <Segments
        label="Kind"
        options={options}
        value={props.kit.way}
        onChange={(way) => props.load({ way })}
      />
      <Eraser {...props} />
      <p className="muted small">
        Single clicks draw a straight line from each hex to the next. Esc ends it.
      </p>
    </>
  );
}

export function RegionsPanel(props: KitProps) {
  const { kit, load } = props;
  const session = useSession();
  const swatches = regionSwatches(session);
  const picked = swatches.find(({ id }) => sameRegion(id, kit.region))?.id;
  const pick = (region: string) => load({ region, erase: false });
  return (
    <>
      <Reach {...props} />
      <Eraser {...props} />
      <Labelled
        label="Region"
        help="Type a new name, or pick one. Tables can be attached to it."
        width="full"
      >
        <TextBox label="Region" maxLength={80} value={kit.region} onText={pick} />
      </Labelled>
      {picked !== undefined && (
        <Switch
          label="Players see its name"
          help="It is written over the part of the region that is on their map."
          on={session.atlas.map?.sharedRegions?.some((each) => sameRegion(each, picked))}
          onChange={(shared) => void session.give("share-region", { region: picked, shared })}
        />
      )}
      <Swatches swatches={swatches} value={picked} onPick={pick} />
    </>
  );
}

export function FeaturesPanel(props: KitProps) {
  const { kit, load } = props;
  const session = useSession();
  const fields = fieldsOf(session.catalogue.schemas.features).filter(
    ([, field]) => hint(field, "widget") !== "hidden",
  );
  const schema = fields.find(([key]) => key === kit.field)?.[1];
  const swatches = featureSwatches(session, kit.field);
  return (
    <>
      <Reach {...props} />
      <Eraser {...props} />
      <Select
        label="Feature"
        options={fields.map(([id, { title = "" }]) => ({ id, label: title }))}
        value={kit.field}
        onChange={(field) => load(loadedWith(session, field))}
      />
      {swatches !== undefined && (
        <Swatches
          swatches={swatches}
          value={kit.value}
          onPick={(id) => load({ value: schema?.enum?.find((each) => String(each) === id), erase: false })}
        />
      )}
      {schema?.type === "boolean" && <p className="muted small">{schema.description}</p>}
      {schema !== undefined && swatches === undefined && schema.type !== "boolean" && (
        <div className="fields">
          <Field
            key={kit.field}
            schema={schema}
            label={schema.title ?? ""}
            value={kit.value}
            onChange={(value) => load({ value, erase: false })}
          />
        </div>
      )}
    </>
  );
}
