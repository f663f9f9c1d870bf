import bundle from "virtual:players-bundle";
import { sizeOf } from "../../base/hex/layout";
import { totalText } from "../../base/modifiers";
import type { Campaign } from "../../campaign/engine/campaign";
import { chartSvg } from "../../formats/chart-svg";
import { escaped } from "../../formats/html";
import { conditionText, groupText } from "../../world/summary";
import { playersChart } from "./charts";
import { type PageCharacter, type PageContents, pageContents } from "./page-contents";

/** The page may fetch nothing from anywhere. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:; connect-src data:";

// A phone's preview of a file often runs no script, so the page begins as plain text and a still map. These
// limits keep that part from doubling the size of the file.
const STILL_HEXES = 2500;
const STILL_LINES = 200;

const tag = (name: string, text: string) => (text === "" ? "" : `<${name}>${escaped(text)}</${name}>`);
const section = (title: string, parts: readonly string[]) =>
  parts.length === 0 ? "" : `<section class="stack close">${tag("h2", title)}${parts.join("")}</section>`;

function stillMap({ screen, picture }: PageContents): string[] {
  // A phone has no room for blank paper round what they know.
  const chart = playersChart(screen, 0);
  if (chart === undefined) return [];
  const { columns, rows } = sizeOf(chart.layout);
  if (columns * rows > STILL_HEXES) return [];
  return [chartSvg({ ...chart, picture: picture && { ...picture, badged: false } }).svg];
}

function stillSheet({ name, summary, sheet, items }: PageCharacter): string {
  const { meter, figures } = summary;
  const gear = items.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  const parts = [{ title: "Figures", figures, lines: [] }, { title: "Gear", lines: gear }, ...sheet].map(
    ({ title, figures = [], lines = [] }) => {
      const all = [...lines, ...figures.map((each) => `${each.label} ${totalText(each)}`)];
      return all.length === 0 ? "" : `<p>${tag("b", `${title}:`)} ${escaped(all.join(" · "))}</p>`;
    },
  );
  const heading = tag("summary", `${name}, ${meter.value}/${meter.most} ${meter.label}`);
  return `<details class="card">${heading}${tag("p", conditionText(summary))}${parts.join("")}</details>`;
}

function stillPage(contents: PageContents): string {
  const { name, today, date, period, groups, pins, journal } = contents.screen;
  const story = journal.slice(-STILL_LINES).reverse();
  return [
    `<main class="stack">${tag("h1", name)}${tag("p", `${today?.date ?? date}, ${period}`)}`,
    '<p class="muted">This is a preview. Open the file in a web browser to tap the map or plan downtime.</p>',
    ...stillMap(contents),
    ...groups.map((group) =>
      section(group.name, [
        tag("p", groupText(group)),
        ...contents.characters
          .filter((who) => group.members.some(({ name }) => name === who.name))
          .map(stillSheet),
      ]),
    ),
    section(
      "Leads",
      pins.map(({ text, label }) => tag("p", label === "" ? text : `${text} (${label})`)),
    ),
    section(
      "The story so far",
      story.map(
        ({ day, text }, at) => tag("h3", day === story[at - 1]?.day ? "" : `Day ${day}`) + tag("p", text),
      ),
    ),
    "</main>",
  ].join("\n");
}

/** One HTML file that needs no server: the players' own screen, with all that it shows inside it. */
export async function playersPage(campaign: Campaign): Promise<string> {
  const contents = await pageContents(campaign);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${tag("title", contents.screen.name)}
<style>${bundle.style}</style>
</head>
<body>
<div id="app"><div data-still>${stillPage(contents)}</div></div>
<script id="contents" type="application/json">${JSON.stringify(contents).replaceAll("<", "\\u003c")}</script>
<script type="module">${bundle.script}</script>
</body>
</html>
`;
}
