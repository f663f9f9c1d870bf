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
    "They are, and they do. Newcomers should know this: {danger}",
  ),
  fact(
    "{keeper} of {seated} has had a bad omen, and will see any stranger who comes to {other}, {way}.",
    "The omen described the party, down to the boots. It did not say whether they were the cure.",
  ),
  fact(
    "{townsperson} has a grown child serving {seated}, at {other}, {way}, and has had no letter since the thaw.",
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
    "It was {townsperson}, who still has a key that works, and got close enough to see {prize}.",
  ),

  fact(
    "My grandmother saw it with her own eye, at {other}, {way}: {prize}.",
    "She did, and it is why she had only the one. {danger}",
  ),
  fact(
    "A raven on the church roof has been saying '{other}' all week. That is {way}. If you feed it, it goes on about {prize}.",
    "The raven is right, and hopes for bodies. {danger}",
  ),
  fact(
    "Four strangers went to {other}, {way}, and their room is paid up to the end of the month. They were after {prize}.",
    "One of them is still alive there. {danger}",
  ),
  fact(
    "A drover's goat went missing near {other}, {way}, and came back pleased with itself. It coughed up {trace}.",
    "It got in and out by a way that nobody guards, and would go again.",
  ),
  fact(
    "Go to {other}, {way}, and ask for {keeper}. Take a present, and do not stare.",
    "A present does make all the difference. So does knowing this: {danger}",
  ),
  fact(
    "The old song about {other} has a verse that we do not sing. It says to go {way}, and that you will find {prize}.",
    "{townsperson} knows the verse, which also gives the danger. {danger}",
  ),
  fact(
    "A knight came through asking for {other}. We sent her {way}, and now we have a spare horse.",
    "Her notes are in the saddlebag, and speak of {prize}.",
  ),
  fact(
    "{townsperson} diced with a stranger from {other}, {way}, who said that there was better where this came from. The winnings were {trace}.",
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
    "A dying pedlar paid for his bed with a secret. At {other}, {way}, there is {prize}.",
    "It is true. He has paid for thirty beds with it, and is feeling better.",
  ),
  fact(
    "There is a standing reward of 100 gold for anyone who spends a night at {other}, {way}. It has been standing for a while.",
    "{townsperson} holds the money, and has spent half. {danger}",
  ),
  fact(
    "Our storks came back from {other}, {way}, with something built into a nest. It was {trace}.",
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
    "It is in the tax roll, if you can read: '{other}, {way}. Not collected: {prize}.'",
    "The roll is accurate, and a tenth is still owed by whoever collects it.",
  ),
  fact(
    "{keeper} used to come in from {other} every market day, and has missed three. Somebody should walk out there. It is {way}.",
    "They are alive, and would be very glad of a visitor.",
  ),
  fact(
    "Three of us have had the same dream, and have been too embarrassed to go. It is always {other}, {way}, and always ends with {prize}.",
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
    "In the bad times a bishop hid something at {other}, {way}. It was {fake}.",
    "The bishop came back for it. What he overlooked is {prize}.",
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
    "The seventh hour of the seventh day: that is when to go to {other}, {way}, for {fake}.",
    "Any day will do, and what it has is {prize}.",
  ),
  half(
    "A prince in disguise is living at {other}, {way}. Be civil to everyone there, and you will be made.",
    "There is no prince, but civility is the best way to {prize}.",
  ),
  half(
    "My cousin got into {other}, {way}, and a voice said his name just as he was reaching for {fake}.",
    "He got as far as seeing the place, and ran. It holds {prize}.",
  ),
  half(
    "Go to {other}, {way}, and answer three questions, and {keeper} will give you {prize}.",
    "There are no questions. It might be had for help with what they really want.",
  ),
  half(
    "An army could not take {other}, {way}, but it is foretold that some fools will.",
    "It was foretold by {townsperson}, who says it to all strangers and has shares in the undertaker's. {danger}",
  ),
  half(
    "Something at {other}, {way}, belongs by right to this town, and we would pay to have it home. It is {fake}.",
    "The town would pay, but has misremembered. It is {prize}.",
  ),

  lie(
    "A fountain at {other}, {way}, makes the old young. {townsperson} is really ninety.",
    "{townsperson} sells the water, which is from the pump, and has never been to see the real danger. {danger}",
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
    "I had it from a talking fish, and fish cannot lie. Go to {other}, {way}, and you will find {fake}.",
    "They can. All that is there is {prize}.",
  ),
  lie(
    "The world is to end on Thursday week, everywhere but at {other}, {way}.",
    "It is put about by {townsperson}, who is buying houses cheaply.",
  ),
  lie(
    "The old king is not dead, but asleep at {other}, {way}, with all his knights. It only needs someone to shout.",
    "No king will wake, and there is worse than that to find. {danger}",
  ),
  lie(
    "It is plague at {other}, {way}. Burn anything that comes from there.",
    "The tale comes from {faction}, who mean to keep everyone else away from {prize}.",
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
