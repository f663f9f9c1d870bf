import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { knock } from "../../scripts/phone.js";
import { gmSide } from "../app/seats/gm-side";
import { openSeatBook } from "../app/seats/seat-book";
import { seatingSchema } from "../app/seats/seating";
import { RULE_SETS } from "../rulesets";
import { seatedTable } from "../testing/seats";

const propose = (name, input = {}) => ({ act: "propose", call: { name, input } });
const give = (name, input = {}) => ({ act: "do", call: { name, input } });

/** Lets pass the moment in which a player's answer cannot be accepted. */
function aMomentLater() {
  vi.setSystemTime(Date.now() + 1000);
  onTestFinished(() => void vi.useRealTimers());
}

/** An Ashfall turn in which both players owe a roll. */
async function rolling() {
  const table = await seatedTable("ashfall");
  const [one, two] = table.phones;
  await one.intend({ type: "job", job: "navigate" });
  await two.intend({ type: "job", job: "scout-terrain" });
  await table.act(propose("turn"));
  return { ...table, one, two, roll: (await one.me()).roll, other: (await two.me()).roll };
}

describe("a seat", () => {
  test("is shown nothing and can do nothing until the GM lets it in, nor once it is freed", async () => {
    const { link, everyone, side, rule } = await seatedTable("polemic", 0);
    const note = { type: "note", text: "Here", hex: null };
    const phone = await knock(link, everyone[0].name);
    expect(phone.view).toMatchObject({ asks: everyone[0].name, characters: [] });
    expect((await phone.say(note)).refused).toBe("That character is not yours.");

    const [{ id: seat, here }] = (await side()).seats;
    expect(here).toBe(true);
    await rule({ type: "admit", seat });
    expect(await phone.say(note)).toEqual({ status: 200 });
    await rule({ type: "free", seat });
    await expect.poll(() => phone.view).toEqual({ closed: "freed" });
    expect((await phone.say(note)).status).toBe(403);
    expect((await knock(link, "Nobody")).refused).toBe("Nobody in the party has that name.");
  });

  test("outlasts sleep and a restart, and the GM sees who is here and ready", async () => {
    const { phones, side, campaigns, id } = await seatedTable("polemic");
    await phones[0].intend({ type: "ready", ready: true });
    phones[1].socket.close();
    await expect.poll(async () => (await side()).seats.map(({ here }) => here)).toEqual([true, false]);
    expect((await side()).groups[0].players.map(({ ready }) => ready)).toEqual([true, false]);
    expect((await phones[1].reconnect()).view.characters[0].name).toBe(phones[1].name);
    expect(openSeatBook(campaigns).of(id).seats).toMatchObject([
      { characters: ["1"] },
      { characters: ["2"] },
    ]);
  });

  test("can hold a second character, whom no other seat then has", async () => {
    const { phones, rule, everyone } = await seatedTable("polemic");
    await rule({ type: "assign", seat: phones[0].seat, characters: ["1", "2"] });
    const names = (await phones[0].seen()).characters.map(({ name }) => name);
    expect(names).toEqual([everyone[0].name, everyone[1].name]);
    expect(await phones[1].seen()).toEqual({ closed: "freed" });
  });

  test("is shown nothing while the screens are blank, and ends with a revoked link", async () => {
    const { phones, gm, side } = await seatedTable("polemic", 1);
    await gm("share", { blank: true });
    expect(await phones[0].seen()).toEqual({ closed: "blank" });
    await Promise.all([once(phones[0].socket, "close"), gm("share", { revoke: true })]);
    expect((await side()).seats).toEqual([]);
  });
});

