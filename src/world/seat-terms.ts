import type { Glyph } from "../base/glyphs";
import type { Explained } from "../base/modifiers";
import type { JsonSchema } from "../base/schemas";

// What a rule set offers to a player's seat. It is plain data, so a page can draw it with no rules to hand.

/** A command for the GM to give, if they agree. */
export interface Call {
  name: string;
  input: object;
}

/** Something to do this turn. */
export interface Job {
  id: string;
  name: string;
  glyph: Glyph;
  /** What they would roll it with. Its label names the skill. */
  bonus?: Explained | undefined;
  /** What a player might not expect of it. */
  note?: string | undefined;
  /** Why it would come to nothing here, if it would. */
  barred?: string | undefined;
}

export interface Item {
  /** It tells the item from the others that they carry. */
  name: string;
  count: number;
  /** Without this, using it is only a line in the journal. */
  use?: Call | undefined;
  /** Its input gains `to`, the id of whoever takes it. */
  handOver?: Call | undefined;
}

/** A part of a character's sheet. */
export interface SheetPart {
  title: string;
  figures?: Explained[];
  lines?: string[];
}

/** One activity of a character's downtime, with whatever its form asks. */
export type DowntimeTask = { activity: string } & Record<string, unknown>;

/** What a task would take, and how it is likely to go. */
export interface Quote {
  title: string;
  days: number;
  cost?: string | undefined;
  /** "Survival +4" */
  check?: string | undefined;
  /** "65% at DC 12" */
  odds?: string | undefined;
  problem?: string | undefined;
}

/** All that it takes to plan one character's downtime. */
export interface DowntimeOffer {
  /** "week", "month" */
  span: string;
  /** How many days there are to fill. Without it, the whole span goes to one activity. */
  days?: number;
  activities: {
    id: string;
    title: string;
    heading: string;
    fields: JsonSchema;
    /** For the activity as its form begins, if that is enough to price it. */
    usual?: Quote | undefined;
  }[];
  /** The options of the fields that pick from a list. */
  lists: Record<string, { id: string; label: string }[]>;
}

/** Letters in a player's note. */
export const LONGEST_NOTE = 280;
