import type { Game } from "../../kit/ruleset";
import type { Group } from "../../world/state";
import { type Ramble, SKIES } from "./schemas";

/** Only the GM's page is sent this, so it may hold secrets. */
export function panel({ state }: Game<Ramble>, { tally }: Group<Ramble>) {
  return { sky: SKIES[state.world.sky], wolves: tally.wolves };
}

declare module "../../kit/page-data" {
  interface PanelData {
    ramble: ReturnType<typeof panel>;
  }
}
