import { z } from "zod";
import { choiceField, nameField } from "../../../base/fields";
import { type Creature, promptFields } from "../../../base/prompts";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { type CellInput, cellsField, prose, toReadAloud, whole } from "./fields";

const ROW_KINDS = {
  creature: "Creature",
  "weather-effect": "Weather Effect",
  terrain: "Terrain Special",
  hex: "Hex Special",
  "weather-special": "Weather Special",
  rogue: "Rogue Weather",
};

const rowSchema = z.object({
  min: whole("From"),
  max: whole("To"),
  name: nameField(),
  kind: choiceField("Kind", ROW_KINDS),
  creature: promptFields.creature,
  truth: prose("For the GM only").optional(),
  cells: cellsField("Results, worst first").default([]),
});
export type GridRow = z.infer<typeof rowSchema>;

const row = (
  roll: number,
  kind: keyof typeof ROW_KINDS,
  cells: CellInput[] = [],
  name = ROW_KINDS[kind],
) => ({ min: roll, max: roll, kind, name, cells: toReadAloud(cells) });

/** From worst to mildest: met, its lair, close by, tracks, traces, far off. */
const creature = (roll: number, name: string, met: Creature, truth: string, texts: string[]) => ({
  ...row(
    roll,
    "creature",
    texts.map((text) => ({ text })),
    name,
  ),
  creature: met,
  truth,
});

