import { useEffect } from "react";
import { api } from "../api";

/** Opening a campaign has the processor to itself for this long. */
const AFTER_MILLISECONDS = 20_000;

/** Has the planner make ready while a campaign is open, so that its first answer comes as soon as any other. */
export function useWarmPlanner(id: string): void {
  useEffect(() => {
    // Nobody is waiting for this, so it is not shown as work in hand, and the GM is not told if it fails.
    const warm = () => api.planner.warm.query({ id }).catch(() => undefined);
    const timer = setTimeout(warm, AFTER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [id]);
}
