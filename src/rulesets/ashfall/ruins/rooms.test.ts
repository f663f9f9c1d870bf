import { expect, test } from "vitest";
import { createCampaign } from "../../../app/campaign-files/campaigns";
import { seeded } from "../../../base/dice/random";
import { certain } from "../../../base/result";
import { playerView } from "../../../campaign/views/player-view";
import { scenesOf } from "../../../kit/reading";
import { HERE, wasteland } from "../../../testing/ashfall";
import { inRuin } from "../../../testing/ashfall-home";
import { ashfall } from "..";
import { furnish } from "./furnishing";
import { HAZARDS, ruinSchema } from "./schemas";
import { signOf } from "./signs";

const rules = ashfall.schemas.rules.parse({});
const FORKED = {
  depth: 4,
  sections: [
    { name: "Hall", aloud: "It echoes.", occupant: "A hermit.", creature: { near: true }, prize: "A key." },
    { name: "Cellar" },
    { name: "Stair", from: 1, spots: [{ dangers: [{ hazard: "floor", known: true, cleared: true }] }] },
    { name: "Attic", prize: "The crown." },
  ],
};
const forked = () => inRuin(undefined, { ruin: FORKED });
const inside = (table) => table.ask({ about: "delve" }).inside;

test("a room is a scene the first time, with its occupant and prize for the GM alone", () => {
  const table = forked();
  const scenes = () => scenesOf(table.play("delve").steps).map(({ scene }) => scene);
  expect(scenes()).toMatchObject([
    {
      kind: "room",
      title: "Hall",
      aloud: "It echoes.",
      secret: "A hermit. Prize: A key.",
      details: ["Close at hand", "Wary", "2 ways on"],
    },
  ]);
  table.play("leave-ruin");
  table.play("enter-ruin");
  expect(scenes()).toEqual([]);
});

test("Ruling (rooms): a branch is a choice, and each room that they go back through takes five minutes", () => {
  const table = forked();
  table.play("delve");
  expect(inside(table)).toMatchObject({
    next: "On to Cellar",
    otherWays: [{ room: 3, label: "On to Stair" }],
  });
  expect(table.attempt("delve", { room: 4 }).refused).toBe(
    "They cannot reach room 4 from where they are in Hall.",
  );
  table.play("delve");
  expect(inside(table).next).toBe("Back, and on to Stair");
  table.play("delve");
  expect(table.group().time).toBe(3 * 30 + 5);
  expect(table.play("delve").told.at(-1).text).toMatch(/far end/);
  expect(inside(table).next).toBeNull();
  table.play("leave-ruin", { recross: true });
  expect([table.group().time, table.group().tally.delve]).toEqual([4 * 30 + 5 + 3 * 5, undefined]);
});

test("players have the rooms that they have been in, and no word of any other, of an occupant or of a prize", () => {
  const table = forked();
  table.play("delve");
  table.play("delve", { room: 3 });
  expect(table.game.state.reports[1].rooms.rooms).toMatchObject([
    { name: "The way in", from: null, here: false },
    { name: "Hall", from: 0, here: false },
    { name: "Stair", from: 1, here: true, marks: ["Unstable Flooring, cleared"] },
  ]);
  const shown = JSON.stringify(playerView(table.game.state));
  expect(shown).toContain("Stair");
  expect(shown).not.toMatch(/Cellar|Attic|hermit|crown|A key/);
  table.play("leave-ruin");
  expect(table.game.state.reports[1].rooms).toBeUndefined();
});

