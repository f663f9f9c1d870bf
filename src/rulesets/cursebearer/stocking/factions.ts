import type { Tables } from "./kinds";

export const factionKinds: Tables["factionKinds"] = {
  witchfinders: {
    name: "Witchfinders' hall",
    glyph: "magnifying-glass",
    factionNames: ["The Clean Hands", "The Company of the Pin", "{family}'s Searchers"],
    about: "They find curses and burn whoever has one. They are very seldom wrong, which is the worst of it.",
    leader: "Searcher General",
    standing: -1,
    names: ["{word} Bridewell", "The Wash House"],
    sights: ["A scrubbed white hall, with a duck pond and a very large woodpile."],
    finds: ["Visitors are weighed against a holy book. The book has lead covers."],
    occupants: [
      "{person} commands forty searchers in white gloves, and wants outsiders to bring in a suspect whom the searchers are afraid of.",
      "{person} has begun to doubt one verdict out of nine hundred, and wants it quietly looked into.",
    ],
    dangers: [
      "A blind hound at the door sits down in front of anyone who bears a curse.",
      "Nobody leaves without naming somebody.",
    ],
    prizes: [
      "A certificate of cleanness, sealed, with the name left blank.",
      "A silver pin that finds the one spot where a curse is fastened on.",
    ],
    traces: ["a white glove with a scorched finger", "a long pin in a case"],
    aims: [
      {
        aim: "To search every soul in {town}.",
        clock: "Gather sworn accusations",
        outcome:
          "The gates of {town} are shut, and one in ten is marked for the fire. Its Trouble rating is 3.",
      },
      {
        aim: "To prove {rival} accursed, root and branch.",
        clock: "Get a confession from one of them",
        outcome:
          "There is a price of 50 coins on anyone who has dealt with {rival}, and the list is a long one.",
      },
    ],
    secrets: [
      "A burned curse goes into whoever lit the fire. {person} has some hundreds, and is bandaged to the neck.",
      "They can find curses because they keep a witch in the cellar. She has been choosing her own enemies.",
    ],
    features: { trouble: 3 },
  },
  "sin-eaters": {
    name: "Sin-eaters' refectory",
    glyph: "meal",
    factionNames: ["The Long Table", "The Brothers of the Crust", "The {word} Almoners"],
    about:
      "They will take any guilt or grief off you, for the price of a meal. They are all enormously heavy.",
    leader: "Head of the Table",
    standing: 1,
    names: ["{word} Refectory", "Second Helpings"],
    sights: ["A long hall that has sunk to its eaves in firm ground."],
    finds: [
      "Thirty people sit eating bread and salt in silence. Now and then one of them says, Oh, you didn't.",
    ],
    occupants: [
      "{person} has eaten the sins of three kings, and cannot be moved. They want a dying person fetched here in time.",
      "{person} has swallowed a murder that has not been committed yet, and wants it prevented.",
    ],
    dangers: [
      "When one of them dies, all that they have eaten gets out. The eldest is looking poorly.",
      "A guest who picks up the wrong piece of bread has done something dreadful, and remembers it clearly.",
    ],
    prizes: [
      "A loaf that takes all of one person's Burden. Somebody must then eat it.",
      "A cookery book that records who confessed to what.",
    ],
    traces: ["a crust with a pinch of salt on it", "a footprint sunk an inch into stone"],
    aims: [
      {
        aim: "To leave nobody in {town} with anything on their conscience.",
        clock: "Hold a free supper in every street",
        outcome:
          "Nobody in {town} can feel guilt. It is a cheerful place, and the first killing is within the week.",
      },
      {
        aim: "To find one innocent who can hold all that they have eaten.",
        clock: "Search the cradles",
        outcome: "A child is taken to {other}, and the table is laid round it.",
      },
    ],
    secrets: [
      "They forget nothing that they eat, and are paid monthly by {rival} to keep quiet.",
      "They have acquired the taste, and put temptation in people's way.",
    ],
  },
  "dead-lords": {
    name: "Court of the dead",
    glyph: "tombstone",
    factionNames: ["The Prior Owners", "The Late House of {family}", "The Mortmain"],
    about:
      "They are dead, and hold that this is no reason to give up land. Their rents are low, and their repairs are prompt.",
    leader: "Eldest Ancestor",
    names: ["{word} Mausoleum", "The Family Seat"],
    sights: ["A street of tombs, with brass plates and a queue of tenants."],
    finds: ["Eleven generations sit round one table. The newest is ninety, and is made to fetch things."],
    occupants: [
      "{person} has been dead for three centuries, and wants a living hand to sign something.",
      "{person} wants the last living heir found and married off, before the line and its lawsuits end.",
    ],
    dangers: [
      "Business is done at their pace. A short audience takes [1d4+1] days, and there is no kitchen.",
      "Their leases run for life and then continue. Accepting a chair counts as signing.",
    ],
    prizes: [
      "A deed to any one ruin in the country, good against ghosts.",
      "A chest of [4d6*20] coins of a king whom nobody has heard of.",
    ],
    traces: ["a rent demand that smells of lilies", "a signet ring with the finger in it"],
    aims: [
      {
        aim: "To have {town} back, as it was granted to them.",
        clock: "Dig up the witnesses to the charter",
        outcome:
          "The churchyard of {town} takes possession of the houses. The living may stay on as servants.",
      },
      {
        aim: "To outlast {rival}, and then recruit them.",
        clock: "Buy the ground where they bury their dead",
        outcome: "All the dead of {rival} now work for the other side, and know the passwords.",
      },
    ],
    secrets: [
      "They stay up only while a will remains unread. It is hidden at {other}.",
      "{person} is alive, and has been holding very still for years.",
    ],
    features: { harsh: ["dread"] },
  },
  "free-company": {
    name: "Winter quarters",
    glyph: "barracks",
    factionNames: ["The Unpaid", "The {word} Lances", "{family}'s Orphans"],
    about:
      "They won a war for a king who would not pay, and are collecting it from everybody else. They give receipts.",
    leader: "Captain",
    standing: -1,
    names: ["{word} Leaguer", "Arrears"],
    sights: ["Tents made of tapestries, inside a rampart of other people's furniture."],
    finds: ["The sum that is owed is chalked on a barn door. A clerk on a ladder adds the interest."],
    occupants: [
      "{person} leads two hundred pikes who cannot die until they are paid, and many need to. They want the king's heir found.",
      "{person} is elected monthly, and is behind in the count. They want a small, safe victory arranged.",
    ],
    dangers: [
      "Anyone who has a drink here has enlisted.",
      "Visitors are valued on arrival, and a ransom note goes off while they dine.",
    ],
    prizes: ["The loan of twenty veterans for a week.", "A siege gun named Patience, with one ball."],
    traces: ["a receipt for one cow", "a slashed sleeve in three colours"],
    aims: [
      {
        aim: "To take {town} in settlement.",
        clock: "Build ladders",
        outcome: "{town} is sacked, with an inventory. No rations can be had there for a month.",
      },
      {
        aim: "To be hired by {rival}, or else against them.",
        clock: "Show what happens to the undefended",
        outcome: "Every road has a toll of 5 coins a head, and {other} is burned as a sample.",
      },
    ],
    secrets: [
      "The pay did come. {person} buried it at {other}, for fear of having nobody to command.",
      "They lost the battle. The king's curse is that they do not know it.",
    ],
    features: { trouble: 3 },
  },
  coven: {
    name: "Coven's kitchen",
    glyph: "cooking-pot",
    factionNames: ["The Aunts", "The {word} Sewing Circle", "The Godmothers"],
    about:
      "They come to every birth, asked or not, and give the child something. It is wise to write and thank them.",
    leader: "Eldest Godparent",
    names: ["{word} Dower House", "Thimble Hall"],
    sights: ["A comfortable house with thirteen chimneys. The smoke from them is being plaited."],
    finds: ["A quilt of the whole country covers the table. Someone is unpicking a farm."],
    occupants: [
      "{person} was left off the list for a christening, and wants the party to deliver a present.",
      "{person} has only twelve at the table since a falling out, and wants the thirteenth coaxed back or replaced.",
    ],
    dangers: [
      "They take an interest. Whoever they like is betrothed within the week.",
      "Bad manners are corrected on the spot, and there are a great many footstools.",
    ],
    prizes: [
      "One curse, made to measure and delivered anywhere.",
      "A pair of scissors that will cut a curse in half, so that two can share it.",
    ],
    traces: ["a thimble with a drop of blood in it", "a christening card with a condition on the back"],
    aims: [
      {
        aim: "To put a godchild of theirs at the head of {town}.",
        clock: "Remove those who stand ahead",
        outcome: "After seven odd accidents, {town} is ruled by a child of nine who never loses at anything.",
      },
      {
        aim: "To teach {rival} some manners.",
        clock: "Collect a hair from each of them",
        outcome:
          "None of {rival} can cross a threshold unasked. They take to camping outside people's doors.",
      },
    ],
    secrets: [
      "There is only so much good luck, and each blessing is taken from a child in {town}.",
      "They have had no power for years. It is all done by knowing everybody's business.",
    ],
  },
  "curse-brokers": {
    name: "Counting house",
    glyph: "two-coins",
    factionNames: ["{family} and Daughters", "The {word} Exchange", "The Worshipful Company of Bearers"],
    about: "They buy curses from the rich, and pay the poor to carry them. It is all perfectly legal.",
    leader: "Senior Partner",
    names: ["{word} Counting House", "The Pledge Office"],
    sights: ["A tall, narrow house with three brass skulls hanging over the door."],
    finds: ["Today's prices are on a board. Boils are steady, and there is a run on Dying Alone."],
    occupants: [
      "{person} wants a porter traced, who has absconded with a duke's doom and is enjoying it.",
      "{person} has bought a curse that nobody will carry at any price, and it falls on the holder at month's end. They want bearers.",
    ],
    dangers: [
      "The small print is alive, and moves after signing.",
      "The vault is overfull and weeps through the wall. Leaning on it gives 2 Burden.",
    ],
    prizes: [
      "A bill of exchange that moves one curse to whoever accepts it.",
      "A strongbox with [5d6*20] coins in it, and one thing that is not a coin.",
    ],
    traces: ["a pawn ticket for a shadow", "a porter's badge, worn thin with rubbing"],
    aims: [
      {
        aim: "To have all of {town} in their debt.",
        clock: "Buy up the mortgages",
        outcome:
          "Every household in {town} must take in a curse as a lodger. A night there is a Test against dread.",
      },
      {
        aim: "To corner the market in one cure.",
        clock: "Buy or burn every source",
        outcome: "Healing supplies cost five times as much, and a plague is let out at {other}.",
      },
    ],
    secrets: [
      "They have sold the same porters many times over. One death would send every curse home at once.",
      "They commission the curses in the first place, through a cousin in {town}.",
    ],
  },
  "hill-folk": {
    name: "Hollow hill",
    glyph: "portal",
    factionNames: ["The Good Neighbours", "The People Under {word}", "The First Tenants"],
    about:
      "They were here first, and consider the rest of us a kind of weather. They keep every bargain exactly.",
    leader: "Sovereign until Midnight",
    names: ["{word} Knowe", "The Lit Hill"],
    sights: ["A round green hill, raised a few feet on pillars, with light and music coming from under it."],
    finds: ["The feast is splendid. Out of the corner of your eye, it is leaves."],
    occupants: [
      "{person} owes a tithe of seven souls to somewhere lower, and wants to pay it in other people.",
      "{person} has a stolen child who has grown up and become tiresome, and wants it returned for a refund.",
    ],
    dangers: [
      "One dance takes [1d6+1] days.",
      "To thank them is an insult, and to give one's name is a gift.",
    ],
    prizes: [
      "A cap that hides its wearer from everyone but children and dogs.",
      "A road that can be rolled up, and is always one Step long.",
    ],
    traces: ["a gold coin that is turning into a leaf", "a flint arrowhead the size of a tooth"],
    aims: [
      {
        aim: "To be rid of the bells and iron of {town}.",
        clock: "Change the children, one by one",
        outcome:
          "The young of {town} throw every nail and bell in the river. By morning there is a wood there.",
      },
      {
        aim: "To collect on a promise that the founder of {rival} made.",
        clock: "Ask three times",
        outcome:
          "The hunt rides out at each dusk for anyone who has served {rival}. Trouble is 1 higher everywhere.",
      },
    ],
    secrets: [
      "There are only five of them left. The rest is done with mirrors and moths.",
      "{person} was a cowherd from {town}, and can be called home by the old name.",
    ],
    features: { difficulty: 20 },
  },
  penitents: {
    name: "Penitents' camp",
    glyph: "walking-boot",
    factionNames: ["The Barefoot", "The Sorry", "The {word} Procession"],
    about:
      "They hold that all curses are one debt, and mean to suffer until it is paid off. They will gladly carry your bags.",
    leader: "Least of All",
    standing: 1,
    names: ["{word} Station", "The Stony Bed"],
    sights: ["Hundreds of people are walking in a circle, each with a rock. They have worn a trench."],
    finds: [
      "A great pair of scales has a black stone in one pan. The other is heaped with teeth and hair, and has begun to move.",
    ],
    occupants: [
      "{person} made it all up to get out of a wedding, and now it is working. They want to be kidnapped.",
      "{person} has reckoned that the debt is nearly paid, and wants one really happy person brought to finish it.",
    ],
    dangers: [
      "The singing is catching. A night here takes a Will Test, or the sleeper gives away their boots.",
      "They relieve guests of comforts, as a kindness, starting with the food.",
    ],
    prizes: [
      "A hill of given-up goods, with any ordinary gear in it.",
      "A penitent who will follow one person about and take their Wounds.",
    ],
    traces: ["a pair of good shoes, left side by side", "a rock with a carrying handle"],
    aims: [
      {
        aim: "To bring all of {town} out on the road with them.",
        clock: "Preach at the gate",
        outcome: "{town} walks off in the night, leaving its doors open and its harvest standing.",
      },
      {
        aim: "To forgive {rival}, in person, all together.",
        clock: "Gather a thousand walkers",
        outcome: "The procession sets out, and eats the country bare. Nothing can be scavenged near {other}.",
      },
    ],
    secrets: [
      "The debt is real, and so is the creditor. It lives at {other}, and is getting fat.",
      "The given-up goods are sold in {town} by the only one who still has shoes.",
    ],
  },
  heralds: {
    name: "Heralds",
    glyph: "scroll-unfurled",
    names: ["The {word} College", "Root and Branch"],
    sights: ["A tower with a tree painted up the whole of one side. Men on ladders are lopping it."],
    finds: ["Your pedigree is ready. It goes back further than you would like, and forward a little."],
    occupants: [
      "{person} has traced a curse to the seventh generation, and it is themselves. They want a bastard found in the line.",
    ],
    dangers: [
      "Whoever gives their mother's name is shown to be heir to something, and it is waiting in the next room.",
      "A name that is struck from the roll here is forgotten by its own dog.",
    ],
    prizes: [
      "A patent of adoption, blank. It moves one person out of a family, and out of its curse.",
      "A roll of who is to inherit which curse, and when.",
    ],
    traces: ["a family tree with one branch burnt off", "a seal showing a hand, pointing at the viewer"],
    factionNames: ["The College of Blood", "The Remembrancers", "The Seventh Generation"],
    about:
      "They keep track of which curses run in which families, and serve notice on the heirs. They are never thanked, and never wrong.",
    leader: "Principal Herald",
    aims: [
      {
        aim: "To prove that everyone in {town} descends from one accursed man.",
        clock: "Find the missing marriage",
        outcome:
          "The curse falls on all of {town} at once, a little each. Everyone has the same dream, and the same limp.",
      },
      {
        aim: "To end a certain line, which is now sheltered by {rival}.",
        clock: "Prevent a wedding",
        outcome:
          "The last of the line dies unwed, and its curse, having no heir, goes to whoever is nearest.",
      },
    ],
    secrets: [
      "They forge a descent now and then, to move a curse off a friend.",
      "All the lines meet in one ancestor, who is upstairs.",
    ],
    features: { trouble: 1 },
  },
  "well-wishers": {
    name: "Well-wishers",
    glyph: "holy-oak",
    names: ["{word} Comfort", "The House of Joy"],
    sights: ["A yellow house, with garlands. Everyone in the garden is smiling, and has been for some time."],
    finds: ["A woman who was blessed with plenty is being dug out."],
    occupants: [
      "{person} blessed a child with never being sad, and it is now grown, and dreadful. They want it made to cry.",
    ],
    dangers: [
      "Nobody leaves without a blessing, such as that they may always be remembered, or never be alone.",
      "Pain is not felt here. Visitors should count their fingers on leaving.",
    ],
    prizes: [
      "A small blessing, badly made, and so harmless. It takes 1 Burden a day, and gives hiccups.",
      "A vial of honest spite, confiscated. It undoes any one blessing.",
    ],
    traces: ["a dried garland that cannot be taken off", "a sweet with a motto that has come true"],
    factionNames: ["The Well-Wishers", "The Glad Company", "The Bringers of Good"],
    about:
      "They fight curses with blessings, which are just as strong and cannot be lifted. People hide when they hear the tambourines.",
    leader: "Most Fortunate",
    aims: [
      {
        aim: "To bless {town} with everlasting peace.",
        clock: "Walk three times round it",
        outcome: "Nobody in {town} can raise a hand, a voice or an objection. The wolves have heard.",
      },
      {
        aim: "To forgive {rival}, in person.",
        clock: "Gather enough love",
        outcome: "Half of {rival} lie down in the road, weeping. The rest are now really angry.",
      },
    ],
    secrets: [
      "Each blessing is paid for by a curse on somebody a long way off. Those people have clubbed together, and are coming.",
      "They cannot stop smiling, and have been trying to signal with their eyes.",
    ],
    features: { trouble: 1 },
  },
  beasts: {
    name: "The changed",
    glyph: "wolf-howl",
    names: ["The {word} Sty", "Four Legs"],
    sights: [
      "A manor with the doors taken off and ramps up to the windows. A stag is on the roof, on watch.",
    ],
    finds: ["A pig is writing, with the pen in its mouth, a list of what it used to own."],
    occupants: [
      "{person} is a heron, and was a judge. They are forgetting the law and remembering fish, and want it taken down quickly.",
    ],
    dangers: [
      "Leather, bacon and goose quills are evidence here, and may be recognised.",
      "The water is from the same spring that did it.",
    ],
    prizes: [
      "A horse that was a captain of scouts. It gives Advantage to navigate, and will not be spurred.",
      "A collar with a silver bell. Any beast that wears it can speak until sunset.",
    ],
    traces: ["a signet ring, on a hoof", "a petition signed with paw prints"],
    factionNames: ["The Formerly Human", "The Dumb Friends", "The {word} Herd"],
    about:
      "They are people who were turned into beasts, and have given up waiting to be kissed. They want their property back.",
    leader: "Bellwether",
    aims: [
      {
        aim: "To stop all slaughter in {town}, until everyone has been identified.",
        clock: "Get a spy into every byre",
        outcome: "Every beast in {town} walks out in one night, and the harvest is still in the field.",
      },
      {
        aim: "To catch whoever changed them, who is now with {rival}.",
        clock: "Dig under the wall",
        outcome: "They have their enchanter, who turns out to know only how to do it again.",
      },
    ],
    secrets: [
      "About half of them were never people, and have kept quiet.",
      "A cure was found last year. They voted to eat it.",
    ],
    features: { trouble: 2 },
  },
};
