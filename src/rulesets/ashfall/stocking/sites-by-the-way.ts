import type { Tables } from "./kinds";

export const SITES_BY_THE_WAY: Tables["siteKinds"] = {
  "filling-station": {
    name: "Filling station",
    glyph: "jerrycan",
    beside: "road",
    names: ["{family}'s Services", "Last Gas", "The {word} Pumps", "EAT"],
    sights: [
      "A sign on a pole a hundred feet high. Three letters of it still light up at dusk.",
      "A flat canopy on four legs, with hammocks slung under it out of the sun.",
      "A plaster chef as tall as a house holds up a plate. There is a sandbagged gun on the plate.",
    ],
    finds: [
      "The wall by the toilets is all messages, years deep: GONE NORTH, WAITED TILL SPRING, DON'T TRUST THE SOUP.",
      "A bell rings indoors as you cross the forecourt, and somebody stops sawing.",
      "Nine vehicles are parked in a tidy row, with their keys on a board. None has moved in a year.",
    ],
    occupants: [
      "{person} serves one dish, and never says what it is. The supplier has stopped coming, and they want someone to go and ask why.",
      "{person} distils fuel from a cactus, and drinks the failures. They want a copper coil, and will pay in either product.",
      "An attendant frame washes the windscreen of anything that stops, including goggles. It wants a tip, and has been saving up for its freedom.",
      "{person} has been waiting here for a lift since a quarrel eleven years ago, and wants to go to {town}, but not to be seen arriving.",
    ],
    dangers: [
      "The tanks under the forecourt are full of fumes, and their roof is as thin as a biscuit. Anything heavier than a mule goes through.",
      "Someone here signals with the sign when travellers are worth robbing. It flickers twice, and [1d4+3] riders come at moonset.",
      "The car wash starts by itself when anyone shelters in it. Its brushes have worn down to the wire: 2d6 slashing a round.",
    ],
    prizes: [
      "Sixty gallons of good fuel in a tank marked SEWAGE.",
      "A road atlas, annotated by three generations of drivers. It gives advantage to Navigate within a hex of any road.",
      "A mechanic's chest with every spanner in its place. It counts as a basic toolkit and salvage tools.",
    ],
    traces: ["a cardboard pine tree on a string", "a loyalty card with nine stamps of ten"],
    features: { shelter: true, site: "picked-over" },
  },
  tailback: {
    name: "Tailback",
    glyph: "road",
    beside: "road",
    names: ["The {word} Queue", "The Long Wait", "{family}'s Checkpoint", "Both Lanes"],
    sights: [
      "Four miles of cars, bumper to bumper, all facing the same way.",
      "Cars are stacked five high across the road, with a gap one cart wide.",
      "A river of windscreens flashes in the sun, and ends at one small striped barrier.",
    ],
    finds: [
      "Every roof has a mattress tied to it. One car faces the other way, and has been driven hard at the rest.",
      "A path runs through the cars, in at one door and out at the other. The seats are worn shiny.",
      "The booth at the front has a rubber stamp, a dry ink pad, and a tray of wedding rings.",
    ],
    occupants: [
      "Sixty people keep their ancestors' places in the queue. {person}, who is next, wants to know what to say if the barrier lifts.",
      "A traffic frame has impounded every vehicle since the Fall. It wants a tow truck, and will release one car to whoever brings it.",
      "{person} is searching the cars for a grandmother's, knowing only that it was blue. They want help with the last mile.",
      "{person} takes a toll of one useful fact from each traveller, and wants to sell the collection before going deaf.",
    ],
    dangers: [
      "One car in twenty has a working alarm, and the local dogs know it as a dinner bell. A pack of [2d4+2] comes over the roofs.",
      "The verges are mined, which is why nobody drove round. The craters stop where the mines begin.",
      "Old airbags go off at a touch, and are full of spores: Fortitude DC 12, or cough for a week and fail at all Stealth.",
    ],
    prizes: [
      "An ambulance, boxed in and never looted. It holds a medical kit and [1d4+1] Basic Stims.",
      "A removal van with a whole house in it, piano and all. It would furnish a base.",
      "A bank's armoured truck. The paper money is bedding, but the truck is an APC once the forty cars round it are moved.",
    ],
    traces: ["a wing mirror with a name scratched on it", "an evacuation permit, stamped WAIT"],
    features: { site: "picked-over", shelter: true },
  },
  crossing: {
    name: "River crossing",
    glyph: "stone-bridge",
    beside: "river",
    names: ["{family}'s Crossing", "{word} Span", "Halfway Over", "The {word} Piers"],
    sights: [
      "A motorway bridge with its middle gone, and a basket on a cable across the gap.",
      "A bridge made of eleven buses, nose to tail, with the river running through the lowest.",
      "Two great piers with no bridge on them. A raft of oil drums is tied up between.",
    ],
    finds: [
      "The fares are painted on a board: WALKERS 1, MULES 3, THE DEAD FREE IF ACCOMPANIED.",
      "A net is strung under the crossing. In it are hats, a doll and an outboard motor.",
      "Hundreds of padlocks hang on the rail, each with two names. Someone has been cutting off those of one family.",
    ],
    occupants: [
      "Twins keep the two banks, and have not spoken in nine years. {person} wants a message taken over, and it is an apology.",
      "{person} takes the fares, and has seen bodies coming down the river in matching shirts. They want someone to go upstream.",
      "{person} is an army engineer's heir, with standing orders to blow the crossing when the enemy comes. They want to know how to tell.",
      "{someone} has been stuck here for a week with ninety goats that will not cross, and wants to know what the goats know.",
    ],
    dangers: [
      "A catfish as long as a bus lies under the crossing, and has learnt to nudge it. It prefers the last in line.",
      "Sluices upstream still open on a timer. At four each afternoon the river rises nine feet in a minute.",
      "A sniper in the pay of {faction} shoots at anyone who crosses without a white rag. The rags are sold in {town}.",
    ],
    prizes: [
      "A flat boat with a silent electric motor. It carries six.",
      "Three hundred feet of steel cable, still greased, and a hand winch.",
      "A toll box that fell in the river with [4d6*10] credits in it. It can be seen on a still day.",
    ],
    traces: ["a padlock with two names on it", "a ferry token cut from a fish scale"],
    features: { water: true },
  },
  "power-station": {
    name: "Dam",
    glyph: "dam",
    beside: "river",
    names: ["{word} Dam", "The {family} Barrage", "{word} Sluice", "The Hum"],
    sights: [
      "A dam with a tree growing from a crack in its face, and one lit window.",
      "A rainbow stands all day over a spillway. The pylons that march away from it carry no wires.",
      "A concrete wall across the river, with a tide line of plastic forty feet deep behind it.",
    ],
    finds: [
      "Strips of glass are glued across a crack, each with a date. The newest three have snapped.",
      "Eels climb the fish ladder in such numbers that it seems to flow uphill.",
      "A single extension lead runs out of the turbine hall and away over the horizon.",
    ],
    occupants: [
      "{person} keeps one turbine turning with lard, and wants a real bearing before the flood season.",
      "{person} charges batteries for all comers, and reads whatever is stored on them. They want to warn someone in {town} without saying how they know.",
      "The control system has been holding the water back for a city that is gone. It wants an order to let go.",
      "{person} has been sent by {faction} to shut the gates and dry out everyone downstream, and wants an excuse to fail.",
    ],
    dangers: [
      "The intake pulls a swimmer under from thirty feet away: Athletics DC 15. The floating rubbish circles there.",
      "The eels in the galleries have lived beside the generators for too long. Wading among them does 2d6 electric.",
      "The inspection tunnel floods whenever the turbine trips. The lights dim ten seconds before.",
    ],
    prizes: [
      "A water turbine small enough for a mule. Beside any stream it serves a base as a generator.",
      "A diver's suit with a hand pump and ninety feet of hose.",
      "A wall of [2d4+2] charged power cells. Each is worth 40 credits.",
    ],
    traces: ["a china insulator", "a smoked eel with a scorch mark down it"],
    features: { water: true, shelter: true, site: "untouched", ruin: { density: "moderate", depth: 4 } },
  },
  ship: {
    name: "Beached ship",
    glyph: "anchor",
    beside: "water",
    names: ["The {word} Venture", "The Lady {family}", "{word} Strand", "Hard Aground"],
    sights: [
      "A freighter lies on the shore at such a tilt that its containers have slid into a staircase.",
      "A white liner, eleven decks high, streaked with rust and gull droppings.",
      "A car ferry lies on the mud with its bow doors open, like something that died asking for food.",
    ],
    finds: [
      "All the lifeboats are in place. All the life jackets are gone.",
      "A door has been cut in the hull at ground level. The cut was made from inside.",
      "The ship's bell is rung every half hour, and its rope runs down into a flooded hold.",
    ],
    occupants: [
      "The crew's descendants have never set foot on land, which they think is fatal. {person}, the mate, wants to try it, on a rope.",
      "{person} is digging a canal to float her off, and has forty feet to go. They want dynamite.",
      "{person} lures boats in with a false light, and has just wrecked a brother's. They want the survivors found first.",
      "The ship's mind has a cargo for a port that has sunk. It wants anybody at all to sign for it.",
    ],
    dangers: [
      "Rust has eaten the air in the lower holds. A flame goes out at the third rung, and a person at the fifth.",
      "Crabs live in the crew's helmets, and have outgrown them. After dark [2d4+2] come looking for something roomier.",
      "The hull shifts when the wind changes, and every steel door aboard swings shut: Reflex DC 12, or 2d6.",
    ],
    prizes: [
      "A still that makes forty units of sweet water a day from any filth. It takes four to carry.",
      "A container of two hundred bicycles. They are flat in their boxes, and there is one spanner.",
      "A captain's sea chest. It holds a brass telescope, a flare pistol and [2d4+1] flares.",
    ],
    traces: ["a life jacket with a whistle", "a coil of tarred rope, still wet"],
    features: { shelter: true, site: "untouched", ruin: { density: "moderate", depth: 5 } },
  },
};
