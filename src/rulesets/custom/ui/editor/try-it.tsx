import { clsx } from "clsx";
import { useEffect, useState } from "react";
import { optionsOf } from "../../../../base/fields";
import { count, figure, percent } from "../../../../base/words";
import type { Questions } from "../../../../kit/page-data";
import { Problem } from "../../../../web/forms/problem";
import { useKept } from "../../../../web/gm/drafts/use-kept";
import { useQueryAnswer } from "../../../../web/gm/rulesets/use-query-answer";
import { useSession } from "../../../../web/gm/session";
import { Button } from "../../../../web/ui/button";
import { optionsIn, Segments, Select } from "../../../../web/ui/choices";
import { Icon } from "../../../../web/ui/glyph";
import type { Chance } from "../../trying/odds";
import { useProcedure } from "./bound";

import styles from "./try-it.module.css";

type Tried = Questions["custom/try-it"]["answer"];

const WAYS = optionsOf({ none: "Off road", trail: "Trail", road: "Road" });
/** It waits this long after a key, so that a number is not tried while it is half typed. */
const PAUSE = 250;

function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function Chances({ title, chances }: { title: string; chances: readonly Chance[] }) {
  if (chances.length === 0) return null;
  return (
    <section className="stack tight" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      <dl className={styles.chances}>
        {chances.map(({ label, chance, rolls }) => (
          <div key={label}>
            <dt className="clipped" title={label}>
              {label} {rolls > 1 && <span className="muted small">{count(rolls, "roll")}</span>}
            </dt>
            <dd>
              <span className={styles.bar}>
                <span style={{ width: `${chance * 100}%` }} />
              </span>
              {percent(chance)}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Day({ turns }: Pick<Tried, "turns">) {
  return (
    <ol className={styles.turns} aria-label="A sample day">
      {turns.map(({ name, night, lines }, turn) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a turn has no identity but its place
        <li key={turn}>
          <h4>
            <Icon glyph={night ? "moon" : "sun"} /> {name}
          </h4>
          {lines.map(({ title, thrown, said, alert }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: nor has a line
            <p key={at} data-alert={alert}>
              {!said[0]?.startsWith(title) && <span className="muted">{title} </span>}
              {thrown && (
                <span className={styles.die} title={thrown.dice}>
                  {thrown.total}
                </span>
              )}{" "}
              {said.join(" ")}
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}

/** A sample day and its odds, under the procedure as it has been typed. `changed` is null while that cannot work. */
export function TryIt({ changed }: { changed: object | null }) {
  const { id, atlas } = useSession();
  const { rules } = useProcedure();
  const kept = useKept("try it", { terrain: "", way: "none", pace: "", push: false, day: 1 });
  const set = (changes: Partial<typeof kept.value>) => kept.set({ ...kept.value, ...changes });
  const { way, day } = kept.value;
  const terrains = optionsIn(rules.terrains);
  const terrain = (terrains.find((each) => each.id === kept.value.terrain) ?? terrains[0])?.id;
  const paces = rules.movement.on && rules.movement.base === "paces" ? optionsIn(rules.paces) : [];
  const pace = paces.find((each) => each.id === kept.value.pace)?.id;
  const push = rules.push.on && kept.value.push;

  const settled = useSettled(changed);
  const outing = {
    way: way === "road" || way === "trail" ? way : undefined,
    pace,
    push: Number(push),
    seed: `${id}/${day}`,
  } as const;
  const { answer: tried, problem: refused } = useQueryAnswer(
    "custom/try-it",
    settled && terrain ? { rules: { ...settled }, terrain, ...outing } : null,
  );
  const problem = changed === null ? "It can be tried again once every setting can work." : refused;

  return (
    <aside className={clsx("stack", styles.tryIt)} aria-label="Try it">
      <h2>Try it</h2>
      <div className={styles.outing}>
        <Select
          label="Terrain to try"
          options={terrains}
          value={terrain}
          onChange={(terrain) => set({ terrain })}
        />
        <Segments label="Way" options={WAYS} value={way} onChange={(way) => set({ way })} />
        {paces.length > 0 && (
          <Select
            label="Pace to try"
            none="Usual pace"
            options={paces}
            value={pace}
            onChange={(pace) => set({ pace })}
          />
        )}
        {rules.push.on && (
          <label className="beside close">
            <input type="checkbox" checked={push} onChange={({ target }) => set({ push: target.checked })} />
            Push on once
          </label>
        )}
      </div>
      <Problem text={problem} small />
      {tried && (
        <div className={styles.results} inert={problem !== undefined}>
          <p>
            <b className={styles.miles}>{count(tried.miles, "mile")}</b>{" "}
            <span className="muted">
              {atlas.map &&
                `or ${count(Number(figure(tried.miles / atlas.map.milesPerHex)), "hex", "hexes")} `}
              in a day, if nothing holds them up
            </span>
          </p>
          <Chances title="At least once that day" chances={tried.chances} />
          <Chances title="The weather" chances={tried.weather} />
          <section className="stack close">
            <div className="spread">
              <h3 className="eyebrow">A sample day</h3>
              <Button onClick={() => set({ day: day + 1 })}>
                <Icon glyph="rolling-dices" /> Roll another
              </Button>
            </div>
            <Day turns={tried.turns} />
          </section>
        </div>
      )}
    </aside>
  );
}
