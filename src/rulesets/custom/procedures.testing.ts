import { rollDie } from "../../base/dice/random";
import { HEX_NUMBERS } from "../../kit/parts/weather-chart";
import { custom } from ".";
import { procedureSchema } from "./procedure";
import { faultsIn } from "./procedure/faults";

// Random procedures over one set of ids, so that a campaign can change from any of them to any other.

function whim(random) {
  const upTo = (most) => rollDie(random, most);
  const pick = (...items) => items[upTo(items.length) - 1];
  const flip = () => pick(true, false);
  const maybe = (make) => (flip() ? make() : undefined);
  const each = (ids, make) => Object.fromEntries(ids.map((id) => [id, { name: id, ...make(id) }]));
  return { upTo, pick, flip, maybe, each };
}

const WEATHERS = ["fair", "foul", "wild"];

function draft(random) {
  const { upTo, pick, flip, maybe, each } = whim(random);
  const factor = () => pick(0, 0.33, 0.5, 1, 1, 1, 2);
  const roll = () => ({
    dice: pick("1d20", "1d6", "2d6", "3d6+1", "1d100"),
    passes: pick("at-least", "above", "at-most"),
    against: pick("fixed", "number", "navigation", "forage", "search"),
    target: upTo(12),
    number: "grit",
    adds: pick([], ["grit"]),
    rise: pick(0, 1),
    naturals: flip(),
    paced: flip(),
    secret: flip(),
  });
  const plainEffect = () => ({
    track: pick(undefined, "wear"),
    levels: pick(-1, 1, 1, 2),
    damage: pick(undefined, undefined, "1", "1d4-2"),
    delay: pick(0, 0, 0.5, 2),
    spends: pick(undefined, "rations", "water"),
    ask: pick(undefined, "Say what."),
  });
  const effect = () => ({ ...plainEffect(), or: maybe(plainEffect) });
  const hindrance = () => ({
    speed: factor(),
    harder: pick(-1, 0, 1),
    halts: upTo(8) === 1,
    noRecovery: flip(),
  });
  const toll = () => ({
    grace: upTo(3) - 1,
    graceNumber: pick(undefined, "grit"),
    save: maybe(roll),
    savesEnd: flip(),
    first: maybe(effect),
    effect: effect(),
  });
  const way = () => ({
    effect: pick("none", "multiply", "replace", "ease"),
    speed: factor(),
    most: pick(undefined, 20),
  });
  const turns = pick(1, 2, 3, 4, 6);
  const terrains = Object.entries(custom.schemas.rules.parse({}).terrains).map(([id, ground]) => [
    id,
    {
      ...ground,
      topPace: pick(undefined, "slow"),
      difficulty: pick(undefined, "hard"),
      forage: upTo(12),
      searchTime: upTo(2),
      watered: flip(),
      eventDice: pick(undefined, "1d8"),
    },
  ]);
  return {
    day: {
      on: upTo(8) > 1,
      turns,
      travelTurns: upTo(turns),
      travelHours: 4,
      nightTurns: upTo(turns) - 1,
      sleepTurns: upTo(2) - 1,
    },
    movement: {
      on: upTo(8) > 1,
      base: pick("fixed", "paces", "slowest"),
      unit: pick("miles", "miles", "hexes"),
      miles: upTo(30),
      slowAtHalf: flip(),
      bands: pick([], [{ from: 20, miles: 12 }]),
      road: way(),
      trail: way(),
      ford: maybe(toll),
    },
    push: {
      on: flip(),
      by: pick("hours", "turns", "percent"),
      most: upTo(2),
      counts: pick("each", "days"),
      toll: toll(),
      restOwed: flip(),
    },
    navigation: {
      on: flip(),
      every: pick("day", "turn", "hex"),
      roll: roll(),
      exempt: pick([], ["road"]),
      known: flip(),
      failure: pick("neighbour", "veer", "delay", "ask"),
    },
    events: {
      on: flip(),
      when: pick("every", "travel", "listed"),
      turns: [1],
      dice: pick("1d12", "1d20"),
      nightRolls: upTo(3) - 1,
      results: [1, 2].map((face) => ({
        upTo: face,
        name: `Result ${face}`,
        encounter: flip(),
        effect: maybe(effect),
        hindrance: maybe(hindrance),
      })),
    },
    weather: {
      on: flip(),
      source: pick("table", "ladder", "chart"),
      table: [4, 5, 6].map((face, at) => ({ upTo: face, weather: WEATHERS[at] })),
      ladder: WEATHERS,
      chart: Object.fromEntries(
        HEX_NUMBERS.map((hex) => [hex, { weather: pick(...WEATHERS), holds: flip() }]),
      ),
    },
    weathers: each(WEATHERS, (id) =>
      id === "fair"
        ? {}
        : {
            hindrance: maybe(hindrance),
            effect: maybe(effect),
            everyTurn: flip(),
            sail: factor(),
            thirst: factor(),
            harsh: flip(),
            repeated: pick(undefined, "wild"),
          },
    ),
    jobs: each(["explore", "gather"], () => ({
      turns: upTo(3) - 1,
      roll: maybe(roll),
      explores: flip(),
      risky: flip(),
      yields: maybe(() => ({
        supplies: pick(["rations"], ["rations", "water"]),
        number: pick(undefined, "grit"),
        margin: pick(undefined, 2),
      })),
    })),
    needs: each(["food", "other"].slice(0, upTo(2)), (id) => ({
      kind: id === "food" ? "supply" : pick("supply", "sleep", "shelter", "rest-day"),
      supplies: [id === "food" ? "rations" : "water"],
      amount: pick(0, 0.5, 1),
      heat: flip(),
      found: flip(),
      enough: pick(0.5, 1),
      scant: maybe(toll),
      toll: toll(),
      hindrance: maybe(hindrance),
      holds: flip(),
    })),
    tracks: each(["wear"], () => ({
      most: pick(6, 20),
      mostNumber: pick(undefined, undefined, "grit"),
      rolls: pick(0, -1),
      speed: pick(0, -10),
      end: pick("nothing", "death", "save", "ask"),
      beyond: flip(),
      save: roll(),
      recovers: upTo(3) - 1,
    })),
    terrains: Object.fromEntries(terrains),
    paces: each(["slow", "fast"], () => ({
      miles: upTo(30),
      hourly: pick(undefined, 3),
      edge: pick("none", "advantage", "disadvantage"),
    })),
    difficulties: each(["easy", "hard"], () => ({ speed: pick(0.5, 1), navigation: pick(undefined, 3) })),
    modes: each(["boat"], () => ({
      miles: pick(undefined, 40),
      turns: pick(undefined, upTo(turns)),
      afloat: flip(),
      ignoresTerrain: flip(),
      sails: flip(),
      restful: flip(),
    })),
    supplies: each(["rations", "water"], () => ({
      glyph: "meal",
      ...pick({}, { usageDie: true }, { keeps: 9 }),
    })),
    healing: { night: upTo(3) - 1, number: pick(undefined, "grit") },
    tables: {},
    numbers: each(["grit"], () => ({ usual: pick(-1, 0, 3, 10) })),
  };
}

export function anyProcedure(random) {
  for (;;) {
    const rules = draft(random);
    if (faultsIn(procedureSchema.parse(rules)).length === 0) return JSON.parse(JSON.stringify(rules));
  }
}

export function anyOrders(random) {
  const { upTo, pick } = whim(random);
  return {
    activity: pick("travel", "travel", "travel", "work", "rest"),
    pace: pick(null, "slow", "fast"),
    mode: pick(null, null, "boat"),
    push: upTo(3) - 1,
    portions: pick("full", "full", "half", "quarter"),
    jobs: { 1: pick("navigate", "explore", "gather"), 3: pick("explore", "gather") },
  };
}
