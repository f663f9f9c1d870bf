import { count } from "../../../base/words";
import { bandAt } from "../../../world/gazetteer/bands";
import { type Band, ROUTE_ENDS } from "../../../world/gazetteer/records";
import { placeName } from "../../../world/map/atlas";
import { useSession } from "../session";
import { AddButton, EntryPage } from "./entry-page";
import { Aloud, entryLinks, Facts, placeLinks, Secret, Sheet } from "./sheet";

const walks = ({ route }: Band) => route.length > 1;

function BandSheet({ entry: band }: { entry: Band }) {
  const { atlas, gazetteer, screen } = useSession();
  return (
    <Sheet kind="band" id={band.id} glyph={band.glyph} title={band.name} known={false}>
      <Aloud text={band.aloud} />
      <Facts
        facts={{
          "Now at": placeLinks(atlas, [bandAt(atlas, band, screen.minute)]),
          Route: walks(band) && placeLinks(atlas, band.stops),
          Pace: walks(band) && `${count(band.milesPerDay, "mile")} a day`,
          "At its end": walks(band) && ROUTE_ENDS[band.atEnd],
          Faction: entryLinks("faction", [gazetteer.factions[band.faction ?? ""]]),
        }}
      />
      <Secret text={band.secret} />
    </Sheet>
  );
}

export function BandsPage() {
  const { atlas, gazetteer, screen } = useSession();
  const hexOf = (band: Band) => bandAt(atlas, band, screen.minute);
  const rows = Object.values(gazetteer.bands).map((band) => ({
    id: band.id,
    title: band.name,
    note: placeName(atlas, hexOf(band)),
    under: walks(band) ? "Walking" : "Standing",
    known: false,
  }));
  return (
    <EntryPage
      kind="band"
      glyph="old-wagon"
      empty={
        atlas.map === null
          ? "Bands and caravans need a map to walk on."
          : "Nobody else is on the road. A band stands in a hex or walks a route, unseen until the party meets it."
      }
      buttons={atlas.map !== null && <AddButton command="add-band" />}
      records={gazetteer.bands}
      rows={rows}
      Sheet={BandSheet}
      where={(band) => ({ hex: hexOf(band), route: band.route })}
    />
  );
}