describe.each(RULE_SETS)("$name: from a seat", ({ id: ruleset, seats }) => {
  test.runIf(seats?.jobs)("a job is shown to the others, and enters the campaign with the turn", async () => {
    const { phones, campaign, act, side } = await seatedTable(ruleset);
    const [{ state }, before] = [campaign.game, await phones[0].me()];
    const job = before.jobs.find(({ id, barred }) => id !== before.job && !barred);
    await phones[0].intend({ type: "job", job: job.id });
    expect((await phones[1].me()).jobs.find(({ id }) => id === job.id).takenBy).toContain(before.name);
    expect((await side()).groups[0].picks).toMatchObject([{ name: before.name, job: job.name }]);
    expect(campaign.game.state).toBe(state);

    const held = ({ game } = campaign) =>
      seats.jobs.held(game, game.state.groups[1], game.state.characters[1]);
    await act(give("turn"));
    expect(held()).toBe(job.id);
    await act({ act: "undo" });
    expect(held()).toBe(before.job);
  });

  test("a player suggests a destination and a pace, and another agrees", async () => {
    const { phones, campaign, side } = await seatedTable(ruleset);
    const wishes = [
      { kind: "destination", hex: campaign.game.state.groups[1].believed },
      ...(await phones[0].me()).paces.slice(0, 1).map((name) => ({ kind: "pace", name })),
    ];
    for (const wish of wishes)
      for (const phone of phones.toReversed()) await phone.intend({ type: "wish", wish, holds: true });
    const backers = [phones[1].name, phones[0].name];
    expect((await side()).groups[0].suggestions).toMatchObject(wishes.map((wish) => ({ wish, backers })));
  });

  test("a note is on the party's map, stays out of undo, and can be removed by the GM", async () => {
    const { phones, campaign, act, rule, side, watch } = await seatedTable(ruleset);
    const [tv, hex] = [await watch(), campaign.game.state.groups[1].believed];
    const pins = () => tv.settled().then(() => tv.latest().pins);
    const before = await pins();
    await act(give("note", { text: "The GM's own" }));
    await phones[0].say({ type: "note", text: "<b>Ford</b>", hex });
    await act({ act: "undo" });
    expect((await pins()).at(-1)).toMatchObject({ text: `${phones[0].name}: <b>Ford</b>`, hex });

    expect(campaign.store.playersNotes()).toMatchObject([{ text: "<b>Ford</b>", hex }]);

    const [{ id }] = (await side()).notes;
    expect((await phones[1].say({ type: "unnote", id })).refused).toMatch(/not yours/);
    await rule({ type: "drop-note", entry: id });
    expect(await pins()).toEqual(before);
  });

  test.runIf(seats?.items)("an item changes hands only when the GM allows it", async () => {
    const { phones, campaign, act, side } = await seatedTable(ruleset, 4);
    if (ruleset === "custom")
      await act(give("edit-character", { character: "1", sheet: { gear: ["Rope"] } }));
    const sheets = await Promise.all(phones.map((phone) => phone.me()));
    const giver = phones[sheets.findIndex(({ items }) => items.length > 0)];
    const taker = phones.find((phone) => phone !== giver);
    const [{ state }, [{ name: item }]] = [campaign.game, (await giver.me()).items];
    const carried = async () => (await taker.me()).items.find(({ name }) => name === item)?.count ?? 0;
    const had = await carried();
    await giver.say({ type: "hand-over", item, to: taker.name });
    await giver.say({ type: "use", item });
    expect((await giver.say({ type: "use", item })).refused).toBe("You have asked that already.");
    expect(campaign.game.state).toBe(state);

    const [handing, using] = (await side()).requests;
    expect((await act({ act: "do", call: handing.call })).refused).toBeUndefined();
    expect(await carried()).toBeGreaterThan(had);
    expect(using.text).toBe(`use ${item}`);
  });

  test("every roll that a day asks of the players can be answered on their phones", async () => {
    const { phones, campaign, act, rule } = await seatedTable(
      ruleset,
      4,
      ruleset === "custom" ? "srd-5-2" : undefined,
    );
    if (ruleset === "custom") campaign.do({ name: "orders", input: { orders: { push: 1 } } });
    let answered = 0;
    for (let turn = 0; turn < 6 && answered === 0; turn++) {
      await act(propose(ruleset === "polemic" ? "forage" : "turn"));
      for (let ask = campaign.proposal.asked?.[0]; ask; ask = campaign.proposal.asked?.[0]) {
        await rule({ type: "release" });
        const phone = phones.find(({ id }) => id === ask.step.owner);
        expect(await phone.say({ type: "roll", id: (await phone.me()).roll.id })).toEqual({ status: 200 });
        answered++;
      }
      expect(campaign.accept().refused).toBeUndefined();
    }
    expect(answered).toBeGreaterThan(0);
  });
});

