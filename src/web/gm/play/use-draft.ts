import { useEffect, useEffectEvent } from "react";
import type { Hex } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { type Atlas, findPlace, hexLabel } from "../../../world/map/atlas";
import { api } from "../api";
import { useKept } from "../drafts/use-kept";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import { type KeptPicks, type PickedCourse, type Picks, picksFor, withPicks } from "./picks";

function placed(atlas: Atlas, { stops, ...route }: PickedCourse): PickedCourse<Hex> {
  const hexes = stops?.map((stop) => findPlace(atlas, stop)).filter((hex): hex is Hex => !isRefusal(hex));
  return hexes === undefined ? route : { ...route, stops: hexes };
}

/** A route and orders that the GM has picked but not yet played. They go out with the next turn. */
export function useDraft() {
  const { id, screen, atlas, group, act, give } = useSession();
  const kept = useKept<KeptPicks[] | undefined>(`picks ${group.id}`, undefined);
  const { route, orders } = picksFor(kept.value ?? [], group);
  const { heading, backtrack } = route ?? {};
  const stops = (route?.stops ?? []).map((hex) => hexLabel(atlas, hex));
  const changed = route !== undefined || orders !== undefined;
  const pick = (next: Picks, sent?: boolean) =>
    kept.update((all = []) => withPicks(all, group, { ...picksFor(all, group), ...next }, sent));
  const setRoute = (next: PickedCourse | undefined) => pick({ route: next && placed(atlas, next) });
  const clear = () => pick({ route: undefined, orders: undefined });

  // The picks of a proposal that was discarded are the GM's again.
  const takeBack = useEffectEvent(() => changed && pick({}));
  const waiting = screen.proposal !== null;
  useEffect(() => {
    if (!waiting) takeBack();
  }, [waiting]);

  const input = {
    group: group.id,
    destination: stops.at(-1),
    via: stops.length > 1 ? stops.slice(0, -1) : undefined,
    heading,
    backtrack,
    orders,
  };
  const preview = useAnswer(api.course, changed ? { id, orders: input } : null, screen.head);
  return {
    input,
    route,
    stops,
    changed,
    orders: { ...group.orders, ...orders },
    /** The group as it would be under the draft. */
    group: preview === undefined || isRefusal(preview) ? group : preview,
    problem: isRefusal(preview) ? preview.refused : undefined,
    setRoute,
    setStops: (next: string[]) => setRoute(next.length === 0 ? undefined : { stops: next }),
    changeOrders: (next: object) => pick({ orders: { ...orders, ...next } }),
    clear,
    /** Makes them the standing orders without playing. Resolves to whether that was done. */
    async save() {
      const saved = (await give("orders", input)) === undefined;
      if (saved) clear();
      return saved;
    },
    async play(how: "propose" | "continue" | "night", name: "turn" | "one-go") {
      pick({}, true);
      const refusal = await act({ act: how, call: { name, input } });
      if (refusal !== undefined) pick({});
    },
  };
}
export type Draft = ReturnType<typeof useDraft>;
