import { expect, test } from "vitest";
import { breaksOf, piecesOf, withEdit } from "./recap-edits";

const parts = (story, more = {}) => ({
  title: "Recap",
  story: story.map(([first, last, text]) => ({ first, last, text })),
  costs: "",
  standing: "",
  ...more,
});
const read = (recap, edits, today = 9) => piecesOf(recap, edits, today).map(({ text }) => text);
const edit = (recap, at, text) => withEdit({}, piecesOf(recap, {}, 9)[at], text);

const FORD = [4, 4, "Day 4. We walked. We reached Ford."];

test("a rewritten day stays when days are added before and after it, and goes with its day", () => {
  const edits = edit(parts([FORD]), 1, "Day 4. Ford at last!");
  const [before, after] = [
    [1, 3, "Days 1–3. We walked."],
    [5, 5, "Day 5. We rested."],
  ];
  expect(read(parts([before, FORD, after]), edits)).toEqual([
    "Recap",
    before[2],
    "Day 4. Ford at last!",
    after[2],
  ]);
  expect(read(parts([after]), edits)).toEqual(["Recap", after[2]]);
  expect(breaksOf(edits)).toEqual([4, 5]);
});

test("what comes to light on a rewritten day is added, and what was undone is taken out", () => {
  const edits = edit(parts([FORD]), 1, "Day 4. We trudged. We reached Ford.");
  expect(read(parts([[4, 4, "Day 4. We walked. Hounds. We reached Ford."]]), edits)[1]).toBe(
    "Day 4. We trudged. Hounds. We reached Ford.",
  );
  expect(read(parts([[4, 4, "Day 4. We walked."]]), edits)[1]).toBe("Day 4. We trudged.");
});

test("rewritten quiet days keep their words when an encounter splits them", () => {
  const edits = edit(parts([[1, 2, "Days 1–2. We walked."]]), 1, "Days 1–2. A dull slog.");
  const split = parts([
    [1, 1, "Day 1. We set out."],
    [2, 2, "Day 2. Hounds."],
  ]);
  expect(read(split, edits)[1]).toMatch(/Hounds\..*A dull slog\./s);
});

test("the title and the ending keep their edits today, and start afresh on another day", () => {
  const recap = parts([], { standing: "Now\n- Water 9" });
  const edits = { ...edit(recap, 0, "Night of hounds"), ...edit(recap, 1, "Now\n- Water 9\n- Bring dice") };
  const later = parts([], { title: "Other days", standing: "Now\n- Water 4" });
  expect(read(later, edits)).toEqual(["Night of hounds", "Now\n- Water 4\n- Bring dice"]);
  expect(read(later, edits, 10)).toEqual(["Other days", "Now\n- Water 4"]);
});
