import type { Tables } from "./kinds";

export const SITES_BY_THE_WAY: Tables["siteKinds"] = {
  inn: {
    name: "Coaching inn",
    glyph: "beer-stein",
    beside: "road",
    names: ["The {word} Arms", "The Mask and Ferret", "The Last Gasp", "The Green Man", "The World's End"],
    sights: [
      "An inn, tarred all over like a boat. Its sign has been repainted to show the same man, coughing.",
      "A coach yard, roofed with coaches. Smoke comes out through a stack of wet sacks.",
      "A half-timbered house, of which the timber half is left. A lamp burns over the cellar flap.",
    ],
    finds: [
      "Three doors lead in, one after another, and a boy beats the guests with a broom between each.",
      "The slate behind the bar has been kept up for the regulars, who are all dead, and are still drinking.",
      "Beer is a penny, a bed is twopence, and air is on the house until nine.",
    ],
    occupants: [
      "{person} keeps the house, and has had the same guest in room four since the end, who pays weekly and has never been seen. They want somebody to take up the towels.",
      "{person} brews from whatever is foraged, and names each barrel after its first casualty. They want a taster with a good Save vs Doom.",
      "Six passengers are waiting for the coach. {person}, the ostler, has been saying “Any minute” for years, and would give anything for a wagon to call.",
      "{person} won the inn at cards, and has learnt why the owner was so careless. They would like a game.",
    ],
    dangers: [
      "When a Front comes, the beds are put up for auction, and the lowest bidder sleeps in the yard.",
      "The best bed lets down into the cellar. Its guests' masks are on sale in {town} within the week.",
      "It is quiz night. The regulars are armed, and all the answers are about people who are dead.",
    ],
    prizes: [
      "A shelf of luggage that was left until called for. One bag holds [2d6*20] silver, and one is breathing.",
      "A coachman's road book with every short cut for twenty miles. It counts as following a map.",
      "A pair of mules that were bred to the air. They will stop at every inn that there ever was.",
    ],
    traces: ["a pewter tankard with a lid that seals", "a bill for bed, board and breathing"],
    features: {
      shielded: true,
      waymarked: true,
      special:
        "{A voice on the wind calls last orders.|A pot boy runs up, takes your order, and is never seen again.}",
    },
  },
  turnpike: {
    name: "Turnpike",
    glyph: "medieval-gate",
    beside: "road",
    names: ["{word} Gate", "{family}'s Mile", "The Good Bit", "{word} Bar"],
    sights: [
      "A mile of perfect road, swept and kerbed, with a white gate across the middle.",
      "A six-sided tollhouse, and somebody on their knees in the road with a small hammer.",
      "A gate, a lamp, and a stretch of paving so smooth that it shows the sky.",
    ],
    finds: [
      "The board of tolls has been added to: for every score of Hollow Kine, 2d. For the Congregation, by arrangement.",
      "The paving is of gravestones, face up, and sorted so that they make a sort of story.",
      "The ledger shows that something has gone through every night for a year, northward, and paid for eleven legs.",
    ],
    occupants: [
      "{person} means to pave the whole road, and at this rate will reach {town} in ninety years. They want stone, and do not ask whose.",
      "{person} has saved every toll for the Turnpike Trust, and wants the takings escorted to its office. That is now a pond.",
      "{person} is a highwayman, who keeps up the road in order to have someone to rob. They want it talked about in {town}.",
      "{person} takes the toll in news, and has pieced together something dreadful about {faction}. They want one more fact.",
    ],
    dangers: [
      "Those who go round the gate find that the verges are pits, with a thin crust and a price for the ladder.",
      "Drivers cannot resist the surface. It ends without warning, at a ditch full of wheels.",
      "The gate is iron, and has to be lifted by hand. In The Warning, that is 2d6.",
    ],
    prizes: [
      "A brass pass that is good at every gate in the kingdom. Even the dead ones honour it.",
      "A set of sprung wheels. A vehicle that has them may roll its first crash again.",
      "A well full of old tolls. They come to [3d6*30] silver, all in pennies.",
    ],
    traces: ["a toll ticket, clipped twice", "a cobble with part of an epitaph on it"],
    features: {
      paved: true,
      special:
        "{Somebody has swept the road just ahead of you, and is sweeping it again behind.|A milestone holds out its hand.}",
    },
  },
  watermill: {
    name: "Water mill",
    glyph: "cog",
    beside: "river",
    names: ["{word} Mill", "{family}'s Wheel", "The Grumbler", "{word} Race"],
    sights: [
      "A mill wheel, plated with dinner plates against the acid, still going round.",
      "A mill astride the river. The water goes in yellow, and comes out clear.",
      "A weir with a cliff of brown foam below it, and a roof sticking out of the foam.",
    ],
    finds: [
      "The wheel drives a pair of bellows as big as a barn. A leather hose goes off across country.",
      "The stones are grinding, and there has been no corn for years. The sacks are labelled FINE, COARSE and CLERGY.",
      "A grating catches whatever comes down the river. It is all laid out on the bank, by date.",
    ],
    occupants: [
      "{person} has not dared to stop the wheel since the end, in case it is what keeps the rest going. They want a night's sleep.",
      "{person} gets a message in a bottle from upstream every week, and has fallen in love. They want a reply carried.",
      "Two millers work it by day and by night, and have never met. {person}, the day one, wants to know what the other is grinding.",
      "{person} makes filter paper out of the county records, and has come to a deed that would give them {town}. They want advice.",
    ],
    dangers: [
      "The air inside is half dust. A bare flame is 3d6 to all, and the stairs are dark.",
      "A Lantern Pike lives in the pool, and has learnt to do the mill door.",
      "The sluice opens by itself on the hour, and the only way in is along the race: a Notch for each round in the water.",
    ],
    prizes: [
      "A millstone that sweetens any water poured through its eye. It is Oversized three times over.",
      "A bale of filter paper. It is enough for [4d6] masks.",
      "A punt sheathed in glass. It is the only boat that the river does not eat.",
    ],
    traces: ["a sack of very white flour", "a bottle with a love letter in it"],
    features: {
      setForage: "Soda cress",
      special:
        "{The river stops, for about a minute, and then comes on again.|A sack floats by, upstream, rowing.}",
    },
  },
  ship: {
    name: "Stranded ship",
    glyph: "ship-wreck",
    beside: "water",
    names: ["The Good Intent", "The {word} Packet", "{family}'s Venture", "The Second Flood"],
    sights: [
      "A three-master lies on the shore, eaten away below the waterline as neatly as a bitten biscuit.",
      "A ship stands on stocks at the water's edge, finished but for the name.",
      "A barge, upside down on the beach, with a chimney through its keel.",
    ],
    finds: [
      "It has been caulked to keep out the sea, and so keeps out the air. The hammocks are all warm.",
      "The figurehead has been turned round, to look at the crew.",
      "The log has been kept daily. Under Distance Run, it gives an inch or two, inland.",
    ],
    occupants: [
      "{person} is captain, and holds that the land is merely a calm. They want hands, and have sent out a press gang.",
      "{person} has seen a light across the Dead Water, on clear nights, spelling out a recipe. They want a boat that will last the crossing.",
      "The crew are in quarantine, and the forty days start again whenever anybody coughs. {person} wants a doctor to be impersonated.",
      "{person} keeps the last live herring in a tub, and wants it taken to meet one that is rumoured in {town}.",
    ],
    dangers: [
      "The bilge has eaten all but the paint. Anyone who runs goes through the deck, into 2d6 of it.",
      "The Stilt Heron fishes here at dusk, and the deck is covered in bright brass.",
      "What the dead sea has instead of a tide comes up at the dark moon, on hands.",
    ],
    prizes: [
      "A ship's barometer with a seventh weather on its dial. It gives +2 to any Forecast.",
      "A suit of oiled sails that would make [1d3+1] Survival Tents.",
      "A cargo of pepper. A pinch gives +1 to any meal, and the whole is worth 600 silver.",
    ],
    traces: [
      "a ship's biscuit, carved with a portrait",
      "a length of tarred rope, tied in a knot that nobody knows",
    ],
    features: {
      shielded: true,
      special:
        "{Eight bells sound, and a voice reports land.|A lead line comes down beside you, and somebody calls the depth.}",
    },
  },
};
