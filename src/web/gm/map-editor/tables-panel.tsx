import { clsx } from "clsx";
import { useContext } from "react";
import { z } from "zod";
import { type Attachment, type RandomTable, rollsText, tableSchema } from "../../../base/tables";
import { count, listed } from "../../../base/words";
import { sameRegion } from "../../../world/map/regions";
import { Lists } from "../../forms/field-schema";
import { Button, QuietButton } from "../../ui/button";
import { formAbout } from "../commands/form-request";
import { addressOf, Link } from "../routing";
import { ruleIn, useSession } from "../session";
import styles from "./map-editor.module.css";
import { TableRows } from "./table-rows";

const tablesSchema = z.record(z.string(), tableSchema).catch({});

/** Every random table, to roll now or to attach to some country. */
export function TablesPanel({ onImport }: { onImport(): void }) {
  const { id: campaign, catalogue, screen, give, openForm } = useSession();
  const onMap = useContext(Lists)("regions");
  const tables = Object.entries(tablesSchema.parse(ruleIn(catalogue, "tables")));
  const terrainName = (id: string) => catalogue.terrains[id]?.name ?? `${id} (no such terrain)`;
  const regionName = (name: string) =>
    onMap.some(({ id }) => sameRegion(id, name)) ? name : `${name} (not on this map)`;
  const left = (id: string, rows: RandomTable["rows"]) =>
    rows.filter((row) => !screen.drawn[id]?.includes(rollsText(row))).length;
  function where({ terrains, regions, chance, when, time }: Attachment) {
    const places = listed([...terrains.map(terrainName), ...regions.map(regionName)]);
    const how = when === "instead" ? "In place of the game's own in" : `${chance} in 6 on ${when}`;
    return `${how} ${places}${time === undefined ? "" : `, by ${time}`}`;
  }
  return (
    <>
      <Button onClick={onImport}>Bring in your own tables</Button>
      <ul className={clsx("ruled", styles.tableList)} data-testid="table-list">
        {tables.toReversed().map(([id, { name, dice, rows, once, attached }]) => (
          <li key={id}>
            <p>
              {name} <span className="muted small">{dice}</span>
              {attached && <span className="secret small">{where(attached)}</span>}
              {(once || screen.drawn[id]) && (
                <span className={clsx("muted small", styles.rowsLeft)}>
                  {left(id, rows)} of {count(rows.length, "row")} left{" "}
                  {screen.drawn[id] && (
                    <QuietButton
                      className="ruling"
                      aria-label={`Put back the rows of ${name}`}
                      onClick={() => give("reset-table", { table: id })}
                    >
                      Put back
                    </QuietButton>
                  )}
                </span>
              )}
            </p>
            <QuietButton aria-label={`Roll on ${name}`} onClick={() => give("roll-table", { table: id })}>
              Roll
            </QuietButton>
            <QuietButton
              aria-label={`Attach ${name}`}
              onClick={() => openForm(formAbout("attach-table", { table: id }, `Attach ${name}`))}
            >
              Attach
            </QuietButton>
            <TableRows id={id} table={{ name, dice, rows }} />
          </li>
        ))}
      </ul>
      <p className="muted small">
        To read, change or remove one, see{" "}
        <Link href={`${addressOf(campaign, "rules")}/tables`}>Random tables</Link> on the Rules page.
      </p>
    </>
  );
}
