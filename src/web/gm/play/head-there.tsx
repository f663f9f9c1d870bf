import { sameHex } from "../../../base/hex/hex";
import type { GroupView } from "../../../campaign/views/gm-view";
import type { SceneCard } from "../../../kit/reading";
import { hexLabel } from "../../../world/map/atlas";
import { Button } from "../../ui/button";
import { useSession } from "../session";

interface Props extends Pick<SceneCard, "scene" | "afar"> {
  /** The group that it happens to, as the turn leaves it. */
  group: GroupView | undefined;
  /** Runs an action once the turn is accepted, as it may be already. */
  afterAccepting(action: () => unknown): void;
}

/** Makes a site that has come in sight the group's destination. */
export function HeadThere({ scene, afar, group, afterAccepting }: Props) {
  const { atlas, give } = useSession();
  const { hex } = scene;
  // A lost group plots its course from the wrong hex, and would miss the place.
  const elsewhere =
    afar &&
    hex !== undefined &&
    group?.lost === false &&
    ![group.at, group.destination].some((each) => each !== null && sameHex(each, hex));
  return (
    elsewhere && (
      <Button
        onClick={() =>
          afterAccepting(() => give("orders", { group: group.id, destination: hexLabel(atlas, hex) }))
        }
      >
        Head there
      </Button>
    )
  );
}