describe("a job that a player has picked", () => {
  test("gives way to the GM's own orders, now and on the next turn", async () => {
    const { phones, campaign, act } = await seatedTable("ashfall", 1);
    await phones[0].intend({ type: "job", job: "scavenge" });
    await act(give("orders", { orders: { activities: { 1: "map-the-route" } } }));
    await act(give("turn"));
    expect(campaign.game.state.groups[1].orders.activities[1]).toBe("map-the-route");
  });

  test("while a turn waits leaves that turn alone, and goes with the next", async () => {
    const { phones, campaign, act, rule } = await seatedTable("ashfall", 1);
    const job = () => campaign.game.state.groups[1].orders.activities[1];
    await rule({ type: "rolling", on: false });
    await act(propose("turn"));
    await phones[0].intend({ type: "job", job: "scavenge" });
    await act({ act: "accept", proposal: campaign.proposal.id });
    expect(job()).not.toBe("scavenge");
    await act(give("turn"));
    expect(job()).toBe("scavenge");
  });
});

describe("a roll", () => {
  test("is asked of everyone at once, and lands in the proposal with who gave it", async () => {
    const { one, two, roll, other, campaign, page } = await rolling();
    const head = campaign.store.head();
    expect((await one.me()).alsoRolling).toEqual([two.name]);
    await two.say({ type: "roll", id: other.id, typed: other.sides.map(() => 17) });
    await one.say({ type: "roll", id: roll.id, typed: roll.sides.map(() => 14) });

    const thrown = ({ name }) =>
      campaign.proposal.steps.find((step) => step.who === name && step.throw).throw;
    expect(thrown(one)).toMatchObject({ from: `${one.name}'s phone`, total: 14 + roll.bonus.value });
    expect(thrown(two)).toMatchObject({ from: `${two.name}'s phone`, total: 17 + other.bonus.value });
    expect(page.messages.join()).toContain(`14, from ${one.name}'s phone`);
    expect(campaign.store.head()).toBe(head);
  });

  test("that the true game has no use for is still shown to the GM", async () => {
    const { one, roll, campaign, side } = await rolling();
    await one.say({ type: "roll", id: roll.id, typed: roll.sides.map(() => 14) });
    expect((await side()).unused).toEqual([]);
    const { game, proposal } = campaign;
    const without = { game, proposal: { ...proposal, steps: [], asked: [] } };
    expect(gmSide(without, seatingSchema.parse({}), () => true).unused).toEqual([
      `${one.name} rolled ${14 + roll.bonus.value} for Navigate`,
    ]);
  });

  test("cannot be had again by reloading, and Wayworn's die is the same after a discard", async () => {
    const { one, roll, act } = await rolling();
    await one.say({ type: "roll", id: roll.id });
    const { rolled } = await one.me();
    expect((await one.reconnect()).view.characters[0]).toMatchObject({ rolled });
    expect((await one.say({ type: "roll", id: roll.id })).refused).toMatch(/no longer asked for/);

    await act({ act: "discard" });
    await act(propose("turn"));
    await one.say({ type: "roll", id: roll.id });
    expect((await one.me()).rolled).toEqual(rolled);
  });

  test.each(["discard", "undo"])("is withdrawn by %s", async (how) => {
    const { phones, act } = await seatedTable("ashfall", 1);
    await phones[0].intend({ type: "job", job: "navigate" });
    await act(give("note", { text: "Something to undo" }));
    await act(propose("turn"));
    const { roll } = await phones[0].me();
    await act({ act: how });
    expect((await phones[0].me()).roll).toBeUndefined();
    expect((await phones[0].say({ type: "roll", id: roll.id })).refused).toMatch(/no longer asked for/);
  });

  test("can be answered or overruled by the GM for anyone", async () => {
    const { one, two, roll, other, campaign, act } = await rolling();
    const keyOf = ({ id }) => campaign.proposal.asked.find(({ step }) => step.owner === id).step.key;
    const [first, second] = [keyOf(one), keyOf(two)];
    await one.say({ type: "roll", id: roll.id, typed: roll.sides.map(() => 20) });
    for (const key of [first, second])
      await act({ act: "edit", edit: { type: "face", key, die: 0, face: 12 } });
    expect(campaign.proposal.answers[first]).not.toHaveProperty("given");
    expect(campaign.proposal.answers[first].typed.faces[0]).toBe(12);
    expect((await two.say({ type: "roll", id: other.id })).refused).toMatch(/no longer asked for/);
  });

  test("that comes in the instant before Accept is not accepted unseen", async () => {
    const { one, two, roll, campaign, act, rule } = await rolling();
    await rule({ type: "assign", seat: two.seat, characters: [] });
    await act({ act: "discard" });
    await act(propose("turn"));
    const seen = campaign.proposal.id;
    await one.say({ type: "roll", id: roll.id, typed: roll.sides.map(() => 20) });
    const accept = (proposal) => act({ act: "accept", proposal });
    expect((await accept(campaign.proposal.id)).refused).toMatch(/phone has just answered/);
    aMomentLater();
    expect((await accept(seen)).refused).toMatch(/has changed/);
    expect((await accept(campaign.proposal.id)).refused).toBeUndefined();
  });
});

