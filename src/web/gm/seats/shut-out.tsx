import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { useSharing } from "../players/use-sharing";

/** Phones are shut out at every start, so after a restart those with seats look asleep until the GM lets them join. */
export function ShutOut() {
  const { sharing, change, problem } = useSharing();
  if (sharing === undefined || sharing.urls.length > 0) return null;
  const { seats } = sharing.seats;
  if (seats.length === 0 || seats.some(({ here }) => here)) return null;
  return (
    <>
      <div className="beside small">
        <p className="muted grow">Wayworn is closed to phones.</p>
        <Button className="whole" onClick={() => change({ lan: true })}>
          Let phones join
        </Button>
      </div>
      <Problem text={problem} small />
    </>
  );
}
