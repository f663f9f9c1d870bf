import { z } from "zod";
import { choiceField, diceField, pickField, switchField, wholeField } from "../../../base/fields";
import { evenTable, tableSchema } from "../../../base/tables";
import { ownRule } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { SCENES, type Staging } from "./scenes";

const effectSchema = z.object({
  hazard: pickField("Hazard", "hazards").optional(),
  burden: wholeField("Burden", 0, -20, 20),
  finds: pickField("They find", "supplies").optional(),
  uses: diceField("Uses found").optional(),
  food: choiceField("A day's rations", { lost: "Lost", spoiled: "Spoiled" }).optional(),
  alarm: wholeField("Trouble rating rises by", 0, -5, 5),
  sureFooted: switchField("Advantage on the next navigation Test"),
  camp: switchField("A proper camp tonight"),
  noCamp: z.boolean().optional().meta({ title: "No proper camp tonight" }),
  rumour: z.boolean().optional().meta({ title: "They learn a rumour" }),
  adversaries: z.int().min(-5).max(20).optional().meta({
    title: "Adversaries' bonus to track",
    description: "Give one if the row is adversaries, who must Test to find a Hidden March.",
  }),
  avoidable: switchField("Only if the Bearer says", false, "It hangs on what the players decide."),
});
export type Effect = z.infer<typeof effectSchema>;

const rowSchema = tableSchema.shape.rows.element.extend({
  effect: effectSchema.optional().meta({ title: "Effect" }),
});

type Written = z.input<typeof effectSchema>;

function table(name: string, staging: readonly Staging[], entries: readonly (string | [string, Written])[]) {
  const written = entries.map((entry): [string, Written?] => (typeof entry === "string" ? [entry] : entry));
  const even = evenTable(
    name,
    written.map(([text]) => text),
  );
  const rows = even.rows.map((row, at) => ({ ...row, ...staging[at], effect: written[at]?.[1] }));
  return { ...even, prompts: true, rows };
}

const risk = (hazard: string) => ({ hazard, avoidable: true });

