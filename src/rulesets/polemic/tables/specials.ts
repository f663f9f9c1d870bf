import { z } from "zod";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { cellsField, toReadAloud } from "./fields";

// The two rows of the encounter grid whose results depend on where the group is and what the sky is doing.

export const terrainSpecialsRule = ownRule(
  "Terrain Specials",
  RULINGS.encounterGrid,
  z.record(z.string(), cellsField("Results, worst first")).meta({ keys: "terrains" }),
  {
    plains: toReadAloud([
      {
        text: "The crust drops into a sinkhole, and takes someone with it.",
        harm: { damage: "1d6", on: "someone" },
        mark: "Sinkhole",
      },
      { text: "Dead topsoil lifts in a wall of grit.", harm: { exhaustion: 1 } },
      { text: "A fallen fence lies in wait under the dust, all barbs.", harm: { notches: 1, on: "someone" } },
      { text: "An old field drain, too wide to jump, cuts across the way.", miles: 1 },
      { text: "A herd stands where the first Front found it, hollow as bells.", mark: "Hollow herd" },
      { text: "A farm's storm cellar, with one shelf still sealed.", rations: 2 },
    ]),
    hills: toReadAloud([
      {
        text: "A fresh fissure splits the slope under their feet.",
        harm: { damage: "1d6", on: "someone" },
        mark: "Fissure",
      },
      {
        text: "Old gas has pooled in a hollow, and someone stoops into it.",
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "With no roots to hold it, the hillside slides. Everything has to be dug out.",
        harm: { exhaustion: 1 },
      },
      { text: "A gully that is on no map has to be walked round.", miles: 1 },
      { text: "The rain has bared a giant cut in the chalk, pointing at something.", mark: "Chalk giant" },
      { text: "A lead mine's adit, dry, with a door that still seals.", mark: "Sealed adit", shelter: true },
    ]),
    forest: toReadAloud([
      {
        text: "One dead trunk topples, and brings down an acre.",
        harm: { damage: "1d8", on: "someone" },
        mark: "Deadfall",
      },
      { text: "A bank of puffballs goes off together.", harm: { ability: "wisdom", on: "someone" } },
      {
        text: "Thorns, turned to glass by the rain, rake at their gear.",
        harm: { notches: 1, on: "someone" },
      },
      { text: "Leaf ash lies thigh deep between the trees.", miles: 1 },
      { text: "One tree is in full green leaf. Nothing lies near it, not even dust.", mark: "Living tree" },
      { text: "A poacher's larder, hung high and smoked hard.", rations: 2 },
    ]),
    swamp: toReadAloud([
      {
        text: "Marsh gas goes up with a thump, and keeps burning.",
        harm: { damage: "1d4" },
        mark: "Burning pool",
      },
      {
        text: "The mud takes someone to the chest, and keeps a pack.",
        harm: { exhaustion: 1, on: "someone" },
        rations: -2,
      },
      { text: "A pool that looked like water starts on their boots.", harm: { notches: 1, on: "someone" } },
      { text: "The firm ground turns out to be afloat, and drifting.", miles: 1 },
      { text: "A drowned village shows its weathercock, still turning.", mark: "Drowned steeple" },
      { text: "Someone's eel traps, full and long unvisited.", rations: 2 },
    ]),
    ruins: toReadAloud([
      {
        text: "A house front leans out and falls across the street.",
        harm: { damage: "1d8", on: "someone" },
        mark: "Fallen street",
      },
      {
        text: "A shut room lets out the air of the last day.",
        harm: { ability: "constitution", on: "someone" },
      },
      { text: "Slates come off a roof like thrown knives.", harm: { notches: 1, on: "someone" } },
      { text: "Every way on is barricaded, from the inside.", miles: 1 },
      { text: "A wall of chalked messages from people seeking people. One is new.", mark: "Message wall" },
      {
        text: "A counting-house vault stands open, empty and airtight.",
        mark: "Airtight vault",
        shelter: true,
      },
    ]),
    mountains: toReadAloud([
      { text: "Rotten rock lets go above them.", harm: { damage: "1d6" }, mark: "Rockfall" },
      {
        text: "A ledge crumbles, and someone is hauled back by the straps.",
        harm: { damage: "1d4", notches: 1, on: "someone" },
      },
      { text: "The air is too thin to pull through a filter.", harm: { exhaustion: 1 } },
      { text: "The path ends at a drop, and starts again on the far side.", miles: 2 },
      { text: "A line of dead lichen shows how high the Fronts come.", mark: "Gas line" },
      {
        text: "A hermit's cell above the gas, with the hermit's blessing carved on the door.",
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
      { text: "A yellow streak in the murk goes straight through their filters.", harm: { damage: "1d2" } },
      {
        text: "A filter clogs solid, and has to be changed in the open.",
        harm: { ability: "constitution", on: "someone" },
      },
      {
        text: "The itch gets under someone's gear and will not stop.",
        harm: { exhaustion: 1, on: "someone" },
      },
      { text: "Roofs and steeples stand in the murk, and are gone when they get there.", miles: 1 },
      { text: "Three suns show through, each the wrong colour." },
      { text: "The murk lifts to just above head height, and stays there.", weather: -1 },
    ]),
    "acid-rain": toReadAloud([
      { text: "A cloudburst strong enough to smoke on stone.", harm: { notches: 1 } },
      { text: "The wet finds its way into the food.", rations: -2 },
      { text: "A drip works through a collar.", harm: { damage: "1d4", on: "someone" } },
      { text: "Every ditch is a fuming stream.", miles: 1 },
      { text: "The rain etches an old inscription back into view." },
      { text: "For a few hours it falls as plain, sweet water.", weather: -1 },
    ]),
    warning: toReadAloud([
      { text: "A buckle knocks on a blade, and the sky answers.", harm: { damage: "2d6", on: "someone" } },
      {
        text: "A ball of lightning drifts through the group and bursts.",
        harm: { notches: 1, on: "someone" },
      },
      { text: "Everything metal begins to spark, and must be wrapped in rags.", miles: 1 },
      { text: "Small things pour out of the ground, all running the same way." },
      { text: "Green fire stands on every point, bright enough to read by." },
      { text: "A strike leaves a branching rod of glass, worth 50 silver to a wizard." },
    ]),
    "gas-front": toReadAloud([
      {
        text: "The poison reaches out in a rope, feeling for warmth.",
        harm: { damage: "1d6", on: "someone" },
      },
      { text: "Leather and cord begin to soften and drip.", harm: { notches: 1 } },
      { text: "A taint gets into the food, which starts to move.", rations: -3 },
      {
        text: "Faces form in the green. Someone knows one of them.",
        harm: { ability: "wisdom", on: "someone" },
      },
      { text: "Something far off screams for much too long." },
      { text: "The green thins overhead, and shows how far it stretches." },
    ]),
    clear: toReadAloud([
      {
        text: "Someone unmasks to feel the air, just as it turns.",
        harm: { ability: "constitution", on: "someone" },
      },
      { text: "Bare sunlight blisters skin that has forgotten it.", harm: { damage: "1d2", on: "someone" } },
      { text: "They can see for miles, and be seen. Something has noticed." },
      { text: "The whole dead country lies in view, and nobody speaks for a while." },
      { text: "Seeds that have waited years flower within the hour." },
      { text: "A clean breeze. Masks come off, and somebody laughs.", harm: { exhaustion: -1 } },
    ]),
    storm: toReadAloud([
      { text: "Half a roof comes through at head height.", harm: { damage: "1d8", on: "someone" } },
      { text: "Flying grit scours their gear.", harm: { notches: 1, on: "someone" } },
      { text: "A pack bursts, and the wind has it.", rations: -2 },
      { text: "They can only link arms and crawl.", miles: 2 },
      { text: "The wind drops something from far away at their feet: a letter, a hat, a living fish." },
      { text: "The eye of the storm passes over, still and golden.", weather: -1 },
    ]),
  },
);
