import type { Rulings } from "../../../kit/rulings";

export const characterRulings = {
  tiesAndNaturals: {
    title: "Ties and naturals",
    open: "The book's chapters on exploration do not say who wins a tie, what a natural 20 or 1 does to a check, or how to round.",
    does: [
      "A total that meets the DC succeeds. On a check, a natural 20 is at least a bare success, and a natural 1 is at best a bare failure. They mean nothing special on a save, except a death save. Fractions round down, except miles.",
    ],
    example:
      "A navigator rolls a natural 1, for a total of 9 against DC 8. They fail by 1, which is the mildest kind of failure.",
  },
  attributeSaves: {
    title: "Attribute saves",
    open: "Some rules ask for a save by attribute, but characters have only Fortitude, Reflex and Will.",
    does: [
      "Where the book names an END or MIG save, Wayworn rolls Fortitude. An AGI save is Reflex, and a WIS or PRE save is Will. Someone who automatically fails MIG saves, as the Unconscious do, still rolls against radiation, disease, the elements and suffocation, and to end a condition.",
    ],
  },
  maximumHp: {
    title: "Maximum HP",
    sections: ["Conditions: Exhaustion System"],
    open: "Several things lower maximum HP, and the book does not say how all of them combine, or what happens when they end.",
    does: [
      "Exhaustion and radiation each reduce it by their present level only. Those two reductions are multiplied together with any from injuries and diseases, and the result is rounded down once. When the maximum rises again, the HP that were lost must still be healed.",
    ],
    example:
      "Someone with 30 HP is at Exhaustion 3 and Irradiated 2. Their maximum is 30 × 0.75 × 0.9, which rounds down to 20.",
  },
  speed: {
    title: "Speed",
    sections: ["Conditions: Exhaustion System"],
    open: "Exhaustion 5 sets speed to 5 ft, and also keeps level 1's penalty of 5 ft. The book does not say which comes first.",
    does: [
      "Wayworn first halves a speed, then subtracts from it, and last applies anything that sets it to a figure.",
    ],
    example:
      "At Exhaustion 4, a speed of 30 ft is halved to 15 and then lowered to 10. At Exhaustion 5 it is 5 ft.",
  },
} satisfies Rulings;
