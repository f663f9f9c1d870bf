import type { Tables } from "./kinds";

export const SITES_BY_THE_WAY: Tables["siteKinds"] = {
  gallows: {
    name: "Gallows",
    glyph: "death-skull",
    beside: "road",
    names: ["{word} Gibbet", "{family}'s Drop", "Last Word Corner", "The Three-Legged Mare"],
    sights: [
      "A gallows by the road, with five ropes and four tenants.",
      "An iron cage on a post. Whoever is in it is waving.",
      "A gibbet so old that it has come into blossom.",
    ],
    finds: [
      "A board lists those who were hanged here, with dates. The last three dates have not come yet.",
      "The earth beneath is full of small holes, as if something had pulled itself up and walked off.",
      "A second road crosses here, which can be seen only from the top of the ladder.",
    ],
    occupants: [
      "{person} has been hanged three times and cannot die, but the sentence says 'until dead'. They want a lawyer.",
      "A neat stranger waits here at midnight to buy souls, and is behind on the year. He would settle for an introduction to someone in {town}.",
      "{person}, the hangman, has learned that one of two hundred was innocent, and not which. The dead will tell only a stranger.",
      "A hanged highwayman sees all who pass, and sells what he knows for a pipe of tobacco. He wants his horse looked in on.",
    ],
    dangers: [
      "The ropes drop on anyone who has ever stolen, and are not interested in the amount.",
      "Mandrakes grow all round, just under the dust. A careless boot or hoof pulls one.",
      "Whoever cuts a body down inherits its sentence, and riders from {faction} come to see it served.",
    ],
    prizes: [
      "A dead thief's hand, whose candle keeps a household asleep. It has three fingers left to burn.",
      "A length of rope that no knot will hold in, unless the captive is guilty.",
      "A robber's savings of [3d6*20] gold. The directions are tattooed where only the hangman would see.",
    ],
    traces: ["an inch of hangman's rope", "a printed last confession, with corrections"],
  },
  "old-inn": {
    name: "Strange inn",
    glyph: "beer-stein",
    beside: "road",
    names: ["The {word} and Lantern", "The Welcome Stranger", "The Silent Woman", "The {word}'s Head"],
    sights: [
      "An inn with every window lit, and grass growing in the stable yard.",
      "A tall, narrow inn. Behind it, two deep ruts run back to the horizon.",
      "An inn on four stone feet, a little way from its own cellar.",
    ],
    finds: [
      "Your names are in the book already, in your own writing, with a complaint about the soup.",
      "The beds come in one length, and there is a saw and a winch under each.",
      "A place is laid at the best table, and everyone keeps well away from it. The food goes down steadily.",
    ],
    occupants: [
      "{person} meant to murder guests for their purses, but has never had the nerve, and is going broke. The trapdoor is for sale.",
      "Death is staying in the back room with a bad foot, and nobody nearby has died for a month. {person}, the host, wants the bill paid and the room back.",
      "A card game has gone on here for nineteen years, because whoever leaves it loses all. {person} wants someone to hold a hand for ten minutes.",
      "The staff are foxes, and the illusion is wearing thin about the ears. They want one good report from a real traveller.",
    ],
    dangers: [
      "The bill is in years. It is quite plainly put on the slate, behind the coats.",
      "The beds fit every guest exactly by morning. It is not the beds that change.",
      "The inn is somewhere else at dawn, one time in three, and takes late risers with it.",
    ],
    prizes: [
      "A tankard that refills for as long as its holder is telling a true story.",
      "Forty years of unclaimed luggage. It holds [2d6*20] gold, a bishop's robes and a live tortoise.",
      "A room key that opens the same snug bedroom from any door with a lock, once a month.",
    ],
    traces: ["a pewter tankard with a bite out of it", "an inn's bill for a night next year"],
    features: { water: true, shelter: true },
  },
  bridge: {
    name: "Bridge",
    glyph: "stone-bridge",
    beside: "river",
    names: ["{word} Bridge", "The Devil's Bargain", "{family}'s Span", "Pay-Twice Bridge"],
    sights: [
      "A bridge of one white arch. It is a rib.",
      "A fine stone bridge, which crosses the river and then turns and crosses back.",
      "A humped bridge with a chimney at one end, and goat skulls along the rail.",
    ],
    finds: [
      "The tolls are posted: a penny on foot, twopence mounted, and for kings, the usual.",
      "The reflection shows a bridge crowded with people, all going one way with bundles.",
      "One stone in the arch has a breathing hole.",
    ],
    occupants: [
      "The troll has had all its riddles published by a scholar in {town}, and is starving. It wants three new ones, or the scholar.",
      "{person} swore to fight all comers here until beaten, at twenty. They are now sixty-eight, and would like to lose to someone decent.",
      "A devil built it for the first soul to cross, and everyone has used the ford ever since. He wants a way out of the contract.",
      "The river is courting the bridge, and rises a little every night to be nearer. {person}, the toll keeper, wants a marriage arranged before the house floods.",
    ],
    dangers: [
      "Whoever looks back while crossing arrives on the bank that they started from, a day later.",
      "Green arms take the last in any line. They can be fooled with a dummy on a string.",
      "The keystone is held in by a promise, and someone in {town} is about to break it.",
    ],
    prizes: [
      "Two centuries of tolls, in pennies. They come to [3d6*20] gold, and weigh as much as a cow.",
      "A plank that is always just long enough.",
      "A troll's tooth, at the sight of which any other troll lets its bearer by.",
    ],
    traces: ["a toll token with tooth marks", "a riddle on a slate, with the answer rubbed out"],
    features: { water: true },
  },
  mill: {
    name: "Mill",
    glyph: "windmill",
    beside: "river",
    names: ["{word} Mill", "{family}'s Wheel", "The Night Mill", "Grindlemoor"],
    sights: [
      "A watermill whose wheel turns against the stream.",
      "A mill, white from roof to river, and so is everything downwind of it.",
      "A black mill with a dozen cats on the roof, evenly spaced.",
    ],
    finds: [
      "A giant's order is on the spike: 'Bones, ground fine, for bread. Usual quantity.'",
      "The floury floor is covered with the prints of bare feet. So is the ceiling.",
      "Nothing is going into the hopper, and something is coming out of the chute.",
    ],
    occupants: [
      "{person} boasted that the mill could grind anything, and a giant has brought a sack of bones and will be back on Friday. One of the bones is talking.",
      "Eleven apprentices are ravens by night. The eldest, {person}, wants someone to pick them out of the flock, which frees them all.",
      "{person} grinds people's bad memories for a fee, and has been selling the flour. The baker in {town} has begun to remember a murder.",
      "A little man has spun straw into gold here for years, and is owed nine firstborn. He has no idea what to do with them, and wants a nurse.",
    ],
    dangers: [
      "The air is thick with flour. A torch would put the roof in the next parish.",
      "The stones must not run empty. When they do, they draw in whatever is nearest, by the sleeve.",
      "A handsome horse stands by the millpond, ready saddled. Its mane is wet, and its back is sticky.",
    ],
    prizes: [
      "A miller's thumb of real gold. Laid on any scales, it makes them say what is wanted.",
      "A sack of flour that shows up anything invisible, and stays on it.",
      "Nine bobbins of spider silk, worth 50 gold each. One thread will hold a horse.",
    ],
    traces: ["a flour sack that sighs when it is opened", "a black feather, white with flour"],
    features: { water: true, shelter: true },
  },
  wreck: {
    name: "Wreck",
    glyph: "ship-wreck",
    beside: "water",
    names: ["The Wreck of the {word}", "{family}'s Landing", "The Late Arrival", "The Bride's Barge"],
    sights: [
      "A ship sits upright on the shore, with its sails full and no wind blowing.",
      "A hull lies bottom up above the waterline, with a door cut in it.",
      "Three masts stand out of the shallows. There is a light in the crow's nest.",
    ],
    finds: [
      "The figurehead has her hands over her eyes. The carving shows that she used not to.",
      "The anchor chain goes straight up into the clouds, and is taut.",
      "The log is written up to yesterday. It reports fair weather and good progress.",
    ],
    occupants: [
      "The drowned crew cannot go ashore until they are paid off. The mate wants the captain fetched, who is alive and keeps a shop in {town}.",
      "{person} stole a seal-wife's skin and hid it aboard, and now cannot find it. Her brothers are on the beach, and getting closer each night.",
      "A mermaid has salvaged the ship, and is trying to work out what everything is for. She pays in pearls for convincing answers.",
      "{person} has nearly finished the repairs, after half a lifetime, and wants a crew for a country that is on no chart.",
    ],
    dangers: [
      "The ship sinks again every night at the same hour. The hold fills with water that is not there by day.",
      "The ballast is crabs.",
      "Whoever takes the wheel is captain, and must go down with the ship unless another takes it.",
    ],
    prizes: [
      "A figurehead that calls out rocks, shoals and bad company.",
      "A princess's dowry of [3d6*50] gold, in a chest addressed to a king who is still waiting.",
      "A ship in a bottle, with a live crew. Uncorked on any water, it is full size until sunset.",
    ],
    traces: ["a ship's biscuit with a barnacle on it", "a bottle with half a message in it"],
    features: { shelter: true },
  },
};
