import { distance, type Hex, sameHex } from "../../../base/hex/hex";
import { type Rumour, TRUTHS } from "../../../world/gazetteer/records";
import { hexLabel, placeName } from "../../../world/map/atlas";
import { Button } from "../../ui/button";
import { addressOf, go } from "../routing";
import { useSession } from "../session";
import { AddButton, EntryPage } from "./entry-page";
import { Facts, placeLinks, Secret, Sheet } from "./sheet";

function Follow({ hex }: { hex: Hex }) {
  const { id, atlas, group, give } = useSession();
  async function follow() {
    const refusal = await give("orders", { group: group.id, destination: hexLabel(atlas, hex) });
    if (refusal === undefined) go(addressOf(id));
  }
  return !sameHex(hex, group.at) && <Button onClick={follow}>Head there</Button>;
}

function RumourSheet({ entry: rumour }: { entry: Rumour }) {
  const { atlas, screen, give } = useSession();
  const { id, heard, settled } = rumour;
  const hearer = screen.groups.find((group) => group.id === rumour.heardBy);
  const mark = (label: string, change: object) => (
    <Button onClick={() => give("edit-rumour", { rumour: id, ...change })}>{label}</Button>
  );
  const known = hearer
    ? `Heard by ${hearer.name}, who have not reported`
    : settled
      ? "Followed up"
      : "The players' lead";
  return (
    <Sheet
      kind="rumour"
      id={id}
      glyph="beer-stein"
      title={rumour.text}
      known={heard && known}
      buttons={
        heard ? (
          <>
            {rumour.hex !== null && !settled && <Follow hex={rumour.hex} />}
            {mark(settled ? "Make it a lead again" : "Mark as followed up", { settled: !settled })}
            {mark("Mark as unheard", { heard: false, settled: false })}
          </>
        ) : (
          mark("Tell the players", { heard: true, settled: false })
        )
      }
    >
      <Facts
        facts={{
          "Points to": placeLinks(atlas, [rumour.hex]),
          Told: placeLinks(atlas, [rumour.toldAt]) ?? "Anywhere",
        }}
      />
      <Secret text={`${TRUTHS[rumour.truth]}. ${rumour.secret}`} />
    </Sheet>
  );
}

export function RumoursPage() {
  const { atlas, gazetteer, group, give } = useSession();
  const rumours = Object.values(gazetteer.rumours);
  const away = ({ toldAt }: Rumour) => (toldAt === null ? 0 : distance(toldAt, group.at));
  const listed = (some: Rumour[], under: (rumour: Rumour) => string) =>
    some.map((rumour) => ({
      id: rumour.id,
      title: rumour.text,
      note: [TRUTHS[rumour.truth], rumour.hex && placeName(atlas, rumour.hex)].filter(Boolean).join(" · "),
      under: under(rumour),
      known: rumour.heard,
    }));
  const unheard = rumours.filter(({ heard }) => !heard).sort((a, b) => away(a) - away(b));
  const keyed = Object.values(atlas.sites).some((site) => site.rumours);
  const rows = [
    ...listed(
      rumours.filter(({ heard, settled }) => heard && !settled),
      () => "Leads",
    ),
    ...listed(unheard, ({ toldAt }) =>
      toldAt === null ? "Told anywhere" : `Told at ${placeName(atlas, toldAt)}`,
    ),
    ...listed(
      rumours.filter(({ heard, settled }) => heard && settled),
      () => "Followed up",
    ),
  ];
  return (
    <EntryPage
      kind="rumour"
      glyph="beer-stein"
      empty="There is no talk yet. The party hears rumours in settlements, and by asking around."
      buttons={
        <>
          <AddButton command="add-rumour" />
          <Button
            disabled={unheard.length === 0 && !keyed}
            onClick={() => give("hear-rumour", { group: group.id })}
          >
            Hear a rumour
          </Button>
        </>
      }
      records={gazetteer.rumours}
      rows={rows}
      Sheet={RumourSheet}
      where={({ hex }) => ({ hex })}
    />
  );
}
