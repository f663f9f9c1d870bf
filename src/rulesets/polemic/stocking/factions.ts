import type { Tables } from "./kinds";

export const factionKinds: Tables["factionKinds"] = {
  excise: {
    name: "Custom house",
    glyph: "scroll-unfurled",
    factionNames: ["The Air Excise", "The Commissioners of Breath"],
    about: "They hold that air is an import, and dutiable. They also keep the green doors in repair.",
    leader: "Collector of Duties",
    names: ["{word} Custom House", "The Long Room"],
    sights: ["A square white building, with a striped pole across the wind."],
    finds: ["Callers breathe into a bag, which is weighed, labelled and put on a shelf with thousands more."],
    occupants: [
      "{person} has thirty riding officers and no horses, and wants a smuggler of bottled air taken alive.",
      "{person} has assessed the last Gas Front at four million, and wants somebody to serve the writ.",
    ],
    dangers: [
      "Anything that is not declared is seized, and the form has no box for masks.",
      "Debtors are kept in the bonded store, which is airtight, with an allowance.",
    ],
    prizes: [
      "A master key to every green door in the county.",
      "A warehouse of seized filters. There are [10d10], in evidence bags.",
    ],
    traces: ["a lead seal, stamped DUTY PAID", "a demand for eleven years' breathing"],
    aims: [
      {
        aim: "To put a lock and a slot on every Shielded Camp.",
        clock: "Fit the locks",
        outcome: "Every waymarked camp within six miles of {site} costs 5 silver a head, in exact change.",
      },
      {
        aim: "To collect the arrears of {town}.",
        clock: "Obtain a warrant of distraint",
        outcome: "Bailiffs take away the outer door of {town}. It will stand one more Front, perhaps.",
      },
    ],
    secrets: [
      "The takings are sent each quarter to the capital, by a carter who tips them into {other}.",
      "Their commission expired with the King. The only person who has read it is in the pay of {rival}.",
    ],
    features: { shielded: true },
  },
  "green-church": {
    name: "Open-air chapel",
    glyph: "poison-gas",
    factionNames: ["The Gathered", "The Church of the Deep Breath"],
    about:
      "They teach that all whom the gas takes are alive in it, together, and happy. They are very kind to the bereaved.",
    leader: "Usher",
    standing: 1,
    names: ["The Waiting Room", "{word} Tabernacle"],
    sights: [
      "Rows of benches on an open mound, facing the weather. There are neat piles of clothes on some.",
    ],
    finds: [
      "People hand in letters for their dead, to be pegged out before the next Front. There is a tray for replies, and it is not empty.",
    ],
    occupants: [
      "{person} has seen off six hundred, and must stay behind to hold the coats. They want to be asked, just once, whether they mind.",
      "{person} has had a reply that says DO NOT COME, in a hand that they know. They want it proved a forgery.",
    ],
    dangers: [
      "They loosen the straps of sleeping guests, as one might tuck in a child.",
      "The sermon is very good. Anyone who has lost somebody must Save vs Doom, or stay for the next Front.",
    ],
    prizes: [
      "A heap of six hundred masks that are no longer wanted.",
      "A bell that calls a Front. It comes in 1d4 watches.",
    ],
    traces: ["a letter addressed to Mother, In The Green", "a mask with its straps neatly cut"],
    aims: [
      {
        aim: "To bring all of {town} to its loved ones, on the same day.",
        clock: "Convert the doorkeepers",
        outcome:
          "In the next Front, the doors of {town} are opened from inside, unless somebody is standing by them.",
      },
      {
        aim: "To give the gas a mouth.",
        clock: "Build the great organ",
        outcome: "The next Front speaks. It asks for the leader of {rival} by name, and waits.",
      },
    ],
    secrets: [
      "A clerk writes the replies. Lately there have been more in the tray than the clerk wrote.",
      "The elders sit out each Front in a lead box under the pulpit, and are ashamed.",
    ],
  },
  salvors: {
    name: "Salvage yard",
    glyph: "toolbox",
    factionNames: ["The Worshipful Company of Heirs", "{family} and Survivors"],
    about:
      "They have had themselves declared next of kin to everybody. They pay fairly for loot, and break the fingers of those who sell elsewhere.",
    leader: "Chief Executor",
    names: ["{word} Yard", "The Estate"],
    sights: ["Hills of furniture, sorted by kind. A crane is adding to the one of clocks."],
    finds: ["All wear black armbands, and say “Sorry for our loss” instead of good morning."],
    occupants: [
      "{person} has forty diggers and a lawyer, and wants a true heir, who has turned up in {town}, bought out or mislaid.",
      "{person} has come on their own nursery among the lots, and wants it put back where it was, secretly.",
    ],
    dangers: [
      "Anybody who lies still here for ten minutes is catalogued.",
      "Their contract makes them the signer's heirs, and they are not patient people.",
    ],
    prizes: [
      "An index of every unopened cellar in the county.",
      "A steam crane on tracks. It is a vehicle that never crashes, and goes one mile a watch.",
    ],
    traces: ["a lot number, on a black ribbon", "a will with the name left blank"],
    aims: [
      {
        aim: "To strip {other} to the footings.",
        clock: "Lay a plank road to {other}",
        outcome:
          "Nothing is left of {other} but a receipt. Its prize is for sale at {site}, and its danger has come too.",
      },
      {
        aim: "To inherit {town}, which is not yet dead.",
        clock: "Buy up its spare parts",
        outcome: "The air pump at {town} fails, and no part is to be had. A valuer calls.",
      },
    ],
    secrets: [
      "They dug up something that is still sealed, and warm, and have sold it to {rival} with a false label.",
      "The yard is sinking under the weight. They have about a season.",
    ],
    features: { shielded: true },
  },
  coughers: {
    name: "Outcasts' camp",
    glyph: "camping-tent",
    factionNames: ["The Short of Breath", "The {word} Coughers"],
    about:
      "They are everyone who was ever put out of a settlement for a cough. Every Mask Thief in the country pays them a share.",
    leader: "Loudest",
    standing: -1,
    names: ["Lazar Town", "The {word} Ward"],
    sights: ["A huddle of wagon covers and old doors, which can be heard before it is seen."],
    finds: [
      "There are sixty people and nineteen masks. A bell rings every few minutes, and they are passed along.",
    ],
    occupants: [
      "{person} has a month to live, and has had for years. They want the children, who are healthy, smuggled into {town}.",
      "{person} was the doctor who drew up the rule about coughs, and nobody here knows. They want an old signature destroyed.",
    ],
    dangers: [
      "A guest's mask goes into the rota with the rest.",
      "They have a language of coughs, and have agreed on the ambush during the introductions.",
    ],
    prizes: [
      "A secret way into every settlement for ten miles.",
      "A syrup that lets a person go a watch without a mask. There are [2d6] spoonfuls.",
    ],
    traces: ["a handkerchief with a map on it", "a mask with nine names inside"],
    aims: [
      {
        aim: "To be indoors by winter.",
        clock: "Dig under the wall of {town}",
        outcome: "They hold half of {town}, and the other half is in the porch.",
      },
      {
        aim: "To have a mask each.",
        clock: "Learn the route of the supply cart",
        outcome: "They rob {rival} of a year's filters. The price trebles everywhere, and a hunt is got up.",
      },
    ],
    secrets: [
      "The cough is the lungs changing. Those who live through it can breathe anything, and three have.",
      "Half of them are well, and put it on, because they like the company.",
    ],
  },
  "royal-society": {
    name: "Observatory",
    glyph: "round-bottom-flask",
    factionNames: ["The Society for Improving the Weather", "The {word} Philosophers"],
    about: "They are learned, and mean to put the sky right. Several of the present weathers are their work.",
    leader: "President",
    standing: 1,
    names: ["{word} Observatory", "The Proving Ground"],
    sights: ["A copper dome among craters. It is snowing on one side of it."],
    finds: [
      "A board lists the Fellows. After most of the names is a date, and a short note such as “upward”.",
    ],
    occupants: [
      "{person} pays 100 silver for readings from inside a Front, and supplies the thermometer.",
      "{person} has had one real success, an afternoon in May, and cannot repeat it. They want the assistant who was sacked that day.",
    ],
    dangers: [
      "Visitors are divided into two groups, and only one is given real filters.",
      "At noon they fire something at the clouds. Roll Rogue Weather, and then for where the casing lands.",
    ],
    prizes: [
      "A rocket that ends any weather but a Front. What comes instead is rolled.",
      "A suit of oiled silk and whalebone. It is Survival Gear that Acid Rain cannot Notch.",
    ],
    traces: ["a label reading SUBJECT NINE, CONTROL", "a thermometer that goes down to a drawing of a face"],
    aims: [
      {
        aim: "To catch a Gas Front, and keep it.",
        clock: "Build the great bottle at {other}",
        outcome: "They catch half of one. The other half stays near {other}, and will not move on.",
      },
      {
        aim: "To burn off the Haze, all at once.",
        clock: "Collect nine hundred barrels of spirit",
        outcome: "There are three days of Clear, and then a Storm for a week. The blame is put on {rival}.",
      },
    ],
    secrets: [
      "Their figures show that the air is mending by itself, and would mend faster if they stopped.",
      "The minutes of their last meeting before the end have been cut out, and are held by {rival}.",
    ],
    features: { shielded: true, landmark: true },
  },
  crown: {
    name: "Court in exile",
    glyph: "flying-flag",
    factionNames: ["The Crown", "The Loyal Remainder"],
    about:
      "They have worked down the line of succession to number 4,112, and crowned it. They want their kingdom back, and have pikes.",
    leader: "Lord Protector",
    names: ["{word} Palace", "The Royal Apartments"],
    sights: ["A royal standard, flying over what is plainly a pig farm."],
    finds: [
      "The throne has a glass case over it. The monarch is nine, and is breathing on the glass and drawing in it.",
    ],
    occupants: [
      "{person} governs for the child, and has learnt that number 4,111 is alive in {town}. They want that corrected.",
      "{person} will make anyone a duke who can hold the duchy, and has a map with several left.",
    ],
    dangers: [
      "It is treason to wear a mask in the royal presence, and the roof leaks.",
      "A title is conferred on every guest, and with it a share of the national debt.",
    ],
    prizes: [
      "The Great Seal. Old locks and dead soldiers still obey it.",
      "The gilded state coach. It is a covered vehicle that everyone can see coming.",
    ],
    traces: ["a new penny with a child's head on it", "a patent of nobility, in crayon"],
    aims: [
      {
        aim: "To hold a coronation in {town}, whether it likes it or not.",
        clock: "Raise two hundred pikes",
        outcome:
          "The court moves into {town}, and takes the best air. One in five of its people is called up.",
      },
      {
        aim: "To mend the King's highway, from end to end.",
        clock: "Round up idle persons",
        outcome:
          "The road near {site} is paved. Anyone on it without a pass is put to work on the next mile.",
      },
    ],
    secrets: [
      "The monarch's touch really does cure the cough, and takes a week off the child's life each time.",
      "The monarch has run away twice, and writes to the leader of {rival}, asking to be kidnapped.",
    ],
    features: { shielded: true },
  },
  carriers: {
    name: "Wagon depot",
    glyph: "caravan",
    factionNames: ["The Common Carriers", "{family}'s Flying Wagons"],
    about:
      "They run the only wagons between settlements, to a timetable, whatever the sky is doing. They do not stop for people.",
    leader: "Keeper of the Timetable",
    names: ["{word} Depot", "The Terminus"],
    sights: ["A long shed with a clock on it, and lead-covered wagons going in and out like woodlice."],
    finds: ["A wall of honour lists drivers who arrived on time. A small cross marks those who were alive."],
    occupants: [
      "{person} has a wagon eleven days overdue, which is still being sighted, on time, at the wrong places. They want it boarded.",
      "{person} is short of drivers, and offers 30 silver a run to anyone who does not ask about the crate that hums.",
    ],
    dangers: [
      "Nothing in the yard has brakes, and the bell means that it has already gone by.",
      "Whoever sits down on any freight is freight, and is nailed in and delivered.",
    ],
    prizes: [
      "A lead-lined wagon that is proof against one Gas Front.",
      "A season ticket for four. It is good between any two settlements.",
    ],
    traces: ["a waybill for one (1) uncle", "a timetable, with a Front pencilled in"],
    aims: [
      {
        aim: "To be the only wheels on the road.",
        clock: "Buy or burn every other wagon",
        outcome: "Any vehicle without their plate is run off the road, and rations cost double in {town}.",
      },
      {
        aim: "To open a line straight through {other}.",
        clock: "Survey and blast the cutting",
        outcome:
          "A road runs from {site} to {other}. Whatever lived there now has a quick way to everywhere.",
      },
    ],
    secrets: [
      "They carry for {rival} too, by night, and read all of it.",
      "They know of a settlement that died last winter, and go on delivering there, and somebody signs.",
    ],
    features: { shielded: true },
  },
  barbarians: {
    name: "Barbarians' ground",
    glyph: "crossed-swords",
    factionNames: ["The Shirtless", "The {word} Horde"],
    about:
      "They go about in the weather with next to nothing on, and it does them no harm. They think that everyone else is making a fuss.",
    leader: "Biggest",
    standing: -1,
    names: ["The Fresh Air", "{word} Wrestling Ground"],
    sights: ["Bonfires in the open, and large pink people sitting round them in the rain."],
    finds: ["A heap of captured roofs is kept as a trophy. Nobody is under it."],
    occupants: [
      "{person} has a slight tickle in the throat, and would be killed if it were known. They want a lozenge, in the strictest confidence.",
      "{person} used to be a draper, and took off their shirt one day in despair. They want to know why it worked.",
    ],
    dangers: [
      "Guests are honoured with a wrestling match, and the first hold is always the mask.",
      "They sit out a Front in a pit, holding their breath by turns, and assume that visitors can.",
    ],
    prizes: [
      "A pot of the grease that they all wear. It serves as gear and mask for a day, and there is enough for [2d6].",
      "A champion who will serve whoever throws her. She carries as much as a mule.",
    ],
    traces: ["a very small fur garment", "a roof slate with a bite out of it"],
    aims: [
      {
        aim: "To get everybody outdoors, for their own good.",
        clock: "Build a ram for the roof of {town}",
        outcome: "A third of {town} is open to the sky. The survivors are congratulated.",
      },
      {
        aim: "To fight a Gas Front, and win.",
        clock: "Take enough iron from {rival} for the big axe",
        outcome: "Half of them die at {other}. No Front ever comes there again.",
      },
    ],
    secrets: [
      "It works only for as long as they never think about it. One good explanation would kill them all.",
      "Their babies cannot stand the air, and are fostered in {town} under other names.",
    ],
  },
  improvers: {
    name: "Improvers",
    glyph: "cog",
    names: ["{word} Model Farm", "The Institute"],
    sights: ["A chimney, a clock and a row of identical cottages, with identical coughs."],
    finds: [
      "A board shows the hours of work, prayer and breathing. The last has been cut to allow for more of the first.",
    ],
    occupants: ["{person} has designed a person who needs no air, and wants somebody to be adapted."],
    dangers: [
      "Callers are found to be idle, and are given something to turn.",
      "Everything here is driven from one shaft, by belts, at the height of the neck.",
    ],
    prizes: [
      "A patent respirator with a little whistle. It never clogs, and its wearer can never hide.",
      "A steam kettle on wheels. It draws a cart as well as a mule does, on a sack of coal a day.",
    ],
    traces: ["a tract on the Uses of Calamity", "a token good for one breath at the company shop"],
    factionNames: ["The Society for Useful Air", "The Improvers", "{family} and Progress"],
    about: "They regard the end of the world as an opportunity, and have issued a prospectus.",
    leader: "Chair of the Board",
    aims: [
      {
        aim: "To enclose the sky over {town}, and charge for it.",
        clock: "Get the Act through",
        outcome: "There is a turnstile on the air pump of {town}, at a penny a watch.",
      },
      {
        aim: "To pipe the gas to every home, for lighting.",
        clock: "Lay the main from {other}",
        outcome: "It is turned on in {town} at dusk, with a band. It does give a little light.",
      },
    ],
    secrets: [
      "The gas was a by-product of their last scheme, and they still hold the patent.",
      "The shares have been sold eleven times over, mostly to {rival}.",
    ],
    features: { shielded: true },
  },
  hunt: {
    name: "The Hunt",
    glyph: "wolf-howl",
    names: ["The {word} Kennels", "Tally House"],
    sights: ["Red coats on a line, and forty masks with long snouts, drying on a rail."],
    finds: ["The trophies in the hall are jars, each with a wisp of green in it and a brass plate."],
    occupants: [
      "{person} has been after one old dog Front for six seasons, and wants somebody to go ahead and be the bait.",
    ],
    dangers: [
      "Anyone who is seen running is taken to have volunteered.",
      "Newcomers are blooded, with whatever has been caught, and it takes off the skin.",
    ],
    prizes: [
      "A hound that gives tongue a watch before a Front. It then tries to chase it.",
      "A stirrup cup that is never quite empty. A pull gives +1 to Save vs Doom, and -1 to everything else.",
    ],
    traces: ["a hunting horn with a filter in the bell", "a green brush, mounted"],
    factionNames: ["The {word} Hunt", "The Gas Hounds", "The Quorum"],
    about:
      "There being no foxes, they ride after the weather. They go straight through anything, and send a brace of something afterward.",
    leader: "Master",
    aims: [
      {
        aim: "To drive a Front into {rival}, for the sport.",
        clock: "Stop all the other earths",
        outcome: "A Gas Front comes down on {rival} out of a Clear sky, with the field close behind it.",
      },
      {
        aim: "To have every green door in the county taken off, as spoiling the run.",
        clock: "Go round with a screwdriver",
        outcome: "The nearest shelter to {town} has no door. Nobody knows until it is needed.",
      },
    ],
    secrets: [
      "They caught one once, and it begged. They do not speak of it.",
      "The horses have been dead for years, and are too well bred to mention it.",
    ],
    features: { shielded: true },
  },
  mourners: {
    name: "Undertakers",
    glyph: "tombstone",
    names: ["The {word} Parlour", "Journey's End"],
    sights: ["A black marquee, as big as a cathedral, with plumes on the poles."],
    finds: [
      "A trench has been begun, eight feet wide. A drawing shows it going all the way round the world.",
    ],
    occupants: [
      "{person} has written the eulogy for everything, and it is a page short. They want to hear something nice about mankind.",
    ],
    dangers: [
      "Visitors are measured while they talk, and it is thought rude to waste the box.",
      "A hush is kept, by mutes, with sandbags.",
    ],
    prizes: [
      "A lead coffin with a window. It is Oversized, and a Shielded Camp for one.",
      "A mute, for a month. He carries four items, and makes any party look as if it should be let through.",
    ],
    traces: ["a black plume, dipped in tar", "an invitation to the funeral of Everything"],
    factionNames: ["The Chief Mourners", "{family} and Daughters", "The Decent Thing"],
    about:
      "They hold that the world is dead, and should be buried properly. They regard the living as holding things up.",
    leader: "Director",
    aims: [
      {
        aim: "To lay out {town}, which is only lingering.",
        clock: "Deliver the coffins",
        outcome:
          "There is a coffin at every door in {town}, with the right name on. People have begun to try them.",
      },
      {
        aim: "To hold the funeral, with {rival} as the bearers.",
        clock: "Send out the cards",
        outcome: "Everything stops for three days, air pumps included, as a mark of respect.",
      },
    ],
    secrets: [
      "They have found a pulse, at {other}, and are hushing it up.",
      "Nobody has been found to pay, and the bill is to go to the last one alive.",
    ],
    features: { shielded: true },
  },
};
