import { dice } from "../../../base/dice/notation";
import { remembered } from "../../../base/remembered";
import { certain } from "../../../base/result";
import { rowFor } from "../../../base/tables";
import { rollRow } from "../../../kit/draw";
import { encountered } from "../../../kit/journey/events";
import { HEX_NUMBERS, movesFrom } from "../../../kit/parts/weather-chart";
import { changeStock, living, stock } from "../../../world/groups";
import { inflict } from "../characters/harm";
import { RULINGS } from "../rulings";
import type { Party, PolemicContext, PolemicGame, PolemicRoute, Traveller } from "../schemas";
import type { Rules } from "../tables";
import type { GridRow } from "../tables/encounters/grid";
import { BLANK_CELL, type Cell, type Harm } from "../tables/fields";
import { seasonAt } from "../time/calendar";
import { campedBefore, campmates } from "../time/camp";
import type { Watch } from "../time/watch-so-far";
import { idOf, weatherOn } from "../weather/chart";
import { graceLeft, skyOf } from "../weather/weather";
import * as events from "./events";
import { stageResult } from "./scenes";
import { drawsOnBestiary, livesIn, tellingOf } from "./tellings";

const RULE = "Encounters";

/** The creature itself, its lair, and four kinds of sign. */
const CREATURE_CELLS: readonly Cell[] = Array(6).fill(BLANK_CELL);

/** Ruling, Clear: cover keeps off only what is unwelcome. */
const isKind = (harm: Harm | undefined) => harm !== undefined && harm.exhaustion < 0;

const isOfTheSky = ({ kind }: GridRow) => kind.startsWith("weather") || kind === "rogue";

export function markMap(context: PolemicContext, route: PolemicRoute, mark: string): void {
  const { marks } = route.mark();
  if (!marks.includes(mark)) marks.push(mark);
  context.report(events.mapMarked, mark);
}

const beastsOf = remembered((bestiary: Rules["bestiary"]) => Object.values(bestiary));

function cellsOf(game: PolemicGame, { here: { terrain }, weather }: Watch, row: GridRow): readonly Cell[] {
  const { rules } = game;
  // Ruling, Gas Fronts: nothing that breathes is abroad in one.
  if (row.kind === "creature" && weather.lethal && graceLeft(game) === 0) return [];
  if (drawsOnBestiary(row))
    return beastsOf(rules.bestiary).some((beast) => livesIn(beast, terrain)) ? CREATURE_CELLS : [];
  if (!rules.subsystems.weather && isOfTheSky(row)) return [];
  if (row.kind === "terrain") return rules.terrainSpecials[terrain] ?? row.cells;
  return row.kind === "weather-special" ? rules.weatherSpecials[skyOf(weather)] : row.cells;
}

/** Ruling, Rogue Weather: another weather from next door on the chart, never into or out of a Front. */
function rogueWeather(context: PolemicContext, watch: Watch): void {
  const { rules, state } = context;
  const season = seasonAt(context, state.clock.now);
  const others = (hexes: readonly number[]) =>
    [...new Set(hexes.map((hex) => weatherOn(rules, season, hex)))].filter(
      (weather) => weather !== watch.weather && weather.type !== "gas-front" && !weather.lethal,
    );
  const nearby = others(movesFrom(rules.charts[season], state.world.marker).map(({ hex }) => hex));
  const weathers = nearby.length > 0 ? nearby : others(HEX_NUMBERS);
  if (state.world.held || watch.weather.lethal || weathers.length === 0) {
    context.report(events.weatherHeld, watch.weather);
    return;
  }
  const request = {
    purpose: "rogue",
    title: "Rogue Weather",
    rule: RULINGS.rogueWeather,
    by: "app",
  } as const;
  const rogue = rollRow(context, request, weathers, ({ name }) => name);
  context.report(events.rogueWeatherMet, watch.party, rogue);
  watch.weather = rogue;
}

/** One victim is picked from the whole camp. A harm to everyone reaches the other groups as they take the watch. */
function atRisk(game: PolemicGame, { party, outfield }: Watch, harm: Harm): Traveller[] {
  if (outfield || harm.on === "everyone") return living(game.state, party);
  return campmates(game, party).flatMap((each) => living(game.state, each));
}

/** Returns any damage that it rolls. */
function resolve(
  context: PolemicContext,
  watch: Watch,
  row: GridRow,
  cell: Cell,
  mark: string,
): number | undefined {
  const { party, route } = watch;
  const fromTheSky = isOfTheSky(row) && !isKind(cell.harm);
  watch.strikes += cell.weather;
  watch.milesLost += cell.miles;
  if (mark !== "") markMap(context, route, mark);
  if (cell.shelter) route.mark().shielded = true;
  if (cell.shelter && (!watch.outfield || watch.weather.lethal))
    Object.assign(watch, { shielded: true, outside: [] });
  if (mark !== "" || cell.shelter) context.alert();
  const rations =
    fromTheSky && watch.outside.length === 0 ? 0 : Math.max(cell.rations, -stock(party, "rations"));
  if (rations !== 0) {
    changeStock(party, "rations", rations);
    context.report(events.rationsChanged, rations);
  }
  if (fromTheSky && watch.outside.length === 0) context.report(events.underCover);
  const cause = { purpose: "encounter", title: row.name, rule: RULE };
  const { harm } = cell;
  const damage =
    harm && inflict(context, fromTheSky ? watch.outside : atRisk(context, watch, harm), harm, cause);
  if (row.kind === "rogue") rogueWeather(context, watch);
  return damage;
}

