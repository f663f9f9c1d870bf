import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR } from "../../core/clock";
import { stroll, strollCampaign } from "../../testing/stroll";
import { sitDown } from "../../testing/table";

const sit = () => sitDown(stroll, stroll.example(), { wind: 1, way: 5, omen: 1, fright: 1 });

test("a split divides people and supplies, by heads unless told otherwise, and a merge pools them", () => {
  const table = sit();
  table.play("split", { members: ["Bo"], name: "Scouts" });
  expect([table.group().supplies, table.group("Scouts").supplies]).toEqual([{ food: 20 }, { food: 10 }]);
  table.play("split", { group: "The party", members: ["Mule"], name: "Baggage", supplies: { food: 19 } });
  expect(table.group().supplies).toEqual({ food: 1 });
  table.play("merge", { group: "Baggage", into: "Scouts" });
  expect(table.group("Scouts")).toMatchObject({ members: ["2", "3"], supplies: { food: 29 } });
});

test.each([
  [{ members: ["Ada", "Bo", "Mule"] }, /Someone must remain/],
  [{ members: ["Bo"], supplies: { food: 31 } }, /only 30 of Food/],
  [{ members: ["Cy"] }, /No character is called "Cy"/],
])("the split %j is refused", (input, cause) => {
  expect(sit().attempt("split", input).refused).toMatch(cause);
});

test("the clock waits for the last group, and a group cannot act twice meanwhile", () => {
  const table = sit();
  table.play("split", { members: ["Bo"], name: "Scouts" });
  table.play("turn");
  expect(table.game.state.clock.now).toBe(0);
  expect(table.attempt("turn", { group: "The party" }).refused).toMatch(/already acted/);
  table.play("turn");
  expect(table.game.state.clock.now).toBe(12 * HOUR);
});

test("groups merge only where they truly are together, whatever they believe", () => {
  const table = sit();
  table.play("split", { members: ["Bo"], name: "Scouts" });
  table.play("turn");
  table.play("turn", {}, { way: [1] });
  expect(table.group("Scouts").believed).toEqual(table.group().at);
  expect(table.attempt("merge", { group: "Scouts", into: "The party" }).refused).toMatch(
    /not in the same hex/,
  );
});

test("what one group learns stays its own until the two merge", () => {
  const table = sit();
  const known = (id) =>
    Object.entries(table.game.state.knowledge)
      .filter(([key]) => key.startsWith(`${id}/`))
      .map(([, chunk]) => chunk);
  table.play("leave-behind", { character: "Bo" });
  const before = known(2);
  table.play("turn");
  table.play("turn", { destination: "0205" });
  expect(known(2)).toEqual(before);
  const learned = known(1);
  expect(learned).not.toEqual(before);
  table.play("merge", { group: "The party", into: "Bo" });
  expect(known(2)).toEqual(learned);
});

test("with turns of any length, everyone lives each minute once and the world ticks once a day", () => {
  const hours = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(
      hours,
      hours,
      fc.array(fc.option(hours), { minLength: 5, maxLength: 15 }),
      (ours, theirs, waits) => {
        const campaign = strollCampaign({ supplies: { food: 900 }, orders: { hours: ours } });
        campaign.do({ name: "leave-behind", input: { character: "Mule" } });
        campaign.do({ name: "split", input: { members: ["Bo"], name: "Scouts" } });
        campaign.do({ name: "orders", input: { group: "Scouts", orders: { hours: theirs } } });
        for (const wait of waits) {
          expect(
            campaign.do(wait === null ? { name: "turn" } : { name: "wait", input: { hours: wait } }).refused,
          ).toBeUndefined();
        }
        const { groups, characters, clock, world } = campaign.game.state;
        for (const { members, time } of Object.values(groups))
          expect(characters[members[0]].sheet.minutesLived).toBe(time);
        expect(Math.min(...Object.values(groups).map(({ time }) => time))).toBe(clock.now);
        expect(world.dawns).toBe(1 + Math.floor(clock.now / (24 * HOUR)));
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});
