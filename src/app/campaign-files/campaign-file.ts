import { readFileSync, statSync, writeFileSync } from "node:fs";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import { audit } from "../../campaign/engine/audit";
import type { Campaign } from "../../campaign/engine/campaign";
import { joinNotes } from "../../campaign/engine/players-notes";
import type { Entry } from "../../campaign/engine/store";
import { LARGEST_CAMPAIGN } from "../../formats/limits";
import { createFile, isWhole } from "../../storage/file";
import { withScratchFile } from "../../storage/scratch";
import { isDamage } from "../../storage/sqlite";
import { asOneEntry } from "../importing/one-entry";
import { loadScratch } from "./campaigns";
import { newIdentity } from "./filing";

/** Writes a campaign to a new file, and reads it all back. Returns false if the copy is no good. */
export function copiedWhole({ store }: Campaign, path: string): boolean {
  try {
    store.copyTo(path);
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
  return isWhole(path);
}

/** Writes the whole campaign as one file: its state, its journal and undo history, its pictures and players' notes. */
export function writeCampaign(campaign: Campaign, path: string): Refusal | undefined {
  if (!copiedWhole(campaign, path))
    return refuse("The campaign's file is damaged, so it was not exported. Restore a backup.");
  return statSync(path).size > LARGEST_CAMPAIGN
    ? refuse(
        `It is over ${LARGEST_CAMPAIGN / 2 ** 20} MB, which is too large to export. Copy its file instead.`,
      )
    : undefined;
}

export function campaignBytes(campaign: Campaign): Result<Uint8Array> {
  return withScratchFile((path) => writeCampaign(campaign, path) ?? readFileSync(path));
}

/** Opens a scratch copy of a campaign's file as a campaign of its own, and checks that it is whole. */
export function loadChecked(path: string): Result<Campaign> {
  const source = loadScratch(path);
  if (isRefusal(source)) return refuse(source.refused.replace(path, "it"));
  const [fault] = audit(source.store);
  const refusal =
    fault === undefined ? source.store.keepIdentity(newIdentity()) : refuse(`It is damaged: ${fault}`);
  if (refusal !== undefined) source.store.close();
  return refusal ?? source;
}

/** Opens the bytes of a campaign's file as a campaign of its own, and checks that it is whole. */
export function withCampaignBytes<Value>(
  bytes: Uint8Array,
  work: (source: Campaign) => Result<Value>,
): Result<Value> {
  return withScratchFile((path) => {
    writeFileSync(path, bytes);
    const source = loadChecked(path);
    if (isRefusal(source)) return source;
    try {
      return work(source);
    } finally {
      source.store.close();
    }
  });
}

export function describeCampaign({ game: { state, ruleset } }: Campaign) {
  return {
    name: state.settings.name,
    ruleset: ruleset.id,
    rules: ruleset.name,
    date: state.worldReport.date,
  };
}

/** Makes a new file of an exported campaign. It never overwrites. */
export function copyCampaign(source: Campaign, path: string): Result<string> {
  const copy = (partial: string) => {
    if (!copiedWhole(source, partial)) throw new Error("the copy did not read back whole");
  };
  return createFile(path, copy) ?? path;
}

/** Gives a campaign the state of another, as one undo step. Each keeps its own journal, and players' notes are added. */
export function adoptCampaign(campaign: Campaign, source: Campaign): Result<Entry> {
  const { state, ruleset } = source.game;
  if (ruleset !== campaign.game.ruleset)
    return refuse(
      `It is a campaign of ${ruleset.name}, and this is one of ${campaign.game.ruleset.name}. Import it into a new file.`,
    );
  const portraits = Object.values(state.characters).map(({ portrait }) => portrait);
  const unkept = [state.map?.picture?.id, ...Object.values(state.illustrations), ...portraits].map(
    (id = "") => {
      const picture = source.store.picture(id);
      return picture && campaign.store.keepPicture(id, picture);
    },
  );
  const entry =
    unkept.find(isRefusal) ??
    asOneEntry(
      campaign,
      `Import ${state.settings.name}`,
      "edit",
      (context) => void Object.assign(context.state, state),
    );
  if (isRefusal(entry)) return entry;
  const { store } = campaign;
  return store.keepPlayersNotes(joinNotes(store.playersNotes(), source.store.playersNotes())) ?? entry;
}
