import { z } from "zod";
import { choiceField, nameField } from "../../../../base/fields";
import { promptFields } from "../../../../base/prompts";
import { ownRule } from "../../../../kit/rules";
import { RULINGS } from "../../rulings";
import { type CellInput, cellsField, prose, toReadAloud, WALKING, whole } from "../fields";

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

/** It has no results of its own, and so draws on the list of creatures. */
const creature = (roll: number, name: string) => row(roll, "creature", [], name);

export const gridRule = ownRule(
  "The encounter grid",
  RULINGS.encounterGrid,
  z
    .array(rowSchema)
    .min(1)
    .meta({ rolledOn: { Odds: "encounters.row" } }),
  [
    creature(2, "Rare creature"),
    creature(3, "Uncommon creature"),
    creature(4, "Common creature"),
    row(5, "weather-effect", [
      { text: "The weather comes down with its full weight.", weather: 1, retold: "doubled" },
      {
        text: "You are caught on open ground as it thickens.",
        weather: 1,
        retold: "doubled",
        fits: WALKING,
      },
      {
        text: "It gets into every seam, and one of you has the worst of it.",
        harm: { exhaustion: 1, on: "someone" },
        retold: "wearing",
      },
      { text: "You stop to clear filters and wipe lenses.", miles: 1, retold: "slowing", fits: WALKING },
      { text: "It worsens for an hour. Tempers fray, but the gear holds.", retold: "wonder" },
      { text: "The worst of it passes a mile off, in plain view.", retold: "wonder" },
    ]),
    row(6, "terrain"),
    row(7, "hex", [
      {
        text: "They are on the roof of a cellar. The heaviest falls through for 1d6, among casks and a sleeping Bellows Hound.",
        scene: {
          title: "Too quiet",
          aloud: "The small noises of the place have all stopped. The ground sounds like a drum.",
        },
        retold: "peril",
        fits: WALKING,
      },
      {
        text: "Two hold the dead. The third is a sound Survival Tent, laced from outside, with a diary in it that blames the cook.",
        scene: {
          title: "Three tents",
          aloud: "Old paths run in from every side, and meet at three tents, still laced shut.",
        },
        retold: "heart",
        fits: WALKING,
      },
      {
        text: "Salvagers hereabouts whistle once. Mask Thieves have learnt it, but always do it twice.",
        scene: { title: "A warning", aloud: "A cairn has a slate on top: DO NOT ANSWER THE SECOND WHISTLE." },
        retold: "wayside",
        fits: WALKING,
      },
      {
        text: "A lintel lies in the dust, with a name over it and a horseshoe. The luck is still in.",
        retold: "wayside",
      },
      {
        text: "Tell them whether there is anything here to find by exploring.",
        scene: { title: "A view", aloud: "From the top of a bank the whole mile lies open, like a plate." },
        retold: "wayside",
        fits: WALKING,
      },
      { text: "Another traveller's cache, under a painted stone.", rations: 1, retold: "food" },
    ]),
    row(8, "weather-special"),
    row(9, "rogue", [
      {
        text: "The sky turns over without warning, and catches you with your hoods loose.",
        harm: { exhaustion: 1, on: "someone" },
        retold: "turning",
      },
      {
        text: "The wind swings round so hard that you must wait for it to settle.",
        miles: 1,
        retold: "turning",
        fits: WALKING,
      },
      { text: "A wall of other weather rolls across you, as sharp-edged as a curtain.", retold: "turning" },
      { text: "Your ears pop, and the weather changes between one breath and the next.", retold: "turning" },
      { text: "A patch of different sky drifts over, a mile or two wide.", retold: "turning" },
      { text: "You see a change coming in good time, and are buttoned up for it.", retold: "turning" },
    ]),
    creature(10, "Common creature"),
    creature(11, "Uncommon creature"),
    creature(12, "Rare creature"),
  ],
);
