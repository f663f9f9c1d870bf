import { expect, test } from "vitest";
import { createCampaign } from "../../app/campaign-files/campaigns";
import { certain } from "../../base/result";
import { distanceNews } from "../../kit/journey/events";
import { changed, measured, routine } from "../../kit/news";
import { RULE_SETS } from "../../rulesets";
import { strollCampaign } from "../../testing/stroll";
import { hexLabel } from "../../world/map/atlas";
import { paragraphsOf } from "./folding";
import { recap } from "./recap";

const days = (...told) => told.flatMap((lines, index) => lines.map((line) => ({ day: index + 1, ...line })));
const texts = (...given) => paragraphsOf(...given).map(({ text }) => text);
const went = (miles, who = "We") => measured(`${who} travelled`, miles, "mile");

test("quiet days fold into one paragraph, and a day of note keeps its order", () => {
  const quiet = [went(1), went(2.5), routine("We set camp.")];
  const eventful = [went(1), went(3), { text: "We reached Ford." }, went(1)];
  expect(texts(days(quiet, quiet, quiet, eventful))).toEqual([
    "Days 1–3. We travelled 10½ miles. We set camp (3 times).",
    "Day 4. We travelled 4 miles. We reached Ford. We travelled 1 mile.",
  ]);
});

test("two groups' miles are kept apart", () => {
  expect(texts(days([went(1, "A"), went(2, "B"), went(1, "A")]))).toEqual([
    "Day 1. A travelled 2 miles. B travelled 2 miles.",
  ]);
});

test("a line with no mark keeps its day, however it is worded and however often it comes", () => {
  const day = [{ text: "The ghost travelled 3 miles." }];
  expect(texts(days(day, day, day))).toEqual([1, 2, 3].map((at) => `Day ${at}. ${day[0].text}`));
});

test("changes of weather are listed in order", () => {
  const day = (weather) => [went(1), changed("The weather turned to", weather)];
  expect(texts(days(day("Haze"), day("Acid Rain")))).toEqual([
    "Days 1–2. We travelled 2 miles. The weather turned to Haze, then Acid Rain.",
  ]);
});

test("of many changes, each kind is told once, and then the last", () => {
  const week = ["Haze", "Rain", "Haze", "Fog", "Clear"].map((weather) => changed("It turned to", weather));
  expect(texts(days(week))).toEqual([
    "Day 1. It turned to Haze, Rain and Fog by turns, and in the end to Clear.",
  ]);
});

test("a turn with no headway is told only if they got nowhere at all", () => {
  const stuck = distanceNews({ name: "We" }, 0, "mile");
  expect(texts(days([stuck, went(3)]))).toEqual(["Day 1. We travelled 3 miles."]);
  expect(texts(days([stuck, stuck]))).toEqual(["Day 1. We made no headway."]);
});

test("what one group did next is said in the same sentence", () => {
  expect(texts(days([went(4), { text: "We reached Ford." }]), { groups: ["We"] })).toEqual([
    "Day 1. We travelled 4 miles and reached Ford.",
  ]);
});

test("quiet days are not folded across a break", () => {
  expect(texts(days([went(1)], [went(2)], [went(4)]), { breaks: [3] })).toEqual([
    "Days 1–2. We travelled 3 miles.",
    "Day 3. We travelled 4 miles.",
  ]);
});

function threeDays() {
  const campaign = strollCampaign();
  const give = (name, input = {}) => certain(campaign.do({ name, input }));
  give("house-rule", { rule: "wayDice", value: "2d2" });
  for (const text of ["First", "Second", "Third"]) {
    give("note", { text, shared: true });
    give("note", { text: "Hush" });
    give("turn");
    give("turn");
  }
  give("pin", { text: "Smoke", kind: "rumour", hex: "1203" });
  return campaign;
}

test("a past stretch has only its own days and its own route", () => {
  const campaign = threeDays();
  const { text, routes } = recap(campaign, { from: 2, to: 2 });
  expect(text).toBe("A stroll: day 2\n\nDay 2. Second\n");
  expect(routes.map((route) => route.map((hex) => hexLabel(campaign.game.state, hex).slice(0, 2)))).toEqual([
    ["04", "05", "06"],
  ]);
});

test("a stretch that reaches today ends with the place and the leads", () => {
  const { text } = recap(threeDays());
  expect(text).toMatch(/Day 3\. Third\n\nNow: Day 4\n\nThe party, at hex 08\d\d, bound for hex 3805\n- Ada/);
  expect(text).toContain("Leads\n- Rumour at hex 1203: Smoke");
  expect(text).not.toContain("Hush");
});

test("after a long wait, the usual stretch still holds what happened before it", () => {
  const campaign = threeDays();
  certain(campaign.do({ name: "wait", input: { hours: 240 } }));
  expect(recap(campaign)).toMatchObject({ from: 1, to: 14, text: expect.stringContaining("Third") });
});

test("a stretch that ends before it begins is refused", () => {
  expect(recap(threeDays(), { from: 9 }).refused).toBe("The first day cannot come after day 4.");
});

test.each(RULE_SETS)("$name: the journal tells of a walk before its arrival", ({ id }) => {
  const campaign = certain(createCampaign(null, { ruleset: id, example: true, seed: "arrival" }));
  const { state } = campaign.game;
  const destination = hexLabel(state, state.groups[1].journey.path[0]);
  const { told } = certain(campaign.do({ name: "turn", input: { destination } }));
  expect(told.find(({ text }) => text.includes("travelled")).routine.fold).toBe("add");
  expect(told.flatMap(({ text }) => /travelled|reached/.exec(text) ?? [])).toEqual(["travelled", "reached"]);
});
