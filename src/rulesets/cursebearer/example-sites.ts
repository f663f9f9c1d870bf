import type { Sketch } from "../../world/map/sketch";

export const SITES: Sketch["sites"] = {
  "0208": {
    name: "Candlewick",
    glyph: "village",
    haven: true,
    seen: "A market town where every bell has been wrapped in wool since harvest.",
    found: "Even the sheep bells are stuffed. People stop talking whenever a spoon touches a cup.",
    secret:
      "The bells ring by themselves for whoever will die next. The party carries the clapper that began it, which [[Maud Tranter]] found in her bed. She wants it taken to [[Saint Orrow's Hush]] before the wool wears through. [[Noll Pinnock]] knows how it came here.",
  },
  "0204": {
    name: "Tallow Cross",
    glyph: "well",
    haven: true,
    seen: "An inn, a smithy and a furrier, at the last crossroads.",
    found: "The furrier has a second, fresher copy of the party's map.",
    secret:
      "It is the last place to buy furs, at 20 coins. [[Griet Sallis]] sells them, and sells word of each buyer to [[The Mutes]]. [[Hamo Ketch]], the smith, has iron that the clapper cannot sound against.",
  },
  "0708": {
    name: "The Last Toll",
    glyph: "watchtower",
    seen: "The road ends at a gatehouse with no wall on either side.",
    found: "The keeper's ledger lists everyone who went east this year. None is marked as back.",
    secret:
      "[[The Wardens of the Toll]] take one true word from each traveller, who can never say it again. [[Piers Latchford]] keeps the words in jars, and wants someone to find his daughter, who went through without paying. Going round the gate is easy, and sets the wardens on the party as pursuers, at +2.",
  },
  "0804": {
    name: "The Founder's Pit",
    glyph: "cave-entrance",
    hidden: true,
    found: "A bell mould as big as a barn, dug into the forest floor and still warm.",
    secret:
      "The founder's apprentice, [[Annot Latchford]], lives in it. She knows that the clapper was cast from a gallows chain, and wants to melt it down. That would work, and would let out everyone who was hanged in the chain. She has a tuning fork that stuns any of [[The Mutes]] for a Round.",
  },
  "1110": {
    name: "Drowned Steeple",
    glyph: "obelisk",
    seen: "A weathercock, at about the height of a heron.",
    found: "Dry stairs lead down inside. There are 5 uses of healing supplies in the vestry.",
    secret:
      "This parish had the clapper before [[Candlewick]], and sank itself to get some quiet. Its people are still in their pews, and want to know whether it worked. If the clapper sounds here, the windows give way. The parish book says who sent it to them: [[Mother Ursel]].",
  },
  "1307": {
    name: "Shieling",
    glyph: "camping-tent",
    haven: true,
    seen: "Turf huts and goat smoke. The herders lodge anyone who will sing.",
    found: "The singing is a test. Those who came last month only moved their lips.",
    secret:
      "[[The Mutes]] come down the trail every few days, and each time one more herder wakes without a voice. [[Old Yelland]] will guide anyone who puts a stop to it.",
  },
  "1603": {
    name: "Saint Orrow's Hush",
    glyph: "church",
    haven: true,
    seen: "A monastery on the snow line, with an empty belfry.",
    found: "The sisters can still the clapper, but only inside the bell that it was taken from.",
    secret:
      "That bell hangs in [[Old Carillon]]. The abbess, [[Mother Ursel]], sold it, and will not say so. [[Sister Tibb]] drove the cart, and will.",
  },
  "1708": {
    name: "Old Carillon",
    glyph: "ancient-ruins",
    seen: "A dead city of forty towers. On still days one of them hums.",
    found: "The streets shift between peals. Crossing them is a near journey of 4 Steps.",
    secret:
      "The tower that hums has the bell of [[Saint Orrow's Hush]]. Hanging the clapper takes a Significant Time, and stilling it takes a sister of the house. If it swings once first, [[The Sexton]] has what he wants. The other thirty-nine bells are silver, and each screams when it is moved.",
  },
  "1907": {
    name: "The Mute Tower",
    glyph: "castle",
    hidden: true,
    found: "No sound carries within a mile of it. The great bell's rope runs down into the ground.",
    secret:
      "[[The Sexton]] waits here for his clapper. Set pursuers on the party once it has been rung. Nothing can be said here, so no spell or warning either. The stolen voices hang in the cellar, in bladders, and go home if those are cut.",
  },
};

export const TO_STOCK = {
  "0410": "farmstead",
  "0405": "gallows",
  "0106": "cursed-well",
  "0302": "mine",
  "0102": "barrow",
  "0610": "stone-circle",
  "0603": "witchs-house",
  "0311": "drowned-manor",
  "0811": "causeway",
  "1002": "hunting-lodge",
  "1301": "hospice",
  "1410": "empty-village",
  "1711": "fallen-giant",
};
