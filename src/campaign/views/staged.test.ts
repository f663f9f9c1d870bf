import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../app/campaign-files/campaigns";
import { DAY } from "../../base/clock";
import { certain } from "../../base/result";
import { scenesOf } from "../../kit/reading";
import { textOf } from "../../kit/steps";
import { campaignOf } from "../../testing/stroll";
import { findPlace, groundAt, hexLabel } from "../../world/map/atlas";
import { sketchAtlas } from "../../world/map/sketch";
import { inOrder } from "../engine/scripts";
import { continueUntilNeeded } from "../engine/standing-orders";
import { stagedScenes } from "./staged";

const groundOf = ({ atlas, start }) => groundAt(atlas, findPlace(atlas, start)).terrain;

/** A road east with a mill on it, a tower beside it and a hidden cache. Nothing else can happen on the way. */
function setOut(ruleset) {
  const example = ruleset.example();
  const sites = {
    "0302": { name: "Mill", seen: "A wheel.", secret: "Raiders." },
    "0201": { name: "Cache", hidden: true },
    "0401": { name: "Tower" },
  };
  const atlas = sketchAtlas({
    milesPerHex: 1,
    legend: { ".": groundOf(example) },
    rows: Array(3).fill(".".repeat(30)),
    ways: { road: ["0102 0202 0302 0402 0502 0602 0702 0802"] },
    sites,
  });
  const opening = {
    ...example,
    atlas,
    features: {},
    gazetteer: undefined,
    known: [],
    start: "0102",
    destination: "0802",
  };
  const campaign = campaignOf(ruleset, opening, "scenes");
  const off = Object.keys(campaign.game.rules.subsystems ?? {}).map((id) => [id, false]);
  certain(campaign.do({ name: "house-rule", input: { rule: "subsystems", value: Object.fromEntries(off) } }));
  return campaign;
}

const siteTitles = (scenes) => scenes.flatMap(({ scene }) => (scene.kind === "site" ? scene.title : []));

describe.each(RULE_SETS.filter(({ id }) => ["ashfall", "polemic", "cursebearer"].includes(id)))(
  "$id",
  (ruleset) => {
    test("a party may stop at a site on its way, and the scenes stay until it plays on", () => {
      const campaign = setOut(ruleset);
      const { steps } = certain(campaign.do({ name: "turn" }, inOrder([], { site: "stop" })));
      const { state } = campaign.game;
      const { at, journey } = state.groups[1];
      expect([hexLabel(state, at), journey.destination]).toEqual(["0302", null]);
      expect(hexLabel(state, journey.brokenOff.destination)).toBe("0802");
      expect(siteTitles(scenesOf(steps))).toEqual(["Tower comes in sight", "Mill"]);
      expect(scenesOf(steps).find(({ scene }) => scene.title === "Mill").scene).toMatchObject({
        aloud: "A wheel.",
        secret: "Raiders.",
      });

      certain(campaign.do({ name: "roll", input: { dice: "1d6" } }));
      expect(siteTitles(stagedScenes(campaign.store))).toHaveLength(2);
      certain(campaign.do({ name: "wait", input: { hours: 1 } }));
      expect(siteTitles(stagedScenes(campaign.store))).toEqual([]);
      certain(campaign.undo());
      expect(siteTitles(stagedScenes(campaign.store))).toHaveLength(2);
    });

    test("unless it is stopped it passes by, and Continue waits for the GM there", () => {
      const campaign = setOut(ruleset);
      expect(continueUntilNeeded(campaign)).toEqual([]);
      certain(campaign.accept());
      expect(hexLabel(campaign.game.state, campaign.game.state.groups[1].at)).not.toBe("0302");
    });
  },
);

test.each(["ashfall", "polemic"])("%s: a dull night is played through to dawn, and no further", (id) => {
  const campaign = setOut(RULE_SETS.find((each) => each.id === id));
  certain(campaign.do({ name: "orders", input: { destination: "0102" } }));
  certain(campaign.do({ name: "wait", input: { hours: 16 } }));
  certain(continueUntilNeeded(campaign, undefined, { untilDawn: true }));
  expect([campaign.game.state.clock.now, campaign.proposal]).toEqual([DAY, null]);
});

test.each(RULE_SETS)(
  "$id: one go names its encounters by their titles, and leaves each to be run",
  (ruleset) => {
    const met = ["a", "b", "c", "d"].flatMap((seed) => {
      const campaign = campaignOf(ruleset, ruleset.example(), seed);
      const { steps = [] } = campaign.do({ name: "one-go" });
      const scenes = scenesOf(steps).flatMap(({ scene }) => (scene.kind === "encounter" ? scene : []));
      const titles = scenes.map(({ title }) => title);
      const named = steps
        .flatMap(textOf)
        .flatMap((line) => line.match(/yet to be played: (.*)\.$/)?.[1] ?? []);
      expect(titles).toEqual(expect.arrayContaining(named));
      expect(stagedScenes(campaign.store).map(({ scene }) => scene)).toEqual(
        expect.arrayContaining(scenes.filter(({ passing }) => !passing)),
      );
      return named;
    });
    expect(met.length).toBeGreaterThan(0);
  },
);
