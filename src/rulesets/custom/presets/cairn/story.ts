import type { Story } from "../example-world";

export const STORY: Story = {
  faction: {
    name: "The Wood",
    seat: "The Noon Glade",
    about: "It lends, and it has never been known to forget.",
    aim: "To collect what [[Nether Sallow]] owes, with interest.",
    secret: "It does not understand that people mind. Nobody has ever simply told it.",
    clock: {
      name: "Reckon up the interest",
      outcome: "The people of [[Nether Sallow]] lose their reflections, and their names are next.",
    },
  },
  people: [
    {
      name: "Elder Comfrey",
      at: "Nether Sallow",
      role: "eldest of the elders",
      about: "Stays indoors on bright days.",
      wants: "The shadows back, without the terms being read out.",
      secret: "Hers was left out of the bargain. She keeps it folded in a chest.",
    },
    {
      name: "Dob",
      at: "Nether Sallow",
      role: "bee boy",
      about: "So light without his shadow that he wears stones in his pockets.",
      wants: "To have a message taken to it: he is sorry about the puddles.",
      secret: "It comes to the edge of the trees at dusk to look at him, and could be followed.",
    },
    {
      name: "Mother Smoulder",
      at: "The Last Hearth",
      role: "charcoal burner",
      about: "Black to the eyes, and listens with her mouth open.",
      wants: "A story in which a child comes home.",
      secret:
        "The small shadow is her daughter's. The rest of the girl went to ring [[The Drowned Bell]], and did not come back.",
    },
    {
      name: "The Reeve of Leaves",
      at: "The Noon Glade",
      role: "the Wood's bailiff",
      about: "A coat full of wrens, with a tally stick.",
      wants: "The account to balance.",
      secret: "It would take anything else of the same weight as sixty shadows, and they weigh nothing.",
    },
  ],
  rumours: [
    {
      toldAt: "Nether Sallow",
      of: "The Counting Stones",
      truth: "true",
      text: "Somebody is still adding to [[The Counting Stones]], and it is none of us.",
      secret: "The Wood is keeping the account.",
    },
    {
      toldAt: "Nether Sallow",
      of: "The Noon Glade",
      truth: "false",
      text: "Our shadows are chained up in [[The Noon Glade]], and weep for us.",
      secret: "They have Sundays off, and have never been so well treated.",
    },
    {
      toldAt: "The Last Hearth",
      of: "The Drowned Bell",
      truth: "half",
      text: "There is a bell in the north mire that brings back whatever you have lost.",
      secret: "[[The Drowned Bell]] brings back only shadows.",
    },
  ],
  event: {
    title: "The black barley is brought in",
    day: 15,
    at: "The Noon Glade",
    aloud: "From deep in the trees comes a harvest song, in voices that you almost know.",
    secret: "Any shadow that eats the harvest loaf tonight belongs to [[The Wood]] for good.",
  },
  band: {
    name: "The Gleaners",
    way: ["The Noon Glade", "1107", "The Last Hearth"],
    aloud:
      "Five shadows come along the ground with baskets, and nobody to cast them. They stop to talk to yours.",
    secret:
      "They are recruiting. The shadow of whoever has the most Fatigue is tempted, and needs a promise to stay.",
  },
};
