import { cellOf, hexAt, holds, type Layout, labelOf, sizeOf } from "../base/hex/layout";
import { isRefusal, type Result, refuse } from "../base/result";
import { figure } from "../base/words";
import { withoutLinks } from "../world/map/links";
import { conditionText, groupText, type Report } from "../world/summary";
import type { Chart, ChartHex } from "./chart";
import { chartSvg } from "./chart-svg";
import type { Article, Chapter } from "./gazetteer";
import { escaped } from "./html";
import { PRINT_STYLE } from "./print-style";

/** As many hexes as fit on a page with their numbers still legible. */
const TO_A_SHEET = { flat: { columns: 32, rows: 20 }, pointy: { columns: 30, rows: 22 } };
const MOST_SHEETS = 100;

/** Only the GM's pack has `plans` and each member's `sheet`. */
export interface PrintedGroup extends Pick<Report, "name" | "pace" | "supplies"> {
  place: string;
  plans?: string[] | undefined;
  members: (Report["members"][number] & { sheet?: string[] })[];
}

export interface Pack {
  title: string;
  date: string;
  /** The map that is keyed, and then the players' own if that is another. */
  charts: { heading: string; chart: Chart }[];
  gazetteer: Chapter[];
  /** The rules, where the GM has built them. */
  procedure: Article[];
  /** What the pins on that second map say. */
  leads: Article[];
  groups: PrintedGroup[];
}

/** Cuts a map into sheets of like size, and leaves out those with nothing on them. */
function sheetsOf({ layout, hexes }: Chart): Result<Layout[]> {
  const [size, most] = [sizeOf(layout), TO_A_SHEET[layout.orientation]];
  const cuts = (side: "columns" | "rows", first: number) => {
    const parts = Math.ceil(size[side] / most[side]);
    const edge = (part: number) => first + Math.round((size[side] * part) / parts);
    return Array.from({ length: parts }, (_, part) => [edge(part), edge(part + 1) - 1] as const);
  };
  const sheets = cuts("rows", layout.first.row).flatMap(([top, bottom]) =>
    cuts("columns", layout.first.column).map(([left, right]) => ({
      ...layout,
      first: { column: left, row: top },
      last: { column: right, row: bottom },
    })),
  );
  if (sheets.length > MOST_SHEETS)
    return refuse(`The map would take over ${MOST_SHEETS} pages. Export its key as CSV instead.`);
  return sheets.filter((sheet) => sheets.length === 1 || hexes.some((hex) => holds(sheet, hex)));
}

function mapPages(heading: string, chart: Chart, sheets: readonly Layout[]): string[] {
  return sheets.map((sheet) => {
    const span = [sheet.first, sheet.last].map((cell) => labelOf(sheet, hexAt(sheet, cell))).join(" to ");
    const part = sheets.length > 1 && chart.numbers ? ` <small>${span}</small>` : "";
    return `<section class="sheet"><h2>${heading}${part}</h2>${chartSvg(chart, { grey: true, sheet }).svg}</section>`;
  });
}

function articleHtml({ title, facts, texts }: Article): string {
  return [
    `<article><h3>${escaped(title)}</h3>`,
    `<p class="facts">${escaped(facts.filter(Boolean).join(" · "))}</p>`,
    ...texts.flatMap(([lead, text]) =>
      text ? `<p><b>${lead && `${escaped(lead)}: `}</b>${escaped(withoutLinks(text))}</p>` : [],
    ),
    "</article>",
  ].join("");
}

function gazetteerPages(chapters: readonly Chapter[]): string {
  const parts = chapters.flatMap(({ heading, articles }) =>
    articles.length === 0 ? [] : [`<h2>${heading}</h2>`, ...articles.map(articleHtml)],
  );
  return parts.length === 0 ? "" : `<section class="key">${parts.join("\n")}</section>`;
}

function keyEntry({ label, site, terrain, region, marks }: ChartHex, { terrains }: Chart): string {
  const facts = [
    terrains[terrain]?.name,
    region,
    site?.haven && "Settlement",
    site?.hidden && "Hidden",
    ...marks.map((mark) => mark.label),
  ];
  const texts: Article["texts"] = [
    ["", site?.seen],
    ["By exploring", site?.found],
    ["GM only", site?.secret],
    ["Rumours", site?.rumours],
  ];
  return articleHtml({ title: `${label} ${site?.name ?? ""}`, facts, texts });
}

