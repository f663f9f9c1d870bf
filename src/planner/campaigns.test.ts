import { describe, expect, test } from "vitest";
import { createCampaign } from "../app/campaign-files/campaigns";
import { planCampaign, planTrip } from "../app/planning/planning";
import { rollDie, seeded } from "../base/dice/random";
import { distance, hexKey, neighbour } from "../base/hex/hex";
import { hexesOf } from "../base/hex/layout";
import { atOnce } from "../base/pieces";
import { certain, isRefusal } from "../base/result";
import { evenTable } from "../base/tables";
import { commandsOf } from "../campaign/commands";
import { gameOf } from "../campaign/engine/game";
import { withChanges } from "../campaign/engine/records";
import { runCommand } from "../campaign/engine/run";
import { writeTrip } from "../formats/saved-trip";
import { isBlocked, measureCourse, plotTrueCourse } from "../kit/journey/course";
import { lookOutAsFogLifts } from "../kit/journey/sight";
import { advanceClock } from "../kit/schedule";
import { silentContext } from "../kit/silent";
import { RULE_SETS } from "../rulesets";
import { stepsAhead } from "../rulesets/cursebearer/travel/steps";
import { legsOf } from "../testing/cursebearer";
import { ownSecrets } from "../testing/secrets";
import { noGazetteer } from "../world/gazetteer/records";
import { isUnderway } from "../world/journey/journey";
import { sightingAt } from "../world/knowledge/knowledge";
import { bareGround, hexLabel } from "../world/map/atlas";
import { writeCells } from "../world/map/chunks";
import { copiesOf } from "./copies";
import { plansFor, questionSchema } from "./question";
import { partyOf, withParty } from "./scenario";
import { playTrial } from "./trial";

const PLANNED = RULE_SETS.flatMap(({ id, planner }) => (planner ? id : []));
const example = (ruleset: string) => certain(createCampaign(null, { ruleset, example: true, seed: "plan" }));
const plansOf = (game, question = {}) =>
  certain(atOnce(plansFor(game, questionSchema.parse(question)))).plans;
const oddsOf = async (game, question = {}, trials = 25) =>
  certain(await planCampaign(game, question, { trials, seed: "plan", workers: 0 }));

/** The records that play changes. Those of the map lie under a trial's own, and `for … in` reads both. */
function played(state) {
  const { clock, world, groups, characters } = state;
  const whole = (layer) => {
    const records = {};
    for (const key in layer) records[key] = layer[key];
    return records;
  };
  const records = {
    clock,
    world,
    groups,
    characters,
    ground: whole(state.ground),
    knowledge: whole(state.knowledge),
  };
  return JSON.parse(JSON.stringify(records));
}

