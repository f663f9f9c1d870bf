import { HERBS } from "../terms";
import { anyTime, atNight, DRY_LAND, maybe, only, type Written, walking } from "./prompt";

/** One that falls on one of them falls on whoever made the Test. */
export const SETBACKS: Written[] = [
  anyTime(
    "A parted strap",
    "waves",
    "A strap goes with a crack, and a bag sails off downstream.",
    "A strap parts over running water. A day's rations go with it.",
    { food: "lost" },
  ),
  anyTime(
    "A turned ankle",
    "walking-boot",
    "Something rolls underfoot, and everyone hears the ankle.",
    "A turned ankle. Someone carries their pack, or they take 1 Burden.",
    maybe({ burden: 1, onOne: true }),
  ),
  anyTime(
    "A plain trail",
    "footprint",
    "You look back. Anyone could see which way you have come.",
    "They leave a trail that a child could follow. The Trouble rating rises by 1.",
    { alarm: 1 },
  ),
  anyTime(
    "Torn gear",
    "toolbox",
    "Something snags, holds for a moment, and rips.",
    "A piece of gear is torn, and is no use until mended with crafting materials.",
    maybe({ loses: "crafting-materials", uses: "1" }),
  ),
  anyTime(
    "A holed purse",
    "two-coins",
    "Your purse feels comfortable for the first time in days.",
    "It has been leaking a coin every hundred paces, in a line that leads straight to them.",
    { coins: -5, onOne: true, alarm: 1 },
  ),
  anyTime(
    "A broken jar",
    "round-bottom-flask",
    "You sit down on your pack, and there is a crunch and a smell of camphor.",
    "The salves have soaked into the spare socks.",
    { loses: HERBS, uses: "1d2" },
  ),
  anyTime(
    "A slipped knife",
    "scalpel",
    "It is such a small job that you do not bother to look at it.",
    "The cut is clean. The blood runs uphill, and spells the first letter of something.",
    { damage: "1d4", onOne: true },
  ),
  anyTime(
    "Hard words",
    "three-friends",
    "Somebody says what they have been thinking since the first day.",
    "Ask the player what it was. Unless it is made up by nightfall, everyone takes 1 Burden.",
    maybe({ burden: 1 }),
  ),
  ...only(
    DRY_LAND,
    atNight(
      "One short",
      "moon",
      "The light is going, and you count heads twice.",
      "They are still out alone at dusk, and must be fetched or pass a Sleepless night.",
      maybe({ hazard: "sleepless-night", onOne: true }),
    ),
    anyTime(
      "An offering",
      "obelisk",
      "It was only lying on a flat stone. Now all the birds have stopped.",
      "They took something that was left as an offering, and it has been missed.",
      maybe({ alarm: 2 }),
    ),
    walking(
      "The tent pegs",
      "camping-tent",
      "You can picture exactly where you left the tent pegs.",
      "They are half a day back. Stones might do, if the wind stays down.",
      maybe({ noCamp: true }),
    ),
    anyTime(
      "A nest",
      "spider-web",
      "You put your hand into a hole, and the hole begins to hum.",
      "Hornets. They follow for a mile, and remember faces.",
      { damage: "1d4", onOne: true },
    ),
    anyTime(
      "The wrong mushrooms",
      "cooking-pot",
      "They look just like the ones that your aunt used to pick. You remember, now, how she died.",
      "They are already in the pot, with everything else.",
      { food: "spoiled" },
    ),
  ),
];
