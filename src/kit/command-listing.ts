/** All of a command but what it does. */
export interface Listing {
  /** What `wayworn do` calls it. */
  name: string;
  title: string;
  summary: string;
  /** The heading that it is listed under. */
  topic: string;
  /**
   * "play" is shown as a proposal first. "edit" and "prep" roll nothing and are saved at once; prep
   * (notes, the map, settings) can be left in place while an earlier turn is undone.
   */
  kind: "play" | "edit" | "prep";
  /** While this is switched off the command could have no effect, so not even the GM's overruling runs it. */
  subsystem?: string | undefined;
  /** It is not offered in a campaign that has no map. */
  needsMap?: boolean;
  /** It works on every hex, so on a large map the app runs it where the table need not wait for it. */
  wholeMap?: boolean;
  /** It plays many turns, so it never waits for a real die, and each line that it tells has its own date. */
  unattended?: boolean;
  /** It shows players nothing of the map that it brings, not even the ground round a group's start. */
  unseen?: boolean;
  /** Its entry is all that it makes. Any other command that changes nothing is not logged. */
  journalOnly?: boolean;
}
