import type { Tables } from "./kinds";

export const SITES_OF_THE_LOWLANDS: Tables["siteKinds"] = {
  farm: {
    name: "Farm",
    glyph: "barn",
    landforms: ["plains"],
    names: ["{word} Farm", "{family}'s Holding", "Cold Comfort", "{word} Grange"],
    sights: [
      "A farmhouse, up to its eaves in its own topsoil.",
      "A barn with a field of umbrellas beside it, in rows.",
      "Ricks, a dovecote and a duck pond, all the same shade of grey. Something is on the pond.",
    ],
    finds: [
      "Each stall in the byre has a mask on a nail, cut for a cow, with a name over it.",
      "The harvest supper is laid. The corn dolly at the head of the table is life size, and has been eating.",
      "One furrow has been ploughed each year, and sown, and marked with a small cross.",
    ],
    occupants: [
      "{person} has raised one turnip, after nine years, and wants it guarded on the way to the show at {town}.",
      "{person} milks the Hollow Kine, and sells the air. Somebody has been rustling them with a kite, and they want it stopped.",
      "The Mommets have taken the farm over, and keep a human on a pole to scare off people. It is {person}, who would like to be got down.",
      "{person} will not leave while there is a mortgage on the place, and wants the banker found, or proof that he is dead.",
    ],
    dangers: [
      "The Plough Worm comes to the dinner bell, and the wind sometimes rings it.",
      "The pigs went under the ground, and did well there. They come up through the floor, [1d4+1] at a time.",
      "The grain in the loft has sprouted into something that grips. Whoever wades in sinks a foot a round.",
    ],
    prizes: [
      "A hen that lays. Her eggs are square and taste of pennies, but each is a ration.",
      "A chimney full of bacon. It comes to [3d6+6] rations.",
      "A farmer's almanac that has been corrected for the new weather. Its owner may roll a failed Forecast again.",
    ],
    traces: ["a corn dolly in a tiny mask", "a rosette for Best Root"],
    features: {
      setForage: "Chalk radish",
      special:
        "{A cock crows, from underground.|A gate swings open for you, and shuts, and is latched.|Something is calling the cows, and something is coming.}",
    },
  },
  windmill: {
    name: "Windmill",
    glyph: "windmill",
    landforms: ["plains", "hills"],
    names: ["{word} Sails", "{family}'s Fan", "Old Contrary", "The {word} Post"],
    sights: [
      "A windmill with sails of stitched coats. The sleeves wave as they come round.",
      "A windmill that is turning briskly, and making the wind.",
      "A black mill, with its sails stopped in the form of a letter. As you watch, it moves on to another.",
    ],
    finds: [
      "A slot in the haze runs downwind from here for half a mile, as clean as a corridor.",
      "The walls are covered in tallies of wind. Beside some gusts is written “Him again.”",
      "A chair is bolted to the tip of one sail, with straps, and a spyglass on a string.",
    ],
    occupants: [
      "{person} signals the weather to the next mill, which has lately been answering in verse. They want it looked into.",
      "{person} is sure that with four more sails the mill would fly, and wants canvas. The party's tent would do.",
      "{person} blows the Fronts away from here, and so toward {town}. They have just found out, and want to break it gently.",
      "An old knight, {person}, has the mill under siege, and wants seconds. The miller would just like to get to the privy.",
    ],
    dangers: [
      "The only door is swept by the sails. It takes good timing, or 2d6.",
      "The brake is worn through. In any Storm the shaft catches fire, and the cap comes off and travels.",
      "The Stilt Heron takes it for a mate, and is jealous.",
    ],
    prizes: [
      "A code book for the mill signals. With it, the next weather can be read from any high ground.",
      "A land yacht. Put together, it is a vehicle that needs no beast, and goes only flat out.",
      "A bosun's whistle that the wind obeys. It turns a Front aside for one watch, three times in all.",
    ],
    traces: ["a toy windmill that turns against the wind", "a coat with a spar through both sleeves"],
    features: {
      landmark: true,
      special:
        "{A shadow like a huge arm passes over you, and again, and again.|It snows flour for a minute.|The wind drops, and somebody a long way off swears at it.}",
    },
  },
  fair: {
    name: "Fairground",
    glyph: "flying-flag",
    landforms: ["plains"],
    names: ["{word} Fair", "The Goose Fair", "{family}'s Wonders", "The Mop"],
    sights: [
      "Striped booths, bleached to bone, round a greasy pole with the ham still on it.",
      "Bunting, miles of it, blown into one heap with a roundabout sticking out.",
      "Swingboats, going gently, out of time with the wind.",
    ],
    finds: [
      "The coconuts on the shy have been replaced with something of about the same size.",
      "A booth promises THE END OF THE WORLD, ONE PENNY. Inside is a window.",
      "The dead stand in the hiring line, each with the token of a trade, and some have been hired.",
    ],
    occupants: [
      "{person} was shown here as a monster, and is now the most ordinary person for miles. They want to see what the others have become, and will pay a penny.",
      "Mr Punch has gone on without his operator, and has run out of people to hit. {person}, who plays the baby, wants rescuing.",
      "{person} told fortunes, and on the last day saw the same one in every hand. They want to see a palm with something else in it.",
      "{person} sold a cure for everything, and has found to their horror that it works on the gas. They cannot remember what they put in it.",
    ],
    dangers: [
      "The hall of mirrors has kept the reflections of the crowd. They are packed against the glass, and it is cracking.",
      "Whoever wins a game must play the next. The stakes go from pennies to teeth.",
      "Mommets come here to choose clothes, and do not wait for them to be taken off.",
    ],
    prizes: [
      "A fire balloon with a basket for two. It rises above any Front, and comes down 1d6 hexes away.",
      "A learned pig. It has Bushcraft 4, and spells out its advice with cards.",
      "The last three bottles of a patent cordial. Each is one Save vs Doom passed.",
    ],
    traces: ["a gingerbread man with a gilt mask", "a ticket that admits one"],
    features: {
      special:
        "{A barrel organ starts up, a long way off, and comes no nearer.|A hoop drops over somebody's head, and a voice says “Winner!”|A toffee apple stands in the path, upright, and still wet.}",
    },
  },
  lodge: {
    name: "Hunting lodge",
    glyph: "wood-cabin",
    landforms: ["forest"],
    names: ["{word} Lodge", "{family}'s Stand", "The Verderer's", "The King's Covert"],
    sights: [
      "A lodge so covered in antlers that it looks like a thicket.",
      "A timber tower among the dead trees, with a row of little bodies hung on a wire.",
      "A cottage, roofed with overlapping shells, and a very large kennel.",
    ],
    finds: [
      "The trophies run in order round the wall, from a fox to things that needed two plaques.",
      "The game book is up to date. The last column is headed What It Said.",
      "A stuffed gamekeeper stands in the hall. It is good work, and the tools are laid out for another.",
    ],
    occupants: [
      "{person} has hunted one Glass Stag for six years, and it has begun to leave presents. They want someone else to finish it, or to stop them.",
      "{person} enforces the forest law, and has a list of everyone who has taken a stick since the end. They want deputies.",
      "{person} carves wooden birds, and wires them to the branches, and has done four acres. One has laid, and they want a witness.",
      "The last wolf lives here, in a mask, by the fire. {person} looks after it, and wants word of a female.",
    ],
    dangers: [
      "Every path has a snare that hoists by the ankle, and the Gibbet Ivy has learnt to check them first.",
      "The dead trees are all leaning on the lodge. Slam the door, and they come down: 2d6.",
      "The horn over the hearth calls the hounds. They have changed a good deal, but they come.",
    ],
    prizes: [
      "An air gun that makes no spark. It is safe to use in The Warning.",
      "A cloak of moleskins that the rain cannot bite. Gear under it takes no Notches from Acid Rain.",
      "An unbroken rack of glass antlers. It is worth 300 silver, and is Oversized.",
    ],
    traces: ["a wooden wren with a wire on its feet", "a glass tine, wrapped in wool"],
    features: {
      setForage: "Coffin shelf",
      special:
        "{A horn sounds. It is the call for a kill, and you have not been found yet.|Something points at you, from the bracken, with one paw up.}",
    },
  },
  "hollow-oak": {
    name: "Hollow tree",
    glyph: "dead-wood",
    landforms: ["forest"],
    names: ["The {word} Oak", "Old {family}", "The Parliament Tree", "The Lodger's Elm"],
    sights: [
      "A tree as wide as a house, glazed by the rain, with a green door between two roots.",
      "One vast trunk stands above the fallen wood, with a stovepipe for its only branch.",
      "A dead giant, hung all over with rags and worn-out filters.",
    ],
    finds: [
      "Inside, the rings are labelled with what happened. There are six more after the end of the world, very thin.",
      "Its own resin has sealed it. Those who were leaning on the wall at the time can be seen quite clearly.",
      "A stair winds up inside, and also down, a good deal farther.",
    ],
    occupants: [
      "The dryad is still here, bald and furious. She wants her last acorn planted above the gas line, and somebody punished.",
      "{person} hid here as the rightful heir to the throne, and has outlived the question. They want to knight someone, for practice.",
      "{person} leads a band of outlaws who rob the rich, and has had nothing to do for years. They want someone made rich.",
      "A family of Charcoal Burners winters here, very carefully. {person} wants a cousin, who is starting to flame, led away.",
    ],
    dangers: [
      "The resin runs when the room is warm. Sleepers by the wall must be cut out, at a Notch each.",
      "It is the tallest thing for miles. In The Warning, anyone above the first floor takes 2d6.",
      "The grubs in the walls are as long as a leg, and have started on the door.",
    ],
    prizes: [
      "A lump of amber with a bubble of the old air in it. Sucked, it is an hour's breath.",
      "A keg of resin that mends any Notch. There is enough for [2d4].",
      "A king's crown. It is in a squirrel's drey, is worth 400 silver, and some people would follow it.",
    ],
    traces: ["a bead of resin with an eyelash in it", "an oak leaf, cut out of green baize"],
    features: {
      shielded: true,
      landmark: true,
      special:
        "{Every dead tree creaks at once, and then one answers.|An acorn drops. There has been nothing for it to drop from for years.}",
    },
  },
  "fungus-ring": {
    name: "Fungus grove",
    glyph: "herbs-bundle",
    landforms: ["forest", "swamp"],
    names: ["The {word} Ring", "The Inheritors", "{family}'s Bed", "Soft Parish"],
    finds: [
      "Toadstools as tall as cottages stand in a street. They have grown doors, which do not open, and numbers.",
      "A ring of white caps, a hundred yards across. Inside it the air is sweet, and faintly thoughtful.",
      "A fungus has eaten a village, and come up in the shapes of the people. They are very like.",
    ],
    occupants: [
      "The fungus has eaten enough people to have manners. It speaks through {person}, and wants to be allowed to bury the dead of {town}.",
      "{person} has let it into one lung, and needs no mask. They want to be watched for a week, and told honestly if they seem different.",
      "{person} picks here for the cooks of {town}, and has begun to hear the baskets whispering. They want someone else to do the slicing.",
      "{person} visits a husband who comes up here every autumn. This year there are two, and they want help in choosing.",
    ],
    dangers: [
      "A heavy step sets off the spores: Save vs Doom, or lose a point of Wisdom and gain somebody else's childhood.",
      "Leather that is put down here takes root within the hour.",
      "It grows a copy of each visitor overnight. The copy sets out for home a day behind them.",
    ],
    prizes: [
      "A living filter that never clogs. It has to be fed a little blood on Sundays.",
      "A cap that holds the memories of a dead locksmith. They last a day, from when it is eaten.",
      "A crock of spawn that turns dead wood into food. It gives a ration a day, in the dark.",
    ],
    traces: ["a mushroom in the shape of an ear", "a glove, with white threads growing out of the fingers"],
    features: {
      setForage: "Lantern cap",
      special: "{A ring of toadstools comes up round you while you watch.|A puffball clears its throat.}",
    },
  },
  "drowned-village": {
    name: "Drowned village",
    glyph: "flood",
    landforms: ["swamp"],
    names: ["{word} Under", "Nether {word}", "{family}'s Dip", "Little Sinking"],
    sights: [
      "An inn sign swings just clear of the marsh. A punt is tied to it, and someone is handing up mugs.",
      "A village, sunk to the bedroom windows. Washing is hung between the gables.",
      "A market cross sticks out of the mire, with a boat tied to it.",
    ],
    finds: [
      "The peat has kept everything. Through the water you can see a cat on a mat.",
      "Each house has had another built on top as it sank. The oldest is five down, and has a light in it.",
      "Upturned tubs are chained along the street, each with a few breaths in it.",
    ],
    occupants: [
      "{person} lives in the top of the house, and the Bog Aldermen in the bottom. They want a word had about the noise.",
      "{person} dives for other people's keepsakes, and wants a message given to a client in {town}: it was not an accident.",
      "{person} left the sluice open, that night, and has been bailing ever since. They want another bucket.",
      "The Physician has a practice here. {person}, its only patient, has been cured of nearly everything, and wants to escape while there is some left.",
    ],
    dangers: [
      "It sinks a foot whenever anything heavy is taken upstairs. The doors open outward.",
      "The eels have the run of the houses, and know which planks tip.",
      "Marsh gas gathers under every ceiling. A lamp carried upright is 2d6.",
    ],
    prizes: [
      "A dairy full of bog butter. It comes to [4d6] rations, and is improving.",
      "A diver's helmet with forty feet of hose. It serves as a Filter Mask that no blow can break.",
      "A miser's hearthstone with [2d6*50] silver under it. His hand is on top.",
    ],
    traces: ["a door key, stained as brown as tea", "a pair of pattens three feet high"],
    features: {
      setForage: "Pickle eel",
      special: "{Under the water, a door slams.|A bubble comes up, and says “Shop!”}",
    },
  },
  "pump-house": {
    name: "Drainage engine",
    glyph: "factory",
    landforms: ["swamp"],
    names: ["The {word} Engine", "{family}'s Scoop", "The Hundred Foot", "Old Thirsty"],
    sights: [
      "A brick engine house on a dyke, with one dry field behind it.",
      "A tall chimney, leaning, and a scoop wheel that lifts the mire from one side to the other.",
      "An iron beam nods over the reeds, like something grazing.",
    ],
    finds: [
      "The boiler room seals, and is as warm as a bed. The brass has been polished until the lettering is gone.",
      "A gauge on the wall is marked SAFE, BRISK, FOOLISH and FAREWELL. The needle is bent.",
      "All that the scoop has brought up is shelved by depth. The lowest shelf has nothing on it that was made by hands.",
    ],
    occupants: [
      "{person} has burnt the furniture, the stairs and a wooden leg to keep up steam. They want fuel by tomorrow, or {town} gets wet.",
      "{person} is draining the mire to find one dropped ring, and is within a yard of it. Something is holding on to the pipe.",
      "{person} is married to the engine, with papers. They want it spoken to, as it has been cold lately.",
      "{person} cuts peat for the boiler, and has been burning Bog Aldermen by mistake. They want an apology delivered.",
    ],
    dangers: [
      "The safety valve has been tied down, because of the noise.",
      "The only way in is along the beam, which tips every six seconds over the wheel: 2d6.",
      "Whenever it stops, what it has been keeping under comes up to ask why.",
    ],
    prizes: [
      "A brass pump valve of the kind that every settlement needs. It is Oversized, and worth 400 silver.",
      "A chart of all the firm ground. It counts as a map anywhere in the Mire.",
      "A steam whistle that carries five miles. The lost can steer by it, as by a visible landmark.",
    ],
    traces: ["an oil can with a woman's name engraved on it", "a brick of peat with a thumb in it"],
    features: {
      shielded: true,
      landmark: true,
      special:
        "{The water all round you drops a foot, and things are left flapping.|The mud has a pulse, about twelve to the minute.}",
    },
  },
  library: {
    name: "Library",
    glyph: "bookshelf",
    landforms: ["ruins"],
    names: ["The {family} Bequest", "{word} College", "The Stacks", "The Athenaeum"],
    sights: [
      "A dome with a hole in it, from which pages come out like rooks.",
      "A portico, bricked up with encyclopaedias.",
      "A long hall with lead shutters, and a notice that can be read at half a mile: SILENCE.",
    ],
    finds: [
      "Everything on natural history has been moved to Fiction.",
      "The air comes in through forty feet of sermons, and is perfectly pure, and very dry.",
      "A burrow as wide as a barrel goes straight through the shelves, from Agriculture to Zoology.",
    ],
    occupants: [
      "{person} has a list of overdue books, and of where each borrower fell. They pay 20 silver a volume.",
      "{person} must burn a book a day for warmth, and reads each first. They are down to the good ones, and want coal.",
      "The Corporation of rats has eaten the law section, and wants the medical. {person} wants them bought off.",
      "{person} is writing the history of the end, and lacks only the cause. They want a page fetched from {faction}.",
    ],
    dangers: [
      "The Householders here were readers. At any sound above a whisper, [2d4] of them rise and come over.",
      "The shelves stand like dominoes, and the ladder runs on a rail: 2d6 to all in the row.",
      "The bookworm is thirty feet long, and goes for anyone with writing on them. A map will do.",
    ],
    prizes: [
      "The county survey in twelve sheets. It counts as a map for the whole region.",
      "A cookery book by someone who lived through a siege. It gives +1 to every meal.",
      "A wizard's notebook worth 500 silver. It is shelved under Drains.",
    ],
    traces: ["a library ticket, stamped next week", "a filter, folded out of a sonnet"],
    features: {
      setForage: "Bookworm",
      special: "{A page blows against someone's lenses. It is about you.|The whole street says “Hush.”}",
    },
  },
  bank: {
    name: "Counting house",
    glyph: "two-coins",
    landforms: ["ruins"],
    names: ["{family}'s Bank", "The {word} Provident", "The Equitable", "The Old Lady"],
    sights: [
      "One building in the street has kept its pillars, its doors and its air of disapproval.",
      "A queue of skeletons goes twice round a granite block with no windows.",
      "A steel room stands by itself, where the house round it has been eaten away.",
    ],
    finds: [
      "The vault is airtight. People have paid a great deal, in chalk on the wall, for a place in it.",
      "The pens are still chained to the desks, and so are the clerks.",
      "A policy in a frame insures against fire, flood and riot. Somebody has been over it with a lens.",
    ],
    occupants: [
      "{person} has gone on adding the interest, and one of the party is now, by descent, owed the county. They want a signature.",
      "{person} broke in on the last night, and was saved by the time lock. They have lived here since, and want to be caught by somebody.",
      "{person} lends filters at forty per cent, and wants a debtor in {town} reminded about the clause concerning lungs.",
      "{person} has melted the gold into a bath, a stove and a set of gutters. They would give the lot for an onion.",
    ],
    dangers: [
      "The vault shuts itself at three, until nine on the next working day. It observes the old holidays.",
      "A Belfry Crab has moved into the safe, and the combination is on the inside.",
      "The coin has lain in the gas, and carries it. A bare hand in the heap takes 1d6.",
    ],
    prizes: [
      "A tray of sovereigns worth [3d6*100] silver. Every hundred coins is an item to carry.",
      "A deposit box with the deeds of a spring in it. The spring is real, and sweet, and has people living on it.",
      "A spare vault door on a trolley. It would make a Shielded Camp of any cave.",
    ],
    traces: ["a banknote that has been used as a filter", "a pen on a length of chain"],
    features: {
      shielded: true,
      special:
        "{A coin rolls down the street, on its edge, and turns the corner.|Somebody unseen is counting, and is one short.}",
    },
  },
  theatre: {
    name: "Playhouse",
    glyph: "ancient-ruins",
    landforms: ["ruins"],
    names: ["The {word} Playhouse", "The Theatre Royal", "{family}'s Varieties", "The Long Run"],
    sights: [
      "A front wall has fallen, and shows a painted forest, in full leaf.",
      "A round house with a flag up, which means that there is a performance today.",
      "Playbills, a foot thick, are all that is holding up a wall. Each says LAST NIGHT.",
    ],
    finds: [
      "Every seat is taken by a coat. Now and then one of them coughs.",
      "The thunder sheet has been shaking by itself, a little before the real thing.",
      "There is a painted sun on a rope, and the boards beneath it are worn by people lying down.",
    ],
    occupants: [
      "The audience are Householders, and will not disperse until the play ends. {person} has been spinning out the last act for years, and wants someone to come on and kill them.",
      "{person} does the old world for a penny: birdsong, a market, rain on leaves. They have forgotten cows, and want to be reminded.",
      "{person} is the prompter, and gives the party their lines just before they speak. They want to skip ahead, and dare not.",
      "{person} hires out costumes to people who wish to seem to be from {faction}, and wants one back, with or without its wearer.",
    ],
    dangers: [
      "The stage has eleven trapdoors, and something beneath that knows its cues.",
      "The swords in the property room are half tin and half real, and were shuffled by an understudy.",
      "Gibbet Ivy has got into the flies, and is casting.",
    ],
    prizes: [
      "A backcloth of a summer meadow. Those who rest a watch before it shed 1 more Exhaustion.",
      "A limelight that shows a mile through any fog. It counts as a visible landmark.",
      "A paste crown with one real ruby in it. That is worth 350 silver, and nobody knows which it is.",
    ],
    traces: ["a mask with a smile painted over the filter", "a silk leaf, from a forest of them"],
    features: {
      special:
        "{From somewhere among the walls comes a long round of applause.|A voice behind a wall gives you your next line.}",
    },
  },
};
