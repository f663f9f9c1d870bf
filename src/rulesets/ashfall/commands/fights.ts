import { z } from "zod";
import { d20With } from "../../../core/dice/notation";
import {
  characterField,
  choiceField,
  groupField,
  nameField,
  pickField,
  switchField,
  wholeField,
} from "../../../core/fields";
import { add, explain, set } from "../../../core/modifiers";
import { command, groupCommand } from "../../../core/play/command";
import { changeStock, enlist, living } from "../../../core/play/party";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal";
import { draw } from "../../../core/tables";
import { count, listed } from "../../../core/words";
import { graded } from "../characters/checks";
import { canAct, hands, hasTrait } from "../characters/figures";
import { giveGear } from "../characters/gear";
import { sheetSchema } from "../characters/sheet";
import { settleRounds } from "../health/aid";
import { heal, hurt } from "../health/damage";
import { flag, listOf, whole } from "../rules/fields";
import type { AshfallContext, Party, Survivor } from "../shapes";
import { breakRest, passTime } from "../time/pass-time";
import { inflict } from "./conditions";
import { characterCommand, findEntry, findMembers, goodsFields, readGoods } from "./shared";

const TOPIC = "Fights";
const MORALE = "Exploration: Morale and Surrender";

const casualty = z.strictObject({
  character: characterField,
  damage: wholeField("Damage taken", 0),
  oneHit: flag("In one hit"),
  healing: wholeField("Then healed", 0),
  conditions: listOf("Conditions that remain", pickField("Condition", "conditions")).default([]),
});

function tend(context: AshfallContext, who: Survivor, wounds: z.infer<typeof casualty>): Refusal | undefined {
  if (wounds.damage + wounds.healing + wounds.conditions.length === 0) return undefined;
  context.note(
    { title: "After the fight", who },
    wounds.damage > 0 ? `Took ${wounds.damage} damage.` : "Took no damage.",
  );
  hurt(context, who, wounds.damage, { summed: !wounds.oneHit });
  if (who.fate !== "alive") return undefined;
  if (wounds.healing > 0) heal(context, who, wounds.healing);
  return wounds.conditions.map((condition) => inflict(context, who, { condition })).find(isRefusal);
}

const fight = z.strictObject({
  group: groupField,
  minutes: wholeField("Minutes that it took", 10, 0, 600),
  casualties: listOf("Casualties", casualty).default([]),
  credits: wholeField("Credits looted", 0, 0, 1_000_000),
  ...goodsFields,
  prisoners: listOf("Prisoners taken", nameField()).max(20).default([]),
});

function plunder(context: AshfallContext, party: Party, input: z.infer<typeof fight>): Refusal | undefined {
  const goods = readGoods(context, input);
  if (isRefusal(goods)) return goods;
  const takers = hands(context, party).filter(({ role }) => role === "adventurer");
  const [bearer] = [...takers, ...living(context.state, party)];
  if (bearer === undefined || (goods.length === 0 && input.credits === 0)) return undefined;
  for (const { entry, amount, supply } of goods) {
    if (supply) changeStock(party, entry.id, amount);
    else giveGear(bearer, entry.id, amount);
  }
  const share = Math.floor(input.credits / Math.max(takers.length, 1));
  for (const { sheet } of takers) sheet.credits += share;
  bearer.sheet.credits += input.credits - share * takers.length;

  const loot = goods.map(({ entry, amount }) => `${entry.name} ×${amount}`);
  if (input.credits > 0) loot.push(count(input.credits, "credit"));
  context.note({ title: "Loot" }, `${listed(loot)}.`);
  if (goods.some(({ supply }) => !supply)) context.say(`${bearer.name} carries the gear.`);
  if (input.credits > 0) context.say("The credits are shared out.");
  context.tell(`${party.name} took ${listed(loot)}.`);
  return undefined;
}

const afterFight = groupCommand({
  name: "after-fight",
  title: "After a fight",
  summary:
    "Enters a fight played at the table: damage, conditions, loot, prisoners and time. It breaks any rest. With 0 minutes, anyone dying or bleeding is left for you to play round by round.",
  topic: TOPIC,
  kind: "play",
  input: fight,
  run(context: AshfallContext, party, input) {
    context.note(
      { title: "A fight" },
      `It took ${count(input.minutes, "minute")}. Any rest must start again.`,
    );
    context.tell(`${party.name} fought.`);
    breakRest(context, party);
    party.tally.today.strained = true;
    for (const wounds of input.casualties) {
      const found = findMembers(context, party, [wounds.character]);
      const refusal = isRefusal(found)
        ? found
        : found.map((who) => tend(context, who, wounds)).find(isRefusal);
      if (refusal !== undefined) return refusal;
    }
    if (input.minutes > 0) settleRounds(context, party);
    const sheet = () => sheetSchema.parse({ traits: ["prisoner"] });
    const refusal =
      plunder(context, party, input) ??
      input.prisoners
        .map((name) => enlist(context, party, { name, role: "hireling", sheet: sheet() }))
        .find(isRefusal);
    context.headline("After a fight");
    passTime(context, party, input.minutes, { effort: "strain" });
    return refusal;
  },
});

