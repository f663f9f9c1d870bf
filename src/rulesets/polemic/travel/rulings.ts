import type { Rulings } from "../../../kit/rulings";

export const travelRulings = {
  load: {
    title: "Load",
    open: "The rules set speed by Encumbrance, but take the way of counting it from the author's own house rules.",
    does: [
      "Five items are free, or ten for a dwarf and twenty for a pack animal. Each further five items, or part of five, is a point of Encumbrance, and so is each Oversized item. A ration is one item, and so are 100 coins or 5 Ingredients.",
      "Pack animals take all the supplies that they can carry for free, and the rest are shared out evenly. If you count Encumbrance your own way, type the points on the character's sheet. Wayworn then uses your figure, and adds only their Exhaustion to it.",
    ],
    example:
      "A human carries 11 items and has 1 Exhaustion. The six items beyond the free five are 2 points, so their Encumbrance is 3.",
  },
  groupSpeed: {
    title: "Group speed",
    sections: ["Travel: Maximum Travel Distance"],
    open: "The rules give each character's speed, and do not say what a mixed group of walkers and vehicles covers.",
    does: [
      "A group goes at the speed of its slowest walker or of its vehicles, whichever is less. Exhaustion from a watch's weather slows the group in that same watch. Only a vehicle can cover more than 4 miles in a watch.",
    ],
  },
  terrain: {
    title: "Terrain",
    open: "The rules name terrain for foraging and encounters, and flat or rough ground for crashes. They give no list of terrains, and no effect on speed.",
    does: [
      "Terrain changes what can be foraged, what is encountered and the chance of a crash. It never changes a walker's speed. Only Plains count as flat.",
    ],
  },
  skills: {
    title: "Skills and saves",
    sections: ["Foraging", "Weather: Forecasting"],
    open: "The rules ask for Bushcraft, Piloting and Save vs Doom, and do not say how those are rolled.",
    does: [
      "A skill check succeeds on a d6 at or under the rating. At a rating of 6 it is rolled on two dice, and only a double 6 fails. At a rating of 0, only a double 1 succeeds. A Save vs Doom succeeds on a d20 at or over its number.",
    ],
  },
  chances: {
    title: "Chances",
    sections: ["Getting Lost", "Travel by Vehicle: Crash Chance"],
    open: "Modifiers can take the chance of getting lost or crashing below 1 in 6, or above 5 in 6.",
    does: [
      "A chance of 0 in 6 or less never happens, and one of 6 in 6 or more always does. Wayworn does not ask you for that die.",
    ],
  },
  guides: {
    title: "Guides",
    sections: ["Getting Lost"],
    open: "A road, river, trail, map or landmark makes getting lost less likely. The rules do not say what happens when only part of a watch's way has one.",
    does: [
      "Each mile has the chance that its own guides give it, whether the group is going out or retracing. One die is rolled against the worst mile of the watch, and the group can go wrong only on a mile whose own chance the die is within.",
      "A road and a trail do not add together, and neither helps a lost group that only believes that it is on one. A map helps those who explore or forage too.",
    ],
    example:
      "In a Haze, a group walks two miles of road and then two of open country, where the chance is 2 in 6. You roll a 2. They keep to the road, and go wrong on one of the last two miles.",
  },
  veering: {
    title: "Veering",
    open: "The rules send the lost astray by a chart that is not part of their text.",
    does: [
      "The lost leave their path at a random mile, and turn one or two hex sides to the left or right. They finish their distance at the speed of the ground that they truly cross. Lost foragers and explorers do their work in a random neighbouring hex. With no map, a lost watch gains only the miles on which they could not have gone wrong.",
    ],
  },
  bearings: {
    title: "Bearings",
    sections: ["Getting Lost"],
    open: "A lost group makes a Bushcraft check, and the rules do not say when, or how often.",
    does: [
      "One check ends each watch that they spend lost. Wayworn rolls it, since asking a player would give the secret away. A group that comes to a visible site needs no check. When they find their bearings, they learn which way their destination lies as the crow flies.",
    ],
  },
  trails: {
    title: "Trails",
    open: "The rules do not say what leaving a trail costs, how long it lasts, or what happens when a group follows one back.",
    does: [
      "A trail costs nothing, never fades, and records the way that the group truly went. The players' map shows the way that they believe they went.",
      "Retracing a trail ends being lost. But if they get lost while retracing, they waste the watch in looking for their marks. On a map of wide hexes, a group that is part of the way back into a hex finishes that hex before it goes on.",
    ],
  },
  watchLength: {
    title: "The length of a watch",
    sections: ["Base Units: Time"],
    open: "The rules are written for watches of four hours, and you can choose another length.",
    does: [
      "The length must divide the day evenly. The figures for daylight, rest, fatigue and dinner perks are written in four-hour watches, and Wayworn turns them into the nearest whole number of your watches. A day always has at least one watch of light and one of dark.",
    ],
    example: "With two-hour watches, a Long Rest is four watches, and so is still eight hours.",
  },
} satisfies Rulings;

