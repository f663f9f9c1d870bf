import { distance } from "../../../base/hex/hex";
import type { Npc } from "../../../world/gazetteer/records";
import { placeName } from "../../../world/map/atlas";
import { useSession } from "../session";
import { AddButton, EntryPage } from "./entry-page";
import { Aloud, entryLinks, Facts, placeLinks, Secret, ShareButton, Sheet } from "./sheet";

function PersonSheet({ entry: person }: { entry: Npc }) {
  const { atlas, gazetteer } = useSession();
  return (
    <Sheet
      kind="person"
      id={person.id}
      glyph="meeple"
      title={person.name}
      subtitle={person.role}
      known={person.shared && "Players know of them"}
      buttons={<ShareButton kind="person" entry={person} />}
    >
      <Aloud text={person.about} />
      <Facts
        facts={{
          Wants: person.wants,
          "Found at": placeLinks(atlas, [person.hex]),
          Faction: entryLinks("faction", [gazetteer.factions[person.faction ?? ""]]),
        }}
      />
      <Secret text={person.secret} />
    </Sheet>
  );
}

export function PeoplePage() {
  const { atlas, gazetteer, group } = useSession();
  const away = ({ hex }: Npc) => (hex === null ? Number.MAX_SAFE_INTEGER : distance(hex, group.at));
  const rows = Object.values(gazetteer.people)
    .sort((a, b) => away(a) - away(b) || a.name.localeCompare(b.name))
    .map(({ id, name, role, hex, shared }) => ({
      id,
      title: name,
      note: role,
      under: hex === null ? "Anywhere" : placeName(atlas, hex),
      known: shared,
    }));
  return (
    <EntryPage
      kind="person"
      glyph="meeple"
      empty="Nobody lives here yet. Add a person, and then link to them from any text with [[their name]]."
      buttons={<AddButton command="add-person" />}
      records={gazetteer.people}
      rows={rows}
      Sheet={PersonSheet}
      where={({ hex }) => ({ hex })}
    />
  );
}
