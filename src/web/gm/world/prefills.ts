import * as forms from "../../../world/gazetteer/forms";
import type { Gazetteer } from "../../../world/gazetteer/records";
import type { Prefills } from "../rulesets/panels";

function editing<Stored>(
  kind: string,
  records: (gazetteer: Gazetteer) => Record<string, Stored>,
  asTyped: (setting: forms.Setting, stored: Stored) => Record<string, unknown>,
): Prefills {
  return {
    [`edit-${kind}`]({ picked }, { atlas, gazetteer, screen }) {
      const stored = records(gazetteer)[String(picked[kind])];
      const setting = { atlas, calendar: gazetteer.calendar, today: screen.day };
      return stored === undefined ? undefined : { values: asTyped(setting, stored) };
    },
  };
}

export const WORLD_PREFILLS: Prefills = {
  ...editing("person", ({ people }) => people, forms.personAsTyped),
  ...editing("faction", ({ factions }) => factions, forms.factionAsTyped),
  ...editing("rumour", ({ rumours }) => rumours, forms.rumourAsTyped),
  ...editing("event", ({ events }) => events, forms.eventAsTyped),
  ...editing("band", ({ bands }) => bands, forms.bandAsTyped),
  "add-band": () => ({ values: { stops: [""] }, sends: "anew" }),
  calendar: (_, { gazetteer }) => ({ values: { ...gazetteer.calendar } }),
};
