import { afoot, inCamp, type Retellings } from "./telling";

/** The Hex Specials. Anything that is keyed to the hex is shown beside them. */
export const OF_THE_HEX: Retellings = {
  peril: {
    name: "A danger of the place",
    tellings: [
      afoot("A rope is stretched across the way at ankle height, hung with spoons.", {
        title: "Spoons",
        truth:
          "It warns a deaf old woman, who sees them flash. She has a swivel gun (2d6), and one shot, and wants her son back from the next settlement.",
      }),
      afoot(
        "A man is sitting very still beside the path. Without moving his lips, he asks you not to come any closer.",
        {
          title: "The sitting man",
          truth:
            "He is sitting on a vent of Omnipoison, and is the cork. It takes something of his weight, swapped quickly. He has been there two days.",
        },
      ),
      afoot("Green dew hangs on a web of threads, right across your way, and some of it is behind you.", {
        title: "Green dew",
        truth:
          "It is what a Front leaves. A touch is a Notch, or 1d6 on skin. A bottle of it is worth 100 silver to the wrong people.",
      }),
      afoot("Someone in a fine mask comes running toward you, throws you a bag, and runs on.", {
        title: "Catch",
        truth:
          "The bag holds a settlement's only bellows valve. Six of its people are five minutes behind, with billhooks.",
      }),
      afoot("A row of little flags crosses the ground. On the far side, every flag has a boot beside it.", {
        title: "Little flags",
        truth:
          "Bladders of gas are buried here: 1 in 6 for each who crosses, and 2d6. The boots mark the safe line, and were left to do so.",
      }),
      afoot("A baby is crying inside an overturned cart.", {
        title: "The cart",
        truth:
          "It is a bellows and a reed, worked by a string. Three Mask Thieves hold the other end. They do also have a baby.",
      }),
      afoot("A wagon with no team is rolling slowly toward you, with its covers laced from the inside.", {
        title: "The wagon",
        truth:
          "Everyone aboard has become gas, and it is still in there. Aired from a safe distance, it is a sound covered wagon.",
      }),
      inCamp("One of the packs has begun to tick.", {
        title: "Ticking",
        truth:
          "A deathwatch beetle as big as a fist is in it, calling others. In ten minutes 2d6 come, and eat everything wooden.",
      }),
      inCamp("A stranger walks into camp, sits down, and says that it is all right, it is not catching.", {
        title: "A guest",
        truth:
          "It is. Whoever shares air with her must Save vs Doom or lose a point of Constitution. She knows where a Shielded Camp is.",
      }),
      inCamp("A circle has been scratched right round the camp, and a number written beside it.", {
        title: "Lot nine",
        truth:
          "Salvagers have auctioned the party's effects in advance. The buyer is waiting nearby, and getting impatient.",
      }),
      inCamp("The flame of the lamp leans over, and points steadily at the ground.", {
        title: "The flame",
        truth:
          "A cavern below is breathing in. In an hour it breathes out, and all who are still here must Save vs Doom or take 1d6.",
      }),
      inCamp("From outside the camp comes the voice of one of you, asking to be let in.", {
        title: "Let me in",
        truth:
          "It is a bald starling that has followed them for days. Whatever it learned its other voices from is following the starling.",
      }),
      inCamp(
        "A line of burning tar is creeping toward the camp from upwind. Somebody is beating a pan behind it.",
        {
          title: "Beaters",
          truth: "Five hunters are driving a Stoneshell Crab this way, and do not know that anybody is here.",
        },
      ),
    ],
  },
  heart: {
    name: "The heart of the place",
    tellings: [
      afoot(
        "A table is laid in the open, with a white cloth. A man in a mask and gloves asks whether you have booked.",
        {
          title: "A table for four",
          truth:
            "He is all that is left of an inn. He has no food, but if they bring their own he serves it so well that each sheds 1 Exhaustion.",
        },
      ),
      afoot(
        "Two people stand back to back with pistols. They have been waiting some days for anyone to count.",
        {
          title: "Seconds",
          truth:
            "They have one good filter between them. Either would take a spare instead, if it could be offered without insult.",
        },
      ),
      afoot("A well has a queue of buckets beside it, each with a name, and no people.", {
        title: "The queue",
        truth:
          "The owners live down the well, and come up at dusk for rain to boil. They pay in old silver for anything green.",
      }),
      afoot("A funeral is going by. The coffin has a breathing tube.", {
        title: "A funeral",
        truth:
          "It is the only airtight box that they own, and they take turns. They are lost, and would give 40 silver to be led to shelter.",
      }),
      afoot("A woman on a ladder is painting a dead tree green, leaf by leaf. The leaves are tin.", {
        title: "Spring",
        truth:
          "It is for her father, who watches from a sealed window and has not been told. She needs someone to do the birds.",
      }),
      afoot("A strongbox stands in the open, at the end of a long scrape. Four skeletons are roped to it.", {
        title: "The strongbox",
        truth:
          "It is Oversized three times over, and the key is in the lock. It holds 600 silver, and they could have just taken that.",
      }),
      afoot("A boy is selling lemonade from a stall. There is no house for miles.", {
        title: "A penny a cup",
        truth:
          "It is rain, cut with chalk, and safe. He will not say where he lives. It is a Shielded Camp, and his parents have not woken for a week.",
      }),
      inCamp("Scraping out a hearth, you uncover a mosaic of a face. Its mouth is a keyhole.", {
        title: "The floor",
        truth:
          "Below is a bath house, dry and airtight, with 200 silver of fittings. Any long iron will turn the lock, and it screams.",
      }),
      inCamp("A dozen people with candles arrive, and are put out to find the spot taken.", {
        title: "The anniversary",
        truth:
          "Their village stood here. They will trade all that they know of the country for an hour's use of what was the parlour.",
      }),
      inCamp("A dog in a well-made mask trots in, and drops a second mask at your feet.", {
        title: "The dog",
        truth:
          "Its owner lies half a mile off with a broken leg, breathing through a sock, and has about an hour.",
      }),
      inCamp("A pipe sticks out of the ground by the baggage. It asks what year it is.", {
        title: "The pipe",
        truth:
          "A wizard sealed himself in below, to wait for things to improve. He trades a scroll for good news, and can tell when it is false.",
      }),
      inCamp("A surveyor steps over the baggage, paying out a chain, and asks you to hold the end.", {
        title: "The chain",
        truth:
          "She has measured this mile four times, and it is longer each time. Her map is good for six miles round, and she would sell a copy.",
      }),
      inCamp(
        "A balloon comes down beside the camp, quite gently. There is a hot dinner in the basket, and nobody.",
        {
          title: "The balloon",
          truth:
            "The pilot went over the side to lighten it, on a rope, and is a mile back. It will lift one person for one watch.",
        },
      ),
    ],
  },
  wayside: {
    name: "Signs and relics",
    tellings: [
      afoot(
        "A milestone gives the distance to a city. Someone has been keeping it up to date, and the number is growing.",
      ),
      afoot("A child's height is notched on a gatepost, year by year. The last notch is nine feet up."),
      afoot("A pair of spectacles lies folded on a stone, on top of a note: “Gone to have a proper look.”"),
      afoot("Forty pairs of shoes stand in a row, pointing the way that the wind comes from."),
      afoot(
        "A birdcage hangs from a pole, with a clockwork canary. As you watch, it falls off its perch, and climbs back.",
        {
          truth: "It is a real gas alarm, worth 60 silver, but gives a false alarm about once a day.",
        },
      ),
      afoot("A parish notice board has one fresh paper on it. It announces a dance.", {
        truth:
          "It is at the nearest settlement, in four days. They are short of partners who are not cousins.",
      }),
      afoot("A grave has a speaking tube and a bell. The bell has been tied up with a sock."),
      afoot(
        "A sedan chair has been set down, with the poles laid neatly by. The passenger is still looking at her watch.",
        {
          truth: "The watch is worth 70 silver, and goes.",
        },
      ),
      afoot("An easel faces the view. The picture shows it green, with cows, and the paint is wet."),
      afoot(
        "A trail of dried peas leads off to one side. After a hundred yards it becomes a trail of buttons, and then of teeth.",
      ),
      afoot("A mounting block stands by itself, with a spyglass chained to it and a slot for a penny.", {
        truth: "For a penny, tell them what stands in one neighbouring hex.",
      }),
      afoot(
        "Two skeletons sit on a bench, sharing one mask. It is on neither of them, but on the seat between.",
      ),
      afoot("A set of stocks holds a pair of boots, and a tunnel leads away from underneath."),
      afoot("Somebody has laid out a rude word in white stones, very large, for the sky to read."),
      afoot(
        "A rain gauge stands by the way, eaten down to a stump. The readings in its box go on to yesterday.",
        {
          truth: "They are in a good clear hand. Reading them gives +1 to the next Forecast.",
        },
      ),
      afoot("A toll gate bars nothing from nothing. The honesty box is heavy, and has a hand caught in it.", {
        truth: "It holds 23 silver, and the trap has been reset.",
      }),
      afoot("A rocking horse stands in the open, nodding. It has been shod."),
      afoot("A trail crosses yours, made by the same number of people, in the same boots.", {
        truth: "It is another party, fitted out by the same cobbler. Let them worry.",
      }),
      inCamp(
        "Someone has camped here before, and scratched a review on a stone: DAMP. SCREAMING. WOULD NOT RETURN.",
      ),
      inCamp("There is a doorstep under the bedding, and a key under the doorstep.", {
        truth: "It fits the next locked thing that they really need to open.",
      }),
      inCamp(
        "A tin turns up in the ashes of an old fire, with half a game of chess in it and a note: “Your move. Back in spring.”",
      ),
      inCamp(
        "A line of ants goes through the camp, each carrying a letter cut from a book. They seem to be in order.",
        {
          truth: "Read for an hour, it is a recipe. It gives +1 to the next meal that they cook.",
        },
      ),
      inCamp("The outline of a cottage shows in the ground. You find that you have been using the door."),
      inCamp("Far away, someone is playing a fiddle, and stops at the same hard bar every time.", {
        truth: "Whoever whistles the next bar has a friend at the nearest site.",
      }),
      inCamp(
        "A kite string comes down across the camp, miles of it. Somebody is still tugging at the far end.",
      ),
      inCamp("Your pegs keep striking slates. There is a roof down there, and it is in good repair."),
      inCamp("A cuckoo clock goes off somewhere underground. It is ten minutes slow."),
      inCamp("A portrait has been propped against a stone, facing the camp, so that it has company."),
      inCamp("Initials are cut in a heart on a stump. One pair belongs to one of you."),
      inCamp("An old snare beside the camp has caught a wig."),
    ],
  },
};
