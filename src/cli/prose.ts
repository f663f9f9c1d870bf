import { count, listed } from "../base/words";
import type { Entry } from "../campaign/engine/store";
import type { GroupView, MemberView, Overview } from "../campaign/views/gm-view";
import type { JournalLine, PlayerScreen } from "../campaign/views/player-view";
import { scenesOf } from "../kit/reading";
import { sceneLines, stepLines } from "../kit/step-lines";
import { cellsOf } from "../world/map/chunks";
import { PIN_KINDS } from "../world/shown-to-players";
import { conditionText, groupText, type SheetSummary, type WorldSummary } from "../world/summary";

const indented = (lines: string[]) => lines.map((line, at) => (at === 0 ? "  " : "      ") + line);

export function entryText({ day, period, title, steps }: Entry): string {
  const parts = [...scenesOf(steps).map(({ scene }) => sceneLines(scene)), ...steps.map(stepLines)];
  return [`Day ${day}, ${period}: ${title}`, ...parts.flatMap(indented)].join("\n");
}

function worldLine({ name, date, period, weather }: WorldSummary & { name: string }): string {
  return [`${name}: ${date}`, period, weather?.name].filter(Boolean).join(" · ");
}

function sheetLine(name: string, sheet: SheetSummary, fate: MemberView["fate"]): string {
  if (fate === "dead") return `  ${name}: dead`;
  const { meter } = sheet;
  const waiting = fate === "fallen" ? ["fallen, awaiting your ruling"] : [];
  return `  ${name}: ${[...waiting, `${meter.value}/${meter.most} ${meter.label}`, conditionText(sheet)].filter(Boolean).join(", ")}`;
}

function groupLines(group: GroupView): string[] {
  const where = [
    group.place === "" ? group.name : `${group.name}, at ${group.place}`,
    group.lost && `lost (they think ${group.believedLabel})`,
    group.staying && "staying behind",
    group.course &&
      `${group.heading ? `heading ${group.heading}, as far as` : "bound for"} ${group.course.to}: ${count(group.course.miles, "mile")}, ${group.course.time}`,
  ];
  return [
    "",
    where.filter(Boolean).join(", "),
    `  ${groupText(group.summary)}`,
    ...group.members.map(({ name, summary, fate }) => sheetLine(name, summary, fate)),
  ];
}

export function overviewText(view: Overview): string {
  return [worldLine(view), ...view.groups.flatMap(groupLines)].join("\n");
}

export function journalText({ day, period, text }: JournalLine): string {
  return `Day ${day}, ${period}: ${text}`;
}

export function playerText(view: PlayerScreen): string {
  const at = (label: string) => (label === "" ? "" : `, at ${label}`);
  const sections = [
    [
      worldLine(view),
      ...(view.map ? [`${count([...cellsOf(view.map.cells)].length, "hex", "hexes")} mapped`] : []),
    ],
    ...view.groups.map((group) => [
      group.name + at(group.label),
      `  ${groupText(group)}`,
      ...group.members.map((member) => sheetLine(member.name, member, member.dead ? "dead" : "alive")),
    ]),
    view.away.map(({ name, members }) => `${name} (${listed(members)}): no news`),
    ...Object.entries(view.holdings ?? {}).map(([what, holding]) => [
      `The ${what}`,
      sheetLine(holding.name, { ...holding, figures: [] }, "alive"),
    ]),
    view.pins.map(({ kind, label, text }) => `${PIN_KINDS[kind]}${at(label)}: ${text}`),
    view.journal.map(journalText),
  ];
  return sections.flatMap((lines) => (lines.length === 0 ? [] : lines.join("\n"))).join("\n\n");
}
