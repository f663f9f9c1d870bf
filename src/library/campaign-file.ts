import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { audit } from "../campaign/audit";
import type { Campaign } from "../campaign/campaign";
import type { Entry } from "../campaign/store";
import { isRefusal, messageOf, type Result, refuse } from "../core/refusal";
import { loadCampaign } from "./campaigns";
import { asOneStep } from "./one-step";

function withScratchFile<Value>(work: (path: string) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), "wayworn-"));
  try {
    return work(join(folder, "campaign.wayworn"));
  } finally {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows holds a database's file for a while after it is closed, and clears its own temporary folder.
    }
  }
}

/** The whole campaign as one file: its state, its journal and undo history, and its pictures. */
export function campaignBytes({ store }: Campaign): Uint8Array {
  return withScratchFile((path) => {
    store.copyTo(path);
    return readFileSync(path);
  });
}

/** Opens a copy of a campaign's file, and checks that it is whole. */
export function withCampaignBytes<Value>(
  bytes: Uint8Array,
  work: (source: Campaign) => Result<Value>,
): Result<Value> {
  return withScratchFile((path) => {
    writeFileSync(path, bytes);
    const source = loadCampaign(path, { readOnly: true });
    if (isRefusal(source))
      return refuse(source.refused.replace(path, "it").replace(/ It was left untouched.*/s, ""));
    try {
      const [fault] = audit(source.store);
      return fault === undefined ? work(source) : refuse(`It is damaged: ${fault}`);
    } finally {
      source.store.close();
    }
  });
}

export function describeCampaign({ game: { state, ruleset } }: Campaign) {
  return { name: state.settings.name, ruleset: ruleset.id, rules: ruleset.name, date: state.bulletin.date };
}

/** Makes a new file of an exported campaign. It never overwrites. */
export function copyCampaign(source: Campaign, path: string): Result<string> {
  try {
    writeFileSync(path, campaignBytes(source), { flag: "wx" });
    return path;
  } catch (error) {
    return refuse(`Cannot create ${path}: ${messageOf(error)}`);
  }
}

/** Gives a campaign the state of another, as one undo step. Each keeps its own journal. */
export function adoptCampaign(campaign: Campaign, source: Campaign): Result<Entry> {
  const { state, ruleset } = source.game;
  if (ruleset !== campaign.game.ruleset)
    return refuse(
      `It is a campaign of ${ruleset.name}, and this is one of ${campaign.game.ruleset.name}. Import it into a new file.`,
    );
  const id = state.map?.picture?.id;
  const picture = id === undefined ? undefined : source.store.picture(id);
  return (
    (id !== undefined && picture !== undefined ? campaign.store.keepPicture(id, picture) : undefined) ??
    asOneStep(
      campaign,
      `Import ${state.settings.name}`,
      "edit",
      (context) => void Object.assign(context.state, state),
    )
  );
}
