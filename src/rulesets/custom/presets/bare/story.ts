import type { Story } from "../example-world";

export const STORY: Story = {
  faction: {
    name: "The Five Sisters",
    seat: "The Grey Sisters",
    about: "Standing stones. Shepherds swear that they are never quite where they were left.",
    aim: "To fetch their sister home from [[Harrow Tower]].",
    secret:
      "The sixth went to warm herself at the beacon. Any great fire would draw them all, and a bigger one would draw them back.",
    clock: {
      name: "Pull themselves out of the hill",
      outcome: "All five set off in a straight line, by night. [[Keeper's Camp]] is on it.",
    },
  },
  people: [
    {
      name: "Reeve Oddny",
      at: "Millbrook",
      role: "reeve",
      about: "Brisk, and does sums on her cuff.",
      wants: "The beacon lit before the king's inspector comes.",
      secret: "The keeper's wages bought the new waterwheel.",
    },
    {
      name: "Tib Harrow",
      at: "Millbrook",
      role: "the keeper's daughter",
      about: "Eleven, and sits on the mill roof every night, watching for the light.",
      wants: "To be taken along. She is already packed.",
      secret: "She carried a pebble home from the Sisters, and it has been growing.",
    },
    {
      name: "Mother Lapwing",
      at: "The Three Hares",
      role: "innkeeper",
      about: "Calls everyone 'my lamb', and counts the spoons aloud.",
      wants: "To be paid for a month's lamp oil.",
      secret:
        "Something very heavy leaned on her chimney all one night last month. She has not lit a big fire since.",
    },
    {
      name: "Jory Harrow",
      at: "Keeper's Camp",
      role: "beacon keeper",
      about: "Grey, stubborn, and hopping.",
      wants: "A splint, a priest and his back pay, in any order.",
      secret:
        "It never tried to hurt him. It only stood by the fire, and he has begun to feel bad about the door.",
    },
  ],
  rumours: [
    {
      toldAt: "Millbrook",
      of: "The Grey Sisters",
      truth: "true",
      text: "There used to be six of [[The Grey Sisters]]. Go and count.",
      secret: "There is a socket, and a furrow that leads east.",
    },
    {
      toldAt: "Millbrook",
      of: "Harrow Tower",
      truth: "false",
      text: "The keeper of [[Harrow Tower]] has sold the lamp oil and gone to sea.",
      secret: "[[Reeve Oddny]] started this. He is at [[Keeper's Camp]].",
    },
    {
      toldAt: "The Three Hares",
      of: "Keeper's Camp",
      truth: "half",
      text: "There is a wild man in the wood north of the road, who goes on one leg and howls.",
      secret: "It is [[Jory Harrow]], calling for help.",
    },
  ],
  event: {
    title: "The king's inspector of beacons arrives",
    day: 14,
    at: "Millbrook",
    aloud: "A trumpet sounds on the road, rather flat.",
    secret:
      "If [[Harrow Tower]] is dark tonight, [[Millbrook]] is fined its mill, and [[Reeve Oddny]] blames the party.",
  },
  band: {
    name: "The Stone's Shepherds",
    way: ["The Grey Sisters", "0706", "1008", "The Three Hares"],
    aloud: "Three shepherds go by with crowbars and a very long tape, looking at the ground.",
    secret:
      "Their families have kept the Sisters in place for centuries, with a bonfire each autumn. They skipped last year's, and would rather that did not get about.",
  },
};
