import type { Rulings } from "../../../kit/rulings";
import { LONG_REST, SHORT_REST, SUPPLY } from "../sections";

export const supplyRulings = {
  theDaysMeal: {
    title: "The day's meal",
    sections: [SUPPLY],
    open: "The book does not say when in the day supplies are used, whether half a portion ends a fast, or how much heat makes a hot day.",
    does: [
      "Food and water are counted once a day, at dawn. A full portion resets the count of days without it, and a half portion leaves the count where it is. Any time spent in a heat wave, in hot country or in the Crucible doubles that day's need for water.",
    ],
    example:
      "Someone goes two days with no food, and then has a half ration. Their next day with none is their third, and brings Exhaustion.",
  },
  shortage: {
    title: "Shortage",
    sections: [SUPPLY],
    open: "The book does not say who is fed when there is too little for everyone.",
    does: [
      "The most exhausted are served first, and then those who have gone longest without. Animals are served after people, and prisoners last. You can change anyone's share in the proposal.",
    ],
  },
  taintedWater: {
    title: "Tainted water",
    sections: [SUPPLY, "Exploration: Forage"],
    open: "The book makes water from a hot zone radioactive. It does not say how often a drinker saves, or how the water is cleaned.",
    does: [
      "A day of drinking it calls for one radiation save, whether it was carried or came from a source in a hot zone. A purifier cleans it, and a tablet cleans one unit. When tainted water from two places is carried together, all of it is as bad as the worse.",
      "If nobody noticed the taint, players see the water as clean, and drink it before any that they know is tainted. Those who know that a source is tainted drink their own clean water first.",
    ],
  },
  nightsRest: {
    title: "The night's rest",
    sections: [SHORT_REST],
    open: "The book's chapters disagree about what a short rest needs, and about how much Exhaustion it removes.",
    does: [
      "A short rest takes eight unbroken hours and some water, and a character has one each day. Its benefits come at dawn, or sooner if something interrupts a rest that has already lasted eight hours. A broken night loses the rest, but still counts as sleep.",
      "It removes one level of Exhaustion from someone at level 1 or 2. They must have had full food and water, and have gained no level in its last eight hours.",
    ],
  },
  shelterForARest: {
    title: "Shelter for a rest",
    sections: [SHORT_REST],
    open: "The book asks for shelter during a short rest, and does not say how much is enough.",
    does: [
      "Clear weather, rain and fog call for no shelter. In a storm, heat or cold, a rest needs a roof, tents, an enclosed vehicle or a camp that the party has made. A tarp alone is not enough. Without shelter they try to make it each hour, and the eight hours begin once they succeed or the weather ends.",
    ],
  },
  hitDice: {
    title: "Hit Dice",
    sections: [SHORT_REST],
    open: "The book does not say how many Hit Dice a character has, or whether they can spend more than they have just regained.",
    does: [
      "A character has as many Hit Dice as their level, and may spend any that they hold. By default they keep spending until the HP that they lack are less than half the size of the die.",
    ],
    example: "Someone with d10 Hit Dice spends one if they lack 5 HP, and keeps it if they lack 4.",
  },
  breather: {
    title: "Breather",
    sections: [SHORT_REST],
    open: "The book calls a breather a reduced short rest, and does not say whether it uses up the day's rest.",
    does: [
      "A breather can be taken only in a ruin, and twice between rests. It gives back one Hit Die, and lets the character spend one. The night's rest comes as usual.",
    ],
  },
  longRest: {
    title: "Long rest",
    sections: [LONG_REST],
    open: "In different places, the book has a long rest remove all Exhaustion, one level, or two levels a week.",
    does: [
      "A long rest removes all Exhaustion up to level 4, and takes level 5 down to 3. It also ends Wounded.",
      "It removes no Exhaustion from someone who gained a level during it, or who had a day on half food or water. A level that was earned just before it began, by lost sleep or altitude, does not count against it.",
    ],
  },
  whatEndsALongRest: {
    title: "What ends a long rest",
    sections: [LONG_REST],
    open: "The book allows only light work in a long rest, yet fills the same week with downtime.",
    does: [
      "The seven days start again after a fight, travel, delving, outdoor work or an exertion, or a day with no food or no water. Light work such as crafting does not restart them, and neither does the **Damage** button. Free downtime days neither add to a long rest nor end it.",
    ],
  },
  aLifeAtStake: {
    title: "A life at stake",
    sections: [LONG_REST],
    open: "The book does not say what becomes of a rest that someone may not live through.",
    does: [
      "Before a short or long rest, Wayworn offers to treat Internal Bleeding. A long rest warns of anything that could kill within the week, and stops a day before it could. Downtime or crafting that someone might not live through needs your overrule. Someone who then dies during their working days of downtime earns nothing.",
    ],
  },
  naturalHealing: {
    title: "Natural healing",
    sections: ["Exploration: Natural Healing"],
    open: "The book gives natural healing for a day of light activity, and does not say whether travel is that.",
    does: [
      "A day of travel counts as light activity. A character heals on any day with full food and water and with no fight, Fast pace or forced march.",
    ],
  },
} satisfies Rulings;
