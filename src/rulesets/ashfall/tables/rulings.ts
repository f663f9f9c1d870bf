import type { Rulings } from "../../../kit/rulings";

export const ownFigureRulings = {
  figuresOfOurOwn: {
    title: "Figures of our own",
    open: "The book gives no weights for gear, no pack animals, no cargo for vehicles, and no prices for water, armour or toolkits. A few other numbers that play needs are missing too.",
    does: [
      "Wayworn supplies those, and a new character's kit and credits. Each is marked as Wayworn's on the **Rules** page, where you can change it.",
      "It uses DC 13 to end Frightened or Paralyzed when the source gives no DC. Against a turret, light armour adds 2 to DV, medium armour adds 4 and heavy armour adds 6. An augmentation that has no listed price is Tier 2, and costs 500 credits.",
    ],
  },
} satisfies Rulings;