/** Hexes by their numbers, with each run down a column given by its ends: "0101–0104, 0203". */
function runsOf(layout: Layout, hexes: readonly ChartHex[]): string {
  const runs: { first: string; last: string; column: number; row: number }[] = [];
  for (const hex of hexes) {
    const { column, row } = cellOf(layout, hex);
    const run = runs.at(-1);
    if (run?.column === column && run.row === row - 1) Object.assign(run, { last: hex.label, row });
    else runs.push({ first: hex.label, last: hex.label, column, row });
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first}–${last}`)).join(", ");
}

function keyPages(chart: Chart): string {
  const entries = chart.hexes.filter(({ site }) => site).map((hex) => keyEntry(hex, chart));
  // A feature that is painted over many hexes is one entry, not one for each.
  const marked = new Map<string, ChartHex[]>();
  for (const hex of chart.hexes) {
    const { marks, region, site } = hex;
    for (const name of [
      ...(site ? [] : marks).map((mark) => mark.label),
      ...(region ? [`Region: ${region}`] : []),
    ]) {
      if (!marked.has(name)) marked.set(name, []);
      marked.get(name)?.push(hex);
    }
  }
  const lists = Array.from(
    marked,
    ([name, hexes]) => `<article><h3>${escaped(name)}</h3><p>${runsOf(chart.layout, hexes)}</p></article>`,
  );
  return entries.length + lists.length === 0
    ? ""
    : `<section><h2>Key</h2><div class="key">${[...entries, ...lists].join("\n")}</div></section>`;
}

function groupTable({ name, place, pace, supplies, members, plans = [] }: PrintedGroup): string {
  const cells = (tag: string, texts: string[]) =>
    texts.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join("");
  const rows = members.map(({ name, dead, meter, badges, caption, figures, sheet = [] }) => {
    const isList = (text: string) => text.endsWith(")");
    const numbers = new Set([
      ...sheet.filter((text) => !isList(text)),
      ...figures.map(({ label, value }) => `${label} ${figure(value)}`),
    ]);
    const texts = [
      dead ? "Dead" : `${meter.value}/${meter.most}\u00a0${meter.label}`,
      conditionText({ badges, caption }),
      [[...numbers].join(" · "), ...sheet.filter(isList)].filter(Boolean).join("\n"),
      "",
    ];
    return `<tr>${cells("th", [name])}${cells("td", texts)}</tr>`;
  });
  return [
    `<h3>${escaped([name, place].filter(Boolean).join(", at "))}</h3>`,
    `<p>${escaped(groupText({ pace, supplies }))}</p>`,
    `<table><thead><tr>${cells("th", ["Name", "Health", "State", "Figures"])}<th class="blank">Notes</th></tr></thead>`,
    `<tbody>${rows.join("")}</tbody></table>`,
    ...plans.map((line) => `<p class="plan">${escaped(line)}</p>`),
  ].join("\n");
}

/** One HTML file to print. The players' map starts a page of its own, so that it can be handed over. */
export function writePrintPack(pack: Pack): Result<string> {
  const { title, date, charts, gazetteer, procedure, leads, groups } = pack;
  const maps: string[][] = [];
  for (const { heading, chart } of charts) {
    const sheets = sheetsOf(chart);
    if (isRefusal(sheets)) return sheets;
    maps.push(mapPages(heading, chart, sheets));
  }
  const [keyed] = charts;
  return [
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escaped(title)}</title><style>${PRINT_STYLE}</style></head><body>`,
    ...(maps[0] ?? []),
    keyed === undefined ? "" : keyPages(keyed.chart),
    gazetteerPages(gazetteer),
    gazetteerPages([{ heading: "The procedure", articles: procedure }]),
    `<section><h2>The party <small>${escaped(`${title} · ${date}`)}</small></h2>${groups.map(groupTable).join("\n")}</section>`,
    ...(maps[1] ?? []),
    gazetteerPages([{ heading: "Players' leads", articles: leads }]),
    "</body></html>\n",
  ].join("\n");
}
