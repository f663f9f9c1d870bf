import { expect, test, vi } from "vitest";
import { certain, refuse } from "../../base/result";
import { audit } from "../../campaign/engine/audit";
import { RULE_SETS } from "../../rulesets";
import { seatedTable } from "../../testing/seats";
import { served } from "../../testing/served";
import { gmRouter } from ".";

/** With this, every run of a command proves too long. */
const NO_PATIENCE = 0;

const TURN = { name: "turn" };
const NOTE = { name: "note", input: { text: "Meanwhile" } };

async function table(ruleset, patience) {
  const { services, id, campaign } = await served({ ruleset, example: true }, undefined, patience);
  const routes = gmRouter.createCaller({ ...services, port: 0 });
  const apart = vi.spyOn(services.commandJobs, "run");
  return { campaign, apart, act: (act) => routes.act({ id, ...act }) };
}

/** Keeps the next run in the other process from ending until it is let go. */
function holdingUp({ commandJobs }) {
  const { run } = commandJobs;
  return new Promise((held) => {
    commandJobs.run = async (name, input) => {
      if (name === "run") {
        commandJobs.run = run;
        await new Promise(held);
      }
      return run(name, structuredClone(input));
    };
  });
}

test.each(RULE_SETS.map(({ id }) => id))(
  "%s plays the same when its commands are run apart",
  async (ruleset) => {
    const [here, apart] = [await table(ruleset), await table(ruleset, NO_PATIENCE)];
    const acts = [
      () => ({ act: "propose", call: TURN }),
      () => ({ act: "do", call: { name: "paint", input: { hexes: ["0101"], terrain: "no such" } } }),
      () => ({ act: "do", call: { name: "key-site", input: { hex: "0101", site: { name: "Cairn" } } } }),
      () => ({ act: "undo" }),
      () => ({ act: "redo" }),
      () => ({ act: "accept", proposal: here.campaign.proposal.id }),
      () => ({ act: "do", call: { name: "split", input: { members: ["1"] } } }),
      () => ({ act: "undo" }),
      () => ({ act: "night", call: TURN }),
    ];
    for (const next of acts) {
      const act = next();
      const { number: _, ...answer } = await here.act(act);
      expect(await apart.act(act)).toMatchObject(answer);
      expect(apart.campaign.proposal).toEqual(here.campaign.proposal);
    }
    expect(apart.campaign.game.state).toEqual(here.campaign.game.state);
    expect(apart.campaign.store.entries()).toEqual(here.campaign.store.entries());
    expect(audit(apart.campaign.store)).toEqual([]);
    expect(here.apart).not.toHaveBeenCalled();
    expect(apart.apart.mock.calls.filter(([name]) => name === "run").length).toBeGreaterThanOrEqual(8);
  },
);

test("the other process is sent only what has changed, or everything if it has lost its copy", async () => {
  const { campaign, act, apart } = await table("polemic", NO_PATIENCE);
  async function kindsSent(text) {
    apart.mockClear();
    certain(await act({ act: "do", call: { name: "pin", input: { text } } }));
    return new Set(apart.mock.calls.flatMap(([, { changes = [] }]) => changes.map(({ kind }) => kind)));
  }
  expect(await kindsSent("One")).toContain("ground");
  expect([...(await kindsSent("Two"))]).toEqual(["pins"]);
  await apart("mirror", { from: { ...campaign.game.state, pins: {} }, changes: [], stamp: "another" });
  expect(await kindsSent("Three")).toContain("ground");
  expect(Object.values(campaign.game.state.pins).map(({ text }) => text)).toEqual(
    expect.arrayContaining(["One", "Two", "Three"]),
  );
});

test("a long command that is cancelled changes nothing, and leaves a waiting proposal as it was", async () => {
  const { campaign, act, apart } = await table("polemic", NO_PATIENCE);
  certain(await act({ act: "propose", call: TURN }));
  const [head, proposal] = [campaign.store.head(), campaign.proposal];
  apart.mockResolvedValueOnce(refuse("Cancelled."));
  expect(await act({ act: "do", call: NOTE })).toEqual(refuse("Cancelled."));
  expect([campaign.store.head(), campaign.proposal]).toEqual([head, proposal]);
  certain(await act({ act: "do", call: NOTE }));
});

test("players are answered while a command runs apart, and the GM's next act waits its turn", async () => {
  const { services, campaign, gm, origin, path } = await served(
    { ruleset: "polemic", example: true },
    undefined,
    NO_PATIENCE,
  );
  const held = holdingUp(services);
  const first = gm("act", { act: "do", call: TURN });
  const letGo = await held;
  const second = gm("act", { act: "do", call: NOTE });
  expect((await fetch(`${origin}${path()}view`)).status).toBe(200);
  letGo();
  await Promise.all([first, second]);
  expect(campaign.store.entries({ limit: 2 }).map(({ command }) => command.name)).toEqual(["note", "turn"]);
});