test("a stocked ruin has different rooms that suit what it was, and some ruins branch", () => {
  const ruins = Array.from({ length: 20 }, (_, seed) => {
    const features = { ruin: ruinSchema.parse({ depth: 6 }) };
    return furnish({ kind: "hospital", site: { name: "Mercy" }, features }, rules, seeded(`${seed}`)).ruin;
  });
  const titles = (id) => rules.tables[id].rows.map(({ scene }) => scene.title);
  const rooms = ruins.flatMap(({ sections }) => sections);
  for (const { sections } of ruins) {
    expect(new Set(sections.map(({ name }) => name)).size).toBe(6);
    expect(sections.at(-1).prize).toMatch(/\w/);
  }
  expect([...titles("rooms"), ...titles("rooms-medical")]).toEqual(
    expect.arrayContaining(rooms.map(({ name }) => name)),
  );
  expect(rooms.map(({ name }) => name)).toEqual(expect.arrayContaining(titles("rooms-medical")));
  expect([
    rooms.every(({ aloud }) => aloud),
    rooms.some(({ from }) => from),
    rooms.some(({ occupant }) => occupant),
  ]).toEqual([true, true, true]);
});

test("the rooms that are read before going in are the rooms that they find, and what the GM wrote stays", () => {
  const table = inRuin(undefined, { ruin: { sections: [{ aloud: "Mine." }] } });
  expect(table.ruin().sections[0]).toEqual({ aloud: "Mine.", spots: [] });
  table.play("leave-ruin");
  table.play("key-features", { hexes: [HERE], features: {}, clear: ["ruin"] });
  table.play("key-features", { hexes: [HERE], features: { ruin: { depth: 3 } } });
  const read = table.ask({ about: "delve" }).sections.map(({ title }) => title);
  table.play("enter-ruin");
  expect(table.ruin().sections.map(({ name }) => name)).toEqual(read);
});

test("one command keys a furnished ruin, and another rewrites or adds a room", () => {
  const table = wasteland();
  const sections = () => Object.values(table.game.state.features)[0].ruin.sections;
  const refusal = (input) => table.attempt("key-room", { hex: HERE, ...input }).refused;
  expect(refusal({})).toMatch(/has no ruin/);
  table.play("key-ruin", { hex: HERE });
  expect(sections().filter(({ name, aloud }) => name && aloud)).toHaveLength(5);
  expect(table.attempt("key-ruin", { hex: HERE }).refused).toMatch(/has a ruin already/);
  table.play("key-room", { hex: HERE, room: 6, name: "Crypt", from: 2 });
  expect(sections()[5]).toEqual({ name: "Crypt", from: 2, spots: [], unrolled: true });
  expect(refusal({ room: 8 })).toMatch(/only 6 rooms/);
  expect(refusal({ room: 2, from: 2 })).toMatch(/a lower number/);
});

test("every kind of every hazard has a warning sign", () => {
  const ruin = ruinSchema.parse({});
  for (const hazard of Object.keys(HAZARDS))
    for (const variant of [undefined, ...rules.ruinHazards[hazard].variants])
      expect(signOf(rules.hazardSigns, ruin, { hazard, variant }), `${hazard} ${variant}`).toMatch(/\w/);
});

test("a concealed hazard is harder to notice and to search out, and its sign is given either way", () => {
  const danger = { hazard: "flood", concealed: 3, sign: "A drip." };
  const search = (face) => {
    const table = inRuin([danger], { mara: { attributes: { WIS: 12 } }, usual: { "hazard-damage": 1 } });
    const { steps } = table.play("delve", { searcher: "Mara" }, { search: face });
    return steps.flatMap(({ events }) => events.flatMap(({ lines }) => lines));
  };
  expect(search(13)).toContain("What they notice: A drip.");
  expect(search(12)).toContain("What they overlook: A drip.");
});

test("the example's party can miss a hazard, so that searching matters", () => {
  const campaign = certain(createCampaign(null, { ruleset: "ashfall", example: true, seed: "rooms" }));
  certain(campaign.do({ name: "correct-group", input: { at: "Gantry Yard", reason: "Test" } }));
  certain(campaign.do({ name: "enter-ruin" }));
  const { steps } = certain(campaign.do({ name: "delve", input: { searcher: "Wren" } }));
  expect(steps.find(({ key }) => key.includes("/notice/")).result.value).toBe("missed");
  expect(steps.some(({ key }) => key.includes("/search/"))).toBe(true);
});
