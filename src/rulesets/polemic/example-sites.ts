import type { Sketch } from "../../world/map/sketch";

const lines = (...each: string[]) => each.join("\n");

export const SITES: Sketch["sites"] = {
  "0308": {
    name: "Bellwether",
    glyph: "village",
    haven: true,
    seen: "Ninety people in a wool hall, its windows stopped with tar.",
    found: "The bell-keeper pays 400 silver for a working pump valve. The hall's own is failing.",
    secret: lines(
      "In charge: [[Dorcas Tapsell]], the bell-keeper, wants a valve fetched from [[Highwater Pumps]] before anyone counts the strokes of the pump.",
      "Trouble: The valve will last forty days. The bell-keeper has told nobody how bad it is.",
      "On offer: 400 silver, and the bunks beside the stove.",
      "Tie: Nineteen people were put out of here for a cough. They are at [[Coughers' Coach]], and one of them built the pump.",
    ),
  },
  "0708": {
    name: "The Toll Vault",
    glyph: "bunker",
    seen: "A tollhouse with a green door painted on its cellar hatch: the sign for safe air.",
    found: "A visitors' book. The last party signed in as five, and out as six.",
    secret: lines(
      "Here: [[Obed Pounce]] takes the toll, a true thing from each guest. He wants to know who the sixth was, since he saw only five go.",
      "Danger: Something thin lives behind the felt. It leaves with any party that does not count itself at the door, and eats a ration a day.",
      "Prize: A shelf of filters, left by guests for the next. There are seven.",
      "Tie: The five were gardeners from [[The Glasshouse]], on their way home from [[The Seed Barrow]].",
    ),
  },
  "1107": {
    name: "Saint Orrery's",
    glyph: "church",
    seen: "A spire fused to glass by lightning. Its crypt is known to seal.",
    found: "Behind the altar, a plan of the waterworks shows a culvert into the valve room.",
    secret: lines(
      "Here: [[Mercy Oddie]], the sexton, was late for church on the last Sunday. She wants her sister cut out of the Congregation.",
      "Danger: The Congregation sheltered here once, and comes back on dark nights to stand outside. Whoever joins in the hymn must Save vs Doom or open the door.",
      "Prize: The charnel house holds a ton of old bones, which any Stoneshell Crab would follow for miles.",
      "Tie: The engineer of [[Highwater Pumps]] is the third tenor from the left, and still knows which way the valves unscrew.",
    ),
  },
  "1505": {
    name: "Highwater Pumps",
    glyph: "factory",
    seen: "A brick engine house under a dam. Its beam is still nodding.",
    found: "Three good valves, each Oversized, and the engineer's airtight office.",
    secret: lines(
      "Here: [[Jabez Grice]] has claimed the place for [[The Residuary Legatees]], and has been shut in the office for nine days. He wants to be rescued without admitting it.",
      "Danger: A Stoneshell Crab wears the boiler. Its breathing is what moves the beam.",
      "Prize: Three valves. Each takes an hour to unscrew, and they have left-hand threads: forcing one ruins it.",
      "Tie: The beam is all that keeps the dam from filling. If the crab leaves, the river rises over [[Coughers' Coach]] in a week.",
    ),
  },
  "0904": {
    name: "The Seed Barrow",
    glyph: "cave-entrance",
    hidden: true,
    found: "A burial mound relined with lead, holding two hundred jars of living seed.",
    secret: lines(
      "Here: The first tenant, a bronze-age queen, has been moved to a shelf. She wants her bed back, or one bean grown where she can see it.",
      "Danger: The jars stand on the pans of a balance. If the weight changes, a lead door drops, and there is air for a watch.",
      "Prize: Two hundred jars of seed. Any one would buy a valve, or start a war.",
      "Tie: [[The Glasshouse]] buried these against its own failure, and counts them every month.",
    ),
  },
  "1211": {
    name: "Coughers' Coach",
    glyph: "old-wagon",
    hidden: true,
    found: "A mail coach sunk to the roof, with a stovepipe and a dozen stolen masks.",
    secret: lines(
      "Here: [[Nan Tapsell]] leads the Mask Thieves. She wants the six children taken back into [[Bellwether]].",
      "Danger: The planks across the mud are laid to tip, but for those with a stamp stuck on them.",
      "Prize: Nan can mend the old valve with a boot heel, and it would last ten years.",
      "Tie: The Mask Thieves were turned out of [[Bellwether]] for their cough. It is not catching.",
    ),
  },
  "0503": {
    name: "Gallows Mill",
    glyph: "windmill",
    seen: "Bare sails that turn against the wind.",
    found: "The miller's weather diary: forty years of it, running to next spring.",
    secret: lines(
      "Here: [[Enoch Varley]] writes the diary in his sleep, and does not read it. He wants someone to look at the last page and keep a straight face.",
      "Danger: The diary is right about every Gas Front but one.",
      "Prize: He will copy out any one week for a ration. It is as good as a Forecast that cannot fail.",
      "Tie: The entry for the fortieth day says only “No smoke from [[Bellwether]].” It is in pencil.",
    ),
  },
  "1810": {
    name: "The Glasshouse",
    glyph: "castle",
    haven: true,
    seen: "A duke's winter garden, lit green from within.",
    found: "Thirty gardeners trade fruit for filters, and ask no visitor to stay a third night.",
    secret: lines(
      "In charge: [[Verity Scrope]], the Head Gardener, wants the count of her people explained. There are thirty, and thirty-one dinners are eaten.",
      "Trouble: They need a valve too, and will pay double.",
      "On offer: 800 silver for a valve, and a peach.",
      "Tie: Whatever eats the extra dinner came home with the party that last slept at [[The Toll Vault]].",
    ),
  },
};

/** The rest of the country is rolled from the game's own tables. */
export const TO_STOCK = {
  "0202": "lodge",
  "0702": "beacon",
  "1101": "abbey",
  "1303": "mine",
  "1902": "eyrie",
  "1904": "spa",
  "0105": "farm",
  "0311": "fair",
  "0611": "barrow",
  "0813": "gas-pool",
  "1011": "drowned-village",
  "1512": "caravan",
  "1708": "fungus-ring",
  "1913": "battery",
  "2007": "manor",
};
