import { listed } from "../../../base/words";
import type { Ask } from "../../../campaign/engine/asking";
import { Button } from "../../ui/button";
import { DiceAsked } from "../dice-asked/dice-asked";
import { useSession } from "../session";
import type { SendEdit } from "../steps/use-editor";
import { ShutOut } from "./shut-out";
import { useSeats } from "./use-seats";

/** The dice card, with where each roll has gone, and the choices that players have made on their phones. */
export function DiceAndPhones({ asks, send }: { asks: readonly Ask[]; send: SendEdit }) {
  const { arriving } = useSession();
  const { side, seatOf, rule } = useSeats();
  const { told = {}, keptBack = [], spare = [], unused = [], chosen = [] } = side ?? {};
  function noteFor(ask: Ask) {
    if (arriving?.key === ask.step.key) return `· ${arriving.text}`;
    const seat = seatOf(ask.step.owner);
    if (seat === undefined) return undefined;
    if (keptBack.includes(ask.step.key)) return <span className="secret">· not asked yet</span>;
    return seat.here ? "· on their phone" : "· their phone is asleep";
  }
  return (
    <>
      <DiceAsked
        asks={asks.map((ask) => ({ ...ask, told: told[ask.step.key] ?? ask.told }))}
        send={send}
        noteFor={noteFor}
      />
      {asks.some(({ step }) => seatOf(step.owner)) && <ShutOut />}
      {keptBack.length > 0 && (
        <div className="beside">
          <p className="secret small grow">
            GM only. The phones have not been asked all of this, since they would not expect it.
          </p>
          <Button className="whole" onClick={() => rule({ type: "release" })}>
            Ask their phones
          </Button>
        </div>
      )}
      {spare.length > 0 && (
        <p className="secret small">
          GM only. Players expect to roll {listed(spare)}, so their phones ask. Nothing waits for it.
        </p>
      )}
      {unused.length > 0 && <p className="secret small">GM only. {listed(unused)}. Nothing turns on it.</p>}
      {chosen.map(({ key, text, by }) => (
        <p key={key} className="ruling small" role="status">
          {text}, from {by}.
        </p>
      ))}
    </>
  );
}
