import type { Rulings } from "../../../kit/rulings";
import { ACTIVITY, LOST, TERRAIN, TRAVEL } from "../sections";

export const travelRulings = {
  miles: {
    title: "Miles",
    sections: [TRAVEL, "Exploration: Travel Pace"],
    open: "The book gives miles for a whole day, and does not say what part of a day covers.",
    does: [
      "The party covers its pace's miles, multiplied by the terrain's modifier and by the share of eight hours that it spends moving. Fractions of a mile are kept. If a delay is longer than what is left of the segment, the rest of it comes off the next segment.",
    ],
    example:
      "At Normal pace over open wasteland, a four-hour segment is 25 × 0.75 × ½, or about 9.4 miles. If they lose an hour, it is about 7.",
  },
  overload: {
    title: "Overload",
    open: "The book slows an overloaded party by a step. It does not say who carries what, or what is slower than Cautious.",
    does: [
      "Each character carries their own gear, and the supplies are shared out. Someone who must be carried adds 170 lb, or ten times that if Petrified. The party is overloaded if one character's gear is over their capacity (MIG × 15), or if the whole load is over the party's. An animal, a vehicle or Carry the Load (50 lb in all) takes gear off someone who has too much.",
      "An overloaded party covers the miles of the next slower pace, or half of Cautious. Its pace's other effects do not change. Above twice its capacity, the party cannot move.",
    ],
    example:
      "An overloaded party at Normal pace covers Cautious's 15 miles a day, but does not gain Cautious's advantage on Navigate.",
  },
  theSlow: {
    title: "The slow",
    open: "Conditions lower a character's speed in feet, and the book does not say what that does to a day's travel.",
    does: [
      "Someone who walks at 10 ft or less slows the party to the miles of the next slower pace, as an overload does. Someone at 5 ft or less must ride or be carried, or else the party halts.",
    ],
  },
  carried: {
    title: "Carried",
    sections: ["Exploration: Forced March"],
    open: "The book does not say which saves fall on someone who is being carried.",
    does: [
      "They make no save for a forced march or for weak ground. Radiation and the weather reach them as usual.",
    ],
  },
  ordinaryCountry: {
    title: "Ordinary country",
    open: "The book's only green country is radioactive, so it has no terrain for an ordinary map's woods, bogs and lakes.",
    does: [
      "Wayworn adds Woodland, Marsh and Open Water. An imported or generated forest, jungle or swamp becomes Woodland or Marsh. Both are crossed at half speed, with Navigation DC 14 and no radiation, and Woodland is temperate for foraging. Thornwall appears only where you name or paint it, and in the thickest woods of a generated map.",
    ],
  },
  riding: {
    title: "Riding",
    sections: [TRAVEL],
    open: "The book adds half to the miles of those who ride. It does not say what happens when some must walk, or when the fuel runs out.",
    does: [
      "The party gains those miles only if everyone has a seat, or a mount that can bear them and the load. When a vehicle's fuel runs out, they walk on. They stop instead if the load is more than they can drag, or if the vehicle is keeping a storm off them.",
    ],
  },
  convoys: {
    title: "Convoys",
    open: "The book has no rules for a party with several vehicles.",
    does: [
      "A vehicle belongs to one group, and its fuel goes with it when the group splits. When groups merge, their vehicles count as one. Their seats, cargo and fuel use are added up, and they give the shelter of the worst of them.",
    ],
  },
  thornsAndCliffs: {
    title: "Thorns and cliffs",
    sections: [TERRAIN],
    open: "The book asks for a check to cut through Thornwall or climb in the mountains. It does not say how often, or what a failure costs.",
    does: [
      "Off the road, Thornwall takes a MIG check at DC 14, and mountains take an Athletics check at DC 14. Each takes one check in every segment, or hour of forced march, in which the party crosses it. The best character makes it, unless someone has orders to Force Path through the thorns. A failure halves the miles on that ground.",
      "A machete gets them through Thornwall with no check. So does any gear that you mark as cutting a path, such as an energy weapon.",
    ],
  },
  navigation: {
    title: "Navigation",
    sections: [LOST],
    open: "The book navigates with Survival in one place and with Navigation in others, and leaves it to the GM to say when the way is too plain to lose.",
    does: [
      "The navigator makes one check as each segment begins, with the better of the two skills, and it takes the place of their activity. No check is needed on a road, or on ground that the party has walked before, unless the party is lost already. A trail does need one. The Blinded fail it, and also fail to scout or map.",
    ],
  },
  gettingLost: {
    title: "Getting lost",
    sections: [LOST],
    open: "The book gives three results for a failed check, written for a whole journey. It does not say whether they add up, or how they play out on a map.",
    does: [
      "Only one result applies to a failure. A party that fails by less than 5 loses 1d4 hours. One that fails by 5 to 9 ends the segment 1d6 miles off course, and knows it. If it reaches its destination in that same segment, it is not moved off it.",
      "A party that fails by 10 or more is lost, and walks in a random direction for 1d4 hours. Any later success turns it toward its goal again. With no map, the miles off course are added to the route, and the hours spent lost are wasted.",
    ],
  },
  forcedMarch: {
    title: "Forced march",
    sections: ["Exploration: Forced March"],
    open: "The book raises the DC for each extra hour, but does not say when the first save comes.",
    does: [
      "The first save comes at the end of the ninth hour, at DC 11. A party that arrives before an hour is up makes no save for it. Inspire the March spares them the ninth hour's save, but the tenth hour is still DC 12.",
    ],
  },
  randomEncounters: {
    title: "Random encounters",
    open: "The book makes encounters likelier on a road, but gives no chance of one and no table.",
    does: [
      "Wayworn rolls a secret d20 for each segment of travel or outdoor work, and for each night in the open. An 18 or more is an encounter, and a road adds 2.",
      'The encounters and their stat lines are Wayworn\'s own. Each terrain has some for the march and some for the camp, and once those have been seen it draws on "Encounters anywhere".',
    ],
  },
} satisfies Rulings;

