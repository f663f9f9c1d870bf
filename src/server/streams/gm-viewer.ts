import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gmSide } from "../../app/seats/gm-side";
import type { Pieces } from "../../base/pieces";
import { certain, isRefusal, messageOf, type Result } from "../../base/result";
import { catalogue } from "../../campaign/views/catalogue";
import { gazetteerView } from "../../campaign/views/gazetteer-view";
import { atlasView, describeAhead, gmView, marksOf } from "../../campaign/views/gm-view";
import type { Game } from "../../kit/ruleset";
import { faultRefusal } from "../base-app";
import { playerPath } from "../player-links";
import type { Services } from "../services";
import { hereIn } from "./seat-viewer";

/** Makes something of a game again only when the records that it reads have been replaced. */
function keptUntilChanged<Value>(reads: (game: Game) => unknown[], make: (game: Game) => Value) {
  let kept: { read: unknown[]; value: Value } | undefined;
  return (game: Game): Value => {
    const read = reads(game);
    if (kept?.read.every((record, at) => record === read[at]) !== true) kept = { read, value: make(game) };
    return kept.value;
  };
}

/** A part of the view that fails leaves the rest on the screen. Its fault is logged once, not at every look. */
function guarded<Value>(make: () => Result<Value>): () => Result<Value> {
  let logged: string | undefined;
  return () => {
    try {
      return make();
    } catch (error) {
      if (logged !== messageOf(error)) console.error(error);
      logged = messageOf(error);
      return faultRefusal(error);
    }
  };
}

export function gmViewer(services: Services, id: string) {
  const { campaigns, links, streams, seats, network, pages } = services;
  const marks = keptUntilChanged(({ state }) => [state.features, state.houseRules, state.world], marksOf);
  const forms = keptUntilChanged(
    ({ ruleset }) => [ruleset],
    ({ ruleset }) => JSON.parse(readFileSync(join(pages, "forms", `${ruleset.id}.json`), "utf8")),
  );
  const rules = keptUntilChanged(
    ({ state }) => [state.houseRules],
    (game) => catalogue(game, forms(game)),
  );

  const loaded = guarded(() => {
    const campaign = campaigns.open(id);
    if (isRefusal(campaign)) return campaign;
    const { game, store } = campaign;
    return {
      screen: { ...gmView(campaign), head: store.head() },
      atlas: atlasView(game, marks(game)),
      gazetteer: gazetteerView(game),
      catalogue: rules(game),
    };
  });

  const sharing = guarded(() => {
    const link = links.of(id);
    const path = playerPath(link);
    const urls = network.origins().map((origin) => origin + path);
    return {
      path,
      urls,
      blank: link.blank,
      screens: streams.count(id, "players"),
      seats: gmSide(certain(campaigns.open(id)), seats.of(id), hereIn(streams, id)),
    };
  });

  return {
    campaign: id,
    role: "gm" as const,
    outline: {
      loaded: {
        screen: { groups: {} },
        atlas: { ground: {}, sites: {}, stocked: {}, features: {}, knowledge: {} },
        gazetteer: { people: {}, factions: {}, rumours: {}, events: {}, bands: {} },
        catalogue: { rules: {} },
      },
    },
    *prepare(): Pieces<void> {
      try {
        const campaign = campaigns.open(id);
        if (isRefusal(campaign)) return;
        const { game } = campaign;
        yield* describeAhead(campaign);
        yield;
        marks(game);
      } catch {
        // The view meets the same fault, and shows it.
      }
    },
    view() {
      const shown = loaded();
      return {
        lastAct: services.acts.last,
        loaded: shown,
        sharing: isRefusal(shown) ? shown : sharing(),
        trouble: campaigns.troubleOf(id),
      };
    },
  };
}

export type GmPage = ReturnType<ReturnType<typeof gmViewer>["view"]> & {
  /** A player's answer that the proposal is being run again with. */
  arriving?: { key: string; text: string };
};
export type Loaded = Exclude<GmPage["loaded"], { refused: string }>;
export type Sharing = Exclude<GmPage["sharing"], { refused: string }>;
