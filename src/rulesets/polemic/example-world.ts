import { writingIn } from "../../kit/gazetteer/written";
import { addBand, addEvent, addFaction, type Gazetteer, noGazetteer } from "../../world/gazetteer/records";
import type { Atlas } from "../../world/map/atlas";
import { PEOPLE } from "./example-people";

const RUMOURS = [
  {
    toldAt: "Bellwether",
    of: "Saint Orrery's",
    truth: "true",
    text: "The plans of the waterworks were lodged at [[Saint Orrery's]]. Be indoors there by dark, and do not sing.",
    secret: "They are behind the altar. The singing is the Congregation.",
  },
  {
    toldAt: "Bellwether",
    of: "Highwater Pumps",
    truth: "half",
    text: "The engine at [[Highwater Pumps]] is still going, so the engineer must be alive.",
    secret: "He is, after a fashion, at [[Saint Orrery's]]. What works the engine is a crab.",
  },
  {
    toldAt: "Bellwether",
    of: "Coughers' Coach",
    truth: "false",
    text: "The ones that we put out all died in the first week, down in the mire. It was very quick.",
    secret: "Sixteen of the nineteen are alive, and there have been two births.",
  },
  {
    toldAt: "Bellwether",
    of: "Gallows Mill",
    truth: "true",
    text: "The miller at [[Gallows Mill]] took his washing in on Monday, for a Front that came on Friday.",
    secret: "He has it all written down, to next spring.",
  },
  {
    toldAt: "The Glasshouse",
    of: "The Seed Barrow",
    truth: "half",
    text: "Five of us go north every month to tend a grave. It must have been somebody very dear, for they take scales.",
    secret: "It is a grave, and is also [[The Seed Barrow]].",
  },
  {
    toldAt: "The Glasshouse",
    of: "Highwater Pumps",
    truth: "true",
    text: "A man with a black armband went up to [[Highwater Pumps]] with twelve diggers. The diggers came back.",
    secret: "He is [[Jabez Grice]], and is living on the engineer's biscuits.",
  },
] as const;

/** Who lives round Bellwether, what they are working towards, what is said of them, and what is coming. */
export function peopleOfTheValley(atlas: Atlas): Gazetteer {
  const world = noGazetteer();
  const { at, walking, addPeople, addRumours } = writingIn(world, atlas);

  const gardeners = addFaction(world, {
    name: "The Under-Gardeners",
    glyph: "greenhouse",
    seat: at("The Glasshouse"),
    standing: 1,
    about:
      "They keep the last fruit trees in the county, and think of people as a kind of pest that can be useful.",
    aim: "To have the only air pump in the valley, and choose who is bedded out.",
    secret: "They have room for twenty from [[Bellwether]], and have already picked them.",
    clocks: [
      {
        name: "Fit out their own party for the pumps",
        segments: 6,
        filled: 1,
        outcome:
          "They take every valve that is left at [[Highwater Pumps]], and offer one to [[Bellwether]] for its children.",
      },
    ],
  });
  const coughers = addFaction(world, {
    name: "The Turned Out",
    glyph: "poison-gas",
    seat: at("Coughers' Coach"),
    standing: -1,
    about:
      "They are the Mask Thieves of the south road. They take filters, leave purses, and know everybody's name.",
    aim: "To be back inside [[Bellwether]] by winter.",
    secret: "[[Silas Mudge]] leaves the porch unbarred for them on bad nights.",
    clocks: [
      {
        name: "Steal enough masks to march",
        segments: 6,
        filled: 1,
        outcome: "They sit down outside [[Bellwether]], with a wet sack ready to put over its air pipe.",
      },
    ],
  });
  const legatees = addFaction(world, {
    name: "The Residuary Legatees",
    glyph: "scroll-unfurled",
    seat: at("Highwater Pumps"),
    about: "They are salvagers with a lawyer, and claim whatever the dead did not leave to anyone else.",
    aim: "To sell the pumping station for scrap, a piece at a time.",
    secret: "Their title to it is a laundry list. Nobody has asked to read it.",
    clocks: [
      {
        name: "Bring up powder for the crab",
        segments: 8,
        filled: 1,
        outcome: "They blow up the boiler, and the dam cracks. The river road is under water for a month.",
      },
    ],
  });
  gardeners.rival = legatees.id;
  legatees.rival = coughers.id;
  coughers.rival = gardeners.id;

  addPeople(PEOPLE);
  addRumours(RUMOURS);

  addEvent(world, {
    title: "The dark moon's evensong",
    day: 24,
    repeats: "moon",
    hex: at("Saint Orrery's"),
    aloud:
      "From far across the waste, forty voices begin a hymn. They all stop for breath in the same place.",
    secret:
      "The Congregation stands outside [[Saint Orrery's]] until the next dawn. It is the one night on which it keeps still enough to be cut.",
  });
  addEvent(world, {
    title: "The valve at Bellwether fails",
    day: 40,
    hex: at("Bellwether"),
    aloud:
      "The bell of Bellwether begins to ring, and it is not the signal for gas. It is one that nobody has heard before.",
    secret:
      "Unless the valve has been replaced or mended, ninety people must work the bellows by hand, and cannot outlast a Front.",
  });

  addBand(world, {
    name: "The Stocktakers",
    ...walking("The Glasshouse", "The Seed Barrow", "1409", "Saint Orrery's"),
    faction: gardeners.id,
    milesPerDay: 3,
    aloud:
      "Five people in green aprons are carrying a pair of scales on a litter. They say that they are out for a walk.",
    secret:
      "They go to count the jars in [[The Seed Barrow]], and will not go on while they are watched. They pay in dried apple to be left alone.",
  });
  addBand(world, {
    name: "Mother Huckle's Snail",
    glyph: "caravan",
    ...walking("0410", "1712", "0909", "1410"),
    milesPerDay: 1,
    aloud:
      "A snail as big as a hayrick is going by, with washing on it. A window opens, and a woman asks what day it is.",
    secret:
      "She mends a Notch for 10 silver, and sells filters. She carries letters between [[Dorcas Tapsell]] and [[Nan Tapsell]], which each sends back unopened.",
  });
  return world;
}
