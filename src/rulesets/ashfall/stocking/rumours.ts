import type { Tables } from "./kinds";

export const rumourForms: Tables["rumourForms"] = [
  {
    truth: "true",
    text: "There is paid work for strangers with {seated}. Ask for {keeper} at {other}, {way}.",
    secret: "There is, because their own people have refused it. Danger: {danger}",
  },
  {
    truth: "true",
    text: "If you mean to last out here, pay your respects to {seated} before they send for you. They are at {other}, {way}.",
    secret: "They have the party's description already, from {townsperson}.",
  },
  {
    truth: "true",
    text: "{keeper} has not slept for a week, and all of {other} is on edge. Keep clear of {seated}, or make yourself useful. It is {way}.",
    secret: "Somebody close is selling their plans. Whoever names the traitor could ask for {prize}.",
  },
  {
    truth: "true",
    text: "{townsperson} slips off every month to {other}, {way}, and comes back with money from {seated}.",
    secret: "It is the price of a full account of this town's guns and stores.",
  },
  {
    truth: "true",
    text: "Carts have been going into {other}, {way}, all month, and coming out empty. Something is being got ready by {seated}.",
    secret:
      "The last cart goes in five days, and {townsperson} is to drive it. There is room for four under the load.",
  },
  {
    truth: "true",
    text: "A runaway from {seated} is hiding in somebody's loft here, and knows every door in {other}, {way}.",
    secret:
      "The loft is {townsperson}'s. The runaway wants safe passage, and will pay with the secret of {seated}.",
  },
  {
    truth: "true",
    text: "At {other}, {way}, anyone who brings news of their enemies gets a meal and a hearing from {seated}.",
    secret: "They do, and the news is checked while the guest waits. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A scavenger came back from {other}, {way}, with no eyebrows, talking about {prize}.",
    secret: "It is there, and the scavenger has drawn a map on a bandage. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A dying driver paid for a last drink with this: at {other}, {way}, there is {prize}.",
    secret: "The driver told two other people as well. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{townsperson} has been quietly buying rope and asking the way to {other}, {way}.",
    secret:
      "The plan is to get {prize}. It needs three more people, and has not allowed for the place. Danger: {danger}",
  },
  {
    truth: "true",
    text: "There is a standing offer from {faction} for {prize}, last seen at {other}, {way}.",
    secret: "The offer is 200 credits, and two crews have tried. Danger: {danger}",
  },
  {
    truth: "true",
    text: "The children have a skipping rhyme about {other}, {way}. It lists the ways to die there.",
    secret: "The last verse is accurate, and anyone who learns it is forewarned. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{keeper} at {other}, {way}, needs help, and is too proud to send for it.",
    secret: "Help would be resented, and then rewarded with {prize}.",
  },
  {
    truth: "true",
    text: "A lodger just in from {other}, {way}, says that there is plenty more where this came from: {trace}.",
    secret: "The lodger was frightened off within sight of {prize}.",
  },
  {
    truth: "true",
    text: "A voice on the radio reads out a stock list every night. The bearing is {other}, {way}.",
    secret: "One item on the list is still there: {prize}.",
  },
  {
    truth: "true",
    text: "The caravans now go half a day out of their way to miss {other}, {way}.",
    secret: "They have reason, and would pay 100 credits to have their road back. Danger: {danger}",
  },
  {
    truth: "true",
    text: "Four went to {other}, {way}, after {prize}. Their mule came home.",
    secret: "One of the four is alive, and hiding near the place. Danger: {danger}",
  },
  {
    truth: "true",
    text: "An old insurance map marks {other}, {way}, with three exclamation marks.",
    secret: "Two are for {prize}, and the third is a warning. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{keeper} of {other}, {way}, was in town last month, buying bandages and paying too much.",
    secret: "Somebody had been careless. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A prisoner here says that {other}, {way}, holds {prize}, and will say just where for a hacksaw.",
    secret: "The prisoner is honest, as far as that goes. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{townsperson}'s grandmother always said that if things got bad, the family should go to {other}, {way}.",
    secret: "She knew about {prize}, and worked the way to it into a quilt.",
  },
  {
    truth: "true",
    text: "Scouts from {faction} have been seen measuring things at {other}, {way}.",
    secret: "In ten days they will come in force for {prize}.",
  },
  {
    truth: "true",
    text: "A frame walked in from {other}, {way}, said 'Unclaimed property', and fell over.",
    secret: "Its docket describes {prize}, and entitles the bearer to collect.",
  },
  {
    truth: "true",
    text: "A trader will give a week's water just to be told who is at {other} now. It is {way}.",
    secret: "The trader will pay, and means to go after {prize}.",
  },
  {
    truth: "true",
    text: "The last storm uncovered something at {other}, {way}. A herder saw it and kept walking.",
    secret: "The herder saw the way to {prize}, and will show it for 10 credits.",
  },
  {
    truth: "true",
    text: "A body came in on a cart from {other}, {way}. Tied round its neck was {trace}.",
    secret: "It is a warning from a rival crew, who are after {prize}.",
  },
  {
    truth: "true",
    text: "There is a bet of 100 credits in the bar that nobody can spend a night at {other}, {way}, and bring back proof.",
    secret: "The money is real. For proof they would take {trace}. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A drunk who was found wandering near {other}, {way}, will talk of nothing but {prize}.",
    secret: "Sober, the drunk could guide them, and would warn them in time. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A will was read here last week. Whoever goes to {other}, {way}, is to have {prize}.",
    secret: "The will is good, but means nothing to anyone there. Danger: {danger}",
  },
  {
    truth: "half",
    text: "They say that {other}, {way}, is quite safe now, and that anyone could help themselves to {prize}.",
    secret: "It is there. The place is not safe. Danger: {danger}",
  },
  {
    truth: "half",
    text: "{keeper} at {other}, {way}, is giving things away. The first to ask gets {prize}.",
    secret: "It is there, but {keeper} has said no such thing, and is tired of being asked.",
  },
  {
    truth: "half",
    text: "There is a curse on {other}, {way}. It falls on anyone who goes after {prize}.",
    secret: "There is no curse, though three have died. Danger: {danger}",
  },
  {
    truth: "half",
    text: "A guide will take you to {other}, {way}, for 30 credits, and knows a safe way to {prize}.",
    secret: "The guide knows the way there, and runs off at the first sign of trouble. Danger: {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} says that {other}, {way}, was picked clean years ago, and says it rather often.",
    secret: "Nearly clean. {townsperson} is saving up to go back for {prize}.",
  },
  {
    truth: "half",
    text: "Something worth a fortune is at {other}, {way}. The best guess is {fake}.",
    secret:
      "There is something, but it is {prize}. A buyer for the other has already come to town, with cash.",
  },
  {
    truth: "half",
    text: "{keeper} of {other}, {way}, is dead, and nobody is guarding {prize}.",
    secret: "{keeper} is alive, and would like to know who is saying so.",
  },
  {
    truth: "half",
    text: "The people who vanish on the road all end up at {other}, {way}.",
    secret: "Two of them did, by their own choice, looking for {prize}. The rest were taken by {faction}.",
  },
  {
    truth: "half",
    text: "It is safe to go to {other}, {way}, so long as you go by night and carry no iron.",
    secret: "The precautions are useless, though the fear is sound. Danger: {danger}",
  },
  {
    truth: "half",
    text: "There is a hoard at {other}, {way}, that belongs to {faction}. Touch it and they will hunt you.",
    secret: "They have never heard of it. It is {prize}.",
  },
  {
    truth: "half",
    text: "A map of {other}, {way}, is for sale at 25 credits. A cross on it marks {prize}.",
    secret: "The map is right. Six copies have been sold this week.",
  },
  {
    truth: "half",
    text: "{keeper} at {other}, {way}, is a murderer with a price of 200 credits.",
    secret: "The price is real. The killing was done by {townsperson}, who put up the money.",
  },
  {
    truth: "half",
    text: "A pedlar says that {other}, {way}, is heaped with goods and unguarded. The proof is {trace}.",
    secret: "There is no heap, only {prize}. Danger: {danger}",
  },
  {
    truth: "half",
    text: "A crew has just cleared every danger out of {other}, {way}, and gone for a cart to fetch {prize}.",
    secret: "They did go for a cart. They missed something. Danger: {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} lost a child at {other}, {way}, and still leaves a lamp in the window.",
    secret: "The child left on purpose, got safely past, and is doing well with {faction}.",
  },
  {
    truth: "false",
    text: "A stranger with very clean boots is telling everyone to go to {other}, {way}, for {fake}.",
    secret: "The stranger works for [1d4+3] robbers, who wait on the way. What is really there is {prize}.",
  },
  {
    truth: "false",
    text: "The radio says that a relief convoy is handing out food at {other}, {way}.",
    secret: "The message is as old as the Fall. Danger: {danger}",
  },
  {
    truth: "false",
    text: "{townsperson} has it from a cousin that {other}, {way}, is the place to find {fake}.",
    secret: "There is no cousin. {townsperson} wants the party out of town for a few days.",
  },
  {
    truth: "false",
    text: "One night at {other}, {way}, cures radiation sickness. A woman here knows someone who tried it.",
    secret: "It cures nothing, but a family with a sick child sets out tomorrow. Danger: {danger}",
  },
  {
    truth: "false",
    text: "There is plague at {other}, {way}. Shoot anyone who comes from there.",
    secret: "The story was put about by {faction}, to keep others away from {prize}.",
  },
  {
    truth: "false",
    text: "{keeper} at {other}, {way}, pays 20 credits a head for live lizards.",
    secret:
      "It is a joke that is played on newcomers. {keeper} has had a great many lizards, and is near breaking.",
  },
  {
    truth: "false",
    text: "A door at {other}, {way}, leads down to a city where the Fall never happened.",
    secret:
      "There is no door. Those who went to look are camped nearby, ashamed to come home. Danger: {danger}",
  },
  {
    truth: "false",
    text: "For 40 credits you can buy a share in an expedition to {other}, {way}, which is sure to find {fake}.",
    secret:
      "Three hundred shares have been sold, and the seller leaves tonight. The place holds only {prize}.",
  },
  {
    truth: "false",
    text: "An army is gathering at {other}, {way}. A herder counted two hundred fires.",
    secret: "The herder saw the sunset on broken glass. But {town} is about to spend its seed money on guns.",
  },
  {
    truth: "false",
    text: "The founder of {town} is alive, and living at {other}, {way}.",
    secret: "The founder is dead, and {townsperson} knows where, having dug the hole.",
  },
  {
    truth: "true",
    text: "They are burning their rubbish at {other}, {way}, papers and all. It looks as though {seated} mean to move.",
    secret: "They mean to strike. A half-burnt page that gives their aim has blown as far as the gate.",
  },
  {
    truth: "true",
    text: "The cook at {other}, {way}, has walked out, and {seated} will take anyone who can boil water.",
    secret: "The kitchen hears everything. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{keeper} has a birthday this week, and {seated} are letting in anyone with a present. It is at {other}, {way}.",
    secret: "A good present buys one private minute. A bad one is remembered.",
  },
  {
    truth: "true",
    text: "One of ours is locked up at {other}, {way}, for laughing at {seated}. We have raised 60 credits.",
    secret: "The prisoner has since joined them, and knows what {townsperson} is hiding.",
  },
  {
    truth: "true",
    text: "A crow was shot here with {trace} in its crop. They roost at {other}, {way}.",
    secret: "The crows get in through a gap that a person could widen. It comes out near {prize}.",
  },
  {
    truth: "true",
    text: "The doctor has had three patients from {other}, {way}, all with the same look on their faces.",
    secret: "One can talk, and for a bottle will say what happened. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{townsperson} paid off every debt in one day, just after a trip to {other}, {way}.",
    secret: "That was from the small stuff. It would have taken a crew to get {prize}.",
  },
  {
    truth: "true",
    text: "There is an old advertisement under the paint in the bar. It is for {other}, {way}, and someone has ringed it.",
    secret: "It was ringed by the last owner, who went after {prize} and left the bar to the cat.",
  },
  {
    truth: "true",
    text: "A balloonist came down here, and had seen something glinting at {other}, {way}.",
    secret: "The balloonist will sketch the layout for a gallon of fuel, and mark {prize}.",
  },
  {
    truth: "true",
    text: "My dog will go anywhere but {other}. Face it {way} and it sits down.",
    secret: "The dog has been, with its last owner. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{keeper} has put up a card here: 'Help wanted at {other}, {way}. No cowards, no poets.'",
    secret: "The job is real, and the last applicant was both. The pay is {prize}.",
  },
  {
    truth: "true",
    text: "Two crews have fallen out over {other}, {way}, and are both in the lock-up until Friday.",
    secret: "Until then nobody else is after {prize}.",
  },
  {
    truth: "true",
    text: "The pawnshop has had {trace} in the window for a month. It came from {other}, {way}, and the owner went back for more.",
    secret: "The owner left a notebook as well, for 5 credits. Danger: {danger}",
  },
  {
    truth: "true",
    text: "A channeler had a fit in the market, and drew {other} in the dust, from above. It is {way}.",
    secret: "The drawing is exact. There is a thumbprint where one would find {prize}.",
  },
  {
    truth: "true",
    text: "You cannot get insured for {other}, {way}. Ask, and they shut the hatch.",
    secret: "They have paid out four times. Danger: {danger}",
  },
  {
    truth: "true",
    text: "An old stock tag blew in on the last storm. It says {other}, which is {way}, and lists {prize}.",
    secret: "It was never signed out. Danger: {danger}",
  },
  {
    truth: "true",
    text: "{townsperson} was born at {other}, {way}, and wakes up shouting about it.",
    secret: "Asked kindly, {townsperson} remembers a way in, and one thing more. Danger: {danger}",
  },
  {
    truth: "true",
    text: "The water carrier has started leaving an extra can at {other}, {way}. Somebody there pays in advance.",
    secret: "It is {keeper}, who is expecting trouble, and would welcome four more guns.",
  },
  {
    truth: "true",
    text: "A man ate his own map sooner than show it to {faction}. But I saw it first, and it was of {other}, {way}.",
    secret: "He is still being held, and they are waiting. The map led to {prize}.",
  },
  {
    truth: "true",
    text: "The rats have all left {other}, {way}. We know, because they came here.",
    secret: "They had the right idea. Danger: {danger}",
  },
  {
    truth: "half",
    text: "There is nobody at {other}, {way}, but a harmless old fool called {keeper}.",
    secret: "{keeper} is there, and is no fool. Danger: {danger}",
  },
  {
    truth: "half",
    text: "Machines will not touch you at {other}, {way}, if you carry a clipboard. That is how you get to {prize}.",
    secret: "It worked once, somewhere else. The prize is real. Danger: {danger}",
  },
  {
    truth: "half",
    text: "The army left something at {other}, {way}, under guard. My uncle says that it is {fake}.",
    secret: "The army had nothing to do with it, and it is {prize}.",
  },
  {
    truth: "half",
    text: "{keeper} of {other}, {way}, is really a frame. Nobody has ever seen them eat.",
    secret: "{keeper} is flesh, and shy, but is certainly hiding something: {prize}.",
  },
  {
    truth: "half",
    text: "You have until the new moon to get to {other}, {way}. After that {faction} are going to blow it up.",
    secret: "They are only going to loot it, and they leave tomorrow.",
  },
  {
    truth: "half",
    text: "The screaming from {other}, {way}, is just the wind.",
    secret: "Most of it is. Danger: {danger}",
  },
  {
    truth: "half",
    text: "{townsperson} has the key to {other}, {way}, and will part with it for 50 credits.",
    secret: "The key is from there, and opens a cupboard of mops. Nothing locks away {prize}.",
  },
  {
    truth: "half",
    text: "A child walked into {other}, {way}, and out again with {trace}. How hard can it be?",
    secret: "The child was very lucky, and weighs four stone. Danger: {danger}",
  },
  {
    truth: "half",
    text: "Whatever was at {other}, {way}, was carted off by {townsperson}, who has it under the bed.",
    secret: "What is under the bed is {trace}. {townsperson} lost nerve well short of {prize}.",
  },
  {
    truth: "half",
    text: "Raiders have buried a year's takings at {other}, {way}.",
    secret: "They meant to, and thought better of it. There is only {prize}. Danger: {danger}",
  },
  {
    truth: "half",
    text: "Say that {townsperson} sent you, and {keeper} will see you right. It is {other} that you want, {way}.",
    secret: "They do know each other. The name is good for a hearing, and a bill for 70 credits.",
  },
  {
    truth: "half",
    text: "It is only the first hour at {other}, {way}, that is dangerous. After that it gets used to you.",
    secret: "Nobody who was hurt there stayed longer. Danger: {danger}",
  },
  {
    truth: "false",
    text: "It rains every afternoon at {other}, {way}. Clean rain. You can stand in it.",
    secret: "It does not. The teller sells barrels.",
  },
  {
    truth: "false",
    text: "The government is at {other}, {way}, and has been all along. They are nearly ready.",
    secret: "Nobody is coming. {townsperson} has been collecting taxes on their behalf.",
  },
  {
    truth: "false",
    text: "{keeper} at {other}, {way}, has been asking for you by name, and says that it is about the inheritance.",
    secret: "{keeper} has never heard of them. An agent of {faction} wants their rooms empty for a night.",
  },
  {
    truth: "false",
    text: "A parrot in the bar keeps saying '{other}' and a string of numbers. It must be the code for {fake}.",
    secret: "It is a recipe. Whoever goes {way} will find {prize}.",
  },
  {
    truth: "false",
    text: "Everything at {other}, {way}, is so hot that you would be dead in ten steps.",
    secret: "The signs were put up by {townsperson}, who is saving up to go for {prize}.",
  },
  {
    truth: "false",
    text: "A bus leaves {other}, {way}, for the coast, on the first of the month. I can do you a ticket.",
    secret: "There is no bus. A dozen people are waiting there with suitcases. Danger: {danger}",
  },
  {
    truth: "false",
    text: "The one who pressed the button is still alive, at {other}, {way}. Some of us are going over with a rope.",
    secret: "Whoever they find there will do. They leave at dawn.",
  },
  {
    truth: "false",
    text: "I hid {fake} at {other} myself, {way}. Stand me dinner and I will tell you under what.",
    secret: "The teller has dined on this for years, and has never left town.",
  },
];
