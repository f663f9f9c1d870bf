import type { Story } from "../example-world";

export const STORY: Story = {
  faction: {
    name: "The Goblin Treasury",
    seat: "The Goblin Mint",
    about: "Goblins who have lately begun to pay for things, which worries everyone.",
    aim: "To put their king in [[Castle Morrow]], by buying its garrison.",
    secret:
      "Their coin is better silver than the baron's. The king has the birthmark, and only wants to be asked home.",
    clock: {
      name: "Strike a month's pay for sixty men",
      outcome: "The garrison of [[Castle Morrow]] is paid in full, by goblins, and opens the gate.",
    },
  },
  people: [
    {
      name: "Baron Aldous Morrow",
      at: "Castle Morrow",
      role: "baron",
      about: "Short, green about the gills, and very fond of raw onions.",
      wants: "His tithe back, with no talk about who took it.",
      secret: "He is the goblin who was left in the cradle, and has begun to suspect it.",
    },
    {
      name: "Nurse Pym",
      at: "Castle Morrow",
      role: "the baron's old nurse",
      about: "Ninety, and still cuts up his meat.",
      wants: "A knitted scarf taken to [[The Goblin Mint]]. She will not say who it is for.",
      secret: "She noticed the swap at once, but the new one slept through the night.",
    },
    {
      name: "Old Pell",
      at: "Pell's Ferry",
      role: "ferryman",
      about: "Drinks from a silver cup, and says that it was his aunt's.",
      wants: "Someone to take the cup away. It refills with whatever he least wants to think about.",
      secret: "He knows the back door of [[The Goblin Mint]].",
    },
    {
      name: "King Edmund Under-the-Hill",
      at: "The Goblin Mint",
      role: "goblin king",
      about: "Six feet tall, with a permanent stoop and beautiful manners.",
      wants: "To see the room where he was born.",
      secret: "He would give the whole tithe back for an invitation to dinner.",
    },
  ],
  rumours: [
    {
      toldAt: "Castle Morrow",
      of: "The Goblin Mint",
      truth: "true",
      text: "New pennies are coming from the east. The face on them is the image of the old baron.",
      secret: "It is his son's, and they are struck at [[The Goblin Mint]].",
    },
    {
      toldAt: "Castle Morrow",
      of: "Saint Audry's Well",
      truth: "half",
      text: "There is a new hermit at [[Saint Audry's Well]], so holy that he weeps at the sight of a wagon.",
      secret: "He was the wagon's guard, and saw where it went.",
    },
    {
      toldAt: "Pell's Ferry",
      of: "The Moss Tomb",
      truth: "false",
      text: "The tithe was taken by skeletons, to a tomb in the north wood.",
      secret:
        "[[Old Pell]] says so to everyone. The skeletons of [[The Moss Tomb]] have only ever stolen soap.",
    },
  ],
  event: {
    title: "The garrison's pay falls due",
    day: 18,
    at: "Castle Morrow",
    aloud: "There is no moon tonight, and no watch on the walls.",
    secret:
      "Unless the tithe is back, forty of the sixty men leave to rob the road. The rest will listen to any offer.",
  },
  band: {
    name: "The Royal Paymasters",
    way: ["The Goblin Mint", "1706", "1407", "Pell's Ferry"],
    aloud:
      "Eight goblins in paper ruffs are leading a mule. They ask whether you are soldiers, and whether you are happy in your work.",
    secret:
      "They give five new silver pennies to anyone who will say 'God save King Edmund'. The mule carries 200 more, and the tithe wagon's brand.",
  },
};
