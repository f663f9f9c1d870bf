import type { Glyph } from "../../../base/glyphs";
import type { Creature, Prompt } from "../../../base/prompts";

export type Staging = Omit<Prompt, "text">;

const seen = (title: string, glyph: Glyph, aloud: string, creature?: Creature): Staging => ({
  scene: { title, glyph, aloud },
  creature,
});
const walking = (staging: Staging): Staging => ({ ...staging, fits: { party: "walking" } });
const band = (number: string, temper: number): Creature => ({ number, temper, faction: true });

/** What the players see of each row of the tables, in the rows' order. */
export const SCENES = {
  wilds: [
    seen(
      "Grey shapes",
      "wolf-howl",
      "Something grey slips between the trees, and then another. They stop when you stop.",
      { number: "2d4", temper: -2, lair: "wolves" },
    ),
    seen("Rain", "heavy-rain", "The first drops are fat and cold, and the sky behind them has no end."),
    seen("A sour smell", "meal", "Someone opens a pack, and the smell of a cellar comes out."),
    walking(
      seen(
        "A toll",
        "barracks",
        "A pole lies across the way. The people behind it have cut the badges from their coats.",
        band("1d6+2", -1),
      ),
    ),
    seen(
      "A bear in camp",
      "wolf-howl",
      "Something small squalls behind your packs. Something large stands up to see why.",
      { near: true, temper: -3, lair: "bear" },
    ),
    seen("A horn", "flying-flag", "A woman in green lowers a horn and tells you to stand where you are.", {
      temper: -1,
      faction: true,
    }),
    seen("Grass fire", "campfire", "Hares run past your feet without a glance. Then you smell it."),
    walking(
      seen(
        "Waymarks",
        "stone-stack",
        "The moss on this waymark is on the wrong side. So was the last one's.",
      ),
    ),
    seen("A pedlar", "campfire", "A man with a tray of ribbons asks, very civilly, to share your fire.", {
      near: true,
      temper: 3,
    }),
    walking(seen("One rope", "stone-bridge", "The bridge hangs on its side, turning a little in the wind.")),
    seen(
      "Torches",
      "village",
      "A line of torches is beating the bracken, and calling out a description.",
      band("3d6", -2),
    ),
    seen("Voices", "moon", "From beyond the firelight, one of you says good night. It was none of you."),
  ],
  cold: [
    walking(
      seen(
        "Level ground",
        "frozen-block",
        "The going is flat and easy at last. Under your boots, something ticks.",
      ),
    ),
    walking(seen("A cornice", "peaks", "A wave of snow curls over the path, blue underneath, and dripping.")),
    seen("A slate sky", "snowing", "The far peaks go out one by one, and the wind drops to nothing."),
    seen("Round prints", "footprint", "Prints as wide as plates have been set neatly inside your own.", {
      temper: -2,
      lair: "white cat",
    }),
    seen("Six pilgrims", "snowflake-2", "Six people sit round a dead fire with frost on their open eyes."),
    seen(
      "Herders",
      "three-friends",
      "People in felt stand across your tracks. One holds up an empty sack.",
      band("1d6+2", -1),
    ),
    seen("The last stick", "wood-pile", "The last stick goes on the fire, and it is not yet dark."),
    walking(
      seen(
        "A crevasse",
        "earth-crack",
        "The snow sighs and opens. A pack slides in, and thumps a long way down.",
      ),
    ),
  ],
  mire: [
    walking(
      seen(
        "Breathing mud",
        "poison-gas",
        "The mud ahead swells, holds, and sinks again. Dead wrens lie on it.",
      ),
    ),
    seen("Rising water", "flood", "The tussocks have gone under. One mound stands clear, and it has a door."),
    walking(seen("A lantern", "fog", "A lantern swings along ahead of you, at just your pace.")),
    seen("In the reeds", "reed", "Wicker cracks underfoot. All round you, reeds begin to part.", {
      ...band("2d4", -1),
      near: true,
    }),
    seen("Grubs", "maggot", "The bread is warm, and it is moving."),
    walking(
      seen("The causeway", "dead-wood", "Logs lie side by side across the black water. One of them blinks.", {
        near: true,
        temper: -3,
      }),
    ),
  ],
  wastes: [
    seen(
      "A brown wall",
      "sandstorm",
      "The horizon has grown a brown wall, and your teeth are already gritty.",
    ),
    seen(
      "A kept well",
      "well",
      "Veiled figures sit round a well with a ledger open between them.",
      band("1d4+1", 0),
    ),
    walking(
      seen("Hollow ground", "earth-crack", "Each step rings like a drum. There is one beat too many.", {
        near: true,
        temper: -3,
      }),
    ),
    seen(
      "A ring of bones",
      "death-skull",
      "A line of bones curves away to left and right, and meets behind you.",
    ),
    seen(
      "Riders",
      "spyglass",
      "A rider sits on the ridge. An hour later there is one on the next.",
      band("2d4", -2),
    ),
    walking(
      seen(
        "An old camp",
        "camping-tent",
        "You know this fire ring. You built it. You did not dig the grave.",
      ),
    ),
  ],
  streets: [
    walking(
      seen(
        "A chain",
        "medieval-gate",
        "A chain crosses the street. People ahead are rolling up their sleeves.",
        band("1d4+2", -1),
      ),
    ),
    seen(
      "A thief",
      "walking-boot",
      "A child has one of your packs, and waits at the corner to be sure that you saw.",
    ),
    seen("The street gives way", "hole", "The cobbles sag like a blanket, and begin to pour."),
    walking(
      seen(
        "A funeral",
        "church",
        "The lane is full from wall to wall of people walking backwards behind a coffin.",
      ),
    ),
    seen("Whistles", "house", "Two notes from a roof behind you. Two notes from a roof ahead."),
    seen(
      "A shuttered house",
      "campfire",
      "Smoke leaks round a shutter that is nailed from outside. Someone is knocking.",
    ),
  ],
  events: [
    seen("A cairn", "stone-stack", "A corner of waxed cloth sticks out of a cairn, beside a notched stick."),
    seen("A dry cave", "cave-entrance", "A broom leans in the mouth of a cave. The hearth is laid."),
    seen(
      "A bonesetter",
      "herbs-bundle",
      "A woman with splints in her hatband looks hard at each of your faces.",
    ),
    seen("A high place", "spyglass", "The cloud lifts off a bare crag, and there are steps cut in it."),
    seen(
      "A gilded stag",
      "forest",
      "A stag is sunk to the chest and has stopped struggling. Its antlers are gold.",
    ),
    seen("A drover", "donkey", "A man with one sleeve rolled up shouts to ask who has small hands."),
    seen(
      "A warm spring",
      "waterfall",
      "Steam rises through a thorn tree hung with rags, rings and one small shoe.",
    ),
    seen(
      "A chapel garden",
      "church",
      "Sage and feverfew have filled a roofless chapel. The graves are weeded.",
    ),
    seen(
      "A courier",
      "scroll-unfurled",
      "A saddled horse grazes in a circle round someone who will not get up.",
    ),
    seen("A falling star", "crystal-growth", "A green light crosses the sky, and the ground knocks once."),
    seen(
      "Charcoal burners",
      "wood-pile",
      "Black-faced people shift along a log to make room, and go on singing.",
    ),
    seen(
      "A lame hound",
      "wolf-howl",
      "A hound on three legs sits down a polite way off, and looks at your food.",
    ),
  ],
  setbacks: [
    seen("A parted strap", "waves", "A strap goes with a crack, and a bag sails off downstream."),
    seen("A turned ankle", "walking-boot", "A stone rolls, and everyone hears the ankle."),
    seen("A plain trail", "footprint", "You look back. Your way is drawn across the land like a furrow."),
    seen("Torn gear", "toolbox", "Something snags, holds for a moment, and rips."),
    seen("One short", "moon", "The light is going, and you count heads twice."),
    seen("An offering", "obelisk", "It was only lying on a flat stone. Now all the birds have stopped."),
  ],
};
