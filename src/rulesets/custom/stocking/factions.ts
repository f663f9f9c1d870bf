import type { Tables } from "./kinds";

const LODGING = { water: true, shelter: true };

export const factionKinds: Tables["factionKinds"] = {
  "robber-barony": {
    name: "Robbers' hold",
    glyph: "crossed-swords",
    factionNames: ["The {word} Company", "The Unpaid", "{family}'s Lambs"],
    about: "An army that nobody remembered to send home. They rob by appointment, and give receipts.",
    leader: "Captain-General",
    standing: -1,
    names: ["{word} Leaguer", "Winter Quarters"],
    sights: ["A camp that has stood so long that the tents have slate roofs."],
    finds: ["A clerk at the gate values each visitor for ransom, and pins the figure to their coat."],
    occupants: [
      "{person} commands two hundred robbers with bad knees, and wants a small country to retire to.",
      "{person} has a captive whose family pays every month to have him kept, and wants to know why.",
    ],
    dangers: [
      "Anyone who accepts a drink finds a coin at the bottom, and has enlisted.",
      "Quarrels are settled on a cloak spread on the ground, with knives. Three people here make a living by starting them.",
    ],
    prizes: [
      "A safe conduct that every robber in the country honours.",
      "A bombard called Sweet Reason, with four stone balls.",
    ],
    traces: ["a receipt for one robbery", "a slashed velvet sleeve"],
    aims: [
      {
        aim: "To collect nineteen years' wages from {town}, which hired them.",
        clock: "Build ladders enough for {town}",
        outcome: "They take {town} in a night, and quarter ten soldiers in every house.",
      },
      {
        aim: "To be hired by {rival}, and then to change sides.",
        clock: "Burn farms until somebody makes an offer",
        outcome: "They hold the gates for {rival}, and the keys are for sale.",
      },
    ],
    secrets: [
      "They have not fought for a decade, and the armour is mostly painted cloth.",
      "They were paid in full. The captain lost it at cards in one night, and buried the witnesses at {other}.",
    ],
    features: LODGING,
  },
  "wizards-college": {
    name: "College of wizards",
    glyph: "bookshelf",
    factionNames: ["The Invisible Faculty", "The {word} College", "The Fellows of the Ninth Hour"],
    about:
      "They license magic, tax it, and confiscate whatever they do not understand. They own a great deal.",
    leader: "Provost",
    names: ["{family} Hall", "The Quadrangle"],
    sights: ["A college with five sides to its square, and a tower that is there on weekdays."],
    finds: ["A sign says to keep off the grass. Several small, well-dressed frogs are sitting on it."],
    occupants: [
      "{person} wants field workers for a study of curses. They need only pick things up and describe how they feel.",
      "{person} has lost a student, who is either in the country somewhere or in the soup, and wants the first ruled out.",
    ],
    dangers: [
      "The porters take every enchanted thing at the gate and give a ticket. The office that gives them back is open once in seven years.",
      "To contradict a fellow is to challenge them. The loser spends a term as a footnote.",
    ],
    prizes: [
      "A reader's ticket for a library that has every book ever burned.",
      "A blank diploma, which makes its holder able to cast one spell, badly.",
    ],
    traces: ["a summons to return an overdue book", "a gown with a scorched cuff"],
    aims: [
      {
        aim: "To gather all the loose magic in the country into one jar.",
        clock: "Drive copper stakes round {other}",
        outcome: "No charm, cure or holy well works within a day of {other}. The jar has begun to tick.",
      },
      {
        aim: "To prove that {rival} cannot exist.",
        clock: "Finish the proof",
        outcome:
          "People start to forget {rival}, whose members can be seen through in a strong light, and are desperate.",
      },
    ],
    secrets: [
      "None of the fellows has been able to do magic for years. It is all done by the cook.",
      "The founder is still alive in the cellar, and the fees are what he eats.",
    ],
    features: LODGING,
  },
  "knightly-order": {
    name: "Knights' commandery",
    glyph: "flying-flag",
    factionNames: ["The Order of the {word}", "The Knights of the Shut Door", "The Vigil"],
    about: "They were founded to slay one monster, and did. They have been looking for another ever since.",
    leader: "Grand Master",
    standing: 1,
    names: ["{word} Temple", "The Commandery"],
    sights: ["A white castle, very clean, with a vast skull for a gatehouse."],
    finds: ["A hundred shields hang in the hall. Each has a black ribbon ready beside it, ironed."],
    occupants: [
      "{person} has sixty young knights and nothing for them to do, and pays 50 gold for word of any monster, with no questions.",
      "{person} has vowed not to sit down until a certain cup is found, and would by now accept a similar cup.",
    ],
    dangers: [
      "Visitors are tested for monstrosity with a list. It includes left-handedness and reading in bed.",
      "Any wish spoken at dinner is taken up as a quest by someone, who cannot then be called off.",
    ],
    prizes: [
      "The lance that killed the monster, which still drips.",
      "A knight's service for a year and a day. He is brave, and cannot whisper.",
    ],
    traces: ["a white plume", "a gauntlet, thrown down and never picked up"],
    aims: [
      {
        aim: "To cleanse the country of everything uncanny, harmless or not.",
        clock: "Muster for the march on {other}",
        outcome: "They burn {other}, and whatever it was keeping quiet comes out.",
      },
      {
        aim: "To have {rival} declared a monster within the meaning of their charter.",
        clock: "Collect twelve sworn witnesses",
        outcome: "They ride against {rival}, and hang anyone who has traded there.",
      },
    ],
    secrets: [
      "The monster left an egg. The inner chapter is hatching it, for the good of the order.",
      "The monster won. It has been every Grand Master since, and has grown fond of them.",
    ],
    features: LODGING,
  },
  "goblin-kingdom": {
    name: "Goblin court",
    glyph: "secret-door",
    factionNames: ["The Kingdom Underfoot", "The {word} Goblins", "The Lower House"],
    about: "Goblins who claim everything below knee height, by an old treaty. The treaty is genuine.",
    leader: "Monarch of All Beneath",
    standing: -1,
    names: ["{word} Bottom", "The Low Palace"],
    sights: ["A palace built of other buildings' missing parts, with five front doors and a pulpit."],
    finds: ["All the ceilings are four feet high, so that visitors arrive bowing."],
    occupants: [
      "{person} wants to be invited to one human christening, like a proper power, and will be terrible if overlooked again.",
      "{person} wants an ambassador to {town} who can reach door knockers. The last three were trodden on.",
    ],
    dangers: [
      "Whatever touches the floor is theirs by law. That includes anyone who falls over, and the floor is buttered.",
      "It is death to be taller than the monarch. Stilts are kept for the monarch's use, when in a good mood.",
    ],
    prizes: [
      "A key to the tunnels that come up in every cellar in the country.",
      "A trained badger, with saddlebags and a rank.",
    ],
    traces: ["a tax demand, nailed up six inches from the ground", "a crown made from a colander"],
    aims: [
      {
        aim: "To collect three hundred years' rent on every cellar, well and grave.",
        clock: "Undermine {town}",
        outcome:
          "The middle of {town} drops twelve feet in the night, undamaged, and is now in their kingdom.",
      },
      {
        aim: "To replace the leaders of {rival} with goblins in long coats.",
        clock: "Learn the voices",
        outcome:
          "It works. Nobody among {rival} has noticed, and their policy is now mostly about cheese and revenge.",
      },
    ],
    secrets: [
      "They are moving up because something is moving up beneath them.",
      "The treaty lapses if a human ever says thank you to the monarch, who is therefore careful never to be helpful.",
    ],
    features: LODGING,
  },
  "grave-guild": {
    name: "Necromancers' farm",
    glyph: "tombstone",
    factionNames: ["The Second Shift", "The {family} Burial Club", "The Friendly Society"],
    about:
      "They pay the living ten gold now for the use of their bones later. Their harvests are never late.",
    leader: "Actuary",
    names: ["{word} Grange", "Long Rest Farm"],
    sights: ["Perfectly straight furrows, and thin white figures hoeing them in the dark or the rain."],
    finds: ["Each skeleton wears a brass tag and a straw hat. Families come on Sundays to visit."],
    occupants: [
      "{person} has a client who is a hundred and thirty and shows no sign of delivering, and wants to know how it is done.",
      "{person} has found a skeleton writing poetry, and wants it taken far away before the others see.",
    ],
    dangers: [
      "The visitors' book is a contract.",
      "The workers carry out their last order exactly. Today's was 'Cut everything in the top field', and the path goes through it.",
    ],
    prizes: [
      "A skeleton porter that carries as much as a mule, and never eats.",
      "A ledger that gives the day on which each client is expected to die. It has not been wrong.",
    ],
    traces: ["a numbered brass tag on a finger bone", "a leaflet headed WHY LIE IDLE?"],
    aims: [
      {
        aim: "To put every living labourer out of work, and so into debt, and so on the books.",
        clock: "Buy the fields round {town}",
        outcome: "Half of {town} has signed, and there has been a run of small accidents.",
      },
      {
        aim: "To raise something really large.",
        clock: "Dig out the great bones under {other}",
        outcome: "It stands up, sixty feet at the shoulder, and ploughs a straight line toward {rival}.",
      },
    ],
    secrets: [
      "The dead are awake in there. They have been passing the word along the furrows, and have fixed a date.",
      "They have sold the same bones twice. The other buyer is coming from a long way down.",
    ],
    features: LODGING,
  },
  "green-court": {
    name: "Druids' grove",
    glyph: "holy-oak",
    landforms: ["forest", "jungle", "swamp", "hills", "plains"],
    factionNames: ["The Unploughing", "The {word} Circle", "The Thorn Moot"],
    about:
      "They speak for the wild, which they say has been patient. They will heal anyone who gives up a field.",
    leader: "Mouth of the Wood",
    names: ["{word} Nemeton", "The Taken Manor"],
    sights: ["A manor house, held thirty feet in the air by the trees that have grown through it."],
    finds: [
      "A wicker giant stands in the clearing, with a door in its chest. At present it is used for storing apples.",
    ],
    occupants: [
      "{person} has spent too long as a heron, and needs reminding how to talk to people before a parley with {faction}.",
      "{person} wants a sack of acorns dropped, one at a time, in the gutters and cellars of {town}.",
    ],
    dangers: [
      "Leather worn here remembers what it was, and tries to leave.",
      "Every bird is an informer, and the bears are the constables.",
    ],
    prizes: [
      "A cloak of feathers that makes its wearer a crow until they speak.",
      "A promise that no beast will strike first, good for a year.",
    ],
    traces: ["an axe handle that has come into leaf", "a mask of bark"],
    aims: [
      {
        aim: "To give the roads back to the forest.",
        clock: "Sow the road to {town}",
        outcome: "Full-grown oaks stand in every road out of {town}, and the price of bread triples.",
      },
      {
        aim: "To wake the old boar that sleeps under {other}, and point it at {rival}.",
        clock: "Drum for nine nights at each new moon",
        outcome: "It wakes, as big as a church, and cannot be pointed.",
      },
    ],
    secrets: [
      "The wood has not spoken to them for twenty years. They have been guessing.",
      "They are the only thing holding the wood back, and it is they who go into the wicker giant.",
    ],
    features: LODGING,
  },
  "merchant-league": {
    name: "Merchants' factory",
    glyph: "two-coins",
    factionNames: ["The {word} League", "The House of {family}", "The Honourable Salters"],
    about: "They lend to anyone, and have never been known to lose by it. Their mules are everywhere.",
    leader: "First Factor",
    standing: 1,
    names: ["{word} Staple", "The Counting Yard"],
    sights: ["A warehouse built like a fortress, with mule trains going in and out like ants."],
    finds: [
      "Pledges stand on shelves, ticketed: a crown, a voice in a bottle, somebody's left-handedness, a small boy doing sums.",
    ],
    occupants: [
      "{person} has lent 5,000 gold to a dragon, and wants someone to deliver a second reminder.",
      "{person} will outfit any expedition for a third of the finds, and insures the members' lives, in the house's favour.",
    ],
    dangers: [
      "They have bought up a debt that one of the party had forgotten, and it has been growing.",
      "The strongroom is guarded by a thing that is paid by the intruder, and has been leaving the door ajar.",
    ],
    prizes: [
      "A purse that opens into the house's vault. Everything taken is written down.",
      "A chart of a pass that saves nine days, and is on no other map.",
    ],
    traces: ["a lead seal from a bale", "half of a notched tally stick"],
    aims: [
      {
        aim: "To own all the salt before anyone learns what it will be needed for.",
        clock: "Buy the last salt in {town}",
        outcome: "Salt is worth its weight in silver, and the things that it keeps out arrive.",
      },
      {
        aim: "To foreclose on {rival}.",
        clock: "Buy up the notes, one by one",
        outcome:
          "Bailiffs come for {rival}, with ogres. Everything is auctioned, including some prisoners and a god.",
      },
    ],
    secrets: [
      "The vault holds one coin, which is moved about very fast.",
      "The senior partner is a dragon, who has found this easier than sitting on it.",
    ],
    features: LODGING,
  },
  "dragon-bank": {
    name: "A dragon's household",
    glyph: "dragon-head",
    names: ["{word} Hoard", "The Warm Vault"],
    sights: ["A hill with a marble porch, and smoke coming out of the top in rings."],
    finds: [
      "Clerks in leather aprons are counting coins out from under something, which sighs and turns over.",
    ],
    occupants: [
      "{person} has to tell the dragon that the quarter's figures are down, and wants somebody else to.",
    ],
    dangers: [
      "Every coin here is known to its owner by taste, and so is anyone who has touched one.",
      "The dragon talks in its sleep, and its vowels are forty feet long and on fire.",
    ],
    prizes: [
      "A shed scale with a claw mark on it. It is good for 500 gold in any city.",
      "A ride, one way, to anywhere within a hundred miles, in the claws.",
    ],
    traces: ["a coin that is too hot to hold", "a contract with a scorched signature"],
    factionNames: ["The Wyrm's Retainers", "The Golden Household", "Old {word}'s People"],
    about:
      "They work for a dragon that has found rent more profitable than pillage. It is a fair landlord, and eats only arrears.",
    leader: "Chamberlain",
    aims: [
      {
        aim: "To buy the freehold of {town}.",
        clock: "Buy out the neighbours",
        outcome: "The dragon moves into the market square of {town}, and sleeps on the takings.",
      },
      {
        aim: "To get back one cup, which is held by {rival}.",
        clock: "Send three polite letters",
        outcome: "The dragon goes in person. Everything between here and {rival} is on fire.",
      },
    ],
    secrets: [
      "The dragon is an egg. The old one died, and they are keeping things going until it hatches.",
      "The hoard is a foot deep, on a heap of gravel, and the dragon does not know.",
    ],
    features: { water: true, shelter: true },
  },
  "heroes-guild": {
    name: "Adventurers' guild",
    glyph: "crossed-swords",
    names: ["The {word} Arms", "Heroes' Hall"],
    sights: ["A hall with a stuffed hydra on the roof, and a row of very new graves with very grand names."],
    finds: ["A board lists every ruin for fifty miles, with who has booked it and for which afternoon."],
    occupants: [
      "{person} has not been down a hole for twenty years, and has been challenged to. They want one got ready beforehand.",
    ],
    dangers: [
      "Anyone with a sword and no licence is fined a share of everything that they have ever found.",
      "The members cannot pass a chest, a lever or a stranger without trying it.",
    ],
    prizes: [
      "A licence to delve. It comes with one rescue, of whatever is left.",
      "A dead member's map case. The last sheet stops in the middle of a corridor.",
    ],
    traces: ["a brass badge that says 'Hero, Second Class'", "a ten-foot pole, now seven"],
    factionNames: ["The Worshipful Company of Delvers", "The Free Blades", "The {word} Fellowship"],
    about:
      "They have the sole right to go down holes and come up rich. They deal firmly with amateurs, and with monsters if there is time.",
    leader: "Guildmaster",
    aims: [
      {
        aim: "To restock {other}, which has been overfished.",
        clock: "Import something with more heads",
        outcome: "It gets out of {other} on the first night, and makes for {town}.",
      },
      {
        aim: "To have {rival} declared monsters.",
        clock: "Get the bestiary amended",
        outcome: "There is a bounty of 10 gold an ear on {rival}, and nobody is checking the ears.",
      },
    ],
    secrets: [
      "The monsters get a third.",
      "Their founder's great deed was done by a mule, which is still alive and knows it.",
    ],
    features: { water: true, shelter: true },
  },
  druids: {
    name: "Druids",
    glyph: "holy-oak",
    names: ["The {word} Grove", "Nine Oaks"],
    sights: ["A ring of oaks that was not there last year, with a cottage hoisted in the branches of each."],
    finds: ["A wicker man is being built, with a good deal of attention to the seating."],
    occupants: [
      "{person} spent the winter as a bear, and has come back to find that someone else has been being them. They want the bear found.",
    ],
    dangers: [
      "Iron is an insult, fire is a crime, and the grass is a witness.",
      "Whoever stands still for the length of a sermon has begun to root.",
    ],
    prizes: [
      "A sprig of mistletoe that opens any path. Thickets stand aside for a day.",
      "An acorn that is a full oak in one minute. It does not matter what is on top.",
    ],
    traces: ["a golden sickle with a nick in it", "an axe handle in full leaf"],
    factionNames: ["The Old Growth", "The Circle of the {word}", "The Unpruned"],
    about:
      "They speak for the forest, which wants its land back. They have nothing against people, in small numbers, as mulch.",
    leader: "Archdruid",
    aims: [
      {
        aim: "To march a wood up to the walls of {town}.",
        clock: "Wake the oaks",
        outcome: "There is a forest in the fields of {town}, and it is nearer each morning.",
      },
      {
        aim: "To call in the timber that was borrowed by {rival}.",
        clock: "Sing to the beams",
        outcome: "Every door, cart and spear shaft of {rival} puts down roots.",
      },
    ],
    secrets: [
      "The trees have never said anything. It has all been one squirrel.",
      "They sell the best timber, at night, and blame {rival}.",
    ],
    features: { water: true },
  },
  thieves: {
    name: "Thieves",
    glyph: "secret-door",
    names: ["The {word} Almshouse", "Nobody's Home"],
    sights: ["A home for retired clergy, with a surprising number of ropes."],
    finds: ["You are handed your own purses at the door, with a list of suggestions."],
    occupants: ["{person} has had their own face stolen by an apprentice, and is proud, but wants it back."],
    dangers: [
      "Every third stair, chair and handshake is an examination.",
      "A guest who leaves with everything that they came with has insulted the house.",
    ],
    prizes: [
      "A candle that gives light only to whoever holds it.",
      "A receipt that shows that its bearer has been robbed this year already. All thieves honour it.",
    ],
    traces: ["a calling card, found inside a locked box", "a left glove with six fingers"],
    factionNames: ["The Quiet Trade", "The Borrowers of {word}", "The Night Shift"],
    about:
      "They steal by appointment, and keep down the other kind. They have lately moved on from things to qualities.",
    leader: "Upright Person",
    aims: [
      {
        aim: "To steal the market day of {town}.",
        clock: "Case the calendar",
        outcome: "The week in {town} has six days, and there is a very good market somewhere else.",
      },
      {
        aim: "To steal the good name of {rival}, and wear it.",
        clock: "Take an impression",
        outcome: "Everyone trusts the thieves, and nobody will sell {rival} a loaf.",
      },
    ],
    secrets: [
      "Everything that they have ever taken has been stolen from them, by someone who leaves a mint.",
      "They were founded by the watch, to have something to do, and still send in reports.",
    ],
    features: { water: true, shelter: true },
  },
};
