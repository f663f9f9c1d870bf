import { falsely, partly, truly } from "../../../kit/stocking/shorthand";
import type { Tables } from "./kinds";

export const rumourForms: Tables["rumourForms"] = [
  truly(
    "If it is a curse that ails you, {seated} will want to hear of it. Better to go to them at {other}, {way}, than to be fetched.",
    "They have heard already, from {townsperson}.",
  ),
  truly(
    "A rider from {seated} was here, asking for strangers with no family. You are to ask for {keeper} at {other}, {way}.",
    "The work is real, and so is the reason for the question. {danger}",
  ),
  truly(
    "There have been lights all night at {other}, {way}. My gran says that {seated} did the same before the bad year.",
    "They are close to what they are working towards, and a guest could see how close.",
  ),
  truly(
    "{townsperson} has knelt to {seated}. I saw the mud of {other} on those knees, and that is {way}.",
    "It was to beg for more time. The debt is a person.",
  ),
  truly(
    "Do {seated} one good turn and you can name your reward. They keep house at {other}, {way}.",
    "They would go as far as {prize}.",
  ),
  truly(
    "Somebody has run from {seated}, and {keeper} has sworn to have them back at {other} by the new moon.",
    "The runaway is under {townsperson}'s floor, and knows what they most want hidden.",
  ),
  truly(
    "Never go empty-handed to {seated}. Take salt or news to {other}, {way}, and do not sit until you are asked.",
    "It is good advice, as far as it goes. {danger}",
  ),

  truly(
    "A man came back from {other}, {way}, and said only one thing until he died. He wanted {prize}.",
    "It is still there. This is what he met: {danger}",
  ),
  truly(
    "We tell the children that if they are bad they will be sent to {other}, {way}. One was, last spring.",
    "The child is alive, near there, and knows the place well. {danger}",
  ),
  truly(
    "{townsperson} has made a will, and bought a lantern, and asked how far it is to {other}.",
    "It is {way}. The hope is for {prize}.",
  ),
  truly(
    "It is painted on the church wall, behind the damp: {other}, {way}, and a saint holding {prize}.",
    "The painter had been there. The small figures at the bottom show this: {danger}",
  ),
  truly(
    "A drowned woman spoke at her own wake. She said that at {other}, {way}, there is {prize}.",
    "The dead do not lie, but they leave things out. {danger}",
  ),
  truly(
    "Word is that {faction} sent six people to {other}, {way}. Six hats have been sent back.",
    "They were after {prize}. Two are alive.",
  ),
  truly(
    "If you pass {other}, {way}, look in on {keeper}. Nobody has had the nerve since harvest.",
    "Help would be welcome, and might be repaid with {prize}.",
  ),
  truly(
    "The cat brought in {trace}. There is only one place that comes from, and it is {other}, {way}.",
    "The cat goes every week, by a safe way, and can be followed.",
  ),
  truly(
    "The drovers put wax in their ears and a coin in their shoe to go by {other}, {way}.",
    "Neither helps. {danger}",
  ),
  truly(
    "Three people here have had the same dream, of {other}, {way}, and of {prize}.",
    "It is there, and it wants to be fetched. A fourth dreamer has already set out.",
  ),
  truly(
    "Whoever goes to {other}, {way}, is a hanged man's heir. His will leaves them {prize}.",
    "The bequest is good in law. He did it out of spite. {danger}",
  ),
  truly(
    "The swallows will not fly over {other}, {way}. You can see the hole in the flock.",
    "They know their business. {danger}",
  ),
  truly(
    "{keeper} has sent from {other} for a great deal of rope, one candle and a priest. The priest will not go.",
    "Matters there are coming to a head this week. The place is {way}.",
  ),
  truly(
    "My mother was in service near {other}, {way}. On her deathbed she would talk of nothing but {prize}.",
    "She had seen it, and left a plan of the place. {danger}",
  ),
  truly(
    "The lots were cast three times for where our trouble comes from, and three times they said {other}, {way}.",
    "It did start there, when {townsperson} brought home {trace}.",
  ),
  truly(
    "A grey gentleman is offering ten more years of life for {prize}. He says to try {other}, {way}. He does not blink.",
    "He pays, with someone else's. It would be better if he did not have it.",
  ),
  truly(
    "There is a verse of the harvest song that we do not sing. It is about {other}, {way}.",
    "Anyone who is bought a drink will mutter it, and it is a fair warning. {danger}",
  ),
  truly(
    "A pedlar came from {other}, {way}, and paid for his bed with {trace}. He was glad to be shut of it.",
    "He left behind something better: {prize}.",
  ),

  partly(
    "Whoever spends a night at {other}, {way}, is rid of any curse, and comes away with {prize}.",
    "The second part can be managed. The curse stays. {danger}",
  ),
  partly(
    "The evil at {other}, {way}, was laid by a bishop years ago. Anyone could go and pick up {prize}.",
    "The bishop got as far as the inn. {danger}",
  ),
  partly(
    "{keeper} at {other}, {way}, has sold their soul, and eats travellers.",
    "They are in trouble, and eat mostly turnips. The real danger is this: {danger}",
  ),
  partly(
    "There are two things worth having at {other}, {way}: {prize}, and {fake}.",
    "Only the first is there. The second was added by {townsperson}, to improve the story.",
  ),
  partly(
    "You are safe at {other}, {way}, so long as you wear your coat inside out.",
    "There is something to be safe from, and the coat makes no difference. {danger}",
  ),
  partly(
    "Only a seventh child can go to {other}, {way}, and come back with {prize}.",
    "Anyone can. A seventh child in {town} is being got ready to try, and is six.",
  ),
  partly(
    "{townsperson} goes to {other}, {way}, to dance with the devil.",
    "The visits are real, but they are to a child's grave. Nobody else knows the safe path in.",
  ),
  partly(
    "All that was at {other}, {way}, has been carried off by {faction}.",
    "They tried, and ran, and said that they had. They left {prize}.",
  ),
  partly(
    "{keeper} has died at {other}, {way}, with no heir. It is first come, first served.",
    "They are not dead, and are tired of people arriving with sacks. There is {prize}.",
  ),
  partly(
    "At {other}, {way}, there is {prize}, but that is only at the full moon.",
    "The moon has nothing to do with it, except that every other fool will be there then.",
  ),
  partly(
    "A hound as big as a calf guards {other}, {way}, and under its paws is {prize}.",
    "There is no hound. People would rather say that than this: {danger}",
  ),
  partly(
    "The old king hid his whole treasury at {other}, {way}.",
    "He hid what he had left, which was {prize}.",
  ),
  partly(
    "My brother went to {other}, {way}, and did so well that he has never needed to write.",
    "He got there. {danger}",
  ),
  partly(
    "You will be safe at {other}, {way}, if you show the right token. I can sell you one: {trace}.",
    "It does come from there. It was stolen, and will be recognised.",
  ),
  partly(
    "What is at {other}, {way}, is spreading. It will be at our doors by winter.",
    "It has not moved in years. {townsperson} is buying up the houses of those who leave. {danger}",
  ),
  partly(
    "A saint has appeared at {other}, {way}, and is giving away {prize}.",
    "The thing is there. Nobody is giving it away, and forty pilgrims are about to learn this: {danger}",
  ),

  falsely(
    "The one who laid every curse in this country lives at {other}, {way}. Kill them and it all stops.",
    "It would stop nothing. The last three who believed it killed a passing tinker.",
  ),
  falsely(
    "A head on the town gate told me that {other}, {way}, holds {fake}.",
    "It says that to everyone, to have some news brought back. What is there is {prize}.",
  ),
  falsely(
    "There is no such place as {other}. People who go {way} just fall in a bog.",
    "It is there. The story is paid for by {faction}, who have their eye on {prize}.",
  ),
  falsely(
    "The dead can be bought back at {other}, {way}, at a coin for each pound that they weighed.",
    "They cannot. A widower has set out with all that he owns. {danger}",
  ),
  falsely(
    "{keeper} of {other}, {way}, is the rightful king, and will ennoble whoever kneels first.",
    "They are nothing of the kind, and the kneeling has been getting in the way.",
  ),
  falsely(
    "This map is drawn on real skin. It shows {other}, {way}, and the cross marks {fake}.",
    "{townsperson} makes them, from pigs. The place has only {prize}.",
  ),
  falsely(
    "Our missing children are at {other}, {way}. We are going on Bellday, with torches.",
    "They ran off to join {faction}, and {townsperson} helped them.",
  ),
  falsely(
    "Nothing has ever gone wrong at {other}, {way}. It is a lovely spot for a rest.",
    "The teller is under a curse to recommend it. {danger}",
  ),
  falsely(
    "A dragon has died at {other}, {way}, and is lying on {fake}.",
    "It was a sunset and a dead cow. {danger}",
  ),
  falsely(
    "A lady in green waits at {other}, {way}, every new moon. She gives the first comer {fake}.",
    "There is no lady. Robbers tell the tale, and wait half way.",
  ),
  truly(
    "Every curse that is lifted in these parts ends up with {seated}. They have carts going to {other}, {way}.",
    "They have a use for them, and it is their aim. {keeper} would show a buyer round.",
  ),
  truly(
    "{keeper} has been asking what day each of you was born. That is {seated}, at {other}, {way}.",
    "One of the party fits a prophecy of theirs, and could name a price.",
  ),
  truly(
    "The milk turns whenever {seated} hold a council. It turned last night, and it is {way} to {other}.",
    "They have fallen out, and the losers would talk. {danger}",
  ),
  truly(
    "A baby here was born with {trace} in its fist. The midwife says that means {other}, {way}.",
    "It does. The child will not thrive until the thing is taken back.",
  ),
  truly(
    "My dead husband has moved to {other}, {way}. He says that there is more going on.",
    "He comes home on Sundays, and has mentioned {prize}.",
  ),
  truly(
    "The sieve and shears were asked where help lies, and they flew {way}. That is {other}.",
    "They meant {prize}, and have not come back.",
  ),
  truly(
    "The beggars have a mark for {other}, {way}. It is the one for a bad dog, but bigger.",
    "The beggars are never wrong. {danger}",
  ),
  truly(
    "{townsperson} went to {other}, {way}, for one night, and has laid an extra place ever since.",
    "Something did come back too. It is homesick, and would guide them to {prize}.",
  ),
  truly(
    "It rained frogs on Monday, and one of them said that it was from {other}, {way}.",
    "It was a person there, until it reached for {prize}. {danger}",
  ),
  truly(
    "When the pond is still, you can see {other} in it, though that is {way}. Someone there is holding up a sign.",
    "It is {keeper}, and the sign says Bring help.",
  ),
  truly(
    "We leave the last house on that side empty, because it faces {other}, {way}.",
    "The last tenant watched for a year, and wrote it all on the wall. {danger}",
  ),
  truly(
    "The hangman will take {prize} in place of his fee. He says that it is at {other}, {way}.",
    "He would, and would lose the rope as well. There is a hanging on Bellday.",
  ),
  truly(
    "A knight left his heart here to be called for, and went to {other}, {way}. It is still going.",
    "He is alive, and stuck, within reach of {prize}.",
  ),
  partly(
    "Walk backward into {other}, {way}, and it will think that you are leaving. Then you may have {prize}.",
    "The thing is there. Walking backward only means not seeing this: {danger}",
  ),
  partly(
    "{keeper} at {other}, {way}, can lift any curse, but must be asked three times.",
    "They cannot, but know who laid one of the party's, and will say at the third asking.",
  ),
  partly(
    "What is at {other}, {way}, only takes the wicked.",
    "It has found everyone wicked so far. {danger}",
  ),
  partly(
    "{townsperson} has been rich ever since going to {other}, {way}, and finding {fake}.",
    "The money is from {faction}, for keeping quiet about {prize}.",
  ),
  partly(
    "There is a sleeper at {other}, {way}, who wants only a kiss, and comes with {prize}.",
    "The goods are there. Nobody is asleep, and {keeper} is tired of it.",
  ),
  partly(
    "The curse on {other}, {way}, was for a hundred years, and they are up on Bellday.",
    "It was a hundred and one. A crowd is going, with baskets. {danger}",
  ),
  partly(
    "Nothing at {other}, {way}, can hurt you if you do not tell it your name.",
    "It has no interest in names. {danger}",
  ),
  partly(
    "Our founder left a blessing for us at {other}, {way}, and we have never liked to go for it.",
    "It was not meant kindly, but it is worth having: {prize}.",
  ),
  partly(
    "If you hear crying at {other}, {way}, keep walking. It is how it gets you.",
    "The crying is {keeper}, who could do with a friend. What gets you is this: {danger}",
  ),
  falsely(
    "You can leave a curse at {other}, {way}, like a kitten, and it will not find its way home.",
    "It is back before its owner, and has met others.",
  ),
  falsely(
    "{keeper} of {other}, {way}, has no back. Go round and look.",
    "They have, and are sick of being walked round. {townsperson} started it.",
  ),
  falsely(
    "My cow told me at midnight on the holy eve that {fake} is at {other}, {way}.",
    "The cow wants the teller out of the way.",
  ),
  falsely(
    "Everyone who goes to {other}, {way}, comes back a year younger. Look at {townsperson}.",
    "That is a child of the one who went, keeping up the pension.",
  ),
  falsely(
    "The door to heaven is at {other}, {way}, and is left on the latch on Fridays.",
    "A pardoner sells the directions. {danger}",
  ),
  falsely(
    "It was a witch at {other}, {way}, who dried our well. She keeps the water in {fake}.",
    "There is no witch. {townsperson} dropped something down it that must not be found.",
  ),
];
