import { rowsIn } from "../../../kit/trips";
import type { Panels } from "../../../web/gm/rulesets/panels";
import { optionsIn } from "../../../web/ui/choices";
import { NAVIGATE } from "../procedure/party";
import { numbersAskedFor } from "../procedure/references";
import { PUSHING } from "../travel/travel";
import { rulesIn } from "./rules";

export const lists: Panels["lists"] = {
  askedNumbers: ({ catalogue }) =>
    numbersAskedFor(rulesIn(catalogue)).map(({ id, name, usual }) => ({
      id,
      label: usual === 0 ? name : `${name} (usually ${usual})`,
    })),
  supplies: ({ catalogue }) =>
    rowsIn(rulesIn(catalogue).supplies).map(({ id, name, usageDie }) => ({
      id,
      label: usageDie ? `${name} (1 is a d4, 6 a d20)` : name,
    })),
  duties({ catalogue }) {
    const { navigation, jobs } = rulesIn(catalogue);
    return [...(navigation.on ? [{ id: NAVIGATE, label: "Navigate" }] : []), ...optionsIn(jobs)];
  },
  counters({ catalogue }) {
    const { push, needs } = rulesIn(catalogue);
    return [...optionsIn(needs), ...(push.on ? [{ id: PUSHING, label: "Pushing on" }] : [])];
  },
};
