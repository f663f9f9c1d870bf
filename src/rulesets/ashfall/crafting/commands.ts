import { z } from "zod";
import { DAY, dayOf, HOUR } from "../../../base/clock";
import { dice } from "../../../base/dice/notation";
import { characterField, choiceField, pickField, switchField } from "../../../base/fields";
import { add, explain, set } from "../../../base/modifiers";
import { certain, refuse } from "../../../base/result";
import { edited } from "../../../kit/events";
import { living } from "../../../world/groups";
import { baseAt, helpFrom } from "../base/figures";
import { isProficient } from "../characters/bonus";
import { type Grading, graded, passes } from "../characters/checks";
import { canAct, hasTrait } from "../characters/figures";
import { durabilityLeft, itemName, possessionsCalled } from "../characters/gear";
import { survivorCommand } from "../commands/members";
import { cheapest, pay, purseOf } from "../downtime/capital";
import { type Cost, costText, shortfall } from "../downtime/cost";
import { designFields } from "../downtime/schemas";
import { type Check, paymentField } from "../downtime/task";
import { rollDamage } from "../health/damage";
import { clockText } from "../health/events";
import { clocksWithin } from "../health/lethal-clocks";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { CRAFTING } from "../sections";
import { lightWorkAt } from "../time/long-rest";
import { passTime } from "../time/pass-time";
import { batchFields, batchOf } from "./ammunition";
import { craftingCheck, deliver, designOf, knowsFormula, learnFormula, materialsFor } from "./design";
import * as events from "./events";
import { facilitiesFor } from "./facilities";

// Crafting and repair on the campaign's clock, outside downtime.

const listing = { topic: "Crafting", kind: "play" } as const;
const crafter = pickField("Crafter", "characters");

/** Work longer than a working day is spread over days, with their nights. */
function labour(context: AshfallContext, party: Party, minutes: number): void {
  const shift = context.rules.crafting.workingDay * HOUR;
  const effort = lightWorkAt(context.route(party).here());
  for (let left = Math.ceil(minutes); left > 0; left -= shift) {
    passTime(context, party, Math.min(left, shift), { effort, atTheBench: true });
    if (left > shift) passTime(context, party, DAY - shift, { effort: "rest" });
  }
}

/** Why someone cannot spend so long at the bench: they cannot act, or a life could run out meanwhile. */
function whyNoLabour(game: AshfallGame, party: Party, who: Survivor, minutes: number): string | undefined {
  if (!canAct(game, who)) return `${who.name} cannot act.`;
  const shift = game.rules.crafting.workingDay * HOUR;
  const nights = Math.max(Math.ceil(minutes / shift) - 1, 0);
  return (
    clocksWithin(game, party, minutes + nights * (DAY - shift))
      .map(clockText)
      .join(" ") || undefined
  );
}

function afford(context: AshfallContext, party: Party, who: Survivor, cost: Cost, reason: string) {
  const short = shortfall(purseOf(context, party), cost);
  if (short !== undefined) return refuse(short);
  pay(context, party, cost, `${who.name}: ${reason}`, who);
  return undefined;
}

interface FieldJob {
  title: string;
  check: Check;
  cost: Cost;
  minutes: number;
  deliver(context: AshfallContext): void;
}

const fieldOutcomes = (margin: number): Grading<"quick" | "made" | "failed" | "mishap"> => ({
  outcomes: {
    quick: "Made in half the time",
    made: "Made",
    failed: "Materials wasted",
    mishap: "Materials wasted, and a mishap",
  },
  of: (by) => (by >= margin ? "quick" : by >= 0 ? "made" : -by >= margin ? "mishap" : "failed"),
});

function craftInTheField(context: AshfallContext, party: Party, who: Survivor, job: FieldJob) {
  const { title, cost } = job;
  const short = afford(context, party, who, cost, title);
  if (short !== undefined) return short;
  const { margin, slip } = context.rules.crafting;
  const { ability, dc = 0, situation = [], helped } = job.check;
  const help = helped === undefined ? [] : helpFrom(context.rules, baseAt(context, party), helped);
  const test = { purpose: "craft", title, rule: CRAFTING, dc, situation: [...situation, ...help] };
  const taken = context.card(() => {
    const outcome = graded(context, who, ability, test, fieldOutcomes(margin));
    const minutes = Math.ceil(job.minutes / (outcome === "quick" ? 2 : 1));
    context.report(events.workedInTheField, title, minutes, cost);
    if (outcome === "quick" || outcome === "made") job.deliver(context);
    if (outcome === "mishap")
      rollDamage(context, who, slip, { purpose: "mishap-damage", title: "Mishap", rule: CRAFTING });
    return minutes;
  });
  return labour(context, party, taken);
}

const craft = survivorCommand({
  ...listing,
  name: "craft",
  title: "Craft an item",
  summary: "Crafts now, while the group waits. In downtime, plan it on the Home page instead.",
  input: z.strictObject({ character: crafter, ...designFields, pay: paymentField }),
  find: (game, _who, _party, input) => ({ design: designOf(game, input) }),
  forbidden: (game, who, party, { design }) =>
    craftingCheck(game, party, who, design).why ?? whyNoLabour(game, party, who, design.row.hours * HOUR),
  run(context, who, party, { design, ...input }) {
    return craftInTheField(context, party, who, {
      title: `Craft ${design.name}`,
      check: craftingCheck(context, party, who, design),
      cost: cheapest(context, purseOf(context, party), materialsFor(context, design, input.pay)),
      minutes: design.row.hours * HOUR,
      deliver: () => deliver(context, party, who, design),
    });
  },
});

