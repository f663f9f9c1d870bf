import type { ReactNode } from "react";
import type { Glyph } from "../../../../base/glyphs";
import { Icon } from "../../../../web/ui/glyph";
import { tollSchema } from "../../procedure/forms";
import { type Goods, type Job, jobSchema, type Need, type Track, type Yield } from "../../procedure/party";
import { numbersAskedFor } from "../../procedure/references";
import { turnsText } from "../../sentences/forms";
import { jobSentence, needSentence, supplySentence, trackSentence } from "../../sentences/party";
import {
  AddButton,
  AddNamed,
  Choice,
  DiceBlank,
  GlyphBlank,
  Line,
  MaybeNumber,
  More,
  NameBlank,
  NumberBlank,
  Optional,
  Remove,
  Tick,
  Under,
  Words,
} from "./blanks";
import { addEntry, type Bound, entriesOf, fieldsOf, present, rowsOf, useProcedure } from "./bound";
import { HindranceSettings, newRoll, RollSettings, TollSettings } from "./forms";
import { PickOne, PickSeveral } from "./picks";
import { Additions, Sentence, useOpened } from "./sentence";
import {
  hardship,
  newNeed,
  newNumber,
  newSupply,
  newTrack,
  STOCK_JOBS,
  STOCK_NEEDS,
  STOCK_TRACKS,
  type Stock,
} from "./stock";

interface ListProps<Value> {
  path: string;
  noun: string;
  table: Bound<Record<string, Value>>;
  stock?: readonly Stock[];
  sentence(entry: Value): string;
  Settings(entry: Bound<Value>): ReactNode;
  create(name: string): Value;
}

/** A sentence for each entry of a rule, and the buttons that add more. */
function List<Value extends { name: string; glyph?: Glyph }>(props: ListProps<Value>) {
  const { path, noun, table, stock = [], sentence, Settings, create } = props;
  const { change } = useProcedure();
  const { show } = useOpened(path);
  const entries = entriesOf(table);
  const unused = stock.filter(
    ({ id, name }) => !entries.some((each) => each.id === id || each.value.name === name),
  );
  return (
    <>
      {entries.map(({ id, remove, ...entry }) => {
        const { name, glyph } = entry.value;
        const lead = (
          <>
            {glyph && <Icon glyph={glyph} />}
            {name}.
          </>
        );
        return (
          <Sentence
            key={id}
            path={`${path}/${id}`}
            lead={lead}
            text={sentence(entry.value)}
            onRemove={{ what: name, remove }}
          >
            <Settings {...entry} />
          </Sentence>
        );
      })}
      <Additions>
        {unused.map(({ id, name, add }) => (
          <AddButton key={id} onClick={() => change(add)}>
            {name}
          </AddButton>
        ))}
        <AddNamed
          label={`A ${noun} of your own`}
          noun={noun}
          onAdd={(name) => show(addEntry(table, create(name)))}
        />
      </Additions>
    </>
  );
}

function YieldSettings(bound: Bound<Yield>) {
  const yields = fieldsOf(bound);
  const dice = rowsOf(yields("dice"));
  return (
    <>
      <Line>
        One of <PickSeveral label="It finds one of" from="supplies" {...yields("supplies")} />
      </Line>
      <Line>
        {dice.map(({ place, remove, ...each }) => (
          <span key={place} className="whole">
            <DiceBlank label={`Dice for ${place + 1}`} {...each} /> for{" "}
            {place === 0 ? "one worker" : place + 1}
            {place > 0 && place === dice.length - 1 ? (
              <Remove what={`the dice for ${place + 1}`} onClick={remove} />
            ) : (
              " "
            )}
          </span>
        ))}{" "}
        <AddButton onClick={() => yields("dice").change((was) => [...was, was.at(-1) ?? "1d6"])}>
          More for {dice.length + 1} workers
        </AddButton>
      </Line>
      <More title="More about the amount">
        <Line>
          Add every worker's{" "}
          <PickOne label="Add every worker's" from="numbers" none="nothing" {...yields("number")} />, and one
          for each <MaybeNumber label="One more for beating the target by each" {...yields("margin")} /> by
          which the roll beats its target.
        </Line>
        <Line>
          It is at least <NumberBlank label="At least" {...yields("least")} /> and at most{" "}
          <MaybeNumber label="At most" blank="any" {...yields("most")} />, and each counts as{" "}
          <NumberBlank label="Each one found counts as" {...yields("times")} />
        </Line>
      </More>
    </>
  );
}

