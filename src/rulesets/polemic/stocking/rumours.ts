import type { Tables } from "./kinds";

export const rumourForms: Tables["rumourForms"] = [
  {
    truth: "true",
    text: "Anyone with their own mask can get a week's work from {seated}. Ask for {keeper} at {other}, {way}.",
    secret: "The last people who were hired had their own masks too. These are now in the stores.",
  },
  {
    truth: "true",
    text: "They have been buying rope, tar and coffins at {other}, {way}. Whatever is planned by {seated}, it is for this season.",
    secret: "It is. A visitor who keeps their eyes open can learn the aim, and how far the clock has run.",
  },
  {
    truth: "true",
    text: "{townsperson} has had a black-edged card from {seated}, and must answer it at {other}, {way}, or send somebody.",
    secret: "Whoever goes is taken for the person invited. {danger}",
  },
  {
    truth: "true",
    text: "Do not be caught by a Front near {other}, {way}. You will be taken in by {seated}, and then you will owe them.",
    secret: "They call in the favour within the month, and it is to do with their aim.",
  },
  {
    truth: "true",
    text: "{keeper} has fallen out with the rest of {seated}, and eats alone. You could do worse than call at {other}, {way}.",
    secret: "A friend from outside could ask for {prize}.",
  },
  {
    truth: "true",
    text: "Somebody here counts our filters for {seated}. The figures go to {other}, {way}, in a pie.",
    secret: "It is {townsperson}, who does not know what is in the pies.",
  },
  {
    truth: "true",
    text: "There is a reward out from {seated}, for people of just your description. You might go to {other}, {way}, and claim it.",
    secret: "It is meant for another party, but they will settle for this one, and have a job in mind.",
  },
  {
    truth: "true",
    text: "A salvager crawled in from {other}, {way}, and used her last filter to tell us about {prize}.",
    secret: "She had her hand on it. {danger}",
  },
  {
    truth: "true",
    text: "My gran got as far as {other}, {way}, in the first winter. She never stopped talking about {prize}.",
    secret: "She left it, for this reason. {danger}",
  },
  {
    truth: "true",
    text: "The Late Post has been trying to deliver a receipt to {other}, {way}. It is for {prize}.",
    secret: "The goods arrived before the receipt. {danger}",
  },
  {
    truth: "true",
    text: "{townsperson} talks while asleep, and we all sleep in one room. It is always {other}, and always {prize}.",
    secret: "The sleeper has been there, and ran. {danger}",
  },
  {
    truth: "true",
    text: "There is a patent medicine that has {other}, {way}, on the label. The testimonials all mention {prize}.",
    secret: "The medicine is ditchwater, but the testimonials are genuine, and posthumous. {danger}",
  },
  {
    truth: "true",
    text: "On the last clear day, we saw somebody waving from {other}, {way}. We waved back.",
    secret: "It was {keeper}, who still needs help, and remembers the waving.",
  },
  {
    truth: "true",
    text: "A tinker would not take our money. She said that she was saving her room for {prize}, from {other}, {way}.",
    secret: "She will get there in about nine days, by snail. {danger}",
  },
  {
    truth: "true",
    text: "This came out of a Bellows Hound: {trace}. There is only one place that it can be from, and that is {other}, {way}.",
    secret: "The owner had been going back for {prize}.",
  },
  {
    truth: "true",
    text: "A bounty has been cried by {faction} for {prize}. Everybody knows that it is at {other}, {way}, and nobody is going.",
    secret: "They will pay 150 silver. This is why nobody is going. {danger}",
  },
  {
    truth: "true",
    text: "If you are going by {other}, {way}, take {keeper} something to read. You will not be sorry.",
    secret: "A gift gets a fair warning. {danger}",
  },
  {
    truth: "true",
    text: "Three parties have gone to {other}, {way}, for {prize}. We have let their bunks.",
    secret: "It is still there, and so is their gear. {danger}",
  },
  {
    truth: "true",
    text: "The rain has eaten the whitewash off our wall, and there is an old notice under it. It offers {prize}, at {other}, {way}.",
    secret: "The offer was never taken up. {danger}",
  },
  {
    truth: "true",
    text: "A man came through selling shares in {prize}. We put him out, but it really is at {other}, {way}.",
    secret: "He has sold eleven halves, and the shareholders are on their way.",
  },
  {
    truth: "true",
    text: "{townsperson} came back from {other}, {way}, with white hair and a list of things not to touch.",
    secret: "The list is for sale, at 20 silver. It begins with this. {danger}",
  },
  {
    truth: "true",
    text: "The Stilt Heron dropped {trace} on our roof. It had come from the direction of {other}, {way}.",
    secret: "It passed over something better, which is {prize}.",
  },
  {
    truth: "true",
    text: "{keeper} of {other} used to come in for filters every month, and has missed two. It is {way}, if anyone cared.",
    secret: "They are alive, and on the last one. For a new filter they would part with {prize}.",
  },
  {
    truth: "true",
    text: "Our last priest confessed on his deathbed to having hidden from the end at {other}, {way}, beside {prize}.",
    secret: "He left out how he came to be the only one. {danger}",
  },
  {
    truth: "true",
    text: "Somebody has been chalking the way to {other} on our door, every night, from outside. It is {way}.",
    secret: "It is {keeper}, who is too proud to knock.",
  },
  {
    truth: "true",
    text: "The old carter will tell you for a drink that he delivered {prize} to {other}, {way}, on the very last day.",
    secret: "He was never paid, and so it is legally his. He would sell the claim for another drink.",
  },
  {
    truth: "true",
    text: "A Charcoal Burner told us to stay away from {other}, {way}, and they are not nervous people.",
    secret: "This is why. {danger}",
  },
  {
    truth: "half",
    text: "There is nobody at {other} now, and {prize} is just lying there. It is {way}.",
    secret: "It is there, and so is {keeper}.",
  },
  {
    truth: "half",
    text: "{other} is quite safe, so long as you go in Clear weather. It is {way}, and you could come back with {prize}.",
    secret: "The weather has nothing to do with it. {danger}",
  },
  {
    truth: "half",
    text: "{keeper} at {other}, {way}, eats people.",
    secret: "It was once, and they had asked to be. The real danger is this. {danger}",
  },
  {
    truth: "half",
    text: "{keeper} will hand over {prize} to anyone who can name six birds. Try {other}, {way}.",
    secret: "They will listen to the birds with tears in their eyes, and then name the real price.",
  },
  {
    truth: "half",
    text: "Whoever goes into {other}, {way}, is dead within the hour. It is a curse.",
    secret: "It is no curse, and can be got round. {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} is the rightful owner of {prize}, and will go halves with whoever fetches it from {other}, {way}.",
    secret: "It is there. The claim is based on a dream.",
  },
  {
    truth: "half",
    text: "The gas never comes to {other}, {way}. It is something to do with {prize}.",
    secret:
      "That is there, but the gas comes as often as anywhere. The teller has been twice, and was lucky.",
  },
  {
    truth: "half",
    text: "There is a ghost at {other}, {way}. It goes about sighing, and leaves {trace} where it has been.",
    secret: "It is {keeper}, who is alive, and would be hurt to hear this.",
  },
  {
    truth: "half",
    text: "They have cleared out {other}, {way}. It was people from {faction}, and they got {prize}.",
    secret: "They went, and said that they had. {danger}",
  },
  {
    truth: "half",
    text: "You can get {prize} at {other}, {way}, and there are dozens more where that came from.",
    secret: "There is no more than that, and somebody else was told the same thing yesterday.",
  },
  {
    truth: "half",
    text: "The only thing to fear at {other}, {way}, is {keeper}. Strike first.",
    secret: "They are the one who could have given a warning. {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} has a sweetheart at {other}, {way}, and slips out to it in all weathers.",
    secret: "The visits are real. The attraction is {prize}.",
  },
  {
    truth: "half",
    text: "A Barbarian strolled through {other}, {way}, and says that there is nothing there but {prize}.",
    secret: "It happened to the Barbarian too, who did not notice. {danger}",
  },
  {
    truth: "half",
    text: "There is a back way into {other}, {way}. You go in on the side away from the wind, and there is {prize}.",
    secret: "The back way exists, and leads straight to this. {danger}",
  },
  {
    truth: "half",
    text: "{keeper} is a spy for {faction}, and sits at {other}, {way}, writing down who goes by.",
    secret: "They were asked, and refused, and have been expecting a visit ever since.",
  },
  {
    truth: "half",
    text: "It all began at {other}, {way}. That is where the gas came from, and the proof is {prize}.",
    secret: "Every settlement says this of somewhere. The thing is there, though.",
  },
  {
    truth: "half",
    text: "We buried a stranger who had a map of {other}, and {trace}. The cross is said to mark {prize}.",
    secret: "The map is right but for one thing: the cross is on the danger. {danger}",
  },
  {
    truth: "half",
    text: "{keeper} died last winter, and left {prize} to whoever comes first. It is at {other}, {way}.",
    secret: "The will is real. The death was a misunderstanding.",
  },
  {
    truth: "half",
    text: "There is a voice at {other}, {way}, that lures people in. Stop your ears, and you can walk out with {prize}.",
    secret: "The only voice is that of {keeper}, shouting a warning. {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} has been to {other}, {way}, and has made it safe.",
    secret: "They got within sight of it, and thought that it looked safe. {danger}",
  },
  {
    truth: "half",
    text: "A child went missing, and turned up at {other}, {way}, playing with {prize}. Not a scratch on her.",
    secret: "Something turned up, and it is very like her. {danger}",
  },
  {
    truth: "false",
    text: "It is well known that {other}, {way}, has {fake}. My cousin all but saw it.",
    secret: "The cousin has never left the building. What is there is {prize}.",
  },
  {
    truth: "false",
    text: "There is grass at {other}, {way}. Acres of it, with a cow.",
    secret: "There is a picture of a cow. {danger}",
  },
  {
    truth: "false",
    text: "The King is at {other}, {way}, with the fleet, and is taking names for the voyage out.",
    secret: "The story is spread by {townsperson}, who buys up the bunks of those who go.",
  },
  {
    truth: "false",
    text: "{keeper} at {other}, {way}, has a cure for the cough, and is keeping it back.",
    secret: "They have none, and have been burgled for it four times.",
  },
  {
    truth: "false",
    text: "A pedlar sold me the only key to {other}, {way}, where there is {fake}. I could let you have it.",
    secret: "The pedlar has sold nine. It fits a tea caddy.",
  },
  {
    truth: "false",
    text: "Everyone at {other} was taken by the last Front. It is {way}, and it would be no sin to go and tidy up.",
    secret: "{keeper} is in good health, and has had enough of tidiers.",
  },
  {
    truth: "false",
    text: "You need no mask at {other}, {way}. The air there is like wine.",
    secret: "The Mask Thieves put this about, and wait where people take them off.",
  },
  {
    truth: "false",
    text: "An order has gone out from {faction} that nobody is to go near {other}, {way}. That is because of {fake}.",
    secret: "There was no order, and is no such thing. There is {prize}.",
  },
  {
    truth: "false",
    text: "{townsperson} murdered a salvager at {other}, {way}, for {fake}, and hid both there.",
    secret: "It is slander, from someone who wants the bunk by the stove.",
  },
  {
    truth: "false",
    text: "A talking sheep told my brother to go to {other}, {way}, and dig for {fake}.",
    secret: "He misheard. It was trying to warn him. {danger}",
  },
  {
    truth: "false",
    text: "There is a tunnel from {other}, {way}, that goes all the way to somewhere that this never happened.",
    secret: "It goes eleven feet. Those who went in were too ashamed to come home.",
  },
  {
    truth: "false",
    text: "Whoever spends a night at {other}, {way}, is never troubled by the gas again.",
    secret: "It makes no difference to the gas. {danger}",
  },
  {
    truth: "false",
    text: "The almanac says that {fake} will be found at {other} this month, by a party of strangers.",
    secret: "The almanac is written by {townsperson}, who wants the party out of the way.",
  },
  {
    truth: "true",
    text: "There is a dance at {other}, {way}, on Saturday, and {seated} are short of partners. Masks will be worn.",
    secret: "Everyone who matters will be there, and nobody can tell who anybody is. {danger}",
  },
  {
    truth: "true",
    text: "Our filters go to {seated} now, and we get a receipt. If you want to complain, it is {keeper} at {other}, {way}.",
    secret: "Those who complain in person get theirs back. Nobody has tried.",
  },
  {
    truth: "true",
    text: "A man has come from {other}, {way}, to measure us for something. He says that {seated} will explain.",
    secret: "The measurements are for their aim, and he has left his notebook at {townsperson}'s.",
  },
  {
    truth: "true",
    text: "The wind was from {other} on Tuesday, and it left {trace} in the porch. That is {way}.",
    secret: "The wind could not shift the best of it, which is {prize}.",
  },
  {
    truth: "true",
    text: "The insurance has a brass plate on {other}, {way}, and a man still goes to polish it.",
    secret: "He has seen {prize}, and is not allowed to touch. He could leave a door open.",
  },
  {
    truth: "true",
    text: "We had a lodger who screamed “{other}” every night at ten past two. We set the clock by him. It is {way}.",
    secret: "He had his reasons. {danger}",
  },
  {
    truth: "true",
    text: "It is in the guide book: “{other}, {way}. The visitor should on no account miss {prize}.”",
    secret: "The book is out of date in one respect. {danger}",
  },
  {
    truth: "true",
    text: "{keeper} has written from {other}, {way}, to say that all is well, and has underlined it five times.",
    secret: "All is not. Anyone who came would be wept on, and offered {prize}.",
  },
  {
    truth: "true",
    text: "The cat's-meat man gets something from {other}, {way}, and has bought a second hat.",
    secret: "He only goes to the edge, and picks up what is left of those who went for {prize}.",
  },
  {
    truth: "true",
    text: "{townsperson} won a ticket in the raffle, and the prize has to be fetched from {other}, {way}.",
    secret: "It is {prize}. The raffle was got up by somebody who dislikes {townsperson}.",
  },
  {
    truth: "true",
    text: "The Congregation goes round {other}, {way}, and drops its voice.",
    secret: "Even they have standards. {danger}",
  },
  {
    truth: "true",
    text: "My leg was taken off at {other}, {way}, and I can still feel what it is lying against.",
    secret: "It is lying against {prize}, and the teller can say when anything walks past.",
  },
  {
    truth: "true",
    text: "A medium here got through to the other side, and it was only {other}, {way}.",
    secret: "It was {keeper}, who would like some candles sent.",
  },
  {
    truth: "true",
    text: "There is a picture of {other} on our biscuit tin. It is {way}, and if you look closely there is a little man running.",
    secret: "The artist drew from life. {danger}",
  },
  {
    truth: "half",
    text: "There is nothing wrong with {other}, {way}, that a good airing would not put right. You could have {prize} for the asking.",
    secret: "It is there, but it will take more than asking. {danger}",
  },
  {
    truth: "half",
    text: "{keeper} at {other}, {way}, is a hundred and ten, and has never worn a mask.",
    secret: "They are neither, but have let it be thought, and would pay to keep it so.",
  },
  {
    truth: "half",
    text: "The Bank sent its gold to {other}, {way}, the night before. My father held the horse.",
    secret: "The cart was a decoy. All that is there is {prize}.",
  },
  {
    truth: "half",
    text: "Hold your breath and count sixty, and you can be in and out of {other} with {prize}. It is {way}.",
    secret: "It takes nearer two hundred. {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} left a baby at {other}, {way}, and it has been brought up by the weather.",
    secret: "It was a parcel, and {townsperson} would give 50 silver to have it back unopened.",
  },
  {
    truth: "half",
    text: "The lights at {other}, {way}, are the dead, having a whist drive.",
    secret: "They are searchers from {faction}, who have not yet found {prize}.",
  },
  {
    truth: "half",
    text: "You must take a present to {other}, {way}. They like {trace}.",
    secret: "That is what they have too many of. Anything else would be welcome.",
  },
  {
    truth: "half",
    text: "A professor proved that {other}, {way}, is the safest place in the county, and went to live there.",
    secret: "He was right about the gas. {danger}",
  },
  {
    truth: "half",
    text: "The Mask Thieves keep their takings at {other}, {way}, and are all away on Mondays.",
    secret: "They looked at it, and did not care for it. They left {prize}.",
  },
  {
    truth: "false",
    text: "It is still last year at {other}, {way}. If you hurry you can warn them.",
    secret: "It is not. Several people have arrived out of breath. {danger}",
  },
  {
    truth: "false",
    text: "They are giving out new lungs at {other}, {way}. You have to bring the old ones.",
    secret: "It was started by the undertaker, in a slow month.",
  },
  {
    truth: "false",
    text: "I dropped {fake} at {other}, {way}, and am too well bred to go back for it.",
    secret: "The teller has never had such a thing, and wants to see whether the path is safe.",
  },
  {
    truth: "false",
    text: "A bird was heard at {other}, {way}. A real one, going tweet.",
    secret: "It is a hinge. Half of {town} means to walk out on Sunday and listen.",
  },
  {
    truth: "false",
    text: "{keeper} of {other}, {way}, has the tap that turns it all off, and is holding out for a title.",
    secret: "They have a tap. It is not joined to anything, and they have never claimed so.",
  },
  {
    truth: "false",
    text: "The end of the world stops at {other}, {way}. There is a rope across, and people on the far side, staring.",
    secret: "It goes on. {townsperson} tells this to anyone whose bunk is wanted.",
  },
];
