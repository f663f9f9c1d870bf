import type { Prompt } from "../../../base/prompts";
import { promptTable } from "../../../base/tables";

// For the other faces of a hazard die. Each row is the words to read aloud, and then what only the GM knows.

const listed = (name: string, rows: readonly [aloud: string, text: string][]) =>
  promptTable(
    name,
    rows.map(([aloud, text]): Prompt => ({ text, scene: { aloud } })),
  );

export const signs = listed("Signs of something near", [
  [
    "A boot, with the laces still tied.",
    "Its owner was lifted straight out of it. Whatever did that hunts here at dusk.",
  ],
  ["A smell of baking, a long way from any oven.", "A witch is expecting somebody."],
  [
    "Every bird in sight is flying the same way, low and without a sound.",
    "A dragon has turned over in its sleep.",
  ],
  [
    "An arrow with a note tied to it: 'Missed you. Next time.'",
    "It was meant for another traveller, who is hiding close by.",
  ],
  [
    "Far off, a horn blows three times. The third is cut short.",
    "A patrol has been ambushed. One of them is still alive.",
  ],
  [
    "A tuft of coarse red hair, caught much higher up than you can reach.",
    "A giant passes daily, on the way to water.",
  ],
  [
    "A fresh chalk mark on your own baggage: a circle, and the number of your party.",
    "Robbers' scouts have priced them. On someone else's baggage it would do as well.",
  ],
  [
    "A mouse made of stone, perfect to the whiskers, in the act of running.",
    "A basilisk's range begins here.",
  ],
  [
    "A child's kite comes down near you. The string has been cut, and HELP is written on the tail.",
    "It flew from the nearest site upwind.",
  ],
  [
    "Your blades have all gone cold, and beaded with dew.",
    "The dead walk near here. It happens again, harder, a minute before they come.",
  ],
  [
    "A thread of smoke goes up in puffs. Another answers it from behind you.",
    "Two bands are agreeing where to meet, and it is where the party is going.",
  ],
  [
    "A page from a spellbook blows by, still smouldering.",
    "The rest is scattered over a mile, and so is some of the wizard.",
  ],
  [
    "A dog trots past with a key in its mouth, and will not be distracted.",
    "Its master is locked up at the nearest site.",
  ],
  [
    "A strand of silk as thick as a bowstring settles across your shoulders.",
    "Young spiders are ballooning. Their mother is upwind.",
  ],
  ["A bell is tolling somewhere below you.", "There is a way down within a mile, and a service is starting."],
  [
    "A crow drops a finger at your feet. It has a pale band where a ring was.",
    "The crow will lead the way to the ring, and the rest, for a share.",
  ],
  [
    "A snatch of fiddle music, and all your feet twitch.",
    "The fair folk ride tonight. Iron laid round a camp keeps them off.",
  ],
  [
    "A heap of very small bones, and a very small napkin.",
    "Goblins ate here an hour ago, and have someone of rank with them.",
  ],
  [
    "There is a flash in the distance, twice, as of sun or moon on glass.",
    "Somebody from the nearest faction is counting them.",
  ],
  [
    "A wreath of fresh flowers, with a card. It has one of your names on it, spelt wrong.",
    "An assassin with good manners has been given a poor description.",
  ],
]);

export const changes = listed("Changes in the air", [
  [
    "Fog comes down so thickly that you can write in it with a finger.",
    "Sight ends at ten feet. Somebody has already written 'turn back'.",
  ],
  [
    "It rains small, live frogs for a quarter of an hour.",
    "They are good to eat, and everything that thinks so is coming.",
  ],
  [
    "The wind drops, and you can hear a conversation from miles away.",
    "Give them one useful sentence from the nearest site. They can be heard there too.",
  ],
  [
    "Hail comes down, as big as eggs. Some of it is eggs.",
    "Anyone without cover is bruised. One egg is warm.",
  ],
  [
    "A bite goes out of the light, and for ten minutes there is none at all.",
    "Everything that sleeps at this hour wakes up, cross.",
  ],
  [
    "Your hair stands on end, and every buckle hums.",
    "Lightning strikes the tallest metal thing in one minute.",
  ],
  [
    "A warm wind blows, smelling of oranges and somewhere else.",
    "It puts to sleep anyone who sits down, for an hour.",
  ],
  [
    "Everything shudders, once, like a horse with a fly on it.",
    "A way has opened into somewhere that was sealed, within this hex.",
  ],
  [
    "Frost forms on everything, in the shape of handprints.",
    "Waterskins freeze and may split. The prints are thickest on one person's pack.",
  ],
  [
    "Thistledown fills the air, until you can hardly see each other.",
    "One spark would fire the whole sky. It blows over in an hour.",
  ],
  [
    "A second sun, or a second moon, comes up beside the first. It is slightly better.",
    "Nobody can take a bearing until it sets.",
  ],
  [
    "One small cloud arrives, and rains on one of you.",
    "It has been sent to the wrong person, and can be given directions.",
  ],
  [
    "Midges rise in a column, and take the shape of someone you know.",
    "They bite like any others. They have lately fed on that person, who must be near.",
  ],
  [
    "Grey ash begins to fall. Some of the flakes have writing on them.",
    "A library is burning, far upwind. An hour's gathering gives half a secret.",
  ],
  [
    "All sound stops. You can see each other's mouths moving.",
    "It lasts a mile or an hour. No spell can be spoken, and nothing can be heard coming.",
  ],
  [
    "A gale gets up from nowhere, with somebody's washing in it.",
    "Whatever is not tied down goes. They gain a bishop's nightshirt.",
  ],
  [
    "For an hour it is a different season.",
    "A god has passed close by. Whatever should ripen then can be picked now.",
  ],
  [
    "Your shadows swing round, and point the wrong way.",
    "Something brighter than the sky, which they cannot see, is at the nearest site.",
  ],
  [
    "The air turns thick and yellow, and tastes of pennies.",
    "A storm breaks next turn. There is just time to get under something.",
  ],
  [
    "Stars fall, dozens of them, bright enough to see at any hour. One does not go out.",
    "It lands in the next hex, and others have seen it too.",
  ],
]);

