import { withNotes } from "../../app/seats/notes";
import { certain } from "../../base/result";
import { type PlayerScreen, playerScreen } from "../../campaign/views/player-view";
import type { Game } from "../../kit/ruleset";
import type { SeatServices } from "./seat-viewer";
import type { Viewer } from "./streams";

/** What the players' screen shows. While the screens are blank it is null. */
export type Frame = PlayerScreen | null;

const frames = new WeakMap<Game, PlayerScreen>();

export function playersViewer({ campaigns, links, seats }: SeatServices, id: string): Viewer<Frame> {
  return {
    campaign: id,
    role: "players",
    outline: { map: { cells: {} }, groups: {} },
    view() {
      if (links.of(id).blank) return null;
      const campaign = certain(campaigns.open(id));
      const frame = frames.get(campaign.game) ?? playerScreen(campaign);
      frames.set(campaign.game, frame);
      return withNotes(frame, seats.of(id).notes, campaign.game.state);
    },
  };
}
