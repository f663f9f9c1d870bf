import { clsx } from "clsx";
import type { ReachNews } from "../../../app/planning/live-planner";
import { type Hex, hexKey } from "../../../base/hex/hex";
import { count, percent } from "../../../base/words";
import { reachAdviceOf, SHADES } from "../../../planner/guide";
import type { Question } from "../../../planner/question";
import type { Patch } from "../../../planner/reach";
import type { Overlay } from "../../map/scene";
import { QuietButton } from "../../ui/button";
import { Table } from "../../ui/table";
import legendStyles from "../play/legend.module.css";
import { useSession } from "../session";
import { Advice } from "./advice";
import { Answer } from "./answer";
import styles from "./plan.module.css";
import type { Work } from "./use-news";

/** Each has an edge of its own as well as a colour, so that colour alone carries nothing. */
const LOOKS = [
  { least: SHADES.safe, label: "9 trips in 10", colour: "#4fc47a", strength: 0.42, edge: "solid" },
  { least: SHADES.likely, label: "6 in 10", colour: "#f2cf3c", strength: 0.38, edge: "dashed" },
  { least: SHADES.chancy, label: "3 in 10", colour: "#f0683c", strength: 0.36, edge: "dotted" },
] as const;
const MOST_SHOWN = 6;

const lookOf = ({ share }: Patch) => LOOKS.find(({ least }) => share >= least);

/** The shades in their order, and within each the nearest first. */
function bySafety(a: Patch, b: Patch): number {
  const missed = ({ share }: Patch) => LOOKS.filter(({ least }) => share < least).length;
  return missed(a) - missed(b) || a.days - b.days;
}

export function reachDrawn({ start, patches = [] }: ReachNews): Overlay {
  const hexesOf = (some: readonly Patch[]) => some.flatMap(({ hexes }) => hexes);
  const home = start === undefined ? [] : [start];
  const tints = LOOKS.map((look, at) => ({
    colour: look.colour,
    strength: look.strength,
    hexes: [...(at === 0 ? home : []), ...hexesOf(patches.filter((patch) => lookOf(patch) === look))],
  }));
  const edges = LOOKS.toReversed().map(({ least, colour, edge }) => ({
    colour,
    edge,
    strength: 0,
    hexes: [...home, ...hexesOf(patches.filter(({ share }) => share >= least))],
  }));
  return { washes: [...tints, ...edges], lines: [], markers: [] };
}

export function ReachLegend() {
  return (
    <ul className={legendStyles.legend} aria-label="Share of trips from which all come back, never short">
      <li>Back safely on</li>
      {LOOKS.map(({ label, colour }) => (
        <li key={label} className="beside close">
          <i style={{ background: colour }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  view: Question["view"];
  news: ReachNews;
  work: Work;
  onPick(hex: Hex): void;
}

/** How far can we get? */
export function ReachAnswer({ view, news, work, onPick }: Props) {
  const { atlas } = useSession();
  const { start, patches = [], done = 0, assumptions = [] } = news;
  const places = patches
    .flatMap((patch) => (patch.site === undefined ? [] : { ...patch, site: patch.site }))
    .sort(bySafety);
  const figures = places
    .slice(0, MOST_SHOWN)
    .map(({ site, share }) => ({ label: site, value: percent(share) }));
  return (
    <Answer title="How far can we get?" work={work} done={done} assumptions={assumptions}>
      {work.unfinished && (
        <p>The shading is not finished, so they may be able to go farther than it shows.</p>
      )}
      {start !== undefined && !work.unfinished && (patches.length > 0 || !work.running) && (
        <Advice
          words={reachAdviceOf(start, patches, atlas.map?.milesPerHex ?? 1)}
          settling={work.running}
          view={view}
          shown={{ title: "How far can we get?", figures }}
        />
      )}
      {places.length > 0 && (
        <Table
          className={clsx(styles.planTable, styles.places)}
          aria-label="Places"
          columns={["Place", "Back safely", "There and back"]}
        >
          {places.map((place) => (
            <tr key={hexKey(place.hex)}>
              <th scope="row">
                <i
                  className={styles.shade}
                  style={{ background: lookOf(place)?.colour ?? "var(--line-strong)" }}
                />
                <QuietButton onClick={() => onPick(place.hex)}>{place.site}</QuietButton>
              </th>
              <td>
                <b>{percent(place.share)}</b>
              </td>
              <td>
                {lookOf(place) === undefined ? (
                  <span className="muted">Too far, or too deadly</span>
                ) : (
                  count(place.days, "day")
                )}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {patches.length > 0 && (
        <p className="muted">
          A trip comes back safely if everyone returns and nobody goes short. The shading is rough, since
          neighbouring hexes share their trials. Click any hex for its own odds.
        </p>
      )}
    </Answer>
  );
}
