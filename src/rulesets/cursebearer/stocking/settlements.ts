import type { Tables } from "./kinds";

export const SETTLEMENTS: Tables["settlementKinds"] = {
  "market-borough": {
    name: "Market town",
    glyph: "village",
    names: ["{word} Market", "Chipping {word}", "{word}bury", "{family}'s Cross"],
    sights: [
      "Steep roofs crowd inside a wall that has been whitewashed with salt.",
      "A market cross, a gallows and a maypole, which turn out to be the same post.",
      "A town with a mirror on every gable, all facing outward.",
    ],
    finds: [
      "At the gate you are asked to step over a broom, eat some salt, and say your mother's name.",
      "One stall sells other people's bad luck, cheap, to those with enemies.",
      "The crier gives out tomorrow's deaths, so that people can make arrangements.",
    ],
    occupants: [
      "{person}, the mayor, sold the town's next ten harvests for one good fair, and wants the buyer found and got drunk.",
      "{person} holds the court of weights, and has found that everyone in town is an ounce lighter than last year. They want to know what has gone.",
      "{person} was chosen mayor by lot, and mayors are buried at the end of their year. They want the charter stolen.",
    ],
    dangers: [
      "A coin is going round that kills whoever has it at the new moon. Trade has never been so brisk.",
      "Someone has been coming back from the churchyard to vote.",
      "The town's luck is a toad in the guildhall, and it is missing. A ransom note has come from {faction}, with one toe.",
    ],
    prizes: [
      "The freedom of the borough, with a bed and a dinner for life.",
      "A purse of 150 coins, voted by the guilds for whoever ends the trouble.",
      "A mule that has never been wrong about a stranger.",
    ],
    traces: ["a market token with a toad on it", "a twist of blessed salt"],
  },
  "hedge-village": {
    name: "Village",
    glyph: "house",
    landforms: ["plains", "forest", "hills", "swamp"],
    names: ["Nether {word}", "{word}cote", "{word} Green", "Much {word}"],
    sights: [
      "Thatched roofs inside a rowan hedge, with red thread wound through every yard of it.",
      "A village built in a ring, with no windows on the outside.",
      "Smoke, hens, and a straw figure on every roof, dressed as the owner.",
    ],
    finds: [
      "All the children are called Nobody until they are seven, in case something asks.",
      "A bowl of cream stands on each doorstep. Beside it is a bowl of something else, for the other one.",
      "One cottage is kept swept, warm and empty. Nobody will say for whom.",
    ],
    occupants: [
      "{person}, the reeve, draws the lot each year for who is given to the hill, and has always cheated. They want this year's to be the last.",
      "{person} is the oldest inhabitant, and the only one who remembers why the customs are kept. They are forgetting, and want it all written down.",
      "{person} speaks for the village, and has just learned that they were a changeling. They want the original found and paid off.",
    ],
    dangers: [
      "Every child born this year has the same face, and it is not from round here.",
      "The bounds must be beaten by Bellday, and the boundary stones have moved in by half a mile.",
      "They have settled on an old woman as the cause of the murrain. She is the only thing that has been holding it back.",
    ],
    prizes: [
      "A winter's cheese and bacon, [3d6+6] rations, which they cannot really spare.",
      "A ball of red thread that nothing uncanny will step over.",
      "A cottage and a cow, for anyone who will stay.",
    ],
    traces: ["a rowan cross tied with red thread", "a straw doll in a real cap"],
  },
  "abbey-town": {
    name: "Abbey",
    glyph: "church",
    names: ["{word} Abbey", "{word}minster", "Saint {family}'s", "{word} Sanctuary"],
    sights: [
      "A great church, with a little town sheltering under its buttresses.",
      "An abbey whose tower has been in scaffolding for so long that people live in it.",
      "Fishponds, beehives and a wall. The chanting carries for a mile, and has a cough in it.",
    ],
    finds: [
      "A line of brass studs marks the sanctuary. Murderers sit along it, chatting with those who are waiting for them.",
      "The monks take in sins by the pound, like washing.",
      "One bell is rung every minute, day and night. The ringer does not know what would happen otherwise.",
    ],
    occupants: [
      "{person}, who heads the house, has stopped believing and started working miracles. They want one or the other explained.",
      "{person}, the cellarer, feeds six hundred from a store that should have run out in spring, and wants someone else to go and look at why.",
      "{person} rules in the name of a founder who still sends up notes from the tomb. They want the handwriting checked.",
    ],
    dangers: [
      "Something has claimed sanctuary that is not a person, and its forty days are nearly up.",
      "The relic has turned its face to the wall, and the pilgrims are asking for their money back.",
      "The novices have all had the same dream, and have begun to dig.",
    ],
    prizes: [
      "A year's prayers by the whole house, which take 1 Burden a day from whoever is named.",
      "The run of a library in which every curse has a shelf.",
      "An indulgence for one sin, not yet committed.",
    ],
    traces: ["a brass stud from a sanctuary line", "a laundry list of sins"],
  },
  "waterside-town": {
    name: "River town",
    glyph: "anchor",
    beside: "river",
    names: ["{word} Staithe", "{word}ford", "{family}'s Weir", "{word} Lode"],
    sights: [
      "Tarred houses stand on legs along the bank, like cattle come down to drink.",
      "A weir, three mill wheels, and a net across the whole river.",
      "A town of moored barges, some of which have had steeples added.",
    ],
    finds: [
      "The river has a seat on the council. A bucket of it is carried in for meetings.",
      "Nobody here will save a drowning person, but they will row alongside and take messages.",
      "Whatever the towns upstream throw in to be rid of is fished out here, dried and sold.",
    ],
    occupants: [
      "{person}, the water bailiff, has netted a cradle every morning for a week, and wants someone to go upstream.",
      "{person} owns every boat, and has been told that they will die on water. They want to be got out of town by land, past their creditors.",
      "{person} was drowned as a child and sent back, on terms. They want the terms read by someone with a fresh eye.",
    ],
    dangers: [
      "The river has not had its yearly life, and is coming up the high street to look.",
      "The eels have started to come out of the water with rings on. They are the rings of people who are still alive.",
      "A plague barge is drifting down, a day away. By order of {faction}, nobody is to stop it.",
    ],
    prizes: [
      "A good boat, and a word to say to the river.",
      "A barrel of smoked eels, [4d6] rations, which keeps for ever.",
      "First pick of the nets for a month.",
    ],
    traces: ["an eel skin with a wedding ring on it", "a cork float carved like a face"],
  },
  "garrison-town": {
    name: "Walled town",
    glyph: "medieval-gate",
    names: ["{word} Ward", "{word}gate", "{family}'s Stand", "Castle {family}"],
    sights: [
      "Walls far too big for the town inside them, like a child in its father's armour.",
      "A gate with a row of heads over it. They call out who is coming.",
      "Beacons burn on every tower, in broad day.",
    ],
    finds: [
      "Everyone has a place on the wall, and a peg there for their coat. You are given yours with your room.",
      "The claw marks on the gate are painted round each year, with the date. They are getting higher.",
      "At curfew the whole town answers a roll call. It takes until the stars are out.",
    ],
    occupants: [
      "{person}, the castellan, has been paying the enemy to attack once a year, to keep up the grant. This year's has not been paid, and is coming anyway. They want to know who it is.",
      "{person} commands two hundred on paper and thirty in fact, and wants the party to be several people each for an inspection.",
      "{person} has not slept since taking the keys, and dare not. They want one night's relief by someone with nothing to lose.",
    ],
    dangers: [
      "For three nights the roll call has had one answer too many.",
      "Someone has been oiling the hinges of the postern.",
      "Those who died on the wall have asked for their back pay, and will stand down at the end of the month.",
    ],
    prizes: [
      "The pick of an armoury that was stocked for a thousand.",
      "An escort of six pikes for one journey.",
      "A horn that the garrison is sworn to answer, wherever it is blown.",
    ],
    traces: ["a coat peg with a number on it", "a watchword, written on a thumbnail"],
  },
  "outcasts-town": {
    name: "Town of the cursed",
    glyph: "camping-tent",
    names: ["{word} Leavings", "Welcome", "{family}'s Mercy", "The {word} Liberty"],
    sights: [
      "No two doors in the place are the same shape, and one is forty feet up.",
      "A huddle of huts, each under its own weather.",
      "A town with no wall. Warning signs have been put up all round it by the neighbours.",
    ],
    finds: [
      "People introduce themselves by their curse, and wait politely for yours.",
      "The woman who drops toads when she speaks has married the man who can eat nothing else.",
      "The baker burns whatever he touches, and has never needed an oven.",
    ],
    occupants: [
      "{person} is doomed to be disbelieved, and governs by saying the opposite. They have something true and urgent to announce, and want it said for them.",
      "{person} founded the place, and has been cured by accident. They want a new curse before anyone notices.",
      "{person} matches each newcomer with a neighbour whose curse offsets theirs, and has one left over. They want that one's match fetched.",
    ],
    dangers: [
      "A healer has arrived whose cures work. Half the town depends on the other half's staying as it is.",
      "A child has been born with nothing wrong, and riders from {faction} are coming to rescue it.",
      "Two people who must never meet have fallen in love by letter.",
    ],
    prizes: [
      "A volunteer who will carry somebody's curse for a month.",
      "A sack of the pearls that one of them weeps, worth [3d6*10] coins.",
      "A guide who is doomed to die in bed, and so fears nothing out of doors.",
    ],
    traces: ["a toad with a word on its back", "a glove with seven fingers"],
  },
};
