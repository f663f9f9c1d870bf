import type { WrittenTables } from "../../world/stocking/tables";

/** What stocks the maps of a game that has no tables of its own. */
export const PLAIN_TABLES: WrittenTables = {
  siteKinds: {
    tower: {
      name: "Tower",
      glyph: "watchtower",
      names: ["{word} Tower", "{family}'s Folly", "{word} Beacon"],
      sights: ["A tower, leaning away from the wind.", "A tower with washing hung from its top window."],
      finds: ["Bedding for six, and boots for seven.", "Tally marks climb the stair, and stop at forty."],
      occupants: [
        "{person}, the last of the garrison, wants to be relieved in writing.",
        "{person} is up here hiding from a wedding, and wants to know whether it is over.",
      ],
      dangers: ["The ninth stair tips.", "Whoever lights the beacon brings {faction} within a day."],
      prizes: ["A spyglass as long as a leg.", "A year's pay for twenty soldiers. It is under the hearth."],
      traces: ["a signal flag"],
    },
    cave: {
      name: "Cave",
      glyph: "cave-entrance",
      names: ["{word} Hole", "{family}'s Cellar", "{word} Burrows"],
      finds: ["A hole in a bank, breathing warm air.", "A stair goes down among the roots, swept clean."],
      occupants: [
        "{person} came in to shelter from the rain nine years ago, and asks whether it has stopped.",
        "A bear with a collar on. It wants the collar off, and will dance for anyone who comes near.",
      ],
      dangers: ["Candles go out at knee height.", "It floods to the roof an hour after rain."],
      prizes: [
        "A smuggler's stock of brandy.",
        "A vein of silver as thick as a thumb. It holds up the roof.",
      ],
      traces: ["a white, eyeless fish"],
    },
  },
  settlementKinds: {
    village: {
      name: "Village",
      glyph: "village",
      names: ["{word}stead", "{word} Cross", "{word}well"],
      sights: ["Patched fields, a gate, and somebody watching from it."],
      finds: ["Every door has a new bolt on the outside."],
      occupants: ["{person}, the reeve, wants one quiet week."],
      dangers: ["The tithe is due to {faction}, and has been eaten."],
      prizes: ["A mule that knows every road home."],
      traces: ["a loaf with a village's mark on it"],
    },
  },
  factionKinds: {},
  townsfolk: [
    {
      role: "smith",
      about: "Shouts, from habit.",
      wants: "An apprentice fetched back from {other}.",
      secret: "The apprentice did all the good work.",
    },
  ],
  siteTies: [
    "A trail of dropped things leads to {other}, {way}. The first is {trace}.",
    "{townsperson} of {town} comes here on moonless nights, and would pay to keep that quiet.",
    "Someone has scratched a map here. It shows {other}, {way}, and a skull.",
  ],
  rumourForms: [
    {
      truth: "true",
      text: "A pedlar swears that at {other}, {way}, there is {prize}.",
      secret: "So there is. {danger}",
    },
    {
      truth: "half",
      text: "At {other}, {way}, anyone can walk in and take {prize}.",
      secret: "It is there, but not for the taking. {danger}",
    },
    {
      truth: "false",
      text: "They say that {other}, {way}, holds {fake}.",
      secret: "What it holds is {prize}.",
    },
  ],
  nameLists: {
    word: ["Ash", "Bitter", "Cinder", "Dun", "Gaunt", "Hollow", "Mire", "Rook", "Salt", "Tallow", "Wether"],
    given: ["Aldith", "Bram", "Col", "Edda", "Hob", "Ivo", "Maud", "Osk", "Sib", "Wat"],
    family: ["Carder", "Dunnock", "Garth", "Lovage", "Pike", "Rudd", "Teasel", "Yarrow"],
  },
  regionNames: { plains: ["The {word} Country", "{family}'s March", "The {word} Reach"] },
};
