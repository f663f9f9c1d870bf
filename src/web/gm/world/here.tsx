import { type Hex, sameHex } from "../../../base/hex/hex";
import { bandAt } from "../../../world/gazetteer/bands";
import { brief } from "../../../world/gazetteer/entries";
import { upcoming } from "../../../world/gazetteer/occurrences";
import { plainText } from "../../../world/map/links";
import { useSession } from "../session";
import { entryLinks, Facts } from "./sheet";

const LONGEST_RUMOUR = 40;

/** What the gazetteer has at a hex. */
export function Here({ hex }: { hex: Hex }) {
  const { atlas, gazetteer, screen } = useSession();
  const { people, factions, bands, rumours, calendar } = gazetteer;
  const isHere = (other: Hex | null) => other !== null && sameHex(other, hex);
  const events = upcoming(gazetteer, calendar).flatMap(({ event: { id, title, hex } }) =>
    isHere(hex) ? { id, name: plainText(title) } : [],
  );
  const talk = Object.values(rumours).flatMap(({ id, text, hex }) =>
    isHere(hex) ? { id, name: brief(text, LONGEST_RUMOUR) } : [],
  );
  const facts = {
    "Seat of": entryLinks(
      "faction",
      Object.values(factions).filter(({ seat }) => isHere(seat)),
    ),
    People: entryLinks(
      "person",
      Object.values(people).filter(({ hex }) => isHere(hex)),
    ),
    Bands: entryLinks(
      "band",
      Object.values(bands).filter((band) => isHere(bandAt(atlas, band, screen.minute))),
    ),
    Events: entryLinks("event", events),
    Rumours: entryLinks("rumour", talk),
  };
  if (!Object.values(facts).some(Boolean)) return null;
  return (
    <section className="secret small" aria-label="Who is here">
      <b>GM only</b>
      <Facts facts={facts} />
    </section>
  );
}
