import type { Rulings } from "../../../kit/rulings";
import { RUINS } from "../sections";

export const ruinRulings = {
  hazardsByTheSegment: {
    title: "Hazards by the segment",
    open: "The book gives each density a range of hazards, and no dice to roll.",
    does: [
      "A Light ruin has one hazard in every second room. Each room of a Moderate ruin has 1d2, of a Heavy ruin 1d2+1, and of an Extreme ruin 1d2+2. A d8 picks each hazard, and if it would repeat the last one, the next kind is used.",
      "Two hazards are combined on 2 in 6 at Heavy density, and on 3 in 6 at Extreme. Except in a Light ruin, a breather room follows every third hazard.",
    ],
  },
  rooms: {
    title: "Rooms",
    open: "The book measures a ruin in half-hour segments, and does not say what is in them but hazards.",
    does: [
      "One segment of a ruin is one room. A rolled room has an occupant on 2 in 6 and a prize on 3 in 6, and the last room always has a prize. On 2 in 6 a room branches off an earlier one. You add a prize to the party's stores yourself.",
      "The rooms and the warning signs are Wayworn's own. You can mark a hazard as concealed, which raises the DC to notice it or search it out.",
    ],
  },
  whoIsCaught: {
    title: "Who is caught",
    open: "The book says what a hazard does, but not who walks into it.",
    does: [
      "Unnoticed wiring, flooring or a turret catches the searcher, or the first in the group if nobody is searching. Any other unnoticed hazard catches everyone. A failed attempt to get past a hazard catches whoever made it.",
    ],
  },
  theLevelBelow: {
    title: "The level below",
    open: "The book says that a fall may end in another hazard, and does not say when.",
    does: [
      "When someone falls through a floor, you say what hazard they land in, if any. It catches only those who fell. Anyone who is then Buried or Suffocating stays below, and you play that round by round.",
    ],
  },
  turretsAttack: {
    title: "A turret's attack",
    open: "A turret is the only hazard that makes an attack roll, and its entry does not say what counts in the target's favour.",
    does: [
      "Being Wounded, Frightened or Flat-Footed lowers the DV that a turret must reach. The target's conditions give it advantage or disadvantage, as they would any ranged attack.",
    ],
  },
  filtersAndInsulation: {
    title: "Filters and insulation",
    sections: [RUINS],
    open: "Improvised filters and insulation only give advantage on a save, and the book does not say what follows the check to make them.",
    does: [
      "One character makes the check to improvise them, and then everyone makes the hazard's save. If the check failed, they save without advantage, and nothing worse happens.",
    ],
  },
  exposure: {
    title: "Exposure",
    sections: [RUINS],
    open: "Heat, cold, gas and radiation do harm for as long as someone is in them, and the book does not say how long that is.",
    does: [
      "Someone who is caught spends one round in heat or cold, or one minute in gas, unless you change that figure in the proposal.",
      "A radiation pocket calls for one save. It is one step milder for hurrying through, another for Radiation Shielding, and another if the source's heat has been shut off. If that takes it below Mild, there is no save.",
    ],
    example:
      "Someone hurries through a Moderate pocket, and saves against Mild radiation. With Radiation Shielding too, they would make no save.",
  },
  bulkyEquipment: {
    title: "Bulky equipment",
    open: "Bulky equipment hampers slipping past sensors, and the book does not say what is bulky.",
    does: [
      "Wayworn counts a tent, a shovel, climbing gear, heavy armour even when it is stowed, and any possession that you tick as **Bulky**.",
    ],
  },
  theWayBack: {
    title: "The way back",
    sections: [RUINS],
    open: "The book does not say how long it takes to go back through a ruin.",
    does: [
      "Crossing a room that they have explored takes five minutes. Going back to another branch needs no checks. Leaving the ruin needs none either, unless you ask for them.",
    ],
  },
  scavengingARuin: {
    title: "Scavenging a ruin",
    sections: ["Exploration: Scavenge"],
    open: "The book limits scavenging by the segment, which is four hours on the road but half an hour in a ruin.",
    does: ["Each room can be scavenged once, and each character can try once in four hours."],
  },
} satisfies Rulings;
