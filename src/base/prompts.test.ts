import { expect, test } from "vitest";
import { rowsFitting } from "./prompts";

test("the rows that fit follow the terrain, the hour and the party, in whatever order they are asked for", () => {
  const rows = [
    { text: "owl", fits: { time: "night" } },
    { text: "thief", fits: { party: "camped" } },
    { text: "leech", fits: { terrains: ["bog"] } },
  ];
  const texts = (where) => rowsFitting(rows, where).map(({ text }) => text);

  expect(texts({ terrain: "bog" })).toEqual(["owl", "thief", "leech"]);
  expect(texts({ terrain: "heath" })).toEqual(["owl", "thief"]);
  expect(texts({ terrain: "bog", night: true, camped: false })).toEqual(["owl", "leech"]);
  expect(texts({ terrain: "bog", night: false, camped: true })).toEqual(["thief", "leech"]);
  expect(texts({ terrain: "bog", night: false })).toEqual(["thief", "leech"]);
  expect(texts({ terrain: "bog", camped: false })).toEqual(["owl", "leech"]);
});