// Each Trouble names what it threatens, so that the players have something to decide.
const USUAL = {
  trouble: table("Trouble in the wilds", SCENES.wilds, [
    ["Wolves keep pace a bowshot off. They will take whoever next works alone.", { adversaries: 4 }],
    ["Rain sets in for the night. Find a roof, or everyone is Soaked through.", risk("soaked-through")],
    [
      "Damp has got into the packs. Stop to dry them, or a day's rations become spoiled food.",
      { food: "spoiled", avoidable: true },
    ],
    [
      "Deserters hold the only easy way on. Their toll is food, and they are too hungry to haggle.",
      { adversaries: 1 },
    ],
    "A sow bear has claimed the campsite, and the packs are between her and her cubs.",
    [
      "A warden takes them for poachers and has already blown her horn. Her riders are an hour off.",
      { adversaries: 3 },
    ],
    [
      "Grass fire, upwind and spreading. Run and abandon something, or cross through Choking smoke.",
      risk("choking-smoke"),
    ],
    "Someone has been turning the waymarks to lead travellers to one particular hollow.",
    "A pedlar asks to share the fire. His shadow arrives a few minutes after he does.",
    "The bridge ahead hangs by one rope. It will bear people or baggage, but not both.",
    [
      "A village is out with torches after a curse-carrier. The description nearly fits one of them.",
      { adversaries: 1 },
    ],
    [
      "Something circles the camp, trying out their voices. Face it, or pass a Sleepless night.",
      risk("sleepless-night"),
    ],
  ]),
  "trouble-cold": table("Trouble in the cold", SCENES.cold, [
    [
      "The flat white ground is a lake, and it has begun to tick. Whoever is heaviest risks Icy water.",
      risk("icy-water"),
    ],
    [
      "A cornice overhangs the way. One shout or clash of steel and someone is Buried in snow.",
      risk("buried-in-snow"),
    ],
    "The sky turns the colour of slate. Dig in and lose a day, or go on roped and blind.",
    [
      "A white cat the size of a pony has dug up their last camp and liked what it found.",
      { adversaries: 4 },
    ],
    "Six pilgrims sit frozen round a dead fire. Next morning they sit round the party's.",
    [
      "Herders say that the party's tracks led raiders to their winter store, and want it made good.",
      { adversaries: 3 },
    ],
    [
      "The fuel is gone. There is no proper camp until they burn something that they value.",
      { noCamp: true },
    ],
    ["A snow bridge drops a pack into a crevasse. It lies on a ledge, a Hard haul below.", risk("hard-haul")],
  ]),
  "trouble-mire": table("Trouble in the mire", SCENES.mire, [
    [
      "The mud is breathing. Go round through deep water, or straight on through Marsh gas.",
      risk("marsh-gas"),
    ],
    "The water has risen a hand since noon, and the only dry ground is somebody's tomb.",
    "A lantern bobs ahead at their own pace. The hindmost has already started after it.",
    [
      "They have trampled a line of eel traps. The owners are all round them, in the reeds.",
      { adversaries: 2 },
    ],
    [
      "Grubs have hatched in the food. Throw out a day's rations, or all risk a Tainted meal.",
      risk("tainted-meal"),
    ],
    "One of the logs in the causeway is watching them, and it is the longest.",
  ]),
  "trouble-waste": table("Trouble in the wastes", SCENES.wastes, [
    [
      "A brown wall stands on the horizon. Reach the rocks in time, or meet a Scalding wind.",
      risk("scalding-wind"),
    ],
    "The well is sound, but its keepers sell water only for a true name or a year's service.",
    ["The crust rings hollow underfoot, and something below is matching their stride.", { adversaries: 3 }],
    [
      "Bones lie in a ring a mile across. They notice it from the inside: this is Cursed ground.",
      { hazard: "cursed-ground" },
    ],
    ["Riders watch from each ridge in turn, waiting for them to weaken.", { adversaries: 3 }],
    "They come on their own camp, a week old, with one grave beside it. Its digger is near.",
  ]),
  "trouble-streets": table("Trouble in the streets", SCENES.streets, [
    [
      "A chain is drawn across the way. Those behind it are searching everyone for curse marks.",
      { adversaries: 1 },
    ],
    "A child runs off with one pack, slowly enough to be followed.",
    "The cellar roof under the street gives way, and the party is now on two levels.",
    "A funeral fills the lane. To cross it is an insult; to join it is to be counted as kin.",
    ["Whistles pass from roof to roof. Someone is selling news of where they are going.", { adversaries: 2 }],
    [
      "Fire in a shuttered house, and knocking from inside. The way in is through Choking smoke.",
      risk("choking-smoke"),
    ],
  ]),
  events: table("Events", SCENES.events, [
    [
      "A travellers' cache of rations under a cairn, with a tally stick asking for as much in return.",
      { finds: "rations", uses: "1d4" },
    ],
    [
      "A dry cave with a swept hearth. It is a proper camp tonight, and somebody will be back in spring.",
      { camp: true },
    ],
    [
      "A bonesetter going the other way will treat one Affliction, for news of her missing brother.",
      { rumour: true },
    ],
    [
      "A high place and an hour of clear air. Whoever climbs it gives the navigator Advantage.",
      { sureFooted: true },
    ],
    [
      "A stag stands mired to the chest. They can have its meat, or the goodwill of whatever gilded its antlers.",
      { finds: "rations", uses: "2d4", avoidable: true },
    ],
    [
      "A drover knows a way round the next obstacle, and will show it to anyone who helps with a calving.",
      { rumour: true },
    ],
    [
      "A warm spring, hung with rags. Each bather who leaves something dear sheds 2 Burden.",
      { burden: -2, avoidable: true },
    ],
    [
      "A roofless chapel whose garden has run wild with healing herbs, among graves still tended.",
      { finds: "healing-supplies", uses: "1d4" },
    ],
    ["A dead courier, with a sealed letter for someone at their destination.", { rumour: true }],
    [
      "A star falls beyond the next rise. The crater holds spell components, and others saw it too.",
      { finds: "spell-components", uses: "1d4", avoidable: true },
    ],
    [
      "Charcoal burners offer supper and a song. The third verse describes what lies ahead.",
      { rumour: true },
    ],
    "A lame hound falls in behind them. Fed once, it gives warning of the next Trouble.",
  ]),
  setbacks: table("Setbacks", SCENES.setbacks, [
    ["A strap parts over running water. A day's rations go with it.", { food: "lost" }],
    ["A turned ankle. Someone carries their pack, or they take 1 Burden.", { burden: 1, avoidable: true }],
    ["They leave a trail that a child could follow. The Trouble rating rises by 1.", { alarm: 1 }],
    "A piece of gear is torn, and is no use until mended with crafting materials.",
    [
      "They are still out alone at dusk, and must be fetched or pass a Sleepless night.",
      risk("sleepless-night"),
    ],
    "They took something that was left as an offering, and it has been missed.",
  ]),
};

const EFFECTS = new Map(
  Object.values(USUAL).flatMap(({ rows }) => rows.map(({ text, effect }) => [text, effect])),
);

/** House rules hold whole tables, so a row of ours that was copied with no effect takes the one that we give it. */
const keptRowSchema = rowSchema.overwrite((row) => {
  const effect = row.effect ?? EFFECTS.get(row.text);
  return effect === undefined ? row : { ...row, effect: effectSchema.parse(effect) };
});

export const tables = ownRule(
  "Random tables",
  RULINGS.troubleAndEvents,
  z.record(z.string(), tableSchema.extend({ rows: z.array(keptRowSchema).min(1).meta({ title: "Rows" }) })),
  USUAL,
);
