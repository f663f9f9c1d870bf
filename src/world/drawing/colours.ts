export const INK = "#1b1711";
export const PARCHMENT = "#fff3d2";

const channels = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const mixes = new Map<string, string>();

/** A colour with a share of another in it. Both are written like #a08c60. */
export function mixed(colour: string, other: string, share: number): string {
  const key = colour + other + share;
  let mix = mixes.get(key);
  if (mix === undefined) {
    const added = channels(other);
    const parts = channels(colour).map((part, at) => Math.round(part + ((added[at] ?? 0) - part) * share));
    mix = `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
    mixes.set(key, mix);
  }
  return mix;
}

/** From 0 for black to 1 for white. */
export function lightness(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** The ground is a little paler than its terrain's colour, so that what stands on it stands out. */
export const groundOf = (colour: string) => mixed(colour, PARCHMENT, 0.17);
