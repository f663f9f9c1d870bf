import type { Rulings } from "../../../kit/rulings";

export const travelRulings = {
  changingGround: {
    title: "Changing ground",
    sections: ["Movement", "Events"],
    open: "A procedure gives a speed and a roll for each terrain, but one turn can cross several.",
    does: [
      "Each stretch is covered at its own speed, and part of a hex is carried over to the next turn. A turn's event roll, and any job that is done on the move, go by the ground that took longest to cross. A navigation roll is made again only on harder ground than it was made for.",
    ],
    example:
      "A group spends one hour of a turn on plains and three in forest. Its event is rolled for the forest.",
  },
  whoNavigates: {
    title: "Who navigates",
    sections: ["Navigation"],
    open: "A procedure calls for a navigation roll, and does not say whose it is.",
    does: [
      "The character with that job rolls, or else whoever is best at it. Unless you have set the roll to be secret, it is their player's die, but they are not told what came of it.",
    ],
  },
  bearings: {
    title: "Bearings",
    sections: ["Navigation"],
    open: "A procedure says how a group gets lost, and seldom how it stops being lost.",
    does: [
      "A lost group finds its bearings with its next successful roll, at a place that it knows, or at water that bars its way. A group that only thinks that it has arrived rolls in each turn of daylight. On a trip with no map, a lost group gains no ground until a roll succeeds.",
    ],
  },
  boats: {
    title: "Boats",
    sections: ["Movement"],
    open: "A procedure gives a boat a speed, and does not say where it can go.",
    does: [
      "Open water needs a boat. A boat also goes along rivers. Anywhere else, a group that has one walks.",
    ],
  },
} satisfies Rulings;
