import { readFileSync, statSync } from "node:fs";
import { isRefusal, type Result, refuse } from "../../base/result";
import { holdsCampaign, TELLING_BYTES } from "../../formats/campaign";
import { LARGEST_FILE, TOO_LARGE } from "../../formats/limits";
import { readFile } from "../../formats/read-file";
import { startOf } from "../../storage/snapshot";
import { type Exported, openExported } from "../campaign-files/exported";
import type { Choices } from "../importing/import-choices";
import type { Addition } from "../importing/imports";

/** A file that the GM has sent to the app. */
export interface Upload {
  path: string;
  fileName: string;
  choices: Choices;
}

type Source = Addition | ({ kind: "campaign" } & Exported);

async function read({ path, fileName, choices }: Upload): Promise<Result<Source>> {
  if (holdsCampaign(startOf(path, TELLING_BYTES))) {
    const exported = await openExported(path);
    return isRefusal(exported) ? exported : { kind: "campaign", ...exported };
  }
  if (statSync(path).size > LARGEST_FILE) return TOO_LARGE;
  const source = await readFile(readFileSync(path), fileName, choices);
  return isRefusal(source) || source.kind !== "campaign" ? source : refuse("It changed while it was read.");
}

/** Keeps the last reading of an upload, so that a file is read once for all its previews and its import. */
export function openSources() {
  let last: { path: string; options: string; source: Result<Source> } | undefined;

  function forget(): void {
    if (last !== undefined && "close" in last.source) last.source.close();
    last = undefined;
  }

  async function sourceOf(upload: Upload): Promise<Result<Source>> {
    const { as, reading, columns, orientation, shifted, joined } = upload.choices;
    const choices = { as, reading, columns, orientation, shifted, joined };
    const options = JSON.stringify(choices);
    const readsOneWay = last !== undefined && !isRefusal(last.source) && last.source.kind === "picture";
    if (last?.path !== upload.path || (last.options !== options && !readsOneWay)) {
      forget();
      last = { path: upload.path, options, source: await read({ ...upload, choices }) };
    }
    const { source } = last;
    return isRefusal(source)
      ? { ...source, refused: `${upload.fileName || "The pasted text"}: ${source.refused}` }
      : source;
  }

  return { sourceOf, forget };
}
