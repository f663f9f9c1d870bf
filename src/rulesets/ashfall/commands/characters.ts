import { z } from "zod";
import {
  characterField,
  choiceField,
  groupField,
  nameField,
  pickField,
  wholeField,
} from "../../../base/fields";
import { findEntry } from "../../../base/lookup";
import { allOf, refuse } from "../../../base/result";
import { groupCommand } from "../../../kit/command";
import { edited } from "../../../kit/events";
import { kitField, welcome } from "../../../kit/newcomers";
import { living } from "../../../world/groups";
import { animalSheet, sheetOn } from "../characters/chassis";
import { isWearable, itemName, partOf, possessionsCalled, receiveGear, takeGear } from "../characters/gear";
import { startingKit } from "../characters/newcomer";
import { scoresOf, sheetSchema } from "../characters/sheet";
import type { AshfallGame, Survivor } from "../schemas";
import { memberNamed, survivorCommand } from "./members";

const listing = { topic: "Characters", kind: "edit" } as const;
const { level, skills, traits } = sheetSchema.shape;
const score = (title: string) => z.int().min(1).max(30).optional().meta({ title });

const addFromChassis = groupCommand({
  ...listing,
  name: "add-from-chassis",
  title: "Add from a chassis",
  summary:
    "A ready character: the chassis sets HP, saves, scores, skills and gear. Everything can be edited afterwards.",
  input: z.strictObject({
    name: nameField(),
    chassis: pickField("Chassis", "chassis").default("survivor"),
    level,
    credits: z.number().min(0).max(1e9).optional().meta({ title: "Credits" }),
    gear: kitField("Gear", "items").optional(),
    traits,
    skills: skills.meta({ title: "Skills, if not the chassis's own" }),
    attributes: scoresOf(score).optional().meta({ title: "Scores, if not the standard ones" }),
    group: groupField,
  }),
  find: ({ rules }: AshfallGame, _party, { chassis, traits, gear }) => ({
    gear: gear && allOf(gear.map((item) => findEntry(rules.items, item, "item"))),
    chassis: findEntry(rules.chassis, chassis, "chassis"),
    traits: allOf(traits.map((trait) => findEntry(rules.traits, trait, "trait"))),
  }),
  run(context, party, { chassis, traits, gear, ...input }) {
    const { rules } = context;
    const standard = chassis.priorities.map((attribute, rank) => [
      attribute,
      rules.standardScores[rank] ?? 10,
    ]);
    const sheet = sheetOn(chassis, {
      level: input.level,
      credits: input.credits ?? rules.newcomer.credits,
      gear: gear?.map(({ id }) => id) ?? startingKit(rules, chassis.id),
      attributes: { ...Object.fromEntries(standard), ...input.attributes },
      skills: input.skills.length > 0 ? input.skills : chassis.skills,
      saves: chassis.saves,
      build: { arms: chassis.arms },
      traits: traits.map(({ id }) => id),
    });
    return welcome(context, party, { name: input.name, role: "adventurer", sheet });
  },
});

const addAnimal = groupCommand({
  ...listing,
  name: "add-animal",
  title: "Add a pack animal or mount",
  summary:
    "One that they own already, at no cost. It carries, eats and drinks. With a mount for everyone, they ride.",
  input: z.strictObject({
    name: nameField(),
    kind: pickField("Kind", "animals").default("mule"),
    group: groupField,
  }),
  find: ({ rules }: AshfallGame, _party, { kind }) => ({ kind: findEntry(rules.animals, kind, "animal") }),
  run: (context, party, { name, kind }) =>
    welcome(context, party, { name, role: "animal", sheet: animalSheet(kind) }),
});

function findPossession({ rules }: AshfallGame, who: Survivor, name: string, count: number) {
  const found = possessionsCalled(rules, who.sheet.gear, name).find((each) => each.count >= count);
  return found ?? refuse(`${who.name} does not have ${count} of ${rules.items[name]?.name ?? name}.`);
}

const handOver = survivorCommand({
  ...listing,
  name: "hand-over",
  title: "Hand over gear",
  summary: "Moves gear from one character to another in the same group, or drops it.",
  input: z.strictObject({
    character: pickField("From", "characters"),
    item: pickField("Item", "carried"),
    count: wholeField("Number", 1, 1),
    to: pickField("To, unless it is dropped", "characters").optional(),
  }),
  find: (game, who, party, { item, count, to }) => ({
    possession: findPossession(game, who, item, count),
    taker: memberNamed(game, party, to),
  }),
  run(context, who, _party, { possession, taker, count }) {
    const { rules } = context;
    const what = `${itemName(rules, possession)} ×${count}`;
    const stows = isWearable(rules, possession.item) ? ", who stows it" : "";
    const gm = taker === undefined ? `Drops ${what}.` : `Gives ${what} to ${taker.name}${stows}.`;
    context.report(edited, { title: "Gear", who, gm });
    const part = partOf(possession, count);
    takeGear({ owner: who, possession }, count);
    if (taker !== undefined) receiveGear(rules, taker, part);
  },
});

const wear = survivorCommand({
  ...listing,
  name: "wear",
  title: "Put on or stow gear",
  summary:
    "Armour and clothing do nothing while they are stowed. What is put on can come from anyone's pack.",
  input: z.strictObject({
    character: characterField,
    item: pickField("Item", "wearable"),
    way: choiceField("Which way", { on: "Put on", off: "Stow" }).default("on"),
  }),
  run(context, who, party, { item, way }) {
    const { rules, state } = context;
    const on = way === "on";
    const [holding] = (on ? [who, ...living(state, party)] : [who]).flatMap((owner) =>
      possessionsCalled(rules, owner.sheet.gear, item)
        .filter((each) => isWearable(rules, each.item) && on === (each.stowed === true))
        .map((possession) => ({ owner, possession })),
    );
    if (holding === undefined)
      return refuse(on ? `Nobody has ${item} stowed, to put on.` : `${who.name} is not wearing ${item}.`);
    const gm = `${on ? "Puts on" : "Stows"} ${itemName(rules, holding.possession)}.`;
    context.report(edited, { title: "Gear", who, gm });
    const part = partOf(holding.possession, 1);
    takeGear(holding);
    return receiveGear(rules, who, part, on);
  },
});

export const characterCommands = [addFromChassis, addAnimal, handOver, wear];
