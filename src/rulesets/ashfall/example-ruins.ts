import { ruinSchema } from "./ruins/schemas";
import { STATS } from "./tables/encounters/prompt";

const holding = (...dangers: object[]) => [{ dangers }];
const toBeRolled = (rooms: number) => Array.from({ length: rooms }, () => ({ unrolled: true }));

export const COLD_STORE = ruinSchema.parse({
  density: "light",
  depth: 4,
  sections: [
    {
      name: "The air lock",
      glyph: "frozen-block",
      aloud: "Six padded coats hang on seven pegs. Your breath falls to the floor and tinkles.",
      prize: "The coats are sound.",
      spots: holding({ hazard: "thermal", variant: "cold" }),
    },
    {
      name: "The hanging room",
      glyph: "meal",
      aloud: "Sides of beef hang in rows, white with frost. One of them is wearing the seventh coat.",
      prize: "The foreman's key card is in its pocket, and quiets the alarm.",
      spots: holding({ hazard: "security", variant: "alarm" }),
    },
    {
      name: "The compressor",
      glyph: "power-generator",
      from: 1,
      aloud: "A machine thuds away in the only warm corner. A nest of order forms has been built against it.",
      occupant:
        "A girl called Pim has kept it running since her father died. She will not have it switched off, and has never tasted anything hot.",
      creature: { near: true, temper: 1, stats: STATS.drifter },
    },
    {
      name: "The deep freeze",
      glyph: "ammo-box",
      from: 2,
      aloud: "Cartons are stacked to the roof. Every one says SERVES FOUR, over a picture of a family.",
      prize: "Two hundred rations, which keep for a week once they thaw.",
      spots: holding({
        hazard: "toxic",
        concealed: 4,
        sign: "The frost along one pipe is blue, and a mouse lies under it.",
      }),
    },
  ],
});

export const SAINT_AUDREYS = ruinSchema.parse({
  density: "heavy",
  depth: 6,
  purpose: "medical",
  sections: [
    {
      name: "Admissions",
      glyph: "first-aid-kit",
      aloud:
        "Wheelchairs stand nose to tail, as if queuing. Coloured lines on the wall lead to PHARMACY and THEATRES.",
      spots: holding({ hazard: "flood", variant: "shallow" }, { hazard: "wiring", variant: "wet" }),
    },
    {
      name: "The chapel",
      glyph: "church",
      aloud: "Hundreds of name bracelets hang from the saint's arms. The candles under her are new.",
      occupant:
        "Sister Oake comes weekly to read out the names. She knows that the pharmacist is alive, and leaves him soup.",
      creature: { near: true, temper: 3 },
      breather: true,
    },
    {
      name: "The pharmacy",
      glyph: "round-bottom-flask",
      aloud: "A steel shutter has a slot in it. A voice behind the slot says, “Prescription?”",
      occupant:
        "The pharmacist's grandson has never been outside. He fills anything that is signed by a doctor, and has no way to check.",
      prize: "Six doses of RadPurge and a medical kit.",
      spots: holding({ hazard: "security", variant: "lockdown" }),
    },
    {
      name: "The children's ward",
      glyph: "holy-oak",
      from: 2,
      aloud:
        "Roots have come down through the ceiling and into the cots. Each cot has a sapling in it, tucked in.",
      prize: "Their bark brings down a fever.",
      unrolled: true,
    },
    {
      name: "The battery room",
      glyph: "electric",
      aloud: "Grey cells stand in rows like tombs. A needle on the wall is just above the red.",
      prize: "There is charge for three operations, or for a settlement's lights all winter.",
      spots: holding({ hazard: "wiring", variant: "dry", concealed: 3 }),
    },
    {
      name: "Theatre One",
      glyph: "scalpel",
      aloud: "The lamps come on by themselves. The table is spotless, and a voice asks who is first.",
      prize: "A surgical suite that works for as long as the batteries do.",
      unrolled: true,
    },
  ],
});

export const KILN = ruinSchema.parse({
  density: "extreme",
  depth: 6,
  turrets: "military",
  purpose: "military",
  sections: [
    ...toBeRolled(5),
    {
      name: "The vault",
      glyph: "secret-door",
      aloud:
        "The door is cool to the touch. Things lie in front of it that were thrown from somewhere else, and one of them is yours.",
      prize: "The order that began the war, unsigned, and a reactor core the size of a loaf.",
      unrolled: true,
    },
  ],
});

export const GANTRY_YARD = ruinSchema.parse({
  density: "moderate",
  purpose: "works",
  sections: [
    {
      name: "The gatehouse",
      glyph: "watchtower",
      aloud:
        "A barrier lifts for you, politely. A list of rows is chalked on the wall, crossed off as far as nine.",
      spots: holding({ hazard: "security", variant: "turret" }),
    },
    ...toBeRolled(6),
    {
      name: "Row twelve",
      glyph: "home-garage",
      aloud: "One container has sunk deeper than the rest, and has no markings at all.",
      prize: "A sealed APC, wanting only fuel.",
      unrolled: true,
    },
  ],
});
