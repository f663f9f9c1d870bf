import type { Tables } from "./kinds";

export const SITES_OF_THE_PARISH: Tables["siteKinds"] = {
  school: {
    name: "Boarding school",
    glyph: "book-cover",
    names: ["{family}'s Academy", "{word} College", "Long Half", "The Lower Remove"],
    sights: [
      "A gaunt brick house, with small masks pressed against every upper window.",
      "A playing field, on which twenty-two very small figures have been fielding for years.",
      "A chapel, a fives court, and a rope of knotted sheets that is long enough and has not been used.",
      "A crocodile of children winds over the waste, two by two, all breathing from one long hose.",
    ],
    finds: [
      "Trunks are stacked in the hall, corded and labelled for the holidays.",
      "The honours board has been kept up. The latest prize is for Not Crying.",
      "“I must not open the window” is written five hundred times. The last line trails off.",
      "A dunce's cap stands in the corner, a little way above the stool.",
    ],
    occupants: [
      "Term does not end until a parent comes. {person}, the head prefect, is thirty-one, and wants the party to be somebody's aunts.",
      "{person} teaches Geography, and has not had the heart to change the syllabus. The class is to go on a walk, and they want it headed off.",
      "The boys have eaten the masters, and become them. {person}, the matron, wants help in stopping it before it is the juniors' turn.",
      "{person} has been kept in since the last afternoon, over one sum. They want the answer, but not to be told it.",
    ],
    dangers: [
      "New faces are new boys, and are put out on the roof for one watch, whatever the weather.",
      "The cane goes about by itself now. It does 1d4 for each wrong answer, and nobody has heard the questions.",
      "A dormitory feast has been hidden under the boards since the end, and has grown strong enough to lift them.",
      "Whoever answers the register is on it, and must Save vs Doom to be out of bounds after dark.",
    ],
    prizes: [
      "A tuck box with a false bottom. It holds [2d6] rations, all of them toffee.",
      "An atlas that a bored child has corrected. The doodles are where the Fronts go.",
      "A sick note in a very good hand. It excuses the bearer from one of anything, and even the dead accept it.",
      "A silver cup for the high jump. It is worth 80 silver, and whoever drinks from it clears nine feet, once.",
    ],
    traces: ["a school cap with a filter sewn in the peak", "a conker that has beaten a sword"],
    features: {
      shielded: true,
      special:
        "{A bell goes for the end of break, and the whole waste falls quiet.|A cricket ball rolls to your feet, and a distant voice asks for it back.|A paper dart lands. It says CAVE, in Latin, and then in capitals.}",
    },
  },
  asylum: {
    name: "Madhouse",
    glyph: "brick-wall",
    names: ["The {word} Retreat", "Doctor {family}'s", "Much Better", "The Quiet Wing"],
    sights: [
      "A handsome house whose windows do not open. It has never looked so sensible.",
      "A high wall, with a ladder against it on the outside, and a queue.",
      "A cupola, from which someone in a cocked hat is reviewing the weather.",
      "Mattresses have been nailed all over a mansion, from the inside out.",
    ],
    finds: [
      "A case book describes a patient who raved of green clouds. “Cured” has been struck out, and “Sorry” put.",
      "The keepers and the kept wear the same smock. They tell each other apart by asking.",
      "One cell is papered with a day-by-day account of the years since the end. It was finished beforehand.",
      "A bath, a spinning chair and a box of leeches have been set out for you, with a card: NO OBLIGATION.",
    ],
    occupants: [
      "{person} was shut up for saying that the world would end, and is now saying something else. They want it written down by a stranger.",
      "{person}, the doctor, treats those who believe that there is gas outside, and discharges the cured. They want to know why none of them writes.",
      "Three inmates are each the King, and govern well by majority. {person} wants an ambassador sent to {town}.",
      "{person} believes that they are made of glass, and since the last Storm it is so. They want to be packed, and taken to see a sister.",
    ],
    dangers: [
      "Two signatures will commit anybody. The staff are friendly, and keep asking the party to witness things for each other.",
      "The padded rooms have soaked up years of noise. A cut in the wall lets it out: Save vs Doom, or be deaf for a day.",
      "The soothing draught is in the tea, the soup and the candles. Each watch here takes a point of Wisdom, until a night elsewhere.",
      "The delusions of the dead have been left without owners. One will attach itself to whoever is last through a door.",
    ],
    prizes: [
      "A strait waistcoat of oiled canvas. It is proof against any rain, if a friend will do the buckles.",
      "A bottle of [1d4+2] doses of Composure. Each passes one Save against fear, and the taker cannot run.",
      "A certificate of sanity, the only one in the county. Any magistrate must believe its bearer.",
      "A patient's chart of the voices in the wind. It gives +1 to a Forecast.",
    ],
    traces: ["a spoon with its edges filed round", "a paper crown, much mended"],
    features: {
      shielded: true,
      special:
        "{Someone is laughing, in the tone of a person who has been proved right.|Somebody in a nightshirt asks whether you are the relief, and is not surprised.|A paper crown bowls past, with a keeper after it.}",
    },
  },
  brewery: {
    name: "Brewery",
    glyph: "beer-stein",
    names: ["{family}'s Entire", "The {word} Tun", "Old Peculiar", "Small Beer"],
    sights: [
      "A tower brewery, with a head on it.",
      "Oast houses, whose cowls all turn to point at you, and then at the door.",
      "A vat as big as a church, hooped with iron. The top hoop has gone, and the next is singing.",
      "A dray stands in a yard, with two great horses' skeletons still leaning into the collars.",
    ],
    finds: [
      "The yeast has climbed out of the vat, crossed the floor and got as far as the stairs, where it is resting.",
      "The barrels are marked X, XX and XXX. One in a cage is marked Y.",
      "A tide line runs round the counting room, near the ceiling. The clerks look to have died happy.",
      "Rats lie about on their backs. One raises a paw in greeting.",
    ],
    occupants: [
      "{person} has been drunk since before the end, and has not been told. The last cask is low, and the family want more found before morning comes.",
      "{person} is brewing the gas itself, on the ground that anything is better for keeping. They want a taster.",
      "The yeast has had a great many generations, and has got as far as monarchy. Through {person}, it asks for sugar and recognition.",
      "{person} came to take the pledge to the heathen, and has one convert, who is a dog. They want the great vat broached into a ditch.",
    ],
    dangers: [
      "The air in the cellar is only the breath of the beer. A candle goes out at the knee, and a mask is no help.",
      "The great vat bursts at any loud noise. It is a Save vs Doom, or 2d6 and a journey of a quarter of a mile.",
      "One sip is enough for a watch: -2 to everything, and the drinker makes a promise that is overheard.",
      "The bottled stock goes off in warm weather, by the shelf. Anyone in the aisle takes 1d6 and a cork.",
    ],
    prizes: [
      "A pin of Audit Ale. Each of its [2d4] pints takes away 1 Exhaustion, and gives it back at noon.",
      "A cask that is tight enough to sit out a Front in. It is Oversized, and holds one, folded.",
      "A crock of barm that will raise anything. It has been tried on bread and, once, on a cat.",
      "A copper worm, forty feet long if it were straight. A settlement would give 200 silver.",
    ],
    traces: ["a bung with tooth marks on the inner side", "a beer mat with a will on it"],
    features: {
      setForage: "Widow's barley",
      special:
        "{A wall of froth comes over the rise, slowly, and smells wonderful.|The ground hiccups.|A barrel goes by, uphill, singing.}",
    },
  },
  folly: {
    name: "Folly",
    glyph: "obelisk",
    names: ["{family}'s Folly", "The {word} Eyecatcher", "The Temple of Prospects", "Sham Castle"],
    sights: [
      "A ruined castle, in much better repair than anything else for miles.",
      "A stone pineapple, sixty feet high, with a lamp in it.",
      "A column, from the top of which a stone duke is holding his nose.",
      "A pagoda, hung with bells. They have been stuffed with rag, all but the one that rings for gas.",
    ],
    finds: [
      "It is a front only. Behind are props, a bucket, and a family keeping very still.",
      "An inscription dedicates it to Posterity. Somebody has added “Both of us.”",
      "A seat is placed to face the view. From that seat, and no other, the country is green.",
      "The grotto is lined with shells. Held to the ear, each has a different day's weather.",
    ],
    occupants: [
      "{person} was hired as an ornamental hermit, for seven years, and may not speak or wash. The term is up on Friday, and they want the wages.",
      "{person}, the architect, is mortified that real ruins are now so common, and wants help in making this one stand out.",
      "{person} built it to give work to the poor, and has kept on. There is one poor left, who is tired, and wants it finished.",
      "A picnic party has been sheltering here since the first shower. {person} wants somebody to see whether it has stopped.",
    ],
    dangers: [
      "The stair was made to look unsafe, and has since become so. The steps that look sound are the false ones: 2d6.",
      "Hidden jets soak whoever admires the statue. They are fed from Dead Water now.",
      "The tower was built to lean, and leans toward whoever has most silver. In a Storm it makes up its mind.",
      "The ha-ha is twelve feet deep and full of gas. It cannot be seen from either side, which is the joke.",
    ],
    prizes: [
      "A black mirror for looking at landscapes. It shows where the gas lies, as a pleasing shadow.",
      "A hermit's beard, on hooks. Wetted, it does as a mask for one watch.",
      "A telescope on a brass stand. From any height it finds one landmark within three hexes.",
      "A casket from under the foundation stone. It holds [3d6*10] silver and an apology to the future.",
    ],
    traces: ["a piece of plaster, painted to look like older plaster", "a seashell with a gale in it"],
    features: {
      landmark: true,
      special:
        "{A stone urn follows you for a little, from pedestal to pedestal.|A view opens, with a gasp, and closes again.|A hermit runs past, late, putting on his beard.}",
    },
  },
  post: {
    name: "Sorting office",
    glyph: "scroll-unfurled",
    names: ["{word} Receiving House", "The Dead Letter Office", "Second Post", "{family}'s Bag"],
    sights: [
      "A red door, in a drift of paper as high as the eaves.",
      "A pigeon loft like a cathedral, with one pigeon.",
      "Mail coaches are drawn up in a row, with their lamps lit and saplings in the shafts.",
      "A semaphore on a roof, which keeps signalling PLEASE WAIT.",
    ],
    finds: [
      "There is a pigeonhole for every house in the county. Those of the living have been given a little curtain.",
      "A notice gives the last collection. It is the date of the end, and somebody has put “Prompt.”",
      "One parcel has been sewn up, tied down and fenced off. It is marked FRAGILE, in its own writing.",
      "There are six counters. Five say POSITION CLOSED, and the sixth waits until you reach it.",
    ],
    occupants: [
      "{person} has been answering the letters of the dead, so that none should go without. They have got engaged to four people, and want advice.",
      "{person} has one letter left to deliver, and then may die. It is for someone in {town}, and they want it lost.",
      "{person} steams everything open, and so knows who ended the world. They want 2 pence excess postage before they will say.",
      "{person} was posted here as a baby, with no return address, and has been kept until called for. They want to be called for.",
    ],
    dangers: [
      "The stacks of mail are thirty feet high, and a sneeze brings them down: Save vs Doom, or be buried and second class.",
      "Some of the letters were sealed on the day, with the day inside. The ones with green edges do 1d6.",
      "Whoever is stamped here is collected by the Late Post within the watch, and delivered 1d6 hexes off.",
      "The paste has bred something flat, which gets under doors and over mouths.",
    ],
    prizes: [
      "A sheet of [1d4+1] black stamps. Anything that bears one gets where it is addressed, in time.",
      "A postman's cape that no rain has ever got through. Dogs hate it, even dead ones.",
      "A postman's knock, in a box. Any door at which it is let out will be answered.",
      "A registered packet that nobody signed for. It holds [4d6*10] silver and a lock of hair.",
    ],
    traces: ["an envelope that is breathing", "a stamp with the King in a mask"],
    features: {
      shielded: true,
      waymarked: true,
      special:
        "{There is a double knock, on nothing.|A letter blows by, addressed to one of you, and marked DECEASED.|A post horn sounds, under the ground, and is gone toward the north.}",
    },
  },
  menagerie: {
    name: "Menagerie",
    glyph: "footprint",
    names: ["{family}'s Beasts", "The {word} Collection", "Two of Each", "The Beast Garden"],
    sights: [
      "Gilded cages stand round a lawn. From one, a very long mask goes up to a great height.",
      "A boat as big as a barn, on dry land, with a ramp.",
      "An iron dome full of dead branches, on which something is sitting that is not a bird.",
      "An elephant's skeleton stands at a gate, with a howdah, and smoke coming from the howdah.",
    ],
    finds: [
      "Each cage has a Latin name. In the last, the Latin means “Wait and see.”",
      "The beasts that died have been stuffed, by somebody who had only had them described.",
      "A bun has been left on a pole, at the height of a bear. It is today's.",
      "The bars have been carefully unscrewed, and the screws put in a saucer.",
    ],
    occupants: [
      "{person} was told in a dream to save two of everything, and has got two of the wrong things. They want a Bellows Hound of the other sex.",
      "An ape has worn the keeper's coat so long that it has the job. It wants a reference, from someone who can write.",
      "{person} has the last cat, and shows it for a penny. It has got out, and they want it back before the ticket holders come from {town}.",
      "A parrot is the only one who knows the late owner's will. {person}, the nephew, wants it got past the words “and to my nephew”.",
    ],
    dangers: [
      "The lion has been dead for years, but nobody has dared to tell it. It fights as a lion, and need not breathe.",
      "The python has got into the air pipe, and looks just like the air pipe.",
      "The monkeys take masks, and put them on, and sit just out of reach.",
      "The keeper's gate shuts by a weight. Anyone inside at dusk is an exhibit, and is well fed.",
    ],
    prizes: [
      "A tortoise that draws in its head a watch before a Front. It is a hundred years old, and weighs as one item.",
      "An ostrich, broken to the saddle. It is as fast as a horse, and sees to its own shelter.",
      "A rhinoceros hide that the rain only polishes. It would cover a tent.",
      "A vial of civet. A dab makes any beast take the wearer for a superior, for [1d4+1] watches in all.",
    ],
    traces: ["a striped whisker as long as a cane", "a bun with a very large bite out of it"],
    features: {
      special:
        "{A very large footprint is filling slowly with water.|Something laughs, a long way off, in a foreign accent.|A flamingo walks by, grey, and does not wish to discuss it.}",
    },
  },
  assize: {
    name: "Court house",
    glyph: "quill-ink",
    names: ["{word} Assize", "The {family} Sessions", "Contempt", "The Long Vacation"],
    sights: [
      "A portico, on top of which Justice has moved her blindfold down over her nose and mouth.",
      "A stone hall, with a line of people outside it who have brought their own chairs, and died in them.",
      "A gallows with a little roof, to keep the rain off.",
      "Red tape streams from every window of a square grey building, and cracks in the wind.",
    ],
    finds: [
      "The dock has been glazed and puttied. The prisoner has been asked not to drift.",
      "The jury room is locked. Twelve dinners go in each day, and lately thirteen plates come out.",
      "The wigs have been left on their stands so long that they have grown.",
      "A list of today's cases is pinned up. The last is the Crown against Whoever Reads This.",
    ],
    occupants: [
      "{person} is trying the gas for murder, and will not proceed until it has counsel. They want one of the party to take the brief.",
      "{person} is the last party living to a suit over a meadow, and has won. They want to be taken to see it.",
      "{person} is the one juror who holds out, and has for seven years. The rest want fresh evidence, of any kind, from {town}.",
      "{person}, the usher, has been passing sentences in the judge's voice since the judge dried. They want him moved before he comes apart.",
    ],
    dangers: [
      "An oath sworn here binds. Whoever then tells a lie must Save vs Doom, or be unable to draw the next breath.",
      "The black cap flies about the rafters. Whoever it settles on is followed by a rope.",
      "To cough is contempt, at 10 silver or a watch in the cells. The place is very dusty.",
      "The cells are below the gas line, and the stair from the dock tips like a coal chute.",
    ],
    prizes: [
      "A stay of execution, undated. Shown to anything that is about to kill the bearer, it buys one round.",
      "A judge's wig of the full-bottomed kind. It filters as well as a mask, and nobody interrupts.",
      "A tray of exhibits from old murders. It has [1d4+1] good knives, a pistol, and a frozen leg of mutton.",
      "An injunction against trespass. Nailed to a tent, it keeps out one night's encounter.",
    ],
    traces: ["a yard of red tape, knotted in a noose", "a summons made out to The Weather"],
    features: {
      shielded: true,
      special:
        "{A hand falls on somebody's shoulder, and is lifted again for lack of evidence.|A voice cries “Silence!” and the wind drops.|Twelve crows come down in two rows, look at one of you, and confer.}",
    },
  },
  balloon: {
    name: "Fallen balloon",
    glyph: "flying-flag",
    names: ["{family}'s Ascent", "The {word} Descent", "Up and Away", "The Royal Intrepid"],
    sights: [
      "An acre of striped silk is draped over the dead trees, and heaves like a sleeper.",
      "A wicker house hangs from a crag of ruin by its ropes, turning slowly.",
      "A balloon stands fifty feet up, on a tether. It has been patched with shirts until it is mostly shirt.",
      "Something like a whale made of umbrellas lies across the way, with its oars still going.",
    ],
    finds: [
      "The things that were thrown out lie in a line, in order of value. The last is a footman.",
      "The log gives heights and views. The last entry is “There is a top to it, and somebody is standing there.”",
      "A table is laid in the basket, with the plates screwed down. The champagne has been opened from the inside.",
      "The sandbags are labelled with the names of the passengers' children.",
    ],
    occupants: [
      "{person} went up on the last morning and has only just come down. They want to be directed to the prize committee.",
      "{person} has seen a green island from the air, and has the bearing. They want thirty yards of silk and somebody light.",
      "{person} fills the bag with the gas itself, which lifts well but wants to go its own way. They want it reasoned with.",
      "A family has lived aloft for years, and lets down a hook for supplies. {person} has been caught on it by mistake, and wants to be got back up.",
    ],
    dangers: [
      "The bag is still half full, and not of air. A tear makes a Gas Front, thirty yards wide, for a turn.",
      "It lifts when the sun warms it. Anyone with a foot among the ropes must Save vs Doom, or go too.",
      "The varnish on the silk takes fire at a spark, and in The Warning needs none: 3d6 to all beneath.",
      "Things that live on top of the Fronts have laid eggs in the folds. There are [1d4+2], and they hatch when it is stepped on.",
    ],
    prizes: [
      "A sketch of the county from above. It counts as a map for every hex within two.",
      "A grapnel on two hundred feet of silk line. It has never failed to catch on something.",
      "A flask of air from five miles up. One breath cures the cough, and there are [1d4+1].",
      "A parachute like a great umbrella. It has been tried with a dog, and the dog was satisfied.",
    ],
    traces: ["a sandbag with a crest on it", "a scrap of striped silk that will not lie down"],
    features: {
      special:
        "{A champagne cork drops out of the cloud.|A sandbag lands beside you, and then a faint “Below!”|An anchor comes dragging over the ground, on a rope that goes up into the cloud.}",
    },
  },
  waxworks: {
    name: "Waxworks",
    glyph: "meeple",
    names: ["Madame {family}'s", "The {word} Gallery", "As in Life", "The Speaking Likeness"],
    sights: [
      "A crowd stands outside a painted pavilion, in all weathers. Their faces have run a little.",
      "A long van with a gilt front, and a policeman by it who does not answer.",
      "A hall with a glass roof, under which a great many people are not moving.",
      "A row of heads is set out on a wall to cool.",
    ],
    finds: [
      "The Kings and Queens have been turned out of their places for ordinary people: a baker, a girl with a hoop, a man asleep.",
      "The Chamber of Horrors has been restocked with a tree, a lamb and a fine day.",
      "There is a group of travellers, just finished. They have your boots.",
      "One figure's mask is misting.",
    ],
    occupants: [
      "{person} makes the dead for the bereaved, from description, and has had one returned for answering back. They want it collected from {town}.",
      "{person} has been the Sleeping Beauty since the clockwork broke, for bed and board. They want a night out, and a stand-in.",
      "The murderers have come to life, but only as much as wax can, and are a month into creeping up on {person}, who wants them put back.",
      "{person} is burning the collection for light, in order of merit, and is down to two. They want an opinion.",
    ],
    dangers: [
      "A figure that is made of somebody takes over their shadow. The artist works quickly, and has been looking at one of the party.",
      "The vat is kept hot under a trap in the floor: Save vs Doom, or 2d6 and a place in the catalogue.",
      "The guillotine is the real one, and visitors are invited to pose.",
      "Some were modelled over the originals, who died of gas and are still full of it. A knock lets it out.",
    ],
    prizes: [
      "A wax double of any one person. It will draw the first attack of anything that hunts by sight.",
      "A hundredweight of best wax. It is Oversized, and would seal a room against a Front.",
      "A drawer of glass eyes. One of them still sees, for whoever holds its fellow.",
      "A crown that was lent for the likeness and never fetched. It is real, and worth 400 silver.",
    ],
    traces: ["a wax finger with a real nail", "a catalogue with your name pencilled in"],
    features: {
      special:
        "{A set of footprints ends in a puddle of pink wax, with buttons in it.|Somebody is standing very still beside the path, with a wick.|A wax ear lies on the ground, and turns toward whoever speaks.}",
    },
  },
  "bee-garden": {
    name: "Bee garden",
    glyph: "herbs-bundle",
    landforms: ["plains", "hills", "forest"],
    names: ["{family}'s Skeps", "The {word} Boles", "Telling the Bees", "Little Hum"],
    sights: [
      "Straw hives stand in the niches of a long wall. Each has a tiny green door.",
      "A hive as big as a haystack, with a chimney.",
      "Paper flowers, thousands of them, are planted out in rows, and somebody is watering them with syrup.",
      "A figure in a veil stands in a field, with one arm up. A dark beard hangs from it to the ground.",
    ],
    finds: [
      "Each hive has been tied with crape, once for every death. They are mostly crape.",
      "The comb has been built in the shape of a map, and is being kept up to date.",
      "The honey is green, and climbs the side of the jar toward the window.",
      "A bee the size of a hen is asleep in a dog basket.",
    ],
    occupants: [
      "Bees must be told of every death, or they leave. {person} has been at it since the end, is hoarse, and wants a relief for one night.",
      "The queen is dead, and the swarm has elected {person}, who wants to abdicate without being balled.",
      "{person} has taught the bees to spell, and they keep spelling the name of someone in {town}. They want to know why.",
      "{person} has bees that work the gas as if it were clover. They want the honey tried on someone who will not be missed.",
    ],
    dangers: [
      "The bees get in under a mask, and then take fright: 1d4 a round, until it comes off.",
      "The honey brings dreams of the old summers. Whoever tastes it must Save vs Doom, or sleep for a watch wherever they are.",
      "The ground is all comb beneath the turf, and lets a laden person in to the armpits.",
      "A swarm is looking for somewhere hollow, warm and dry. It has noticed that one of the party breathes through the mouth.",
    ],
    prizes: [
      "A bee in a box, on a thread. It always pulls toward the nearest living plant.",
      "A pot of bee glue. It mends [1d4+1] Notches in any mask.",
      "A veil that the gas takes for a hive, and goes round. It works once.",
      "A stone bottle of old mead. It is worth 100 silver, or one marriage.",
    ],
    traces: ["a dead bee in a very small mask", "a paper flower, sticky"],
    features: {
      setForage: "Slate honey",
      special:
        "{Somebody's mask is suddenly sweet inside.|One bee goes by, on foot.|A hum passes under the ground, from left to right.}",
    },
  },
  racecourse: {
    name: "Racecourse",
    glyph: "archery-target",
    landforms: ["plains", "hills"],
    names: ["{word} Downs", "The {family} Stakes", "Also Ran", "The Going"],
    sights: [
      "White rails curve away into the haze, and a grandstand full of hats.",
      "A winning post, with a skeleton of a horse one inch short of it.",
      "A man on a box is waving his arms at another, a mile off, who waves back.",
      "Coloured silks hang from a row of poles, one for each wind.",
    ],
    finds: [
      "The odds are chalked up for tomorrow's weather. A Gas Front is evens, and “Nice” is five hundred to one.",
      "The hats in the stand all turn together, left to right, about once in three minutes.",
      "The weighing room has a chart of the jockeys. They have got down to nothing, and one is less.",
      "The turf is perfect. It has been knitted.",
    ],
    occupants: [
      "{person} laid a thousand to one that the world would end, and has been looking for the bookmaker ever since. They want the stand searched.",
      "{person} runs people against the Fronts, over six furlongs to a green door. The favourite has a cough, and they want a ringer.",
      "{person} has the last racehorse, and has kept it indoors in a bed. They want it to have one gallop, on a day that is certain to be Clear.",
      "The stewards are still inquiring into the last race. {person} wants the second horse's jockey fetched from {town}, to give evidence.",
    ],
    dangers: [
      "The last race is run again at three each day. Anyone on the course takes 2d6, and is placed.",
      "Any remark that begins “I bet” is taken, by something under the stand, which collects.",
      "The water jump is Dead Water now, and a good deal wider than it looks.",
      "The stand is held up by its bunting. A cheer would bring it down.",
    ],
    prizes: [
      "A set of racing plates. A beast that is shod with them goes a hex farther each day, and cannot be stopped quickly.",
      "A bookmaker's satchel with [4d6*10] silver in it. It tries to leave when it is losing.",
      "A pair of field glasses that show the finish. Through them, the next watch's weather can be seen coming.",
      "A jockey's saddle that weighs less than nothing. It takes one item off a load.",
    ],
    traces: ["a betting slip on the end of the world, unpaid", "a silk cap in colours that hurt"],
    features: {
      special:
        "{A voice shouts “They're off!” and the hares all start.|Hooves go by, very close, with nothing on them. Then one more, a long way behind.|A torn betting slip blows past. It is on you.}",
    },
  },
  canal: {
    name: "Canal lock",
    glyph: "dam",
    landforms: ["plains", "hills", "forest"],
    names: ["{word} Bottom Lock", "{family}'s Cut", "The Staircase", "Dry Pound"],
    sights: [
      "Twelve locks go up a slope like stairs. The top one is full of something green that is not water.",
      "A painted boat sits in a dry ditch, with roses and castles on it and the chimney going.",
      "An iron trough crosses the sky on legs, and drips.",
      "A straight line of mist runs across the country, with a white beam sticking out of it.",
    ],
    finds: [
      "The boats have queued for the lock so long that they have been given house numbers.",
      "The toll board charges for coal, lime, and “Weather, per ton”.",
      "A tunnel mouth has boot marks all along its roof. They go in.",
      "The lock keeper's garden is laid out in coloured glass, and has been weeded.",
    ],
    occupants: [
      "{person} has a Front shut up in the top pound, and lets it down a lock at a time. They want somewhere to send it that deserves it.",
      "{person} has been dragging a boat along the dry bed, with a cargo of ice for {town}. They want the bill signed before anybody looks.",
      "{person} went into the tunnel as a legger, and has come out after six years with enormous thighs. They want to know what they have missed.",
      "The Navigators are still digging, having had no word to stop. {person}, their ganger, wants to know what is in the way, and it is {town}.",
    ],
    dangers: [
      "Gas finds its level, like water. Opening any paddle lets it into the lock where the party is standing.",
      "The balance beam swings by itself, at the height of the ribs: Save vs Doom, or 1d6 and a twelve-foot drop.",
      "The mud of the bed has a crust like a pie's, and much the same inside.",
      "The towing horse still walks the path, with its rope. The rope takes off at the ankles whatever does not jump.",
    ],
    prizes: [
      "A windlass that fits any sluice, hatch or green door in the county.",
      "A cabin stove as small as a hat. It warms a camp on a handful of anything.",
      "A painted can that keeps water sweet. It will make a gallon of Dead Water fit to drink overnight.",
      "A cargo of china, packed in straw. It is Oversized, and worth 300 silver less 50 for each fall.",
    ],
    traces: ["a horse brass, worn thin", "a plank painted with roses and a castle in a mask"],
    features: {
      setForage: "Soda cress",
      special:
        "{A duck goes past at the height where the water used to be.|A tow rope goes past, taut, with nothing at either end.|Somebody shouts “Low bridge!” It is as well to duck.}",
    },
  },
  orrery: {
    name: "Orrery",
    glyph: "moon",
    landforms: ["hills", "mountains", "plains"],
    names: ["{family}'s Heavens", "The {word} Transit", "Mean Time", "The Little Sky"],
    sights: [
      "A copper dome, with a long tube sticking out of it, and a sock on the end of the tube.",
      "Brass balls as big as cottages go slowly round a tower, on arms.",
      "A mast on a roof, down which a red ball drops at one o'clock. It has been dropping all day.",
      "A brass line runs up the slope, dead straight, and in at somebody's front door.",
    ],
    finds: [
      "The stars have been painted on the ceiling from memory, and there has been some favouritism.",
      "The night book says “Cloud” on every line for years, and once, “Oh.”",
      "The ball that stands for the world has been taken off its arm and put to bed.",
      "Twelve clocks keep twelve times. The one labelled LEFT is going backward.",
    ],
    occupants: [
      "{person} has not seen a star since the end, and suspects that they have been taken away. They want someone to go up and look.",
      "{person} has found that the weather follows the model, and not the other way about. They want a cog that was stolen by {faction}.",
      "{person} winds the machine, and believes that the sun would stop otherwise. They are ill, and want to be proved wrong gently.",
      "{person} predicted a comet for this week, and has sold seats. They want something set on fire and thrown.",
    ],
    dangers: [
      "The planets come round at head height, and the small ones are quick: Save vs Doom, or 1d8.",
      "Whoever looks through the great glass is seen. Something comes to the near side of the cloud, and keeps pace with them for days.",
      "The brass line is where the days join. Whoever steps over it westward has yesterday's weather again.",
      "The mirror floats on a pond of quicksilver. A watch in that room costs a point of Intelligence, and improves the conversation.",
    ],
    prizes: [
      "A sea clock in a padded box. With it, a lost group knows at least how far east it is: +1 to find its bearings.",
      "A small brass moon. It gives as much light as the real one, and has phases.",
      "A smoked glass that finds the sun through any cloud. It takes 1 from the chance of getting lost.",
      "A fallen star, in a drawer, labelled. It is warm enough for one sleeper.",
    ],
    traces: ["a brass moon the size of a pea", "a star chart with everything crossed out"],
    features: {
      landmark: true,
      special:
        "{All your shadows swing round, and are put back.|A brass planet rolls by, with its moon after it.|For a moment the cloud opens, and one star looks in and goes away.}",
    },
  },
  laundry: {
    name: "Bleach works",
    glyph: "wood-pile",
    names: ["{word} Bleachfield", "{family}'s Whites", "Washday", "The Great Mangle"],
    sights: [
      "Acres of sheets are pegged out on the ground, the only white thing in the world.",
      "Steam rolls from a long shed, and lines of nightshirts stand out from it with their arms up.",
      "A mangle as high as a house, with something flat coming slowly out of it.",
      "Washing lines run from a chimney in all directions, like a maypole's. One has a person on it, airing.",
    ],
    finds: [
      "Every bundle has a ticket. Some have been called for since the end, by people who signed with a smear.",
      "A sheet that was left out in a Front has taken a print of it. There are faces.",
      "The coppers are labelled LINEN, WOOLLENS and CONSCIENCES.",
      "There is a room of single stockings, up to the ceiling. So this is where.",
    ],
    occupants: [
      "{person} has been trying to get one stain out since the last day, and will not say whose shirt it is. They want fuller's earth.",
      "{person} washes the air, a sheetful at a time, and has done about an acre. They want hands for the wringing.",
      "The linen has been so long without wearers that it has formed households. {person} wants a nightgown talked out of an unsuitable match.",
      "{person} knows from the wash that somebody in {town} has been dead for a year, and is still changing their collars. They want the bill paid.",
    ],
    dangers: [
      "The mangle takes a sleeve, and then the rest: Save vs Doom, or 2d6 and be two inches taller.",
      "Two of the vats make a gas of their own if they are mixed, and the plank between them is the only way across.",
      "Visitors' clothes are taken and boiled, with great firmness. Survival Gear comes back a Notch the worse, and fits a child.",
      "Wet sheets wrap round the head in any wind. They hunt in pairs.",
    ],
    prizes: [
      "A tub of starch that sets like slate. A blanket dipped in it is a roof for one night.",
      "A blue bag. It washes the poison out of [1d4+2] filters, so that they can be used again.",
      "A clean shirt. Whoever puts it on loses all Exhaustion, and is taken for gentry until it rains.",
      "A hundred yards of line that has never been known to break, with pegs.",
    ],
    traces: ["a laundry ticket for one shroud, to be returned", "a clothes peg with a bite like a terrier's"],
    features: {
      special:
        "{A soap bubble settles on a lens, with a very small Front inside.|A shirt goes by overhead, swimming.|There is a smell of clean sheets. Everyone is quiet for a bit.}",
    },
  },
};
