import { useContext } from "react";
import { capitalised, percent } from "../../../../base/words";
import { Lists } from "../../../../web/forms/field-schema";
import { Select } from "../../../../web/ui/choices";
import type { EventResult } from "../../procedure/time";
import { dayIn } from "../../procedure/time";
import { inOwnWord, turnOf, turnsOf } from "../../procedure/turn-words";
import { nameOfTurn } from "../../sentences/forms";
import { facesOfRows, resultSentence } from "../../sentences/time";
import { isNight } from "../../time/turn-so-far";
import {
  AddButton,
  AddNamed,
  Choice,
  DiceBlank,
  Line,
  MaybeDice,
  More,
  NameBlank,
  NumberBlank,
  Remove,
  Several,
  Tick,
} from "./blanks";
import { type Bound, fieldsOf, rowsOf, useProcedure } from "./bound";
import { EffectSettings, HindranceSettings, newEffect } from "./forms";
import { PickOne } from "./picks";
import { chancesOfRows } from "./rows";
import { Additions, Sentence, useOpened } from "./sentence";
import { withHazardDie } from "./stock";
import styles from "./tables.module.css";

const MOST_TURNS = 24;
const placesIn = (turns: number) => Array.from({ length: Math.min(turns, MOST_TURNS) }, (_, at) => at);

/** The day as a bar, from dawn to dawn. */
export function DayStrip() {
  const { rules } = useProcedure();
  const { turns, travelTurns } = dayIn(rules);
  return (
    <ol className={styles.day} aria-label={inOwnWord(rules, "The turns of a day")}>
      {placesIn(turns).map((at) => (
        <li
          key={at}
          data-night={isNight(rules, at)}
          data-travel={at < travelTurns}
          title={nameOfTurn(rules, at)}
        >
          <span className="clipped">{turns > 8 ? at + 1 : nameOfTurn(rules, at)}</span>
        </li>
      ))}
    </ol>
  );
}

export function DaySettings() {
  const { rules, rule } = useProcedure();
  const day = fieldsOf(rule("day"));
  const { turns, names } = rules.day;
  const usual = (at: number) => `${capitalised(turnOf(rules))} ${at + 1}`;
  /** Only as many are kept as reach the last that is named. */
  function rename(at: number, name: string) {
    const all = placesIn(turns).map((each) => (each === at ? name : names[each]) || usual(each));
    day("names").change(() => all.slice(0, all.findLastIndex((each, place) => each !== usual(place)) + 1));
  }
  return (
    <>
      <Line>
        A day has <NumberBlank label="Turns in a day" {...day("turns")} /> equal turns, and each is called a{" "}
        <NameBlank label="A turn is called a" {...day("turnName")} />
      </Line>
      <Line>
        They travel in <NumberBlank label={inOwnWord(rules, "Turns of travel")} {...day("travelTurns")} /> of
        them, for <NumberBlank label="Hours of travel" {...day("travelHours")} /> hours in all.
      </Line>
      <Line>
        Night is the last <NumberBlank label={inOwnWord(rules, "Turns of night")} {...day("nightTurns")} />,
        and a night's sleep takes{" "}
        <NumberBlank label={inOwnWord(rules, "Turns of sleep")} {...day("sleepTurns")} /> of rest.
      </Line>
      <Line>
        From dawn, they are{" "}
        {placesIn(turns).map((at) => (
          <NameBlank
            key={at}
            label={`Name of ${turnOf(rules)} ${at + 1}`}
            blank={usual(at)}
            value={names[at] === usual(at) ? "" : (names[at] ?? "")}
            change={(edit) => rename(at, edit(""))}
          />
        ))}
      </Line>
    </>
  );
}

