import type { Tables } from "./kinds";

export const RUMOURS: Tables["rumourForms"] = [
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
    text: "A drunk keeps drawing the same thing on the tables: {prize}. The drunk was found wandering near {other}, {way}.",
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
];
