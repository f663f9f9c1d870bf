import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../base/hex/hex";
import { certain, isRefusal } from "../base/result";
import { attempt, damaged, read } from "../testing/files";
import { stroll } from "../testing/stroll";
import { worldographerXml, wxx } from "../testing/worldographer";
import { findPlace, groundAt, siteAt } from "../world/map/atlas";
import { atlasOf } from "./imported-atlas";
import { readWorldographer } from "./worldographer";

const { terrains } = stroll.schemas.rules.parse({});
const at = (x, y, level = "KINGDOM") => `<location viewLevel="${level}" x="${x}" y="${y}"/>`;
const shape = (attributes, points) =>
  `<shape type="Path" currentShapeViewLevel="KINGDOM" ${attributes}>${points}</shape>`;
const MORE = `<features>
<feature type="Classic/Settlement Village">${at(390, 280)}<label>${at(0, 0)}Salt &amp; Caf&#233;</label></feature>
<feature type="Military Tower" isGMOnly="true">${at(375, 300)}<label>Smugglers' door</label></feature>
<feature type="Natural Cave" isGMOnly="true">${at(600, 150)}<label/></feature>
<feature type="Shrine">${at(375, 900)}</feature>
<feature type="Castle">${at(150, 150, "WORLD")}</feature>
</features>
<labels><label>${at(825, 600)}0042</label></labels>
<shapes>
${shape('tags="Road"', '<p type="m" x="150" y="150"/><p x="150" y="750"/>')}
${shape('tags="river"', '<p type="m" x="600" y="150"/><p type="c" x="600" y="750" cx1="1000" cy1="250" cx2="1000" cy2="650"/>')}
${shape('tags="road" isGMOnly="true"', '<p type="m" x="375" y="300"/><p x="375" y="600"/>')}
${shape('tags="border"', '<p type="m" x="0" y="0"/><p x="900" y="0"/>')}
</shapes>
<notes><note key="KINGDOM,150.0,450.0" title="Ford"><notetext><![CDATA[<html><body><p>Knee <b>deep</b>.</p><script>x()</script></body></html>]]></notetext></note></notes>`;
const XML = worldographerXml({ more: MORE });

const hexesOf = (map) => Object.fromEntries(map.hexes.map((hex) => [hex.label, hex]));

test("a tilerow is a column, terrain numbers are the file's own, and odd columns sit lower", async () => {
  const map = await read(wxx(XML));
  const hexes = hexesOf(map);
  expect(map.hexes).toHaveLength(12);
  expect(hexes["01.02"].sourceTerrain).toBe("Classic/Flat Marsh");
  expect([distance(hexes["01.00"], hexes["00.01"]), distance(hexes["01.01"], hexes["00.00"])]).toEqual([
    1, 2,
  ]);
});

test("on a map of rows, odd rows sit to the right, and features follow them", async () => {
  const more = `<features><feature type="Mine">${at(600, 375)}</feature></features>`;
  const map = await read(wxx(worldographerXml({ orientation: "ROWS", more })));
  const hexes = hexesOf(map);
  expect(map.layout.orientation).toBe("pointy");
  expect(distance(hexes["00.01"], hexes["01.00"])).toBe(1);
  expect(hexes["01.01"].name).toBe("Mine");
});

test("the file's own numbering labels the hexes, and moves none of them", async () => {
  const numbering = 'numberFirstCol="1" numberFirstRow="11" numberOrder="ROW_COL"';
  const [plain, numbered] = [await read(worldographerXml()), await read(worldographerXml({ numbering }))];
  expect(numbered.hexes.map(({ q, r }) => [q, r])).toEqual(plain.hexes.map(({ q, r }) => [q, r]));
  expect(numbered.hexes.at(-1).label).toBe("13.04");
});

