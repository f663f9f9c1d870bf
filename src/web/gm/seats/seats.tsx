import { Switch } from "../../forms/inputs";
import { Problem } from "../../forms/problem";
import { Button, QuietButton } from "../../ui/button";
import { namedOptions, Select } from "../../ui/choices";
import { everyoneOn, useSession } from "../session";
import styles from "./seats.module.css";
import { useSeats } from "./use-seats";

/** Which phone has which characters, and the notes that players have written. */
export function Seats() {
  const { screen } = useSession();
  const { side, rule, problem } = useSeats();
  if (side === undefined) return null;
  const everyone = namedOptions(everyoneOn(screen));
  return (
    <section className="stack close" aria-label="Seats">
      <h2>Seats</h2>
      {side.seats.length === 0 && (
        <p className="muted small">
          A player who scans the code picks a character, and you let them in. They can then pick a job, roll
          and plan on their phone.
        </p>
      )}
      <ul className="stack close">
        {side.seats.map(({ id: seat, asks, characters, here }) => {
          const held = everyone.filter(({ id }) => characters.includes(id));
          const name = held[0]?.label ?? asks ?? "nobody";
          const assign = (ids: string[]) => rule({ type: "assign", seat, characters: ids });
          return (
            <li key={seat} className="card stack close">
              <p className="spread small">
                <span className={styles.presence} data-here={here}>
                  {asks === undefined ? (here ? "Here" : "Asleep or away") : `Asks for ${asks}`}
                </span>
                <QuietButton
                  aria-label={`Free the seat of ${name}`}
                  onClick={() => rule({ type: "free", seat })}
                >
                  Free the seat
                </QuietButton>
              </p>
              <div className="chips">
                {held.map(({ id, label }) => (
                  <Button
                    key={id}
                    aria-label={`Take ${label} from this phone`}
                    onClick={() => assign(characters.filter((each) => each !== id))}
                  >
                    {label} ×
                  </Button>
                ))}
                <Select
                  label={`Give the phone of ${name} a character`}
                  none="Add a character…"
                  options={everyone.filter((each) => !held.includes(each))}
                  value=""
                  onChange={(id) => assign([...characters, id])}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {side.seats.length > 0 && (
        <Switch
          label="Players with a seat roll and choose on their phones"
          on={side.rolling}
          onChange={(on) => rule({ type: "rolling", on })}
        />
      )}
      {side.notes.length > 0 && <h3>Players' notes</h3>}
      {side.notes.map(({ id, by, text, label }) => (
        <p key={id} className="spread">
          <span className="grow">
            <b>{by}:</b> {text} <span className="muted">{label}</span>
          </span>
          <QuietButton
            aria-label={`Remove the note ${text}`}
            onClick={() => rule({ type: "drop-note", entry: id })}
          >
            Remove
          </QuietButton>
        </p>
      ))}
      <Problem text={problem} small />
    </section>
  );
}
