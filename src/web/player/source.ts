import type { PageContents } from "../../app/exporting/page-contents";
import type { JournalLine } from "../../campaign/views/player-view";
import type { Backdrop } from "../map/scene";

// The screen asks the GM's computer for what it shows, unless it is an exported page, which holds it all.

export const contents: PageContents | null = JSON.parse(
  document.getElementById("contents")?.textContent ?? "null",
);

export function pictureAddress(id: string | undefined): string | undefined {
  return id && (contents === null ? `shown/${id}` : contents.portraits[id]);
}

export async function wholeJournal(): Promise<JournalLine[]> {
  return contents?.screen.journal ?? (await fetch("journal")).json();
}

export async function mapPicture(): Promise<Backdrop | undefined> {
  if (contents !== null && contents.picture === undefined) return undefined;
  const answer = await fetch(contents?.picture?.uri ?? "picture");
  const box = contents?.picture?.box ?? JSON.parse(answer.headers.get("picture-box") ?? "null");
  return box === null ? undefined : { box, image: await createImageBitmap(await answer.blob()) };
}
