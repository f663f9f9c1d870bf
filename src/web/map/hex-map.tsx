import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomTransform } from "d3-zoom";
import {
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import type { Hex } from "../../base/hex/hex";
import { cellOf, centreOf, hexAt, hexUnder, type Point } from "../../base/hex/layout";
import type { Box } from "../../world/map/picture";
import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { useTheme } from "../ui/use-theme";
import { type Brush, pansMap, useStroke } from "./brush";
import { clearOf, fittingSize, inSight, LARGEST_HEX, lookAt, lookOver } from "./camera";
import styles from "./map.module.css";
import { drawOverlay } from "./overlay";
import { PALETTES } from "./paint";
import type { Country, Overlay } from "./scene";
import { tiler } from "./tiles";

const ZOOM_STEP = 1.4;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How long after a pinch or a turn of the wheel the ground is drawn sharp again, in milliseconds. */
const SETTLING = 140;
const FONTS = ["12px Barlow", '600 14px "Barlow Condensed"'];

interface Props {
  country: Country;
  overlay: Overlay;
  /** The map opens on this hex and keeps it in sight when it moves. With none, it shows the whole map. */
  focus?: Hex | undefined;
  focusName?: string;
  /** Hexes to fit in the frame as the map opens, in place of `focus`. */
  frame?: readonly Hex[];
  /** Aims the camera in place of `focus`, and again whenever its `key` or the map's width changes. */
  framing?: { key: string; camera(bounds: Point): ZoomTransform };
  /** `adding` is true when Shift was held. `point` is the very spot, in units of a hex's size. */
  onPick?(hex: Hex, adding: boolean, point: Point): void;
  /** With a brush, dragging paints, and so does Enter at the selected hex. */
  brush?: Brush | undefined;
  /** What lies over the top left corner, which `focus` is kept clear of. */
  cover?: RefObject<HTMLElement | null>;
  /** Enlarges hexes, markers and labels, for a screen that is read from far away. */
  magnify?: number;
}

/** The parts of a canvas that lie under anything marked `data-over-map`. */
function hiddenParts(canvas: HTMLCanvasElement, magnify: number): Box[] {
  const corner = canvas.getBoundingClientRect();
  const covers = (canvas.closest("dialog") ?? document).querySelectorAll("[data-over-map]");
  return Array.from(covers, (cover) => cover.getBoundingClientRect()).map(({ x, y, width, height }) => ({
    x: (x - corner.x) / magnify,
    y: (y - corner.y) / magnify,
    width: width / magnify,
    height: height / magnify,
  }));
}

/** Draws cells and markers, and pans and zooms by mouse, touch and keys. It knows no rules. */
export function HexMap({
  country,
  overlay,
  focus,
  focusName = "the party",
  frame: framed = [],
  framing,
  onPick,
  brush,
  cover,
  magnify = 1,
}: Props) {
  const { layout } = country;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = PALETTES[useTheme()];
  const [fontsLoaded, setFontsLoaded] = useState(() => FONTS.every((font) => document.fonts.check(font)));
  const [behaviour] = useState(() => zoom<HTMLCanvasElement, unknown>().clickDistance(5).touchable(true));
  const [drawTiles] = useState(() => tiler());
  const zooming = useRef(false);

  const bounds = (): Point => ({ x: canvas.current?.clientWidth ?? 1, y: canvas.current?.clientHeight ?? 1 });
  const view = () => zoomTransform(canvas.current ?? document.body);
  const moveTo = (transform: ZoomTransform) =>
    canvas.current && select(canvas.current).call(behaviour.transform, transform);
  const zoomBy = (factor: number) => canvas.current && select(canvas.current).call(behaviour.scaleBy, factor);
  function show(hex: Hex | undefined, camera: ZoomTransform) {
    const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0, offsetHeight = 0 } = cover?.current ?? {};
    const corner = { x: offsetLeft + offsetWidth, y: offsetTop + offsetHeight };
    moveTo(hex && cover ? clearOf(layout, bounds(), corner, camera, hex) : camera);
  }
  const goToFocus = () =>
    show(
      focus,
      framing?.camera(bounds()) ??
        lookAt(layout, bounds(), focus, lookAt(layout, bounds(), focus).k * magnify),
    );
  const bringIntoSight = (hex: Hex) =>
    show(hex, inSight(layout, bounds(), view(), hex) ? view() : lookAt(layout, bounds(), hex, view().k));

  function pointUnder({ nativeEvent }: MouseEvent): Point {
    const [x, y] = view().invert([nativeEvent.offsetX, nativeEvent.offsetY]);
    return { x, y };
  }
  const hexUnderPointer = (event: MouseEvent) => hexUnder(layout.orientation, pointUnder(event));
  const stroke = useStroke(brush, hexUnderPointer, (hex) => country.cell(hex) !== undefined);
  const pans = useEffectEvent((event: Parameters<typeof pansMap>[0]) => pansMap(event, brush));

  const draw = useEffectEvent(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    if (!pen) return;
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(bounds().x * ratio), Math.round(bounds().y * ratio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    const { x, y, k } = view();
    const camera = { x: Math.round(x * ratio), y: Math.round(y * ratio), size: k * ratio };
    pen.resetTransform();
    if (!fontsLoaded) {
      // Tiles drawn now would have to be drawn again in a moment.
      pen.fillStyle = palette.backdrop;
      pen.fillRect(0, 0, width, height);
      return;
    }
    const unit = ratio * magnify;
    drawTiles(pen, { country, palette, pixelRatio: unit }, camera, zooming.current);
    pen.scale(unit, unit);
    drawOverlay(
      pen,
      country,
      { ...overlay, brushed: stroke.brushed },
      { x: camera.x / unit, y: camera.y / unit, size: k / magnify },
      { x: width / unit, y: height / unit },
      palette,
      hiddenParts(pen.canvas, magnify),
    );
  });

  const open = useEffectEvent(() => {
    behaviour.scaleExtent([Math.min(fittingSize(layout, bounds()) * 0.8, 12), LARGEST_HEX * magnify]);
    if (framed.length === 0) goToFocus();
    else moveTo(lookOver(layout, bounds(), framed));
  });
  const follow = useEffectEvent(() => (framing ? goToFocus() : focus !== undefined && bringIntoSight(focus)));

  useEffect(() => {
    const element = canvas.current;
    if (element === null) return;
    let frame = 0;
    let settling: ReturnType<typeof setTimeout> | undefined;
    const redraw = ({ sourceEvent }: { sourceEvent?: unknown }) => {
      zooming.current = Boolean(sourceEvent);
      clearTimeout(settling);
      if (zooming.current) settling = setTimeout(() => redraw({}), SETTLING);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => draw());
    };
    select(element)
      .call(behaviour.filter((event) => pans(event)).on("zoom", redraw))
      .on("dblclick.zoom", null);
    let width = element.clientWidth;
    const resizing = new ResizeObserver(() => {
      // A tablet turned on end, or a window dragged to the TV, keeps the party in view.
      if (element.clientWidth !== width) follow();
      width = element.clientWidth;
      draw();
    });
    resizing.observe(element);
    Promise.allSettled(FONTS.map((font) => document.fonts.load(font))).then(() => setFontsLoaded(true));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(settling);
      resizing.disconnect();
    };
  }, [behaviour]);

  const uncover = useEffectEvent(
    () => focus && inSight(layout, bounds(), view(), focus) && show(focus, view()),
  );
  useEffect(() => {
    const growing = new ResizeObserver(() => uncover());
    if (cover?.current) growing.observe(cover.current);
    return () => growing.disconnect();
  }, [cover]);

  const layoutName = JSON.stringify(layout);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the camera opens afresh on another map
  useEffect(() => open(), [layoutName]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the hex, not the object
  useEffect(() => void follow(), [focus?.q, focus?.r, framing?.key]);
  useEffect(() => draw());

  function onKeyDown(event: KeyboardEvent) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across !== undefined && down !== undefined) {
      const { column, row } = cellOf(layout, overlay.selected ?? focus ?? hexAt(layout, layout.first));
      const next = hexAt(layout, { column: column + across, row: row + down });
      if (country.cell(next) !== undefined) onPick?.(next, false, centreOf(layout.orientation, next));
      bringIntoSight(next);
    } else if (event.key === "Enter" && brush && overlay.selected) stroke.paint([overlay.selected]);
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.hexMap}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the map handles its own keys */}
      <canvas
        ref={canvas}
        role="application"
        aria-label="Map. Arrow keys pick a hex; plus and minus zoom."
        tabIndex={0}
        onClick={(event) => onPick?.(hexUnderPointer(event), event.shiftKey, pointUnder(event))}
        {...stroke.handlers}
        onKeyDown={onKeyDown}
      />
      <div className={styles.mapButtons} data-over-map>
        <Button aria-label="Zoom in" data-repeats onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </Button>
        <Button aria-label="Zoom out" data-repeats onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button aria-label="Show the whole map" onClick={() => moveTo(lookAt(layout, bounds(), undefined))}>
          <Icon glyph="treasure-map" />
        </Button>
        {focus !== undefined && (
          <Button aria-label={`Go to ${focusName}`} onClick={goToFocus}>
            <Icon glyph={focusName === "the party" ? "meeple" : "position-marker"} />
          </Button>
        )}
      </div>
    </div>
  );
}
