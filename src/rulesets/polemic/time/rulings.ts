import type { Rulings } from "../../../kit/rulings";

export const restRulings = {
  fatigue: {
    title: "Fatigue",
    sections: ["Travel: Exhaustion", "Getting Some Rest"],
    open: "The rules give Exhaustion after more than four watches without a Rest, and do not say at what point in the watch.",
    does: [
      "The first point comes at the end of the fifth watch without a Rest. Another comes at the end of each watch after that.",
    ],
  },
  oneNightADay: {
    title: "One night a day",
    sections: ["Getting Some Rest"],
    open: "A Long Rest takes only two watches, so as written a group could have three nights' healing in one day.",
    does: [
      "A Long Rest heals HP once in every six watches, whatever the date. It may come one watch early, and the next is then counted from when it was due. Set Camp need not come first.",
      "Extra HP above full do not add up from night to night. The rules set them no time limit, so they last until they are lost.",
    ],
    example:
      "A group's Long Rest ends at dawn. The next day's can end one watch before dawn and still heal, but no sooner.",
  },
  brokenRest: {
    title: "Broken rest",
    open: "The rules do not say whether an encounter spoils a Rest.",
    does: [
      "An encounter breaks a rest only if you say so. Wayworn asks when a serious one comes to a resting group.",
    ],
  },
} satisfies Rulings;

export const foodRulings = {
  food: {
    title: "Food",
    open: "The rules ask for food only for overnight healing, and do not say how much, or what hunger does.",
    does: [
      "A Long Rest takes one ration, unless the character is in a settlement or has had a cooked meal within the last six watches. Those who take no Long Rest use no rations, and do not heal. Pack animals eat none.",
      "When rations run short you say who goes without, or who eats if those are fewer. By default the least hurt go without. Going without only lowers their healing.",
    ],
  },
  forageTables: {
    title: "Forage tables",
    sections: ["Foraging"],
    open: "The author's forage tables are not part of the rules' text, which also leaves the order of the rolls open.",
    does: [
      "The tables are Wayworn's own. One d10 is rolled for each successful forage, before the amount. A hex's first find stays its Set Forage. Foragers must still pass the Bushcraft check in winter.",
    ],
  },
  cooking: {
    title: "Cooking",
    open: "The rules take cooking from another post, which is not part of their text.",
    does: [
      "A meal takes 2 Ingredients. One d6 rates the whole pot, with +1 for each kind of Ingredient after the first, up to +3. A good dish eases Exhaustion, and a fine one also gives a perk for six watches.",
    ],
    example: "Four diners need 8 Ingredients. If those are of three kinds, the pot is rated on d6 + 2.",
  },
} satisfies Rulings;

export const calendarRulings = {
  calendar: {
    title: "The calendar",
    sections: ["Seasons: Day Length"],
    open: "The rules use seasons, months and the moon, and give the length of none of them.",
    does: [
      "A season is three months of 28 days. Through each month the moon is quarter, bright, quarter and dark, for a week each. The first watch of a day opens at dawn.",
    ],
  },
  expeditions: {
    title: "Expeditions",
    sections: ["Seasons"],
    open: "The rules allow one expedition or downtime activity a month, and do not say where an expedition begins or ends.",
    does: [
      "This limit applies only if you turn it on. An expedition then begins with travel, and ends in a settlement with nowhere further to go. A character who has had one, or a **Downtime activity**, waits for the next month.",
    ],
  },
} satisfies Rulings;