function JobSettings(bound: Bound<Job>) {
  const { rules } = useProcedure();
  const job = fieldsOf(bound);
  const supplies = Object.keys(rules.supplies).slice(0, 1);
  return (
    <>
      <Line>
        <NameBlank label="Name of the job" {...job("name")} /> <GlyphBlank label="Icon" {...job("glyph")} />{" "}
        takes <NumberBlank label="Turns that it takes" {...job("turns")} />{" "}
        {turnsText(rules, bound.value.turns).replace(/^\S+ /, "")}.{" "}
        <span className="muted small">With 0, it is done on the move.</span>
      </Line>
      <Optional label="The best worker must make a roll" initial={newRoll} {...job("roll")}>
        {(roll) => (
          <RollSettings {...roll} {...(bound.value.yields && { repeat: "day running in one place" })} />
        )}
      </Optional>
      <Optional
        label="It finds supplies"
        initial={() => ({ supplies, dice: ["1d6"], least: 0, times: 1 })}
        {...job("yields")}
      >
        {(yields) => <YieldSettings {...yields} />}
      </Optional>
      <Tick {...job("explores")}>It reveals what is in the hex</Tick>
      <Tick {...job("risky")}>It brings an extra event roll</Tick>
      <Optional label="Play stops, and shows you your own words" initial={() => ""} {...job("ask")}>
        {(ask) => <Words label="Ask the GM, in these words" value={ask.value} change={job("ask").change} />}
      </Optional>
    </>
  );
}

export function Jobs() {
  const { rules, rule } = useProcedure();
  return (
    <List
      path="jobs"
      noun="job"
      table={rule("jobs")}
      stock={STOCK_JOBS}
      sentence={(job) => jobSentence(rules, job)}
      Settings={JobSettings}
      create={(name) => jobSchema.parse({ name })}
    />
  );
}

function UsageDie(bound: Bound<Goods>) {
  const goods = fieldsOf(bound);
  // A usage die is not counted, so none of it can spoil.
  const change = (edit: (was: boolean) => boolean) =>
    bound.change((was) => ({ ...was, usageDie: edit(was.usageDie), keeps: undefined }));
  return (
    <>
      <Tick value={bound.value.usageDie} change={change}>
        Use a usage die for {bound.value.name}, in place of a count
      </Tick>
      {bound.value.usageDie && (
        <Under>
          <Line>
            It is rolled once a day for the whole group, and shrinks on a roll of up to{" "}
            <NumberBlank label="The die shrinks on up to" {...goods("dropsOn")} />
          </Line>
        </Under>
      )}
    </>
  );
}

const KINDS = {
  supply: "a supply that is used up",
  sleep: "a night's sleep",
  shelter: "shelter in harsh weather",
  "rest-day": "a day with no travel",
};

function SupplyNeed(bound: Bound<Need>) {
  const { rules, rule } = useProcedure();
  const need = fieldsOf(bound);
  const used = entriesOf(rule("supplies")).filter(({ id }) => bound.value.supplies.includes(id));
  const [only] = used.length === 1 ? used : [];
  const { change } = need("enough");
  return (
    <>
      <Line>
        It is met by <PickSeveral label="It is met by" from="supplies" {...need("supplies")} />
        {used.length > 1 && (
          <span className="muted small"> They are used in the order in which you pick them.</span>
        )}
      </Line>
      {only && <UsageDie {...only} />}
      {!only?.value.usageDie && (
        <>
          <Line>
            Each needs <NumberBlank label="Amount a day" {...need("amount")} /> a day, and{" "}
            <NumberBlank
              label="The percent that does no harm"
              value={bound.value.enough * 100}
              change={(edit) => change((was) => edit(was * 100) / 100)}
            />
            % of that does no harm.
          </Line>
          <Tick {...need("heat")}>It grows with heat</Tick>
          <Optional
            label="Getting some, but too little, has a cost of its own"
            initial={() => tollSchema.parse({ effect: hardship(rules, "Say what short rations cost them.") })}
            {...need("scant")}
          >
            {(scant) => <TollSettings unit="day" {...scant} />}
          </Optional>
        </>
      )}
      <Tick {...need("found")}>It is free by a river, or where water is easy to find</Tick>
    </>
  );
}

function NeedSettings(bound: Bound<Need>) {
  const need = fieldsOf(bound);
  const { kind, toll } = bound.value;
  return (
    <>
      <Line>
        <NameBlank label="Name of the need" {...need("name")} /> is{" "}
        <Choice label="It is" of={KINDS} {...need("kind")} />
      </Line>
      {kind === "supply" && <SupplyNeed {...bound} />}
      {kind === "shelter" && (
        <Line>
          It is also met by carrying{" "}
          <PickSeveral label="It is met by" from="supplies" {...need("supplies")} />
        </Line>
      )}
      <Tick {...need("animals")}>Animals need it too</Tick>
      <h3 className="eyebrow">Each day without</h3>
      <TollSettings unit="day" {...need("toll")} />
      <HindranceSettings label="It hinders them, once the free days are over" {...need("hindrance")} />
      {toll.effect.track !== undefined && (
        <Tick {...need("holds")}>The levels that it adds stay until it is fully met</Tick>
      )}
    </>
  );
}

export function Needs() {
  const { rules, rule } = useProcedure();
  return (
    <List
      path="needs"
      noun="need"
      table={rule("needs")}
      stock={STOCK_NEEDS}
      sentence={(need) => needSentence(rules, need)}
      Settings={NeedSettings}
      create={(name) => newNeed(rules, { name })}
    />
  );
}

const ENDS = {
  nothing: "nothing more happens",
  death: "they die",
  save: "they save or die",
  ask: "play stops, and you say what happens",
};