function setScene(context: PolemicContext, watch: Watch, creature: boolean): void {
  context.alert();
  if (creature && watch.weather.conditions !== "") context.report(events.fightInWeather, watch.weather);
  if (creature && !watch.outfield && watch.here.features?.camp) context.report(events.fightInCamp);
}

const OFF_THE_GRID = { nothing: "It passes them by", own: "Something of my own" };

function labelOf(game: PolemicGame, watch: Watch, row: GridRow, cell: Cell, severity: number): string {
  const { name, text } = tellingOf(game, watch, row, cell, severity);
  return name === row.name ? text : `${name}: ${text}`;
}

function rollOnGrid(
  context: PolemicContext,
  watch: Watch,
): { row: GridRow; cells: readonly Cell[]; outcome: string } {
  const { encounters, grid } = context.rules;
  const rolled = context.check({
    purpose: "encounter",
    title: "Encounter",
    rule: RULE,
    by: "gm",
    secret: true,
    dice: dice(encounters.row),
    outcomes: () => Object.fromEntries(grid.map(({ name }, index) => [index, name])),
    judge: (total) => String(rowFor(grid, total)),
  });
  const row = certain(grid[Number(rolled.outcome)]);
  const cells = cellsOf(context, watch, row);
  const { outcome } = context.check<string>({
    purpose: "severity",
    title: watch.outfield ? "Severity, outfield" : "Severity, encamped",
    rule: RULE,
    by: "gm",
    secret: true,
    dice: dice(watch.outfield ? encounters.outfield : encounters.encamped),
    outcomes: () => ({
      ...Object.fromEntries(cells.map((cell, index) => [index, labelOf(context, watch, row, cell, index)])),
      ...OFF_THE_GRID,
    }),
    judge: (total) =>
      total > cells.length || cells.length === 0 ? "nothing" : String(Math.max(total, 1) - 1),
  });
  return { row, cells, outcome };
}

function askIfBroken(context: PolemicContext, watch: Watch): void {
  if (watch.activity !== "rest") return;
  const options = { holds: "The rest holds", broken: "The rest is broken" };
  const request = { purpose: "disturbed", title: "Their rest", rule: RULINGS.brokenRest, options };
  watch.disturbed = context.choose({ ...request, default: "holds" }) === "broken";
}

/** All at one campsite are one group for encounters, so those who take the watch later meet what the first rolled. */
function share(context: PolemicContext, watch: Watch, host: Party): void {
  const { met } = host.tally;
  context.report(events.campShared, host, met?.text);
  if (met === undefined) return;
  watch.party.tally.met = { ...met };
  watch.strikes = met.strikes;
  watch.weather = context.rules.weathers[met.rogue ?? ""] ?? watch.weather;
  const victims = met.fromTheSky ? watch.outside : living(context.state, watch.party);
  inflict(
    context,
    victims,
    met.harm,
    { purpose: "encounter", title: "The encounter", rule: RULE },
    met.damage,
  );
  if (met.serious) askIfBroken(context, watch);
}

function meet(context: PolemicContext, watch: Watch): void {
  const { here } = watch;
  const { row, cells, outcome } = rollOnGrid(context, watch);
  if (outcome === "nothing") return;
  const request = { rule: RULE, secret: true, purpose: "own-encounter", title: "What happens", text: "" };
  const own = outcome === "own" ? context.write(request) : "";

  const cell = cells[Number(outcome)];
  if (cell !== undefined && watch.shielded) {
    const options = { nothing: "It keeps the encounter out", stands: "The encounter stands" };
    const choice = context.choose({
      purpose: "shielded",
      title: "Shielded Camp",
      rule: "Watch Activities: Set Camp",
      options,
      default: "nothing",
    });
    if (choice === "nothing") return;
  }
  const serious =
    cell === undefined ||
    (Number(outcome) < context.rules.encounters.serious && (row.kind === "creature" || row.kind === "hex"));
  const staged = stageResult(context, watch, { row, cell, severity: Number(outcome), own, serious });
  if (serious && row.kind === "creature") context.report(encountered, staged.name);
  if (serious) setScene(context, watch, row.kind !== "hex");
  if (row.kind === "hex" && here.features?.special) {
    context.report(events.hexSpecial, here.features.special);
    context.alert();
  }
  const { weather } = watch;
  const damage = cell && !staged.replaced ? resolve(context, watch, row, cell, staged.mark) : undefined;
  if (serious) askIfBroken(context, watch);
  if (watch.outfield || campmates(context, watch.party).length === 1) return;
  watch.party.tally.met = {
    text: staged.text || OFF_THE_GRID.own,
    serious,
    fromTheSky: isOfTheSky(row) && !isKind(cell?.harm),
    strikes: watch.strikes,
    harm: !staged.replaced && cell?.harm?.on === "everyone" ? { ...cell.harm } : undefined,
    damage,
    rogue: watch.weather === weather ? undefined : idOf(context.rules, watch.weather),
  };
}

/** Step 4. Every group rolls a row and a severity every watch, unless it is encamped in a settlement. */
export function encounter(context: PolemicContext, watch: Watch): void {
  const { party, here, outfield } = watch;
  if (party.tally.met !== undefined) party.tally.met = undefined;
  if (!context.rules.subsystems.encounters || (here.haven && !outfield)) return;
  const host = outfield ? undefined : campedBefore(context, party)[0];
  context.card(() => (host === undefined ? meet(context, watch) : share(context, watch, host)));
}
