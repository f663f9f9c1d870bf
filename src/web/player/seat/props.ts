import type { Message } from "../../../app/seats/messages";
import type { CharacterView } from "../../../app/seats/seat-view";

type Said<Each = Message> = Each extends Message ? Omit<Each, "character"> : never;

/** What each part of a seat's page is handed. */
export interface SeatProps {
  me: CharacterView;
  /** Speaks for that character, and resolves to whether it was taken. A refusal is shown for the caller. */
  say(message: Said): Promise<boolean>;
}