describe.each(PLANNED)("%s", (id) => {
  test.each(["a", "b", "c"])(
    "on the same dice, a trial and live play end in the same state (seed %s)",
    (seed) => {
      const { game } = example(id);
      const [{ scenario }] = plansOf(game, {
        maxDays: 8,
        ...(id === "ashfall" && { destination: "Highwater" }),
      });
      const freshCopy = copiesOf(scenario, game.ruleset);
      const trial = { groups: [partyOf(freshCopy())] };
      // An earlier trial is played first, since none of it may be left over.
      const [, context] = ["earlier", seed].map((dice) => {
        const copy = freshCopy();
        const played = silentContext({ ...game, state: copy.state, trial }, seeded(dice));
        playTrial(played, copy);
        return played;
      });
      const ended = partyOf(context).time;
      advanceClock(context);
      lookOutAsFogLifts(context);

      // A trial leaves out what only dresses a scene, so live play takes the dice for that from another stream.
      const [dice, sceneDice] = [seeded(seed), seeded("scenes")];
      let staging = 0;
      const script = { face: (_, sides) => rollDie(staging > 0 ? sceneDice : dice, sides) };
      const command = commandsOf(game.ruleset).find(({ name }) => name === "turn");
      const turn = {
        ...command,
        run(context, ...given) {
          context.staging = (rules) => {
            staging++;
            rules();
            staging--;
          };
          return command.run(context, ...given);
        },
      };
      let live = gameOf(game.ruleset, { ...game.state, ...noGazetteer(), groups: scenario.state.groups });
      while (partyOf(live).time < ended) {
        const run = certain(
          runCommand(live, turn, { name: "turn" }, { answers: {}, realDice: false, script }),
        );
        live = gameOf(game.ruleset, withChanges(live.state, run.changes));
      }
      expect(ended).toBeGreaterThan(0);
      expect(played(context.state)).toEqual(played(live.state));
      for (const [key, features] of Object.entries(live.state.features))
        expect(context.state.features[key]).toEqual(features);
    },
  );

  test("planning leaves the campaign as it was, and the way back makes a trip longer", async () => {
    const { game } = example(id);
    const before = JSON.stringify(game.state);
    const [there, back] = await oddsOf(game, { ways: ["there", "back"] });
    expect(JSON.stringify(game.state)).toBe(before);
    expect(back.returning).toBe(true);
    expect(back.odds.arrived).toBeGreaterThan(0.5);
    expect(back.odds.turns.mean).toBeGreaterThan(there.odds.turns.mean * 1.4);
  });

  test("an adopted plan is the course and the pace that were tried", () => {
    const campaign = example(id);
    const pace = campaign.game.ruleset
      .planner(campaign.game.rules)
      .paces(campaign.game, partyOf(campaign.game))
      .at(-1);
    const plan = plansOf(campaign.game, { paces: [pace.name], via: ["0606"] }).find(
      ({ route }) => route === "By hand",
    );
    certain(campaign.do({ name: "orders", input: plan.adoption }));
    expect(partyOf(campaign.game).journey.path).toEqual(plan.path);
    expect(partyOf(campaign.game).orders).toEqual(partyOf(plan.scenario).orders);
  });

  test.each(["gm", "players"])("a saved trip is the same question, in the %s view", async (view) => {
    const campaign = example(id);
    certain(campaign.do({ name: "turn" }));
    const { game } = campaign;
    const question = { view, ways: ["back"], maxDays: 12 };
    const [{ scenario }] = plansOf(game, question);
    const yaml = writeTrip({ ...game, state: scenario.state }, scenario);
    const saved = certain(await planTrip(yaml, { trials: 25, seed: "plan", workers: 0 }));
    expect(saved).toMatchObject((await oddsOf(game, question))[0].odds);
    for (const { secret } of Object.values(game.state.sites))
      if (secret) expect(yaml).not.toContain(secret.slice(0, 25));
  });

  test("a lost party starts from where it truly is, and takes its bearings to adopt a plan", () => {
    const campaign = example(id);
    const { believed, journey } = partyOf(campaign.game);
    const label = (hex) => hexLabel(campaign.game.state, hex);
    const lost = gameOf(campaign.game.ruleset, withParty(campaign.game.state, { at: journey.path[1] }));
    const [home] = plansOf(lost, { destination: label(believed) });
    expect(home).toMatchObject({ start: journey.path[1], needsBearings: true });
    expect(home.path.at(-1)).toEqual(believed);
    expect(
      atOnce(plansFor(lost, questionSchema.parse({ destination: label(journey.path[1]) }))).refused,
    ).toMatch(/though they do not know it/);
    expect(plansOf(lost).at(-1)).toMatchObject({ route: "As ordered, still lost", needsBearings: false });
    expect(plansOf(lost, { view: "players" })[0]).toMatchObject({ start: believed, needsBearings: false });
  });

  test("a route chosen in the players' view is adopted though it crosses a lake that they have not seen", () => {
    const campaign = example(id);
    const { state } = campaign.game;
    const party = partyOf(campaign.game);
    const far = [...hexesOf(state.map.layout)].find(
      (hex) => distance(hex, party.at) === 6 && !isRefusal(plotTrueCourse(campaign.game, party, [hex])),
    );
    const [plan] = plansOf(campaign.game, { view: "players", destination: hexLabel(state, far) });
    const hexes = plan.path.slice(3, 5).map((hex) => hexLabel(state, hex));
    const { terrains } = campaign.game.rules;
    const lake = { ...Object.values(terrains)[0], name: "Mere", impassable: true };
    certain(campaign.do({ name: "house-rule", input: { rule: "terrains", value: { ...terrains, lake } } }));
    campaign.do({ name: "draw-way", input: { hexes, erase: true } });
    certain(campaign.do({ name: "paint", input: { hexes, terrain: "lake" } }));
    certain(campaign.do({ name: "orders", input: plan.adoption }));
    const { path } = partyOf(campaign.game).journey;
    expect([...path.slice(0, 3), path.at(-1)]).toEqual([...plan.path.slice(0, 3), far]);
    expect(isBlocked(campaign.game, partyOf(campaign.game))).toBe(false);
  });

  test("a table that the GM has attached comes up in trials", async () => {
    const { game } = example(id);
    const attached = { terrains: Object.keys(game.rules.terrains), when: "entering", chance: 6 };
    const tables = { ...game.rules.tables, wolves: { ...evenTable("Wolves", ["A howl"]), attached } };
    const houseRules = { ...game.state.houseRules, tables: { value: tables } };
    const [[without], [{ odds, path }]] = await Promise.all(
      [game, gameOf(game.ruleset, { ...game.state, houseRules })].map((each) => oddsOf(each)),
    );
    expect(odds.encounters - without.odds.encounters).toBeGreaterThan(path.length * 0.7);
  });

  test("the players' odds do not change when every secret does", async () => {
    const { game } = example(id);
    const state = structuredClone(game.state);
    const party = partyOf({ state });
    const { scramble, sitesAreKnown } = ownSecrets(id);
    const hazard = scramble(state, party);
    const terrains = Object.keys(game.rules.terrains).filter((each) => !game.rules.terrains[each].impassable);
    const random = seeded("scramble");
    const hexes = [...hexesOf(state.map.layout)];
    const unseen = hexes.filter((hex) => sightingAt(state.knowledge, party, hex) === undefined);
    writeCells(
      state.ground,
      unseen.map((hex) => [hex, bareGround(terrains[rollDie(random, terrains.length) - 1])]),
    );
    for (const hex of unseen) delete state.sites[hexKey(hex)];
    for (const hex of hexes.filter(
      (each) => sightingAt(state.knowledge, party, each)?.familiarity !== "visited",
    ))
      state.features[hexKey(hex)] = game.ruleset.schemas.features.parse(hazard);
    if (sitesAreKnown)
      for (const key of Object.keys(state.sites))
        state.features[key] = game.state.features[key] ?? game.ruleset.schemas.features.parse({});
    party.at = neighbour(party.at, 3);
    party.journey.veering = 2;
    state.settings.seed = "another";
    const scrambled = gameOf(game.ruleset, state);

    expect(await oddsOf(scrambled, { view: "players" })).toEqual(await oddsOf(game, { view: "players" }));
    expect(await oddsOf(scrambled, {}, 5)).not.toEqual(await oddsOf(game, {}, 5));
  });
});

