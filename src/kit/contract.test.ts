import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openingFor } from "../app/campaign-files/campaigns";
import { DAY } from "../base/clock";
import { rollDie, seeded } from "../base/dice/random";
import { certain, isRefusal } from "../base/result";
import { OutOfTime, withTimeLimit } from "../base/time-limit";
import { audit } from "../campaign/engine/audit";
import { Campaign } from "../campaign/engine/campaign";
import { asStored } from "../campaign/engine/records";
import { advance } from "../campaign/engine/standing-orders";
import { catalogue, formsOf } from "../campaign/views/catalogue";
import { gmView, groupView, overview } from "../campaign/views/gm-view";
import { published } from "../campaign/views/publishing";
import { NEVER_READ } from "../campaign/views/unchanged-groups";
import { RULE_SETS } from "../rulesets";
import { ramble } from "../rulesets/ramble";
import { campaignOf } from "../testing/stroll";
import { hexLabel } from "../world/map/atlas";
import { cellsOf } from "../world/map/chunks";
import { asPlayersKnowIt } from "./as-known";

const seeds = fc.integer().map(String);

/** An order that a GM might give now. Some are refused, which is part of play. */
function anyOrder(campaign, random) {
  const { state } = campaign.game;
  const pick = (items) => items[rollDie(random, items.length) - 1];
  const groups = Object.values(state.groups);
  const place = () => hexLabel(state, pick([...cellsOf(state.ground)])[0]);
  return pick([
    () => ({ name: "turn" }),
    () => ({ name: "turn" }),
    () => ({ name: "turn" }),
    () => ({ name: "turn" }),
    () => ({ name: "turn", input: state.map === null ? {} : { destination: place() } }),
    () => ({ name: "wait", input: { hours: rollDie(random, 30) } }),
    () => ({
      name: "split",
      input: { members: [pick(Object.keys(state.characters))], staying: pick([true, false]) },
    }),
    () => ({ name: "merge", input: { group: pick(groups).id, into: pick(groups).id } }),
    () => ({ name: "find-bearings" }),
    () => ({ name: pick(campaign.game.ruleset.commands)?.name ?? "turn" }),
  ])();
}

