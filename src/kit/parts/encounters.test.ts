import { expect, test } from "vitest";
import { countsCreatures, withCountsBracketed } from "../../base/bare-dice";
import { evenTable, promptTable } from "../../base/tables";
import { HERE, travelling, wasteland } from "../../testing/ashfall";
import { campIn } from "../../testing/cursebearer";
import { setOut } from "../../testing/polemic";
import { addFaction, noGazetteer } from "../../world/gazetteer/records";

const scenesOf = ({ steps }) =>
  steps.flatMap(({ events }) => events.flatMap(({ scene }) => (scene?.kind === "encounter" ? scene : [])));

function withTables(table, tables) {
  table.play("house-rule", { rule: "tables", value: { ...table.game.rules.tables, ...tables } });
  return table;
}

const instead = (name, texts, attached) => ({
  ...evenTable(name, texts),
  attached: { when: "instead", terrains: ["open-wasteland"], ...attached },
});
const MET = { encounter: 20, "encounter-table": 1 };
const DOGS = {
  text: "They are rabid.",
  scene: { title: "Dogs", glyph: "wolf-howl", aloud: "Barking." },
  creature: { number: "2d4", temper: -2, stats: "HP 5", lair: "dog", faction: true },
};
const meeting = (options) => withTables(travelling(options), { encounters: promptTable("Ours", [DOGS]) });

test("a creature comes with its number, distance, who noticed whom, mood and stat line", () => {
  const dice = {
    "meeting-number": [2, 3],
    "meeting-distance": 3,
    "meeting-notice": [1],
    "meeting-mood": [2, 3],
  };
  expect(scenesOf(meeting().play("turn", {}, { ...MET, ...dice }))).toMatchObject([
    {
      title: "Dogs",
      glyph: "wolf-howl",
      aloud: "Barking.",
      details: ["5 of them", "120 yards off", "The party is seen first", "Hostile", "HP 5"],
      secret: "They are rabid.",
    },
  ]);
});

test("a creature may come from a lair in range, or else answer to the nearest faction", () => {
  const secretOf = (options, home = 4) =>
    scenesOf(meeting(options).play("turn", {}, { ...MET, "meeting-home": home }))[0].secret;
  const kennels = (hex) => ({ map: { sites: { [hex]: { name: "Kennels", secret: "Dogs breed here." } } } });
  expect(secretOf(kennels("0307"))).toBe("They are rabid. From [[Kennels]], 2 hexes away.");
  expect(secretOf(kennels("0307"), 5)).toBe("They are rabid.");
  expect(secretOf(kennels("2005"))).toBe("They are rabid.");
  const gazetteer = noGazetteer();
  addFaction(gazetteer, { name: "The Tithe", seat: travelling().group().at });
  expect(secretOf({ gazetteer })).toContain("They answer to [[The Tithe]]");
});

test("a pasted row is the GM's alone, down to its table's name, until they say that it can be read aloud", () => {
  const run = (attached, given) => {
    const table = withTables(travelling(), { own: instead("Cult ambushes", ["2d6 cultists"], attached) });
    return scenesOf(table.play("turn", {}, { ...MET, "encounter-table/2d6": 2, ...given }));
  };
  const [scene, ...others] = run();
  expect(others).toEqual([]);
  expect([scene.title, scene.aloud, scene.secret]).toEqual(["Something on the way", undefined, "4 cultists"]);
  expect(scene.details).toContain("Wary");
  expect(run({}, { sharing: "aloud" })[0].aloud).toBe("4 cultists");
  expect(run({ readAloud: true })[0].aloud).toBe("4 cultists");
});

test("a table takes the place of the game's own only on its ground and at its hours", () => {
  const table = withTables(travelling(), {
    all: instead("All hours", ["Crows"]),
    night: instead("Night", ["Owls"], { time: "night" }),
    hills: instead("Hills", ["Goats"], { terrains: ["mountains"] }),
  });
  const turn = () => scenesOf(table.play("turn", {}, { ...MET, "encounter-hour": 1 }))[0].secret;
  expect([turn(), turn(), turn()]).toEqual(["Crows", "Crows", "Owls"]);
});

test("a region's table comes before a terrain's", () => {
  const table = wasteland();
  table.play("paint-region", { hexes: [HERE], region: "Fens" });
  withTables(table, {
    a: instead("A", ["Crows"]),
    b: instead("B", ["Eels"], { terrains: [], regions: ["Fens"] }),
  });
  expect(scenesOf(table.play("explore", {}, { ...MET, "map-the-route": 10 }))[0].secret).toBe("Eels");
});

test("it takes the place of the Polemic's creatures, and of Cursebearer's Trouble", () => {
  const polemic = withTables(setOut(), { own: instead("Own", ["Crows"], { terrains: ["plains"] }) });
  const watch = (severity) => scenesOf(polemic.play("travel", {}, { severity, "encounter-table": 1 }));
  expect(watch(1).map(({ secret, passing }) => [secret, passing])).toEqual([["Crows", undefined]]);
  expect(watch(4)).toMatchObject([{ title: "Tracks", secret: "Only a sign of this: Crows", passing: true }]);
  const bearer = withTables(campIn("forest"), { own: instead("Own", ["Crows"], { terrains: ["forest"] }) });
  expect(scenesOf(bearer.play("trouble-check", {}, { trouble: 1 }))).toMatchObject([{ secret: "Crows" }]);
});

test("the signs of one of the Polemic's creatures do not name it to players", () => {
  const [scene] = scenesOf(setOut().play("travel", {}, { encounter: 5, severity: 4 }));
  expect(scene.secret).toContain("Bellows Hounds");
  expect(`${scene.title} ${scene.aloud}`).not.toMatch(/hound/i);
});

test("a list of prompts passes over rows seen lately and rows retired, and then starts with the oldest", () => {
  const prompts = ["A", "B", "C", "D"].map((text) => ({ text }));
  const table = withTables(wasteland(), { own: promptTable("Own", prompts) });
  const roll = () => table.play("roll-table", { table: "Own" }, { table: 1 }).steps.at(-1).result.value;
  table.play("retire-row", { table: "Own", row: 2 });
  expect([roll(), roll(), roll(), roll()]).toEqual(["A", "C", "D", "A"]);
  table.play("retire-row", { table: "Own", row: 2, back: true });
  expect(roll()).toBe("B");
  expect(table.attempt("retire-row", { table: "Own", row: 5 }).refused).toBe("Own has only 4 rows.");
});

test.each([
  ["2d6 dogs", "[2d6] dogs", true],
  ["Wolves (2d4), hungry", "Wolves ([2d4]), hungry", true],
  ["d4+1 bandits with 3d6 coins", "[d4+1] bandits with [3d6] coins", true],
  ["3d6 gold in a boot", "[3d6] gold in a boot", false],
  ["Fog for 1d4 hours", "Fog for [1d4] hours", false],
  ["[1d6] rats", "[1d6] rats", true],
])("bare dice that count something are rolled: %s", (text, bracketed, creatures) => {
  expect([withCountsBracketed(text), countsCreatures(text)]).toEqual([bracketed, creatures]);
});

test.each([
  "A pit: 2d6 damage",
  "Embers, 1d6 fire damage",
  "Wolf (HD 2, 1d6 bite)",
  "Bite (1d6)",
  "Roll 1d6 twice",
  "An R2d2 unit",
])("dice that are for later stay as they are: %s", (text) => {
  expect(withCountsBracketed(text)).toBe(text);
});
