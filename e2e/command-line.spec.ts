import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./app";
import { RULE_SET_IDS } from "./rule-sets";

const MAP = fileURLToPath(new URL("salt-marches.txt", import.meta.url));

for (const ruleset of RULE_SET_IDS) {
  test(`${ruleset}: one seed gives one campaign, and undo and redo return to equal states`, ({ app }) => {
    // The second campaign is made and played by other processes than the first.
    const onBoth = (command, ...options) => {
      app.json(command, "a", ...options);
      expect(app.run(command, "b", ...options)).toMatchObject({ status: 0, stderr: "" });
    };
    onBoth("new", "--ruleset", ruleset, "--example", "--seed", "7");
    const opening = app.json("show", "a");
    onBoth("advance", "--days", "3");
    const later = app.json("show", "a");
    expect(later.day).toBe(opening.day + 3);
    expect(app.json("show", "b")).toEqual(later);

    const turns = String(app.json("log", "a").length - 1);
    app.json("undo", "a", "--steps", turns);
    expect(app.json("show", "a")).toEqual(opening);
    app.json("redo", "a", "--steps", turns);
    expect(app.json("show", "a")).toEqual(later);
    expect(app.json("check", "a")).toEqual({ whole: true });
  });
}

test("commands and rules are listed, and a command takes the faces that it is given", ({ app }) => {
  app.json("new", "c", "--ruleset", "ashfall", "--example");
  expect(app.json("commands", "c").find(({ name }) => name === "roll").input.required).toEqual(["dice"]);
  expect(new Set(app.json("rules", "c").map(({ origin }) => origin))).toEqual(new Set(["game", "wayworn"]));
  expect(app.json("do", "c", "roll", '{"Dice": "d20+d10"}', "--dice", "14,0").steps[0].result.value).toBe(24);
  expect(app.run("log", "c").stdout).toContain("[d20+d10: 14, 10] 24");
});

test("dice are rolled from a seed, or their odds given", ({ app }) => {
  const { totals } = app.json("roll", "2d6", "--times", "50", "--seed", "x");
  expect(totals).toHaveLength(50);
  expect(app.json("roll", "2d6", "--times", "50", "--seed", "x")).toEqual({ totals });
  expect(app.json("roll", "3d6", "--odds").odds["3"]).toBeCloseTo(1 / 216, 12);
});

test("an import previews, goes in hidden from players, and is one undo step", ({ app }) => {
  const preview = app.json("import", MAP);
  expect(preview).toMatchObject({ kind: "map", orientation: "flat" });
  expect(preview.hexes).toContainEqual({
    label: "0203",
    q: 1,
    r: 2,
    sourceTerrain: "soil village",
    name: "Brinewell",
  });

  app.json("new", "c", "--ruleset", "ashfall", "--example");
  const before = app.json("show", "c");
  app.json("import", MAP, "--into", "c");
  app.json("do", "c", "turn");
  expect(app.run("show", "c", "--json").stdout).toContain("Glassworks");
  expect(app.run("show", "c", "--player", "--json").stdout).not.toMatch(/Glassworks|Brinewell/);
  app.json("undo", "c", "--steps", "2");
  expect(app.json("show", "c")).toEqual(before);
});

test("bad input exits 1 with one message that names the cause, and changes nothing", ({ app }) => {
  app.json("new", "c", "--ruleset", "ashfall", "--example");
  app.json("do", "c", "turn");
  writeFileSync(`${app.home}/diary.txt`, "Dear diary, it rained.");
  const before = app.json("show", "c");
  const cases = [
    [["new", "diary.txt", "--ruleset", "ashfall"], /diary\.txt already exists/],
    [["new", "d", "--ruleset", "chess"], /no rule set "chess"/],
    [["show", "nowhere"], /nowhere does not exist/],
    [["show", "."], /is a folder/],
    [["new", "d", "--ruleset", "ashfall", "--example", "--rows", "5"], /cannot be used with/],
    [["check", "diary.txt"], /Cannot open diary\.txt/],
    [["do", "c", "wait", "{hours"], /^c: The input is not JSON/],
    [["do", "c", "roll", '{"dice": "d6"}', "--dice", "7"], /d6 cannot show 7/],
    [["do", "c", "turn", '{"orders": {"pace": "Cautous"}}'], /orders.pace: .*nearest is "cautious"/],
    [["undo", "c", "--steps", "2"], /Only 1 step/],
    [["advance", "c", "--days", "-1"], /whole number/],
    [["house-rules", "c", "--from", "lost.yaml"], /^lost\.yaml is not a file/],
    [["roll", "4d6d1"], /write dl/],
    [["import", "diary.txt", "--into", "c"], /diary\.txt/],
  ];
  for (const [words, cause] of cases) {
    const { status, stdout, stderr } = app.run(...words, "--json");
    expect({ words, status, stdout, lines: stderr.trim().split("\n").length }).toEqual({
      words,
      status: 1,
      stdout: "",
      lines: 1,
    });
    expect(stderr).toMatch(cause);
  }
  expect(app.json("show", "c")).toEqual(before);
  expect(readFileSync(`${app.home}/diary.txt`, "utf8")).toBe("Dear diary, it rained.");
});
