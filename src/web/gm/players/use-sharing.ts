import { isRefusal } from "../../../base/result";
import type { SharingChange } from "../../../server/routes/sharing";
import { api } from "../api";
import { useSession } from "../session";
import { useRequest } from "../use-request";

/** How the player screen is shared, and the way to change that. */
export function useSharing() {
  const { id, sharing } = useSession();
  const { request, refusal } = useRequest();
  return {
    sharing: isRefusal(sharing) ? undefined : sharing,
    problem: [refusal, sharing].find(isRefusal)?.refused,
    change: (wanted: SharingChange) => request(api.share.mutate({ id, ...wanted })),
  };
}
