import { clsx } from "clsx";
import { percent, signed } from "../../../../base/words";
import { useSession } from "../../../../web/gm/session";
import { Button, QuietButton } from "../../../../web/ui/button";
import { Select } from "../../../../web/ui/choices";
import { Icon } from "../../../../web/ui/glyph";
import type { DelveView } from "../../ruins/view";
import styles from "./delve.module.css";

export type Inside = NonNullable<DelveView["inside"]>;

/** Who tries the next way past. With "", it is whoever is best at it. */
export interface Doer {
  by: string;
  setBy(id: string): void;
}

/** Each way past what has stopped them, with who is best at it and their chance. */
export function Approaches({ faced, crew, by, setBy }: Pick<Inside, "faced" | "crew"> & Doer) {
  const { group, give, openForm } = useSession();
  if (faced.length === 0) return null;
  return (
    <>
      {faced.map(({ id, name, glyph, hazard, sign, approaches }) => (
        <section key={id} className={clsx("stack close", styles.approaches)} aria-label={name}>
          <div className="spread">
            <h2 className="problem">
              <Icon glyph={glyph} /> {name}
            </h2>
            <QuietButton
              className="ruling"
              onClick={() =>
                openForm({
                  name: "improvise",
                  title: `Another way past: ${name}`,
                  given: { hazard },
                  omit: ["hazard", "group"],
                })
              }
            >
              Another idea
            </QuietButton>
          </div>
          {sign && <p className={styles.aloud}>{sign}</p>}
          {approaches.map(({ id: method, name, check, detail, everyone, chance, rollers, edges, why }) => (
            <Button
              key={method}
              className={styles.approach}
              data-barred={why !== undefined}
              onClick={() => give("avoid-hazard", { method, by: by || undefined, group: group.id })}
            >
              <span>
                <span>
                  <b>{name}</b> <span className="muted small">{check}</span>
                </span>
                <span className="small">
                  {why ??
                    rollers
                      .map(
                        (each) =>
                          `${each.name} ${everyone ? percent(each.chance) : signed(each.bonus.value)}`,
                      )
                      .join(" · ")}
                </span>
                <span className="muted small">{[detail, !why && edges].filter(Boolean).join(" · ")}</span>
              </span>
              {why === undefined && (
                <span className={styles.chance}>
                  {percent(chance)}
                  {everyone && <small>all of them</small>}
                </span>
              )}
            </Button>
          ))}
        </section>
      ))}
      <Select label="Who tries it" options={crew} value={by} none="The best tries it" onChange={setBy} />
    </>
  );
}