export const activityRulings = {
  foraging: {
    title: "Foraging",
    sections: ["Exploration: Forage"],
    open: 'The book lists Forage as an ordinary activity, but also says that it takes a whole segment at Normal or Fast pace. It does not say for how many people "a day\'s water" is.',
    does: [
      "At Cautious pace, foragers work as they walk. At any other pace the party must halt for the segment. By default it does so once a day, when it has less than a day's food or water. With no destination, foragers work in every segment.",
      "A find of a day's water is one unit. A reliable source gives a day's water to everyone.",
    ],
  },
  scavenging: {
    title: "Scavenging",
    sections: ["Exploration: Scavenge"],
    open: "The book does not say whether each scavenger costs the party an hour, how a Salvage Die applies, or when a place runs out.",
    does: [
      "The party loses one hour of travel, however many of them search. A Salvage Die is spent before the roll, and adds 1d6 to the check.",
      "A hex is picked clean after three successful searches, not counting those inside its ruin. To stock it again, clear **Finds already scavenged here** in its features.",
    ],
  },
  twoScouts: {
    title: "Two scouts, two camps",
    sections: [ACTIVITY],
    open: "The book has two different activities called Scout Ahead, and two called Fortify Camp. One of the scouts has no DC.",
    does: [
      "Wayworn offers all four. The scout who uses Stealth rolls against DC 12, or against the Navigation DC of the ground ahead if that is higher and they are off the road. The scout who uses END leads the party round weak ground.",
      "Only the camp that is made at DC 14 counts as shelter. Either camp takes an hour out of the night, however many work on it.",
    ],
  },
  activitiesAtAHalt: {
    title: "Activities at a halt",
    sections: [ACTIVITY],
    open: "The book's activities are written for a party on the move.",
    does: [
      "A halted party still keeps up morale and gathers news. Outside a settlement it also scouts and identifies hazards. None of these breaks a rest. Foraging, scavenging and mapping an unmapped hex are work, and do break it. Fast pace hampers Perception only while they move.",
    ],
  },
  threeWaysToGather: {
    title: "Three ways to gather",
    sections: [ACTIVITY],
    open: "The book has Gather Information and Gather Intelligence for travel, and another Gather Intelligence for downtime. The first has no DC.",
    does: [
      "Wayworn offers all three, and each can turn up one of your campaign's rumours. Gather Information uses the downtime activity's table of results. The two for travel work within six miles of a settlement.",
    ],
  },
  lastingAdvantage: {
    title: "Lasting advantage",
    sections: [ACTIVITY],
    open: "Three activities give advantage on a later roll, and the book does not say how long it lasts.",
    does: [
      "The advantage from Gather Intelligence or Maintain Morale is used once, and does not stack. The advantage from Map the Route is permanent, in that hex.",
    ],
  },
} satisfies Rulings;
