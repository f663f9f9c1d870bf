import { afoot, either, inCamp, type Retellings } from "./telling";

const [plains, hills, forest, swamp, ruins, mountains] = [
  "plains",
  "hills",
  "forest",
  "swamp",
  "ruins",
  "mountains",
].map((terrain) => ({ terrains: [terrain] }));

/** The Terrain Specials, and what is found lying about, by what each does. */
export const OF_THE_GROUND: Retellings = {
  "one-hurt": {
    name: "The ground hurts one of them",
    tellings: [
      afoot("A harrow lies teeth up under the dust, where the horses left it.", {
        ...plains,
        mark: "Buried harrow",
      }),
      afoot("The lid of a farm well has rusted as thin as pastry.", { ...plains, mark: "Open well" }),
      inCamp("The camp is on the roof of a buried barn. One corner finds this out.", {
        ...plains,
        mark: "Buried barn",
      }),
      afoot("A millstone that has waited years at the top of the slope chooses now.", {
        ...hills,
        mark: "Loose millstones",
      }),
      inCamp("A drystone wall lies down in the camp, all at once, like a tired cow.", hills),
      afoot("A gamekeeper's mantrap is the one thing in the wood that still works.", {
        ...forest,
        mark: "Mantraps",
      }),
      inCamp("A bough as thick as a barrel drops into camp without a creak.", forest),
      afoot("A shop sign comes off its last hinge. It is a large iron boot.", ruins),
      inCamp("The ceiling lets a bedstead through, with the sleeper still in it.", ruins),
      afoot("A handhold turns out to be a nest, and comes away.", mountains),
      inCamp("An icicle of hardened acid drops from the overhang.", mountains),
      afoot("Someone steps on a buried cask, which has been fermenting since the end of the world."),
      afoot("The rain has hollowed the ground to a crust, with stone needles under it.", {
        mark: "Needle pits",
      }),
      afoot("A dead traveller's crossbow is still wound, and still pointing down the path.", {
        truth: "It is aimed back the way he came. Whatever he was waiting for has not come by yet.",
      }),
      afoot("A hole has been roofed with sticks and dust. It is not an old hole.", {
        mark: "Pit trap",
        truth: "The digger comes by every third day, and is very sorry if it is people.",
      }),
      afoot("A tussock bites, and will not let go until it is sung to or cut off.", {
        mark: "Biting tussocks",
      }),
      inCamp("A stone in the fire ring has a bubble of old gas in it, and goes off like a gun."),
      inCamp("Something with a great many legs has got into a boot, and holds it against the owner."),
      inCamp("A thorn grows a foot in an hour, straight up through somebody's bedding."),
      inCamp("Someone digging the latrine strikes a keg of powder, with a spark.", {
        mark: "Powder cache",
        truth: "There are three more kegs below it, stamped with a regiment's number.",
      }),
    ],
  },
  "all-hurt": {
    name: "The ground hurts them all",
    tellings: [
      afoot("The pool that you are wading comes quietly to the boil.", { ...swamp, mark: "Boiling pool" }),
      either("The reeds ripen all together, and fire their seeds like darts.", {
        ...swamp,
        mark: "Dart reeds",
      }),
      inCamp("Blue flames come up through the peat, in the shape of the camp.", swamp),
      afoot("The whole scree starts to move, with you on it.", { ...mountains, mark: "Running scree" }),
      either("A crack in the rock whistles, and then lets out scalding steam.", {
        ...mountains,
        mark: "Steam vent",
      }),
      inCamp("A tarn somewhere above has eaten through its bank, and comes through the camp.", mountains),
      afoot("A swarm of flies with glass wings goes through you, like a thrown window."),
      afoot("The ground rings under your feet, cracks from side to side, and tips.", {
        mark: "Tilting slab",
      }),
      afoot("A dead ox beside the way has been swelling for years. Somebody brushes it."),
      inCamp("Ants have carried off the camp's salt, and come back for what is in the people."),
      inCamp("The firewood was steeped in something. It burns white, and spits."),
      inCamp("A spring rises in the middle of camp. It is not water."),
    ],
  },
  tiring: {
    name: "The ground tires them all",
    tellings: [
      afoot("The old ridge and furrow runs across your way: up, down, for miles.", plains),
      inCamp("Dust drifts against the camp as fast as it can be shovelled off.", plains),
      afoot("Every summit has another behind it, with the same dead thorn on top.", hills),
      inCamp("The camp is creeping downhill, turf and all, and has to be carried back up.", hills),
      afoot("The only way on is a chimney, with the packs hauled up one by one.", mountains),
      inCamp("The ledge is narrower than it looked. You take turns holding on to each other.", mountains),
      afoot("The clay here comes along with you, a pound more at each step."),
      afoot("Lodestone in the ground drags at every nail in your boots.", { mark: "Lodestone" }),
      afoot("Something that sounds like a child leads you a long chase. It is a gate."),
      afoot("A slow grey fire is crossing the ground, and you must trot for an hour to get round it."),
      inCamp("The ground hums, just at the pitch of a back tooth.", { mark: "Humming ground" }),
      inCamp(
        "Soft white beetles march through the camp, and everything must be held over your heads until they pass.",
      ),
      inCamp("Gas begins to seep up under the baggage, and the whole camp has to be moved at a run."),
    ],
  },
  mired: {
    name: "The ground tires one, and takes food",
    tellings: [
      afoot("A plank bridge turns over like a page, with the food and its bearer on it.", swamp),
      afoot("Eels come up somebody's legs and into the pack, and have to be fought for it.", swamp),
      afoot(
        "A hand of wet roots takes hold of the ration bag. The tug of war lasts an hour, and is a draw.",
        swamp,
      ),
      afoot("Someone steps on a lily pad that was painted to look like a stone.", {
        ...swamp,
        truth: "The paint is fresh. A punt comes round later, to dredge for what was dropped.",
      }),
      inCamp("The corner of camp with the food in it sinks. Someone dives, and saves about half.", swamp),
      inCamp("The stores float off on their own tussock, and someone has to swim after them.", swamp),
      either(
        "A bald otter makes off with a bag, and lets its pursuer nearly catch up, again and again.",
        swamp,
      ),
      either(
        "A fur of blue mould crosses the food as you watch. One of you scrapes for hours to save the rest.",
      ),
      either(
        "A pack has been dripping for some time. One of you goes back for what fell out, and finds only the wrappers.",
      ),
    ],
  },
  notching: {
    name: "The ground Notches someone's gear",
    tellings: [
      afoot("The stubble has turned to wire, and saws at your shins.", plains),
      afoot("The only gap in a long hedge is lined with blackthorn as hard as nails.", plains),
      inCamp("Field mice with iron teeth have been at someone's straps.", plains),
      afoot("Resin drips from a dead pine, and takes the leather with it when it is peeled off.", forest),
      inCamp("Woodworm, having finished the wood, make a start on someone's gear.", forest),
      afoot("Sedge with edges like razors closes over the path.", swamp),
      inCamp("Snails have grazed a pattern of lace into a coat that was left on the ground.", swamp),
      afoot("The street is knee deep in window glass.", ruins),
      inCamp("Something drips through the floor above. It was a dyer's.", ruins),
      afoot("Burrs like fish hooks have to be cut out, each with a piece of the gear."),
      afoot("A puddle climbs somebody's leg, and is scraped off at the thigh."),
      afoot("An orange rust jumps from an old helmet to the nearest buckle, like a flea."),
      inCamp("A moth as big as a hymn book is found asleep on someone's gear, full."),
      inCamp("Someone has been sitting on a patch of lichen, and it has been eating back."),
      inCamp("Gear that was hung up to air has been taken for a rival by something with horns."),
    ],
  },
  "bad-air": {
    name: "The ground sickens someone",
    tellings: [
      afoot("A barrow has split, and breathes on whoever looks in.", { ...hills, mark: "Split barrow" }),
      inCamp("The rabbit holes round the camp all sigh together.", hills),
      afoot("A toadstool has a face that someone knows, and they bend close to hear what it says.", forest),
      inCamp("The logs on the fire give off a sweet smoke, and all the summers that they remember.", forest),
      afoot("An apothecary's stock has run together into one puddle, with a skin on it.", ruins),
      inCamp("The wallpaper here is a lovely green, and comes off on the breath.", ruins),
      afoot("A bed of real violets. Someone has a mask half off before they can be stopped.", {
        mark: "False violets",
      }),
      afoot("A corpse sits up as you pass, and lets out its last breath at last."),
      afoot("A bubble as big as a cottage wobbles across the path, and bursts on somebody."),
      afoot("You pass a line of dead beetles, as straight as a rule. One of you is on the wrong side of it."),
      inCamp("The lamp burns green at ankle height. One of you has been lying down."),
      inCamp("Someone's filter has a grub in it, which has been breathing the air first."),
      inCamp("A bottle turns up under the bedding. Someone draws the cork, to see what it was."),
    ],
  },
  delay: {
    name: "The ground is in the way",
    tellings: [
      afoot("The fields here were enclosed by a madman, and every gate leads into the same one.", plains),
      afoot("A drift of dead bees lies across the way, chest high and a mile long.", plains),
      inCamp(
        "The dust blows off the next field, and shows that you have camped at the edge of a plague pit.",
        plains,
      ),
      afoot("The sunken lane is full to the brim with something like aspic.", hills),
      inCamp("The hill across the valley slumps, with a sigh. The path that you came by was on it.", hills),
      afoot("The trees have all fallen the same way, and it is not the way that you are going.", forest),
      inCamp(
        "Trunks go on falling in the distance, one after another, in a wide circle round the camp.",
        forest,
      ),
      afoot("The causeway goes under, and must be felt for with a pole.", swamp),
      inCamp("The water rises to the very edge of the camp, looks at it, and goes down.", swamp),
      afoot("The street is jammed with carts, all leaving, and all still loaded with clocks.", ruins),
      inCamp("The house next door settles into its cellar, a floor at a time.", ruins),
      afoot("The rope bridge is all there, but for the rope.", mountains),
      inCamp("A boulder goes over the camp without touching, and is heard for a long time.", mountains),
      afoot(
        "A column of blind caterpillars is crossing, nose to tail. The bones on each side are of those who would not wait.",
      ),
      afoot("A sign says DANGER, KEEP TO THE and the rest is eaten away. You go carefully."),
      afoot("A slick of old Omnipoison lies across the way, twitching, and must be given a wide berth."),
      afoot("A bootlace goes, then a strap, and then the bottom of a pack."),
      inCamp("A crack runs through the middle of the camp. It is a finger wider than when you came."),
      inCamp("Your own footprints, leading in, have filled with small red mushrooms."),
      inCamp("Every stone that you cleared from the campsite is back in its place."),
    ],
  },
  landmark: {
    name: "Something to mark on the map",
    tellings: [
      either("A maypole stands in the dust, with its ribbons plaited to the very end.", {
        ...plains,
        mark: "Maypole",
        truth: "The dancers are under the dust, in a ring. One has the key of the parish chest.",
      }),
      either("A cricket match stands in the open, every man a pillar of salt. The ball has not come down.", {
        ...plains,
        mark: "Salt cricketers",
        truth:
          "It comes down an inch a year, and is now within reach. Whoever catches it hears applause, and is lucky for a day.",
      }),
      either("A beacon is laid on the summit, under a lead cover, with a tinderbox on a chain.", {
        ...hills,
        mark: "Beacon",
        truth: "Lit, it is a visible landmark for six miles. Somebody will come.",
      }),
      either("Nine standing stones have huddled together, with the smallest in the middle.", {
        ...hills,
        mark: "Huddled stones",
      }),
      either("A ship's anchor hangs in the top of an oak. The chain goes up.", {
        ...forest,
        mark: "Hanging anchor",
        truth:
          "It goes up ninety feet, to the wreck of a balloon. Three tugs bring down a skeleton and a spyglass.",
      }),
      either("Every tree here has been knitted a scarf.", { ...forest, mark: "Scarf wood" }),
      either("A church organ stands in the mire. Marsh gas plays it, one chord an hour.", {
        ...swamp,
        mark: "Marsh organ",
        truth: "It goes into a minor key a watch before The Warning.",
      }),
      either("A line of stilts stands in the water, in pairs, with the boots still on top.", {
        ...swamp,
        mark: "Stilts",
      }),
      either("A bronze general has been given a mask. Somebody changes the filter.", {
        ...ruins,
        mark: "Masked statue",
        truth: "It is a letter drop. Behind the filter is a note: “They suspect. Thursday.”",
      }),
      either("The shadows of a whole street are still on the wall. One is pointing at a drain.", {
        ...ruins,
        mark: "Shadow wall",
        truth: "A ring worth 80 silver had just rolled down it.",
      }),
      either("A waterfall has set hard, in green glass, with a salmon half way up.", {
        ...mountains,
        mark: "Glass fall",
      }),
      either("A stair is cut in the cliff, forty steps, and the chisel lies on the last.", {
        ...mountains,
        mark: "Unfinished stair",
      }),
      either("A front door stands by itself in its frame. It is locked, and there is a light under it.", {
        mark: "Lone door",
      }),
      either("A gibbet holds a suit of Survival Gear with nobody in it. The placard says FOR LEAKING.", {
        mark: "Gibbet",
      }),
      either("A whale lies here, a very long way from any sea. Its ribs have been numbered.", {
        mark: "Whale",
      }),
      either("A ring of burnt ground, with one perfect square of lawn in the middle. It has been mown.", {
        mark: "The lawn",
      }),
      either("A signpost has had all four arms repainted to say HOME.", { mark: "Signpost" }),
      either("A column of masks, ten feet high, each one smaller than the last.", { mark: "Mask cairn" }),
    ],
  },
  food: {
    name: "Food is found",
    tellings: [
      afoot("A ploughman's dinner is still under its hedge, in a stone jar sealed with lard.", plains),
      inCamp("A peg strikes a clamp of turnips, gone hard and sweet as toffee.", plains),
      either("A cheese was rolled down this hill on the last day, and nobody caught it.", hills),
      either("A hollow trunk is packed with nuts, by a squirrel that saw it all coming.", forest),
      either("A duck decoy is full of biscuit. So are the other five, but those have leaked.", swamp),
      either("A doll's house has a real ham in it, hidden from the rest of the family.", ruins),
      either("A goat has been freeze-dried on a ledge, in an attitude of surprise.", mountains),
      afoot("A dead pedlar holds out a pie. It is one of those that never did go off."),
      afoot("A wayside shrine has fresh offerings in it. The god has plainly been dead for years.", {
        truth: "Whoever leaves them is watching, and will take the party for the god's servants.",
      }),
      afoot("A bag hangs from a pole, marked FOR JOAN, IF SHE COMES THIS WAY.", {
        truth: "Joan is two days behind them, and counting on it.",
      }),
      afoot("A pudding in a cloth comes rolling along the path. Nobody is after it."),
      afoot("A mule's skeleton stands in harness. Its nosebag is full of good oatmeal."),
      afoot("A coffin has fallen off a cart. It is full of smuggled sausage."),
      afoot("An arrow is scratched on a stone, and then another. The tenth points at a tin."),
      afoot("A wedding cake stands under a glass dome, on a table, in the open. Only the top tier is stone."),
      inCamp(
        "The last party to camp here buried their stores under the fire, and did not come back for them.",
      ),
      inCamp("A fat, bald bird walks into camp, looks at the sky, and dies."),
      inCamp("There is a false bottom in somebody's pack, and the last owner kept biscuit in it."),
      inCamp("The warmth of the camp brings up a ring of mushrooms, of the one kind that is safe."),
      inCamp("A parcel is lobbed into camp. The note says “You looked thin.”"),
      inCamp("The flat stone that you were using as a table is the lid of a crock."),
    ],
  },
  shelter: {
    name: "A Shielded Camp is found",
    tellings: [
      either("A lime kiln is let into the slope, with a plug of felt cut to fit its mouth.", {
        ...hills,
        mark: "Lime kiln",
      }),
      either("A long barrow has a draught excluder. The first tenants have been moved up to make room.", {
        ...hills,
        mark: "Snug barrow",
      }),
      either("A brewer's vat lies on its side, with a hatch, and a smell that is almost a meal.", {
        ...ruins,
        mark: "Brewer's vat",
      }),
      either("The condemned cell is the best-built room in town, and the key is in the door.", {
        ...ruins,
        mark: "Condemned cell",
      }),
      either("A bubble in the rock, as smooth as an egg, with a boulder that rolls across.", {
        ...mountains,
        mark: "Rock bubble",
      }),
      either("A cave breathes out clean air, steadily, and never breathes in.", {
        ...mountains,
        mark: "Breathing cave",
      }),
      either("A Stoneshell Crab has cast its shell. The rim beds tight into the ground.", {
        mark: "Cast shell",
      }),
      either(
        "A green door is painted on a hatch in the ground. Below are four bunks and half a game of draughts.",
        { mark: "Green hatch" },
      ),
      either(
        "An ice house, lined with lead. Somebody has pencilled on the door, “Good for eleven Fronts so far.”",
        { mark: "Ice house" },
      ),
      either("A diving bell has been dragged here, from who knows where, and furnished.", {
        mark: "Diving bell",
      }),
    ],
  },
};
