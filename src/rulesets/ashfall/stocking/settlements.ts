import type { Tables } from "./kinds";

export const SETTLEMENTS: Tables["settlementKinds"] = {
  "well-town": {
    name: "Well town",
    glyph: "village",
    names: ["{word} Wells", "{family}'s Bore", "Sweetwater", "{word} Spring"],
    sights: [
      "A wall of crushed cars, and three wind pumps turning behind it.",
      "Mud-brick houses crowd round a drilling rig, like piglets round a sow.",
      "Bean rows run out in spokes from a water tower with a gun on top.",
    ],
    finds: [
      "Visitors are weighed at the gate, and again on leaving, and pay for the difference.",
      "Everyone wears a cup on a string. To be sent away, here, is to have your string cut.",
      "The day's water is tasted at dawn by the mayor, in public, and everyone waits ten minutes.",
    ],
    occupants: [
      "{person} holds the only key to the pump house, and has swallowed it twice. They want a successor who is not a relative.",
      "{person} was elected for finding the water, and found it by luck. They want a real survey, done at night.",
      "{person} commands the militia, and took charge for the length of an emergency. They want a new emergency.",
    ],
    dangers: [
      "The well has dropped a foot a week since spring. A list is being drawn up of who is really from here.",
      "A dead man was found in the tank, and nobody knows him. Everyone has been drinking him for a week.",
      "The water tax owed to {faction} falls due in nine days, and the strongbox is full of washers.",
    ],
    prizes: [
      "Free water for life, for whoever ends the trouble.",
      "Two mules that can smell a spring at a mile. They are only sold together.",
      "A drilling rig for hire, with its crew, at 50 credits a week.",
    ],
    traces: ["a cup on a cut string", "a water chit with a thumbprint on it"],
    features: { water: true, shelter: true },
  },
  "market-town": {
    name: "Market",
    glyph: "shop",
    names: ["{word} Exchange", "Fair Measure", "{family}'s Market", "{word} Junction"],
    sights: [
      "Awnings of every colour hang from the loops of a motorway junction.",
      "A stadium, with cooking smoke rising out of it and camels tied up all round.",
      "A multi-storey car park, with a different trade's flag on each floor.",
    ],
    finds: [
      "Guns are sealed at the gate with a blob of wax. A broken seal costs a finger.",
      "Prices are sung from a tower at dawn. Today the crowd gasps at salt.",
      "A cheat sits in a cage on one pan of the great scales, until the town has thrown enough rubbish to balance it.",
    ],
    occupants: [
      "{person}, Keeper of the Weights, has found that the true pound is an ounce light. They want it swapped before the yearly proving.",
      "{person} owns everyone's debts and sleeps in a different bed each night. They want one friend, and will pay.",
      "{person} won the town at cards, and wants to lose it again to someone decent.",
    ],
    dangers: [
      "Somebody is passing credits that are better made than the real ones. Strangers' purses are being searched.",
      "Three caravans in a row have arrived with their loads whole and their drivers missing.",
      "Agents of {faction} have bought up every cartridge in the place, and will not say what for.",
    ],
    prizes: [
      "An auction of unopened crates, each dusk, at 20 credits a crate.",
      "A letter of credit that is good in every settlement, for a fee of one in ten.",
      "Guard work on the next caravan, at 10 credits a day and the pick of any dead raider's boots.",
    ],
    traces: ["a brass weight, slightly shaved", "a blob of red sealing wax with a trigger's print in it"],
    features: { shelter: true, water: true },
  },
  "scrap-town": {
    name: "Salvagers' town",
    glyph: "anvil",
    names: ["{word} Yard", "Rivet", "{family}'s Heap", "{word} Forge"],
    sights: [
      "You hear the hammers an hour before you see the smoke.",
      "A town of shipping containers, stacked six high, with a crane for a main street.",
      "Hills of scrap, sorted by colour, round a furnace made from a ship's funnel.",
    ],
    finds: [
      "Everyone is a little deaf, and talks with their hands. They are discussing what your gear would melt down to.",
      "Children sit in a row, straightening nails. A child comes of age at the hundred thousandth.",
      "In the square is a machine that nobody can identify. It is oiled every day, in case.",
    ],
    occupants: [
      "{person}, the furnace boss, has not let the fire go out in nineteen years. They want coal, or anything like it, by the week's end.",
      "{person} has replaced so much of their body that a rival says that the election was won by someone else. They want the original parts found.",
      "{person} gives out the salvage claims, and has sold the same one to three crews. They want two of them sent somewhere better.",
    ],
    dangers: [
      "Something hot went into last month's melt. It is now in every new pan and ploughshare for thirty miles.",
      "A crew dragged home a war frame for scrap. Each morning it has more of its parts back.",
      "The sorters have downed tools, and the smiths have sent to {faction} for strike breakers.",
    ],
    prizes: [
      "A bench in the best workshop for fifty miles. It is free to anyone who brings in something that the smiths cannot name.",
      "An open truck built from eleven others. It is 600 credits, or one large favour.",
      "Armour cut to measure from road signs, in three days.",
    ],
    traces: ["a bundle of straightened nails", "a salvage claim stamped on a tin lid"],
    features: { shelter: true, laboratory: true },
  },
  mission: {
    name: "Mission",
    glyph: "church",
    names: ["{word} Mission", "Saint {family}'s", "Second Chance", "{word} Hospice"],
    sights: [
      "Whitewashed huts round a cooling tower, with a bell hung in its mouth.",
      "Bandages dry on lines by the hundred, round a chapel made from an aircraft hangar.",
      "A green neon cross burns over a stockade. Somebody is pedalling to keep it lit.",
    ],
    finds: [
      "Newcomers are scrubbed, shaved and passed under a counter. Your reading is painted on your forehead.",
      "The hymns are safety instructions, sung slowly in four parts.",
      "Nobody is asked their name or their past. Several of the gardeners have raiders' tattoos.",
    ],
    occupants: [
      "{person}, the Matron, chooses who gets the medicine by a lottery, and rigs it well. They want to stop being the one who knows.",
      "{person} is revered for never sickening, and has begun to lose hair. They want RadPurge, and silence.",
      "{person} burned three towns before taking vows. They want to meet the survivor who has just arrived, and to have a guard on the door.",
    ],
    dangers: [
      "A wounded chief of {faction} lies in the ward. Both friends and enemies are camped outside, waiting for news.",
      "The last batch of stims was coloured water. The patients who got better are now being called saints.",
      "A fever has shut the gate from inside. It opens to let people in, only.",
    ],
    prizes: [
      "Surgery with no questions, paid for in a pint of blood from each of your friends.",
      "A white armband that most raiders respect. It is lent to those who carry medicine.",
      "A week's bed and broth for anyone who will dig graves for a day.",
    ],
    traces: ["a white armband, boiled thin", "a prayer copied from a fire notice"],
    features: { shelter: true, clinic: true, water: true },
  },
  "farm-commune": {
    name: "Farm",
    glyph: "barn",
    landforms: ["plains", "forest", "swamp"],
    names: ["{word} Commons", "{family}'s Patch", "Enough", "{word} Furrow"],
    sights: [
      "Long tunnels of patched plastic shine among the fields, with a watchtower at each end.",
      "A runway, ploughed up and planted, with a village in the terminal.",
      "Goats graze on the turf roofs of a village that is otherwise hard to see.",
    ],
    finds: [
      "Guests are fed for nothing, but must use the privy before they leave. The soil needs it.",
      "The topsoil is rolled up in tarpaulins whenever a storm is due, and carried indoors.",
      "Everything is put to the vote, by beans in a jar. They are voting now on whether to say hello.",
    ],
    occupants: [
      "{person} keeps the seed, and has eaten none of it through two famines. They want a new strain before the rust comes back.",
      "{someone} is chair this month, by rota, and is fourteen. They want to get one thing done that cannot be voted away.",
      "{person} owns the only bull. It is getting old, and they want another found before anybody counts the calves.",
    ],
    dangers: [
      "The harvest is the best in memory, and word has got out. There are nine rifles here, and a fortnight to go.",
      "The lambs this year were born knowing a word. It is the same word, and it is somebody's name.",
      "The bees have left, all on one day, in one direction. Without them there is no crop.",
    ],
    prizes: [
      "Rations at half price, to anyone who brings a sack of clean earth.",
      "An empty farmstead with a sound roof, for any who will hold the far boundary.",
      "Real tomatoes, at a credit each. The first one eases a level of Stress.",
    ],
    traces: ["a dried tomato on a thread", "a voting bean, painted black"],
    features: { shelter: true, water: true, forage: "temperate" },
  },
  "hold-town": {
    name: "Stronghold",
    glyph: "medieval-gate",
    names: ["Fort {word}", "{family}'s Keep", "Visiting Hours", "{word} Gate"],
    sights: [
      "A prison, with its wire turned to face outward and geraniums on the guard towers.",
      "A town inside a road tunnel, with a steel door at each end and chimneys poking out of the hill.",
      "Houses cling to the top of a grain elevator. The only way up is a cage on a chain.",
    ],
    finds: [
      "Everyone is locked in at night, and thinks it a luxury. Guests pay extra for a thicker door.",
      "A siren goes at noon, and the whole town is at the wall in ninety seconds. Someone with a watch looks disappointed.",
      "Each visitor is given a citizen as a hostage, and must hand the same one back.",
    ],
    occupants: [
      "{person}, the Governor, has never been outside, and wants to see it once without the town finding out.",
      "{person} held the gate in the great siege, by shutting it on forty neighbours. They want to know who is leaving forty pebbles on the step.",
      "{person} rules in the name of a founder who is said to be resting. They want an embalmer.",
    ],
    dangers: [
      "A tunnel has been found under the wall, nearly finished. It was being dug from inside.",
      "Two hundred refugees are camped at the gate, driven off their land by {faction}. There is food for eighty.",
      "The famous armoury has been empty for years, and the one clerk who knew has run away.",
    ],
    prizes: [
      "A strongroom where anything can be left, for a credit a week. It has never been robbed.",
      "A bounty of 100 credits on each of six faces, all drawn by the same poor artist.",
      "A drill sergeant who will train anyone in arms, in return for news of a son.",
    ],
    traces: ["a gate pass that ran out yesterday", "a key as long as a hand, with a cell number on it"],
    features: { shelter: true, water: true },
  },
};
