import { z } from "zod";
import { choiceField } from "../../../base/fields";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { listOf } from "../tables/fields";
import { type Danger, HAZARDS, proseField, type Ruin, VARIANTS } from "./schemas";

const signSchema = z.object({
  hazard: choiceField("Hazard", HAZARDS),
  variant: choiceField("Only of this kind", VARIANTS).optional(),
  sign: proseField("What can be noticed"),
});
type Sign = z.infer<typeof signSchema>;

const signs = (hazard: Sign["hazard"], variant: Sign["variant"], ...lines: string[]): Sign[] =>
  lines.map((sign) => ({ hazard, ...(variant && { variant }), sign }));

export const signsRule = ownRule(
  "Warning signs of ruin hazards",
  RULINGS.rooms,
  listOf("Signs", signSchema),
  [
    ...signs(
      "collapse",
      undefined,
      "A thread of dust runs from the ceiling, and thickens when anyone speaks.",
      "A steel prop has bowed like a knee. Flakes of its paint lie on top of the dust.",
      "Someone has glued a strip of glass across a crack in the wall. It has snapped.",
    ),
    ...signs(
      "toxic",
      undefined,
      "Dead flies lie across the floor in a perfectly straight line.",
      "There is a smell of pears, and every bit of brass ahead has turned black.",
      "Your flame leans away from the doorway, and burns green at the edge.",
    ),
    ...signs(
      "wiring",
      undefined,
      "A rat stands in the passage with a cable in its teeth. It has been cooked for some time.",
      "The hair lifts on your arms, and something ticks behind the wall.",
    ),
    ...signs(
      "wiring",
      "wet",
      "The water ahead shivers in tiny rings, though nothing is dripping.",
      "A cable hangs into the wet, with a collar of steam.",
    ),
    ...signs(
      "floor",
      undefined,
      "All the furniture has crept toward the middle of the room.",
      "The carpet is breathing, very slightly, in a draught from below.",
      "Old footprints keep close to the wall. One set does not, and stops halfway.",
    ),
    ...signs(
      "radiation",
      undefined,
      "The mould on the walls stops dead, and beyond it everything is clean.",
      "Your mouth tastes of coins. The window glass ahead has turned violet.",
      "Something valuable lies in plain view, and every track in the dust bends round it.",
    ),
    ...signs("security", undefined, "A small red lamp is the only thing here with no dust on it."),
    ...signs(
      "security",
      "turret",
      "One wall is pocked at chest height, in a neat arc.",
      "Spent cases have rolled into a drift beneath a hatch in the ceiling.",
    ),
    ...signs(
      "security",
      "shock-grid",
      "The floor tiles are edged with copper. A boot sole is melted to one of them.",
      "The dust on the floor has drawn itself into a pattern of squares.",
    ),
    ...signs(
      "security",
      "lockdown",
      "A greased slot crosses the ceiling. Half a crowbar lies under it.",
      "There are scratches low down on the door frame, all on the far side.",
    ),
    ...signs(
      "security",
      "alarm",
      "A line of red light shows for a moment in the dust at your ankles.",
      "Somebody has stuffed a sock into one of the two bells on the wall.",
    ),
    ...signs(
      "flood",
      undefined,
      "The floor ahead is too smooth, and has the ceiling in it.",
      "Your steps come back with a slap. A chair drifts across the doorway.",
    ),
    ...signs("flood", "deep", "A lamp is shining up through the floor, from two storeys down."),
    ...signs(
      "flood",
      "foul",
      "A rainbow skin lies over the floor, and a frog floats in it with too many legs.",
    ),
    ...signs(
      "flood",
      "deep-foul",
      "The stairs go down into something orange. Slow bubbles come from a long way under.",
    ),
    ...signs("thermal", undefined, "The air in the doorway wavers, and the pipes are ticking."),
    ...signs(
      "thermal",
      "heat",
      "The paint on the door has blistered, and a plastic sign has run down it.",
      "A candle stub on the floor ahead is a clear puddle.",
    ),
    ...signs(
      "thermal",
      "cold",
      "Fog pours over the sill and round your ankles. The handle has a scrap of skin on it.",
      "A moth hangs on the wall ahead, furred with frost, in the middle of a wingbeat.",
    ),
  ],
);

/** The GM's own sign, or else the next in turn of those for its kind, so that a ruin uses them all before any twice. */
export function signOf(all: readonly Sign[], ruin: Ruin, danger: Danger): string | undefined {
  if (danger.sign) return danger.sign;
  const ofKind = (variant: Sign["variant"]) =>
    all.filter((each) => each.hazard === danger.hazard && each.variant === variant);
  const fitting = ofKind(danger.variant).length > 0 ? ofKind(danger.variant) : ofKind(undefined);
  const alike = ruin.sections
    .flatMap(({ spots }) => spots.flatMap(({ dangers }) => dangers))
    .filter(({ hazard }) => hazard === danger.hazard);
  return fitting[(ruin.depth + alike.indexOf(danger)) % fitting.length]?.sign;
}
