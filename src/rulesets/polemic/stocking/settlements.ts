import type { Tables } from "./kinds";

export const SETTLEMENTS: Tables["settlementKinds"] = {
  "sealed-hall": {
    name: "Sealed hall",
    glyph: "village",
    names: ["{word} Barn", "Much {word}", "{word} Within", "Shut-the-Door"],
    sights: [
      "A tithe barn, tarred black, with a whole village inside it. The old one stands empty all round.",
      "A corn exchange under a quilt of stitched hides, which rises and falls.",
      "A maltings with every window bricked up, and eyes painted on the bricks.",
    ],
    finds: [
      "Each family has a chalk square on the floor. It is good manners not to see across the lines.",
      "Everyone takes a turn on the bellows, visitors too. The songs all have the same beat.",
      "A child goes round the walls all day with a candle, looking for draughts, and is obeyed by everybody.",
    ],
    occupants: [
      "{person} keeps the door, and has counted more people in than out. They want the extra one found quietly.",
      "{person} was the village idiot, and was the only one who ran. They have been in charge ever since, and want a day off.",
      "{person} allots the floor, and has been taking bribes in inches. They want a neighbour's square to fall vacant.",
    ],
    dangers: [
      "There is air for ninety, and twins are expected. The old people have started giving away their things.",
      "Somebody has been opening a window at night, just a crack, for the thrill.",
      "The bellows leather is cracking, and the only hide that is big enough belongs to {faction}.",
    ],
    prizes: [
      "A square of floor by the stove, for life.",
      "A bellows-mender who will go along for a share. She mends a Notch in a watch.",
      "Survival Gear at half price. It has had only one owner, briefly.",
    ],
    traces: ["a stub of chalk on a ribbon", "a draught excluder in the shape of a dog"],
  },
  undertown: {
    name: "Cellar town",
    glyph: "dungeon-gate",
    names: ["{word} Below", "{word} Vaults", "Downstairs", "Under{wick|ton|by|stow}"],
    sights: [
      "A field of chimney pots, smoking at ankle height.",
      "A town with no walls left above the knee, and a queue at one of its coal holes.",
      "Mirrors stand on poles among the rubble, all tipped to throw the daylight down a stair.",
    ],
    finds: [
      "The cellars have been knocked through, and the streets keep their old names, with “Under” in front.",
      "Rank goes by depth. The best families have not been seen for years, and send up notes.",
      "A lamp is carried along the main tunnel from east to west each day, and people remark on it.",
    ],
    occupants: [
      "{person} is mayor by right of owning the ladder. They have heard that somebody is building another.",
      "{person} holds the plan of the tunnels in their head, and is getting forgetful. They want it drawn, without anybody knowing why.",
      "{person} rules from the old wine vault, and has drunk the treasury. They want it refilled before the audit.",
    ],
    dangers: [
      "The diggers have broken into another cellar, with another town in it, which has the same name and says that it was first.",
      "The water in the lowest street has risen a stair a week, and is fizzing.",
      "The young people have been going up at night to look at the sky, and three have come back engaged to it.",
    ],
    prizes: [
      "A tunnel that comes out two miles off, for the use of friends.",
      "Mushroom loaf at a penny a ration, as much as they can carry.",
      "A blind guide with Bushcraft 5. Night and fog are all one to him.",
    ],
    traces: ["a coal-hole lid, worn as a medal", "a pair of smoked spectacles"],
  },
  "glass-town": {
    name: "Glasshouse",
    glyph: "greenhouse",
    names: ["{word} Frames", "The {family} Orangery", "Cloche", "{word} Lights"],
    sights: [
      "An acre of glass, patched with bottle ends and spectacles, and green inside.",
      "A palm house with washing in the palms. People on ropes are going over it with putty.",
      "Shop windows, hundreds of them, leaded into a dome. It still says BOOTS, TEAS and FUNERALS.",
    ],
    finds: [
      "Stones are handed in at the gate, and a receipt given.",
      "Every plant has a name and a godparent. The people are numbered.",
      "There is no privacy at all, and so everybody hums when they wish to be thought alone.",
    ],
    occupants: [
      "{person} is Head Gardener, and has begun to speak of thinning out. They want an outsider to draw up the list.",
      "{person} does the work of the bees, with a paintbrush, and so cannot be contradicted. They want real bees, and dread them.",
      "{person} is the glazier, and has four spare panes left. They want a cathedral robbed.",
    ],
    dangers: [
      "A crack is crossing the roof at an inch a day. It is forbidden to look up.",
      "Something has been eating the seedlings, and the tooth marks are a child's.",
      "The compost has been richer since the envoy from {faction} went missing, and another is coming to ask.",
    ],
    prizes: [
      "A basket of fresh vegetables every week. It is ten Ingredients, of four kinds.",
      "An hour alone on the lawn, with no boots on. It cures all Exhaustion.",
      "Lenses, ground to order. They take 1 from the chance of getting lost in Haze.",
    ],
    traces: ["a radish, in a presentation case", "a lump of putty with a thumbprint in it"],
    features: { landmark: true },
  },
  gaol: {
    name: "Walled town",
    glyph: "castle",
    names: ["{word} Gaol", "The {word} Union", "Safe Keeping", "{family}'s Bridewell"],
    sights: [
      "A county gaol, with window boxes. People are queuing to be let in.",
      "A keep, with a felt hat on it, guyed down at the corners.",
      "A workhouse with a treadwheel on the outside, driving a row of fans.",
    ],
    finds: [
      "Only those with a sentence may stay. A magistrate sits at the gate, to find visitors guilty of something.",
      "The old lags are the gentry here, and wear their irons polished.",
      "The worst punishment is to be released. It is done at dawn, with a small sum of money.",
    ],
    occupants: [
      "{person} was to have hanged on the last morning, and governs until it can be arranged. The hangman has turned up, and they want him delayed.",
      "{person} has all the keys, and one over. They want to know what it opens, before the knocking gets any louder.",
      "{person} forged their way to the top, and has had a letter from the King that they did not write.",
    ],
    dangers: [
      "Somebody has been tunnelling, from habit, and the air is getting in.",
      "A woman has been proved innocent, and must leave by Friday unless the party can pin something on her.",
      "The treadwheel gang has downed feet, and will not start again until {faction} be defied.",
    ],
    prizes: [
      "A life sentence, with a south-facing cell.",
      "The services of the best lock-picker in the county, on parole.",
      "Chain mail, made of real chains. It is Mailed Survival Gear, at 120 silver.",
    ],
    traces: ["a ticket of leave, edged in black", "a leg iron, engraved as a christening present"],
    features: { landmark: true },
  },
  kiln: {
    name: "Mask-makers' town",
    glyph: "factory",
    names: ["{word} Kilns", "{family}'s Works", "Snout", "{word} Potteries"],
    sights: [
      "Bottle kilns, with windows cut in them. The warm ones are the better address.",
      "A tannery, whose stink is said to keep off the gas. A giant mask hangs over the gate.",
      "Black smoke, black roofs, and rows of pale faces drying on racks.",
    ],
    finds: [
      "Masks are worn indoors, and are cut to show trade, rank and mood. A bare face is not decent.",
      "Each new filter is tried by its maker, in a shed, in front of the customer.",
      "The dead are fired with the next batch, and families ask for them by name.",
    ],
    occupants: [
      "{person} is Master of the Guild, and is the third person to have worn that mask this year. They want to know what became of the others.",
      "{person} has found a way to make a filter last for ever, and it would ruin the town. They want the notes lost, somewhere findable.",
      "{person} sets the prices, and has a child among the Mask Thieves. They want a crate to fall off a cart.",
    ],
    dangers: [
      "A batch of two hundred was packed with sawdust, and has gone out. Nobody knows which.",
      "The Charcoal Burners have stopped delivering, and have sent back the last payment, in an urn.",
      "An order has come from {faction} for five hundred masks, with no eyeholes.",
    ],
    prizes: [
      "A Filter Mask made to measure. It gives +1 to Save vs Doom in a Front.",
      "Filters at cost, for as long as the party wears the maker's name in large letters.",
      "A mask for a mule, a dog or a baby, while they wait.",
    ],
    traces: ["a clay nose with a hallmark", "a filter, signed by its maker"],
  },
};
