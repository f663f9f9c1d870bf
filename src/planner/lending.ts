import { freeze } from "immer";
import { type Loan, loans } from "../world/map/features";
import { rewindableCopy } from "./rewind";

/** Features that one trial after another may change, of which only those that it was handed are put back. */
export class LentFeatures implements Loan {
  readonly record: Record<string, object>;
  readonly lent = new Set<string>();
  private readonly copies = new Map<string, { copy: object; rewind(): void }>();

  constructor(readonly saved: Record<string, object>) {
    // A rule that changed features without asking for them would change them for every later trial.
    for (const features of Object.values(saved)) freeze(features, true);
    this.record = { ...saved };
    loans.set(this.record, this);
  }

  lend(key: string): void {
    if (this.lent.has(key)) return;
    this.lent.add(key);
    const features = this.saved[key];
    if (features === undefined) return;
    const kept = this.copies.get(key) ?? rewindableCopy(features);
    this.copies.set(key, kept);
    this.record[key] = kept.copy;
  }

  wipe(): void {
    for (const key of this.lent) {
      const kept = this.copies.get(key);
      if (kept === undefined) delete this.record[key];
      else kept.rewind();
    }
    this.lent.clear();
  }
}
