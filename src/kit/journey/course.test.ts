import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { setOut } from "../../testing/polemic";
import { plain } from "../../testing/table";
import { findPlace, hexLabel } from "../../world/map/atlas";
import { nearestCourses } from "./course";

test("the nearest place is the one with the shortest way, even if a lake puts another nearer as the crow flies", () => {
  const rows = ["..........", "..~~~~~...", "..........", ".........."];
  const atlas = plain("plains", 1, { legend: { ".": "plains", "~": "water" }, rows });
  const table = setOut({ atlas, destination: "0901" });
  const { game } = table;
  const places = ["0503", "0801", "1001"].map((label) => certain(findPlace(game.state, label)));
  const nearest = (most) =>
    nearestCourses(game, table.group(), places, most).map(({ hex }) => hexLabel(game.state, hex));

  expect([nearest(1), nearest(3)]).toEqual([["0801"], ["0801", "1001", "0503"]]);
});
