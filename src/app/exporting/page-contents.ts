import type { Campaign } from "../../campaign/engine/campaign";
import { picturesShown, playerJournal, playerView } from "../../campaign/views/player-view";
import type { Game } from "../../kit/ruleset";
import { membersOf } from "../../world/groups";
import { shownGroups } from "../../world/knowledge/knowledge";
import type { Character } from "../../world/state";
import { withNotes } from "../seats/notes";
import { downtimeFor, offersTo } from "../seats/offers";
import { ticketFor } from "../seats/plan-codes";
import { revealedPicture } from "./map-picture";
import { priceList } from "./price-list";

const asAddress = (bytes: Uint8Array) => `data:image/webp;base64,${Buffer.from(bytes).toString("base64")}`;

function characterOf(game: Game, who: Character) {
  const { summary, sheet, items } = offersTo(game, who);
  const offer = downtimeFor(game, who);
  return {
    name: who.name,
    summary,
    sheet,
    items: items.map(({ name, count }) => ({ name, count })),
    downtime: offer && { offer, prices: priceList(game, who, offer), ticket: ticketFor(game, who) },
  };
}
export type PageCharacter = ReturnType<typeof characterOf>;

/** All that the players' page holds: the shared screen, and what the seats of everyone on it are shown of them. */
export async function pageContents(campaign: Campaign) {
  const { game, store } = campaign;
  // What is being shown belongs to the evening, and the page is for after it.
  const shared = { ...game.state, spotlight: {} };
  const screen = { ...playerView(shared), journal: playerJournal(store.tellings(), shared) };
  const portraits = picturesShown(shared).flatMap((id) => {
    const bytes = store.picture(id);
    return bytes === undefined ? [] : [[id, asAddress(bytes)] as const];
  });
  const characters = shownGroups(game.state)
    .flatMap((group) => membersOf(game.state, group))
    .filter(({ fate }) => fate !== "dead")
    .map((who) => characterOf(game, who));
  const cutting = await revealedPicture(campaign, "webp");
  return {
    screen: withNotes(screen, campaign.store.playersNotes(), game.state),
    characters,
    portraits: Object.fromEntries(portraits),
    picture: cutting && { box: cutting.box, uri: asAddress(cutting.bytes) },
  };
}
export type PageContents = Awaited<ReturnType<typeof pageContents>>;