function TrackSettings(bound: Bound<Track>) {
  const track = fieldsOf(bound);
  const { end, mostNumber, beyond, levels } = bound.value;
  const save = present(track("save"));
  const setEnd = (edit: (was: typeof end) => typeof end) =>
    bound.change((was) => ({
      ...was,
      end: edit(was.end),
      save: edit(was.end) === "save" ? (was.save ?? newRoll()) : undefined,
    }));
  return (
    <>
      <Line>
        <NameBlank label="Name of the track" {...track("name")} /> goes up to{" "}
        <PickOne label="Its last level is" from="numbers" none="a fixed level" {...track("mostNumber")} />
        {mostNumber === undefined && <NumberBlank label="Its last level" {...track("most")} />}
      </Line>
      <Line>
        Each level adds <NumberBlank label="Each level adds to rolls" {...track("rolls")} /> to rolls, and{" "}
        <NumberBlank label="Each level adds to speed" {...track("speed")} /> to speed.
      </Line>
      <Line>
        A night's sleep removes{" "}
        <NumberBlank label="Levels that a night's sleep removes" {...track("recovers")} /> levels.
      </Line>
      <Line>
        <Choice
          label="The end comes"
          of={{ at: "At", past: "Past" }}
          value={beyond ? "past" : "at"}
          change={(edit) => track("beyond").change(() => edit("at") === "past")}
        />{" "}
        the last level, <Choice label="At the last level" of={ENDS} value={end} change={setEnd} />
      </Line>
      {(end === "save" || end === "ask") && (
        <Under>
          {end === "save" && save && <RollSettings {...save} />}
          <Line>{end === "save" ? "If they live, show" : "Show"} these words</Line>
          <Words label="Ask the GM, in these words" {...track("ask")} />
        </Under>
      )}
      {rowsOf(track("levels")).map(({ place, remove, ...level }) => (
        <Line key={place}>
          Level {place + 1} also brings <NameBlank label={`Level ${place + 1} also brings`} {...level} />{" "}
          <Remove what={`level ${place + 1}`} onClick={remove} />
        </Line>
      ))}
      <Line>
        <AddNamed
          label={`A note for level ${levels.length + 1}`}
          noun="effect"
          onAdd={(note) => track("levels").change((was) => [...was, note])}
        />
      </Line>
    </>
  );
}

export function Tracks() {
  const { rules, rule } = useProcedure();
  return (
    <List
      path="tracks"
      noun="track"
      table={rule("tracks")}
      stock={STOCK_TRACKS}
      sentence={(track) => trackSentence(rules, track)}
      Settings={TrackSettings}
      create={newTrack}
    />
  );
}

export function HealingSettings() {
  const healing = fieldsOf(useProcedure().rule("healing"));
  return (
    <>
      <Line>
        It heals <NumberBlank label="HP that a night's sleep heals" {...healing("night")} /> HP, or{" "}
        <NumberBlank label="HP in a settlement" {...healing("settlement")} /> in a settlement, plus their{" "}
        <PickOne label="Add the character's" from="numbers" none="nothing" {...healing("number")} />
      </Line>
      <p className="muted small">9999 heals everything.</p>
    </>
  );
}

function SupplySettings(bound: Bound<Goods>) {
  const goods = fieldsOf(bound);
  return (
    <>
      <Line>
        <NameBlank label="Name of the supply" {...goods("name")} />{" "}
        <GlyphBlank label="Icon" {...goods("glyph")} />
      </Line>
      <UsageDie {...bound} />
      {!bound.value.usageDie && (
        <Line>
          It spoils after <MaybeNumber label="Days before it spoils" blank="never" {...goods("keeps")} />{" "}
          days.
        </Line>
      )}
      <Line>
        For the packing list, one weighs <NumberBlank label="Weight of one" {...goods("weight")} /> and costs{" "}
        <NumberBlank label="Price of one" {...goods("price")} />
      </Line>
    </>
  );
}

export function Supplies() {
  return (
    <List
      path="supplies"
      noun="supply"
      table={useProcedure().rule("supplies")}
      sentence={supplySentence}
      Settings={SupplySettings}
      create={newSupply}
    />
  );
}

export function NumberSettings() {
  const { rules, rule } = useProcedure();
  const asked = numbersAskedFor(rules).map(({ id }) => id);
  return (
    <>
      {entriesOf(rule("numbers")).map(({ id, remove, ...number }) => (
        <Line key={id}>
          <NameBlank label="Name of the number" {...fieldsOf(number)("name")} /> is{" "}
          <NumberBlank label={`${number.value.name} is usually`} {...fieldsOf(number)("usual")} /> unless a
          sheet says otherwise.{" "}
          {!asked.includes(id) && <span className="muted small">No part asks for it.</span>}
          <Remove what={number.value.name} onClick={remove} />
        </Line>
      ))}
      <Line>
        <AddNamed
          label="A number"
          noun="number"
          onAdd={(name) => addEntry(rule("numbers"), newNumber(name))}
        />
      </Line>
    </>
  );
}
