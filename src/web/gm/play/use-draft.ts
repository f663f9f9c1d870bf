import { useState } from "react";
import type { GroupView } from "../../../campaign/gm-view";
import { isRefusal } from "../../../core/refusal";
import { campaignPath } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";

interface Changes {
  /** Hex numbers; the last is the destination. */
  stops: string[];
  orders?: object;
}

/** A route and orders that the GM has picked but not yet played. They go out with the next turn. */
export function useDraft() {
  const { id, screen, group } = useSession();
  // A draft belongs to one group at one moment, so it lapses once that group has acted.
  const moment = `${group.id}/${group.time}`;
  const [kept, setKept] = useState<Changes & { moment: string }>();
  if (kept !== undefined && kept.moment !== moment) setKept(undefined);
  const { stops, orders }: Changes = kept ?? { stops: [] };
  const changed = stops.length > 0 || orders !== undefined;

  const input = {
    group: group.id,
    destination: stops.at(-1),
    via: stops.length > 1 ? stops.slice(0, -1) : undefined,
    orders,
  };
  const preview = useAnswer<GroupView>(changed ? campaignPath(id, "/course") : null, input, screen.head);
  return {
    input,
    stops,
    changed,
    orders: { ...group.orders, ...orders },
    /** The group as it would be under the draft. */
    group: preview === undefined || isRefusal(preview) ? group : preview,
    problem: isRefusal(preview) ? preview.refused : undefined,
    setStops: (next: string[]) => setKept({ moment, stops: next, orders }),
    changeOrders: (next: object) => setKept({ moment, stops, orders: { ...orders, ...next } }),
    clear: () => setKept(undefined),
  };
}
export type Draft = ReturnType<typeof useDraft>;
