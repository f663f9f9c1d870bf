import { z } from "zod";
import { keysOf, nameField } from "../../../base/fields";
import { stated } from "../../../base/modifiers";
import { isRefusal } from "../../../base/result";
import { jsonSchemaOf, readInput } from "../../../base/schemas";
import { count } from "../../../base/words";
import { listedItems } from "../../../kit/parts/listed-gear";
import type { SeatRules } from "../../../kit/ruleset";
import { surroundings } from "../../../world/journey/stretches";
import { ratingOf } from "../characters/checks";
import { forbids } from "../commands/activities";
import type { Polemic } from "../schemas";
import { ACTIVITY_GLYPHS } from "../tables/fields";
import { monthSpent } from "../time/expeditions";
import { ACTIVITIES } from "../time/orders";

const BY_BUSHCRAFT = ["forage", "forecast"];

const monthSchema = z.strictObject({ activity: z.literal("month"), what: nameField("What you do") });

/** A watch has one activity for the whole group, so players have no jobs of their own, and each says what they favour. */
export const seats: SeatRules<Polemic> = {
  actions: (game, party, who) =>
    keysOf(ACTIVITIES)
      .filter((id) => id !== "forecast" || game.rules.subsystems.weather)
      .map((id) => ({
        id,
        name: ACTIVITIES[id],
        glyph: ACTIVITY_GLYPHS[id] ?? "hourglass",
        bonus: BY_BUSHCRAFT.includes(id) ? ratingOf(game, who, "bushcraft") : undefined,
        // Players are shown no plotted course, so theirs would never seem to lead anywhere.
        barred: id === "travel" || id === "retrace" ? undefined : forbids(game, party, id),
      })),
  sheet: (game, who) => [
    {
      title: "Skills and saves",
      figures: [
        ratingOf(game, who, "bushcraft"),
        ratingOf(game, who, "piloting"),
        stated("Save vs Doom", who.name, who.sheet.saveVsDoom),
      ],
    },
    {
      title: "Also carried",
      lines: [
        count(who.sheet.coins, "coin"),
        count(who.sheet.items, "other item"),
        ...Object.entries(who.sheet.ingredients).flatMap(([name, held]) =>
          held > 0 ? `${name} ×${held}` : [],
        ),
      ],
    },
  ],
  items: listedItems,
  downtime: {
    offer(game, party, who) {
      if (!surroundings(game.state, party).haven || monthSpent(game, [who]) !== undefined) return undefined;
      const month = { id: "month", title: "Downtime activity", heading: "This month" };
      return { span: "month", activities: [{ ...month, fields: jsonSchemaOf(monthSchema) }], lists: {} };
    },
    quote(game, _party, who, given) {
      const tasks = readInput(z.array(monthSchema).max(1, "A month has room for one activity"), given);
      if (isRefusal(tasks)) return tasks;
      const problem = monthSpent(game, [who]);
      return tasks.map(({ what }) => ({ title: what, days: 0, cost: "This month's expedition", problem }));
    },
    call: (who, [task]) => ({ name: "downtime", input: { character: who.id, activity: task?.what } }),
  },
};
