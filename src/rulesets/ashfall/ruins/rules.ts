import { z } from "zod";
import { choiceField, diceField, flagField, nameField, pickField } from "../../../base/fields";
import { gameFigures, gameRule, ownFigures } from "../../../kit/rules";
import { RULINGS } from "../rulings";
import { RUINS } from "../sections";
import { listOf, rowsFor, whole } from "../tables/fields";
import { SAVES, SKILLS } from "../tables/terms";
import { BARRIERS, DENSITIES, HAZARDS, VARIANTS } from "./schemas";
import { signsRule } from "./signs";

const METHOD_KINDS = {
  each: "Everyone rolls to get through",
  clears: "One check ends the hazard",
  protects: "One check gives advantage on the saves",
  detour: "One check finds a way round",
};

const hazardField = (title: string) => choiceField(title, HAZARDS);

const method = z.object({
  name: nameField(),
  against: choiceField("Against", { ...HAZARDS, ...BARRIERS }),
  ability: choiceField("Check", { ...SKILLS, ...SAVES }),
  dc: whole("DC"),
  kind: choiceField("How it works", METHOD_KINDS).default("clears"),
  minutes: whole("Minutes").default(0),
  lasts: whole("Lasts, in minutes", 1).optional(),
  toolkit: flagField("Needs a basic toolkit"),
  tools: listOf("Half the time with", pickField("Item", "items")).optional(),
  salvage: whole("Salvage used").optional(),
  credits: whole("Or gear worth, in credits").optional(),
  augmentation: pickField("Needs", "augmentations").optional(),
  awkward: flagField("Disadvantage in heavy armour"),
  tight: flagField("Disadvantage with bulky gear"),
  provokes: flagField("The system fires once first"),
  hacking: z
    .object({ bonus: whole("Bonus"), minutes: whole("Minutes") })
    .optional()
    .meta({ title: "With Hacking" }),
});
export type Method = z.infer<typeof method>;
type Given = z.input<typeof method>;

function methodPast(
  against: Given["against"],
  name: string,
  ability: Given["ability"],
  dc: number,
  more: Partial<Given> = {},
): Given {
  return { name, against, ability, dc, ...more };
}

const each = { kind: "each" } as const;
const awkward = { ...each, awkward: true };
const withToolkit = (minutes: number) => ({ minutes, toolkit: true });

const hazard = z.object({
  detect: listOf("Detected by", z.object({ skill: choiceField("Skill", SKILLS), dc: whole("DC") })).min(1),
  sensedBy: pickField("Sensed without a check by", "traits").optional(),
  variants: listOf("Kinds, one to a face of a die", choiceField("Kind", VARIANTS)).default([]),
});

const by = (first: keyof typeof SKILLS, dc: number, second: keyof typeof SKILLS, otherDc: number) => [
  { skill: first, dc },
  { skill: second, dc: otherDc },
];

