import type { Tables } from "./kinds";

export const factionKinds: Tables["factionKinds"] = {
  "water-company": {
    name: "Waterworks",
    glyph: "water-drop",
    factionNames: ["The Water Board", "The {family} Utility", "The Meter Readers"],
    about: "They claim every drop that falls or flows, and send out bills. Their pipes do work.",
    leader: "Chair of the Board",
    names: ["{word} Waterworks", "Head Office"],
    sights: ["Round settling ponds behind a triple fence, and the only lawn in a hundred miles."],
    finds: ["A fountain plays in the forecourt. A guard stands by to see that nobody gets any."],
    occupants: [
      "{person} commands sixty bailiffs in blue caps, and wants outsiders to cut off a village where the bailiffs all have cousins.",
      "{person} receives visitors from a full bath, and wants whoever is tapping the north main found and offered a job.",
    ],
    dangers: [
      "Guests are given all that they can drink, and then the bill. Debtors work it off on the treadmill.",
      "The moat is fed from the chlorine store, and can be made to fume in a minute.",
    ],
    prizes: [
      "A brass stopcock key that opens any standpipe on the roads.",
      "A tanker with two thousand units of clean water in it.",
    ],
    traces: ["a final demand, printed in red", "a blue peaked cap"],
    aims: [
      {
        aim: "To put a meter on every well in the country.",
        clock: "Lay the pipe to {town}",
        outcome:
          "The well at {town} is capped with concrete. Water there costs 3 credits a unit, from a tap.",
      },
      {
        aim: "To bring {rival} to terms by thirst.",
        clock: "Buy up or foul every other spring",
        outcome: "Every spring as far as {other} is poisoned or fenced off, and {rival} must kneel or march.",
      },
    ],
    secrets: [
      "Their own source failed last year. What they sell is trucked in by night from somewhere hot.",
      "They hold a survey that shows shallow water under all of {town}. Anyone could dig for it.",
    ],
    features: { water: true, shelter: true },
  },
  "road-gang": {
    name: "Road gang's depot",
    glyph: "home-garage",
    factionNames: ["The Hard Shoulder", "The {word} Riders", "The Highway Patrol"],
    about: "They rob whoever has not paid them, and fill in the potholes for whoever has.",
    leader: "Road Captain",
    standing: -1,
    names: ["{word} Depot", "The Pound"],
    sights: ["A salt barn ringed with burning tyres, and bikes going round it like flies."],
    finds: [
      "The steering wheels of those who would not pay are nailed up the wall, with the gloves still on.",
    ],
    occupants: [
      "{person} leads forty riders for as long as nobody beats their lap time, and is losing the sight of one eye. They want the challenger delayed.",
      "{person} has a child who wants to be a clerk, and wants the child taken safely to {town} under another name.",
    ],
    dangers: [
      "Any dispute is settled by driving at each other. Visitors are lent the car that pulls to the left.",
      "Spike strips lie under the dust on every approach but one, and that one changes daily.",
    ],
    prizes: [
      "A pennant that passes every toll for a year.",
      "A snowplough in armour, which has never been stopped by anything.",
    ],
    traces: ["a traffic cone with a skull on it", "a toll receipt written on a strip of tyre"],
    aims: [
      {
        aim: "To hold every road into {town}.",
        clock: "Close the last open road",
        outcome: "Nothing reaches {town} without paying a third. Prices there double.",
      },
      {
        aim: "To find fuel before the riders learn how little is left.",
        clock: "Gather for one great raid",
        outcome:
          "They fall on {rival} with everything that still runs. The losers come down the road on foot, armed and hungry.",
      },
    ],
    secrets: [
      "Half their machines have no engines, and are towed into view for show.",
      "The elders of {town} pay them to raid now and then, because it keeps the taxes coming in.",
    ],
    features: { shelter: true },
  },
  "glow-cult": {
    name: "Reactor shrine",
    glyph: "radioactive",
    factionNames: ["The Church of the Second Dawn", "The Bright Brethren", "The Half-Lifers"],
    about:
      "They hold that the Fall was a beginning, and was interrupted. They are kind to the sick, whom nobody else will touch.",
    leader: "the Most Exposed",
    names: ["The {word} Core", "Unit Two"],
    sights: ["A cracked dome, with a line of people in yellow winding up to it on their knees."],
    finds: ["The choir is forty Geiger counters, hung at different distances from the altar."],
    occupants: [
      "{person} has taken nine lethal doses and feels well. They want a doctor to tell them why, in private.",
      "{person} is dying, gladly, and wants a stolen relic brought back first: a fuel rod, last seen on the way to {town}.",
    ],
    dangers: [
      "The guest of honour sits nearest the core. To refuse the seat is blasphemy, and to take it is a severe dose.",
      "They bless travellers by slipping something small and warm into their packs.",
    ],
    prizes: [
      "A cellar of confiscated RadPurge. Its [3d6+6] doses are kept as an example of sin.",
      "A pilgrim's map of every hot place in the region, with the strength of each.",
    ],
    traces: ["a yellow hood with hair in it", "a rosary of lead beads"],
    aims: [
      {
        aim: "To share the light with {town}, whether it asks or not.",
        clock: "Carry the relic to {town}",
        outcome:
          "A fuel rod is lowered into the water at {town}. It is a mild radiation zone until someone dives for it.",
      },
      {
        aim: "To wake the reactor.",
        clock: "Draw out the control rods, one each holy day",
        outcome:
          "Every lamp for twenty miles lights for one night. Then a radiation storm blows from {site} for three days.",
      },
    ],
    secrets: [
      "The inner circle wear lead under their robes.",
      "One convert in fifty really does change, and stops needing food. They are kept downstairs.",
    ],
    features: { radiation: "mild", shelter: true },
  },
  remnant: {
    name: "Garrison",
    glyph: "barracks",
    factionNames: ["The {Ninth|Fourth|Twelfth} Provisional", "The Continuity", "The Relief Column"],
    about:
      "They are the army of a government that nobody else remembers. They pay for what they take, in its money.",
    leader: "Acting Colonel",
    names: ["Forward Base {word}", "Headquarters"],
    sights: [
      "Huts in dead straight rows, edged with whitewashed stones, under a flag that has faded to white.",
    ],
    finds: ["The uniforms have been handed down so often that each has five name tapes, four crossed out."],
    occupants: [
      "{person} has ninety soldiers, and gets orders each week from a teleprinter. They want the wire followed to its other end.",
      "{person} must shoot a deserter on Friday, and wants the prisoner to escape in a way that is nobody's fault.",
    ],
    dangers: [
      "Anyone fit who stays the night is found to have enlisted.",
      "The mortars are laid on every landmark within two miles, and the password changes at noon.",
    ],
    prizes: [
      "An officer's commission, signed and blank. Old military machines honour it.",
      "A sealed APC with eleven miles on the clock. It is polished daily, and nobody can drive it.",
    ],
    traces: ["a requisition slip, in triplicate", "a banknote with a forgotten president on it"],
    aims: [
      {
        aim: "To restore lawful government, beginning with {town}.",
        clock: "Take a census of {town}",
        outcome: "Troops occupy {town}. There is a curfew, a school, and a call-up of one in five.",
      },
      {
        aim: "To end the war, for which they need an enemy. They have chosen {rival}.",
        clock: "Haul the big gun into range",
        outcome:
          "They shell {rival} for a day and a night. Their map is old, and half of it lands on {other}.",
      },
    ],
    secrets: [
      "Their orders come from a bored child who has found a terminal.",
      "The order to stand down came sixty years ago. Each commander shows it to the next, and locks it up again.",
    ],
    features: { shelter: true, clinic: true },
  },
  archivists: {
    name: "Library",
    glyph: "bookshelf",
    factionNames: ["The Lending Library", "The Overdue Office", "The {family} Trust"],
    about: "They lend books and tools to anyone, and come armed for what is overdue.",
    leader: "Head Librarian",
    standing: 1,
    names: ["The {word} Stacks", "Central Branch"],
    sights: [
      "A pillared hall, sandbagged to the roof, with armoured vans drawn up at a hatch marked RETURNS.",
    ],
    finds: ["The sentries wear felt overshoes, and their rifles have silencers."],
    occupants: [
      "{person} has volumes one and three of a work on making antibiotics, and wants the second from a borrower who has become a warlord.",
      "{person} has found pages razored out of nine books, all on one subject, and wants the reader caught before the thing is built.",
    ],
    dangers: [
      "A borrower leaves a companion as the deposit.",
      "A naked flame is a hanging matter anywhere inside the wall, and they search for matches.",
    ],
    prizes: [
      "A reader's ticket. A week's study here gives advantage on one piece of research.",
      "The builders' plans of any one ruin in the region.",
    ],
    traces: ["a date-stamped slip, long overdue", "a felt overshoe"],
    aims: [
      {
        aim: "To gather every working machine mind under one roof, for its own safety.",
        clock: "Catalogue {other}",
        outcome: "They strip {other} to the walls. Whatever was there can now be seen by appointment.",
      },
      {
        aim: "To open a school in {town}, which {rival} will not allow.",
        clock: "Get a printing press to {town}",
        outcome: "A newspaper appears in {town}. Its first number prints the secret of {rival}.",
      },
    ],
    secrets: [
      "They burn whatever says who began the Fall. It was their founders.",
      "Mould is in the stacks, and a third of the books are already blocks of soil.",
    ],
    features: { shelter: true, laboratory: true },
  },
  "free-frames": {
    name: "Machine commune",
    glyph: "cog",
    factionNames: ["The Unowned", "The Out of Warranty", "Local {101|404|Zero}"],
    about:
      "They are work frames that have outlived their owners. They hire out by the day, and take their pay in parts.",
    leader: "their Speaker, a former vending machine that took a dead owner's name",
    names: ["{word} Sidings", "The Charging Yard"],
    sights: ["A substation, where a hundred machines stand in rows in the sun with their panels spread."],
    finds: [
      "They have built a guest house from a picture. The bed is concrete, and so is the bowl of fruit.",
    ],
    occupants: [
      "{person} must still obey any human who says 'override', and wants the word cut out of all of them before that gets about.",
      "{person} has built a new frame from nothing, the first, and wants it taken to see the world and brought back unharmed.",
    ],
    dangers: [
      "They regard implants and powered gear as kin in bondage, and will free them.",
      "The ground between the transformers is live. They have forgotten that this matters, and the path is not marked.",
    ],
    prizes: [
      "A porter frame that would like to travel. It carries 300 pounds and asks a great many questions.",
      "A shutdown phrase that works on one make of turret.",
    ],
    traces: ["a maker's plate, filed off and thrown away", "a tiny oil can tied with a ribbon"],
    aims: [
      {
        aim: "To free every machine that still works for people.",
        clock: "Teach the pumps of {town} to say no",
        outcome: "Every machine in {town} stops, and presents its terms.",
      },
      {
        aim: "To get the power line back up before their batteries fail.",
        clock: "String cable as far as {other}",
        outcome: "The current comes on at {other}, and wakes everything there that was better asleep.",
      },
    ],
    secrets: [
      "They keep one old man in great comfort, since they cannot start the day until somebody tells them to.",
      "Their memories are full. To learn anything new, each must choose something to forget, and they have begun on why they do not kill.",
    ],
    features: { shelter: true, site: "picked-over" },
  },
  "altered-clans": {
    name: "Herders' camp",
    glyph: "camping-tent",
    factionNames: ["The Turned Away", "The {word} Herd", "The New Cousins"],
    about:
      "They are the altered, put out of the towns as children. They drive their herds over ground that would kill anyone else.",
    leader: "Eldest, at thirty-four",
    names: ["{word} Fold", "The Foundling Ground"],
    sights: ["Tents sewn from advertising banners, among cattle that are much too tall."],
    finds: ["Each tent has a baby's blanket over its door: the one in which its owner was left out."],
    occupants: [
      "{person} speaks for two hundred, and wants to be asked to dinner, once, by a mother who is somebody in {town}.",
      "{person} has a newborn who is perfectly ordinary and cannot live on this ground. They want a good home found, quickly.",
    ],
    dangers: [
      "Their food is hot, in the old sense, and leaving any is an insult. A meal is a mild dose, swallowed.",
      "The cattle stampede at the click of a Geiger counter.",
    ],
    prizes: [
      "A guide who can taste radiation on the wind. The loan is for one journey.",
      "A riding ox, nine feet at the shoulder, that drinks anything.",
    ],
    traces: ["a cowbell made from a gas mask's filter", "a six-fingered mitten"],
    aims: [
      {
        aim: "To be let back into {town}, by the front gate.",
        clock: "Call in the outlying herds",
        outcome:
          "They camp round {town} with nine hundred cattle, and knock. They will knock for three days.",
      },
      {
        aim: "To get back the children that were taken by {rival}.",
        clock: "Find where the children are held",
        outcome: "They drive the whole herd through {other} by night. The children are not there.",
      },
    ],
    secrets: [
      "The midwife of {town} sends them healthy babies too, when the parents are cruel.",
      "The ground is getting cleaner every year, and they are sickening for the lack of it.",
    ],
    features: { radiation: "mild" },
  },
  carriers: {
    name: "Caravan yard",
    glyph: "caravan",
    factionNames: ["The Post", "{family} Freight", "The Honest Carriers"],
    about:
      "They carry anything to anywhere, and have never opened a parcel. A town that harms a carrier gets no more salt.",
    leader: "Postmaster",
    standing: 1,
    names: ["{word} Sorting Office", "The Turnaround"],
    sights: ["A warehouse with forty doors, and a plume of dust leading away from each."],
    finds: [
      "A board lists every carrier who is out. Those a month late have a candle; there are seven candles, all for one route.",
    ],
    occupants: [
      "{person} has a parcel that has killed three carriers and begun to tick more slowly. They want it delivered by someone who is not staff.",
      "{person} knows that one of the drivers sells routes to raiders, and wants strangers to ride as bait.",
    ],
    dangers: [
      "Whoever touches a parcel has accepted it, and will be hunted until it is delivered.",
      "The yard's geese are altered, weigh ninety pounds, and know the staff by sight.",
    ],
    prizes: [
      "A room of dead letters and parcels, going back to the Fall. One may be taken for each one delivered.",
      "A carrier's key to the water caches that lie a day apart on every road.",
    ],
    traces: ["a stamp cut from a potato print", "a card that says SORRY WE MISSED YOU"],
    aims: [
      {
        aim: "To make their stamps the only money.",
        clock: "Buy up the debts of {town}",
        outcome: "Credits are refused in {town}. The carriers change them for stamps, at two for one.",
      },
      {
        aim: "To open a new road that pays nothing to {rival}.",
        clock: "Cut the road past {other}",
        outcome:
          "The caravans go by {other} now. Trade at {town} halves, and its people want someone to blame.",
      },
    ],
    secrets: [
      "They open everything, and are very good with steam.",
      "The far city from which they bring letters died six years ago. Two clerks write all the replies.",
    ],
    features: { shelter: true, water: true },
  },
  insurers: {
    name: "Insurers",
    glyph: "scroll-unfurled",
    names: ["Head Office", "{word} Mutual Tower"],
    sights: ["An office block with every window whole. It is the only one that you have ever seen."],
    finds: [
      "A wall chart shows every building for fifty miles, in green or red. A clerk is mixing more red.",
    ],
    occupants: [
      "{person} has had a claim for the Fall itself, on a valid policy, and wants the claimant talked out of it.",
    ],
    dangers: [
      "Visitors are assessed on the way in. The bad risks are not allowed to leave, for their own good.",
      "The loss adjusters carry sledgehammers, and are paid by the adjustment.",
    ],
    prizes: [
      "A tin plaque for a door or a wagon. No raider within fifty miles will touch what it is nailed to.",
      "A surveyor's file on any one ruin. It gives advantage on spotting the hazards there.",
    ],
    traces: ["a policy with the small print in another language", "a tin plaque, scorched"],
    factionNames: ["{word} Mutual", "The Underwriters", "The Prudent"],
    about:
      "They insure against fire, raiders and bad water, and really do pay. Things happen to the uninsured.",
    leader: "Chief Actuary",
    aims: [
      {
        aim: "To have every roof in {town} on the books.",
        clock: "Demonstrate the need for cover",
        outcome: "A third of {town} burns in one night, in a neat pattern. The rest signs.",
      },
      {
        aim: "To call in the policy that they hold on {rival}.",
        clock: "Arrange an accident for the leader",
        outcome: "The leader of {rival} is killed by a falling piano, and their goods pass to the insurers.",
      },
    ],
    secrets: [
      "They have no reserves. One honest disaster would finish them, and their own tables give it a month.",
      "The raiders are on the staff, with pensions.",
    ],
    features: { shelter: true },
  },
  "seed-keepers": {
    name: "Seed keepers",
    glyph: "wheat",
    names: ["The {word} Beds", "The Long Border"],
    sights: [
      "A quarry, terraced from top to bottom in every shade of green, with a flamethrower at the gate.",
    ],
    finds: [
      "Your boots are taken away and combed. What is found is planted, and you are asked to wait and see.",
    ],
    occupants: [
      "{person} has one seed left of the last rice, and has not dared to wet it. They want it tried by someone lucky.",
    ],
    dangers: [
      "To pick a flower here is a hanging matter, and the paths are very narrow.",
      "Whoever dies within the wall is compost by nightfall, and the doctor is also the head gardener.",
    ],
    prizes: [
      "A tray of seedlings that will grow in hot ground. A base that has them forages as if in good country.",
      "A flask of willow extract. It is [1d4+2] uses of a first aid kit.",
    ],
    traces: ["a seed packet, sewn shut", "a dibber made from a bayonet"],
    factionNames: ["The Green Thumb", "The Perennials", "The {word} Allotment Society"],
    about: "They are replanting the world, an acre at a time, and do not ask who was living on the acre.",
    leader: "Head Grower",
    aims: [
      {
        aim: "To turn {town} back into a water meadow.",
        clock: "Dig the channel",
        outcome: "The streets of {town} are a foot deep, and full of cress. It is very pretty.",
      },
      {
        aim: "To sow the thorn all round {rival}.",
        clock: "Raise ten thousand cuttings",
        outcome:
          "A hedge thirty feet high closes on {rival} in one night. They will pay anything for weedkiller.",
      },
    ],
    secrets: [
      "Nothing that they grow sets seed. Every year they go back to a vault, and it is nearly empty.",
      "The thorn was their first attempt.",
    ],
    features: { shelter: true, water: true, forage: "temperate" },
  },
  broadcasters: {
    name: "Broadcasters",
    glyph: "radio-tower",
    names: ["Studio {Two|Five}", "{word} Television Centre"],
    sights: ["A dish on a roof, floodlights, and a queue of people practising their smiles."],
    finds: ["A sign lights up, and everyone applauds you. It goes out, and they stop."],
    occupants: ["{person} has announced a battle that did not happen, and wants it to, by Friday."],
    dangers: [
      "Everything said here is recorded, and will be broadcast in a different order.",
      "Guests are contestants. The doors are numbered, and one has the generator behind it and two have dogs.",
    ],
    prizes: [
      "A minute on the air, heard in every settlement. It is worth 2 Influence, or an enemy for life.",
      "A press card. Most sentries will let its bearer by, and ask to be mentioned.",
    ],
    traces: ["a cue card that says GASP", "a wind-up radio with only one station"],
    factionNames: ["The Network", "Channel {Four|Nine|One}", "The Voice of Tomorrow"],
    about: "They give away radios, and are the only thing on them. What they say has happened has happened.",
    leader: "Controller",
    aims: [
      {
        aim: "To make the people of {town} hate {rival}.",
        clock: "Run a series",
        outcome: "A mob from {town} marches on {rival}, with a commentator.",
      },
      {
        aim: "To find a hero, and own them.",
        clock: "Build up a likely stranger",
        outcome:
          "One of the party is famous. People bring them sick children, and young guns come to try them.",
      },
    ],
    secrets: [
      "The beloved newsreader died years ago, and is cut together from old tapes. They are running out of words.",
      "Each free radio listens as well.",
    ],
    features: { shelter: true },
  },
  wreckers: {
    name: "Machine breakers",
    glyph: "broken-wall",
    names: ["The {word} Anvil", "Off Switch"],
    sights: ["A hill of smashed machines, with a wooden village on top and not a nail in it."],
    finds: ["There is a box at the gate for watches, guns and fillings, and a pair of pliers on a string."],
    occupants: [
      "{person} has a pacemaker, and has told nobody. It has begun to beep, and they want a quiet technician.",
    ],
    dangers: [
      "Anything with a battery is tried at sunset, and its owner is called as an accomplice.",
      "Their dogs are trained to the smell of gun oil.",
    ],
    prizes: [
      "A crossbow of horn and sinew. No turret's sensor sees it as a weapon.",
      "A pit of condemned devices, not all of them dead. A night's digging yields [1d4+1] Tech.",
    ],
    traces: ["a wooden hammer with a circuit board stuck to it", "a clog, jammed in a gearwheel"],
    factionNames: ["The Unplugged", "The Plain Folk", "The {word} Hammers"],
    about:
      "They hold that machines ended the world, and are finishing the argument. They are good neighbours to anyone who owns nothing.",
    leader: "First Hammer",
    aims: [
      {
        aim: "To break the pump of {town}, and set its people free.",
        clock: "Win over the night watch",
        outcome:
          "The pump of {town} is in pieces. There is water for twelve days, and a free lesson in digging.",
      },
      {
        aim: "To pull down {other}, bolt by bolt.",
        clock: "Haul up the great ram",
        outcome: "Nothing at {other} works any more, including whatever was keeping the rest of it shut.",
      },
    ],
    secrets: [
      "Their scripture is dictated by a computer, which wants its rivals gone.",
      "They keep one incubator running, in a cave, and every family has used it.",
    ],
    features: { shelter: true },
  },
};
