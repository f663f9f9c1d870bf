import { z } from "zod";
import { choiceField, diceField, flagField, nameField, switchField } from "../../../base/fields";
import { meetingRule } from "../../../kit/parts/meeting";
import { gameFigures, gameRule, ownFigures } from "../../../kit/rules";
import { terrainSchema } from "../../../world/map/terrain";
import { RULINGS } from "../rulings";
import { factor, listOf, rowsFor, whole, words } from "./fields";
import { weatherRow } from "./survival";
import { ATTRIBUTES, FORAGE, INTENSITIES, PACES, SITES, SKILLS } from "./terms";

const edge = (title: string) =>
  choiceField(title, { advantage: "Advantage", plain: "As usual", disadvantage: "Disadvantage" }).default(
    "plain",
  );

const pace = z.object({
  miles: factor("Miles a day"),
  navigate: edge("Navigate"),
  scout: edge("Scout Ahead"),
  perception: edge("Perception"),
  passivePerception: z.int().min(-20).max(20).optional().meta({ title: "Added to passive Perception" }),
  noScouting: flagField("Nobody can scout"),
  foragesOnTheMove: flagField("Can forage on the move"),
  strenuous: flagField("Too hard for natural healing"),
  text: words("When they meet something").optional(),
});

const terrain = terrainSchema.extend({
  speed: factor("Speed"),
  navigationDc: whole("Navigation DC"),
  navigate: edge("Navigate"),
  hot: switchField("Counts as heat"),
  close: flagField("Creatures are met at close range (Wayworn's)"),
  forage: choiceField("Foraging", FORAGE).default("wasteland"),
  site: choiceField("Scavenging", SITES).optional(),
  radiation: choiceField("Radiation, each segment", INTENSITIES).optional(),
  fall: z
    .object({ dc: whole("Reflex DC"), damage: diceField("Damage") })
    .optional()
    .meta({ title: "Falling through, each segment" }),
  weather: listOf("Changes to the weather table", weatherRow).optional(),
  text: words("For the GM, on entering it").optional(),
});

const obstacle = z.object({
  name: nameField(),
  ability: choiceField("Check", { ...ATTRIBUTES, ...SKILLS }),
  dc: whole("DC"),
  cut: flagField("Anything that cuts a path clears it"),
  share: factor("Miles multiplied by, on a failure (Wayworn's)").max(1),
});