test("a player chooses whether to spend Hit Dice, until the GM chooses for them", async () => {
  const { phones, campaign, act, side } = await seatedTable("ashfall");
  await act(give("edit-character", { character: "1", sheet: { hp: 3 } }));
  await act(propose("short-rest"));
  const [{ id, title }] = (await phones[0].me()).choices;
  expect(title).toBe("Hit Dice");
  expect((await phones[1].say({ type: "choose", id, value: "keep" })).refused).toMatch(/no longer asked/);
  expect((await phones[0].say({ type: "choose", id, value: "all" })).refused).toMatch(/not one of/);
  await phones[0].say({ type: "choose", id, value: "keep" });
  expect(campaign.after(campaign.proposal.changes).state.characters[1].sheet.hp).toBe(3);

  const [{ key, by }] = (await side()).chosen;
  expect(by).toBe(`${phones[0].name}'s phone`);
  await act({ act: "edit", edit: { type: "choose", key, value: "spend" } });
  expect((await phones[0].me()).choices).toEqual([]);
});

test("a week's plan is priced for its player, and waits for the GM", async () => {
  const { phones, campaign, side } = await seatedTable("ashfall", 1);
  const [{ state }, { downtime }] = [campaign.game, await phones[0].me()];
  const { id: activity, usual } = downtime.activities.find((each) => each.usual?.odds);
  const tasks = [{ activity }];
  expect((await phones[0].post("quote", { character: phones[0].name, tasks })).quotes).toEqual([usual]);
  await phones[0].intend({ type: "plan", tasks });
  expect((await side()).groups[0].plans).toMatchObject([{ character: "1", tasks }]);
  expect((await phones[0].intend({ type: "plan", tasks: [{ activity: "nap" }] })).status).toBe(409);
  expect(campaign.game.state).toBe(state);
});

describe("a message", () => {
  test("that is stale, another's, malformed or too long is refused, and changes nothing", async () => {
    const { one, two, roll, other, campaign, side, link } = await rolling();
    const [before, { proposal }, { turn }] = [await side(), campaign, await one.me()];
    const refused = [
      [409, { type: "ready", ready: true, turn: turn - 1 }],
      [409, { type: "ready", ready: true, turn, character: two.name }],
      [409, { type: "roll", id: other.id }],
      [409, { type: "roll", id: other.id, character: two.name }],
      [409, { type: "roll", id: roll.id, typed: roll.sides.map(() => 21) }],
      [409, { type: "roll", id: roll.id, typed: [] }],
      [409, { type: "job", job: "constructor", turn }],
      [409, { type: "wish", wish: { kind: "action", id: "remove-character" }, holds: true, turn }],
      [409, { type: "note", text: "Far away", hex: { q: 900, r: 900 } }],
      [409, { type: "use", item: "Crown" }],
      [400, { type: "accept" }],
      [400, { type: "roll", id: roll.id, total: 40 }],
      [400, { type: "note", text: "a".repeat(281), hex: null }],
      [413, { type: "note", text: "a".repeat(5000), hex: null }],
    ];
    for (const [status, message] of refused)
      expect(await one.say(message), JSON.stringify(message)).toEqual({
        status,
        refused: expect.any(String),
      });
    expect((await one.post("say", "{")).status).toBe(400);
    expect((await fetch(`${link}seat/say`, { method: "POST" })).status).toBe(403);
    expect(await side()).toEqual(before);
    expect(campaign.proposal).toEqual(proposal);
  });

  test("past sixty in ten seconds is refused, for that seat alone", async () => {
    const { phones } = await seatedTable("polemic");
    const stray = { type: "unnote", id: "none" };
    const answers = await Promise.all(Array.from({ length: 61 }, () => phones[0].say(stray)));
    expect(answers.map(({ status }) => status)).toContain(429);
    expect((await phones[1].say(stray)).status).toBe(409);
  });
});
