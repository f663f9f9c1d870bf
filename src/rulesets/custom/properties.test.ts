import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "../../base/clock";
import { rollDie, seeded } from "../../base/dice/random";
import { certain, isRefusal } from "../../base/result";
import { audit } from "../../campaign/engine/audit";
import { gameOf } from "../../campaign/engine/game";
import { changesBetween } from "../../campaign/engine/records";
import { advance } from "../../campaign/engine/standing-orders";
import { gmView } from "../../campaign/views/gm-view";
import { advanceClock } from "../../kit/schedule";
import { silentContext } from "../../kit/silent";
import { sitAt } from "../../testing/custom";
import { campaignOf } from "../../testing/stroll";
import { anyLiving } from "../../world/groups";
import { custom } from ".";
import { anyOrders, anyProcedure } from "./procedures.testing";

const seeds = fc.integer().map(String);

/** The bare example, under a random procedure and random orders. */
function begin(seed) {
  const random = seeded(seed);
  const campaign = campaignOf(custom, custom.example(), seed);
  const rules = anyProcedure(random);
  certain(campaign.do({ name: "house-rules", input: { rules } }));
  certain(campaign.do({ name: "orders", input: { orders: anyOrders(random), destination: "2001" } }));
  return { campaign, random };
}

const numbersIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.values(value).flatMap(numbersIn)
    : typeof value === "number"
      ? [value]
      : [];

test("any procedure that is accepted plays for a month, and leaves records that can be saved", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { campaign, random } = begin(seed);
      const state = structuredClone(campaign.game.state);
      const context = silentContext({ ...campaign.game, state }, random);
      const party = state.groups[1];
      while (party.time < 30 * DAY && anyLiving(state, party)) {
        if (rollDie(random, 10) === 1) party.orders = custom.schemas.orders.parse(anyOrders(random));
        custom.turn(context, party);
        advanceClock(context);
      }
      expect(isRefusal(changesBetween(custom, campaign.game.state, state))).toBe(false);
      const shown = [custom.describeGroup(gameOf(custom, state), party), custom.panel(context, party), party];
      expect(numbersIn(shown).filter((each) => !Number.isFinite(each))).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a month at the table survives a split, and a change to another procedure half way through a day", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { campaign, random } = begin(seed);
      certain(advance(campaign, 15, { regardless: true }));
      campaign.do({ name: "split", input: { members: ["2"], staying: true } });
      campaign.do({ name: "turn" });
      certain(campaign.do({ name: "house-rules", input: { rules: anyProcedure(random) } }));
      certain(advance(campaign, 15, { regardless: true }));
      expect(gmView(campaign).day).toBeGreaterThan(30);
      expect(audit(campaign.store)).toEqual([]);
    }),
    { seed: 2, numRuns: 3 },
  );
});

test.each(custom.presets())(
  "$name: days without supplies cost the same by turns as by waiting, whole or in pieces",
  (ruleset) => {
    const ends = [[], [72], [5, 0.5, 43, 23.5]].map((waits) => {
      const opening = { ...ruleset.example(), start: "0505", supplies: {} };
      const characters = opening.characters.map(({ name, sheet }) => ({
        name,
        sheet: { ...sheet, hp: 50, maxHp: 60 },
      }));
      const table = sitAt(ruleset.preset, {
        ...opening,
        characters,
        usual: { "need/water/damage": 2, "end/strain": 20 },
      });
      for (const hours of waits) table.play("wait", { hours, regardless: true });
      while (table.game.state.clock.now < 3 * DAY) table.play("rest");
      return table.game.state.characters;
    });
    expect(ends[0][1].sheet.counters.food.count).toBe(3);
    expect(ends.slice(1)).toEqual([ends[0], ends[0]]);
  },
);
