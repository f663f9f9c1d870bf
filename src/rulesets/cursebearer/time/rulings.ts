import type { Rulings } from "../../../kit/rulings";

export const survivalRulings = {
  orderOfADay: {
    title: "The order of a day",
    sections: ["Survival"],
    open: "The rules do not say in which order the parts of a day are played.",
    does: [
      "The navigator's Test comes first. Then come the Survival Actions, the Trouble Check, the meal, the night's Rest and last the Burden Tests. So each Survival Action comes before the roll that it affects.",
    ],
  },
  survivalTests: {
    title: "Survival Tests",
    sections: ["Survival"],
    open: "The rules call for a Burden Test, and do not give its Difficulty or say what several hardships on one day do.",
    does: [
      "Each hardship has its own Test, of Vigor against 10 + Burden. Dread is Tested with Will instead. All of a day's Tests use the Burden that was held before the first of them.",
      "A failure gives that hardship's Affliction, and 1 + Degree Burden. Against cold and heat, that Burden is lowered by the best Survival rating that the character wears.",
    ],
    example:
      "Someone with 2 Burden is both cold and hungry. They make two Tests at Difficulty 12, even if the first one fails.",
  },
  hazards: {
    title: "Hazards",
    open: "The rules give one example of a Survival Hazard, and no list.",
    does: ["Wayworn has ten. Each is Tested as one of the hardships is, at a Difficulty of its own."],
  },
  spoiledFood: {
    title: "Spoiled food",
    open: "The rules give Disadvantage for spoiled food, and do not say when it is eaten or what good it does.",
    does: [
      "When the rations run out, the proposal offers it to those who would go hungry. They leave it unless you pick **Eat it**. Whoever eats it still Tests against hunger, and with Disadvantage. Its one use is that it counts as a meal in Downtime, when the unfed regain nothing but HP.",
    ],
  },
  scouting: {
    title: "Scouting",
    sections: ["Survival Actions: Scout"],
    open: "The rules do not say clearly how many benefits a scout earns, how long they last, or how far a landmark can be seen.",
    does: [
      "A success earns 1 + Degree benefits, which last for that day. One benefit lets the party go round a Trouble or an Event. If any is left over, it maps a landmark. The way between two known landmarks needs no Test if they are no more than a Step apart.",
    ],
  },
  preparing: {
    title: "Preparing",
    sections: ["Survival Actions: Prepare"],
    open: "The rules do not say whether several characters' Prepare adds up, or how long it lasts.",
    does: [
      "Only the best Prepare counts. It lasts until the next day's Survival Actions, and also helps against a Forced March and against hazards.",
    ],
  },
  rest: {
    title: "Rest",
    sections: ["Rest and Downtime"],
    open: "A Rest takes only a Significant Time, and the rules set no limit on how many a day can hold.",
    does: [
      "The party can take one Rest by day as well as the night's, unless you allow more. Pack animals recover as people do.",
    ],
  },
} satisfies Rulings;
