import type { ReactNode } from "react";
import { capitalised } from "../../../../base/words";
import { QuietButton } from "../../../../web/ui/button";
import { Table } from "../../../../web/ui/table";
import { landformField } from "../../../../world/map/terrain";
import type { Rules } from "../../procedure";
import { rollsIn } from "../../procedure/references";
import type { Ground } from "../../procedure/travel";
import {
  AddNamed,
  GlyphBlank,
  Line,
  MaybeDice,
  MaybeNumber,
  NameBlank,
  NumberBlank,
  Several,
  Tick,
} from "./blanks";
import { addEntry, type Bound, type Entry, entriesOf, fieldsOf, useProcedure } from "./bound";
import { PickOne } from "./picks";
import { Additions, useOpened } from "./sentence";
import { newTerrain } from "./stock";
import styles from "./tables.module.css";

interface Column {
  title: string;
  cell(ground: ReturnType<typeof fieldsOf<Ground>>, label: string): ReactNode;
}

const LANDFORMS = landformField.options.map((id) => ({ id, label: capitalised(id) }));

/** A column is there only while some part reads it. */
function columnsFor(rules: Rules): Column[] {
  const { movement, events, navigation, difficulties } = rules;
  const grades = Object.values(difficulties);
  const graded = grades.length > 0 && grades.every((each) => each.navigation !== undefined);
  const target = (against: "navigation" | "forage" | "search"): Column | undefined => {
    const roll = rollsIn(rules).find(([, each]) => each.against === against)?.[1];
    const lostOn = against === "navigation" && navigation.roll.passes === "above";
    return (
      roll && {
        title: lostOn ? "Lost on up to" : capitalised(against),
        cell: (ground, label) => (
          <MaybeNumber label={label} blank={String(roll.target)} {...ground(against)} />
        ),
      }
    );
  };
  const [first] = events.results;
  const columns: (Column | false | undefined)[] = [
    movement.on && {
      title: "Speed ×",
      cell: (ground, label) => <NumberBlank label={label} {...ground("speed")} />,
    },
    movement.on &&
      movement.base === "paces" && {
        title: "Fastest pace",
        cell: (ground, label) => <PickOne label={label} from="paces" none="Any" {...ground("topPace")} />,
      },
    movement.on &&
      grades.length > 0 && {
        title: "Difficulty",
        cell: (ground, label) => (
          <PickOne label={label} from="difficulties" none="The easiest" {...ground("difficulty")} />
        ),
      },
    !(movement.on && graded) && target("navigation"),
    target("forage"),
    target("search"),
    events.on && {
      title: "Event dice",
      cell: (ground, label) => <MaybeDice label={label} blank={events.dice} {...ground("eventDice")} />,
    },
    events.on &&
      first && {
        title: `${first.name} on up to`,
        cell: (ground, label) => (
          <MaybeNumber label={label} blank={String(first.upTo)} {...ground("eventChance")} />
        ),
      },
  ];
  return columns.flatMap((column) => column || []);
}

function RareSettings(bound: Bound<Ground>) {
  const ground = fieldsOf(bound);
  return (
    <>
      <Line>
        It is drawn with <GlyphBlank label="Icon" {...ground("glyph")} />
      </Line>
      <Tick {...ground("watered")}>Water is easy to find</Tick>
      <Tick {...ground("afloat")}>It needs a boat</Tick>
      <Tick {...ground("impassable")}>It is impassable without a road or trail</Tick>
      <Line>
        Exploring takes{" "}
        <NumberBlank label="Exploring takes this many times as long" {...ground("searchTime")} /> times as
        long.
      </Line>
      <Line>
        Encounters come from{" "}
        <PickOne
          label="Encounter table"
          from="tables"
          none="the table for its landform"
          {...ground("encounters")}
        />
        , at <MaybeDice label="Encounter distance" blank="usual" {...ground("distance")} /> feet.
      </Line>
      <Line>
        For maps, stocking and encounters, it stands in for{" "}
        <Several label="Stands in for" of={LANDFORMS} {...ground("landforms")} />
      </Line>
    </>
  );
}

function Row({ entry, columns }: { entry: Entry<Ground>; columns: Column[] }) {
  const { open, toggle } = useOpened(`terrains/${entry.id}`);
  const ground = fieldsOf(entry);
  const { name, colour } = entry.value;
  return (
    <>
      <tr>
        <th scope="row">
          <span className="beside close">
            <input
              className={styles.colour}
              type="color"
              aria-label={`${name}: colour`}
              value={colour}
              onChange={({ target: { value } }) => ground("colour").change(() => value)}
            />
            <NameBlank label="Name of the terrain" {...ground("name")} />
          </span>
        </th>
        {columns.map(({ title, cell }) => (
          <td key={title}>{cell(ground, `${name}: ${title}`)}</td>
        ))}
        <td>
          <QuietButton aria-label={`More about ${name}`} aria-expanded={open} onClick={toggle}>
            {open ? "Close" : "More"}
          </QuietButton>
        </td>
      </tr>
      {open && (
        <tr>
          <td colSpan={columns.length + 2} className={styles.opened}>
            <RareSettings {...entry} />
            <QuietButton
              onClick={() => {
                toggle();
                entry.remove();
              }}
            >
              Remove {name}
            </QuietButton>
          </td>
        </tr>
      )}
    </>
  );
}

export function TerrainTable() {
  const { rules, rule } = useProcedure();
  const columns = columnsFor(rules);
  return (
    <>
      <div className={styles.wide}>
        <Table
          className={styles.grid}
          aria-label="Terrain"
          columns={["Terrain", ...columns.map(({ title }) => title), " "]}
        >
          {entriesOf(rule("terrains")).map((entry) => (
            <Row key={entry.id} entry={entry} columns={columns} />
          ))}
        </Table>
      </div>
      <Additions>
        <AddNamed
          label="A terrain"
          noun="terrain"
          onAdd={(name) => addEntry(rule("terrains"), newTerrain(name))}
        />
        <span className="muted small">
          A column appears once a part reads it. 0.33 and 0.67 count as exact thirds.
        </span>
      </Additions>
    </>
  );
}
