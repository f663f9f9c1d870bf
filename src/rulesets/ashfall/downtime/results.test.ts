import { expect, test } from "vitest";
import { taskResults } from "../../../kit/downtime";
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