export const losses = listed("Hard choices", [
  ["The food bag is moving.", "Weevils. They throw out a day's food each, or spend a turn picking it over."],
  [
    "A strap parts, and a pack goes over the edge of something.",
    "It can be seen, and fetched in a turn by someone on a rope. Or it can be left.",
  ],
  [
    "A magpie has the smallest valuable thing that you own, and is sitting just out of reach.",
    "It will swap for two shinier things, or can be chased for a turn.",
  ],
  ["A waterskin has been dripping for some time.", "They go short, or turn aside for a turn to refill."],
  [
    "Somebody's boot sole comes off, whole, like a slice of bread.",
    "They cut up something else of leather, or that person limps and tires.",
  ],
  [
    "A small stone idol holds out a bowl. You did not notice it until now, and it is frowning.",
    "It wants a coin and a ration from each. Whoever refuses fails their next roll that matters.",
  ],
  [
    "The lamp oil has got into the bread.",
    "They lose the oil, and either lose the bread or eat it and are ill.",
  ],
  [
    "One of you has left something at the last halt, and can picture exactly where.",
    "Let the player choose what. Going back costs a turn, and something is sniffing at it.",
  ],
  [
    "Every knot that you have tied has come undone at once.",
    "A sprite wants an apology for something, and a spoonful of honey. Or they spend a turn repacking, daily.",
  ],
  [
    "A beggar is sitting where no beggar could make a living. He asks for a cloak.",
    "If he gets none, the weather turns. He is nobody special; it is just how things go.",
  ],
  [
    "Rust has bloomed on every blade since you last looked.",
    "A turn of scouring saves them. Otherwise the first to roll badly snaps.",
  ],
  [
    "The map has got wet, and the ink is on the move.",
    "They stop for a turn to copy it, or trust it. One place is no longer where it was.",
  ],
  [
    "Mice have nested in the bedding, and had a family.",
    "They give up a blanket, or turn them out. Mice remember either.",
  ],
  [
    "The rope is frayed half through, in the middle. It has been chewed.",
    "They have two short ropes, or one that they had better not think about.",
  ],
  [
    "A purse has a hole in it. You can see the last coin, and the one before that.",
    "A turn wins back half. Somebody else is following the trail from the other end.",
  ],
  ["The tinder is damp, and has sprouted.", "There is no fire tonight, unless they burn something written."],
  [
    "One of you has a tooth that has begun to throb in time with their steps.",
    "It comes out now, with what tools they have, or nobody sleeps.",
  ],
  [
    "A goat has appeared, and has eaten most of something.",
    "Let them choose between the two things nearest the top of a pack. They may keep the goat.",
  ],
  [
    "A voice from nowhere says, 'Toll.' It does not say anything else.",
    "Anything dropped is accepted. If nothing is, it takes somebody's sense of direction for a day.",
  ],
  [
    "The cheese has become dangerous.",
    "They throw it out with all that it has touched, or keep it, and everything with a nose knows where they are.",
  ],
]);

