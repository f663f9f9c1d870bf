import { z } from "zod";
import { characterField, groupField, suppliesField, switchField, wholeField } from "../../../base/fields";
import { faceDeath } from "../../../kit/death";
import { changed } from "../../../kit/events";
import { fightCommand, takeSpoils } from "../../../kit/parts/fight";
import { killed } from "../../../kit/parts/fight-events";
import type { CustomContext } from "../schemas";

const casualtySchema = z.strictObject({
  character: characterField,
  damage: wholeField("HP lost", 0),
  killed: switchField("Killed"),
});

export const afterFight = fightCommand({
  summary: "Enters a fight played at the table: wounds, deaths and loot.",
  topic: "Travel",
  input: z.strictObject({
    group: groupField,
    casualties: z.array(casualtySchema).max(100).default([]).meta({ title: "Casualties" }),
    supplies: suppliesField("Supplies looted").default({}),
  }),
  // What happens at 0 HP has been played at the table.
  tend(context: CustomContext, who, casualty): undefined {
    const before = who.sheet.hp;
    who.sheet.hp = Math.max(before - casualty.damage, 0);
    if (who.sheet.hp < before) context.report(changed, who, "HP", before, who.sheet.hp);
    if (casualty.killed) faceDeath(context, who, killed);
  },
  finish: (context, party, { supplies }) => takeSpoils(context, party, supplies, []),
});
