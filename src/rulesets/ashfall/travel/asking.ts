import { hearRumour } from "../../../kit/gazetteer/rumours";
import type { AshfallContext, Party } from "../schemas";

/** Ruling: the lowest band may be false, the next is at least half true, and the higher are true. From the fourth, each adds a rumour. */
export function learnHearsay(context: AshfallContext, party: Party, band: number, topic?: string): void {
  const atWorst = band === 0 ? "false" : band === 1 ? "half" : "true";
  for (let told = 0; told < Math.max(band - 1, 1); told++)
    hearRumour(context, party, { source: "Asking around", atWorst, topic, unsought: told > 0 });
}