function ResultSettings(bound: Bound<EventResult>) {
  const result = fieldsOf(bound);
  const effect = result("effect");
  return (
    <>
      <Line>
        <NameBlank label="Name of the result" {...result("name")} /> comes on a roll of up to{" "}
        <NumberBlank label="On a roll of up to" {...result("upTo")} />
      </Line>
      <Tick {...result("encounter")}>It is an encounter</Tick>
      <Line>
        Roll on{" "}
        <PickOne
          label="Roll on a table"
          from="tables"
          none={bound.value.encounter ? "the terrain's tables" : "no table"}
          {...result("table")}
        />
      </Line>
      <EffectSettings
        value={effect.value ?? newEffect()}
        change={(edit) => effect.change((was) => edit(was ?? newEffect()))}
      />
      <HindranceSettings label="It hinders them for the rest of the day" {...result("hindrance")} />
    </>
  );
}

function RegionDice() {
  const regions = fieldsOf(useProcedure().rule("events"))("regions");
  const options = useContext(Lists)("regions");
  const unused = options.find(({ id }) => !regions.value.some(({ region }) => region === id));
  return (
    <>
      {rowsOf(regions).map((row) => (
        <Line key={row.place}>
          In{" "}
          <Select
            label="Region"
            options={options}
            value={row.value.region}
            onChange={(region) => row.change((was) => ({ ...was, region }))}
          />{" "}
          roll <DiceBlank label={`Dice in ${row.value.region}`} {...fieldsOf(row)("dice")} />{" "}
          <Remove what={row.value.region} onClick={row.remove} />
        </Line>
      ))}
      {unused && (
        <Line>
          <AddButton onClick={() => regions.change((was) => [...was, { region: unused.id, dice: "1d6" }])}>
            A region with dice of its own
          </AddButton>
        </Line>
      )}
    </>
  );
}

export function EventsSettings() {
  const { rules, rule, change } = useProcedure();
  const { show, showAlone } = useOpened("events");
  const events = fieldsOf(rule("events"));
  const { when, dice, results } = rules.events;
  const turn = turnOf(rules);
  const [faces, chances] = [facesOfRows(dice, results), chancesOfRows(dice, results)];
  function add(name: string) {
    events("results").change((was) => [
      ...was,
      { upTo: (was.at(-1)?.upTo ?? 0) + 1, name, encounter: false },
    ]);
    show(results.length);
  }
  return (
    <>
      <Line>
        Roll <DiceBlank label="Event dice" {...events("dice")} /> in{" "}
        <Choice
          label="Roll in"
          of={{ every: `every ${turn}`, travel: `each ${turn} of travel`, listed: `these ${turnsOf(rules)}` }}
          {...events("when")}
        />{" "}
        {when === "listed" && (
          <Several
            label={inOwnWord(rules, "Those turns")}
            of={placesIn(dayIn(rules).turns).map((at) => ({ id: at + 1, label: nameOfTurn(rules, at) }))}
            value={rules.events.turns}
            change={(edit) => events("turns").change((was) => edit(was).toSorted((a, b) => a - b))}
          />
        )}
      </Line>
      {rowsOf(events("results")).map(({ place, remove, ...result }) => (
        <Sentence
          key={place}
          path={`events/${place}`}
          lead={
            <>
              <span className={styles.faces}>{faces[place]}</span>
              {result.value.name}
              <span className={styles.chance}>{percent(chances[place] ?? 0)}</span>
            </>
          }
          text={resultSentence(rules, result.value)}
          onRemove={{
            what: result.value.name,
            remove() {
              remove();
              showAlone();
            },
          }}
        >
          <ResultSettings {...result} />
        </Sentence>
      ))}
      <Additions>
        <AddNamed label="A result" noun="result" onAdd={add} />
        {results.length < 2 && (
          <AddButton onClick={() => change(withHazardDie)}>Make it a hazard die</AddButton>
        )}
        <span className="muted small">A higher roll brings nothing.</span>
      </Additions>
      <More title="Night, roads and regions">
        <Line>
          At night, add <NumberBlank label="Add at night" {...events("nightModifier")} />, and roll{" "}
          <NumberBlank label="Rolls when travelling by night" {...events("nightRolls")} /> times if they
          travel.
        </Line>
        <Line>
          On a road, roll <MaybeDice label="Dice on a road" blank={dice} {...events("roadDice")} /> and add{" "}
          <NumberBlank label="Add on a road" {...events("roadModifier")} />
        </Line>
        <RegionDice />
      </More>
    </>
  );
}
