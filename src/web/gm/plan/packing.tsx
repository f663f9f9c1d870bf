import { useState } from "react";
import { optionsOf } from "../../../base/fields";
import { count, figure, percent } from "../../../base/words";
import type { PackingList } from "../../../planner/packing";
import type { Question } from "../../../planner/question";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Table } from "../../ui/table";
import { streamingApi } from "../api";
import { useSession } from "../session";
import styles from "./plan.module.css";
import { useNews } from "./use-news";

const CONFIDENCES = [0.8, 0.9, 0.95, 0.99].map((share) => ({ id: String(share), label: percent(share) }));

function List({ lines, total, units }: PackingList) {
  const cost = ({ weight, price }: typeof total) => (
    <>
      <td>{`${figure(weight)} ${units.weight}`}</td>
      <td>{price === 0 ? "nothing" : `${figure(price)} ${units.price}`}</td>
    </>
  );
  const foot = (
    <tr>
      <th scope="row" colSpan={3}>
        In all
      </th>
      {cost(total)}
    </tr>
  );
  return (
    <Table
      foot={foot}
      className={styles.planTable}
      columns={["Item", "Carry", "They have", "Weight", "To buy"]}
    >
      {lines.map((line) => (
        <tr key={line.id}>
          <th scope="row">{line.name}</th>
          <td>
            <b>{line.shown?.amount ?? figure(line.amount)}</b>
          </td>
          <td>{line.shown?.held ?? figure(line.held)}</td>
          {cost(line)}
        </tr>
      ))}
    </Table>
  );
}

/** The least that gets everyone there. It tries dozens of loads, and so waits to be asked. */
export function Packing({ question, plan, version }: { question: Question; plan: number; version: string }) {
  const { id } = useSession();
  const [aim, setAim] = useState({ confidence: 0.9, mayGoShort: false });
  const body = { id, question, plan, aim };
  const [asked, setAsked] = useState<string>();
  const asking = JSON.stringify([body, version]);
  const wanted = asked === asking ? body : null;
  const { news, problem, running } = useNews(streamingApi.planner.packing, wanted, version);
  return (
    <section className="card stack" aria-label="Packing list">
      <div className="spread">
        <h3>What should they carry?</h3>
        {running ? (
          <Button onClick={() => setAsked(undefined)}>Stop, after {count(news.tried ?? 0, "load")}</Button>
        ) : (
          <Button disabled={wanted !== null} onClick={() => setAsked(asking)}>
            Find the least load
          </Button>
        )}
      </div>
      <div className="row">
        <Segments
          label="Confidence"
          options={CONFIDENCES}
          value={String(aim.confidence)}
          onChange={(share) => setAim({ ...aim, confidence: Number(share) })}
        />
        <span>sure that all arrive</span>
        <Segments
          label="How they arrive"
          options={optionsOf({ fed: "never short", alive: "alive" })}
          value={aim.mayGoShort ? "alive" : "fed"}
          onChange={(how) => setAim({ ...aim, mayGoShort: how === "alive" })}
        />
      </div>
      {problem !== undefined && <p className="problem">{problem}</p>}
      {news.list !== undefined && (
        <>
          <p className={news.list.enough ? undefined : "problem"} role="status">
            {news.verdict}
          </p>
          <List {...news.list} />
        </>
      )}
    </section>
  );
}