test("the players' view has no course that was plotted round a lake in the fog", () => {
  const [dry, wet] = [example("ashfall"), example("ashfall")];
  const { state } = wet.game;
  const party = partyOf(wet.game);
  const fog = party.journey.path
    .slice(0, -1)
    .filter((hex) => sightingAt(state.knowledge, party, hex) === undefined);
  const hexes = fog.map((hex) => hexLabel(state, hex));
  certain(wet.do({ name: "draw-way", input: { hexes, erase: true } }));
  certain(wet.do({ name: "paint", input: { hexes, terrain: "water" } }));
  expect(partyOf(wet.game).journey.path).not.toEqual(party.journey.path);
  const routes = ({ game }) => plansOf(game, { view: "players" }).map(({ route, path }) => ({ route, path }));
  expect(routes(wet)).toEqual(routes(dry));
});

test("Ashfall's weather counts for players from the hour that it begins", () => {
  const weather = (from) => {
    const campaign = example("ashfall");
    const world = { weather: "radiation-storm", from, hours: 2 };
    certain(campaign.do({ name: "correct-world", input: { world, reason: "Test" } }));
    return plansOf(campaign.game, { view: "players" })[0].scenario.state.world.weather;
  };
  expect([weather(0), weather(3)]).toEqual(["radiation-storm", "clear"]);
});

