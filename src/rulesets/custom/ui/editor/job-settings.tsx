import { type Job, jobSchema, type Yield } from "../../procedure/party";
import { inOwnWord, turnsText } from "../../procedure/turn-words";
import { jobSentence } from "../../sentences/party";
import {
  AddButton,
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
  Words,
} from "./blanks";
import { type Bound, fieldsOf, rowsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { newRoll, RollSettings } from "./forms";
import { PickOne, PickSeveral } from "./picks";
import { STOCK_JOBS } from "./stock";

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
        takes <NumberBlank label={inOwnWord(rules, "Turns that it takes")} {...job("turns")} />{" "}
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
    <EntryList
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