test("rolls from two phones at once both reach a proposal that is run apart", async () => {
  const { phones, act, campaign, services } = await seatedTable("ashfall", 2, undefined, NO_PATIENCE);
  const [one, two] = phones;
  await one.intend({ type: "job", job: "navigate" });
  await two.intend({ type: "job", job: "scout-terrain" });
  await act({ act: "propose", call: TURN });
  const rolls = [(await one.me()).roll, (await two.me()).roll];
  const held = holdingUp(services);
  const said = phones.map((phone, at) => phone.say({ type: "roll", id: rolls[at].id }));
  (await held)();
  expect(await Promise.all(said)).toEqual([{ status: 200 }, { status: 200 }]);
  expect(
    Object.values(campaign.proposal.answers)
      .map(({ given }) => given.owner)
      .sort(),
  ).toEqual(["1", "2"]);
});

test.each(["do", "continue"])(
  "%s is refused plainly if a backup is restored while it runs apart",
  async (act) => {
    const { services, gm } = await served({ ruleset: "polemic", example: true }, undefined, NO_PATIENCE);
    await gm("backups.make", { name: "Before" });
    const [backup] = (await gm("backups.list")).backups;
    const held = holdingUp(services);
    const running = gm("act", { act, call: TURN });
    const letGo = await held;
    certain(await gm("backups.restore", { backup: backup.id }));
    letGo();
    expect((await running).refused).toMatch(/opened afresh/);
  },
);

test("acts that are running or waiting when the server stops are not done", async () => {
  const { services, id, campaigns } = await served(
    { ruleset: "polemic", example: true },
    undefined,
    NO_PATIENCE,
  );
  const { act } = gmRouter.createCaller({ ...services, port: 0 });
  const { head } = campaigns.open(id).store;
  certain(await act({ id, act: "do", call: NOTE }));
  const before = head();
  const held = holdingUp(services);
  const acts = [act({ id, act: "do", call: TURN }), act({ id, act: "undo" })];
  const letGo = await held;
  await services.close();
  letGo();
  for (const answer of await Promise.all(acts)) expect(answer.refused).toMatch(/is stopping/);
  expect(campaigns.open(id).store.head()).toBe(before);
});

async function waitingForARoll() {
  const table = await seatedTable("ashfall", 1, undefined, NO_PATIENCE);
  const [phone] = table.phones;
  await phone.intend({ type: "job", job: "navigate" });
  await table.act({ act: "propose", call: TURN });
  const { roll } = await phone.me();
  return { ...table, phone, roll: () => phone.say({ type: "roll", id: roll.id }) };
}

test("an Undo that is begun again does not take back a roll that came meanwhile", async () => {
  const { services, campaign, act } = await waitingForARoll();
  certain(await act({ act: "do", call: NOTE }));
  const held = holdingUp(services);
  const undoing = act({ act: "undo" });
  const letGo = await held;
  // The roll is put in here, so that it need not wait for the process that is held up.
  const { key } = campaign.proposal.asked[0].step;
  certain(campaign.edit({ type: "face", key, die: 0, face: 12 }));
  letGo();
  expect((await undoing).refused).toMatch(/just answered/);
  expect(campaign.proposal.answers).toHaveProperty([key]);
});

test("Accept does not pass over an answer that is still being worked in", async () => {
  const { services, campaign, act, roll } = await waitingForARoll();
  const held = holdingUp(services);
  const said = roll();
  const letGo = await held;
  expect((await act({ act: "accept", proposal: campaign.proposal.id })).refused).toMatch(/is answering/);
  letGo();
  expect(await said).toEqual({ status: 200 });
  expect(services.seats.arriving.size).toBe(0);
});

test("a waiting proposal is not run on the outcome of a command that has since changed", async () => {
  const { services, id, campaign } = await served(
    { ruleset: "polemic", example: true },
    undefined,
    NO_PATIENCE,
  );
  certain(campaign.propose(TURN));
  const { run } = services.commandJobs;
  let name = "Early";
  services.commandJobs.run = (job, input) => {
    if (input.call?.name === "turn") name = "Late";
    return run(job, input);
  };
  const rename = () => campaign.do({ name: "correct-group", input: { group: "1", name, reason: "Renamed" } });
  certain(await services.patiently(id, campaign, rename));
  certain(campaign.accept());
  expect(campaign.game.state.groups[1].name).toBe("Late");
  expect(audit(campaign.store)).toEqual([]);
});
