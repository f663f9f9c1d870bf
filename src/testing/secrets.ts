import { exportCampaign } from "../app/exporting/exports";
import { rollDie, seeded } from "../base/dice/random";
import { DIRECTIONS, distance, neighbour, sameHex } from "../base/hex/hex";
import { atOnce } from "../base/pieces";
import { certain, isRefusal } from "../base/result";
import { recap } from "../campaign/journal/recap";
import { playerJournal, playerScreen } from "../campaign/views/player-view";
import { writeTrip } from "../formats/saved-trip";
import { generateRegion } from "../kit/stocking/generate";
import { plansFor, questionSchema } from "../planner/question";
import { sightingAt } from "../world/knowledge/knowledge";
import { hexLabel, siteAt } from "../world/map/atlas";
import { cellsOf } from "../world/map/chunks";
import { usualLayout } from "../world/map/sketch";
import { sentToSeats } from "./seats";
import { campaignOf } from "./stroll";

/** A GM at a table: the example's party on generated country, with a seeded whim for every choice. */
export function tableOf(ruleset, seed: string) {
  const rules = ruleset.schemas.rules.parse({});
  const { terrains } = rules;
  const wanted = { layout: usualLayout(16, 12), milesPerHex: ruleset.milesPerHex, seed, density: "sparse" };
  const { map, ground, sites } = generateRegion({ ruleset, rules }, wanted);
  const atlas = { map, ground, sites };
  const { characters, supplies } = ruleset.example();
  const campaign = campaignOf(ruleset, { name: "Twins", atlas, characters, supplies }, seed);
  const random = seeded(seed);
  const hexes = Array.from(cellsOf(atlas.ground), ([hex]) => hex);
  const table = {
    campaign,
    hexes,
    passable: Object.keys(terrains).filter((id) => !terrains[id].impassable),
    terrains: Object.keys(terrains),
    state: () => campaign.game.state,
    party: () => campaign.game.state.groups[1],
    give: (name, input = {}) => certain(campaign.do({ name, input })),
    correct: (changes) => table.give("correct-group", { group: "1", reason: "Test", ...changes }),
    correctWorld: (world) => table.give("correct-world", { world, reason: "Test" }),
    label: (hex) => hexLabel(atlas, hex),
    pick: (items) => items[rollDie(random, items.length) - 1],
    some: (items) => items.filter(() => rollDie(random, 3) === 1),
    drawn: (hex) => sightingAt(table.state().knowledge, table.party(), hex),
    /** Sends the party to some far hex that it can reach. */
    setOut(group = "1") {
      const far = hexes.filter((hex) => distance(hex, table.state().groups[group].believed) > 6);
      const call = () => ({ name: "orders", input: { group, destination: table.label(table.pick(far)) } });
      while (isRefusal(campaign.do(call())));
    },
  };
  return table;
}

/** The players' plans, with the whole of what their trials would be played on. Rules are no part of the state. */
function planned({ game }, question) {
  const found = atOnce(plansFor(game, questionSchema.parse({ group: "1", view: "players", ...question })));
  if (isRefusal(found)) return found;
  return found.plans.map(({ scenario, ...plan }) => ({
    ...plan,
    to: found.to,
    state: { ...scenario.state, houseRules: undefined },
    trip: writeTrip({ ...game, state: scenario.state }, scenario),
  }));
}

/** What is on the screen and the party's seats, in the recap and in the planner's players' view. */
export function shown(campaign) {
  const journal = playerJournal(campaign.store.tellings(), campaign.game.state);
  const seats = sentToSeats(campaign, campaign.game.state.groups[1].members);
  const plans = [planned(campaign, {}), planned(campaign, { destination: "0806" })];
  return JSON.stringify([playerScreen(campaign), journal, recap(campaign), plans], null, 1) + seats;
}

export async function exported(campaign) {
  const kinds = ["svg", "csv", "text-mapper", "journal", "recap", "print", "players-page"];
  return Promise.all(kinds.map((kind) => exportCampaign(campaign, kind, { player: true })));
}

const OWN = import.meta.glob("../rulesets/*/secrets.testing.ts", { eager: true });

/**
 * What a rule set's own `secrets.testing.ts` exports, if it has one: the `features` that are plain to anyone who
 * stands in the hex and those that are hidden, its `scenes`, and a `scramble` that changes every secret of a state
 * and returns some hidden features.
 */
export function ownSecrets(id: string) {
  const none = { features: { plain: {}, hidden: {} }, scenes: {}, scramble: () => ({}) };
  return { ...none, ...OWN[`../rulesets/${id}/secrets.testing.ts`] };
}

const fogOf = (table) => table.hexes.filter((hex) => table.drawn(hex) === undefined);
const isOnCourse = (table, hex) => table.party().journey.path.some((each) => sameHex(each, hex));
const outOfSight = (table) =>
  table.hexes.filter((hex) => Object.values(table.state().groups).every(({ at }) => distance(hex, at) > 1));

/**
 * Each is something that a GM may do, or that may be so, without the players' knowing. `before` sets the scene
 * for it in the open.
 */
