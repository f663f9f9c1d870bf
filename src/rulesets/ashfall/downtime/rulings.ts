import type { Rulings } from "../../../kit/rulings";

export const downtimeRulings = {
  onePurse: {
    title: "One purse",
    sections: ["Downtime: Capital"],
    open: "The book keeps capital on each character's sheet, though the party shares the base and its bills.",
    does: [
      "In Wayworn the group pools its capital. Credits are taken first from the character who acts, and then from the others. Where a cost can be paid in credits or in capital, the cheaper way is the default.",
    ],
  },
  repeats: {
    title: "Repeats",
    open: "The book allows each activity once a week, but its own example spends two days on one.",
    does: [
      "A character can repeat earning, crafting, building, repairs and installing in one week. Any other activity can be done once in five downtime days, even if you play those as separate free days.",
    ],
  },
  boosts: {
    title: "Boosts",
    sections: ["Downtime: Activity Boosts"],
    open: "The book does not say how many checks a boost helps, or whether two kinds of capital can boost the same one.",
    does: [
      "Capital that is spent as a boost helps only the first check of a task. Boosts from different kinds of capital add up, and each has its own cap.",
    ],
  },
  runABusiness: {
    title: "Run a Business",
    open: "The book describes this both as a roll of its own and as a bonus to an upgrade's income.",
    does: [
      "Wayworn applies both. The character makes a roll of their own, which is scaled by level. They also add their modifier to that upgrade's income roll.",
    ],
  },
  recruits: {
    title: "Recruits",
    open: "The book says that recruits have an ongoing cost, and gives no figure for it.",
    does: [
      "A recruit costs no wage unless you set one. There is room for 5 recruits, or 12 with a Bunkhouse, and Barracks hold 4 more. The best skilled recruit who is posted to an upgrade adds their bonus to its income roll.",
    ],
  },
  otherPeople: {
    title: "Other people",
    open: "The book assumes that downtime is spent among people, but free days can be taken anywhere.",
    does: [
      "Some activities need a settlement or the base. They are Work for Credits, earning Influence, learning from a teacher, and all networking except Aid Another.",
    ],
  },
  standing: {
    title: "A faction's standing",
    open: "The book has factions, but nothing that tracks how they regard the party.",
    does: [
      "In Wayworn, each raid, trade, favour or parley moves a faction's standing one step, and you can change that in the proposal. Only bloodshed leads to war, and only you can make a faction an ally.",
    ],
  },
  hiredHelp: {
    title: "Hired help",
    open: "The book pays hired help by the day, yet keeps them for one job. It does not say when their days begin, or what happens when those run out.",
    does: [
      "Their paid days begin when the downtime in which they were hired ends. At the dawn when those days are up, they leave unless you pay for as many again. They cannot earn money for the party.",
    ],
  },
  retraining: {
    title: "Retraining",
    sections: ["Downtime: Retrain Feature"],
    open: "The book lets a character swap a skill, a talent or a class choice, but the Downtime chapter does not list which traits those are.",
    does: [
      "A character can swap a skill, or one of the traits that the **Rules** page lists as talents. They cannot gain an advanced skill in this way.",
    ],
  },
  intensiveCare: {
    title: "Intensive Care",
    sections: ["Exploration: Long-Term Care"],
    open: "The book cures an injury with a week of care, though many injuries take several weeks to heal.",
    does: [
      "The carer makes the check to cure the injury, with advantage. That check comes only in the injury's last week of rest, so Wayworn warns you against care before then, or for a permanent injury.",
    ],
  },
  servicingVehicles: {
    title: "Servicing vehicles",
    open: "A vehicle needs upkeep each month, and the book does not say what happens if it has none.",
    does: [
      "A service takes a day, and costs 5% of the vehicle's price. Thirty days after its last service, a vehicle begins to burn half as much fuel again, until it has another.",
    ],
  },
  adventuresEnd: {
    title: "The adventure's end",
    open: "Some benefits last for the next adventure, and an adventure has no set length.",
    does: [
      "Wayworn asks whether it is over when the next downtime begins. You can also choose **End the adventure** under **Actions**. Unused preparations then lapse, and hired help leaves.",
    ],
  },
  training: {
    title: "Training",
    open: "Train Skill ends with a check but lists no skill for it. Prepare for Adventure lists a skill but has no check.",
    does: [
      "Train Skill ends with a plain INT or WIS check, whichever is better. An advanced skill cannot be trained unless you allow it. Prepare for Adventure takes no roll.",
    ],
  },
  tradeFavors: {
    title: "Trade Favors",
    open: "A successful Trade Favors swaps capital point for point, though the kinds have different prices, so it could be an endless source of money.",
    does: ["A character can make one exchange a week."],
  },
  therapyAndCounsel: {
    title: "Therapy and counsel",
    open: "The book does not list Therapy among the cures for Traumatized. It refers to Seeking Counsel, but has no such activity.",
    does: [
      "Therapy removes one mental condition or one point of Stress, but never Traumatized. Seeking Counsel takes one day of the week. It ends Traumatized, or else removes a point of Stress from someone who is Strained.",
    ],
  },
} satisfies Rulings;