export const encounterRulings = {
  encounterGrid: {
    title: "The encounter grid",
    sections: ["Encounters"],
    open: "The author's encounter grid is not part of the rules' text, so Wayworn has one of its own.",
    does: [
      "Creatures are rows 2–4 and 10–12. Severity 1 is the worst, and is the creature itself. Severity 2 is its lair, and the other four are signs of it. Nothing is rolled for a group that is encamped in a settlement.",
      "When several groups are encamped in one hex, the first to act rolls for them all. A harm to everyone reaches each group as it takes that watch in camp. A single victim is picked from all who are there.",
    ],
  },
  creatures: {
    title: "Creatures",
    open: "The rules give no creatures, so Wayworn has its own.",
    does: [
      "Each creature belongs to a row of the grid, and may keep to some terrains. A row gives the terrain's own creature first, and then one that is met anywhere. If the party has lately had that result from both, it gives the commonest creature from which they have not. If you write results of your own into a row, those are used instead.",
    ],
  },
  retellings: {
    title: "Retellings",
    open: "A grid has only one result in each square, so the common ones would come up in the same words again and again.",
    does: [
      "A square uses its own words if they fit the party and have not come up lately. Otherwise Wayworn takes the first words from that square's list of retellings that do. Once all have come up, it uses the oldest. Only the words and the mark on the map change, and what the square does stays the same.",
    ],
  },
  weatherEffect: {
    title: "Weather Effect",
    open: "This encounter makes the weather's effects worse in any weather, even in weather that has no ill Effect.",
    does: [
      "Its two worst results double the weather's Effect, its Exposure, winter's cold and the saves against a Gas Front.",
      "Weather with no ill Effect does a harm of its own instead. Clear brings 1 Exhaustion. The Warning, and a Front that is frozen or still rolling in, deal 1d6 damage to one character.",
    ],
  },
  rogueWeather: {
    title: "Rogue Weather",
    open: "This encounter changes the weather for a watch, and the rules do not say to what.",
    does: [
      "It brings a different weather from a neighbouring hex of the chart, for one group and one watch. It never brings or lifts a Gas Front. It changes neither that watch's roll to get lost nor the forecast.",
    ],
  },
} satisfies Rulings;

export const shelterRulings = {
  shieldedCamps: {
    title: "Shielded Camps",
    sections: ["Watch Activities: Set Camp"],
    open: "The rules put Shielded Camps in some hexes, and do not say how a group finds one.",
    does: [
      "Every group knows of any camp that is waymarked. For a group that is seeking shelter within three miles of one, the waymarks count as a visible landmark.",
      "A camp that an encounter turns up protects an encamped group at once. In a Gas Front, a group that is outfield gives up its activity to shelter there.",
    ],
  },
  runningForShelter: {
    title: "Running for shelter",
    open: "The rules expect a group to get to cover before a Gas Front, and do not say how it chooses where.",
    does: [
      "The nearest shelter is counted from where the group believes that it is. A group that is seeking shelter stops at the first that it reaches, whether it is travelling or retracing. Afterwards it goes on to its old destination, unless you have given it a new one.",
    ],
  },
} satisfies Rulings;

export const vehicleRulings = {
  seats: {
    title: "Seats",
    open: "The rules give a vehicle six compartments, and do not say who or what gets them.",
    does: [
      "A vehicle goes with its driver. Cargo is stowed first, and then supplies. The most laden of the others ride in what is left. An Oversized item fills 5 slots. A covered vehicle shelters its riders as a tent does.",
    ],
  },
  vehicleSpeeds: {
    title: "Vehicle speeds",
    open: "The rules give a vehicle's speeds in a picture, which is not part of their text.",
    does: [
      "A vehicle covers 2, 3, 4 or 5 miles in a watch. Those speeds add 0, 1, 2 or 3 to its chance in 6 of crashing.",
    ],
  },
  crashes: {
    title: "Crashes",
    sections: ["Travel by Vehicle: Crash Chance"],
    open: "The rules do not say how often to roll for a crash, or on which ground, and the crash table is not part of their text.",
    does: [
      "Each vehicle rolls once a watch, on the worst surface that it truly crosses. The table is Wayworn's own. Any load that is shed comes from the cargo first, and then from stowed supplies. A bad crash stops the whole train at a random mile, until the vehicle is repaired or left behind.",
    ],
  },
} satisfies Rulings;
