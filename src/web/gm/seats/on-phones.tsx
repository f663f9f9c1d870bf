import type { Ask } from "../../../campaign/engine/asking";
import { Button } from "../../ui/button";
import { DiceAsked } from "../dice-asked/dice-asked";
import { useSession } from "../session";
import type { SendEdit } from "../steps/use-editor";
import { useSeats } from "./use-seats";

/** The dice card, with where each roll has gone, and the choices that players have made on their phones. */
export function DiceAndPhones({ asks, send }: { asks: readonly Ask[]; send: SendEdit }) {
  const { arriving } = useSession();
  const { side, seatOf, rule } = useSeats();
  const isKeptBack = ({ step, telling }: Ask) =>
    telling && step.throw?.total === null && !side?.released.includes(step.key);
  function noteFor(ask: Ask) {
    if (arriving?.key === ask.step.key) return `· ${arriving.text}`;
    const seat = seatOf(ask.step.owner);
    if (seat === undefined) return undefined;
    if (isKeptBack(ask)) return <span className="secret">· not asked yet</span>;
    return seat.here ? "· on their phone" : "· their phone is asleep";
  }
  return (
    <>
      <DiceAsked asks={asks} send={send} noteFor={noteFor}>
        {asks.some((ask) => seatOf(ask.step.owner) && isKeptBack(ask)) && (
          <>
            <Button onClick={() => rule({ type: "release" })}>Ask their phones</Button>
            <p className="secret small">
              GM only. Being asked for this would tell them that something has happened.
            </p>
          </>
        )}
      </DiceAsked>
      {side?.chosen.map(({ key, text, by }) => (
        <p key={key} className="ruling small" role="status">
          {text}, from {by}.
        </p>
      ))}
    </>
  );
}
