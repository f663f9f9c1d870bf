import { hexKey } from "../base/hex/hex";
import { isRefusal } from "../base/result";
import { purseOf } from "../rulesets/ashfall/downtime/capital";
import { findPlace } from "../world/map/atlas";
import { HERE, inTown, wasteland } from "./ashfall";
import { askAbout } from "./queries";
import { plain } from "./table";

function withHelpers(table) {
  const ask = (question) => askAbout(table.game, table.group(), question);
  const features = () => table.game.state.features[hexKey(table.group().at)];
  const mine = (tasks) => tasks.map((task) => ({ character: "Mara", ...task }));
  return Object.assign(table, {
    ask,
    base: () => features().base,
    ruin: () => features().ruin,
    home: () => table.game.state.world.home,
    purse: () => purseOf(table.game, table.group()),
    faults: () =>
      Object.fromEntries(features().base.upgrades.map(({ upgrade, faults }) => [upgrade, faults])),
    /** Plays downtime. A task is Mara's unless it says otherwise. */
    week: (tasks = [], given = {}, more = {}) =>
      table.play("downtime", { tasks: mine(tasks), ...more }, given),
    /** Why a plan is refused. */
    whyNot(tasks, more = {}) {
      const result = table.attempt("downtime", { tasks: mine(tasks), ...more });
      return isRefusal(result) ? result.refused : "It was allowed.";
    },
    /** A task as the grid shows it. */
    quote(task) {
      const [{ quote, ...rest }] = ask({ about: "plan", orders: { tasks: mine([task]) } }).tasks;
      return { ...quote, ...rest };
    },
  });
}

/** Just inside a ruin whose first segment holds one place with these hazards. */
export function inRuin(dangers, { ruin = {}, ...options } = {}) {
  const keyed = {
    sections: dangers === undefined ? [] : [{ spots: dangers.length > 0 ? [{ dangers }] : [] }],
    ...ruin,
  };
  const table = withHelpers(wasteland({ features: { [HERE]: { ruin: keyed } }, ...options }));
  table.play("enter-ruin");
  return table;
}

export const RICH = { salvage: 100, influence: 100, tech: 100, essence: 100 };

export function resting({ mara = {}, ...options } = {}) {
  return withHelpers(inTown({ supplies: RICH, mara: { credits: 1000, ...mara }, ...options }));
}

/** At a base in open country. Its income rolls come to nothing and no event comes, unless a test says so. */
export function atBase(upgrades = [], { base = {}, home = {}, mara = {}, usual = {}, ...options } = {}) {
  const built = upgrades.map((upgrade) => (typeof upgrade === "string" ? { upgrade } : upgrade));
  const incomes = Object.fromEntries(built.map(({ upgrade }) => [`income/${upgrade}`, 1]));
  return withHelpers(
    wasteland({
      features: { [HERE]: { base: { name: "Depot", upgrades: built, ...base } } },
      world: { home: { base: hexKey(findPlace(plain("open-wasteland", 6), HERE)), ...home } },
      supplies: RICH,
      mara: { credits: 1000, ...mara },
      usual: { event: 20, ...incomes, ...usual },
      ...options,
    }),
  );
}
