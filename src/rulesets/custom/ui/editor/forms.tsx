import type { PropsWithChildren } from "react";
import {
  type Effect,
  effectSchema,
  type Hindrance,
  hindranceSchema,
  type PlainEffect,
  type Roll,
  rollSchema,
  type Toll,
} from "../../procedure/forms";
import { inOwnWord, turnsText } from "../../procedure/turn-words";
import {
  AddButton,
  AddNamed,
  Choice,
  DiceBlank,
  Line,
  More,
  NumberBlank,
  Optional,
  Remove,
  Tick,
  Under,
  Words,
} from "./blanks";
import { addEntry, type Bound, fieldsOf, present, useProcedure } from "./bound";
import { PickOne, PickSeveral } from "./picks";
import { newTrack } from "./stock";

// The settings of the small forms that the parts share: a roll, an effect, a hindrance and a toll.

const PASSES = { "at-least": "at least", above: "more than", "at-most": "at most" };
const TARGETS = {
  fixed: "a fixed number",
  number: "a number on their sheet",
  navigation: "the terrain's Navigation",
  forage: "the terrain's Forage",
  search: "the terrain's Search",
};

export const newRoll = () => rollSchema.parse({});

/** `repeat` names what makes the roll harder, where anything does. */
export function RollSettings({ repeat, ...bound }: Bound<Roll> & { repeat?: string }) {
  const { rules } = useProcedure();
  const roll = fieldsOf(bound);
  const { against } = bound.value;
  return (
    <>
      <Line>
        Roll <DiceBlank label="Dice" {...roll("dice")} /> for{" "}
        <Choice label="It succeeds on" of={PASSES} {...roll("passes")} />{" "}
        <Choice label="The target" of={TARGETS} {...roll("against")} />
        {against === "fixed" && <NumberBlank label="Fixed target" {...roll("target")} />}
        {against === "number" && (
          <PickOne label="The number that is the target" from="numbers" {...roll("number")} />
        )}
        {against !== "fixed" && against !== "number" && (
          <span className="muted">
            {" "}
            or <NumberBlank label="Fixed target" {...roll("target")} /> where that is blank
          </span>
        )}
      </Line>
      <Line>
        Add the character's <PickSeveral label="Numbers added" from="numbers" {...roll("adds")} />
      </Line>
      <More title="More about the roll">
        <Line>
          Add <NumberBlank label="Add to every roll" {...roll("modifier")} /> to every roll.
        </Line>
        {repeat && (
          <Line>
            It is <NumberBlank label="Harder for each repeat" {...roll("rise")} /> harder for each {repeat}.
          </Line>
        )}
        <Tick {...roll("naturals")}>The best face always succeeds, and the worst fails</Tick>
        {rules.movement.base === "paces" && <Tick {...roll("paced")}>The pace helps or hinders it</Tick>}
        <Tick {...roll("secret")}>You roll it in secret</Tick>
      </More>
    </>
  );
}

function Piece({ what, onRemove, children }: PropsWithChildren<{ what: string; onRemove(): void }>) {
  return (
    <Line>
      {children} <Remove what={what} onClick={onRemove} />
    </Line>
  );
}

