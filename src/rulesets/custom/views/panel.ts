import type { Glyph } from "../../../base/glyphs";
import type { Explained } from "../../../base/modifiers";
import { count, signed } from "../../../base/words";
import { rowsIn } from "../../../kit/trips";
import { people, stock } from "../../../world/groups";
import { attemptOf, type Setting } from "../characters/rolls";
import { isDayDone, whyNotPush, whyNotTravel } from "../commands/turns";
import type { Roll } from "../procedure/forms";
import { NAVIGATE } from "../procedure/party";
import { turnOf, turnsText } from "../procedure/turn-words";
import type { CustomGame, Party, Traveller } from "../schemas";
import { lengthOf, workInHand } from "../time/jobs";
import { USAGE_DICE } from "../time/supplies";
import { isBound } from "../time/turn";
import { groundHere } from "../travel/ground";
import { navigatorOf } from "../travel/navigation";
import { laddersOf, milesADay, orderedPace } from "../travel/speed";
import { goingHere } from "./summaries";

/** A standing job, as one character would do it. */
export interface Duty {
  id: string;
  name: string;
  glyph: Glyph;
  bonus: Explained | undefined;
}

export function dutiesOf(game: CustomGame, party: Party, who: Traveller): Duty[] {
  const { rules } = game;
  const setting: Setting = { ground: groundHere(game, party), pace: orderedPace(rules, party) };
  function bonusOn(roll: Roll | undefined) {
    const bonus = roll && attemptOf(rules, who, roll, setting).bonus;
    return bonus?.lines.length ? bonus : undefined;
  }
  const jobs = Object.entries(rules.jobs).map(([id, { name, glyph, roll }]) => ({
    id,
    name,
    glyph,
    bonus: bonusOn(roll),
  }));
  const navigate: Duty = {
    id: NAVIGATE,
    name: "Navigate",
    glyph: "compass",
    bonus: bonusOn(rules.navigation.roll),
  };
  return rules.navigation.on ? [navigate, ...jobs] : jobs;
}

/** A button that plays one turn. */
interface Action {
  command: string;
  input?: object | undefined;
  title: string;
  glyph: Glyph;
  /** Why the rules forbid it now. */
  forbidden?: string | undefined;
}

function actionsOf(game: CustomGame, party: Party): Action[] {
  const { push, jobs } = game.rules;
  // Where there is a choice of how far, the form asks it.
  const input = push.most > 1 && push.by !== "turns" ? undefined : { times: 1 };
  const onward: Action =
    push.on && isBound(party) && isDayDone(game, party)
      ? {
          command: "push-on",
          input,
          title: "Push on",
          glyph: "walking-boot",
          forbidden: whyNotPush(game, party, 1),
        }
      : { command: "travel", title: "Travel", glyph: "walking-boot", forbidden: whyNotTravel(game, party) };
  const work = Object.entries(jobs).map(([job, { name, glyph }]) => ({
    command: "work",
    input: { job },
    title: name,
    glyph,
  }));
  return [onward, ...work, { command: "rest", title: "Rest", glyph: "night-sleep" }];
}

function progressOf(game: CustomGame, party: Party): string | null {
  const work = workInHand(game, party);
  return work === undefined
    ? null
    : `${work.job.name}: ${party.tally.work?.turns} of ${turnsText(game.rules, lengthOf(game, party, work.job))} done.`;
}

/** How far the group may be ordered to push on, from not at all. */
function pushOptions(rules: CustomGame["rules"]) {
  const { by, most, percent } = rules.push;
  function labelOf(times: number) {
    if (by === "percent") return `${signed(times * percent)}%`;
    return by === "hours" ? count(times, "extra hour") : turnsText(rules, times, "extra");
  }
  return Array.from({ length: most + 1 }, (_, times) => ({
    id: String(times),
    label: times === 0 ? "No" : labelOf(times),
  }));
}

export function panel(game: CustomGame, party: Party) {
  const { rules, state } = game;
  const { movement, push } = rules;
  const going = goingHere(game, party);
  const pace = orderedPace(rules, party);
  const idOf = (wanted: object | undefined) =>
    Object.keys(rules.paces).find((id) => rules.paces[id] === wanted) ?? "";
  const navigator = rules.navigation.on ? navigatorOf(game, party, going) : undefined;
  return {
    actions: actionsOf(game, party),
    progress: progressOf(game, party),
    miles: milesADay(going),
    ground: going.ground.name,
    pace: idOf(pace),
    paces:
      pace === undefined ? [] : laddersOf(rules).paces.map((each) => ({ id: idOf(each), label: each.name })),
    modes: movement.on ? Object.entries(rules.modes).map(([id, { name }]) => ({ id, label: name })) : [],
    push: push.on ? pushOptions(rules) : null,
    turn: turnOf(rules),
    portions: Object.values(rules.needs).some(
      ({ kind, enough, scant }) => kind === "supply" && (enough < 1 || scant !== undefined),
    ),
    workers: people(state, party).map((who) => ({
      id: who.id,
      name: who.name,
      navigates: who.id === navigator?.id,
      duties: dutiesOf(game, party, who),
    })),
    usageDice: rowsIn(rules.supplies)
      .filter(({ usageDie }) => usageDie)
      .map(({ id, name }) => ({ id, name, steps: Math.min(Math.ceil(stock(party, id)), USAGE_DICE.length) })),
    weather: rules.weather.on,
  };
}

declare module "../../../kit/page-data" {
  interface PanelData {
    custom: ReturnType<typeof panel>;
  }
}
