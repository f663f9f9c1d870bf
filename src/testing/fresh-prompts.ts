import { expect } from "vitest";
import { DAY } from "../base/clock";
import { fitsIn } from "../base/prompts";
import { certain } from "../base/result";
import { campaignOf } from "./stroll";
import { plain } from "./table";

/** Every prompt in a rule set's rules, wherever it is kept. */
function promptsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...(typeof value.text === "string" ? [value] : []), ...Object.values(value).flatMap(promptsIn)];
}

/**
 * Walks a party across one terrain for twenty days, and expects that no encounter comes twice, that each has words to
 * read aloud, and that each was written for that ground and for what the party was doing. Returns the scenes.
 *
 * `opening` has the party, which must be fit to last. `doing(game, group)` says of the turn about to be played whether it
 * is `camped` and at `night`. `next(game, group)` names its command. `rules` are house rules, such as subsystems to turn off.
 */
export function expectFreshPrompts(ruleset, { terrain, opening, doing, next, rules = {}, seed = "fresh" }) {
  const atlas = plain(terrain, ruleset.milesPerHex, { rows: Array(5).fill(".".repeat(99)) });
  const campaign = campaignOf(
    ruleset,
    { name: "Test", atlas, start: "0203", destination: "9903", ...opening },
    seed,
  );
  for (const [rule, value] of Object.entries(rules))
    certain(campaign.do({ name: "house-rule", input: { rule, value } }));
  const prompts = promptsIn(campaign.game.rules);
  const party = () => campaign.game.state.groups[1];
  const met = [];
  for (const end = party().time + 20 * DAY; party().time < end; ) {
    const situation = { terrain, ...doing(campaign.game, party()) };
    const { steps } = certain(campaign.do({ name: next?.(campaign.game, party()) ?? "turn", input: {} }));
    for (const { scene } of steps.flatMap(({ events }) => events)) {
      if (scene?.kind !== "encounter") continue;
      const written = prompts.filter((each) => (each.scene?.aloud ?? each.text) === scene.aloud);
      expect(written, `"${scene.title}" has words to read aloud`).not.toEqual([]);
      const fitting = written.some((each) => fitsIn(each, situation));
      expect(fitting, `"${scene.aloud}" fits ${JSON.stringify(situation)}`).toBe(true);
      met.push(scene);
    }
  }
  expect(met.length).toBeGreaterThan(0);
  expect(met.map(({ aloud }) => aloud).filter((aloud, at, all) => all.indexOf(aloud) !== at)).toEqual([]);
  return met;
}