const COMMON = {
  "terrain and lakes out of sight": {
    keep(table) {
      const { progress, destination } = table.party().journey;
      // Painting over a course plots it again, which would cost them the miles walked into the next hex.
      const free = outOfSight(table).filter((hex) => progress === 0 || !isOnCourse(table, hex));
      const [course, aside] = [true, false].map((on) => free.filter((hex) => isOnCourse(table, hex) === on));
      const paint = (hexes, terrain) =>
        hexes.length > 0 && table.give("paint", { hexes: hexes.map(table.label), terrain });
      const lake = table.terrains.find((id) => !table.passable.includes(id)) ?? table.passable[0];
      const flooded = table
        .some(aside)
        .filter((hex) => destination === null || distance(hex, destination) > 1);
      paint(table.some(aside), table.pick(table.passable));
      paint(flooded, lake);
      paint(course, table.pick(table.passable));
    },
  },
  "roads and rivers in the fog": {
    keep(table) {
      const fog = fogOf(table);
      for (const from of table.some(table.some(table.some(fog)))) {
        const to = neighbour(from, table.pick(DIRECTIONS));
        if (fog.some((hex) => sameHex(hex, to)))
          table.give("draw-way", { way: table.pick(["road", "river"]), hexes: [from, to].map(table.label) });
      }
    },
  },
  "hidden sites, and open ones out of sight": {
    keep(table) {
      const empty = (hex) => siteAt(table.state(), hex) === undefined && table.drawn(hex)?.site === undefined;
      const key = (hex, site) => table.give("key-site", { hex: table.label(hex), site });
      const { at, believed, journey } = table.party();
      for (const hex of [at, believed, ...journey.path.slice(-1)].filter(empty))
        if (table.drawn(hex)?.familiarity !== "explored")
          key(hex, { name: "Vault", hidden: true, haven: true });
      key(table.pick(outOfSight(table).filter(empty)), { name: "Spire", seen: "Tall", haven: true });
    },
  },
  "a death that waits for the GM's ruling": {
    keep: (table) =>
      table.give("edit-character", { character: table.party().members.at(-1), fate: "fallen" }),
  },
  "the GM's own text": {
    keep(table) {
      for (const { hex } of Object.values(table.state().sites))
        table.give("key-site", { hex: table.label(hex), site: { secret: "A traitor", found: "A skull" } });
      table.give("note", { text: "They are being followed" });
      table.give("paint-region", { hexes: table.hexes.map(table.label), region: "The Trap" });
    },
  },
  "features that nobody can see": {
    needsFeatures: true,
    keep(table, { id }) {
      const unnoticed = table.hexes.filter((hex) => {
        const { noticed, pulsesNoticed, ruin } = table.state().features[`${hex.q},${hex.r}`] ?? {};
        return !noticed && !pulsesNoticed && ruin === undefined;
      });
      table.give("key-features", {
        hexes: unnoticed.map(table.label),
        features: ownSecrets(id).features.hidden,
      });
    },
  },
  "features where they are not, even in hexes that they have been to": {
    needsFeatures: true,
    keep(table, { id }) {
      // Whether a site on their map is a Shielded Camp is common knowledge.
      const away = table.hexes.filter((hex) => !sameHex(hex, table.party().at) && !table.drawn(hex)?.site);
      table.give("key-features", { hexes: away.map(table.label), features: ownSecrets(id).features.plain });
    },
  },
  "what a group that is held back does": {
    before: (table) =>
      table.give("split", { group: "1", members: ["2", "3"], name: "Scouts", heldBack: true }),
    keep(table, { id }) {
      const [group, there] = ["Scouts", table.label(table.pick(outOfSight(table)))];
      table.give("add-character", { group, name: "Stranger" });
      table.give("edit-character", { character: "2", name: "Alias" });
      table.give("remove-character", { character: "3" });
      table.give("split", { group, members: ["Stranger"], name: "Splinter" });
      table.give("correct-group", { group, name: "Deserters", at: there, reason: "Test" });
      table.give("reveal", { group: "Deserters", hexes: table.hexes.map(table.label), as: "explored" });
      table.give("key-features", { hexes: [there], features: ownSecrets(id).features.hidden });
    },
  },
};

/** It comes last, since the others tell what is out of sight by where the party truly is. */
const LOST = {
  "being somewhere else than they think": {
    before: (table) =>
      table.correct({ at: table.label(table.party().at), believed: table.label(table.party().believed) }),
    keep: (table) =>
      table.correct({
        at: table.label(table.pick(table.hexes.filter((hex) => !sameHex(hex, table.party().believed)))),
        believed: table.label(table.party().believed),
      }),
  },
};

export function secretsOf({ id }) {
  const { features, scenes } = ownSecrets(id);
  const hasFeatures = Object.keys(features.hidden).length > 0;
  return Object.entries({ ...COMMON, ...scenes, ...LOST }).filter(
    ([, { needsFeatures }]) => hasFeatures || !needsFeatures,
  );
}
