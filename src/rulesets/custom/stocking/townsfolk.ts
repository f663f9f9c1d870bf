import type { Tables } from "./kinds";

const person = (role: string, about: string, wants: string, secret: string) => ({
  role,
  about,
  wants,
  secret,
});

export const TOWNSFOLK: Tables["townsfolk"] = [
  person(
    "innkeeper",
    "Remembers what everyone drank, and nothing that they said.",
    "The guest in the end room to leave. It has been nine years, and the trays come back empty.",
    "Sends a list of all travellers to {faction}, in the bottom of a barrel.",
  ),
  person(
    "blacksmith",
    "Small, hoarse, and never stands with a back to the forge.",
    "A live coal from a fire lit at {other}, for a job that ordinary fire will not touch.",
    "Shoes a horse with eight legs once a year, blindfolded, and has peeped.",
  ),
  person(
    "priest",
    "Preaches very short sermons, with an eye on the door.",
    "Someone to sit up in the church for a night and say whether they hear it too.",
    "Is a burglar who was caught trying on the robes, and has been too busy since to get away.",
  ),
  person(
    "midwife",
    "Has slapped everyone in the place once, and would again.",
    "An escort to {other}, where someone is due, and no questions about who.",
    "Has swapped three babies in thirty years, each time for good reason.",
  ),
  person(
    "gravedigger",
    "Cheerful, and looks people up and down on meeting them.",
    "To know who keeps digging the graves a day before they are needed.",
    "Has been burying stones. The bodies go to {faction}, at five gold each.",
  ),
  person(
    "rat catcher",
    "Wears a coat of many small skins, and is followed by a terrier with a limp.",
    "A neutral party to witness a treaty.",
    "Has been on the rats' payroll for years. They know a dry way into {other}.",
  ),
  person(
    "retired adventurer",
    "Has one of most things, and sits facing the door.",
    "A ring taken back to {other}, and left exactly where it was.",
    "Was the one who held the horses. The real heroes never came out.",
  ),
  person(
    "herbalist",
    "Green to the elbows, and tastes everything, including handshakes.",
    "A grey flower that grows only at {other}, picked by someone who is frightened.",
    "Is keeping half the elders alive with something that will run out in a month.",
  ),
  person(
    "gooseherd",
    "About ten, with a stick and forty geese that march in step.",
    "A real sword, and has saved eleven pence.",
    "Is the heir to a throne. The geese are the royal guard, and are biding their time.",
  ),
  person(
    "moneylender",
    "Soft-voiced, and always eating a very small apple.",
    "A debtor fetched back from {other}, alive if that is no dearer.",
    "Is ruined, through secretly forgiving everyone who cried.",
  ),
  person(
    "minstrel",
    "Knows four songs, and is asked for none of them.",
    "To follow some heroes about, at a safe distance.",
    "Whatever goes into a new song happens within the month. The next is a lament.",
  ),
  person(
    "bell ringer",
    "Deaf, huge in the shoulders, and reads lips from across the street.",
    "A new rope before the old one goes. The bell has to be rung at dusk, and nobody remembers why.",
    "Missed one evening last winter, and something got in. It is living here as a cooper.",
  ),
  person(
    "beekeeper",
    "Tells the bees all the news, and is never seen without the veil.",
    "A swarm brought home from {other}. It left with something that it should not have heard.",
    "Died two summers ago. The bees have kept the clothes going.",
  ),
  person(
    "map seller",
    "Has never been past the last house, and is very sure of everything.",
    "Somebody to go and see whether {other} is where the map says.",
    "Draws in a trance, and the maps show things as they will be in a year. The latest leaves this place out.",
  ),
  person(
    "constable",
    "Slow, fair, and carries the only pair of manacles in a cloth.",
    "A prisoner walked to {faction}. The prisoner is very pleasant, and must not be allowed to whistle.",
    "Is the wolf that has been taking the sheep, and is running out of other suspects.",
  ),
  person(
    "baker",
    "Up all night, and knows who else is.",
    "To find out who orders forty loaves left at {other} each week, and pays in antique coin.",
    "The leaven is six hundred years old, and gives advice.",
  ),
  person(
    "schoolteacher",
    "Thin, inky, and corrects the grammar of threats.",
    "An inscription copied from {other}, but on no account read aloud.",
    "Has one more pupil each morning than there are children, and it is top of the class.",
  ),
  person(
    "horse dealer",
    "Calls everybody cousin, and shakes hands as if feeling for splints.",
    "To be rid of a grey mare, at any price. She has been sold nine times, and is always back by morning.",
    "Is married to the mare, who changed shape during a quarrel about money and will not change back.",
  ),
  person(
    "matchmaker, five times widowed",
    "Comfortable, pink and a wonderful cook.",
    "A sixth match, with a strong constitution.",
    "None of them is dead. They are all at {other}, and have formed a club.",
  ),
  person(
    "tax gatherer",
    "Eats alone, and has someone else taste it.",
    "Guards for a visit to {other}, which is ninety years in arrears.",
    "The kingdom fell years ago. The money is all in the loft, since nobody has come for it.",
  ),
  person(
    "seventh child of a seventh child",
    "Tired of being stared at, and has so far done nothing remarkable.",
    "To be taken somewhere dangerous, to get it over with.",
    "There was a miscount. It is the younger one, who minds the pigs.",
  ),
  person(
    "tailor",
    "Talks through pins, and can tell where you have been from your hems.",
    "A yard of any cloth from {other}, for a customer who comes only at night.",
    "Has had an order from {faction} for two hundred uniforms of the other side.",
  ),
  person(
    "relic seller",
    "Opens a coat to show saints' teeth, sorted by complaint.",
    "One customer found and stopped, before they swallow it.",
    "All the stock was false but one, and that has been sold by mistake.",
  ),
  person(
    "old soldier",
    "Sits by the pump all day, with a boot off.",
    "To be carried to {other} before winter, to keep a promise to some friends.",
    "Knows the password of every gate held by {faction}. They have never been changed.",
  ),
  person(
    "well digger",
    "Pale, damp, and uneasy under so much sky.",
    "Someone to hold the rope, who will not let go whatever they hear.",
    "Struck a tiled roof at ninety feet, and somebody under it knocked back.",
  ),
  person(
    "town drunk",
    "Gracious, ruined, and speaks six languages after noon.",
    "One particular bottle, from {other}.",
    "Is a great wizard, and stays drunk so as not to be able to pronounce a certain word.",
  ),
];
