import { describe, expect, test } from "vitest";
import { DAY, dayOf } from "../../base/clock";
import { rollDie, seeded } from "../../base/dice/random";
import { certain, isRefusal } from "../../base/result";
import { advance, continueUntilNeeded } from "../../campaign/engine/standing-orders";
import { RULE_SETS } from "../../rulesets";
import { campaignOf } from "../../testing/stroll";
import { plain } from "../../testing/table";
import { terrainFor } from "../../world/map/terrain";
import { scenesOf } from "../reading";

const give = (campaign, name, input = {}) => certain(campaign.do({ name, input }));

/** Each dated scene in the log, as its title and the day that it gives. */
const datesIn = ({ store }) =>
  store
    .entries({ limit: 1000 })
    .flatMap(({ steps }) => scenesOf(steps))
    .filter(({ scene }) => scene.kind === "date")
    .map(({ scene }) => `${scene.title} ${/day (\d+)$/.exec(scene.details[0])[1]}`)
    .sort();

describe.each(RULE_SETS)("$name", (ruleset) => {
  function onThePlain(seed) {
    const { characters, supplies } = ruleset.example();
    const plains = terrainFor(ruleset.schemas.rules.parse({}).terrains, "plains");
    const opening = { name: "Plain", atlas: plain(plains, ruleset.milesPerHex), start: "0206" };
    return campaignOf(ruleset, { ...opening, characters: characters.slice(0, 2), supplies }, seed);
  }

  test.each(["a", "b", "c"])(
    "an event comes once for each of its days, however time is cut up: seed %s",
    (seed) => {
      const campaign = onThePlain(seed);
      const random = seeded(`${ruleset.id}/${seed}`);
      const upTo = (most) => rollDie(random, most);
      const attempt = (name, input) => campaign.do({ name, input, overrule: "Test" });
      const group = () => Object.keys(campaign.game.state.groups).at(-upTo(2)) ?? "1";
      const ways = [
        () => attempt("turn"),
        () => attempt("wait", { group: group(), hours: upTo(70), regardless: true }),
        () => attempt("one-go", { group: group(), destination: `0${upTo(9)}0${upTo(9)}` }),
        () => attempt("downtime", { group: group() }),
        () => attempt("fast-forward", { days: upTo(4) }),
        () => attempt("split", { members: ["1"], name: "Scouts" }),
        () => advance(campaign, 1, { regardless: true }),
        () => !isRefusal(continueUntilNeeded(campaign, undefined, { untilDawn: true })) && campaign.accept(),
        () => attempt("turn").number && campaign.undo(),
      ];
      const [first, second, every] = [1 + upTo(3), 4 + upTo(5), 1 + upTo(3)];
      give(campaign, "schedule", { title: "Fair", day: first });
      give(campaign, "schedule", { title: "Flood", date: `in ${second - 1} days` });
      give(campaign, "schedule", { title: "Toll", day: first, repeats: "days", every });

      for (let tries = 0; tries < 60 && campaign.game.state.clock.now < 9 * DAY; tries++)
        ways[upTo(ways.length) - 1]();

      const today = dayOf(campaign.game.state.clock.now);
      const expected = [`Fair ${first}`, `Flood ${second}`];
      for (let day = first; day <= today; day += every) expected.push(`Toll ${day}`);
      expect(today).toBeGreaterThanOrEqual(second);
      expect(datesIn(campaign)).toEqual(expected.sort());
    },
  );

  test("a night in a settlement brings a rumour, which is the players' lead", () => {
    const campaign = onThePlain("night");
    give(campaign, "key-site", { hex: "0206", site: { name: "Ford", haven: true } });
    give(campaign, "add-rumour", { text: "The mill turns at night" });
    give(campaign, "wait", { hours: 24, regardless: true });
    expect(campaign.game.state.lore.leads).toEqual([{ text: "The mill turns at night", hex: null }]);
  });

  test("a wait stops at the dawn of an event, and undoing it lets the event come again", () => {
    const campaign = onThePlain("wait");
    give(campaign, "schedule", { title: "Fair", day: 3 });
    for (let times = 0; times < 2; times++) {
      give(campaign, "wait", { hours: 120, regardless: true });
      expect(campaign.game.state.clock.now).toBe(2 * DAY);
      expect(datesIn(campaign)).toEqual(["Fair 3"]);
      certain(campaign.undo());
      expect(datesIn(campaign)).toEqual([]);
    }
  });

  test("setting the date past an event brings it on, and setting it back does not bring it twice", () => {
    const campaign = onThePlain("correct");
    give(campaign, "schedule", { title: "Fair", day: 3 });
    for (const day of [5, 2]) give(campaign, "correct-world", { day, reason: "Test" });
    give(campaign, "wait", { hours: 72, regardless: true });
    expect(datesIn(campaign)).toEqual(["Fair 3"]);
  });
});
