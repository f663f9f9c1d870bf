import { type Bestiary, lines } from "./telling";

// Outfield, from worst to mildest: met, its lair, close by, tracks, traces, far off.
// Encamped: met, its lair, close by, traces.

export const CREATURES_ANYWHERE: Bestiary = {
  congregation: {
    name: "The Congregation",
    row: 2,
    creature: {
      temper: 2,
      lair: "congregation",
      stats: "HD 10, unarmoured, 4 grasps (save or be drawn in), slow",
    },
    truth: "One of the forty wants out, and blinks it in code.",
    outfield: lines(
      "Forty people, fused by a Front into one walking hedge, ask you to join them.",
      "A roofless chapel, its walls upholstered in something that breathes. The door is open.",
      "A hymn in forty voices, all drawing breath together, from just over the rise.",
      "A swathe of bare footprints ten yards wide, every one in step.",
      "A heap of wedding rings and false teeth, neatly sorted.",
      "Far off, what looked like a copse gets up and moves on.",
    ),
    encamped: lines(
      "There is a hedge round the camp that was not there before. It clears its throats.",
      "The soft bank that you have been leaning on is warm, and has a hymn book growing out of it.",
      "Someone in camp says a few words, and a great many voices outside say “Amen”.",
      "A knitted glove has been left beside your packs. It has thirty-one fingers.",
    ),
  },
  "mask-thieves": {
    name: "Mask Thieves",
    row: 3,
    creature: {
      number: "1d4+2",
      temper: -2,
      lair: "mask thie",
      faction: true,
      stats: "HD 1, leather, crossbow 1d8, morale 6",
    },
    truth: "The filters are for their children. Only two of the crossbows work.",
    outfield: lines(
      "Coughing outlaws with crossbows. They want filters, and will leave the rest.",
      "A buried coach with a stovepipe. One sick lookout guards a dozen stolen masks.",
      "A stifled cough behind you, then another answering it from ahead.",
      "The prints of rag-bound feet, halting every hundred yards for breath.",
      "A traveller's body with purse and boots untouched, and a pale ring round the face.",
      "A spyglass flashes on the skyline, and is put away.",
    ),
    encamped: lines(
      "A fish hook on a long cane comes creeping into camp, toward somebody's spare filter.",
      "The ground beside the camp coughs. A turf lifts, and a child looks out from under it.",
      "Someone is lying very near, trying not to cough, and losing.",
      "A strap on one mask has been cut nearly through. It was whole an hour ago.",
    ),
  },
  "stoneshell-crab": {
    name: "Stoneshell Crab",
    row: 4,
    creature: { near: true, temper: -1, lair: "stoneshell", stats: "HD 6, as plate, claw 2d6, slow" },
    truth: "It wants lime, and will leave them alone for a sack of mortar or bones.",
    outfield: lines(
      "The boulder beside you unfolds a claw as long as a door.",
      "A ring of cast-off shells, one still occupied. An empty one would roof a wagon.",
      "Stone grinds on stone nearby, and stops whenever you do.",
      "Two rows of post holes, with a polished groove between.",
      "A milestone, snipped in half and sucked clean of lichen.",
      "A cottage chimney crosses the horizon sideways.",
    ),
    encamped: lines(
      "The rock that you camped behind gets up, with somebody's pack on top of it.",
      "The round stones that you have been sitting on are eggs. One is ticking.",
      "Something nearby is eating a wall, a brick at a time.",
      "The bones of your last meal are gone, and so is the patch of chalk that you lay on.",
    ),
  },
  "bellows-hounds": {
    name: "Bellows Hounds",
    row: 10,
    creature: {
      number: "2d4",
      temper: -3,
      lair: "hound",
      stats: "HD 2, unarmoured, bite 1d6 or one breath of gas, fast",
    },
    truth: "Each has one breath in it, and runs once that is spent. The sacs burn.",
    outfield: lines(
      "Hairless dogs, throat sacs swollen with bad air, fan out to breathe on you.",
      "A culvert stopped with chewed felt. Pups wheeze inside, and the pack is due home.",
      "A sound like a slow accordion circles downwind.",
      "Paw prints, with a scorched patch wherever one lay down to pant.",
      "A shed throat sac. Cured, it would hold ten minutes of clean air.",
      "A pack runs something down, a long way off and without a bark.",
    ),
    encamped: lines(
      "Bald muzzles push into the camp from the windward side, and all breathe in.",
      "A blind pup climbs out of a hole under the baggage, and starts to squeak for its mother.",
      "Several things sit down in a ring, just out of sight, and wheeze.",
      "Something has licked the cooking pot, and the lick has eaten nearly through it.",
    ),
  },
  salvagers: {
    name: "Salvagers",
    row: 11,
    creature: { number: "1d4+2", faction: true, stats: "HD 2, as chain, pick 1d8, morale 8" },
    truth: "They left a partner down a hole, alive, and it is the partner who follows them.",
    outfield: lines(
      "Rivals with a laden sledge, hands on hilts. They think that they have been followed.",
      "A staked claim with a tent, a winch and a hole. Someone below is shouting for the rope.",
      "Hammering close by, and an argument about shares.",
      "Sledge ruts, shallow going out and deep coming back.",
      "A spent filter and a page of someone's map, with one hex circled.",
      "A line of lamps dips twice in greeting, and keeps its distance.",
    ),
    encamped: lines(
      "Strangers with a sledge ask to share the camp. They offer to take every watch, facing outward.",
      "A peg in the middle of camp has a claim tied to it, dated today. Shovels are coming up the slope.",
      "Not far off, people are counting coins aloud, and getting a different total each time.",
      "Under the baggage is a patch of loose earth, and in it a candlestick hidden from somebody's partners.",
    ),
  },
  "stilt-heron": {
    name: "The Stilt Heron",
    row: 12,
    creature: {
      near: true,
      temper: -2,
      lair: "heron",
      stats: "HD 9, as leather, beak 3d6; only its legs are in reach",
    },
    truth: "It strikes at whatever shines, and cannot see what keeps still.",
    outfield: lines(
      "A leg like a mast comes down among you. The beak follows, out of the murk overhead.",
      "A nest of roof beams on a lone tower, glittering with helmets.",
      "A shadow passes, and two tall dead trees are not where they were.",
      "Three-toed prints, each a cart's length, forty yards apart.",
      "A pellet the size of a barrel, packed with buckles and bones.",
      "Something wades along the horizon with its head above the weather.",
    ),
    encamped: lines(
      "The pole that you hung the lantern on has a knee.",
      "Half an eggshell, as big as a bath, drops into camp from somewhere overhead. Something up there is hungry.",
      "From very high up comes a single croak, like a door in a cathedral.",
      "A grey feather settles across the camp. It takes two of you to lift it.",
    ),
  },
  "late-post": {
    name: "The Late Post",
    row: 11,
    creature: { temper: 3, stats: "HD 4, unarmoured, horn (save or stand to attention), never tires" },
    truth:
      "He died in the first Front, and has eleven letters left. He knows every road, and trades a short cut for an address.",
    outfield: lines(
      "A postman, cured as brown as a kipper, holds out a letter and waits to be told where the addressee has gone.",
      "A sorting shed with every pigeonhole dusted. One holds a parcel for one of you.",
      "A post horn sounds close by, blown by something with no lips.",
      "One set of boot prints, dead straight, worn a foot deep by the same boots.",
      "A card is tucked under a stone beside a skeleton: CALLED, NO ANSWER.",
      "A small red figure walks into the worst of the weather, and out of the other side.",
    ),
    encamped: lines(
      "Somebody says “Knock, knock” outside the camp, in a voice like dry leaves. There is twopence to pay.",
      "You have camped on a doorstep with no house. Letters are stacked on it, and the top one is dry.",
      "Footsteps come up to the camp, pause as if reading a number, and go next door.",
      "A letter has been left on the baggage, addressed to The Occupiers. It is a bill for a chimney.",
    ),
  },
  "tinkers-snail": {
    name: "Tinker's Snail",
    row: 3,
    creature: {
      temper: 2,
      lair: "snail",
      stats: "Snail HD 8, as plate, harmless; tinker HD 2, blunderbuss 2d6",
    },
    truth:
      "The tinker sells filters and mends a Notch for 10 silver. She cannot steer, and longs to know where she is.",
    outfield: lines(
      "A snail the size of a haystack has a door in its shell. A woman leans out and asks whether you want anything mended.",
      "An empty shell with a stovepipe and a shop sign. A note on the door says BACK WHEN SHE IS.",
      "Pans are clanking somewhere near, about once a minute.",
      "A ribbon of silver slime, two yards wide, with tea leaves thrown out along it.",
      "A kettle, beautifully patched, hangs on a stick with a price on it and a cup for the money.",
      "A lit window is moving along the skyline, too slowly to be sure of.",
    ),
    encamped: lines(
      "A voice from above apologises, and says that you have about ten minutes to move your things.",
      "You have camped among a dozen snails as big as dogs. Each has a tiny door already painted on.",
      "There is a smell of solder and toast, and a long wet sound.",
      "A trade card is stuck to the ground with slime: NOTCHES, LENSES, GOSSIP. FOLLOW THE SHINE.",
    ),
  },
};
