import type { Story } from "../example-world";

export const STORY: Story = {
  faction: {
    name: "The Coolant Brethren",
    seat: "The Thirsting Engine",
    about: "Cracked-lipped pilgrims who pour their own water into the ground, and thank it.",
    aim: "To keep the Engine fed, whatever dries up.",
    secret:
      "They are right about the vault. They do not know that the Engine only leaks, and could be mended.",
    clock: {
      name: "Dig a channel from the river",
      outcome: "The river turns east into the ash, and [[Vash]] has ten days of water.",
    },
  },
  people: [
    {
      name: "Archon Teshub",
      at: "Vash",
      role: "archon",
      about: "Paints cracks on his lips before appearing in public.",
      wants: "The Engine broken, and no report on what it was for.",
      secret: "His ancestors' archive tells what is in the vault. He has a ship waiting.",
    },
    {
      name: "Ninsa the Plumb",
      at: "Vash",
      role: "measurer of wells",
      about: "Wears her knotted line wound round her like a dress.",
      wants: "Someone to take a reading at [[Last Water]], and come back sane.",
      secret:
        "Her figures show that the draw doubled on one day last spring. Something broke, and what breaks can be mended.",
    },
    {
      name: "Keeper Oru",
      at: "Last Water",
      role: "pump keeper",
      about: "Nods in time to something, and answers questions a beat late.",
      wants: "A brass valve carried east. He does not know why.",
      secret: "The words in the pump are a request for repairs, and the valve is the part.",
    },
    {
      name: "The Dry Mother",
      at: "The Thirsting Engine",
      role: "prophet",
      about: "Has not drunk for a year, and rustles.",
      wants: "To show one outsider the window in the vault door.",
      secret: "She has seen what sleeps there open an eye, on the day that the river ran low.",
    },
  ],
  rumours: [
    {
      toldAt: "Vash",
      of: "The Glass Orchard",
      truth: "true",
      text: "The gardener of [[The Glass Orchard]] was built by the same hands as the thing in the east.",
      secret: "It was, and will come if someone minds the trees.",
    },
    {
      toldAt: "Vash",
      of: "The Thirsting Engine",
      truth: "false",
      text: "One good blow to the tip of [[The Thirsting Engine]], and all our water will come back.",
      secret: "[[Archon Teshub]] has this cried in the streets. It would, for about a month.",
    },
    {
      toldAt: "Last Water",
      of: "The Salt Legion",
      truth: "half",
      text: "An army once marched to destroy the Engine, and was turned to salt a day short of it.",
      secret: "[[The Salt Legion]] was its guard, and gave it their own water when the river failed.",
    },
  ],
  event: {
    title: "The last public well in Vash runs dry",
    day: 20,
    at: "Vash",
    aloud: "Far off, a great many people have begun to beat on empty pots.",
    secret:
      "Unless the draw has eased, the crowd finds the archon's cistern, and a thousand of them march east with hammers.",
  },
  band: {
    name: "The Bucket Chain",
    way: ["1006", "Last Water", "The Thirsting Engine"],
    aloud: "Forty people in grey file past, each with two full buckets. None of them has drunk today.",
    secret:
      "They ask every traveller for a cupful, and remember who gave. Anyone who carries a bucket is let into the Engine unsearched.",
  },
};
