import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { certain } from "../../base/result";
import { audit } from "../../campaign/engine/audit";
import { served } from "../../testing/served";
import { gmRouter } from ".";
import { saveHandover } from "./jobs";

const GENERATE = {
  name: "generate-map",
  input: { seed: "wide", columns: 32, rows: 32, density: "sparse", discard: true },
};

async function table(wanted = {}) {
  const { services, id, campaign } = await served({ ruleset: "ashfall", example: true, ...wanted });
  const routes = gmRouter.createCaller({ ...services, port: 0 });
  return { services, id, campaign, routes, act: (act) => routes.act({ id, ...act }) };
}

test("a job's map is saved as it was packed, and is undone and redone as one that was made on the spot", async () => {
  const { campaign, act } = await table({ example: false, map: "blank" });
  const before = campaign.game.state;
  const commit = vi.spyOn(campaign.store, "commit");
  certain(await act({ act: "do", call: GENERATE }));
  const after = campaign.game.state;
  expect(commit.mock.lastCall[0].packed.records.length).toBeGreaterThan(0);

  vi.spyOn(campaign.store, "sizeOfChanges").mockReturnValue(10_000_000);
  expect((await act({ act: "undo" })).message).toMatch(/^Undone: /);
  expect(campaign.game.state).toEqual(before);
  expect((await act({ act: "redo" })).message).toMatch(/^Redone: /);
  expect(campaign.game.state).toEqual(after);
  expect(commit.mock.calls.map(([{ packed }]) => packed !== undefined)).toEqual([true, true, true]);
  expect(audit(campaign.store)).toEqual([]);

  certain(campaign.undo());
  certain(campaign.do(GENERATE));
  expect(campaign.game.state).toEqual(after);
});

test("what is saved while a job's change is being read stands, and the change is refused whole", async () => {
  const { services, id, campaign } = await table({ example: false, map: "blank" });
  const on = certain(services.campaigns.played(id));
  const { ground } = campaign.game.state;
  const saving = saveHandover(services, on, await services.jobs.run("command", { on, call: GENERATE }));
  certain(campaign.do({ name: "note", input: { text: "Meanwhile" } }));
  expect((await saving).refused).toMatch(/^Play went on meanwhile/);
  expect(campaign.game.state.ground).toBe(ground);
  expect(audit(campaign.store)).toEqual([]);
});

test.each(["orders", "turn", "one-go"])(
  "%s finds its course plotted already by its preview",
  async (name) => {
    const { id, routes, campaign } = await table();
    const input = { destination: "Highwater" };
    // Whatever plots a course begins by asking how fast the group goes.
    const pacing = vi.spyOn(campaign.game.ruleset, "pacing");
    onTestFinished(() => pacing.mockRestore());
    async function timesAskedAfter(...previews) {
      for (const destination of previews) certain(await routes.course({ id, orders: { destination } }));
      pacing.mockClear();
      certain(campaign.propose({ name, input }));
      return pacing.mock.calls.length;
    }
    await timesAskedAfter();
    const unprepared = await timesAskedAfter("Toll Seven");
    expect(await timesAskedAfter("Toll Seven", "Highwater")).toBeLessThan(unprepared);
  },
);

test("a course is plotted afresh once the group has been moved", async () => {
  const { id, routes, act, campaign } = await table({ example: false, map: "blank", start: "1.1" });
  const orders = { destination: "1.9" };
  expect(certain(await routes.course({ id, orders })).path).toHaveLength(8);
  certain(await act({ act: "do", call: { name: "correct-group", input: { at: "1.5", reason: "Carried" } } }));
  certain(await act({ act: "do", call: { name: "orders", input: orders } }));
  expect(campaign.game.state.groups[1].journey.path).toHaveLength(4);
});

test("other requests are answered while a course is plotted, and a later act waits its turn", async () => {
  const { campaign, act } = await table({ example: false, map: "blank", start: "1.1" });
  certain(campaign.do({ name: "paint", input: { hexes: ["1.5"], terrain: "water" } }));
  const head = campaign.store.head();
  const acts = [
    act({ act: "do", call: { name: "orders", input: { destination: "1.9" } } }),
    act({ act: "do", call: { name: "note", input: { text: "Later" } } }),
  ];
  await setImmediate();
  expect(campaign.store.head()).toBe(head);
  await Promise.all(acts);
  expect(campaign.store.entries({ limit: 2 }).map(({ command }) => command.name)).toEqual(["note", "orders"]);
});

test("an act that comes while a restore point is being copied waits for it, and is not in it", async () => {
  const { services, id, routes, act } = await table();
  const head = () => certain(services.campaigns.open(id)).store.head();
  const before = head();
  const holding = new Promise((begun) => {
    const { holdActs } = services;
    services.holdActs = (work) => {
      begun(undefined);
      return holdActs(work);
    };
  });
  const making = gmRouter
    .createCaller({ ...services, port: 0 })
    .backups.make({ id, name: "Before the vault" });
  await holding;
  certain(await act({ act: "do", call: { name: "note", input: { text: "The vault" } } }));
  await making;

  expect(head()).toBe(before + 1);
  expect((await routes.backups.list({ id })).backups[0]).toMatchObject({
    name: "Before the vault",
    head: before,
  });
});