export const ruinRules = {
  densities: gameRule(
    "Hazard density",
    `${RUINS}; ${RULINGS.hazardsByTheSegment}`,
    rowsFor(
      DENSITIES,
      z.object({
        hazards: diceField("Hazards"),
        every: whole("In every so many segments", 1),
        compounds: whole("Chance in 6 of a compound"),
        breathers: flagField("Has breather rooms"),
      }),
    ),
    {
      light: { hazards: "1", every: 2, compounds: 0 },
      moderate: { hazards: "1d2", every: 1, compounds: 0, breathers: true },
      heavy: { hazards: "1d2+1", every: 1, compounds: 2, breathers: true },
      extreme: { hazards: "1d2+2", every: 1, compounds: 3, breathers: true },
    },
  ),
  delving: gameFigures("Delving", `${RUINS}; ${RULINGS.theWayBack}`, {
    minutes: [whole("Minutes in a segment", 1), 30],
    knownMinutes: [whole("Minutes to walk a segment already explored"), 5],
    breatherEvery: [whole("Hazards to each breather room", 1), 3],
    compounds: [
      listOf("Compound hazards", z.object({ first: hazardField("This"), second: hazardField("With") })),
      [
        { first: "flood", second: "wiring" },
        { first: "collapse", second: "toxic" },
        { first: "radiation", second: "thermal" },
        { first: "floor", second: "flood" },
      ],
    ],
  }),
  furnishing: ownFigures("Furnishing a ruin", RULINGS.rooms, {
    particular: [whole("Chance in 6 that a room shows what the ruin once was"), 4],
    occupant: [whole("Chance in 6 of an occupant"), 2],
    prize: [whole("Chance in 6 of a prize"), 3],
    branch: [whole("Chance in 6 of a branch"), 2],
  }),
  hazardSigns: signsRule,
  ruinHazards: gameRule(
    "Detecting ruin hazards",
    RUINS,
    rowsFor(HAZARDS, hazard).meta({ rolledOn: "rows" }),
    {
      collapse: { detect: by("perception", 14, "survival", 13), sensedBy: "ruin-delver" },
      toxic: { detect: by("survival", 13, "science", 12) },
      wiring: { detect: by("technology", 14, "perception", 16), variants: ["dry", "wet"] },
      floor: { detect: by("investigation", 14, "perception", 15), sensedBy: "ruin-delver" },
      radiation: { detect: by("technology", 12, "science", 14) },
      security: {
        detect: by("technology", 15, "perception", 14),
        variants: ["turret", "shock-grid", "lockdown", "alarm"],
      },
      flood: {
        detect: by("perception", 11, "survival", 13),
        variants: ["shallow", "deep", "foul", "deep-foul"],
      },
      thermal: { detect: by("perception", 12, "science", 14), variants: ["heat", "cold"] },
    },
  ),
  hazardMethods: gameRule("Avoiding ruin hazards", RUINS, z.record(z.string(), method), {
    "shore-up": methodPast("collapse", "Shore it up", "athletics", 15, { minutes: 10, lasts: 60 }),
    dash: methodPast("collapse", "Dash through", "acrobatics", 14, each),
    redirect: methodPast("collapse", "Bring it down out of the way", "technology", 16, withToolkit(5)),
    "hold-breath": methodPast("toxic", "Hold their breath", "fortitude", 14, each),
    ventilate: methodPast("toxic", "Seal or ventilate it", "technology", 14, {
      ...withToolkit(10),
      lasts: 30,
    }),
    filters: methodPast("toxic", "Improvise filters", "survival", 15, {
      kind: "protects",
      minutes: 5,
      lasts: 60,
    }),
    "cut-power": methodPast("wiring", "Cut the power", "technology", 15, withToolkit(5)),
    "step-round": methodPast("wiring", "Step round the cables", "acrobatics", 14, each),
    ground: methodPast("wiring", "Ground the current", "science", 13, { minutes: 5, salvage: 1 }),
    "tread-lightly": methodPast("floor", "Tread lightly", "acrobatics", 13, awkward),
    jump: methodPast("floor", "Jump across", "athletics", 14, each),
    bridge: methodPast("floor", "Bridge it", "technology", 15, { minutes: 10 }),
    "go-round": methodPast("radiation", "Find a way round", "navigation", 13, {
      kind: "detour",
      minutes: 30,
    }),
    hurry: methodPast("radiation", "Hurry through", "fortitude", 15, each),
    contain: methodPast("radiation", "Shut down the source", "technology", 16, {
      ...withToolkit(10),
      salvage: 2,
      credits: 50,
    }),
    hack: methodPast("security", "Disable it", "technology", 16, {
      ...withToolkit(5),
      hacking: { bonus: 2, minutes: 1 },
    }),
    "slip-past": methodPast("security", "Slip past the sensors", "acrobatics", 15, {
      ...awkward,
      tight: true,
    }),
    smash: methodPast("security", "Smash it", "athletics", 18, { provokes: true }),
    interface: methodPast("security", "Interface with it", "technology", 14, {
      augmentation: "neural-interface",
    }),
    wade: methodPast("flood", "Wade or swim", "athletics", 13, awkward),
    "dry-route": methodPast("flood", "Find a dry route", "investigation", 15, {
      kind: "detour",
      minutes: 15,
    }),
    drain: methodPast("flood", "Drain it", "technology", 14, withToolkit(10)),
    "push-through": methodPast("thermal", "Push through", "fortitude", 14, each),
    insulate: methodPast("thermal", "Insulate everyone", "survival", 14, {
      kind: "protects",
      minutes: 10,
      lasts: 60,
    }),
    "shut-down": methodPast("thermal", "Shut off the source", "technology", 15, withToolkit(10)),
    dig: methodPast("rubble", "Clear the rubble", "athletics", 15, {
      minutes: 60,
      tools: ["crowbar", "shovel"],
    }),
    override: methodPast("doors", "Override the lockdown", "technology", 18, { minutes: 10 }),
    force: methodPast("doors", "Force the doors", "athletics", 22),
  }),
};
