import { remembered } from "../../../base/remembered";
import { count, listed } from "../../../base/words";
import type { Cost } from "../../../kit/planner-terms";
import type { PlannerPolicy, Track } from "../../../kit/ruleset";
import { rowsIn } from "../../../kit/trips";
import { graceOf, levelOf } from "../characters/numbers";
import type { Rules } from "../procedure";
import type { Need } from "../procedure/party";
import { dayIn } from "../procedure/time";
import type { Custom, CustomGame, Party, Traveller } from "../schemas";
import { jobsOrdered } from "../time/jobs";
import { dailyUse, stapleOf } from "../time/needs";
import { diceText, usesIn } from "../time/supplies";
import { heldBy } from "../time/turn";
import { milesADay } from "../travel/speed";
import { PUSHING, pushOrdered } from "../travel/travel";
import { goingHere } from "../views/summaries";
import { tripSchema } from "./trip";

/** How much longer a way is worth taking to stay on one where nobody gets lost. */
const OFF_THE_WAY = 1;

function causeOfDeath({ rules }: CustomGame, who: Traveller): string {
  const lacks = rowsIn(rules.needs).filter(
    ({ id, toll }) => (who.sheet.counters[id]?.count ?? 0) > graceOf(rules, who, toll),
  );
  if (lacks.length > 0) return `lack of ${listed(lacks.map(({ name }) => name.toLowerCase()))}`;
  return PUSHING in who.sheet.counters ? "pushing on" : "the hardships of the way";
}

function paces({ rules }: CustomGame) {
  const { movement, push } = rules;
  const offered = movement.on && movement.base === "paces" ? rowsIn(rules.paces) : [];
  const named = offered.map(({ id, name }) => ({ name, orders: { pace: id, push: 0 } }));
  const usual = named.length > 0 ? named : [{ name: "A usual day", orders: { push: 0 } }];
  return push.on ? [...usual, { name: "Pushing on", orders: { push: 1 } }] : usual;
}

/** Orders for short portions do not touch a need that takes all or nothing. */
const isRationed = (need: Need) =>
  stapleOf(need) !== undefined && (need.scant !== undefined || need.enough < 1);

function assumptions(game: CustomGame, party: Party): string[] {
  const { rules } = game;
  const pushes = pushOrdered(game, party);
  const jobs = jobsOrdered(game, party).filter(({ job }) => job.turns === 0);
  const lines = [
    `They travel for ${count(dayIn(rules).travelHours, "hour")} a day${pushes > 0 ? `, push on ${count(pushes, "time")}` : ""}, and then rest.`,
    jobs.length > 0
      ? `They keep to their jobs on the move (${listed(jobs.map(({ job }) => job.name))}), and stop for no other.`
      : "They do not stop to forage or explore.",
    "Where the players have a choice of costs, they take the first. Whatever is left to the GM costs nothing.",
    rules.navigation.on &&
      party.journey.legs.length > 0 &&
      "With no map to stray over, a group that is lost gains no ground until it finds its way.",
    Object.values(rules.supplies).some(({ usageDie }) => usageDie) &&
      "A usage die is counted in steps: 1 is a d4, 2 a d6, and so on to 6, a d20.",
  ];
  return lines.flatMap((line) => line || []);
}

/** A usage die is costed as the days that it lasts, on average. */
function costOf(game: CustomGame, supply: string, steps: number): Cost {
  const goods = game.rules.supplies[supply];
  const [party] = Object.values(game.state.groups);
  if (goods === undefined || party === undefined) return { weight: 0, price: 0 };
  const amount = goods.usageDie ? usesIn(goods, steps) * dailyUse(game, party, supply) : steps;
  return { weight: goods.weight * amount, price: goods.price * amount };
}

const hpLost: Track<Custom> = {
  id: "hpLost",
  name: "HP lost",
  of: (_game, { sheet }) => Math.max(sheet.maxHp - sheet.hp, 0),
};

/** What is tracked and packed follows from the procedure in force. */
export function plannerIn(units: PlannerPolicy["units"]) {
  return remembered(
    (rules: Rules): PlannerPolicy<Custom> => ({
      tripSchema,
      tracks: [
        ...rowsIn(rules.tracks).map(
          ({ id, name }): Track<Custom> => ({
            // A trip's result lists tracks beside these fields of each character.
            id: ["id", "name", "died"].includes(id) ? `${id}-track` : id,
            name,
            of: (_game, who) => levelOf(who, id),
          }),
        ),
        hpLost,
      ],
      causeOfDeath,
      heldUp: (game, party) =>
        heldBy(game, party) === undefined && milesADay(goingHere(game, party)).value === 0
          ? "unable to move"
          : undefined,
      paces,
      ordersToMove: ({ orders }) => (orders.activity === "travel" ? undefined : { activity: "travel" }),
      peril: (_game, { ways }) =>
        rules.navigation.on && !ways.some((way) => rules.navigation.exempt.includes(way)) ? OFF_THE_WAY : 0,
      assumptions,
      staples: [...new Set(Object.values(rules.needs).flatMap((need) => stapleOf(need) ?? []))],
      shortPortions: (_game, { orders: { portions } }) =>
        portions !== "full" && Object.values(rules.needs).some(isRationed)
          ? `only ${portions} portions`
          : undefined,
      units,
      costOf,
      shown: (supply, steps) => (rules.supplies[supply]?.usageDie ? diceText(steps) : undefined),
      kits: () => [],
      equipped: (sheet) => sheet,
    }),
  );
}
