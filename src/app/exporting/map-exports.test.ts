import { marked } from "marked";
import sharp from "sharp";
import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { read } from "../../testing/files";
import { strollCampaign } from "../../testing/stroll";
import { sketchAtlas } from "../../world/map/sketch";
import { createCampaign } from "../campaign-files/campaigns";
import { importInto } from "../importing/imports";
import { exportCampaign } from "./exports";

const give = (campaign, name, input) => certain(campaign.do({ name, input }));
const legendOf = (svg) => Array.from(svg.matchAll(/font-size="19">([^<]*)/g), ([, text]) => text);
const narrow = () =>
  strollCampaign({
    atlas: sketchAtlas({
      milesPerHex: 1,
      legend: { ".": "grass", "~": "bog" },
      rows: [".~", "..", "~~"],
      sites: { "0203": { name: "Cave", hidden: true } },
    }),
    start: "0101",
    destination: "0102",
  });

test("over a picture the GM's map shows each hex's terrain, and a legend lists only what is drawn", async () => {
  const campaign = narrow();
  const picture = sharp({ create: { width: 70, height: 120, channels: 3, background: "#ffffff" } });
  certain(importInto(campaign, await read(await picture.png().toBuffer()), { alignment: { shared: true } }));
  const [gm, players] = [
    await exportCampaign(campaign, "svg"),
    await exportCampaign(campaign, "svg", { player: true }),
  ];
  expect([legendOf(gm), legendOf(players)]).toEqual([["Grass", "Bog", "Party"], ["Party"]]);
  // Three hexes of bog, and its sample in the legend.
  expect(gm.match(/<path [^>]*fill="#728c6a"/g)).toHaveLength(4);
});

test("a legend names a symbol by its kind, and not after the one hex that has it", async () => {
  const atlas = sketchAtlas({ milesPerHex: 6, legend: { ".": "flatlands" }, rows: [".."] });
  const campaign = certain(createCampaign(null, { ruleset: "ashfall", map: atlas }));
  give(campaign, "key-features", { hexes: ["0101"], features: { ruin: { name: "Relay Nine" } } });
  give(campaign, "key-features", { hexes: ["0201"], features: { radiation: "severe" } });
  expect(legendOf(await exportCampaign(campaign, "svg")).slice(1)).toEqual(["Ruin", "Radiation", "Party"]);
});

test("a long title and the caption stay inside a narrow picture", async () => {
  const campaign = narrow();
  give(campaign, "settings", {
    name: "The Long and Woeful March of the Warden's Men across the Western Wastes",
  });
  const png = sharp(await exportCampaign(campaign, "png"));
  const { width, height } = await png.metadata();
  const edge = await png.extract({ left: width - 12, top: 0, width: 10, height: height - 2 }).toBuffer();
  expect((await sharp(edge).stats()).channels[0].stdev).toBe(0);
});

test("the journal keeps a note's paragraphs and lines, and they stay text", async () => {
  const campaign = narrow();
  give(campaign, "note", { text: "They met.\n\n    # The terms\n- a mule\n1. ten coins\n---", shared: true });
  for (const player of [false, true]) {
    const page = marked.parse(await exportCampaign(campaign, "journal", { player }));
    expect(page).toContain("They met.</p>\n<p># The terms<br>- a mule<br>1. ten coins<br>---</p>");
  }
});