const ammunition = survivorCommand({
  ...listing,
  name: "craft-ammunition",
  title: "Craft ammunition",
  summary: "Half an hour a magazine, for half the price.",
  input: z.strictObject({ character: crafter, ...batchFields }),
  find: (game, who, party, input) => ({ batch: batchOf(game, party, who, purseOf(game, party), input) }),
  forbidden: (game, who, party, { batch }) => batch.why ?? whyNoLabour(game, party, who, batch.minutes),
  run: (context, who, party, { batch }) => craftInTheField(context, party, who, batch),
});

const REPAIRS = { "jury-rig": "Jury-rig", field: "Field repair", workshop: "Workshop repair" };

function repairMinutes({ rules: { repairs, crafting } }: AshfallGame, how: keyof typeof REPAIRS): number {
  if (how === "workshop") return crafting.workingDay * HOUR;
  return how === "field" ? repairs.fieldMinutes : repairs.rigMinutes;
}

function damaged({ state, rules }: AshfallGame, party: Party, who: Survivor, name: string) {
  const gear = [who, ...living(state, party)].flatMap(({ sheet }) => sheet.gear);
  const named = possessionsCalled(rules, gear, name);
  return named.find(({ wear, rigged }) => wear || rigged) ?? refuse("Nobody carries a damaged one.");
}

const repair = survivorCommand({
  ...listing,
  name: "repair",
  title: "Repair or jury-rig",
  summary:
    "A jury-rig gets a broken item working, badly, in ten minutes. Only a workshop makes it good as new.",
  input: z.strictObject({
    character: pickField("Who repairs", "characters"),
    item: pickField("Item", "carried"),
    how: choiceField("How", REPAIRS).default("jury-rig"),
  }),
  find: (game, who, party, { item }) => ({ possession: damaged(game, party, who, item) }),
  forbidden(game, who, party, { possession, how }) {
    if (!isProficient(who, "technology")) return `${who.name} is not proficient in Technology.`;
    const why = whyNoLabour(game, party, who, repairMinutes(game, how));
    if (why !== undefined) return why;
    if (how === "workshop")
      return facilitiesFor(game, party, who, "mechanical").indoors > 0
        ? undefined
        : "There is no workshop here.";
    if (how === "jury-rig" && durabilityLeft(game.rules, possession) > 0) return "It is not broken.";
    return possession.triedOn === dayOf(party.time) ? "It can be tried once a day." : undefined;
  },
  run(context, who, party, { possession, how }) {
    const { repairs, craftTiers, items, durability } = context.rules;
    const { tier = 1, price = 0 } = items[possession.item] ?? {};
    const title = `${REPAIRS[how]}: ${itemName(context.rules, possession)}`;
    const cost = { credits: how === "workshop" ? Math.ceil((price * repairs.workshopPercent) / 100) : 0 };
    const short = afford(context, party, who, cost, title);
    if (short !== undefined) return short;
    const rigging = how === "jury-rig";
    const dc = explain("DC", [
      rigging
        ? set(`Tier ${tier}`, certain(craftTiers[tier - 1] ?? craftTiers.at(-1)).dc)
        : set(REPAIRS[how], how === "field" ? repairs.fieldDc : repairs.workshopDc),
      rigging && add("Jury-rig", repairs.rigDc),
      rigging && hasTrait(who, "jury-rig") && add("Technician", -repairs.technician),
      !rigging && possession.fine && add("Masterwork or enchanted", repairs.fineDc),
    ]);
    const request = { purpose: "repair", title, rule: CRAFTING };
    context.report(events.repairTried, title);
    possession.triedOn = dayOf(party.time);
    context.card(() => {
      if (!passes(context, who, "technology", { ...request, dc })) return;
      const lost = Math.min(possession.wear ?? 0, tier * durability);
      const roll = {
        ...request,
        purpose: "restored",
        title: "Durability restored",
        who,
        dice: dice(repairs.field),
      };
      const restored = how === "field" ? context.roll({ ...roll, by: "player" }) : rigging ? 1 : lost;
      possession.wear = Math.max(lost - restored, 0) || undefined;
      possession.rigged = rigging || (how === "field" && possession.rigged) || undefined;
      if (rigging) context.report(events.juryRigged, repairs.rigPenalty);
    });
    return labour(context, party, repairMinutes(context, how));
  },
});

const { item, name, kind, tier } = designFields;

const formula = survivorCommand({
  ...listing,
  kind: "edit",
  name: "gain-formula",
  title: "Buy or find a formula",
  summary:
    "A formula lowers the DC to craft its item. Tier 4 and enchanted items cannot be made without one.",
  input: z.strictObject({
    character: characterField,
    item,
    name,
    kind,
    tier,
    found: switchField("Found, and not bought"),
  }),
  find: (game, _who, _party, input) => ({ design: designOf(game, input) }),
  run(context, who, party, { design, ...input }) {
    if (knowsFormula(context, design.name))
      return refuse(`They have the formula for ${design.name} already.`);
    const cost = { credits: input.found ? 0 : design.row.formulaPrice };
    const short = afford(context, party, who, cost, `Formula for ${design.name}`);
    if (short !== undefined) return short;
    const gm = input.found ? "Found." : `Bought for ${costText(cost)}.`;
    context.report(edited, { title: `Formula for ${design.name}`, rule: CRAFTING, gm });
    return learnFormula(context, design.name);
  },
});

export const craftingCommands = [craft, ammunition, repair, formula];
