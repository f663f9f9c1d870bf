import { clsx } from "clsx";
import { useState } from "react";
import { figure, signed } from "../../../../base/words";
import { useQueryAnswer } from "../../../../web/gm/rulesets/use-query-answer";
import { Button } from "../../../../web/ui/button";
import { Table } from "../../../../web/ui/table";
import type { LedgerView } from "../../downtime/view";
import styles from "./home.module.css";

export function Ledger() {
  const [skips, setSkips] = useState([0]);
  const skip = skips.at(-1);
  const { answer } = useQueryAnswer("ashfall/ledger", { skip });
  if (answer === undefined) return null;
  const { columns, closing, lines, opening, older } = answer;
  const balance = (label: string, amounts: LedgerView["closing"]) => (
    <tr className={styles.balance}>
      <td />
      <th scope="row">{label}</th>
      {columns.map(({ id }) => (
        <td key={id}>{figure(amounts[id] ?? 0)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <Table
        className={clsx("ruled", styles.ledger)}
        aria-label="Ledger"
        columns={["Day", "What", ...columns.map(({ name }) => name)]}
      >
        {balance(skip === 0 ? "Held now, by everyone" : "Carried forward", closing)}
        {lines.map(({ number, day, reason, amounts }) => (
          <tr key={number}>
            <td className="muted">{day}</td>
            <th scope="row">{reason}</th>
            {columns.map(({ id }) => {
              const amount = amounts[id];
              return (
                <td key={id} data-gain={amount === undefined ? undefined : amount > 0}>
                  {amount !== undefined && signed(amount)}
                </td>
              );
            })}
          </tr>
        ))}
        {balance(older === undefined ? "Held at the start" : "Brought forward", opening)}
      </Table>
      <p className="row">
        {skips.length > 1 && <Button onClick={() => setSkips(skips.slice(0, -1))}>Newer</Button>}
        {older !== undefined && <Button onClick={() => setSkips([...skips, older])}>Older</Button>}
      </p>
    </>
  );
}
