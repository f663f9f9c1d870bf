import type { Tables } from "./kinds";

const told = (truth: "true" | "half" | "false") => (text: string, secret: string) => ({
  truth,
  text,
  secret,
});
const [fact, half, lie] = [told("true"), told("half"), told("false")];

export const RUMOURS: Tables["rumourForms"] = [
  fact(
    "They are hiring at {other}, {way}. Say what you like about {seated}, they bury you decently.",
    "They are, and they do. {danger}",
  ),
  fact(
    "{keeper} of {seated} has had a bad omen, and will see any stranger who comes to {other}, {way}.",
    "The omen described the party, down to the boots. It did not say whether they were the cure.",
  ),
  fact(
    "{townsperson} has a child with {seated}, at {other}, {way}, and has had no letter since the thaw.",
    "The child has risen fast, and knows something that cannot be put in a letter.",
  ),
  fact(
    "There is to be a feast at {other}, {way}. By the custom of {seated}, nobody can be turned away or killed until it ends.",
    "It ends when {keeper} puts down the cup, and people watch that cup closely.",
  ),
  fact(
    "Carts go to {other} every night with their wheels muffled. It is {way}, and {seated} will pay for silence.",
    "They will pay once. The carts hold what they need for their next move.",
  ),
  fact(
    "Somebody robbed {seated} and lived. They are changing all the locks at {other}, {way}.",
    "It was {townsperson}, who got as far as seeing {prize}, and still has a key that works.",
  ),

  fact(
    "My grandmother saw it with her own eye, at {other}, {way}: {prize}.",
    "She did, and it is why she had only the one. {danger}",
  ),
  fact(
    "A raven has been saying the same thing on the church roof all week: '{other}. {prize}.' That is {way}.",
    "The raven is right, and hopes for bodies. {danger}",
  ),
  fact(
    "Four went to {other} at midsummer, for {prize}. Their room is paid up to the end of the month. It is {way}.",
    "One of them is still alive there. {danger}",
  ),
  fact(
    "When the miller's cow was opened, there was {trace} inside. She had strayed as far as {other}, {way}.",
    "She had, and got in and out by a way that nobody guards.",
  ),
  fact(
    "Go to {other}, {way}, and ask for {keeper}. Take a present, and do not stare.",
    "A present does make all the difference. So does knowing this: {danger}",
  ),
  fact(
    "The old song about {other} has a verse that we do not sing. It is about {prize}, and it says {way}.",
    "{townsperson} knows the verse, which also gives the danger. {danger}",
  ),
  fact(
    "A knight came through asking the way to {other}. We told her, {way}, and now we have a spare horse.",
    "Her notes are in the saddlebag, and speak of {prize}.",
  ),
  fact(
    "{townsperson} won {trace} at dice, from a stranger who said that there was better at {other}, {way}.",
    "There is: {prize}. The stranger lost on purpose, to pass on the luck.",
  ),
  fact(
    "Riders from {faction} have been buying rope and asking about {other}, {way}.",
    "They set out in [1d4+2] days, to fetch {prize}.",
  ),
  fact(
    "The children have a new game called Going to {other}. They all know the rules, and nobody taught them. The real one is {way}.",
    "The game is exact, and whoever watches it is forewarned. {danger}",
  ),
  fact(
    "A dying pedlar paid for his bed with a secret: {prize}, at {other}, {way}.",
    "It is true. He has paid for eleven beds with it, and is feeling better.",
  ),
  fact(
    "There is a standing reward of 100 gold for anyone who spends a night at {other}, {way}. It has been standing for a while.",
    "{townsperson} holds the money, and has spent half. {danger}",
  ),
  fact(
    "The swallows came back from the direction of {other} with {trace} built into a nest. It is {way}.",
    "They nest there too, and fly in by an opening that a thin person could use.",
  ),
  fact(
    "The priest has forbidden anyone to go to {other}, {way}, or to think about {prize}.",
    "The priest thinks of little else, and would pay for a look.",
  ),
  fact(
    "Shepherds will not take the short way past {other}, {way}, even in a storm.",
    "They are right. {danger}",
  ),
  fact(
    "It is in the tax roll, if you can read: '{other}, {way}. Item, {prize}. Not collected.'",
    "The roll is accurate, and a tenth is still owed by whoever collects it.",
  ),
  fact(
    "{keeper} used to come in from {other} every market day, and has missed three. Somebody should walk out there. It is {way}.",
    "They are alive, and would be very glad of a visitor.",
  ),
  fact(
    "Three of us have had the same dream, of {other} and {prize}. We have been too embarrassed to go. It is {way}.",
    "Something there is advertising. {danger}",
  ),
  fact(
    "A wizard's servant was in here, drunk, and said that his master would give a tower for what is at {other}, {way}.",
    "He meant {prize}. The master would really give about 300 gold.",
  ),
  fact(
    "They hanged a man here last week whose last words were '{other}, {way}, and mind how you go.'",
    "He had got within reach of {prize}. {danger}",
  ),

  half(
    "Whoever is pure of heart can walk into {other}, {way}, and come out with {prize}.",
    "It is there, but purity has nothing to do with it. {danger}",
  ),
  half(
    "A bishop hid {fake} at {other}, {way}, in the bad times.",
    "He did, and came back for it. He overlooked {prize}.",
  ),
  half(
    "{other} is quite safe by daylight. It is {way}, and you could be home with {prize}.",
    "The prize is real, and the hour makes no difference. {danger}",
  ),
  half(
    "{keeper} at {other}, {way}, is three hundred years old, and eats travellers.",
    "Neither is so, but travellers do go missing there. {danger}",
  ),
  half(
    "Wear your coat inside out at {other}, and nothing there can touch you. It is {way}.",
    "Something there does need guarding against, and the coat is no help. {danger}",
  ),
  half(
    "{townsperson} has the only map to {other}, and wants 20 gold for it. All I know is that it is {way}.",
    "The map is good as far as the entrance. The rest was made up to fill the sheet.",
  ),
  half(
    "The thing that has been taking our hens comes from {other}, {way}. It dropped {trace}.",
    "That did come from there. The hens are being taken by {townsperson}.",
  ),
  half(
    "It was all carried off from {other} years ago, by {faction}. No use your going {way}.",
    "They tried, lost six people, and left {prize}.",
  ),
  half(
    "There is a curse on {other}, {way}: all who go there die within the year.",
    "Only those who go unwarned. {danger}",
  ),
  half(
    "The seventh wave, the seventh child, the seventh of the month: that is when {other} gives up {fake}. It is {way}.",
    "Any day will do, and what it has is {prize}.",
  ),
  half(
    "A prince in disguise is living at {other}, {way}. Be civil to everyone there, and you will be made.",
    "There is no prince, but civility is the best way to {prize}.",
  ),
  half(
    "My cousin got into {other} and had a hand on {fake}, when a voice said his name. It is {way}.",
    "He got as far as seeing the place, and ran. It holds {prize}.",
  ),
  half(
    "{keeper} will give {prize} to whoever can answer three questions. Go to {other}, {way}.",
    "There are no questions. It might be had for help with what they really want.",
  ),
  half(
    "An army could not take {other}, {way}, but it is foretold that some fools will.",
    "It was foretold by {townsperson}, who says it to all strangers and has shares in the undertaker's. {danger}",
  ),
  half(
    "What is at {other} belongs by right to this town, and we would pay to have it home. It is {fake}, and it is {way}.",
    "It is {prize}, and the town's claim is that somebody once saw it.",
  ),

  lie(
    "A fountain at {other}, {way}, makes the old young. {townsperson} is really ninety.",
    "{townsperson} sells the water, which is from the pump. {danger}",
  ),
  lie(
    "A beautiful captive is held at {other}, {way}, and has smuggled out this lock of hair.",
    "It is from a horse. [1d4+2] robbers wait on the way for rescuers, who tend to bring their best things.",
  ),
  lie(
    "Whatever was at {other} is dead. A hero came through and told us so, and we gave him 200 gold. It is {way}.",
    "He never went near it. {danger}",
  ),
  lie(
    "A talking fish told me that {fake} lies at {other}, {way}, and fish cannot lie.",
    "They can. All that is there is {prize}.",
  ),
  lie(
    "The world is to end on Thursday week, everywhere but at {other}, {way}.",
    "It is put about by {townsperson}, who is buying houses cheaply.",
  ),
  lie(
    "The old king is not dead, but asleep at {other}, {way}, with all his knights. It only needs someone to shout.",
    "Shouting there is a very bad idea. {danger}",
  ),
  lie(
    "It is plague at {other}, {way}. Burn anything that comes from there.",
    "The tale comes from {faction}, to keep others away from {prize}.",
  ),
  lie(
    "Gold grows in the turf round {other}, {way}. The sheep there have gilded teeth.",
    "One sheep was gilded, by {townsperson}, who has forty spades to sell.",
  ),
  lie(
    "{other} is only a story to frighten children. Go {way} and you will find a turnip field.",
    "It is there, and the speaker has been, and does not want to talk about it. {danger}",
  ),
];
