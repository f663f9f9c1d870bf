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
