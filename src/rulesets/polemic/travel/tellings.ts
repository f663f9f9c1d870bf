import { fitsIn, type Prompt } from "../../../base/prompts";
import { freshest } from "../../../kit/lately";
import type { Situation } from "../../../kit/parts/meeting";
import type { PolemicGame } from "../schemas";
import type { GridRow } from "../tables/encounters/grid";
import type { Beast } from "../tables/encounters/telling";
import type { Cell } from "../tables/fields";
import { isNight } from "../time/calendar";
import type { Watch } from "../time/watch-so-far";
import { skyOf } from "../weather/weather";

// The words for a square of the grid. No die picks them, so the GM's list of results shows what each would be.

export interface Told extends Pick<Prompt, "text" | "scene" | "creature"> {
  /** The creature, or else the row. */
  name: string;
  truth?: string | undefined;
  mark: string;
  /** Where it is noted as having come up. */
  seen?: [list: string, key: string];
}

const AS_WRITTEN = { asWritten: true };
/** The list that tells of the weather to a camp that it cannot reach. */
const UNDER_COVER = "under-cover";
/** A camp has one line for both middling severities, and one for both of the mildest. */
const LINE_IN_CAMP = [0, 1, 2, 2, 3, 3];

export function situationOf(game: PolemicGame, watch: Watch): Situation {
  return {
    group: watch.party,
    terrain: watch.here.terrain,
    night: isNight(game, watch.party.time),
    camped: !watch.outfield,
    close: watch.weather.visibility === "foggy",
  };
}

export const drawsOnBestiary = ({ kind, cells }: GridRow) => kind === "creature" && cells.length === 0;

export const livesIn = ({ terrains }: Beast, terrain: string) =>
  terrains.length === 0 || terrains.includes(terrain);

/** Ruling, creatures: the row's own come first, the native before the wanderer, and then the commonest of the rest. */
function creatureFor({ rules, state }: PolemicGame, watch: Watch, row: GridRow, severity: number) {
  const { terrain } = watch.here;
  const middle = ((rules.grid[0]?.min ?? 0) + (rules.grid.at(-1)?.max ?? 0)) / 2;
  const rank = (beast: Beast) => {
    const ofThisRow = beast.row >= row.min && beast.row <= row.max;
    return (ofThisRow ? 0 : Math.abs(beast.row - middle)) + (beast.terrains.length > 0 ? 0 : 0.5);
  };
  const local = Object.entries(rules.bestiary)
    .filter(([, beast]) => livesIn(beast, terrain))
    .sort(([, a], [, b]) => rank(a) - rank(b));
  const line = watch.outfield ? severity : (LINE_IN_CAMP[severity] ?? 0);
  const list = `creatures/${watch.outfield ? "outfield" : "encamped"}/${line}`;
  const [chosen] = freshest(state, list, local, ([id]) => id);
  if (chosen === undefined) return undefined;
  const [id, { name, creature, truth, outfield, encamped }] = chosen;
  const lines = watch.outfield ? outfield : encamped;
  const text = (lines[line] ?? lines.at(-1))?.text ?? "";
  return { name, text, scene: AS_WRITTEN, creature, truth, mark: "", seen: [list, id] } satisfies Told;
}

/** Ruling, retellings: the first words that fit the party and have not come up lately, or else the oldest. */
export function tellingOf(game: PolemicGame, watch: Watch, row: GridRow, cell: Cell, severity: number): Told {
  const { text, scene, mark, retold } = cell;
  const own: Told = { name: row.name, text, scene, mark, truth: row.truth, creature: row.creature };
  if (drawsOnBestiary(row)) return creatureFor(game, watch, row, severity) ?? own;
  if (retold === undefined) return own;

  const situation = situationOf(game, watch);
  const sky = skyOf(watch.weather);
  const covered = row.kind.startsWith("weather") && !watch.outfield && watch.outside.length === 0;
  const id = covered ? UNDER_COVER : retold;
  const list = `retellings/${id}`;
  const variety = row.kind === "terrain" ? situation.terrain : row.kind === "weather-special" ? sky : row.min;
  const tellings = game.rules.retellings[id]?.tellings ?? [];
  const ownKey = `${variety}/${severity}`;
  const keys = !covered && fitsIn(cell, situation) ? [ownKey] : [];
  tellings.forEach((telling, at) => {
    const { weathers } = telling;
    if (fitsIn(telling, situation) && (!weathers?.length || weathers.includes(sky))) keys.push(String(at));
  });
  const key = freshest(game.state, list, keys, String)[0];
  if (key === undefined) return own;
  const other = key === ownKey ? undefined : tellings[Number(key)];
  if (other === undefined) return { ...own, seen: [list, key] };
  const { title, truth } = other;
  return {
    ...own,
    text: other.text,
    scene: { ...AS_WRITTEN, title },
    truth,
    mark: other.mark ?? "",
    seen: [list, key],
  };
}
