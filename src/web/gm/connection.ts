import type { Catalogue } from "../../campaign/catalogue";
import type { AtlasView } from "../../campaign/gm-view";
import { isRefusal, type Refusal, type Result } from "../../core/refusal";
import type { Act, Screen } from "../../server/play-routes";
import { ask, campaignPath, UNREACHABLE } from "./api";

export interface Loaded {
  screen: Screen;
  atlas: AtlasView;
  catalogue: Catalogue;
}

export interface Snapshot {
  loaded: Result<Loaded> | undefined;
  status: "saved" | "saving" | "offline";
}

/** The screen's link to one campaign. Requests go one at a time, so answers cannot cross. */
export function connect(id: string) {
  let snapshot: Snapshot = { loaded: undefined, status: "saved" };
  let queue: Promise<unknown> = Promise.resolve();
  const listeners = new Set<() => void>();

  function update(changes: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...changes };
    for (const listener of listeners) listener();
  }

  /** The map and the catalogue are large, so each is fetched only when its version has moved. */
  async function complete(screen: Result<Screen>): Promise<Result<Loaded>> {
    if (isRefusal(screen)) return screen;
    const had = isRefusal(snapshot.loaded) ? undefined : snapshot.loaded;
    const [atlas, catalogue] = await Promise.all([
      had?.screen.atlasVersion === screen.atlasVersion
        ? had.atlas
        : ask<AtlasView>(campaignPath(id, "/atlas")),
      had?.screen.catalogueVersion === screen.catalogueVersion
        ? had.catalogue
        : ask<Catalogue>(campaignPath(id, "/catalogue")),
    ]);
    return isRefusal(atlas) ? atlas : isRefusal(catalogue) ? catalogue : { screen, atlas, catalogue };
  }

  async function fetchScreen(act?: Act): Promise<Result<Loaded>> {
    if (act !== undefined) update({ status: "saving" });
    const loaded = await complete(
      await (act === undefined ? ask<Screen>(campaignPath(id)) : ask<Screen>(campaignPath(id, "/act"), act)),
    );
    const keepsOld = isRefusal(loaded) && snapshot.loaded !== undefined && !isRefusal(snapshot.loaded);
    update({
      loaded: keepsOld ? snapshot.loaded : loaded,
      status: loaded === UNREACHABLE ? "offline" : "saved",
    });
    return loaded;
  }

  function send(act?: Act): Promise<Result<Loaded>> {
    const sent = queue.then(() => fetchScreen(act));
    queue = sent;
    return sent;
  }

  return {
    snapshot: () => snapshot,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    refresh: () => void send(),
    /** Resolves to the server's message, or its refusal. After a refusal the screen is brought up to date. */
    async act(act: Act): Promise<string | Refusal> {
      const loaded = await send(act);
      if (!isRefusal(loaded)) return loaded.screen.message;
      if (loaded !== UNREACHABLE) void send();
      return loaded;
    },
  };
}
