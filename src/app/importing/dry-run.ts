import type { Campaign } from "../../campaign/engine/campaign";
import type { Commit } from "../../campaign/engine/store";

/** What a campaign that saves nothing would have saved. */
export interface Unsaved {
  commit?: Commit;
  picture?: { id: string; bytes: Uint8Array };
}

/** A campaign that saves nothing. A preview is an import into this, so it is refused whenever the import would be. */
export function dryRun(campaign: Campaign, unsaved: Unsaved = {}): Campaign {
  const { store } = campaign;
  let head = store.head();
  return campaign.over({
    ...store,
    head: () => head,
    commit(commit) {
      unsaved.commit = commit;
      head += 1;
      return undefined;
    },
    keepPicture: (id, bytes) => void Object.assign(unsaved, { picture: { id, bytes } }),
    keepProposal: () => undefined,
    keepPlayersNotes: () => undefined,
  });
}
