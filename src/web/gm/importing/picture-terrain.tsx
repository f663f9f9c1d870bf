import { useEffect, useRef } from "react";
import { type Hex, hasHex } from "../../../base/hex/hex";
import { centreOf, type Layout, labelOf, readLabel } from "../../../base/hex/layout";
import { count } from "../../../base/words";
import { MOST_COLOUR_GROUPS } from "../../../world/map/picture";
import { traceHex } from "../../map/paint";
import type { Backdrop } from "../../map/scene";
import { Button } from "../../ui/button";
import { optionsIn, Select } from "../../ui/choices";
import styles from "./picture-terrain.module.css";
import type { PreviewProps } from "./use-import";

/** Pixels from a sample's centre to its corner, on a screen of double density. */
const SAMPLE = 40;

/** One hex, cut from the picture. */
function Sample({ layout, picture, hex }: { layout: Layout; picture: Backdrop | undefined; hex: Hex }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || picture === undefined) return;
    const { box, image } = picture;
    const { x, y } = centreOf(layout.orientation, hex);
    pen.reset();
    traceHex(pen, layout, SAMPLE, SAMPLE, SAMPLE);
    pen.clip();
    pen.scale(SAMPLE, SAMPLE);
    pen.drawImage(image, box.x - x + 1, box.y - y + 1, box.width, box.height);
  }, [layout, picture, hex]);
  return <canvas ref={canvas} width={SAMPLE * 2} height={SAMPLE * 2} />;
}

interface Props extends PreviewProps<"picture"> {
  layout: Layout;
  picture: Backdrop | undefined;
  /** A hex of the group that the map lights up. */
  picked: Hex | undefined;
  onPick(hex: Hex | undefined): void;
}

/** The groups of hexes that look alike, for the GM to name. */
export function PictureTerrain({ preview, choices, choose, layout, picture, picked, onPick }: Props) {
  const { groups, terrains, updates } = preview;
  const { colours = {} } = choices;

  const holds = (hexes: readonly Hex[], one: Hex | undefined) => one !== undefined && hasHex(hexes, one);
  const pickedRow = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (picked !== undefined) pickedRow.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);

  /** A name is filed under one of the group's hexes, so that it outlasts sorting them again. */
  function name(hexes: readonly Hex[], typical: Hex, terrain: string) {
    const others = Object.entries(colours.like ?? {}).filter(
      ([label]) => !holds(hexes, readLabel(layout, label)),
    );
    const like = { ...Object.fromEntries(others), [labelOf(layout, typical)]: terrain };
    choose({ colours: { ...colours, like } });
  }
  const regroup = (more: number) => choose({ colours: { ...colours, groups: groups.length + more } });

  return (
    <>
      <div className="row">
        <p className="grow">{count(groups.length, "group")} of like hexes</p>
        <Button disabled={groups.length <= 1} onClick={() => regroup(-1)}>
          Fewer
        </Button>
        <Button disabled={groups.length >= MOST_COLOUR_GROUPS} onClick={() => regroup(1)}>
          More
        </Button>
      </div>
      <p className="muted small">
        Name each group. Click one, or a hex of the map, to see where it lies. Single hexes can be painted
        afterwards.
      </p>
      <ul className={styles.colourGroups}>
        {groups.map(({ hexes, terrain, guessed }, at) => {
          const [typical] = hexes;
          if (typical === undefined) return null;
          const shown = holds(hexes, picked);
          // The last is an odd one, which shows whether the group mixes two terrains.
          const samples = new Set(
            [0, 0.5, 0.9].flatMap((share) => hexes[Math.floor(hexes.length * share)] ?? []),
          );
          return (
            <li key={labelOf(layout, typical)} ref={shown ? pickedRow : undefined}>
              <Button
                aria-label={`Show group ${at + 1}, ${count(hexes.length, "hex", "hexes")}`}
                aria-pressed={shown}
                onClick={() => onPick(shown ? undefined : typical)}
              >
                {Array.from(samples, (hex) => (
                  <Sample key={labelOf(layout, hex)} layout={layout} picture={picture} hex={hex} />
                ))}
                <span className="muted small">
                  {hexes.length}
                  {guessed && <i>a guess</i>}
                </span>
              </Button>
              <Select
                label={`Terrain for group ${at + 1}`}
                options={optionsIn(terrains)}
                none={updates ? "Leave as it is" : undefined}
                value={terrain}
                onChange={(id) => name(hexes, typical, id)}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
