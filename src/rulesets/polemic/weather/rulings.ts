import type { Rulings } from "../../../kit/rulings";

export const weatherRulings = {
  weatherChart: {
    title: "The weather chart",
    sections: ["Weather: Weather Change"],
    open: "The weather moves on a chart of hexes, but the chart and its edges are not part of the rules' text.",
    does: [
      "Each season has a chart of nineteen hexes, numbered down each column from the west. A d6 moves the marker: 1 is north, and the other faces go clockwise. A roll that would send it straight back sends it forward instead. At the rim, a drawn edge holds it still, an arrow wraps it to the far side, and any other edge turns it back.",
      "Repainting a chart changes neither the present weather nor the next, because their markers move to the nearest hexes that still have them. The change that opens a season is rolled on the new season's chart.",
    ],
  },
  seasonalWeather: {
    title: "Seasonal weather",
    open: "The rules describe six types of weather, but their text does not give the effects of each in each season.",
    does: [
      "Wayworn gives each season its own six weathers. Each has an Effect, an Exposure, a visibility and conditions for an encounter.",
    ],
  },
  seeingInFog: {
    title: "Seeing in fog",
    open: "Fog makes a group likelier to get lost, but the rules do not say how far anyone can see in it.",
    does: [
      "While the weather's visibility is foggy, a group maps only the hex that it stands in, and no site comes in sight. It sees the country round it when the weather clears. Rogue Weather is too brief to change this.",
    ],
  },
  clear: {
    title: "Clear",
    open: "Clear weather is a relief, and the rules do not say whether shelter keeps off good weather too.",
    does: [
      "Its relief also reaches those in a tent, a wagon or a Shielded Camp. So shelter never leaves anyone worse off.",
    ],
  },
  exposure: {
    title: "Exposure",
    sections: ["Weather: Weather Effects"],
    open: "The rules protect those in survival gear and a breather helm. They do not mention animals, or someone who has only one of the two.",
    does: [
      "Avoiding Exposure takes both the gear and the mask. Barbarians and pack animals always count as having both.",
    ],
  },
  tents: {
    title: "Tents",
    sections: ["Weather: Weather Effects"],
    open: "The rules ask for a Survival Tent, and do not say how many it holds or what it keeps out.",
    does: [
      "One tent sleeps four, and keeps out all weather but a Gas Front. If there is too little room, the unprotected go in first. Groups in one hex pool their tents, except for a group that has already spent the watch outfield.",
      "A tent always goes with the character who carries it. Anyone who has already sheltered in it that watch has had their shelter.",
    ],
  },
  gasFronts: {
    title: "Gas Fronts",
    open: "The rules call a Gas Front lethal, and do not say how soon it kills or whether anything but shelter helps.",
    does: [
      "For its first watch a Front is only seen coming, and counts as hazy. After that, each watch outside a settlement or a Shielded Camp kills anyone who lacks gear and a mask. Those who have both must Save vs Doom or die. You confirm each death. No creature is met once the Front has arrived.",
      "In winter a Front lies frozen. It is safe to cross, and has the Weather Specials of a Haze.",
    ],
  },
} satisfies Rulings;

export const coldRulings = {
  cold: {
    title: "Cold",
    open: "The rules say that those without Cold Weather Gear freeze to death in winter, and not how quickly.",
    does: [
      "Each winter watch in the open without it brings 1d6 damage and 1 Exhaustion. Barbarians suffer this too.",
    ],
  },
} satisfies Rulings;
