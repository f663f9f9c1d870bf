import { expect, test } from "vitest";
import { custom } from "../..";
import { changedIn, faultsOfDraft } from "./checking";
import {
  STOCK_JOBS,
  STOCK_NEEDS,
  STOCK_TRACKS,
  withHazardDie,
  withPaces,
  withPushing,
  withWeather,
} from "./stock";

const faultsOf = (typed, saved) => faultsOfDraft(typed, changedIn(typed, saved));

test.each(custom.presets())("whatever one press adds to $name works as it stands", ({ schemas }) => {
  const saved = schemas.rules.parse({});
  const entries = [...STOCK_JOBS, ...STOCK_NEEDS, ...STOCK_TRACKS].map(({ add }) => add);
  const additions = [withHazardDie, withPaces, withPushing, withWeather, ...entries];
  const all = additions.reduce((rules, add) => add(rules), saved);
  for (const typed of [all, ...additions.map((add) => add(saved))])
    expect(faultsOf(typed, saved)).toEqual([]);
});

test.each([
  [2.5, "must be a whole number"],
  [25, "cannot be more than 24"],
  [0, "must be at least 1"],
])("a day of %s turns is refused in plain words", (turns, reason) => {
  const saved = custom.schemas.rules.parse({});
  expect(faultsOf({ ...saved, day: { ...saved.day, turns } }, saved)).toEqual([
    { rule: "day", text: `The day › Turns in a day ${reason}.` },
  ]);
});

test("a setting that cannot be read is named by its place, under its own rule", () => {
  const saved = custom.schemas.rules.parse({});
  const typed = withHazardDie(saved);
  typed.events.results[1].effect.damage = "1d";
  expect(faultsOf(typed, saved)).toEqual([
    { rule: "events", text: expect.stringMatching(/^Events › Results › Sign › What happens › Damage: /) },
  ]);
});
