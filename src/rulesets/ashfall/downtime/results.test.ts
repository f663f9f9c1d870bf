import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { certain } from "../../../base/result";
import { taskResults } from "../../../kit/downtime";
import { scenesOf } from "../../../kit/reading";
import { resting } from "../../../testing/ashfall-home";

test("what came of each task is found by its days, and holds nothing of the others", () => {
  const tasks = [{ activity: "earn-capital", days: 2 }, { activity: "work" }];
  const { steps } = resting().week(tasks, { "earn-capital": [15, 15], work: [10] });
  const results = taskResults(steps);
  expect(results).toMatchObject([
    { who: "1", day: 1, days: 2, of: 5, checks: [{ total: 15 }, { total: 15 }] },
    { who: "1", day: 3, days: 1, of: 5, lines: ["Gained: 20 credits."] },
  ]);
  expect(results[0].lines.join(" ")).toMatch(/Salvage/);
  expect(results[0].lines.join(" ")).not.toMatch(/credits/);
});

test("a rumour lands in the grid once, without its secret or the roll that drew it", () => {
  const campaign = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed: "week" }));
  const tasks = [{ activity: "intelligence", character: "1" }];
  const { steps } = certain(campaign.do({ name: "downtime", input: { tasks, freeDays: 1 } }));
  const [{ scene }] = scenesOf(steps).filter((each) => each.scene.kind === "rumour");
  const [{ checks, lines }] = taskResults(steps);
  expect(checks).toHaveLength(1);
  expect(lines.filter((line) => line.includes(scene.aloud))).toEqual([scene.aloud]);
  expect(lines.join(" ")).not.toContain(scene.secret);
});
