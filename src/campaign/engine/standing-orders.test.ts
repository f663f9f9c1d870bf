import { describe, expect, test } from "vitest";
import { createCampaign } from "../../app/campaign-files/campaigns";
import { DAY, nextMark } from "../../base/clock";
import { certain } from "../../base/result";
import { textOf } from "../../kit/steps";
import { stroll, strollCampaign } from "../../testing/stroll";
import { living, stock } from "../../world/groups";
import { Campaign } from "./campaign";
import { advance, continueUntilNeeded } from "./standing-orders";

const fates = ({ game }) => Object.values(game.state.characters).map(({ fate }) => fate);
const days = ({ game }) => game.state.clock.now / DAY;

/** Two days' food. Stroll's second hungry dawn kills, so they would fall at the dawn that ends day 4. */
function withClocks() {
  const lethalClocks = ({ state }, group) =>
    living(state, group)
      .filter(() => stock(group, "food") === 0)
      .map((who) => ({
        who,
        cause: "hunger",
        minutesLeft: nextMark(state.clock.now, DAY) - state.clock.now + (1 - who.sheet.hunger) * DAY,
        treatment: "Feed them.",
      }));
  const { store } = strollCampaign({ supplies: { food: 6 } });
  const campaign = certain(Campaign.open(store, { ...stroll, lethalClocks }));
  campaign.do({ name: "house-rule", input: { rule: "wayDice", value: "1d6+1" } });
  return campaign;
}

describe("a lethal clock", () => {
  const WARNING = "Ada may die of hunger within 1 day. Feed them.";
  const saidBy = (run) => certain(run).steps.flatMap(textOf).join(" ");

  test.each([
    ["advance", (campaign) => advance(campaign, 30).stopped],
    ["In one go", (campaign) => saidBy(campaign.do({ name: "one-go" }))],
    ["Wait", (campaign) => saidBy(campaign.do({ name: "wait", input: { hours: 500 } }))],
  ])("stops %s with a day to spare, and it names the treatment", (_, pass) => {
    const campaign = withClocks();
    expect(pass(campaign)).toContain(WARNING);
    expect([days(campaign), ...fates(campaign)]).toEqual([3, "alive", "alive", "alive"]);
  });

  test("stops Continue with a day to spare", () => {
    const campaign = withClocks();
    continueUntilNeeded(campaign);
    expect(days(campaign)).toBe(3);
  });

  test("forbids only a wait that it would run out in, and the GM may overrule that", () => {
    const campaign = withClocks();
    advance(campaign, 30);
    expect(campaign.do({ name: "wait", input: { hours: 2 } }).refused).toBeUndefined();
    const order = { name: "wait", input: { hours: 48 } };
    expect(campaign.do(order)).toEqual({ refused: expect.stringContaining("22 hours"), overrulable: true });
    certain(campaign.do({ ...order, overrule: "They give up." }));
    expect(fates(campaign)).toEqual(["fallen", "fallen", "fallen"]);
  });
});

test("advance stops at the first fall, and says whose it was", () => {
  const campaign = strollCampaign({ supplies: {} });
  expect(advance(campaign, 30).stopped).toMatch(/Ada.* would die on day 2/);
  expect(days(campaign)).toBe(2);
});

test("advance says where each supply first ran out", () => {
  const campaign = certain(createCampaign(null, { ruleset: "cursebearer", map: "none", seed: "short" }));
  campaign.do({ name: "add-character", input: { name: "Ada" } });
  campaign.do({ name: "supplies", input: { supplies: { rations: 1 } } });
  campaign.do({ name: "add-leg", input: { to: "Home", steps: 9, safe: true } });
  expect(advance(campaign, 3)).toMatchObject({
    stopped: null,
    ranOut: [{ supply: "Rations", day: 2, place: "a camp on the way to Home" }],
  });
});

describe("a journey in one go", () => {
  function troubled(input) {
    const campaign = certain(createCampaign(null, { ruleset: "cursebearer", map: "none", seed: "beset" }));
    campaign.do({ name: "add-character", input: { name: "Ada" } });
    campaign.do({ name: "supplies", input: { supplies: { rations: 9 } } });
    campaign.do({ name: "add-leg", input: { steps: 3, guide: "road", trouble: 1 } });
    const script = { face: ({ purpose }) => (purpose.includes("trouble") ? 1 : undefined) };
    const { steps } = certain(campaign.do({ name: "one-go", input }, script));
    return textOf(steps.find(({ title }) => title === "In all")).filter((line) => /An encounter/.test(line));
  }

  test("names every encounter in its summary, with its day", () => {
    expect(troubled({})).toEqual(
      ["Grey shapes", "Rain", "A sour smell"].map((what, at) =>
        expect.stringMatching(`day ${at + 1}, .*: ${what}`),
      ),
    );
  });

  test("stops at the first encounter, if it is asked to", () => {
    expect(troubled({ encounters: "stop" })).toHaveLength(1);
  });
});
