import { writingIn } from "../../kit/gazetteer/written";
import { addBand, addEvent, addFaction, type Gazetteer, noGazetteer } from "../../world/gazetteer/records";
import type { Atlas } from "../../world/map/atlas";
import { PEOPLE } from "./example-people";

const RUMOURS = [
  {
    toldAt: "Lantern Ford",
    of: "Relay Nine",
    truth: "true",
    text: "Whoever keeps [[Relay Nine]] knows a safe line over the Glass, and will draw it for a power cell.",
    secret: "It does, and the line is good.",
  },
  {
    toldAt: "Lantern Ford",
    of: "The Cold Store",
    truth: "true",
    text: "There is a patch in the ruins, a day's walk north, where the frost never lifts. A child has been seen there.",
    secret: "It is the door of [[The Cold Store]]. The child is [[Pim]].",
  },
  {
    toldAt: "Lantern Ford",
    of: "Toll Seven",
    truth: "false",
    text: "The two couriers were murdered at [[Toll Seven]], and their bells are on the gantry.",
    secret: "They paid and passed. They are prisoners at [[Dry Dock]].",
  },
  {
    toldAt: "Lantern Ford",
    of: "The Orchard",
    truth: "half",
    text: "Deep in the Thornwall is an orchard where nobody is ever hungry, and nobody who finds it wants to leave.",
    secret: "Nobody can want to. It is the water.",
  },
  {
    toldAt: "Highwater",
    of: "Gantry Yard",
    truth: "true",
    text: "The army lost a whole sealed carrier in [[Gantry Yard]], through a mistake in the paperwork.",
    secret: "It is in row twelve.",
  },
  {
    toldAt: "Highwater",
    of: "The Kiln",
    truth: "half",
    text: "The vault at [[The Kiln]] opens to anyone who is wearing a uniform.",
    secret: "It opens to a general's pass. There is one under the glass at [[The Stopped Convoy]].",
  },
  {
    toldAt: "Highwater",
    of: "Eagle Station",
    truth: "true",
    text: "The hermit at [[Eagle Station]] will tell you tomorrow's weather, if you bring her paper.",
    secret: "She will, and she is never wrong.",
  },
  {
    toldAt: "Highwater",
    of: "Tinker's Well",
    truth: "false",
    text: "[[Tinker's Well]] has gone salt. That is why its price keeps rising.",
    secret: "The water is sweet. [[The Ferrymen]] spread the story, to thin out the guests.",
  },
] as const;

/** Who lives at the Cinder Reach's keyed sites, what they are working towards, and what is said of them. */
export function peopleOfTheReach(atlas: Atlas): Gazetteer {
  const world = noGazetteer();
  const { at, walking, addPeople, addRumours } = writingIn(world, atlas);
  const council = addFaction(world, {
    name: "The High Council",
    glyph: "dam",
    seat: at("Highwater"),
    standing: 0,
    about: "They own the only foundry in the Reach, and sell nothing that will last.",
    aim: "To have the people of [[Lantern Ford]] come and work for them.",
    secret: "They cast the old pump part with a flaw in it.",
    clocks: [
      {
        name: "Build barracks for refugees",
        segments: 6,
        filled: 2,
        outcome: "Wagons arrive at [[Lantern Ford]], with water and with contracts for seven years.",
      },
    ],
  });
  const chain = addFaction(world, {
    name: "The Chain Gang",
    glyph: "watchtower",
    seat: at("Toll Seven"),
    standing: 0,
    about: "They are the heirs of the convicts who built the highway. They keep it clear, and charge for it.",
    aim: "To hold the whole highway, from gate to gate.",
    secret: "Two lieutenants have agreed on who will have the toll after [[Mother Link]], and on when.",
    clocks: [
      {
        name: "Raise a second gantry",
        segments: 6,
        filled: 1,
        outcome: "A toll is set up in sight of [[Lantern Ford]], and takes a fifth.",
      },
    ],
  });
  const ferrymen = addFaction(world, {
    name: "The Ferrymen",
    glyph: "anchor",
    seat: at("Dry Dock"),
    standing: -1,
    about: "They are camel raiders who live in a ship, and keep naval ranks.",
    aim: "To take [[Tinker's Well]], and with it the Salt Pan.",
    secret: "Their own cistern has a week left in it.",
    clocks: [
      {
        name: "Close in on the well",
        segments: 4,
        filled: 2,
        outcome: "They hold [[Tinker's Well]]. Water there costs 10 credits a unit, or a gun.",
      },
    ],
  });
  const gardeners = addFaction(world, {
    name: "The Gardeners",
    glyph: "thorny-vine",
    seat: at("The Orchard"),
    standing: 1,
    about: "They leave baskets of fruit at the edge of the thorns, and ask nothing for them.",
    aim: "To bring the whole Reach into the garden.",
    secret: "The trees tell them where to dig.",
    clocks: [
      {
        name: "Dig a channel to the river",
        segments: 8,
        filled: 1,
        outcome:
          "The orchard's water reaches [[Lantern Ford]]. Everyone there is very content, and nobody mends anything.",
      },
    ],
  });
  chain.rival = ferrymen.id;
  ferrymen.rival = chain.id;
  council.rival = gardeners.id;
  gardeners.rival = council.id;

  addPeople(PEOPLE);
  addRumours(RUMOURS);
  addEvent(world, {
    title: "The pump at Lantern Ford fails",
    day: 31,
    hex: at("Lantern Ford"),
    aloud: "A knocking that has gone on all your lives slows, misses, and stops.",
    secret:
      "Unless the casting has been fitted, the town has six days of water. [[Hester Vane]] tells them at noon.",
  });
  addEvent(world, {
    title: "Relay Nine goes off the air",
    day: 41,
    hex: at("Relay Nine"),
    aloud: "Every radio in the Reach says, “I am sorry about this,” and then hisses.",
    secret: "Unless [[Nine]] has had a power cell, it has stopped with its hand on the last bunk's blanket.",
  });

  addBand(world, {
    name: "The Empties",
    ...walking("Highwater", "Tinker's Well", "2412", "2214", "1916"),
    faction: council.id,
    aloud:
      "Nine mules boom along the highway under empty drums. The driver is asleep, and has a sign that says ASK THE MULE.",
    secret:
      "They fetch water for [[Highwater]], and sell it on the way home at 3 credits a unit. One drum holds a clerk, who is counting the guards at [[Tinker's Well]] for [[Provost Adair]].",
  });
  addBand(world, {
    name: "The Shore Party",
    ...walking("Dry Dock", "1616"),
    faction: ferrymen.id,
    milesPerDay: 18,
    aloud:
      "Four riders in life jackets halt their camels in line astern. One of them hails you through a tin trumpet.",
    secret:
      "They ask how many are staying at [[Tinker's Well]], and pay a gallon of fuel for a true answer. Their own canteens are dry, and they would trade a courier's lantern for a drink.",
  });
  return world;
}
