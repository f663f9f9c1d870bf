import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR } from "../../base/clock";
import { ashfall } from "../../rulesets/ashfall";
import { stroll, strollCampaign } from "../../testing/stroll";
import { plain, sitDown } from "../../testing/table";
import { overview } from "../views/gm-view";

const FINE = { weather: 1, encounter: 1, navigate: 19 };
const camp = {
  atlas: plain("road", 6),
  start: "0205",
  characters: [{ name: "Ada" }, { name: "Bo" }],
  supplies: { rations: 12, water: 12, fuel: 20 },
};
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
  [{ members: ["Cy"] }, /There is no character "Cy"/],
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

test("a supply that a split does not name is still shared fairly", () => {
  const table = sitDown(ashfall, camp, FINE);
  table.play("split", { members: ["Bo"], name: "Scouts", supplies: { rations: 5 } });
  expect(table.group("Scouts").supplies).toEqual({ rations: 5, water: 6, fuel: 10 });
});

test("groups in one hex that are miles apart merge only if the GM allows it", () => {
  const table = sitDown(ashfall, { ...camp, atlas: plain("road", 30), destination: "0905" }, FINE);
  table.play("leave-behind", { character: "Bo" });
  table.play("turn");
  const reason = "The party and Bo are 12½ miles apart.";
  expect(overview(table.game).groups[0]).toMatchObject({ beside: [], neighbours: [{ apart: reason }] });
  const input = { group: "Bo", into: "The party" };
  expect(table.attempt("merge", input)).toMatchObject({ refused: /12½ miles apart/, overrulable: true });
  table.play("merge", input, {}, "They shout.");
  expect(table.group().members).toEqual(["1", "2"]);
});

test("someone left between two hexes stays there, and can be taken up again", () => {
  const table = sitDown(ashfall, { ...camp, atlas: plain("road", 30), destination: "0905" }, FINE);
  table.play("turn");
  table.play("leave-behind", { character: "Bo" });
  expect(table.group("Bo").journey.progress).toBe(12.5);
  expect(overview(table.game).groups[0].beside).toEqual(["2"]);
});

test("a group that is ahead in time is named, with the wait that lets the two merge", () => {
  const table = sitDown(ashfall, camp, FINE);
  table.play("split", { members: ["Bo"], name: "Scouts" });
  table.play("turn", { group: "The party" });
  const [{ apart, hoursAhead }] = overview(table.game).groups[1].neighbours;
  expect([apart, hoursAhead]).toEqual([expect.stringMatching(/The party is 4 hours ahead of Scouts/), 4]);
  table.play("wait", { group: "Scouts", hours: hoursAhead });
  expect(overview(table.game).groups[1].beside).toEqual(["1"]);
});

test("what a group's last member carried goes to a group beside it", () => {
  const table = sit();
  table.play("split", { members: ["Bo"], name: "Scouts" });
  table.play("remove-character", { character: "Bo" });
  expect(Object.values(table.game.state.groups)).toMatchObject([
    { name: "The party", supplies: { food: 30 } },
  ]);
});

test("what a group's last member carried lies where it is, until it is fetched or abandoned", () => {
  const [fetched, abandoned] = [sit(), sit()];
  for (const table of [fetched, abandoned]) {
    table.play("leave-behind", { character: "Bo" });
    table.play("turn");
    table.play("remove-character", { character: "Bo" });
    expect(table.group("Bo")).toMatchObject({ members: [], supplies: { food: 10 } });
  }
  fetched.play("turn", { destination: "0205" });
  const food = fetched.group().supplies.food;
  fetched.play("merge", { group: "Bo", into: "The party" });
  expect(fetched.group().supplies.food).toBe(food + 10);

  expect(abandoned.attempt("abandon", { group: "The party" }).refused).toMatch(/still has members/);
  abandoned.play("abandon", { group: "Bo" });
  expect(Object.keys(abandoned.game.state.groups)).toEqual(["1"]);
});

test("a new character does not take on the job of one who was removed", () => {
  const table = sitDown(ashfall, { ...camp, orders: { activities: { Bo: "forage" } } }, FINE);
  table.play("remove-character", { character: "Bo" });
  table.play("add-character", { name: "Cy" });
  expect(table.group().orders.activities).toEqual({});
});