export const gridRule = ownRule(
  "The encounter grid",
  RULINGS.encounterGrid,
  z
    .array(rowSchema)
    .min(1)
    .meta({ rolledOn: { Odds: "encounters.row" } }),
  [
    creature(
      2,
      "The Congregation",
      { temper: 2, lair: "congregation", stats: "HD 10, unarmoured, 4 grasps (save or be drawn in), slow" },
      "One of the forty wants out, and blinks it in code.",
      [
        "Forty people, fused by a Front into one walking hedge, ask the party to join them.",
        "A roofless chapel, its walls upholstered in something that breathes. The door is open.",
        "A hymn in forty voices, all drawing breath together, from just over the rise.",
        "A swathe of bare footprints ten yards wide, every one in step.",
        "A heap of wedding rings and false teeth, neatly sorted.",
        "Far off, what looked like a copse gets up and moves on.",
      ],
    ),
    creature(
      3,
      "Mask Thieves",
      { number: "1d4+2", temper: -2, faction: true, stats: "HD 1, leather, crossbow 1d8, morale 6" },
      "The filters are for their children. Only two of the crossbows work.",
      [
        "Coughing outlaws with crossbows. They want filters, and will leave the rest.",
        "A buried coach with a stovepipe. One sick lookout guards a dozen stolen masks.",
        "A stifled cough behind them, then another answering it from ahead.",
        "The prints of rag-bound feet, halting every hundred yards for breath.",
        "A traveller's body with purse and boots untouched, and a pale ring round the face.",
        "A spyglass flashes on the skyline, and is put away.",
      ],
    ),
    creature(
      4,
      "Stoneshell Crab",
      { near: true, temper: -1, lair: "crab", stats: "HD 6, as plate, claw 2d6, slow" },
      "It wants lime, and will leave them alone for a sack of mortar or bones.",
      [
        "The boulder beside them unfolds a claw as long as a door.",
        "A ring of cast-off shells, one still occupied. An empty one would roof a wagon.",
        "Stone grinds on stone nearby, and stops whenever they do.",
        "Two rows of post holes, with a polished groove between.",
        "A milestone, snipped in half and sucked clean of lichen.",
        "A cottage chimney crosses the horizon sideways.",
      ],
    ),
    row(5, "weather-effect", [
      { text: "The weather comes down with its full weight.", weather: 1 },
      { text: "They are caught on open ground as it thickens.", weather: 1 },
      {
        text: "It gets into every seam, and one of them has the worst of it.",
        harm: { exhaustion: 1, on: "someone" },
      },
      { text: "They stop to clear filters and wipe lenses.", miles: 1 },
      { text: "It worsens for an hour. Tempers fray, but the gear holds." },
      { text: "The worst of it passes a mile off, in plain view." },
    ]),
    row(6, "terrain"),
    row(7, "hex", [
      {
        text: "Whatever is most dangerous here finds them first. If nothing is, the ground gives way over a cellar.",
        scene: { title: "Too quiet", aloud: "The small noises of the place have all stopped." },
      },
      {
        text: "They blunder into the heart of the place. If it has none, into a dead party's camp, the tents still laced shut.",
        scene: {
          title: "The heart of the place",
          aloud: "Old paths run in from every side, and meet just ahead.",
        },
      },
      {
        text: "A plain sign of what this hex holds. If it holds nothing, a cairn with a warning scratched on it.",
        scene: { title: "A sign", aloud: "Something here has been left where it was sure to be seen." },
      },
      { text: "A relic of what stood here before: a signpost, a boundary stone, a name over a door." },
      { text: "A good view of the hex, enough to tell whether it is worth exploring." },
      { text: "Another traveller's cache, under a painted stone.", rations: 1 },
    ]),
    row(8, "weather-special"),
    row(9, "rogue", [
      {
        text: "The sky turns over without warning, and catches them with their hoods loose.",
        harm: { exhaustion: 1, on: "someone" },
      },
      { text: "The wind swings round so hard that they must wait for it to settle.", miles: 1 },
      { text: "A wall of other weather rolls across them, as sharp-edged as a curtain." },
      { text: "Their ears pop, and the weather changes between one breath and the next." },
      { text: "A patch of different sky drifts over, a mile or two wide." },
      { text: "They see a change coming in good time, and are buttoned up for it." },
    ]),
    creature(
      10,
      "Bellows Hounds",
      {
        number: "2d4",
        temper: -3,
        lair: "hound",
        stats: "HD 2, unarmoured, bite 1d6 or one breath of gas, fast",
      },
      "Each has one breath in it, and runs once that is spent. The sacs burn.",
      [
        "Hairless dogs, throat sacs swollen with bad air, fan out to breathe on them.",
        "A culvert stopped with chewed felt. Pups wheeze inside, and the pack is due home.",
        "A sound like a slow accordion circles downwind.",
        "Paw prints, with a scorched patch wherever one lay down to pant.",
        "A shed throat sac. Cured, it would hold ten minutes of clean air.",
        "A pack runs something down, a long way off and without a bark.",
      ],
    ),
    creature(
      11,
      "Salvagers",
      { number: "1d4+2", faction: true, stats: "HD 2, as chain, pick 1d8, morale 8" },
      "They left a partner down a hole, alive, and it is the partner who follows them.",
      [
        "Rivals with a laden sledge, hands on hilts. They think that they have been followed.",
        "A staked claim with a tent, a winch and a hole. Someone below is shouting for the rope.",
        "Hammering close by, and an argument about shares.",
        "Sledge ruts, shallow going out and deep coming back.",
        "A spent filter and a page of someone's map, with one hex circled.",
        "A line of lamps dips twice in greeting, and keeps its distance.",
      ],
    ),
    creature(
      12,
      "The Stilt Heron",
      {
        near: true,
        temper: -2,
        lair: "heron",
        stats: "HD 9, as leather, beak 3d6; only its legs are in reach",
      },
      "It strikes at whatever shines, and cannot see what keeps still.",
      [
        "A leg like a mast comes down among them. The beak follows, out of the murk overhead.",
        "A nest of roof beams on a lone tower, glittering with helmets.",
        "A shadow passes, and two tall dead trees are not where they were.",
        "Three-toed prints, each a cart's length, forty yards apart.",
        "A pellet the size of a barrel, packed with buckles and bones.",
        "Something wades along the horizon with its head above the weather.",
      ],
    ),
  ],
);
