import { useState } from "react";
import { optionsOf } from "../../../../base/fields";
import { percent } from "../../../../base/words";
import { starterChart } from "../../../../kit/parts/weather-chart";
import { ChartEditor } from "../../../../web/gm/weather-chart/chart-editor";
import { paletteOf } from "../../../../web/gm/weather-chart/palette";
import { Segments } from "../../../../web/ui/choices";
import { Table } from "../../../../web/ui/table";
import { SEASONS } from "../../../../world/calendar/calendar";
import type { WeatherKind } from "../../procedure/time";
import { turnOf } from "../../procedure/turn-words";
import { facesOfRows } from "../../sentences/time";
import { weatherLines } from "../../weather/words";
import {
  AddButton,
  Choice,
  DiceBlank,
  GlyphBlank,
  Line,
  More,
  NameBlank,
  NumberBlank,
  Optional,
  Remove,
  Tick,
  Words,
} from "./blanks";
import { type Bound, fieldsOf, rowsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { EffectSettings, HindranceSettings, newEffect } from "./forms";
import { MustPick, PickOne } from "./picks";
import { chancesOfRows } from "./rows";
import { newWeather } from "./stock";
import styles from "./tables.module.css";

const TABLES = optionsOf({ table: "All year", ...SEASONS });
const SOURCES = { table: "a table", ladder: "a ladder", chart: "a hex chart" };

function WeatherTables() {
  const { rules, rule } = useProcedure();
  const { weather } = rules;
  const [shown, setShown] = useState(TABLES.find(({ id }) => weather[id].length > 0)?.id ?? "table");
  const rows = fieldsOf(rule("weather"))(shown);
  const [faces, chances] = [facesOfRows(weather.dice, rows.value), chancesOfRows(weather.dice, rows.value)];
  const inherits = shown !== "table" && rows.value.length === 0 && weather.table.length > 0;
  const addRow = () =>
    rows.change((was) => [
      ...was,
      { upTo: (was.at(-1)?.upTo ?? 0) + 1, weather: Object.keys(rules.weathers)[0] ?? "" },
    ]);
  return (
    <div className={styles.narrow}>
      <Segments label="Season" options={TABLES} value={shown} onChange={(id) => setShown(id)} />
      {rows.value.length > 0 && (
        <Table className={styles.grid} columns={["Roll", "Up to", "Weather", "Chance", " "]}>
          {rowsOf(rows).map(({ place, remove, ...row }) => (
            <tr key={place}>
              <th scope="row">{faces[place]}</th>
              <td>
                <NumberBlank label={`Row ${place + 1} is up to`} {...fieldsOf(row)("upTo")} />
              </td>
              <td>
                <MustPick
                  label={`Weather of row ${place + 1}`}
                  from="weathers"
                  {...fieldsOf(row)("weather")}
                />
              </td>
              <td className="muted">{percent(chances[place] ?? 0)}</td>
              <td>
                <Remove what={`row ${place + 1}`} onClick={remove} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Line>
        {inherits ? (
          <AddButton onClick={() => rows.change(() => weather.table)}>A table of its own</AddButton>
        ) : (
          <AddButton onClick={addRow}>A row</AddButton>
        )}{" "}
        {inherits && <span className="muted small">It uses the one for all year.</span>}
      </Line>
    </div>
  );
}

function Ladder() {
  const { rules, rule } = useProcedure();
  const weather = fieldsOf(rule("weather"));
  const ids = Object.keys(rules.weathers);
  const addRung = () =>
    weather("ladder").change((was) => [...was, ids.find((id) => !was.includes(id)) ?? ids[0] ?? ""]);
  return (
    <>
      <Line>
        It worsens on <NumberBlank label="It worsens on up to" {...weather("worsens")} /> or less, and
        improves on <NumberBlank label="It improves on at least" {...weather("improves")} /> or more.
      </Line>
      <Line>
        From best to worst:{" "}
        {rowsOf(weather("ladder")).map(({ place, remove, ...rung }) => (
          <span key={place} className="whole">
            <MustPick label={`Rung ${place + 1}`} from="weathers" {...rung} />
            <Remove what={`rung ${place + 1}`} onClick={remove} />
          </span>
        ))}{" "}
        <AddButton onClick={addRung}>A rung</AddButton>
      </Line>
    </>
  );
}

function KindSettings(bound: Bound<WeatherKind>) {
  const kind = fieldsOf(bound);
  const turn = turnOf(useProcedure().rules);
  return (
    <>
      <Line>
        It is called <NameBlank label="Name of the weather" {...kind("name")} />{" "}
        <GlyphBlank label="Icon" {...kind("glyph")} />
      </Line>
      <Line>Words to read aloud</Line>
      <Words label="Words to read aloud" {...kind("text")} />
      <HindranceSettings label="It hinders them while it lasts" {...kind("hindrance")} />
      <Optional label="Travelling in it has a cost" initial={newEffect} {...kind("effect")}>
        {(effect) => (
          <>
            <EffectSettings {...effect} />
            <Tick {...kind("everyTurn")}>It is paid each {turn} of travel, and not once a day</Tick>
          </>
        )}
      </Optional>
      <Tick {...kind("harsh")}>A night in it needs shelter</Tick>
      <Tick {...kind("blinding")}>It hides the country round them</Tick>
      <More>
        <Line>
          Thirst is multiplied by <NumberBlank label="Thirst" {...kind("thirst")} />, and speed under sail by{" "}
          <NumberBlank label="Speed under sail" {...kind("sail")} />
        </Line>
        <Line>
          Twice running, it becomes{" "}
          <PickOne label="Twice running, it becomes" from="weathers" none="no worse" {...kind("repeated")} />
        </Line>
      </More>
    </>
  );
}

export function WeatherSettings() {
  const { rules, rule } = useProcedure();

  const { source, chart } = rules.weather;
  function takeFrom(edit: (was: typeof source) => typeof source) {
    rule("weather").change((was) => {
      const next = edit(was.source);
      const ladder = next === "ladder" && was.ladder.length === 0 ? Object.keys(rules.weathers) : was.ladder;
      const kinds = Object.keys(rules.weathers);
      const chart = was.chart ?? (next === "chart" && kinds.length > 0 ? starterChart(kinds) : undefined);
      return { ...was, source: next, ladder, chart };
    });
  }
  return (
    <>
      <Line>
        Each dawn it comes from <Choice label="It comes from" of={SOURCES} value={source} change={takeFrom} />
        {source !== "chart" && (
          <>
            , rolled on <DiceBlank label="Weather dice" {...fieldsOf(rule("weather"))("dice")} />
          </>
        )}
      </Line>
      {source === "table" && <WeatherTables />}
      {source === "ladder" && <Ladder />}
      {source === "chart" && chart && (
        <ChartEditor
          when="each dawn"
          palette={paletteOf(rules.weathers)}
          sheets={[
            { chart, onChange: (drawn) => rule("weather").change((was) => ({ ...was, chart: drawn })) },
          ]}
        />
      )}
      <h3 className="eyebrow">What each kind does</h3>
      <EntryList
        path="weather"
        noun="weather"
        label="A kind of weather"
        table={rule("weathers")}
        sentence={(kind) => weatherLines(rules, kind).join(" ") || "It changes nothing."}
        Settings={KindSettings}
        create={newWeather}
      />
    </>
  );
}
