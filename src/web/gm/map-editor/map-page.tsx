import { useMemo } from "react";
import { optionsOf } from "../../../base/fields";
import type { Hex } from "../../../base/hex/hex";
import { holds, readLabel } from "../../../base/hex/layout";
import { type Atlas, hexLabel, siteAt } from "../../../world/map/atlas";
import { linksOf } from "../../../world/map/links";
import { siteMarkers } from "../../map/country";
import { HexMap } from "../../map/hex-map";
import type { Line, Marker } from "../../map/scene";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { ExportButton } from "../exporting/export-dialog";
import { addressOf, go, useAddress } from "../routing";
import { useSession } from "../session";
import { usePicture } from "../use-picture";
import { useBandMarkers } from "../world/band-markers";
import { FeaturesPanel, RegionsPanel, TerrainPanel, WaysPanel } from "./brush-panels";
import { editorCountry } from "./editor-country";
import { KeyPanel } from "./key-panel";
import styles from "./map-editor.module.css";
import { SetupPanel } from "./setup-panel";
import { TablesPanel } from "./tables-panel";
import { type Kit, TOOLS, useBrush, useKit } from "./tools";

const BRUSH_PANELS = {
  terrain: TerrainPanel,
  ways: WaysPanel,
  regions: RegionsPanel,
  features: FeaturesPanel,
};

interface CanvasProps {
  map: NonNullable<Atlas["map"]>;
  kit: Kit;
  selected: Hex | undefined;
  onPick(hex: Hex): void;
}

function EditorMap({ map: { layout }, kit, selected, onPick }: CanvasProps) {
  const session = useSession();
  const { id, atlas, catalogue, screen } = session;
  const picture = usePicture(atlas, { what: "picture", id });
  const { brush, anchor } = useBrush(kit);
  const coloured = kit.tool === "regions" || kit.tool === "features" ? kit.tool : "key";
  // biome-ignore lint/correctness/useExhaustiveDependencies: of the session, the ground reads only these
  const country = useMemo(
    () => ({ ...editorCountry(layout, session, coloured, kit.field), picture, bare: brush === undefined }),
    [atlas, catalogue, coloured, kit.field, picture, picture && brush === undefined],
  );
  const sites = useMemo(
    () => [
      ...atlas.marks.map((mark): Marker => ({ ...mark, tone: "secret", shape: "mark" })),
      ...siteMarkers(atlas, (hex) => !siteAt(atlas, hex)?.hidden),
    ],
    [atlas],
  );
  const bands = useBandMarkers();
  const tokens = screen.groups.map(
    ({ at }): Marker => ({ hex: at, glyph: "meeple", tone: "party", shape: "token" }),
  );
  const links = selected !== undefined && kit.tool === "key" ? linksOf(atlas, selected) : undefined;
  const lines = [...(links?.to ?? []), ...(links?.from ?? [])].map(
    (hex): Line => ({ hexes: [selected ?? hex, hex], tone: "secret", style: "dashed" }),
  );

  if (anchor !== undefined) tokens.push({ hex: anchor, glyph: "road", tone: "party", shape: "outline" });

  return (
    <HexMap
      country={country}
      overlay={{ lines, markers: [...sites, ...bands, ...tokens], selected }}
      focus={kit.tool === "key" ? selected : undefined}
      focusName="the picked hex"
      brush={brush}
      onPick={(hex) => holds(layout, hex) && onPick(hex)}
    />
  );
}

export function MapPage() {
  const { id, atlas, openForm } = useSession();
  const openImport = () => openForm({ name: "import" });
  const { item } = useAddress();
  const { kit, load } = useKit();
  const { map } = atlas;
  const selected = map === null || item === undefined ? undefined : readLabel(map.layout, item);
  const pick = (hex: Hex | undefined) =>
    go(addressOf(id, "map") + (hex === undefined ? "" : `/${hexLabel(atlas, hex)}`));
  const tools = optionsOf(TOOLS).filter(({ id }) => map !== null || id === "tables" || id === "setup");
  const tool = tools.find(({ id }) => id === kit.tool)?.id ?? "setup";
  const take = (tool: Kit["tool"]) => load({ tool, erase: false });
  const BrushPanel = tool === "key" || tool === "tables" || tool === "setup" ? undefined : BRUSH_PANELS[tool];

  return (
    <main className={styles.mapEditor}>
      <div className="scrolls">
        {map === null ? (
          <p className="vacant">This campaign has no map. Import one, or generate one.</p>
        ) : (
          <EditorMap map={map} kit={kit} selected={selected} onPick={pick} />
        )}
      </div>
      <section className="stack" aria-label="Map tools">
        <div className="row">
          <h1 className="grow">Map</h1>
          <Button onClick={openImport}>Import</Button>
          <ExportButton />
        </div>
        <Segments className={styles.toolTabs} label="Tool" options={tools} value={tool} onChange={take} />
        {tool === "key" && <KeyPanel selected={selected} onGo={pick} />}
        {tool === "tables" && <TablesPanel onImport={openImport} />}
        {tool === "setup" && <SetupPanel />}
        {BrushPanel !== undefined && (
          <>
            <BrushPanel kit={kit} load={load} />
            <p className="muted small">
              Drag on the map; each stroke is one undo step. To pan, use the right button or two fingers. By
              keyboard, arrows pick a hex and Enter paints it.
            </p>
          </>
        )}
      </section>
    </main>
  );
}
