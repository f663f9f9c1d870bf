import { remembered } from "../../base/remembered";
import { isRefusal } from "../../base/result";
import type { Campaign } from "../../campaign/engine/campaign";
import { playerJournal, playerScreen, playerView } from "../../campaign/views/player-view";
import { published } from "../../campaign/views/publishing";
import { turnNameIn } from "../../kit/define";
import type { Game } from "../../kit/ruleset";
import { groupOf, isDead, membersOf } from "../../world/groups";
import type { Character, Group } from "../../world/state";
import { withNotes } from "./notes";
import { downtimeFor, jobPicked, offersTo } from "./offers";
import { quotePlan } from "./plans";
import { choicesOpen, onPhones, rollsMade, rollsOwed } from "./requests";
import { intentOf, type Seat, type Seating } from "./seating";
import { suggestionsFor } from "./suggestions";

/** The shared records as they would be if this group alone were on the screen. */
const aloneIn = remembered((game: Game) =>
  remembered((group: Group) =>
    published({ ...game, state: { ...game.state, groups: { [group.id]: { ...group, heldBack: false } } } }),
  ),
);

/** What a held-back group's players see in place of the shared screen: their own map, party and news. */
function screenOf(campaign: Campaign, { notes }: Seating, group: Group) {
  const state = aloneIn(campaign.game)(group);
  const shared = playerScreen(campaign);
  const untold = group.untold.map(({ day, ...news }) => ({
    day,
    period: "",
    told: [{ ...news, group: group.id }],
  }));
  const screen = {
    ...shared,
    ...playerView(state),
    journal: [...shared.journal, ...playerJournal(untold, state)],
  };
  return withNotes(screen, notes, campaign.game.state, group.id);
}

function characterView({ game, proposal }: Campaign, seating: Seating, who: Character) {
  const group = groupOf(game.state, who);
  const { summary, sheet, items, jobs, actions, paces } = offersTo(game, who);
  const { ready = false, plan = [] } = intentOf(seating, group, who.id);
  const others = membersOf(game.state, group).filter((other) => other !== who && !isDead(other));
  const jobOf = (each: Character) => jobPicked(game, seating, each)?.id ?? offersTo(game, each).held;
  const taken = others.map((each) => ({ name: each.name, job: jobOf(each) }));
  const rolling = new Set(onPhones(proposal, seating).map(({ step }) => step.owner));
  const owed = rollsOwed(proposal, seating, who);
  const quotes = plan.length === 0 ? [] : quotePlan(game, who, plan);
  const own = <Each extends { character: string }>(all: readonly Each[]) =>
    all.filter(({ character }) => character === who.id);
  return {
    name: who.name,
    alive: !isDead(who),
    summary,
    sheet,
    items: items.map(({ name, count, handOver }) => ({ name, count, canHandOver: handOver !== undefined })),
    companions: others.map(({ name }) => name),
    turn: group.time,
    jobs: jobs.map((job) => ({
      ...job,
      takenBy: taken.filter((each) => each.job === job.id).map(({ name }) => name),
    })),
    job: jobOf(who),
    ready,
    actions,
    paces: paces.map(({ name }) => name),
    suggestions: suggestionsFor(game, group, seating),
    roll: owed[0]?.shown,
    laterRolls: Math.max(owed.length - 1, 0),
    rolled: rollsMade(proposal, who),
    alsoRolling: others.filter(({ id }) => rolling.has(id)).map(({ name }) => name),
    choices: choicesOpen(proposal, seating, who).map(({ shown }) => shown),
    downtime: downtimeFor(game, who),
    plan: { tasks: plan, quotes: isRefusal(quotes) ? [] : quotes },
    requests: own(seating.requests).map(({ id, text }) => ({ id, text })),
    notes: own(seating.notes).map(({ id, text, hex }) => ({ id, text, hex })),
  };
}
export type CharacterView = ReturnType<typeof characterView>;

/**
 * All that a seat is sent, beside the shared screen. Sheets and offers come from the game as the players know it,
 * and of the proposal there is only what to roll and what to choose.
 */
export function seatView(campaign: Campaign, seating: Seating, seat: Pick<Seat, "asks" | "characters">) {
  const { state } = campaign.game;
  const characters = seat.characters.flatMap((id) => state.characters[id] ?? []);
  const heldBack = characters.map((who) => groupOf(state, who)).find((group) => group.heldBack);
  return {
    asks: seat.asks,
    turnName: turnNameIn(campaign.game),
    characters: characters.map((who) => characterView(campaign, seating, who)),
    screen: heldBack && screenOf(campaign, seating, heldBack),
  };
}
export type SeatView = ReturnType<typeof seatView>;
