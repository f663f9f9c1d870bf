import { z } from "zod";
import { ownRule } from "../../../../kit/rules";
import { RULINGS } from "../../rulings";
import { cellsField, toReadAloud, WALKING } from "../fields";

const BY_DAY = { time: "day" } as const;

// The two rows of the encounter grid whose results depend on where the group is and what the sky is doing.

export const terrainSpecialsRule = ownRule(
  "Terrain Specials",
  RULINGS.encounterGrid,
  z.record(z.string(), cellsField("Results, worst first")).meta({ keys: "terrains" }),
  {
    plains: toReadAloud([
      {
        text: "The crust drops into a sinkhole, and takes someone with it.",
        retold: "one-hurt",
        harm: { damage: "1d6", on: "someone" },
        mark: "Sinkhole",
      },
      { text: "Dead topsoil lifts in a wall of grit.", retold: "tiring", harm: { exhaustion: 1 } },
      {
        text: "A fallen fence lies in wait under the dust, all barbs.",
        retold: "notching",
        fits: WALKING,
        harm: { notches: 1, on: "someone" },
      },
      {
        text: "An old field drain, too wide to jump, cuts across the way.",
        retold: "delay",
        fits: WALKING,
        miles: 1,
      },
      {
        text: "A herd stands where the first Front found it, hollow as bells.",
        retold: "landmark",
        mark: "Hollow herd",
      },
      {
        text: "A farm's storm cellar, with one shelf still sealed.",
        retold: "food",
        fits: WALKING,
        rations: 2,
      },
    ]),
    hills: toReadAloud([
      {
        text: "A fresh fissure splits the slope under your feet.",
        retold: "one-hurt",
        harm: { damage: "1d6", on: "someone" },
        mark: "Fissure",
      },
      {
        text: "Old gas has pooled in a hollow, and someone stoops into it.",
        retold: "bad-air",
        fits: WALKING,
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "With no roots to hold it, the hillside slides. Everything has to be dug out.",
        retold: "tiring",
        harm: { exhaustion: 1 },
      },
      { text: "A gully that is on no map has to be walked round.", retold: "delay", fits: WALKING, miles: 1 },
      {
        text: "The rain has bared a giant cut in the chalk, pointing at something.",
        retold: "landmark",
        mark: "Chalk giant",
      },
      {
        text: "A lead mine's adit, dry, with a door that still seals.",
        retold: "shelter",
        mark: "Sealed adit",
        shelter: true,
      },
    ]),
    forest: toReadAloud([
      {
        text: "One dead trunk topples, and brings down an acre.",
        retold: "one-hurt",
        harm: { damage: "1d8", on: "someone" },
        mark: "Deadfall",
      },
      {
        text: "A bank of puffballs goes off together.",
        retold: "bad-air",
        harm: { ability: "wisdom", on: "someone" },
      },
      {
        text: "Thorns, turned to glass by the rain, rake at your gear.",
        retold: "notching",
        fits: WALKING,
        harm: { notches: 1, on: "someone" },
      },
      { text: "Leaf ash lies thigh deep between the trees.", retold: "delay", fits: WALKING, miles: 1 },
      {
        text: "One tree is in full green leaf. Nothing lies near it, not even dust.",
        retold: "landmark",
        mark: "Living tree",
      },
      { text: "A poacher's larder, hung high and smoked hard.", retold: "food", rations: 2 },
    ]),
    swamp: toReadAloud([
      {
        text: "Marsh gas goes up with a thump, and keeps burning.",
        retold: "all-hurt",
        harm: { damage: "1d4" },
        mark: "Burning pool",
      },
      {
        text: "The mud takes someone to the chest, and keeps a pack.",
        retold: "mired",
        fits: WALKING,
        harm: { exhaustion: 1, on: "someone" },
        rations: -2,
      },
      {
        text: "A pool that looked like water starts on your boots.",
        retold: "notching",
        fits: WALKING,
        harm: { notches: 1, on: "someone" },
      },
      {
        text: "The firm ground turns out to be afloat, and drifting.",
        retold: "delay",
        fits: WALKING,
        miles: 1,
      },
      {
        text: "A drowned village shows its weathercock, still turning.",
        retold: "landmark",
        mark: "Drowned steeple",
      },
      { text: "Someone's eel traps, full and long unvisited.", retold: "food", rations: 2 },
    ]),
    ruins: toReadAloud([
      {
        text: "A house front leans out and falls across the street.",
        retold: "one-hurt",
        harm: { damage: "1d8", on: "someone" },
        mark: "Fallen street",
      },
      {
        text: "A shut room lets out the air of the last day.",
        retold: "bad-air",
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "Slates come off a roof like thrown knives.",
        retold: "notching",
        harm: { notches: 1, on: "someone" },
      },
      { text: "Every way on is barricaded, from the inside.", retold: "delay", fits: WALKING, miles: 1 },
      {
        text: "A wall of chalked messages from people seeking people. One is new.",
        retold: "landmark",
        mark: "Message wall",
      },
      {
        text: "A counting-house vault stands open, empty and airtight.",
        retold: "shelter",
        mark: "Airtight vault",
        shelter: true,
      },
    ]),
    mountains: toReadAloud([
      {
        text: "Rotten rock lets go above you.",
        retold: "all-hurt",
        harm: { damage: "1d6" },
        mark: "Rockfall",
      },
      {
        text: "A ledge crumbles, and someone is hauled back by the straps.",
        retold: "one-hurt",
        fits: WALKING,
        harm: { damage: "1d4", notches: 1, on: "someone" },
      },
      { text: "The air is too thin to pull through a filter.", retold: "tiring", harm: { exhaustion: 1 } },
      {
        text: "The path ends at a drop, and starts again on the far side.",
        retold: "delay",
        fits: WALKING,
        miles: 2,
      },
      { text: "A line of dead lichen shows how high the Fronts come.", retold: "landmark", mark: "Gas line" },
      {
        text: "A hermit's cell above the gas, with the hermit's blessing carved on the door.",
        retold: "shelter",
        mark: "Hermit's cell",
        shelter: true,
      },
    ]),
  },
);