describe.each([...RULE_SETS.flatMap((ruleset) => ruleset.presets?.() ?? ruleset), ramble])(
  "$name",
  (ruleset) => {
    const begin = (seed, wanted) => campaignOf(ruleset, certain(openingFor(ruleset, wanted, seed)), seed);
    const example = (seed) => begin(seed, { example: true });
    // Presets share one rule set's code, so between them they give it more runs than any other.
    const runs = (usual) => (ruleset.preset === undefined ? usual : Math.ceil(usual / 3));

    test("undo restores the exact state, and redo the exact result", () => {
      fc.assert(
        fc.property(seeds, (seed) => {
          const campaign = example(seed);
          const random = seeded(seed);
          const states = [campaign.game.state];
          for (let turn = 0; turn < 20; turn++) {
            const done = campaign.do(anyOrder(campaign, random));
            if (!isRefusal(done) && !done.unchanged) states.push(campaign.game.state);
          }
          expect(states.length).toBeGreaterThan(5);
          for (const state of states.slice(0, -1).reverse()) {
            certain(campaign.undo());
            expect(campaign.game.state).toEqual(state);
          }
          for (const state of states.slice(1)) {
            certain(campaign.redo());
            expect(campaign.game.state).toEqual(state);
          }
          expect(audit(campaign.store)).toEqual([]);
        }),
        { seed: 1, numRuns: runs(6) },
      );
    });

    test("a run paused and restored at every request equals an unbroken one", () => {
      fc.assert(
        fc.property(seeds, (seed) => {
          const unbroken = example(seed);
          let paused = example(seed);
          const settings = { playerDice: "table", gmDice: "table", weatherDice: "table" };
          for (const each of [unbroken, paused]) certain(each.do({ name: "settings", input: settings }));
          const random = seeded(seed);
          let pauses = 0;

          for (let turn = 0; turn < 10; turn++) {
            const order = anyOrder(unbroken, random);
            const entry = unbroken.do(order);
            if (isRefusal(entry)) continue;
            let proposal = certain(paused.propose(order));
            while (proposal.changes === null) {
              paused = certain(Campaign.open(paused.store, ruleset));
              expect(paused.proposal).toEqual(proposal);
              const { key, throw: waiting } = proposal.steps.at(-1);
              const die = waiting.dice.findIndex(({ face }) => face === null);
              const { face } = entry.steps.find((step) => step.key === key).throw.dice[die];
              proposal = certain(paused.edit({ type: "face", key, die, face }));
              pauses++;
            }
            certain(paused.accept());
            expect(paused.game.state).toEqual(unbroken.game.state);
          }
          expect(pauses).toBeGreaterThan(0);
        }),
        { seed: 2, numRuns: runs(4) },
      );
    });

    test("summaries that are kept from one turn to the next are the ones that would be made afresh", () => {
      fc.assert(
        fc.property(seeds, (seed) => {
          const campaign = example(seed);
          const random = seeded(seed);
          for (const member of ["1", "2"])
            certain(campaign.do({ name: "split", input: { members: [member] } }));
          for (let turn = 0; turn < 30; turn++) {
            campaign.do(anyOrder(campaign, random));
            expect(gmView(campaign).groups).toEqual(overview(campaign.game).groups);
            expect(campaign.game.state.reports).toEqual(asStored(published(campaign.game).reports));
          }
        }),
        { seed: 3, numRuns: runs(2) },
      );
    });

    test("no summary reads the records that are taken to leave summaries as they were", () => {
      const campaign = example("unread");
      const random = seeded("unread");
      const sealed = (kind) => new Proxy({}, new Proxy({}, { get: () => () => expect.unreachable(kind) }));
      const unread = Object.fromEntries(NEVER_READ.map((kind) => [kind, sealed(kind)]));
      for (let turn = 0; turn < 15; turn++) {
        campaign.do(anyOrder(campaign, random));
        const game = { ...campaign.game, state: { ...campaign.game.state, ...unread } };
        for (const group of Object.values(game.state.groups)) {
          expect(groupView(game, group)).toEqual(groupView(campaign.game, group));
          expect(asPlayersKnowIt(game, group).group).toEqual(asPlayersKnowIt(campaign.game, group).group);
        }
      }
    });

    test("a turn that is abandoned at any point comes out the same when it is begun again", () => {
      const [interrupted, unbroken] = [example("abandoned"), example("abandoned")];
      let abandoned = 0;
      function turnWithin(checks) {
        try {
          return withTimeLimit(
            () => checks-- <= 0,
            () => interrupted.do({ name: "turn" }),
          );
        } catch (signal) {
          expect(signal).toBeInstanceOf(OutOfTime);
          abandoned++;
        }
      }
      for (let turn = 0; turn < 2; turn++) {
        let entry = turnWithin(0);
        for (let checks = 1; entry === undefined; checks += 1 + (checks >> 1)) entry = turnWithin(checks);
        expect(entry).toEqual(unbroken.do({ name: "turn" }));
      }
      expect(interrupted.game.state).toEqual(unbroken.game.state);
      expect(abandoned).toBeGreaterThan(4);
    });

    test("any split followed by a merge, in either direction, changes nothing", () => {
      const whole = ({ state }, { id, name: _, ...group }) => ({
        group,
        known: [...cellsOf(state.knowledge, `${id}/`)],
        rest: { ...state, groups: Object.keys(state.groups).length, knowledge: null, reports: null },
      });
      fc.assert(
        fc.property(seeds, (seed) => {
          const campaign = example(seed);
          const random = seeded(seed);
          const maybe = () => rollDie(random, 2) === 1;
          // Refused by a rule set whose groups own no vehicles.
          if (maybe()) campaign.do({ name: "orders", input: { orders: { vehicle: "truck" } } });
          for (let turn = 0; turn < 12; turn++) {
            const order = anyOrder(campaign, random);
            if (order.name !== "split") campaign.do(order);
            const [party] = Object.values(campaign.game.state.groups);
            const before = whole(campaign.game, party);
            const [first, ...others] = party.members.slice(0, -1);
            const [supply, stock] = Object.entries(party.supplies)[0];
            const parting = {
              name: `Group ${turn}`,
              members: [first, ...others.filter(maybe)],
              supplies: maybe() ? { [supply]: Math.floor(stock / 3) } : undefined,
              vehicles: party.orders.vehicle && maybe() ? [party.orders.vehicle] : [],
              staying: maybe(),
              heldBack: maybe(),
            };
            certain(campaign.do({ name: "split", input: parting }));
            const [group, into] = maybe() ? [party.name, parting.name] : [parting.name, party.name];
            certain(campaign.do({ name: "merge", input: { group, into } }));
            expect(whole(campaign.game, Object.values(campaign.game.state.groups)[0])).toEqual(before);
          }
        }),
        { seed: 4, numRuns: runs(5) },
      );
    });

    test.runIf(ruleset.commands.some(({ name }) => name === "after-fight"))(
      "a group that has acted can still enter its fight",
      () => {
        const campaign = example("fight");
        certain(campaign.do({ name: "split", input: { members: ["2"], name: "Scouts" } }));
        certain(campaign.do({ name: "turn", input: { group: "1" } }));
        expect(campaign.do({ name: "turn", input: { group: "1" } }).refused).toMatch(/already acted/);
        const entry = campaign.do({
          name: "after-fight",
          input: { group: "1", casualties: [{ character: "1" }] },
        });
        expect(entry).toMatchObject({ title: "After a fight" });
      },
    );

    test("a command that needs a subsystem names one that can be switched off", () => {
      const switches = Object.keys(ruleset.schemas.rules.parse({}).subsystems ?? {});
      expect(switches).toEqual(
        expect.arrayContaining(ruleset.commands.flatMap(({ subsystem }) => subsystem ?? [])),
      );
    });

    test("undoing and repeating gives the same dice, whatever notes come between", () => {
      const campaign = example("repeat");
      const first = [1, 2, 3].map(() => certain(campaign.do({ name: "turn" })));
      for (const _ of first) campaign.undo();
      campaign.do({ name: "note", input: { text: "Between." } });
      expect(first.map(() => campaign.do({ name: "turn" }))).toEqual(first);
    });

    test("the clock moves once however many groups act, and nobody falls behind it", () => {
      const whole = example("clock");
      const parted = example("clock");
      certain(parted.do({ name: "split", input: { members: ["1"] } }));
      certain(parted.do({ name: "leave-behind", input: { character: "2" } }));
      for (const each of [whole, parted]) certain(advance(each, 3));

      const { clock, groups, world } = parted.game.state;
      expect(clock.now).toBe(3 * DAY);
      expect(Object.values(groups).map((group) => group.time)).toEqual([3 * DAY, 3 * DAY, 3 * DAY]);
      const worldRolls = (campaign) =>
        campaign.store
          .entries()
          .flatMap(({ steps }) => steps.filter((step) => step.throw && !step.group).map(({ key }) => key));
      expect(new Set(worldRolls(parted)).size).toBe(worldRolls(parted).length);
      expect(world).toEqual(whole.game.state.world);
    });

    test("a hundred days under standing orders leave a campaign that can be shown", () => {
      const campaign = example("long");
      certain(advance(campaign, 100, { regardless: true }));
      expect(gmView(campaign).day).toBe(101);
      expect(Object.values(campaign.game.state.characters).map(({ fate }) => fate)).not.toContain("dead");
    });

    test("a campaign with no party can be shown, given a character and played", () => {
      const campaign = begin("empty", {});
      expect(gmView(campaign).groups[0].waiting).toMatch(/Add a character/);
      certain(campaign.do({ name: "add-character", input: { name: "Ada" } }));
      certain(campaign.do({ name: "turn" }));
      expect(campaign.game.state.clock.now).toBeGreaterThan(0);
    });

    test("every rule has its origin, and every field that a form shows has a title", () => {
      const { rules, commands, schemas } = catalogue(example("forms").game, formsOf(ruleset));
      expect(rules.filter(({ source, value }) => source === "" || value === undefined)).toEqual([]);
      expect(new Set(commands.map(({ name }) => name)).size).toBe(commands.length);

      const untitled = (schema, path) => [
        ...Object.entries(schema.properties ?? {})
          .filter(([, field]) => field.widget !== "hidden")
          .flatMap(([key, field]) => [
            ...(field.title === undefined ? [`${path}.${key}`] : []),
            ...untitled(field, `${path}.${key}`),
          ]),
        ...[schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])].flatMap((inner) =>
          inner ? untitled(inner, path) : [],
        ),
      ];
      expect([
        ...commands.flatMap(({ name, input }) => untitled(input, name)),
        ...untitled(schemas.rules, "rules"),
      ]).toEqual([]);
    });
  },
);
