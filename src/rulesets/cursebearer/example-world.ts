import { bridged } from "../../base/hex/pathfinding";
import { writingIn } from "../../kit/gazetteer/written";
import { addBand, addEvent, addFaction, type Gazetteer, noGazetteer } from "../../world/gazetteer/records";
import type { Atlas } from "../../world/map/atlas";
import { PEOPLE } from "./example-people";

const RUMOURS = [
  {
    toldAt: "Candlewick",
    of: "The Founder's Pit",
    truth: "true",
    text: "There is a place in the forest, north of the road's end, where snow never lies. The bell was cast there, and someone still feeds the fire.",
    secret: "It is [[The Founder's Pit]], and she is [[Annot Latchford]].",
  },
  {
    toldAt: "Candlewick",
    of: "Drowned Steeple",
    truth: "half",
    text: "They had the same trouble with their bells at [[Drowned Steeple]], and they found a cure.",
    secret: "They drowned the parish. It is quiet.",
  },
  {
    toldAt: "Candlewick",
    of: "The Last Toll",
    truth: "false",
    text: "The keeper of [[The Last Toll]] murders everyone who goes east. That is why none come back.",
    secret: "He takes only a word. It is [[The Mutes]] who keep them.",
  },
  {
    toldAt: "Tallow Cross",
    of: "Shieling",
    truth: "true",
    text: "If you get as far as [[Shieling]], sing before you knock. They shoot at quiet people.",
    secret: "They have good reason, and good aim.",
  },
  {
    toldAt: "Tallow Cross",
    of: "Saint Orrow's Hush",
    truth: "half",
    text: "The sisters of [[Saint Orrow's Hush]] are so holy that not one has died in eleven years.",
    secret: "Not one has. Holiness has nothing to do with it.",
  },
  {
    toldAt: "Shieling",
    of: "Old Carillon",
    truth: "true",
    text: "A nun drove a bell as big as a hut down our trail, years back, toward [[Old Carillon]]. She cried all the way.",
    secret: "It was [[Sister Tibb]].",
  },
  {
    toldAt: "Shieling",
    of: "The Mute Tower",
    truth: "true",
    text: "East of the dead city there is a place where you cannot hear your own feet. My voice is there. I dream of it.",
    secret: "It is in the cellar of [[The Mute Tower]], with forty others.",
  },
  {
    toldAt: "Saint Orrow's Hush",
    of: "Old Carillon",
    truth: "false",
    text: "Our bell was carried off by giants, and broken up. There is no use in looking at [[Old Carillon]].",
    secret: "[[Mother Ursel]] has the novices learn this by heart.",
  },
] as const;

/** Who lives at the example's keyed sites, what they are working towards, and what is said of them. */
export function folkOfTheClapper(atlas: Atlas): Gazetteer {
  const world = noGazetteer();
  const { at, addPeople, addRumours } = writingIn(world, atlas);
  const mutes = addFaction(world, {
    name: "The Mutes",
    glyph: "death-skull",
    seat: at("The Mute Tower"),
    standing: -1,
    about:
      "They dress as for a funeral, and walk in step. They take people's voices, and leave a black ribbon.",
    aim: "To get the clapper back, or make another.",
    secret: "They are this year's travellers. Each will go home if their voice is let out.",
    clocks: [
      {
        name: "Gather a hundred voices, to cast a new clapper",
        segments: 6,
        filled: 2,
        outcome:
          "The great bell sounds in [[Old Carillon]]. Everyone for whom a bell has rung since harvest dies at once.",
      },
    ],
  });
  const sisters = addFaction(world, {
    name: "The Sisters of the Hush",
    glyph: "church",
    seat: at("Saint Orrow's Hush"),
    standing: 1,
    about: "They take in cursed things, and keep them quiet.",
    aim: "To keep bell and clapper apart for ever.",
    secret: "Only the abbess knows why, and the others are beginning to count on their fingers.",
    clocks: [
      {
        name: "Find a ship that will take the clapper",
        segments: 8,
        filled: 1,
        outcome: "Six strong sisters set out to take it from the party. Add them as pursuers, at +3.",
      },
    ],
  });
  const wardens = addFaction(world, {
    name: "The Wardens of the Toll",
    glyph: "watchtower",
    seat: at("The Last Toll"),
    about: "They have kept the end of the road since there was more of it.",
    aim: "To let nothing come west.",
    secret: "They are saving up words for one sentence, which will close the east for good.",
    clocks: [
      {
        name: "Collect the last words of the sentence",
        segments: 4,
        filled: 1,
        outcome:
          "A wall stands on both sides of [[The Last Toll]], as far as anyone has walked. Its hex is an obstacle: a barred gate.",
      },
    ],
  });
  mutes.rival = sisters.id;
  sisters.rival = mutes.id;
  wardens.rival = mutes.id;

  addPeople(PEOPLE);
  addRumours(RUMOURS);
  addEvent(world, {
    title: "The wool wears through in Candlewick",
    day: 24,
    hex: at("Candlewick"),
    shared: true,
    aloud:
      "The clapper jumps in its wrappings. Far behind you, one after another, every bell in the west begins to ring.",
    secret:
      "Unless the clapper has been stilled, one person in [[Candlewick]] dies at each dawn from now on. [[Maud Tranter]] is the first.",
  });
  addEvent(world, {
    title: "The clapper stirs",
    day: 9,
    repeats: "week",
    aloud: "Something in the baggage swings, once, against nothing. You feel the note in your teeth.",
    secret:
      "Whoever carries it hears a name, and Tests against Cursed ground. [[The Mutes]] now know which way to walk.",
  });
  const stops = [at("The Mute Tower"), at("Old Carillon"), at("Shieling")];
  addBand(world, {
    name: "A funeral with no coffin",
    glyph: "tombstone",
    faction: mutes.id,
    stops,
    route: bridged(stops, () => 1),
    milesPerDay: 9,
    aloud:
      "Eight people in tall black hats walk in step, with their shoulders bent under nothing. Their feet make no sound on the stones.",
    secret:
      "They are [[The Mutes]], out for voices (Difficulty 10, HP 8). Whoever speaks to them makes a Will Test or is dumb. They can hear the clapper at a hundred paces, and will then give chase, at +3.",
  });
  return world;
}
