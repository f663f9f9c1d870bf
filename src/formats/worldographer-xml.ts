import { XMLParser, XMLValidator } from "fast-xml-parser";
import { z } from "zod";
import { isRefusal, messageOf, type Result, refuse } from "../base/result";
import { readInput } from "../base/schemas";
import { shapeSchema } from "./worldographer-shapes";

const LISTS = ["tilerow", "feature", "shape", "p", "note", "mapLayer", "terrainAndLocation"];

// Attributes have the prefix "$". Every element is an object, with its text under "text".
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "$",
  textNodeName: "text",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  htmlEntities: true,
  // Tiles are most of a file, and hold no markup. The parser is slow and wasteful over text that it looks into.
  stopNodes: ["map.informations", "map.configuration", "map.tiles.tilerow"],
  isArray: (name, path) => LISTS.includes(name) || String(path) === "map.labels.label",
});

const words = z.string().default("");
const flag = z.stringbool().catch(false);
const location = z.object({ $viewLevel: words, $x: z.coerce.number(), $y: z.coerce.number() });
const label = z.object({ text: words, $isGMOnly: flag, location: location.optional() });
/** Versions differ in where they put a note's place and its text. */
const note = z
  .object({
    $key: words,
    $viewLevel: words,
    $x: words,
    $y: words,
    $title: words,
    location: location.optional(),
    text: words,
    notetext: z.object({ text: words }).optional(),
  })
  .transform(({ $key, $title, text, notetext, ...given }) => {
    const [$viewLevel = "", x, y] = $key === "" ? [given.$viewLevel, given.$x, given.$y] : $key.split(",");
    const place = given.location ?? { $viewLevel, $x: Number(x), $y: Number(y) };
    return { location: place, title: $title, html: notetext?.text ?? text };
  });
const list = <Item>(name: string, item: z.ZodType<Item>) =>
  z
    .object({ [name]: z.array(item).default([]) })
    .optional()
    .transform((parent) => parent?.[name] ?? []);

const mapSchema = z.object({
  $hexOrientation: z.enum(["COLUMNS", "ROWS", "SQUARE"]),
  gridandnumbering: z
    .object({
      $numberFirstCol: z.coerce.number().int().min(-9999).max(9999).catch(0),
      $numberFirstRow: z.coerce.number().int().min(-9999).max(9999).catch(0),
      $numberOrder: words,
      $numberSeparator: words,
    })
    .prefault({ $numberFirstCol: 0, $numberFirstRow: 0 }),
  terrainmap: z.object({ text: words }),
  tiles: z.object({ $viewLevel: words, tilerow: z.array(z.object({ text: words })) }),
  features: list("feature", z.object({ $type: words, $isGMOnly: flag, location, label: label.optional() })),
  labels: list("label", label),
  shapes: list("shape", shapeSchema),
  notes: list("note", note),
  extraTerrain: list(
    "mapLayer",
    list("terrainAndLocation", z.object({ $name: words, $gmOnly: flag, $location: words })),
  ),
});
export type Place = z.infer<typeof location>;
export type Source = z.infer<typeof mapSchema>;

export function parseMap(xml: string): Result<Source> {
  if (/<!DOCTYPE[^>[]{0,200}\[/i.test(xml.slice(0, 2000)))
    return refuse("It declares its own XML entities, as no Worldographer map does.");
  const valid = XMLValidator.validate(xml);
  if (valid !== true)
    return refuse(`Its XML is broken at line ${valid.err.line}: ${valid.err.msg.slice(0, 200)}`);
  try {
    const source = readInput(z.object({ map: mapSchema }), parser.parse(xml));
    return isRefusal(source)
      ? refuse(`It is not a Worldographer map. ${source.refused.replaceAll("$", "")}`)
      : source.map;
  } catch (error) {
    return refuse(`Its XML cannot be read: ${messageOf(error).slice(0, 200)}.`);
  }
}
