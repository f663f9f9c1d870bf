import { clsx } from "clsx";
import type { ExportKind } from "../../../app/exporting/export-kinds";
import { Problem } from "../../forms/problem";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { askForFile } from "../api";
import { useSession } from "../session";
import { useRequest } from "../use-request";
import styles from "./exporting.module.css";

interface Offer {
  as: ExportKind;
  title: string;
  text: string;
  needsMap?: boolean;
  /** It has no version for players. */
  secret?: boolean;
  /** It has no version for the GM. */
  open?: boolean;
}

const OFFERS: Offer[] = [
  {
    as: "print",
    title: "Print pack",
    text: "The party sheet, with any map, key and gazetteer, for A4 or Letter",
  },
  {
    as: "players-page",
    title: "Players' page",
    text: "One file for their phones, between game nights",
    open: true,
  },
  { as: "png", title: "Map as PNG", text: "For a chat or another tabletop", needsMap: true },
  { as: "svg", title: "Map as SVG", text: "Sharp at any size", needsMap: true },
  { as: "csv", title: "Key as CSV", text: "Edit it in a spreadsheet, and import it again", needsMap: true },
  { as: "text-mapper", title: "Text Mapper", text: "Terrain, names, roads and rivers", needsMap: true },
  { as: "obsidian", title: "Map for Obsidian", text: "A note for its Text Mapper plugin", needsMap: true },
  { as: "gazetteer", title: "Gazetteer", text: "People, factions, rumours and dates, as Markdown" },
  { as: "journal", title: "Journal", text: "As Markdown" },
  { as: "foundry", title: "Tables for Foundry", text: "A zip, with a file for each table", secret: true },
  {
    as: "campaign",
    title: "The whole campaign",
    text: "One file, for a backup or another computer",
    secret: true,
  },
];

export function ExportDialog({ onClose }: { onClose(): void }) {
  const { id, atlas } = useSession();
  const { request, problem } = useRequest();
  const save = (as: ExportKind, player: boolean) =>
    request(askForFile({ what: "export", id, as, player }), (file) => deliver(as, file));

  function deliver(as: ExportKind, file: File) {
    const page = as === "print" ? open(URL.createObjectURL(new Blob([file], { type: "text/html" }))) : null;
    if (page === null) download(file.name, file);
    else page.addEventListener("load", () => page.print());
  }

  return (
    <Dialog title="Export or print" onClose={onClose}>
      <ul className={clsx("ruled", styles.exports)}>
        {OFFERS.filter(({ needsMap }) => !needsMap || atlas.map !== null).map(
          ({ as, title, text, secret, open }) => (
            <li key={as}>
              <p>
                <b>{title}</b>
                <br />
                <span className="muted small">{text}</span>
              </p>
              {!secret && (
                <Button aria-label={`${title}, players'`} onClick={() => save(as, true)}>
                  Players'
                </Button>
              )}
              {!open && (
                <Button className="secret" aria-label={`${title}, GM's`} onClick={() => save(as, false)}>
                  GM's
                </Button>
              )}
            </li>
          ),
        )}
      </ul>
      <p className="muted small">The players' versions are made from what they know alone.</p>
      <Problem text={problem} />
    </Dialog>
  );
}

export function ExportButton() {
  const { openForm } = useSession();
  return <Button onClick={() => openForm({ name: "export" })}>Export or print</Button>;
}
