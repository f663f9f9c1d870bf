import { useEffect, useRef } from "react";
import { distance } from "../../../base/hex/hex";
import { centreOf } from "../../../base/hex/layout";
import { isRefusal } from "../../../base/result";
import type { RuleSetNames } from "../../../kit/presets";
import { siteMarkers, trueCountry } from "../../map/country";
import { drawOverlay } from "../../map/overlay";
import { PALETTES } from "../../map/paint";
import type { Marker } from "../../map/scene";
import { tiler } from "../../map/tiles";
import { useTheme } from "../../ui/use-theme";
import { api } from "../api";
import { useAnswer } from "../use-answer";

const [WIDTH, HEIGHT, HEX] = [380, 170, 21];

/** The country round an example's starting point. */
export function ExamplePicture({ ruleset, preset }: RuleSetNames) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const example = useAnswer(api.campaigns.exampleMap, { ruleset, preset });
  const palette = PALETTES[useTheme()];

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || example === undefined || isRefusal(example) || example.atlas.map === null) return;
    const { atlas, terrains, start } = example;
    const { layout } = example.atlas.map;
    const ratio = 2;
    const centre = centreOf(layout.orientation, start);
    const camera = {
      x: Math.round(Math.min(WIDTH * 0.3 - centre.x * HEX, -HEX)),
      y: Math.round(Math.min(HEIGHT / 2 - centre.y * HEX, -HEX)),
      size: HEX,
    };
    const country = trueCountry(layout, atlas, terrains, (hex) =>
      distance(hex, start) <= 5 ? "plain" : "unknown",
    );
    const party: Marker = { hex: start, glyph: "meeple", tone: "party", shape: "token" };
    const sites = siteMarkers(atlas, () => true).map((marker) => ({ ...marker, label: undefined }));
    pen.reset();
    tiler()(
      pen,
      { country, palette, pixelRatio: ratio },
      { x: camera.x * ratio, y: camera.y * ratio, size: HEX * ratio },
    );
    pen.scale(ratio, ratio);
    drawOverlay(
      pen,
      { layout },
      { lines: [], markers: [...sites, party] },
      camera,
      { x: WIDTH, y: HEIGHT },
      palette,
    );
  }, [example, palette]);

  return <canvas ref={canvas} width={WIDTH * 2} height={HEIGHT * 2} />;
}
