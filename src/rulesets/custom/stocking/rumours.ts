import { falsely, partly, truly } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const rumourForms: Tables["rumourForms"] = [
  truly(
    "They are hiring at {other}, {way}. Say what you like about {seated}, they bury you decently.",
    "They are, and they do. Newcomers should know this: {danger}",
  ),
  truly(
    "{keeper} of {seated} has had a bad omen, and will see any stranger who comes to {other}, {way}.",
    "The omen described the party, down to the boots. It did not say whether they were the cure.",
  ),
  truly(
    "{townsperson} has a grown child serving {seated}, at {other}, {way}, and has had no letter since the thaw.",
    "The child has risen fast, and knows something that cannot be put in a letter.",
  ),
  truly(
    "There is to be a feast at {other}, {way}. By the custom of {seated}, nobody can be turned away or killed until it ends.",
    "It ends when {keeper} puts down the cup, and people watch that cup closely.",
  ),
  truly(
    "Carts go to {other} every night with their wheels muffled. It is {way}, and {seated} will pay for silence.",
    "They will pay once. The carts hold what they need for their next move.",
  ),
  truly(
    "Somebody robbed {seated} and lived. They are changing all the locks at {other}, {way}.",
    "It was {townsperson}, who still has a key that works, and got close enough to see {prize}.",
  ),

  truly(
    "My grandmother saw it with her own eye, at {other}, {way}: {prize}.",
    "She did, and it is why she had only the one. {danger}",
  ),
  truly(
    "A raven on the church roof has been saying '{other}' all week. That is {way}. If you feed it, it goes on about {prize}.",
    "The raven is right, and hopes for bodies. {danger}",
  ),
  truly(
    "Four strangers went to {other}, {way}, and their room is paid up to the end of the month. They were after {prize}.",
    "One of them is still alive there. {danger}",
  ),
  truly(
    "A drover's goat went missing near {other}, {way}, and came back pleased with itself. It coughed up {trace}.",
    "It got in and out by a way that nobody guards, and would go again.",
  ),
  truly(
    "Go to {other}, {way}, and ask for {keeper}. Take a present, and do not stare.",
    "A present does make all the difference. So does knowing this: {danger}",
  ),
  truly(
    "The mummers' play has a scene at {other}, {way}. The fool goes in a barrel, and comes out with {prize}.",
    "{townsperson} plays the fool, and knows the scene that is always cut. {danger}",
  ),
  truly(
    "A knight came through asking for {other}. We sent her {way}, and now we have a spare horse.",
    "Her notes are in the saddlebag, and speak of {prize}.",
  ),
  truly(
    "{townsperson} diced with a stranger from {other}, {way}, who said that there was better where this came from. The winnings were {trace}.",
    "There is: {prize}. The stranger lost on purpose, to pass on the luck.",
  ),
  truly(
    "Riders from {faction} have hired every mule in the place, to go to {other}, {way}.",
    "They set out in [1d4+2] days, to fetch {prize}.",
  ),
  truly(
    "The children have a new game called Going to {other}. They all know the rules, and nobody taught them. The real one is {way}.",
    "The game is exact, and whoever watches it is forewarned. {danger}",
  ),
  truly(
    "A dying pedlar paid for his bed with a secret. At {other}, {way}, there is {prize}.",
    "It is true. He has paid for thirty beds with it, and is feeling better.",
  ),
  truly(
    "There is a standing reward of 100 gold for anyone who spends a night at {other}, {way}. It has been standing for a while.",
    "{townsperson} holds the money, and has spent half. {danger}",
  ),
  truly(
    "Our storks came back from {other}, {way}, with something built into a nest. It was {trace}.",
    "They nest there too, and fly in by an opening that a thin person could use.",
  ),
  truly(
    "The priest has forbidden anyone to go to {other}, {way}, or to think about {prize}.",
    "The priest thinks of little else, and would pay for a look.",
  ),
  truly(
    "Shepherds will not take the short way past {other}, {way}, even in a storm.",
    "They are right. {danger}",
  ),
  truly(
    "It is in the tax roll, if you can read: '{other}, {way}. Not collected: {prize}.'",
    "The roll is accurate, and a tenth is still owed by whoever collects it.",
  ),
  truly(
    "{keeper} has sent a pigeon from {other}, {way}. The note says 'On second thoughts, do come.'",
    "They are alive, and would be very glad of a visitor.",
  ),
  truly(
    "The tapestry in the hall has been changing. It is all {other} now, {way}, and they have just put in {prize}.",
    "Something there is advertising. {danger}",
  ),
  truly(
    "A wizard's servant was in here, drunk, and said that his master would give a tower for what is at {other}, {way}.",
    "He meant {prize}. The master would really give about 300 gold.",
  ),
  truly(
    "They hanged a man here last week whose last words were '{other}, {way}, and mind how you go.'",
    "He had got within reach of {prize}. {danger}",
  ),

  partly(
    "Whoever is pure of heart can walk into {other}, {way}, and come out with {prize}.",
    "It is there, but purity has nothing to do with it. {danger}",
  ),
  partly(
    "In the bad times a bishop hid something at {other}, {way}. It was {fake}.",
    "The bishop came back for it. What he overlooked is {prize}.",
  ),
  partly(
    "{other} is quite safe by daylight. It is {way}, and you could be home with {prize}.",
    "The prize is real, and the hour makes no difference. {danger}",
  ),
  partly(
    "{keeper} at {other}, {way}, is three hundred years old, and eats travellers.",
    "Neither is so, but travellers do go missing there. {danger}",
  ),
  partly(
    "Carry a live toad at {other}, and nothing there can touch you. It is {way}.",
    "Something there does need guarding against, and the toad is no help. {danger}",
  ),
  partly(
    "{townsperson} has the only map to {other}, and wants 20 gold for it. All I know is that it is {way}.",
    "The map is good as far as the entrance. The rest was made up to fill the sheet.",
  ),
  partly(
    "The thing that has been taking our hens comes from {other}, {way}. It dropped {trace}.",
    "That did come from there. The hens are being taken by {townsperson}.",
  ),
  partly(
    "It was all carried off from {other} years ago, by {faction}. No use your going {way}.",
    "They tried, lost six people, and left {prize}.",
  ),
  partly(
    "There is a curse on {other}, {way}: all who go there die within the year.",
    "Only those who go unwarned. {danger}",
  ),
  partly(
    "The seventh hour of the seventh day: that is when to go to {other}, {way}, for {fake}.",
    "Any day will do, and what it has is {prize}.",
  ),
  partly(
    "A prince in disguise is living at {other}, {way}. Be civil to everyone there, and you will be made.",
    "There is no prince, but civility is the best way to {prize}.",
  ),
  partly(
    "My cousin got into {other}, {way}, and a voice said his name just as he was reaching for {fake}.",
    "He got as far as seeing the place, and ran. It holds {prize}.",
  ),
  partly(
    "Go to {other}, {way}, and answer three questions, and {keeper} will give you {prize}.",
    "There are no questions. It might be had for help with what they really want.",
  ),
  partly(
    "An army could not take {other}, {way}, but it is foretold that some fools will.",
    "It was foretold by {townsperson}, who says it to all strangers and has shares in the undertaker's. {danger}",
  ),
  partly(
    "Something at {other}, {way}, belongs by right to this town, and we would pay to have it home. It is {fake}.",
    "The town would pay, but has misremembered. It is {prize}.",
  ),

  falsely(
    "A fountain at {other}, {way}, makes the old young. {townsperson} is really ninety.",
    "{townsperson} sells the water, which is from the pump, and has never been to see the real danger. {danger}",
  ),
  falsely(
    "A beautiful captive is held at {other}, {way}, and has smuggled out this lock of hair.",
    "It is from a horse. [1d4+2] robbers wait on the way for rescuers, who tend to bring their best things.",
  ),
  falsely(
    "Whatever was at {other} is dead. A hero came through and told us so, and we gave him 200 gold. It is {way}.",
    "He never went near it. {danger}",
  ),
  falsely(
    "I had it from a talking fish, and fish cannot lie. Go to {other}, {way}, and you will find {fake}.",
    "They can. All that is there is {prize}.",
  ),
  falsely(
    "The world is to end on Thursday week, everywhere but at {other}, {way}.",
    "It is put about by {townsperson}, who is buying houses cheaply.",
  ),
  falsely(
    "The old king is not dead, but asleep at {other}, {way}, with all his knights. It only needs someone to shout.",
    "No king will wake, and there is worse than that to find. {danger}",
  ),
  falsely(
    "It is plague at {other}, {way}. Burn anything that comes from there.",
    "The tale comes from {faction}, who mean to keep everyone else away from {prize}.",
  ),
  falsely(
    "Gold grows in the turf round {other}, {way}. The sheep there have gilded teeth.",
    "One sheep was gilded, by {townsperson}, who has forty spades to sell.",
  ),
  falsely(
    "{other} is only a story to frighten children. Go {way} and you will find a turnip field.",
    "It is there, and the speaker has been, and does not want to talk about it. {danger}",
  ),
  truly(
    "The wizard who did the locks for {seated} was never paid. He drinks here, and {other} is {way}.",
    "For 20 gold he will say which door opens to a sneeze.",
  ),
  truly(
    "They need a fourteenth at table at {other}, {way}. {keeper} is superstitious, and so are all of {seated}.",
    "Any stranger will be seated, and will hear their aim discussed. {danger}",
  ),
  truly(
    "There is a prophecy that {seated} will be undone by someone with your sort of hat. They know it at {other}, {way}.",
    "There is, and {keeper} would sooner hire the hat than fight it.",
  ),
  truly(
    "A dragon flew over last week, going to {other}, {way}. It came back quicker.",
    "It had gone for {prize}. {danger}",
  ),
  truly(
    "My mule was a scholar until he went to {other}, {way}. Ask him anything: one stamp for yes.",
    "He was, and remembers the way to {prize}.",
  ),
  truly(
    "The inn sign was painted from life at {other}, {way}. The painter did it from a good way off.",
    "In one corner, quite small, can be seen {prize}.",
  ),
  truly(
    "Our well has been bringing up odd things. Yesterday it was {trace}, and that is {other} all over. It is {way}.",
    "The stream runs from there, underground, and can be waded by anyone who does not mind the last part.",
  ),
  truly(
    "{keeper} has put up a notice: 'Heroes wanted at {other}, {way}. Must have own sword.'",
    "The last lot had to share. The pay is {prize}.",
  ),
  truly(
    "The thieves' guild has struck {other}, {way}, off its examinations.",
    "Nobody was passing. {danger}",
  ),
  truly(
    "{townsperson} has a scar in the shape of a map. The navel is us, and {other} is {way}.",
    "It is accurate, and was got there. A mole marks {prize}.",
  ),
  truly(
    "The barber's mirror is tired of saying who is fairest. It would rather talk about {other}, {way}, and {prize}.",
    "It is right, but has only seen the place from the front. {danger}",
  ),
  truly(
    "The dwarfs have offered to buy {other}, {way}, unseen, and they never do that.",
    "They have smelt {prize}, and will go up to 300 gold for it.",
  ),
  truly(
    "An elf came through who remembered {other} being built, {way}. She asked whether it had gone off yet.",
    "She left a sketch of the safe way in, six hundred years out of date. {danger}",
  ),
  truly(
    "The king's messenger changed horses here, and talked in his bath. He was bound for {other}, {way}.",
    "He had a warrant for {prize}, and has not been seen since. The warrant is made out to the bearer.",
  ),
  partly(
    "There is a dragon at {other}, {way}, lying on {prize}.",
    "There is no dragon, which is why nobody prepares for the right thing. {danger}",
  ),
  partly(
    "No man can enter {other}, {way}, and live.",
    "It is no kinder to anybody else, as several women have found. {danger}",
  ),
  partly(
    "{keeper} of {other}, {way}, is under a spell, and will be very grateful to whoever breaks it.",
    "They are just like that. They would be grateful for help, though, to the extent of {prize}.",
  ),
  partly(
    "The way into {other}, {way}, is to say 'friend'.",
    "It does no harm. What matters is this: {danger}",
  ),
  partly(
    "{townsperson} found {fake} at {other}, {way}, and was too honest to take it.",
    "It was {prize}, and was too well guarded.",
  ),
  partly(
    "The goblins say that {other}, {way}, is haunted by a terrible giant with a light on its hand.",
    "That was {keeper}, with a candle. The goblins have left a tunnel half dug.",
  ),
  partly(
    "Take a black hen to {other}, {way}, and you will come home with {prize}.",
    "The hen makes no difference, but is company. {danger}",
  ),
  partly(
    "A wizard has put all his power in something at {other}, {way}. It looks like {trace}.",
    "There are plenty of those, and none has any power. What he left was {prize}.",
  ),
  partly(
    "It is a year's bad luck to go to {other}, {way}, and that is all that there is to it.",
    "It is usually over much sooner. {danger}",
  ),
  falsely(
    "Whoever spends a night at {other}, {way}, wakes up a poet or a king.",
    "They wake up stiff. {townsperson} hires out the blankets.",
  ),
  falsely(
    "The end of the rainbow was dug up at {other}, {way}, and they found {fake} and left it for manners.",
    "Nobody has ever left anything for manners. There is {prize}.",
  ),
  falsely(
    "{keeper} at {other}, {way}, is your long-lost uncle. You have the nose.",
    "The teller says this to everyone, for a drink. {keeper} has had eleven nephews this year.",
  ),
  falsely(
    "All the monsters at {other}, {way}, are one man with a lot of costumes.",
    "It is a comfort to think so. {danger}",
  ),
  falsely(
    "There is a school for heroes at {other}, {way}. I can take your fees here.",
    "There is none. Last term's class is still wandering about nearby.",
  ),
  falsely(
    "A mermaid told me that {fake} was washed up at {other}, {way}, in the great flood.",
    "She was a seal, and the teller was drunk.",
  ),
];
