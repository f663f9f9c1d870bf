import type { Rulings } from "../../../kit/rulings";

export const journeyRulings = {
  timeAndDistance: {
    title: "Time and distance",
    open: "The rules count in Long Times and Significant Times, and give neither a length.",
    does: [
      "A Long Time is a day, and a Significant Time is an hour. On a map, a Step is three hexes.",
      "A day that is spent in pieces is settled at dawn. It counts as travel, as time in a settlement, or as exposure to a hardship such as cold, if that filled most of it. A day in a settlement is Downtime, whichever button passes it. Waiting has no Trouble Check but the day's own.",
    ],
  },
  roles: {
    title: "Roles",
    sections: ["Journey"],
    open: "The rules allow several navigators, and do not say whether navigating uses up a Survival Action.",
    does: [
      "One navigator rolls. It is the best at it, unless you pick another. Everyone else Helps, unless their sheet says not to. Neither navigating nor Helping with it uses a Survival Action, though an option on the **Rules** page makes the navigator's do so. Pack animals that are left alone go nowhere.",
    ],
  },
  offCourse: {
    title: "Off course",
    sections: ["Journey"],
    open: "Failing a leg's Arduous Challenge throws the party off course. The published rules do not say when it has failed, or how long re-orienting takes.",
    does: [
      "A failed Step still advances. The party goes off course once more than half of all the leg's Steps that take a Test have failed. Steps that take no Test do not count either way. The Challenge is judged as a whole, so a long leg leaves room to make up for one bad roll, and a leg of one Test does not.",
      "They then spend one Step re-orienting out in the wild, and one more for each Degree of that last failure. After that, the Step that threw them off counts as done, and their failures are wiped.",
    ],
    example:
      "A leg has four Steps that take a Test. Two failures cost them no time, and a third throws them off course.",
  },
  highDegree: {
    title: "A high Degree",
    open: "The rules do not say what a Degree of success gains a navigator.",
    does: ["It gives Advantage on the next navigation Test. It does not make the journey any shorter."],
  },
  obstacles: {
    title: "Obstacles",
    open: "The rules add a Step for each obstacle, and do not say how it is Tested or what a failure does.",
    does: [
      "Each obstacle is a full Step, and is Tested even on a road. You pick the Prowess. Or you can rule that they have just the right means, which is a Fitting approach and needs no Test.",
      "A failure still gets them past, but at that obstacle's own cost, or at that of a Setback if it has none. A success with a Degree gains them something.",
    ],
  },
  forcedMarch: {
    title: "Forced March",
    sections: ["Journey"],
    open: "A Forced March completes two Steps on one Test. The rules do not say how long it takes, which Difficulty it uses, or what a failure counts for.",
    does: [
      "It covers two Steps in the time of one, on one Test at the harder Difficulty. A failure counts once for each of the two that needed a Test. Everyone Tests against Exhaustion, whether the navigator succeeds or not. As a standing order, it slows to one Step wherever a Forced March is not allowed.",
    ],
  },
  hiddenMarch: {
    title: "Hidden March",
    sections: ["Journey Options: Hidden March"],
    open: "The rules make adversaries Test to find a hidden party, and do not say which Troubles those are, or when the party is hidden.",
    does: [
      "A Trouble that is made of adversaries, such as wolves or a mob, must Test to find the party, and comes to nothing if it fails. The party is hidden while it is on the march, and also at a halt once it has spent the extra Step on this leg. A march can be both Hidden and Forced.",
    ],
  },
  pursuers: {
    title: "Pursuers",
    open: "The rules mention being pursued, and give no way of playing it.",
    does: [
      "Each band of pursuers raises the Trouble rating by 1, and finds the party when Trouble comes. A roll that is Trouble only because of that rise is the pursuers themselves.",
      "On a Hidden March they must Test to find the party, so such a roll comes to nothing if they all fail. A band that fails with a Degree loses the trail.",
    ],
    example:
      "The land's rating is 2, and one band raises it to 3. A 1 or 2 is the land's own Trouble, and a 3 is the pursuers.",
  },
  hexes: {
    title: "Hexes",
    open: "The rules let you choose how many hexes make a Step, and do not say what to do when those hexes differ.",
    does: [
      "A Step takes the hardest Difficulty, the highest Trouble rating and every hardship on its way. Survival Actions are taken where it ends. Ground that the party has walked before gives Advantage. A party that stops at a site suffers only the ground that it has crossed. It meets any band that is in one of the Step's hexes during that day.",
      "A Step stops short at an obstacle, and the obstacle's own Step walks the hexes that were left. Hexes in a row that have the same obstacle count as one obstacle.",
      "A leg lasts until they arrive or take Downtime in a settlement, so its failures outlast a change of destination. While they are off course or covering their tracks, their token stays in its hex, but they are out on the ground of the next Step. So they cannot join a group in a settlement in that hex, or hear its talk.",
    ],
  },
  reachingASettlement: {
    title: "Reaching a settlement",
    sections: ["Survival"],
    open: "The rules do not say whether the day on which a party arrives is a day of travel or a day indoors.",
    does: [
      "It is a day on the road, with its Survival Actions, Trouble, rations and hardships. The roof counts as a proper camp, and supper there feeds anyone who had no ration.",
    ],
  },
  environments: {
    title: "Environments",
    open: "The rules set Difficulty by the environment, and list no environments.",
    does: [
      "Wayworn has fourteen. Each has one Difficulty for navigating and one for Survival Actions, a Trouble rating and table, its hardships, and what can be scavenged there. A leg or a hex can set its own Difficulty and rating, and add hardships.",
    ],
  },
  troubleAndEvents: {
    title: "Trouble and Events",
    sections: ["Trouble Check"],
    open: "The published rules have no tables of Trouble or Events, and do not say what an Event is.",
    does: [
      "An Event is a 6 on the Trouble Check. It takes time to come upon one, so a check that you call for between Steps brings none. A rating of 0 has no check at all. A settlement has the Trouble of city streets.",
      "The tables are Wayworn's own. When a result raises or lowers the rating, that wears off by 1 a day, and does not count in a settlement. A camp that the party finds is left behind when it marches. The last eight unresolved Troubles stay listed on the **Play** page.",
    ],
  },
} satisfies Rulings;
