import { Table } from "../../../../web/ui/table";
import { tollSchema } from "../../procedure/forms";
import { difficultySchema, type Mode, modeSchema, paceSchema } from "../../procedure/travel";
import { turnsOf } from "../../procedure/turn-words";
import { modeSentence } from "../../sentences/travel";
import {
  AddButton,
  AddNamed,
  Choice,
  Line,
  MaybeNumber,
  More,
  NameBlank,
  NumberBlank,
  Optional,
  Remove,
  Tick,
  Under,
} from "./blanks";
import { addEntry, type Bound, entriesOf, fieldsOf, rowsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { TollSettings } from "./forms";
import { PickOne } from "./picks";
import { withPaces } from "./stock";
import styles from "./tables.module.css";

const EDGES = { none: "Neither", advantage: "Advantage", disadvantage: "Disadvantage" };

function Paces() {
  const { rules, rule } = useProcedure();
  const movement = fieldsOf(rule("movement"));
  const hourly = rules.push.on && rules.push.by === "hours";
  return (
    <Under>
      <Table
        className={styles.grid}
        columns={["Pace", "A day", hourly && "An extra hour", "Rolls have", "Add to rolls", " "]}
      >
        {entriesOf(rule("paces")).map(({ id, remove, ...bound }) => {
          const [pace, { name }] = [fieldsOf(bound), bound.value];
          return (
            <tr key={id}>
              <td>
                <NameBlank label="Name of the pace" {...pace("name")} />
              </td>
              <td>
                <NumberBlank label={`${name}: a day`} {...pace("miles")} />
              </td>
              {hourly && (
                <td>
                  <MaybeNumber label={`${name}: an extra hour`} {...pace("hourly")} />
                </td>
              )}
              <td>
                <Choice label={`${name}: rolls have`} of={EDGES} {...pace("edge")} />
              </td>
              <td>
                <NumberBlank label={`${name}: add to rolls`} {...pace("modifier")} />
              </td>
              <td>
                <Remove what={name} onClick={remove} />
              </td>
            </tr>
          );
        })}
      </Table>
      <Line>
        <AddNamed
          label="A pace"
          noun="pace"
          onAdd={(name) => addEntry(rule("paces"), paceSchema.parse({ name }))}
        />{" "}
        The usual one is{" "}
        <PickOne label="The usual pace" from="paces" none="the middle one" {...movement("pace")} />
      </Line>
      <Tick {...movement("slowAtHalf")}>Anyone at half their speed forces the slowest pace</Tick>
    </Under>
  );
}

function Slowest() {
  const { rules, rule } = useProcedure();
  const movement = fieldsOf(rule("movement"));
  const { unit, bands } = rules.movement;
  const addBand = () =>
    movement("bands").change((was) => [
      ...was,
      { from: (was.at(-1)?.from ?? 0) + 10, miles: (was.at(-1)?.miles ?? 0) + 6 },
    ]);
  return (
    <Under>
      {bands.length === 0 && (
        <Line>
          Each point of speed is{" "}
          <NumberBlank label="Distance a day for each point of speed" {...movement("perSpeed")} /> {unit} a
          day.
        </Line>
      )}
      {rowsOf(movement("bands")).map(({ place, remove, ...band }) => (
        <Line key={place}>
          A speed of at least <NumberBlank label={`Band ${place + 1}: speed`} {...fieldsOf(band)("from")} />{" "}
          is <NumberBlank label={`Band ${place + 1}: distance`} {...fieldsOf(band)("miles")} /> {unit} a day{" "}
          <Remove what={`band ${place + 1}`} onClick={remove} />
        </Line>
      ))}
      <Line>
        <AddButton onClick={addBand}>{bands.length === 0 ? "Bands of speed instead" : "A band"}</AddButton>
      </Line>
    </Under>
  );
}

const WAY_EFFECTS = {
  none: "leaves the terrain's speed alone",
  multiply: "multiplies the terrain's speed by",
  replace: "ignores the terrain, and multiplies speed by",
  ease: "eases the pace or difficulty by a step",
};

function WaySettings({ name }: { name: "road" | "trail" }) {
  const { rules, rule } = useProcedure();
  const way = fieldsOf(fieldsOf(rule("movement"))(name));
  const { effect, difficulty } = rules.movement[name];
  return (
    <Line>
      A {name} <Choice label={`What a ${name} does`} of={WAY_EFFECTS} {...way("effect")} />
      {(effect === "multiply" || effect === "replace") && (
        <>
          <NumberBlank label={`Speed on a ${name}`} {...way("speed")} />
          <span className="muted whole">
            , up to <MaybeNumber label={`The most on a ${name}`} blank="any" {...way("most")} /> a day
          </span>
        </>
      )}
      {(difficulty !== undefined || Object.keys(rules.difficulties).length > 0) && (
        <span className="muted">
          , and is never easier than{" "}
          <PickOne
            label={`The easiest on a ${name}`}
            from="difficulties"
            none="the easiest"
            {...way("difficulty")}
          />
        </span>
      )}
    </Line>
  );
}

function Difficulties() {
  const { rules, rule } = useProcedure();
  const entries = entriesOf(rule("difficulties"));
  const { on } = rules.navigation;
  return (
    <>
      <p className="muted small">
        Each terrain can have one. Roads, weather and hardship move it up or down by steps.
      </p>
      {entries.length > 0 && (
        <Table className={styles.grid} columns={["Difficulty", "Speed", on && "Navigation", " "]}>
          {entries.map(({ id, remove, ...bound }) => {
            const [difficulty, { name }] = [fieldsOf(bound), bound.value];
            return (
              <tr key={id}>
                <td>
                  <NameBlank label="Name of the difficulty" {...difficulty("name")} />
                </td>
                <td>
                  <NumberBlank label={`${name}: speed`} {...difficulty("speed")} />
                </td>
                {on && (
                  <td>
                    <MaybeNumber label={`${name}: navigation`} {...difficulty("navigation")} />
                  </td>
                )}
                <td>
                  <Remove what={name} onClick={remove} />
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      <Line>
        <AddNamed
          label="A difficulty"
          noun="difficulty"
          onAdd={(name) => addEntry(rule("difficulties"), difficultySchema.parse({ name }))}
        />
      </Line>
    </>
  );
}

function ModeSettings(bound: Bound<Mode>) {
  const { rules } = useProcedure();
  const mode = fieldsOf(bound);
  return (
    <>
      <Line>
        <NameBlank label="Name of the mount or boat" {...mode("name")} /> covers{" "}
        <MaybeNumber label="Its own distance a day" blank="usual" {...mode("miles")} /> {rules.movement.unit}{" "}
        a day, multiplied by <NumberBlank label="Its speed" {...mode("speed")} />, in{" "}
        <MaybeNumber label={`Its ${turnsOf(rules)} of travel`} blank="usual" {...mode("turns")} />{" "}
        {turnsOf(rules)}.
      </Line>
      <Tick {...mode("ignoresTerrain")}>It ignores terrain</Tick>
      <Tick {...mode("afloat")}>It is a boat, for rivers and open water</Tick>
      <Tick {...mode("sails")}>Its speed depends on the wind</Tick>
      <Tick {...mode("restful")}>They can sleep on the way</Tick>
    </>
  );
}

const BASES = { fixed: "one distance", paces: "a choice of paces", slowest: "the slowest member" };

export function MovementSettings() {
  const { rules, rule, change } = useProcedure();

  const movement = fieldsOf(rule("movement"));
  const { base } = rules.movement;
  const grades = Object.values(rules.difficulties)
    .map(({ name }) => name)
    .join(", ");
  function rebase(edit: (was: typeof base) => typeof base) {
    movement("base").change(edit);
    if (edit(base) === "paces") change(withPaces);
  }
  return (
    <>
      <Line>
        A day's travel is set by <Choice label="Speed comes from" of={BASES} value={base} change={rebase} />
        {base === "fixed" ? (
          <>
            {" "}
            of <NumberBlank label="Distance a day" {...movement("miles")} />
          </>
        ) : (
          ", in "
        )}
        <Choice label="Distances are in" of={{ miles: "miles", hexes: "hexes" }} {...movement("unit")} />
      </Line>
      {base === "paces" && <Paces />}
      {base === "slowest" && <Slowest />}
      <WaySettings name="road" />
      <WaySettings name="trail" />
      <Optional
        label="Crossing a river with no road or trail has a cost"
        initial={() => tollSchema.parse({ effect: { delay: 0.5 } })}
        {...movement("ford")}
      >
        {(ford) => <TollSettings {...ford} />}
      </Optional>
      <More title={`Steps of difficulty${grades && `: ${grades}`}`}>
        <Difficulties />
      </More>
      <h3 className="eyebrow">Mounts and boats</h3>
      <EntryList
        path="movement"
        noun="mount or boat"
        label="A mount or boat"
        table={rule("modes")}
        sentence={(mode) => modeSentence(rules, mode)}
        Settings={ModeSettings}
        create={(name) => modeSchema.parse({ name })}
      />
    </>
  );
}
