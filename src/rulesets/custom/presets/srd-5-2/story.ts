import type { Story } from "../example-world";

export const STORY: Story = {
  faction: {
    name: "Auntie Hush's Household",
    seat: "The Stilt House",
    about: "A marsh wife and her nephews, who buy voices. They pay well, and the sellers do not complain.",
    aim: "To own every voice that could warn a ship.",
    secret:
      "The voice in the bell was her own, which she lost to the first abbot at cards. She cannot get it out of the clapper.",
    clock: { name: "Fill a hundred jars", outcome: "[[Gullhaven]] wakes up dumb, on the morning of a fog." },
  },
  people: [
    {
      name: "Master Corvane",
      at: "Gullhaven",
      role: "master of the harbour guild",
      about: "Warm, generous, and always asking about the weather.",
      wants: "To be seen to have tried. He has hired the least likely party that he could find.",
      secret: "His three ships carry sand. Their real cargo is in [[Wrecker's Barrow]].",
    },
    {
      name: "Pilot Ysmay",
      at: "Gullhaven",
      role: "harbour pilot",
      about: "Blind, and steers by the sound of the abbey bell.",
      wants: "The bell rung. Her son is mate on the first ship due.",
      secret: "She heard what the voice in the bell said. It was a name, and the hag must answer to it.",
    },
    {
      name: "Wenna Tarn",
      at: "Drover's Rest",
      role: "drover",
      about: "Whistles for dogs that can no longer bark back.",
      wants: "Her brother brought down from the hill before the frost.",
      secret: "He carried the clapper to [[The Stilt House]], and can draw the way.",
    },
    {
      name: "Auntie Hush",
      at: "The Stilt House",
      role: "hag",
      about: "Speaks in a different voice each sentence, and uncorks a jar for the purpose.",
      wants: "A really good singing voice, for which she would lend the clapper for one night.",
      secret:
        "Any jar that is broken goes home to its owner, and tells them all that it has been made to say.",
    },
  ],
  rumours: [
    {
      toldAt: "Gullhaven",
      of: "Wrecker's Barrow",
      truth: "true",
      text: "There are harbour lights on the downs some nights, where there is no harbour.",
      secret: "The wreckers of [[Wrecker's Barrow]] are practising.",
    },
    {
      toldAt: "Gullhaven",
      of: "Stormwatch Abbey",
      truth: "false",
      text: "The monks of [[Stormwatch Abbey]] are all dead of plague. Nobody need go.",
      secret: "[[Master Corvane]] pays a beggar to say so.",
    },
    {
      toldAt: "Drover's Rest",
      of: "The Antler Court",
      truth: "half",
      text: "The stag at [[The Antler Court]] will tell you anything, if you bring it a ring.",
      secret: "It knows nearly everything, but can only nod, and scratch in the dirt.",
    },
  ],
  event: {
    title: "The autumn gales begin",
    day: 16,
    at: "Gullhaven",
    aloud: "The gulls all go inland at once. The sea has turned the colour of a knife.",
    secret:
      "Three ships are due tonight. Unless the bell of [[Stormwatch Abbey]] is rung, they follow the false lamps, and [[Master Corvane]] is rich.",
  },
  band: {
    name: "The Nephews",
    way: ["The Stilt House", "1307", "0808"],
    aloud:
      "Three long-legged young men are pushing a barrow of empty jars. One opens his mouth, and a little girl's voice wishes you good day.",
    secret:
      "They offer 50 GP for a voice, and take it anyway from anyone who shouts. They can be followed home.",
  },
};