/** Only what happens is shown.  */
function PlainSettings({ children, ...bound }: PropsWithChildren<Bound<PlainEffect>>) {
  const { rules, rule } = useProcedure();
  const effect = fieldsOf(bound);
  const { track, delay, spends, ask } = bound.value;
  const damage = present(effect("damage"));
  const set = (changes: Partial<PlainEffect>) => () => bound.change((was) => ({ ...was, ...changes }));
  const first = (table: object) => Object.keys(table)[0] ?? "";
  return (
    <>
      {track !== undefined && (
        <Piece what="the levels" onRemove={set({ track: undefined, levels: 1 })}>
          Add <NumberBlank label="Levels added" {...effect("levels")} /> to{" "}
          <PickOne label="Track" from="tracks" {...effect("track")} />
        </Piece>
      )}
      {damage && (
        <Piece what="the damage" onRemove={set({ damage: undefined })}>
          They take <DiceBlank label="Damage" {...damage} /> damage
        </Piece>
      )}
      {delay !== 0 && (
        <Piece what="the lost time" onRemove={set({ delay: 0 })}>
          They lose{" "}
          <NumberBlank
            label={inOwnWord(rules, "Turns of travel lost")}
            value={delay}
            // "0.5" begins with a 0, which must not take the line away.
            change={(edit) => effect("delay").change((was) => edit(was) || was)}
          />{" "}
          {turnsText(rules, delay).replace(/^\S+ /, "")} of travel
        </Piece>
      )}
      {spends !== undefined && (
        <Piece what="the supply used" onRemove={set({ spends: undefined })}>
          {rules.supplies[spends]?.usageDie ? "Roll the usage die for" : "They use up one of the"}{" "}
          <PickOne label="Supply used" from="supplies" {...effect("spends")} />
        </Piece>
      )}
      {ask !== undefined && (
        <>
          <Piece what="the words" onRemove={set({ ask: undefined })}>
            Play stops, and shows you these words
          </Piece>
          <Words label="Ask the GM, in these words" {...effect("ask")} />
        </>
      )}
      <Line>
        <span className="chips">
          {track === undefined &&
            (first(rules.tracks) === "" ? (
              <AddNamed
                label="Levels on a track"
                noun="track"
                onAdd={(name) => set({ track: addEntry(rule("tracks"), newTrack(name)) })()}
              />
            ) : (
              <AddButton onClick={set({ track: first(rules.tracks) })}>Levels on a track</AddButton>
            ))}
          {!damage && <AddButton onClick={set({ damage: "1d6" })}>Damage</AddButton>}
          {delay === 0 && <AddButton onClick={set({ delay: 1 })}>Lost time</AddButton>}
          {spends === undefined && first(rules.supplies) !== "" && (
            <AddButton onClick={set({ spends: first(rules.supplies) })}>A supply used</AddButton>
          )}
          {ask === undefined && <AddButton onClick={set({ ask: "" })}>Ask the GM</AddButton>}
          {children}
        </span>
      </Line>
    </>
  );
}

export const newEffect = () => effectSchema.parse({});

export function EffectSettings(bound: Bound<Effect>) {
  const or = fieldsOf(bound)("or");
  const other = present(or);
  return (
    <>
      <PlainSettings value={bound.value} change={(edit) => bound.change((was) => ({ ...was, ...edit(was) }))}>
        {!other && <AddButton onClick={() => or.change(newEffect)}>A choice</AddButton>}
      </PlainSettings>
      {other && (
        <>
          <Piece what="the choice" onRemove={() => or.change(() => undefined)}>
            Or, if the players prefer
          </Piece>
          <Under>
            <PlainSettings {...other} />
          </Under>
        </>
      )}
    </>
  );
}

export function HindranceSettings(props: Bound<Hindrance | undefined> & { label: string }) {
  const graded = Object.keys(useProcedure().rules.difficulties).length > 0;
  return (
    <Optional {...props} initial={() => hindranceSchema.parse({})}>
      {(bound) => {
        const hindrance = fieldsOf(bound);
        return (
          <>
            <Line>
              Speed is multiplied by <NumberBlank label="Speed is multiplied by" {...hindrance("speed")} />
            </Line>
            {(graded || bound.value.harder !== 0) && (
              <Line>
                Travel is <NumberBlank label="Steps of difficulty added" {...hindrance("harder")} /> steps
                harder
              </Line>
            )}
            <Tick {...hindrance("halts")}>Nobody can travel</Tick>
            <Tick {...hindrance("noRecovery")}>Nobody heals or recovers</Tick>
          </>
        );
      }}
    </Optional>
  );
}

/** `unit` is what is counted: "day", "time". With none, the toll is paid afresh each time. */
export function TollSettings({ unit, ...bound }: Bound<Toll> & { unit?: string }) {
  const toll = fieldsOf(bound);
  return (
    <>
      <EffectSettings {...toll("effect")} />
      <Optional label="A save avoids it" initial={newRoll} {...toll("save")}>
        {(save) => (
          <>
            <RollSettings {...save} {...(unit && { repeat: `${unit} running` })} />
            {unit && <Tick {...toll("savesEnd")}>No more saves after one has failed</Tick>}
          </>
        )}
      </Optional>
      {unit && (
        <>
          <Line>
            The first <NumberBlank label="Times that cost nothing" {...toll("grace")} /> {unit}s cost nothing
            <span className="muted">
              , plus their{" "}
              <PickOne
                label="And as many more as their"
                from="numbers"
                none="nothing"
                {...toll("graceNumber")}
              />
              {bound.value.graceNumber !== undefined && (
                <>
                  {" "}
                  but at least <NumberBlank label="But never fewer than" {...toll("leastGrace")} />
                </>
              )}
            </span>
          </Line>
          <Optional
            label={`The first ${unit} that counts has a different cost`}
            initial={newEffect}
            {...toll("first")}
          >
            {(first) => <EffectSettings {...first} />}
          </Optional>
        </>
      )}
    </>
  );
}
