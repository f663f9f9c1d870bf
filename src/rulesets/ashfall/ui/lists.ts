import { z } from "zod";
import type { Panels } from "../../../web/gm/rulesets/panels";
import { everyoneOn, type Loaded, ruleValues } from "../../../web/gm/session";
import { possessionLabel } from "../characters/gear";
import { type Possession, sheetSchema } from "../characters/sheet";
import { worldSchema } from "../schemas";
import { baseShown } from "./prefills";

const effects = z.unknown().optional();
const gearRulesSchema = z.object({
  items: z.record(z.string(), z.object({ name: z.string(), tier: z.number(), dose: effects, worn: effects })),
  durability: z.number(),
  armour: z.record(z.string(), z.unknown()),
});

const gearRules = ({ catalogue }: Loaded) => gearRulesSchema.parse(ruleValues(catalogue));

interface Holder {
  name: string;
  gear: Possession[];
}

function membersOf({ screen }: Loaded): Holder[] {
  return everyoneOn(screen).map(({ name, sheet }) => ({ name, gear: sheetSchema.parse(sheet).gear }));
}

/** Each possession that can be told from the others, with who has one. */
function possessions(loaded: Loaded, holders: Holder[], wearableOnly = false) {
  const rules = gearRules(loaded);
  const owners = new Map<string, Set<string>>();
  for (const { name, gear } of holders) {
    for (const each of gear) {
      if (wearableOnly && !rules.items[each.item]?.worn && !(each.item in rules.armour)) continue;
      const label = possessionLabel(rules, each);
      owners.set(label, new Set(owners.get(label)).add(name));
    }
  }
  return Array.from(owners, ([id, names]) => ({ id, label: `${id} · ${[...names].join(", ")}` })).sort(
    (a, b) => a.id.localeCompare(b.id),
  );
}

/** Shorter lists than the whole gear table, for forms that can use only a part of it. */
export const lists: Panels["lists"] = {
  drugs: (loaded) =>
    Object.entries(gearRules(loaded).items).flatMap(([id, { name, dose }]) =>
      dose === undefined ? [] : { id, label: name },
    ),
  carried: (loaded) => possessions(loaded, membersOf(loaded)),
  wearable: (loaded) => possessions(loaded, membersOf(loaded), true),
  "carried-or-stored": (loaded) =>
    possessions(loaded, [
      ...membersOf(loaded),
      { name: "The Armory", gear: baseShown(loaded)?.stores ?? [] },
    ]),
  recruits: ({ screen }) =>
    worldSchema.parse(screen.world).home.recruits.map(({ name }) => ({ id: name, label: name })),
};
