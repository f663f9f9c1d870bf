import { z } from "zod";
import {
  characterField,
  flagField,
  groupField,
  nameField,
  pickField,
  wholeField,
} from "../../../base/fields";
import { isRefusal, type Refusal } from "../../../base/result";
import { enlist } from "../../../kit/enlist";
import { fightCommand } from "../../../kit/parts/fight";
import { looted } from "../../../kit/parts/fight-events";
import { changeStock, living } from "../../../world/groups";
import { hands } from "../characters/figures";
import { giveGear } from "../characters/gear";
import { sheetSchema } from "../characters/sheet";
import { settleRounds } from "../health/aid";
import { heal, hurt } from "../health/damage";
import type { AshfallContext, Party, Survivor } from "../schemas";
import { listOf } from "../tables/fields";
import { breakRests, passTime } from "../time/pass-time";
import { inflict } from "./conditions";
import * as events from "./fight-events";
import { goodsFields, readGoods } from "./goods";
import { memberNamed } from "./members";

const casualty = z.strictObject({
  character: characterField,
  damage: wholeField("Damage taken", 0),
  oneHit: flagField("In one hit"),
  healing: wholeField("Then healed", 0),
  conditions: listOf("Conditions that remain", pickField("Condition", "conditions")).default([]),
});

function tend(context: AshfallContext, who: Survivor, wounds: z.infer<typeof casualty>): Refusal | undefined {
  if (who.fate !== "alive" || wounds.damage + wounds.healing + wounds.conditions.length === 0)
    return undefined;
  context.report(events.wounded, who, wounds.damage);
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
  supplies: goodsFields.supplies.meta({ title: "Supplies looted", keys: "supplies" }),
  gear: goodsFields.gear.meta({ title: "Gear looted", keys: "items" }),
  carrier: pickField("Who carries the gear, if not the first", "characters").optional(),
  prisoners: listOf("Prisoners taken", nameField()).max(20).default([]),
});

function plunder(context: AshfallContext, party: Party, input: z.infer<typeof fight>): Refusal | undefined {
  const goods = readGoods(context, input);
  if (isRefusal(goods)) return goods;
  const takers = hands(context, party).filter(({ role }) => role === "adventurer");
  const carrier = memberNamed(context, party, input.carrier);
  if (isRefusal(carrier)) return carrier;
  const [bearer] = [...takers, ...living(context.state, party)];
  if (bearer === undefined || (goods.length === 0 && input.credits === 0)) return undefined;
  for (const { entry, amount, supply } of goods) {
    if (supply) changeStock(party, entry.id, amount);
    else giveGear(context.rules, carrier ?? bearer, entry.id, amount);
  }
  const share = Math.floor(input.credits / Math.max(takers.length, 1));
  for (const { sheet } of takers) sheet.credits += share;
  bearer.sheet.credits += input.credits - share * takers.length;

  const taken = goods.map(({ entry, amount }) => ({ name: entry.name, amount }));
  context.report(looted, party, taken, [[input.credits, "credit"]]);
  if (goods.some(({ supply }) => !supply)) context.report(events.gearCarried, carrier ?? bearer);
  if (input.credits > 0) context.report(events.creditsShared);
}

export const afterFight = fightCommand({
  summary:
    "Enters a fight played at the table: damage, conditions, loot, prisoners and time. It breaks any rest. With 0 minutes, anyone dying or bleeding is left for you to play round by round.",
  topic: "Fights",
  input: fight,
  begin(context: AshfallContext, party, { minutes }) {
    context.report(events.lasted, minutes);
    breakRests(context, party);
    party.tally.today.strained = true;
  },
  tend,
  finish(context, party, input) {
    if (input.minutes > 0) settleRounds(context, party);
    const sheet = () => sheetSchema.parse({ traits: ["prisoner"] });
    const refusal =
      plunder(context, party, input) ??
      input.prisoners
        .map((name) => enlist(context, party, { name, role: "hireling", sheet: sheet() }))
        .find(isRefusal);
    passTime(context, party, input.minutes, { effort: "strain" });
    return refusal;
  },
});