export const weatherSpecialsRule = ownRule(
  "Weather Specials",
  RULINGS.encounterGrid,
  z.object({
    haze: cellsField("Haze"),
    "acid-rain": cellsField("Acid Rain"),
    warning: cellsField("The Warning"),
    "gas-front": cellsField("Gas Front"),
    clear: cellsField("Clear"),
    storm: cellsField("Storm"),
  }),
  {
    haze: toReadAloud([
      {
        text: "A yellow streak in the murk goes straight through your filters.",
        retold: "wounding",
        harm: { damage: "1d2" },
      },
      {
        text: "A filter clogs solid, and has to be changed in the open.",
        retold: "sickening",
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "The itch gets under someone's gear and will not stop.",
        retold: "wearing",
        harm: { exhaustion: 1, on: "someone" },
      },
      {
        text: "Roofs and steeples stand in the murk, and are gone when you get there.",
        retold: "slowing",
        fits: WALKING,
        miles: 1,
      },
      { text: "Three suns show through, each the wrong colour.", retold: "wonder", fits: BY_DAY },
      { text: "The murk lifts to just above head height, and stays there.", retold: "easing", weather: -1 },
    ]),
    "acid-rain": toReadAloud([
      { text: "A cloudburst strong enough to smoke on stone.", retold: "scouring", harm: { notches: 1 } },
      { text: "The wet finds its way into the food.", retold: "spoiling", rations: -2 },
      { text: "A drip works through a collar.", retold: "wounding", harm: { damage: "1d4", on: "someone" } },
      { text: "Every ditch is a fuming stream.", retold: "slowing", fits: WALKING, miles: 1 },
      { text: "The rain etches an old inscription back into view.", retold: "wonder" },
      { text: "For a few hours it falls as plain, sweet water.", retold: "easing", weather: -1 },
    ]),
    warning: toReadAloud([
      {
        text: "A buckle knocks on a blade, and the sky answers.",
        retold: "wounding",
        harm: { damage: "2d6", on: "someone" },
      },
      {
        text: "A ball of lightning drifts through the group and bursts.",
        retold: "scouring",
        harm: { notches: 1, on: "someone" },
      },
      { text: "Everything metal begins to spark, and must be wrapped in rags.", retold: "slowing", miles: 1 },
      { text: "Small things pour out of the ground, all running the same way.", retold: "wonder" },
      { text: "Green fire stands on every point, bright enough to read by.", retold: "wonder" },
      { text: "A strike leaves a branching rod of glass, worth 50 silver to a wizard.", retold: "wonder" },
    ]),
    "gas-front": toReadAloud([
      {
        text: "The poison reaches out in a rope, feeling for warmth.",
        retold: "wounding",
        harm: { damage: "1d6", on: "someone" },
      },
      { text: "Leather and cord begin to soften and drip.", retold: "scouring", harm: { notches: 1 } },
      { text: "A taint gets into the food, which starts to move.", retold: "spoiling", rations: -3 },
      {
        text: "Faces form in the green. Someone knows one of them.",
        retold: "sickening",
        harm: { ability: "wisdom", on: "someone" },
      },
      { text: "Something far off screams for much too long.", retold: "wonder" },
      { text: "The green thins overhead, and shows how far it stretches.", retold: "wonder" },
    ]),
    clear: toReadAloud([
      {
        text: "Someone unmasks to feel the air, just as it turns.",
        retold: "sickening",
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "Bare sunlight blisters skin that has forgotten it.",
        retold: "wounding",
        fits: BY_DAY,
        harm: { damage: "1d2", on: "someone" },
      },
      { text: "You can see for miles, and be seen. Something has noticed.", retold: "wonder", fits: BY_DAY },
      {
        text: "The whole dead country lies in view, and nobody speaks for a while.",
        retold: "wonder",
        fits: BY_DAY,
      },
      { text: "Seeds that have waited years flower within the hour.", retold: "wonder", fits: BY_DAY },
      {
        text: "A clean breeze. Masks come off, and somebody laughs.",
        retold: "wonder",
        harm: { exhaustion: -1 },
      },
    ]),
    storm: toReadAloud([
      {
        text: "Half a roof comes through at head height.",
        retold: "wounding",
        harm: { damage: "1d8", on: "someone" },
      },
      { text: "Flying grit scours your gear.", retold: "scouring", harm: { notches: 1, on: "someone" } },
      { text: "A pack bursts, and the wind has it.", retold: "spoiling", rations: -2 },
      { text: "You can only link arms and crawl.", retold: "slowing", fits: WALKING, miles: 2 },
      {
        text: "The wind drops something from far away at your feet: a letter, a hat, a living fish.",
        retold: "wonder",
      },
      { text: "The eye of the storm passes over, still and golden.", retold: "easing", weather: -1 },
    ]),
  },
);
