import type { Rulings } from "../../../kit/rulings";
import { BASE, DOWNTIME_EVENTS } from "../sections";

export const baseRulings = {
  phases: {
    title: "Phases",
    sections: [DOWNTIME_EVENTS, BASE],
    open: "The book ties upkeep, income and events to a downtime week. It does not say what happens while the party is away, or rests with no plan.",
    does: [
      "Upkeep, income and the event come once for every seven days of long rest at the base, whichever button passes those days. If you did not plan the week, its upkeep is paid in the cheaper way as it ends, and the income and event follow. Nothing is owed or earned while the party is away. The party has the benefits of the rest before the event happens.",
    ],
  },
  construction: {
    title: "Construction",
    open: "The book names a skill for building, but gives no DC and no cost of failure.",
    does: [
      "Wayworn uses DC 13. Each worker after the first takes a day off the work, and every worker spends the days that are left. The first of them makes the check when the work is done. A failure costs no capital, and that worker tries again on each day for which they have no other task.",
    ],
    example:
      "A Perimeter Wall takes 5 days. Three characters build it in 3, and each of them spends those 3 days.",
  },
  arrears: {
    title: "Arrears",
    sections: [BASE],
    open: "The book stops one upgrade until upkeep is paid, and does not say what further unpaid weeks do.",
    does: [
      "Each week of unpaid upkeep stops one more upgrade, and paying the arrears restores them all. An upgrade that has stopped still counts toward the base's level, and so toward its upkeep.",
    ],
  },
  theLarder: {
    title: "The larder",
    sections: [BASE],
    open: "The book gives a base the basic resources for a long rest, and does not say whether those last when its upkeep is unpaid.",
    does: [
      "A base feeds those who live in it while its upkeep is paid. Otherwise a base outside a settlement gives only half rations, and the group makes up the rest from its own supplies. If it cannot, everyone saves against hunger, with advantage if there is a Greenhouse.",
    ],
  },
  staff: {
    title: "Staff",
    sections: ["Downtime: Base Upgrades"],
    open: "Some upgrades come with staff, and the book gives them no statistics.",
    does: [
      "The Clinic's medic is Skilled in Medicine, and treats the party if nobody is better at it. So do recruits who are posted there. Each recruit who is posted to the Barracks is a guard, up to eight guards in all. The other staff only run their upgrades, and add nothing beyond the upgrade's own figures.",
    ],
  },
  marketStall: {
    title: "The Market Stall",
    sections: ["Downtime: Base Upgrades"],
    open: "The book does not say whether the Market Stall's discount applies to buying capital.",
    does: ["The discount does not apply to capital, which is always bought and cashed in at the same price."],
  },
  power: {
    title: "Power",
    sections: ["Downtime: Base Upgrades", BASE],
    open: "Three upgrades work at −2 without a Generator, and the book does not say which rolls take that penalty.",
    does: ["Such an upgrade takes it on the checks that it helps, and on its income roll."],
  },
  storms: {
    title: "Storms at the base",
    sections: [DOWNTIME_EVENTS],
    open: "The Storm event does double damage to exposed upgrades, but upgrades have no HP of their own.",
    does: [
      "If the base has a working Watchtower, Greenhouse or Market Stall, a storm's damage to the base is doubled. Having several of them makes it no worse. The wall never absorbs a storm's damage.",
    ],
  },
  raidInThreeRolls: {
    title: "A raid in three rolls",
    open: "The book's events can bring raiders to the base, and it has no rules for the raid.",
    does: [
      "You can fight it at the table, or Wayworn settles it in three rolls. First the base rolls Perception at DC 15, and if it sees the raiders coming, they attack at disadvantage. They then attack its DV, at +4 plus the party's level. A hit deals as many d10 as the party's level, less 2 for each guard. If the base has a Hidden Entrance, they must find it before any of this.",
    ],
    example: "Against a level 3 party with four guards, the raiders attack at +7, and a hit deals 3d10 − 8.",
  },
  repairs: {
    title: "Repairs",
    sections: [BASE],
    open: "The book does not say whether repairs go first to the base or to its wall, or how a damaged upgrade is mended.",
    does: [
      "The base's own HP are restored before the wall's. Each successful day of repair also brings back one damaged upgrade.",
    ],
  },
  salvageOpportunity: {
    title: "Salvage Opportunity",
    sections: [DOWNTIME_EVENTS],
    open: "The book does not say how much this event's site yields, or how long it stays open.",
    does: ["The site yields 2d4 Salvage. The party can visit it until the next week's event is rolled."],
  },
} satisfies Rulings;
