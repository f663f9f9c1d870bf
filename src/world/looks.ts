import { z } from "zod";
import { pictureIdSchema } from "./shown-to-players";

/** Light enough for dark letters, and apart from the amber of the party and the violet of secrets. */
export const CHARACTER_COLOURS = {
  Coral: "#eb9c7e",
  Sky: "#8cc3d4",
  Straw: "#d3c56e",
  Leaf: "#a9cd8c",
  Rose: "#eba6c3",
  Cornflower: "#93aef0",
  Mint: "#82d2b4",
  Sand: "#cdb198",
  Ash: "#c3c7cc",
  Poppy: "#f0808a",
};
const PALETTE = Object.values(CHARACTER_COLOURS);

/** How a character is drawn, where the GM has said. */
export const looksFields = {
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "write a colour like #eb9c7e")
    .optional()
    .meta({ title: "Colour", widget: "colour" }),
  portrait: pictureIdSchema.optional().meta({ title: "Portrait", widget: "hidden" }),
};

type Colours = Record<string, string>;

/**
 * Each newcomer gets the colour that is least used, and keeps it. Colours are dealt as characters come onto the
 * players' screen, since one that was skipped would show that somebody is missing.
 */
export function dealColours(dealt: Colours = {}, ids: readonly string[]): Colours {
  const colours = { ...dealt };
  for (const id of ids) {
    const uses = (colour: string) => Object.values(colours).filter((each) => each === colour).length;
    colours[id] ??= PALETTE.reduce((best, colour) => (uses(colour) < uses(best) ? colour : best));
  }
  return colours;
}

interface Shown {
  worldReport: { colours?: Colours | undefined };
  reports: Record<string, { members: readonly { id: string }[] }>;
}

export function colourOf(
  { worldReport, reports }: Shown,
  who: { id: string; colour?: string | undefined },
): string {
  const shown = () => Object.values(reports).flatMap(({ members }) => members.map(({ id }) => id));
  return (
    who.colour ??
    worldReport.colours?.[who.id] ??
    dealColours(worldReport.colours, shown())[who.id] ??
    CHARACTER_COLOURS.Ash
  );
}
