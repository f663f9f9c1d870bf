import { z } from "zod";
import { keysOf } from "../../../base/fields";
import { hexKey } from "../../../base/hex/hex";
import { numbersOf } from "../../../base/hex/numbering";
import { isRefusal } from "../../../base/result";
import { attachmentSchema, usualAttachment } from "../../../base/tables";
import { findPlace, siteAt } from "../../../world/map/atlas";
import { alignmentSchema } from "../../../world/map/picture";
import { preferencesSchema } from "../../../world/state";
import { panelsOf } from "../rulesets";
import type { Prefill, Prefills, Subject } from "../rulesets/panels";
import { everyoneOn, ruleIn, type Session } from "../session";
import { WORLD_PREFILLS } from "../world/prefills";

const attachmentsSchema = z.record(
  z.string(),
  z.object({ name: z.string(), attached: attachmentSchema.optional(), prompts: z.boolean().optional() }),
);

const standingOrders = ({ group }: Subject): Prefill => ({ values: { orders: group.orders } });
const turnOrders = (subject: Subject): Prefill => ({ ...standingOrders(subject), sends: "anew" });

const SHARED: Prefills = {
  "add-character": ({ picked }, { catalogue: { blankSheet, kit } }) => ({
    values: { sheet: picked.role === "animal" ? blankSheet : { ...blankSheet, ...kit } },
    sends: "anew",
  }),
  "edit-character": ({ character }) =>
    character && {
      values: { name: character.name, role: character.role, fate: character.fate, sheet: character.sheet },
    },
  orders: standingOrders,
  "one-go": turnOrders,
  turn: turnOrders,
  supplies: ({ group }) => ({ values: { supplies: group.supplies } }),
  "correct-group": (
    { group: { name, label, believedLabel, lost, supplies, tally }, picked },
    { screen: { day, hour } },
  ) => ({
    values: {
      name,
      at: label || undefined,
      believed: (lost && believedLabel) || undefined,
      day,
      hour,
      supplies,
      tally,
    },
    // With no belief of their own, they know where they are.
    ifEmptied: lost && label ? { believed: picked.at ?? label } : {},
  }),
  "correct-world": (_, { screen: { day, hour, world } }) => ({ values: { day, hour, world } }),
  settings(_, { screen, atlas }) {
    const preferences = keysOf(preferencesSchema.shape).map((key) => [key, screen[key]]);
    return { values: { ...Object.fromEntries(preferences), milesPerHex: atlas.map?.milesPerHex } };
  },
  "player-screen": (_, { screen: { display } }) => ({
    values: { map: display.map, numbers: display.numbers },
  }),
  "key-site"({ hex }, { atlas }) {
    const keyed = hex && siteAt(atlas, hex);
    if (keyed === undefined) return { values: { site: { glyph: "position-marker" } }, sends: "anew" };
    const { hex: _, ...site } = keyed;
    return { values: { site } };
  },
  "key-features": ({ hex }, { atlas, catalogue }) => ({
    values: { features: (hex && atlas.features[hexKey(hex)]) ?? catalogue.blankFeatures },
  }),
  "attach-table"({ picked }, { catalogue }) {
    const tables = attachmentsSchema.parse(ruleIn(catalogue, "tables"));
    const { name = "", attached = usualAttachment(name), prompts } = tables[String(picked.table)] ?? {};
    return { values: { ...attached, prompts }, sends: "whole" };
  },
  "number-map": (_, { atlas }) => ({ values: atlas.map === null ? {} : numbersOf(atlas.map.layout) }),
  "map-picture": (_, { atlas }) => ({
    values: { alignment: alignmentSchema.strip().safeParse(atlas.map?.picture).data },
  }),
};

/** For a command that changes something, the values that it has now. `picked` says which thing that is. */
export function prefillOf(
  name: string,
  picked: Record<string, unknown>,
  session: Session,
): Prefill | undefined {
  const { screen, atlas } = session;
  const prefill = { ...SHARED, ...WORLD_PREFILLS, ...panelsOf(screen.ruleset).prefills }[name];
  if (prefill === undefined) return undefined;
  const hex = findPlace(atlas, String(picked.hex ?? picked.hexes));
  const subject = {
    picked,
    group: screen.groups.find(({ id }) => id === picked.group) ?? session.group,
    character: everyoneOn(screen).find(({ id }) => id === picked.character),
    hex: isRefusal(hex) ? undefined : hex,
  };
  return prefill(subject, session);
}
