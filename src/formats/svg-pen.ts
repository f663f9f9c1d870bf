import outlines from "virtual:glyphs";
import type { Point } from "../base/hex/layout";
import { lightness, mixed } from "../world/drawing/colours";
import { ICON_WIDTH, iconColour, MOTIF_GRID, pathsOf } from "../world/drawing/motifs";
import { nameOf, type Pen, type Stamp } from "../world/drawing/pen";

/** From a hex's centre to its corner. */
export const HEX_SIZE = 40;
/** Renderers limit the length of an attribute, so many lines are written as several paths. */
const LINES_IN_A_PATH = 2000;

export const short = (value: number) => Math.round(value * 10) / 10;
export const pair = ({ x, y }: Point) => `${short(x)} ${short(y)}`;

const placed = ({ x, y }: Point) => pair({ x: x * HEX_SIZE, y: y * HEX_SIZE });
const traced = (lines: readonly (readonly Point[])[]) =>
  lines.map((line) => `M${line.map(placed).join(" ")}`).join("");

/** Writes drawings as SVG, in colour or in grey. What is stamped is defined once, for the whole file. */
export function svgPen(grey: boolean) {
  const paint = (colour: string) => (grey ? mixed("#000000", "#ffffff", lightness(colour)) : colour);
  const stamps = new Map<string, Stamp>();

  function definition(stamp: Stamp): string {
    if ("glyph" in stamp) {
      const width = ICON_WIDTH * MOTIF_GRID;
      const place = `translate(${-width / 2} ${-width / 2}) scale(${width / 512})`;
      return `<path transform="${place}" fill="${paint(iconColour(stamp.colour))}" d="${outlines[stamp.glyph].join("")}"/>`;
    }
    const paths = pathsOf(stamp.motif, stamp.colour).map(({ path, colour, width }) =>
      width === undefined
        ? `<path fill="${paint(colour)}" d="${path}"/>`
        : `<path fill="none" stroke="${paint(colour)}" stroke-width="${width}" d="${path}"/>`,
    );
    return paths.join("");
  }

  function markup(draw: (pen: Pen) => void): string {
    const parts: string[] = [];
    draw({
      fill(loops, colour, opacity) {
        if (loops.length > 0)
          parts.push(`<path d="${traced(loops)}" fill="${paint(colour)}" fill-opacity="${opacity}"/>`);
      },
      stroke(lines, { colour, width, opacity = 1, dash }) {
        const dashes =
          dash === undefined
            ? ""
            : ` stroke-dasharray="${dash.map((length) => short(length * HEX_SIZE)).join(" ")}"`;
        const style = `fill="none" stroke="${paint(colour)}" stroke-width="${short(width * HEX_SIZE)}" stroke-opacity="${opacity}"${dashes}`;
        for (let at = 0; at < lines.length; at += LINES_IN_A_PATH)
          parts.push(`<path d="${traced(lines.slice(at, at + LINES_IN_A_PATH))}" ${style}/>`);
      },
      stamp(stamp, at) {
        stamps.set(nameOf(stamp), stamp);
        const scale = ((stamp.scale * HEX_SIZE) / MOTIF_GRID).toFixed(2);
        parts.push(`<use href="#${nameOf(stamp)}" transform="translate(${placed(at)}) scale(${scale})"/>`);
      },
      write(text, { x, y }, size, colour) {
        const place = `x="${short(x * HEX_SIZE)}" y="${short(y * HEX_SIZE)}"`;
        parts.push(
          `<text ${place} font-size="${short(size * HEX_SIZE)}" fill="${paint(colour)}">${text}</text>`,
        );
      },
    });
    return `<g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">${parts.join("")}</g>`;
  }

  const definitions = () =>
    Array.from(stamps, ([name, stamp]) => `<g id="${name}">${definition(stamp)}</g>`).join("");
  return { paint, markup, definitions };
}
