import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { playerView } from "../../campaign/views/player-view";
import { chartSvg } from "../../formats/chart-svg";
import { strollCampaign } from "../../testing/stroll";
import { hexLabel } from "../../world/map/atlas";
import { cellsOf } from "../../world/map/chunks";
import { sketchAtlas } from "../../world/map/sketch";
import { gmChart, playersChart } from "./charts";

function table() {
  const atlas = sketchAtlas({ milesPerHex: 1, legend: { ".": "grass" }, rows: Array(7).fill(".........") });
  const campaign = strollCampaign({ atlas, start: "0404", destination: "0504" });
  const { state } = campaign.game;
  const labels = (layer) => Array.from(cellsOf(layer), ([hex]) => hexLabel(state, hex));
  const known = labels(playerView(state).map.cells);
  return {
    known,
    unseen: labels(state.ground).filter((hex) => !known.includes(hex)),
    give: (name, input) => certain(campaign.do({ name, input })),
    refusal: (name, input) => campaign.do({ name, input }).refused,
    gms: () => chartSvg(gmChart(campaign.game)).svg,
    theirs: () => chartSvg(playersChart(playerView(campaign.game.state))).svg,
    screen: () => playerView(campaign.game.state),
  };
}

test("a lake in every unseen hex puts no shore or sliver on the players' drawing", () => {
  const { give, unseen, gms, theirs } = table();
  const before = { gms: gms(), theirs: theirs() };
  give("paint", { hexes: unseen, terrain: "lake" });
  expect(gms()).not.toBe(before.gms);
  expect(theirs()).toBe(before.theirs);
});

test("players see a region's name only while it is shared, and nothing of how far it goes", () => {
  const { give, known, unseen, gms, theirs, screen } = table();
  give("paint-region", { hexes: known, region: "The Fens" });
  expect([gms(), theirs()].map((svg) => svg.includes("FENS"))).toEqual([true, false]);

  give("share-region", { region: "the fens" });
  expect(theirs()).toContain("FENS");
  const shown = screen();
  give("paint-region", { hexes: unseen, region: "The Fens" });
  expect(screen()).toEqual(shown);

  give("share-region", { region: "The Fens", shared: false });
  expect(JSON.stringify(screen())).not.toContain("Fens");
});

test("a shared region that players have yet to see has no name on their map", () => {
  const { give, refusal, unseen, screen } = table();
  give("paint-region", { hexes: unseen, region: "The Fens" });
  give("share-region", { region: "The Fens" });
  expect(JSON.stringify(screen())).not.toContain("Fens");
  expect(refusal("share-region", { region: "Moor" })).toContain("Moor");
});
