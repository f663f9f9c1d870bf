import type { CampaignFolder } from "../../app/campaign-files/campaign-folder";
import type { SeatBook } from "../../app/seats/seat-book";
import { type SeatView, seatView } from "../../app/seats/seat-view";
import type { Seat } from "../../app/seats/seating";
import { certain } from "../../base/result";
import type { PlayerLinks } from "../player-links";
import type { Outline } from "./patches";
import type { Streams, Viewer } from "./streams";

export interface SeatServices {
  campaigns: CampaignFolder;
  links: PlayerLinks;
  streams: Streams;
  seats: SeatBook;
}

/** While the screens are blank, and once a seat has been freed, it is sent only that. */
export type SeatFrame = SeatView | { closed: "blank" | "freed" };

/** Each of a seat's characters is sent field by field, so that a roll does not bring the whole sheet with it. */
const CHARACTERS: Outline = Object.fromEntries(Array.from({ length: 10 }, (_, place) => [place, {}]));

const roleOf = (seat: string) => `seat ${seat}` as const;

export const hereIn = (streams: Streams, id: string) => (seat: Seat) =>
  streams.count(id, roleOf(seat.id)) > 0;

export function seatViewer(
  { campaigns, links, seats }: SeatServices,
  id: string,
  seatId: string,
): Viewer<SeatFrame> {
  return {
    campaign: id,
    role: roleOf(seatId),
    outline: { characters: CHARACTERS, screen: { map: { cells: {} }, groups: {} } },
    view() {
      const seating = seats.of(id);
      const seat = seating.seats.find((each) => each.id === seatId);
      if (seat === undefined) return { closed: "freed" };
      return links.of(id).blank ? { closed: "blank" } : seatView(certain(campaigns.open(id)), seating, seat);
    },
  };
}