test("features, labels and notes go to the nearest hex as plain text, and what is dropped is listed", async () => {
  const map = await read(wxx(XML));
  expect(hexesOf(map)).toMatchObject({
    "01.00": { name: "Salt & Café", notes: "Smugglers' door (GM only)\nA GM-only road leads to [[01.01]]." },
    "03.01": { name: "0042" },
    "00.01": { notes: "Ford: Knee deep." },
  });
  expect(map.warnings).toEqual([
    'Left out 1 thing at other view levels: "Castle".',
    'Left out 1 shape with no tag of road, trail or river: "border".',
  ]);
});

test.each([
  ["Classic Coasts 1 Blue Water Edge A", "", undefined],
  ["Classic/Natural Tree", "", undefined],
  ["Classic/Natural Tree", "<label>Hanging oak</label>", "Hanging oak"],
  ["Classic/Building Cathedral", "", "Cathedral"],
  ["Classic Structure Bridge", "", "Bridge"],
])("the icon %s with the label %j makes the site %s", async (type, label, name) => {
  const more = `<features><feature type="${type}">${at(150, 150)}${label}</feature></features>`;
  const map = await read(worldographerXml({ more }));
  const sites = Object.values(certain(atlasOf(map, terrains, 1)).sites);
  expect(sites.map((site) => site.name)).toEqual(name ? [name] : []);
  expect(map.warnings.join()).toMatch(name ? /^$/ : /1 decoration with no label: "(Coasts 1|Natural Tree)/);
});

test("a long note is kept whole, even after a picture of megabytes", async () => {
  const text = `${"The stair goes down. ".repeat(2000)}The end.`;
  const html = `<img src="data:,${"A".repeat(1_100_000)}"><p>${text}</p>`;
  const more = `<notes><note key="KINGDOM,150,150"><notetext><![CDATA[${html}]]></notetext></note></notes>`;
  const { sites } = certain(atlasOf(await read(worldographerXml({ more })), terrains, 1));
  expect(Object.values(sites).map(({ secret }) => secret)).toEqual([text]);
});

test("every feature, label, note, shape and tile of a layer is on the map, or is named in a warning", () => {
  const thing = fc.record({
    kind: fc.constantFrom("icon", "labelled", "label", "unplaced", "note", "shape", "road", "tile"),
    x: fc.constantFrom(150, 600, 9000),
    level: fc.constantFrom("KINGDOM", "WORLD"),
    secret: fc.boolean(),
    secretLabel: fc.boolean(),
    family: fc.constantFrom("Settlement", "Coasts"),
    length: fc.constantFrom(10, 600),
  });
  const written = ({ kind, x, level, secret, secretLabel, family, length }, word) => {
    const [place, flag] = [at(x, 150, level), `isGMOnly="${secret}"`];
    const feature = (type, inner) => [
      "features",
      `<feature type="${type}" ${flag}>${place}${inner}</feature>`,
    ];
    const line = (tags) => [
      "shapes",
      `<shape type="Path" tags="${tags}" currentShapeViewLevel="${level}" ${flag}><p x="${x}" y="150"/><p x="${x}" y="${150 + length}"/></shape>`,
    ];
    return {
      icon: feature(`${family} ${word}`, ""),
      labelled: feature(family, `<label isGMOnly="${secretLabel}">${word}</label>`),
      label: ["labels", `<label ${flag}>${place}${word}</label>`],
      unplaced: ["labels", `<label>${word}</label>`],
      note: ["notes", `<note key="${level},${x},150"><notetext>${word}</notetext></note>`],
      shape: line(word),
      road: line(`road ${word}`),
      tile: [
        "extraTerrain",
        `<mapLayer><terrainAndLocation name="${word}" gmOnly="${secret}" location="${x - 150},0"/></mapLayer>`,
      ],
    }[kind];
  };
  fc.assert(
    fc.property(fc.array(thing, { maxLength: 8 }), (things) => {
      const parts = things.map((each, at) => written(each, `word${at}`));
      const more = Array.from(
        new Set(parts.map(([list]) => list)),
        (list) => `<${list}>${parts.flatMap(([own, xml]) => (own === list ? xml : [])).join("")}</${list}>`,
      ).join("");
      const xml = worldographerXml({ more }).replace("Classic/Flat Forest Mixed", "Blank");
      const { hexes, ways, warnings } = certain(readWorldographer(xml));
      const told = JSON.stringify([hexes, warnings]);
      const unnamed = things.filter((_, at) => !told.includes(`word${at}`));
      expect(unnamed.map(({ kind }) => kind)).toEqual(ways.map(({ way }) => way));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a GM-only river is a secret note on each of its hexes, and is not on the ground", async () => {
  const points = '<p type="m" x="150" y="150"/><p x="150" y="450"/><p x="150" y="750"/>';
  const more = `<shapes>${shape('tags="river" isGMOnly="true"', points)}</shapes>`;
  const map = await read(worldographerXml({ more }));
  const atlas = certain(atlasOf(map, terrains, 1, { inView: true }));
  const middle = findPlace(atlas, "00.01");
  expect([map.warnings, groundAt(atlas, middle).river]).toEqual([[], 0]);
  expect(siteAt(atlas, middle)).toMatchObject({
    hidden: true,
    seen: "",
    found: "",
    secret: "A GM-only river leads to [[00.00]] and [[00.02]].",
  });
});

test("roads and rivers follow their curves, and what is GM-only stays hidden when the rest is put in view", async () => {
  const atlas = certain(atlasOf(await read(wxx(XML)), terrains, 1, { inView: true }));
  const ground = (label) => groundAt(atlas, findPlace(atlas, label));
  const site = (label) => siteAt(atlas, findPlace(atlas, label));
  expect(ground("00.01").road).toBe(0b001001);
  expect([ground("03.00").river > 0, ground("02.01").river, ground("01.00").road]).toEqual([true, 0, 0]);
  expect(ground("01.02").terrain).toBe("bog");
  expect(site("01.00")).toMatchObject({ hidden: false, haven: true, seen: "" });
  expect(["02.00", "01.02", "00.01"].map((label) => site(label).hidden)).toEqual([true, true, true]);
});

test.each([
  ["little-endian", gzipSync(Buffer.from(`\uFEFF${XML}`, "utf16le"))],
  ["UTF-8", gzipSync(XML)],
  ["unpacked, with CRLF", Buffer.from(XML.replaceAll("\n", "\r\n"))],
])("a file saved %s gives the same map", async (_how, bytes) => {
  expect(await read(bytes)).toEqual(await read(wxx(XML)));
});

test.each([
  ["squares", wxx(worldographerXml({ orientation: "SQUARE" })), /map of squares/],
  ["cut short", wxx(XML).subarray(0, 200), /damaged or cut short/],
  ["broken XML", wxx(XML.replace("</tiles>", "")), /broken at line \d+/],
  ["an unlisted terrain", wxx(XML.replace("\t7<", "\t8<")), /Hex 00.00 has terrain "7"/],
  ["entities", wxx(XML.replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map')), /entities/],
  ["deep nesting", wxx(worldographerXml({ more: "<a>".repeat(500) + "</a>".repeat(500) })), /nested/i],
  ["an endless note", XML.replace("Knee", "x".repeat(1_000_001)), /Hex 00.01 has a text of 1,000,000/],
  ["an endless road", wxx(XML.replace('y="750"', 'y="1e12"')), /run for more/],
])("a file with %s is refused", async (_what, bytes, cause) => {
  expect((await attempt(bytes)).refused).toMatch(cause);
});

test("a damaged file is read or refused, and never throws", () => {
  fc.assert(
    fc.property(damaged(XML, '019-."=<>/\t\ne&'), (xml) => {
      const map = readWorldographer(xml);
      return isRefusal(map) || !isRefusal(atlasOf(map, terrains, 1));
    }),
    { seed: 1, numRuns: 300 },
  );
});
