import { useState } from "react";
import type { GroupView } from "../../../campaign/gm-view";
import type { CompassPoint } from "../../../core/hex/compass";
import { isRefusal } from "../../../core/refusal";
import { campaignPath } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";

/** Stops are hex numbers, and the last is the destination. */
type Way = { stops?: string[]; heading?: CompassPoint; backtrack?: true };

interface Changes {
  way?: Way | undefined;
  orders?: object;
}

/** A route and orders that the GM has picked but not yet played. They go out with the next turn. */
export function useDraft() {
  const { id, screen, group } = useSession();
  // A draft belongs to one group at one moment, so it lapses once that group has acted.
  const moment = `${group.id}/${group.time}`;
  const [kept, setKept] = useState<Changes & { moment: string }>();
  if (kept !== undefined && kept.moment !== moment) setKept(undefined);
  const { way, orders }: Changes = kept ?? {};
  const { stops = [], heading, backtrack } = way ?? {};
  const changed = way !== undefined || orders !== undefined;
  const setWay = (next: Way | undefined) => setKept({ moment, way: next, orders });

  const input = {
    group: group.id,
    destination: stops.at(-1),
    via: stops.length > 1 ? stops.slice(0, -1) : undefined,
    heading,
    backtrack,
    orders,
  };
  const preview = useAnswer<GroupView>(changed ? campaignPath(id, "/course") : null, input, screen.head);
  return {
    input,
    way,
    stops,
    changed,
    orders: { ...group.orders, ...orders },
    /** The group as it would be under the draft. */
    group: preview === undefined || isRefusal(preview) ? group : preview,
    problem: isRefusal(preview) ? preview.refused : undefined,
    setWay,
    setStops: (next: string[]) => setWay(next.length === 0 ? undefined : { stops: next }),
    changeOrders: (next: object) => setKept({ moment, way, orders: { ...orders, ...next } }),
    clear: () => setKept(undefined),
  };
}
export type Draft = ReturnType<typeof useDraft>;
