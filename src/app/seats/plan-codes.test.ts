import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { certain } from "../../base/result";
import { findPlanCodes, writePlanCode } from "../../world/plan-code";
import { createCampaign } from "../campaign-files/campaigns";
import { gmSide } from "./gm-side";
import { downtimeFor } from "./offers";
import { ticketFor, withPlanCodes } from "./plan-codes";
import { seatingSchema } from "./seating";

const SEATING = seatingSchema.parse({});
const WEEK = [
  { activity: "work", days: 3, boost: {} },
  { activity: "earn-capital", capital: "tech", days: 2, boost: { tech: 1 } },
];

function tableFor(ruleset = "ashfall", seed = "codes") {
  const campaign = certain(createCampaign(null, { ruleset, example: true, seed }));
  const named = (name) => Object.values(campaign.game.state.characters).find((who) => who.name === name);
  return {
    campaign,
    give: (name, input = {}) => certain(campaign.do({ name, input })),
    offer: (name) => downtimeFor(campaign.game, named(name)),
    code: (name, tasks, offer = downtimeFor(campaign.game, named(name))) =>
      writePlanCode(ticketFor(campaign.game, named(name)), offer, tasks),
    paste: (text) => withPlanCodes(campaign.game, SEATING, text),
  };
}

test("a week's code fits on a line of chat, and brings back the plan as it was made", () => {
  const { campaign, code, paste } = tableFor();
  expect(code("Mara", WEEK)).toMatch(/^WW-[0-9A-Za-z]{20,100}-[0-9a-z]{4}$/);
  const { seating, refusals } = paste(code("Mara", WEEK));
  expect(refusals).toEqual([]);
  expect(gmSide(campaign, seating, () => false).groups[0].plans).toMatchObject([
    { name: "Mara", tasks: WEEK, titles: ["Work for Credits", "Earn Tech"] },
  ]);
});

test("codes are found amid chat, a bad one stops no other, and a player's later code stands", () => {
  const { code, paste } = tableFor();
  const topic = [{ activity: "intelligence", topic: 'Kjø\'s "well" 🜄 <b>', boost: {} }];
  const wrapped = code("Joss", topic).replace(/.{10}/g, "$&\u200b");
  const chat = [
    `[19:02] mara: **${code("Mara", [{ activity: "promote" }])}**, like WW-II`,
    `Joss — Today at 19:05\r\n\`${wrapped}\``,
    `teke: ${code("Teke", WEEK).slice(0, 30)}… Read more`,
    `mara: no wait (${code("Mara", WEEK)}Yesterday)`,
  ];
  const { plans, refusals } = paste(chat.join("\n"));
  expect(plans.map(({ name, tasks }) => [name, tasks])).toEqual([
    ["Mara", WEEK],
    ["Joss", topic],
  ]);
  expect(refusals).toEqual([expect.stringMatching(/^The code that ends ".{8}" is damaged or cut short/)]);
});

test("a code with a character changed, added or lost gives no plan", () => {
  const whole = tableFor().code("Mara", WEEK);
  const slip = fc.tuple(fc.nat(whole.length - 5), fc.constantFrom("", "a", "Z", "7", "0", " "), fc.nat(1));
  fc.assert(
    fc.property(slip, ([at, put, lost]) => {
      const slipped = whole.slice(0, at) + put + whole.slice(at + lost);
      fc.pre(!slipped.includes(whole));
      expect(findPlanCodes(slipped).flatMap(({ plan }) => plan ?? [])).toEqual([]);
    }),
    { seed: 19, numRuns: 300 },
  );
});

describe("a code is refused with the reason, and changes nothing,", () => {
  const other = (offer) => ({ ...offer, activities: offer.activities.toReversed() });
  test.each([
    [
      "for another campaign",
      () => tableFor("ashfall", "other").code("Mara", WEEK),
      /is for another campaign/,
    ],
    [
      "from another version",
      ({ code, offer }) => code("Mara", WEEK, other(offer("Mara"))),
      /another version/,
    ],
    [
      "that breaks a form's limits",
      ({ code }) => code("Mara", [{ activity: "work", days: 99 }]),
      /cannot be used.*Days" cannot be more than 30/,
    ],
    ["with too many activities", ({ code }) => code("Mara", Array(21).fill(WEEK[0])), /at most 20/],
  ])("%s", (_, make, reason) => {
    const table = tableFor();
    expect(table.paste(make(table))).toEqual({
      seating: SEATING,
      plans: [],
      refusals: [expect.stringMatching(reason)],
    });
  });

  test.each([
    [
      "once its week is played",
      "downtime",
      {},
      /out of date: their page was made on day 1, and time has moved/,
    ],
    [
      "once its character is renamed",
      "edit-character",
      { character: "Mara", name: "Marah" },
      /nobody has that name/,
    ],
  ])("%s, until that is undone", (_, command, input, reason) => {
    const { campaign, code, give, paste } = tableFor();
    const made = code("Mara", WEEK);
    give(command, input);
    expect(paste(made)).toEqual({ seating: SEATING, plans: [], refusals: [expect.stringMatching(reason)] });
    campaign.undo();
    expect(paste(made).plans).toHaveLength(1);
  });

  test("when there is none in the text", () => {
    expect(tableFor().paste("see you on Friday").refused).toMatch(/no code in that/);
  });
});

test("a Polemic month goes by code too, and the GM's one press plays it", () => {
  const { campaign, code, give, paste } = tableFor("polemic");
  const [{ name }] = Object.values(campaign.game.state.characters);
  const { seating } = paste(code(name, [{ activity: "month", what: "Carousing" }]));
  const [{ call }] = gmSide(campaign, seating, () => false).groups[0].plans;
  expect(JSON.stringify(give(call.name, call.input))).toContain("Carousing");
});
