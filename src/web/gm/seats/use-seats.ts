import type { Ruling } from "../../../app/seats/gm-side";
import { isRefusal } from "../../../base/result";
import { api } from "../api";
import { useSession } from "../session";
import { useRequest } from "../use-request";

/** What the players' seats have said, and the GM's way to rule on it. */
export function useSeats() {
  const { id, sharing, group } = useSession();
  const { request, problem } = useRequest();
  const side = sharing === undefined || isRefusal(sharing) ? undefined : sharing.seats;
  return {
    side,
    /** For the group that the GM is looking at. */
    own: side?.groups.find((each) => each.id === group.id),
    seatOf: (character: string | undefined) =>
      side?.seats.find(({ characters }) => characters.some((each) => each === character)),
    rule: (ruling: Ruling) => request(api.seats.mutate({ id, ruling })),
    problem,
  };
}