const TRIGGERS = {
  leader: "Their leader is down",
  half: "Half of them are down",
  outmatched: "The party is two levels above them",
  fear: "They are struck by fear",
};
const RESOLVE = { easy: "Easy", moderate: "Moderate", hard: "Hard" };

const morale = command({
  name: "morale",
  title: "Morale check",
  summary: "Whether the enemy fights on, or tries to flee or surrender.",
  topic: TOPIC,
  kind: "play",
  input: z.strictObject({
    trigger: choiceField("Because", TRIGGERS).default("half"),
    difficulty: choiceField("Holding on is", RESOLVE).default("moderate"),
    wisdom: wholeField("Their WIS modifier", 0, -5, 10),
    proficiency: wholeField("Their proficiency bonus, if trained", 0, 0, 10),
    fearless: switchField("Undead, constructs or fanatics"),
  }),
  forbidden: (_game, { fearless }) =>
    fearless
      ? "The mindless and the fanatical ignore morale, though a clever master may pull them back."
      : undefined,
  run(context: AshfallContext, { trigger, difficulty, wisdom, proficiency }) {
    const dc = context.rules.morale[difficulty];
    const { outcome } = context.check({
      purpose: "morale",
      title: `Morale: ${TRIGGERS[trigger].toLowerCase()}`,
      rule: MORALE,
      by: "gm",
      secret: true,
      dice: d20With(0),
      bonus: explain("Bonus", [add("WIS", wisdom), proficiency > 0 && add("Trained", proficiency)]),
      against: explain("DC", [set(RESOLVE[difficulty], dc)]),
      outcomes: { holds: "They fight on", breaks: "They flee or surrender" },
      judge: (total, natural) => (natural === 20 || (natural > 1 && total >= dc) ? "holds" : "breaks"),
    });
    if (outcome === "breaks")
      context.say("The clever ones may bargain, trade what they know, or fall back in good order.");
  },
});

const interrogate = characterCommand({
  name: "interrogate",
  title: "Interrogate",
  summary: "Questions a prisoner. The wider the margin, the more they give up.",
  topic: TOPIC,
  kind: "play",
  input: z.strictObject({
    character: pickField("Who asks", "characters"),
    skill: choiceField("By", {
      intimidation: "Intimidation",
      persuasion: "Persuasion",
      deception: "Deception",
      interrogation: "Interrogation",
    }).default("intimidation"),
    dc: whole("DC, from their loyalty and fear").max(40).default(15),
  }),
  forbidden(game, who, party) {
    if (!canAct(game, who)) return `${who.name} cannot act.`;
    return living(game.state, party).some((each) => hasTrait(each, "prisoner"))
      ? undefined
      : `${party.name} has no prisoner.`;
  },
  run(context, who, _party, { skill, dc }) {
    const { wellBy } = context.rules.activities;
    graded(
      context,
      who,
      skill,
      { purpose: "interrogate", title: "Interrogation", rule: MORALE, dc },
      {
        outcomes: {
          all: "Everything they know",
          much: "More than was asked",
          some: "A bare answer",
          none: "Nothing",
        },
        of: (margin) =>
          margin < 0 ? "none" : margin < wellBy ? "some" : margin < wellBy * 2 ? "much" : "all",
      },
    );
  },
});

const release = characterCommand({
  name: "release",
  title: "Let a prisoner go",
  summary: "They leave the group, and a secret roll suggests what they do next.",
  topic: TOPIC,
  kind: "play",
  input: z.strictObject({ character: pickField("Prisoner", "characters") }),
  run(context, who, party) {
    if (!hasTrait(who, "prisoner")) return refuse(`${who.name} is not a prisoner.`);
    const table = findEntry(context.rules.tables, "released", "table");
    const request = { purpose: "released", title: `What ${who.name} does next`, rule: MORALE, secret: true };
    if (!isRefusal(table)) draw(context, table, { ...request, by: "app" });
    context.tell(`${party.name} let ${who.name} go.`);
    party.members = party.members.filter((id) => id !== who.id);
    delete context.state.characters[who.id];
    return undefined;
  },
});

export const fightCommands = [afterFight, morale, interrogate, release];
