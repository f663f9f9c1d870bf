import { labelOf } from "../../base/hex/layout";
import type { PlayersNote } from "../../campaign/engine/players-notes";
import type { PlayerScreen } from "../../campaign/views/player-view";
import type { State } from "../../world/state";

/** The players' screen with their own notes among its pins. `heldBack` is the id of the group whose screen it is. */
export function withNotes(
  screen: PlayerScreen,
  notes: readonly PlayersNote[],
  { groups }: State,
  heldBack?: string,
): PlayerScreen {
  const { map } = screen;
  const pins = notes
    .filter(({ heldBy }) => heldBy === undefined || heldBy === heldBack || !groups[heldBy]?.heldBack)
    .map(({ by, text, hex }) => ({
      kind: "pin" as const,
      text: `${by}: ${text}`,
      hex: map && hex,
      label: hex && map?.numbers ? labelOf(map.layout, hex) : "",
    }));
  return pins.length === 0 ? screen : { ...screen, pins: [...screen.pins, ...pins] };
}
