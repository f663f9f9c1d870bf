import { stated } from "../../../base/modifiers";
import { figure } from "../../../base/words";
import { listedItems } from "../../../kit/parts/listed-gear";
import type { SeatRules } from "../../../kit/ruleset";
import { numberOf } from "../characters/numbers";
import { numbersAskedFor } from "../procedure/references";
import type { Custom } from "../schemas";
import { dutiesOf } from "./panel";

const NO_JOB = { id: "no/job", name: "No job", glyph: "walking-boot" } as const;

export const seats: SeatRules<Custom> = {
  jobs: {
    of(game, party, who) {
      const duties = dutiesOf(game, party, who);
      return duties.length === 0 ? [] : [NO_JOB, ...duties];
    },
    held: (_game, { orders }, who) => orders.jobs[who.id] ?? NO_JOB.id,
    give(_game, { orders }, who, job) {
      if (job === NO_JOB.id) delete orders.jobs[who.id];
      else orders.jobs[who.id] = job;
    },
  },
  actions: ({ rules }) => [
    { id: "travel", name: "Travel", glyph: "walking-boot" },
    ...(Object.keys(rules.jobs).length > 0
      ? [{ id: "work", name: "Stop for jobs", glyph: "toolbox" } as const]
      : []),
    { id: "rest", name: "Rest", glyph: "night-sleep" },
  ],
  sheet({ rules }, who) {
    const figures = numbersAskedFor(rules).map(({ id, name }) =>
      stated(name, who.name, numberOf(rules, who, id)),
    );
    return [
      { title: "Numbers", figures },
      { title: "Purse", lines: who.sheet.purse > 0 ? [figure(who.sheet.purse)] : [] },
    ];
  },
  items: listedItems,
};
