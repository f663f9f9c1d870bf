import type { PlayerScreen } from "../../campaign/views/player-view";
import type { Backdrop } from "../map/scene";
import { useLatest } from "../ui/use-latest";
import { mapPicture } from "./source";

/** The parts of the GM's picture that players know. They are fetched again whenever the view changes. */
export function usePicture(view: PlayerScreen): Backdrop | undefined {
  const pictured = view.map?.pictured === true;
  const picture = useLatest(async () => (pictured ? mapPicture().catch(() => undefined) : undefined), view);
  return pictured ? picture : undefined;
}
