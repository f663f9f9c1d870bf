import { clsx } from "clsx";
import { Problem } from "../../forms/problem";
import { Button, QuietButton } from "../../ui/button";
import { useSession } from "../session";
import styles from "./seats.module.css";
import { useSeats } from "./use-seats";

/** Whoever asks to be let in, or to use or hand over something, over any page. Each is one press, and none takes the keys. */
export function Knocks() {
  const { give } = useSession();
  const { side, rule, problem } = useSeats();
  const waiting =
    side !== undefined && (side.requests.length > 0 || side.seats.some(({ asks }) => asks !== undefined));
  return (
    <aside
      className={clsx("floating stack close", styles.knocks)}
      aria-label="Players ask"
      aria-live="polite"
      hidden={!waiting}
    >
      {side?.seats.map(
        ({ id, asks, displaces }) =>
          asks !== undefined && (
            <div key={id} className="beside">
              <p className="grow">
                A phone asks to play <b>{asks}</b>
                {displaces && <span className="problem">, whom another phone has</span>}.
              </p>
              <Button
                className="ruling whole"
                aria-label={`Let in ${asks}`}
                onClick={() => rule({ type: "admit", seat: id })}
              >
                Let in
              </Button>
              <QuietButton aria-label={`Turn away ${asks}`} onClick={() => rule({ type: "free", seat: id })}>
                No
              </QuietButton>
            </div>
          ),
      )}
      {side?.requests.map(({ id, name, text, call }) => {
        const drop = () => rule({ type: "drop-request", entry: id });
        return (
          <div key={id} className="beside">
            <p className="grow">
              <b>{name}</b> asks to {text}.
            </p>
            <Button
              className="ruling whole"
              aria-label={`Allow ${name} to ${text}`}
              onClick={async () => (await give(call.name, call.input)) ?? drop()}
            >
              Allow
            </Button>
            <QuietButton aria-label={`Do not allow ${name} to ${text}`} onClick={drop}>
              No
            </QuietButton>
          </div>
        );
      })}
      <Problem text={problem} small />
    </aside>
  );
}