export const travelRules = {
  paces: gameRule("Travel pace", "Exploration: Travel Pace", rowsFor(PACES, pace), {
    cautious: {
      miles: 15,
      navigate: "advantage",
      scout: "advantage",
      foragesOnTheMove: true,
      text: "Cautious pace: the other side's passive Perception is 5 lower.",
    },
    normal: { miles: 25 },
    fast: {
      miles: 35,
      navigate: "disadvantage",
      perception: "disadvantage",
      passivePerception: -5,
      noScouting: true,
      strenuous: true,
      text: "Fast pace: the party's Perception checks are at disadvantage.",
    },
  }),
  travelDay: gameFigures("The travel day", "Exploration: Overland Travel", {
    segments: [whole("Segments", 1).max(3), 2],
    hours: [whole("Hours in a segment", 1).max(6), 4],
    riding: [factor("Miles multiplied by, mounted or in a vehicle"), 1.5],
    forcedMarchDc: [whole("Forced march DC, before adding the extra hours"), 10],
  }),
  load: gameFigures(
    "Carrying capacity",
    `Exploration: Travel Pace; ${RULINGS.overload}; ${RULINGS.theSlow}`,
    {
      perMight: [factor("Pounds for each point of MIG"), 15],
      immobile: [factor("Nobody moves above capacity multiplied by"), 2],
      belowCautious: [factor("A step below Cautious multiplies miles by"), 0.5],
      slowFeet: [whole("A walker slows the party at this speed or less"), 10],
      carriedFeet: [whole("A walker must be carried at this speed or less"), 5],
      rider: [whole("Pounds that someone weighs, riding or carried (Wayworn's)"), 170],
      petrified: [factor("That weight multiplied by, if they are Petrified").default(10), 10],
    },
  ),
  terrains: gameRule(
    "Terrain",
    `Exploration: Terrain Modifiers; ${RULINGS.ordinaryCountry}`,
    z.record(z.string(), terrain),
    {
      road: { name: "Road or Trail", colour: "#b59d72", glyph: "road", speed: 1, navigationDc: 8 },
      "open-wasteland": {
        name: "Open Wasteland",
        colour: "#b9a878",
        glyph: "earth-crack",
        speed: 0.75,
        navigationDc: 12,
        landforms: ["plains", "desert", "tundra", "hills"],
      },
      "dense-ruins": {
        name: "Dense Ruins",
        close: true,
        colour: "#97938c",
        glyph: "broken-wall",
        speed: 0.5,
        navigationDc: 14,
        forage: "desolate",
        site: "picked-over",
        text: "Good cover, and good ground for an ambush.",
        landforms: ["ruins"],
      },
      thornwall: {
        name: "Thornwall Basin",
        close: true,
        colour: "#738a56",
        glyph: "thorny-vine",
        speed: 0.5,
        navigationDc: 16,
        radiation: "mild",
        weather: [{ min: 1, max: 2, weather: "rain" }],
        text: "Where it closes in, a path takes a machete, an energy weapon or MIG DC 14.",
        landforms: ["thicket"],
      },
      crucible: {
        name: "Crucible Glass Fields",
        colour: "#c48454",
        glyph: "crystal-growth",
        speed: 0.5,
        navigationDc: 15,
        hot: true,
        forage: "desolate",
        fall: { dc: 12, damage: "2d6" },
        weather: [{ min: 4, max: 5, weather: "dust-storm" }],
        landforms: ["volcanic"],
      },
      mountains: {
        name: "Mountains",
        colour: "#85766c",
        glyph: "peaks",
        speed: 0.33,
        navigationDc: 16,
        text: "A vertical stretch takes Athletics DC 14.",
        landforms: ["mountains"],
      },
      voidscar: {
        name: "Voidscar Proximity",
        colour: "#8a6478",
        glyph: "vortex",
        speed: 0.5,
        navigationDc: 18,
        navigate: "disadvantage",
        forage: "desolate",
        weather: [{ min: 7, max: 8, weather: "anomaly" }],
        text: "Compasses and electronic navigation fail. Some Voidscars pulse with radiation: key that in a hex's features.",
        landforms: ["strange"],
      },
      // Ruling: the game's only green country is radioactive, so an ordinary map's woods and bogs need their own.
      woodland: {
        name: "Woodland",
        close: true,
        colour: "#5f8a68",
        glyph: "forest",
        speed: 0.5,
        navigationDc: 14,
        forage: "temperate",
        landforms: ["forest", "jungle"],
      },
      marsh: {
        name: "Marsh",
        close: true,
        colour: "#6b8f86",
        glyph: "reed",
        speed: 0.5,
        navigationDc: 14,
        landforms: ["swamp"],
      },
      water: {
        name: "Open Water",
        colour: "#54808f",
        glyph: "waves",
        speed: 0.5,
        navigationDc: 12,
        impassable: true,
        landforms: ["water"],
      },
    },
  ),
  obstacles: gameRule(
    "Ground that must be cut or climbed",
    "Exploration: Terrain Modifiers",
    z.record(z.string(), obstacle).meta({ keys: "terrains" }),
    {
      thornwall: { name: "Cut a path", ability: "MIG", dc: 14, cut: true, share: 0.5 },
      mountains: { name: "Climb", ability: "athletics", dc: 14, share: 0.5 },
    },
  ),
  gettingLost: gameFigures("Getting lost", "Exploration: Getting Lost", {
    delayHours: [diceField("Hours lost on a narrow failure"), "1d4"],
    offCourseBy: [whole("Off course when failed by"), 5],
    offCourseMiles: [diceField("Miles off course"), "1d6"],
    lostBy: [whole("Lost when failed by"), 10],
    lostHours: [diceField("Hours before they notice"), "1d4"],
    recoverBy: [whole("Disadvantage ends on success by"), 5],
  }),
  encounters: ownFigures("Chance of an encounter", RULINGS.randomEncounters, {
    dice: [diceField("Dice").default("1d20"), "1d20"],
    from: [whole("On a roll of at least"), 18],
    road: [whole("Added on a road"), 2],
  }),
  meeting: meetingRule(RULINGS.randomEncounters),
};