test("house rules are played", async () => {
  const campaign = example("ashfall");
  certain(
    campaign.do({
      name: "house-rule",
      input: { rule: "encounters", value: { from: 1, road: 0 } },
    }),
  );
  const [{ odds }] = await oddsOf(campaign.game);
  expect(odds.encounters).toBeGreaterThanOrEqual(odds.turns.mean);
});

test("the safest route keeps out of the hot zone, where the fastest meets its trouble", async () => {
  const { game } = example("ashfall");
  const [fastest, safest] = await oddsOf(game, { destination: "Highwater" });
  const hot = ({ path }) => path.filter((hex) => game.state.features[hexKey(hex)]?.radiation).length;
  expect([fastest.route, safest.route]).toEqual(["Fastest", "Safest"]);
  expect([hot(fastest) > 0, hot(safest)]).toEqual([true, 0]);
  expect(fastest.odds.failures[0].cause).toBe("Death from radiation");
  expect(safest.odds.anyDeath).toBeLessThan(fastest.odds.anyDeath);
});

test("Cursebearer's legs are planned with no map, there and back, and players are not told of obstacles", async () => {
  const campaign = certain(createCampaign(null, { ruleset: "cursebearer", map: "none", seed: "plan" }));
  certain(campaign.do({ name: "add-character", input: { name: "Oda" } }));
  expect(await planCampaign(campaign.game, {}, { workers: 0 })).toEqual({
    refused: expect.stringContaining("no journey"),
  });
  const state = structuredClone(campaign.game.state);
  const party = partyOf({ state });
  const legs = [{ to: "the ford", steps: 2, guide: "road", obstacles: [{ name: "Rapids" }] }];
  party.supplies = { rations: 20 };
  party.journey.legs = legsOf(...legs);
  state.houseRules = { journeys: { value: { failures: 1, reorient: 1 } } };
  const game = gameOf(campaign.game.ruleset, state);
  const days = async (view) =>
    (await oddsOf(game, { view, ways: ["there", "back"] })).map(({ odds }) => odds.days.mean);
  expect(await days("gm")).toEqual([3, 6]);
  expect(await days("players")).toEqual([2, 4]);
});

test("a group whose wrong turns cancel out arrives once it finds its bearings", () => {
  const { game } = example("polemic");
  const context = silentContext(
    { ...game, state: copiesOf({ state: game.state }, game.ruleset)().state },
    seeded("plan"),
  );
  const party = partyOf(context);
  const { destination: at } = party.journey;
  const misfiled = [{ drawnAt: party.at, truly: party.at, familiarity: "seen", replaced: null }];
  Object.assign(party, { at, believed: at, misfiled });
  party.journey.path = [];
  context.route(party).findBearings();
  expect(isUnderway(party.journey)).toBe(false);
});

test("Cursebearer's obstacles count toward a route's length, in the planner and on the Play page", async () => {
  const campaign = example("cursebearer");
  const plans = await oddsOf(campaign.game, {}, 100);
  expect(plans[0].route).toMatch(/^Fastest/);
  expect(plans[0].odds.days.p50).toBe(Math.min(...plans.map(({ odds }) => odds.days.p50)));
  for (const { adoption } of plans.toReversed()) {
    certain(campaign.do({ name: "orders", input: adoption }));
    const party = partyOf(campaign.game);
    const steps = stepsAhead(campaign.game, party);
    expect(measureCourse(campaign.game, party, party.journey.path).time).toBe(`${steps.length} Steps`);
  }
});

test("in the Polemic, a table in place of the grid's creatures spares a trial what their squares do", async () => {
  const { game } = example("polemic");
  const cells = game.rules.grid
    .find(({ kind }) => kind === "hex")
    .cells.map((cell) => ({ ...cell, rations: -99 }));
  const starving = game.rules.grid.map((row) => (row.kind === "creature" ? { ...row, cells } : row));
  const attached = { terrains: Object.keys(game.rules.terrains), when: "instead" };
  const tables = { ...game.rules.tables, wolves: { ...evenTable("Wolves", ["A howl"]), attached } };
  const ranOut = async (houseRules) =>
    (await oddsOf(gameOf(game.ruleset, { ...game.state, houseRules })))[0].odds.ranOut.rations;
  const grid = { value: starving };
  expect(await ranOut({ grid, tables: { value: tables } })).toBeLessThan((await ranOut({ grid })) - 0.3);
});