export const weariness = listed("Weariness", [
  ["Everybody's blisters have blisters.", "It is that, or a long sit with their boots off."],
  [
    "One of you yawns, and it goes round, and round again, and will not stop.",
    "Something invisible is feeding on it, and leaves when they lie down.",
  ],
  [
    "The packs are heavier. You check, and somebody has been putting stones in them.",
    "Each has a small face, and wanted to see the world.",
  ],
  [
    "A tune has got into all your heads, and it is slightly too fast.",
    "They have been keeping time to it for hours.",
  ],
  [
    "The last meal is fighting back.",
    "It was the mushrooms, or whoever said that they knew about mushrooms.",
  ],
  [
    "You have been bickering for an hour about who said what about the mule.",
    "Ask each player what their character cannot stand about another.",
  ],
  ["A cold has gone through the whole party since breakfast.", "Nobody can be quiet until they have rested."],
  ["Everything that you own is damp, and rubs.", "A fire and a turn would dry it."],
  ["Something has bitten all of you, in the same place.", "It swells, and points north."],
  [
    "Old wounds begin to ache, in the order in which you got them.",
    "A battle was fought here. Ask one player about a scar.",
  ],
  [
    "You all feel that you are being watched, and have stiff necks from turning round.",
    "It is only an owl, but it is the same owl.",
  ],
  [
    "Each of you has begun to think about a particular bed.",
    "Ask whose, and where. Homesickness lies over this place like marsh gas.",
  ],
  [
    "You all dreamed of rowing last night, and your arms still hurt.",
    "A witch borrowed them. There is a penny in each left boot.",
  ],
  [
    "The light is oddly flat, and gives everyone the same headache.",
    "Shutting their eyes for a while is the only cure.",
  ],
  [
    "There are burrs in everything. There are burrs inside the cheese.",
    "Picking them out takes as long as it takes.",
  ],
  [
    "One of you sits down, and says that they will catch the rest up.",
    "They mean it kindly, and would be there in a hundred years, under moss.",
  ],
  [
    "Your shadows are lagging, and have to be waited for.",
    "They are tired too. Pressing on means dragging them.",
  ],
  ["Hiccups.", "All of them, in turn. A real fright would cure it."],
  [
    "It has been the same hour for what feels like a day.",
    "Time pools in hollows here. They have lived all of it.",
  ],
  [
    "Nobody has spoken for a long time, and it has become hard to start.",
    "Whoever speaks first says something that they had meant to keep to themselves.",
  ],
]);

export const discoveries = listed("Lucky finds", [
  [
    "A crock with a lid, and a note: 'Take some, leave some.'",
    "It holds [1d6] rations. Those who leave nothing find the next one empty.",
  ],
  [
    "A dead adventurer, sitting comfortably, with a finished map.",
    "It shows one hidden site nearby. The last note is 'Not the left one.'",
  ],
  [
    "A sword, stuck in a stump. It comes out quite easily.",
    "It is a good plain sword. The stump follows them for a day, hopefully.",
  ],
  [
    "Bees are going in and out of an old helmet.",
    "There are [1d4] rations of honey, which also dresses a wound.",
  ],
  [
    "A mule, fully loaded, with the look of having waited long enough.",
    "It carries rope, oil, a tent and a wedding dress. It answers to 'Bishop'.",
  ],
  [
    "Sweet water is welling up in a hoofprint.",
    "A unicorn passed. A flask of it cures one poisoning, if it is drunk within the week.",
  ],
  [
    "A ring, in the crop of a bird that you were going to eat anyway.",
    "It is worth 50 gold, or much more to the person whose name is inside.",
  ],
  [
    "A tramp's marks, scratched small: a loaf, an arrow and a smiling dog.",
    "They lead to a dry, hidden place to sleep, where nothing will find them.",
  ],
  [
    "A bundle of arrows, each with a label: 'For the ogre', 'For his brother', 'Spare'.",
    "Each hits what it is labelled for. The labels come off.",
  ],
  [
    "A pair of boots, side by side, in the size of whoever needs them most.",
    "They are excellent, and at each fork pull slightly toward their old home.",
  ],
  [
    "A fox in a snare looks at you, and then pointedly at the knot.",
    "Freed, it brings a fowl to each of the next three camps.",
  ],
  [
    "A bottle of wine, cooling on a string, and nobody for miles.",
    "It is very good. Whoever drinks can understand the next animal that they meet.",
  ],
  [
    "A tin box of candle ends, with a tally of days scratched in the lid.",
    "There are [2d6]. They burn blue near a hidden door.",
  ],
  ["A purse, with a list: 'Eggs, thread, poison, card for Mother.'", "It holds [3d6] gold and an address."],
  ["A whistle made from a bird's bone.", "It calls one gust of wind a day, from behind the blower."],
  [
    "A clump of herbs, growing in the shape of a person lying down.",
    "A healer died here. There is enough to treat [1d4] wounds.",
  ],
  [
    "A letter of introduction, with a splendid seal. The rain has washed out the name.",
    "The nearest faction will honour it once.",
  ],
  [
    "A horseshoe of solid silver, with the nails still in it.",
    "It is worth 30 gold. The rider will come back for it, and is generous to the honest.",
  ],
  [
    "A pot of stew, hot, on a fire that has been out for years.",
    "It feeds them all. It is there again for anyone who washes the pot.",
  ],
  [
    "A small door key, with a label: 'You will know.'",
    "It opens the next lock that they really need it to, and stays in it.",
  ],
]);
