import { count, listed } from "../../../base/words";
import { people } from "../../../world/groups";
import { helpFrom, taskBonus } from "../characters/checks";
import type { Adventurer, BearerGame, Locale, Party, PlannedLeg, Taken } from "../schemas";
import { rowsOf } from "../tables";
import { RESULTS } from "../tables/terms";
import { teamsFor, whyNotFound } from "../time/actions";
import { failuresToSpare } from "../travel/challenge";
import {
  dangerOf,
  difficultyOf,
  difficultyToday,
  environmentOf,
  hardshipsOf,
  type JourneyStep,
  localeOf,
  looksOf,
} from "../travel/country";
import { destinationOf } from "../travel/destination";
import { planOf } from "../travel/legs";
import { placeOf } from "../travel/place";
import { navigationBonus, navigatorOf } from "../travel/roles";
import { inDanger, progressOf, stepsAhead, stepsOfLeg, whyNotForced, withHiddenStep } from "../travel/steps";
import { ratingOf } from "../travel/trouble";

export type Stop = ReturnType<typeof behind | typeof before>;
export type Track = ReturnType<typeof trackOf>;
export type Duty = ReturnType<typeof dutyOf>;
export type Panel = ReturnType<typeof panel>;

declare module "../../../kit/page-data" {
  interface PanelData {
    cursebearer: Panel;
  }
}

function behind(game: BearerGame, { kind, name, terrain, result, landmark }: Taken) {
  return { ...looksOf(game, kind, { terrain }), name, state: result, caption: RESULTS[result], landmark };
}

function before(game: BearerGame, { kind, name, locale, guide, safe }: JourneyStep, next: boolean) {
  const test = game.rules.subsystems.navigation
    ? `Difficulty ${(next ? difficultyToday : difficultyOf)(game, locale, "navigation").value}`
    : RESULTS.free;
  const caption = safe ? "Safe" : (guide ?? test);
  return {
    ...looksOf(game, kind, locale),
    name,
    state: next ? "next" : "ahead",
    caption,
    landmark: false,
  } as const;
}

function factsOf(game: BearerGame, locale: Locale): string[] {
  const hardships = rowsOf(game.rules.hardships, hardshipsOf(game, locale)).map(({ name }) => name);
  const facts = [environmentOf(game, locale).name];
  if (game.rules.subsystems.trouble) facts.push(`Trouble ${dangerOf(game, locale)}`);
  return hardships.length === 0 ? facts : [...facts, listed(hardships)];
}

function trackOf(
  game: BearerGame,
  to: string,
  stops: Stop[],
  leg: PlannedLeg | undefined,
  failures = 0,
  toSpare: number | null = null,
) {
  const scale = leg?.near ? `${count(game.rules.scale.significant, "minute")} each` : "a day each";
  const facts = [
    `${count(stops.length, "Step")}, ${scale}`,
    ...(leg === undefined ? [] : factsOf(game, localeOf(leg))),
  ];
  return {
    to,
    facts: facts.join(" · "),
    stops,
    failures,
    /** The Tests that they can fail and keep their course. Null where nothing can throw them off it. */
    toSpare: game.rules.subsystems.navigation ? toSpare : null,
    /** Null for a course on the map. */
    plan: leg === undefined ? null : planOf(leg),
  };
}

function tracksOf(game: BearerGame, party: Party, ahead: readonly JourneyStep[]): Track[] {
  const to = destinationOf(game, party);
  if (to === undefined || ahead.length === 0) return [];
  const progress = progressOf(party);
  const { taken, failures, owed } = progress;
  const stride = owed || (party.orders.forced && whyNotForced(ahead) === undefined ? 2 : 1);
  const stops = [
    ...taken.map((each) => behind(game, each)),
    ...ahead.map((step, index) => before(game, step, index < stride)),
  ];
  const [present, ...later] = party.journey.legs;
  const planned = later.map((leg) => {
    const steps = inDanger(party, stepsOfLeg(game, leg));
    const all = party.orders.hidden ? withHiddenStep(steps) : steps;
    return trackOf(
      game,
      leg.to,
      all.map((step) => before(game, step, false)),
      leg,
    );
  });
  const toSpare = failuresToSpare(game, progress, ahead, party.orders.forced);
  return [trackOf(game, to, stops, present, failures, toSpare), ...planned];
}

function dutyOf(game: BearerGame, party: Party, character: Adventurer, locale: Locale) {
  const { navigation, action, helping, seeks } = character.sheet;
  const duty = { id: character.id, name: character.name, navigation, action, helping, seeks };
  if (action === "none") return { ...duty, bonus: null, warning: null };
  const team = teamsFor(game, people(game.state, party), action).find(({ who }) => who.id === character.id);
  return {
    ...duty,
    bonus: team === undefined ? null : taskBonus(game, character, action, [helpFrom(game, team.helpers)]),
    warning: (team && action === "scavenge" && whyNotFound(game, locale, seeks)) || null,
  };
}

export function panel(game: BearerGame, party: Party) {
  const { tally, journey } = party;
  const ahead = stepsAhead(game, party);
  const [next] = ahead;
  const place = placeOf(game, party);
  const { glyph, colour } = environmentOf(game, place.locale);
  const camp = next === undefined || tally.offCourse > 0 ? place.locale : next.camp;
  const navigator = navigatorOf(game, party);
  return {
    origin: journey.place.name,
    here: place.haven
      ? { glyph: "village" as const, colour, facts: "A settlement, which feeds and shelters them" }
      : { glyph, colour, facts: factsOf(game, place.locale).join(" · ") },
    tracks: tracksOf(game, party, ahead),
    offCourse: tally.offCourse,
    canTurnBack:
      journey.wayBack.length > 0 || (journey.legs.length > 0 && progressOf(party).taken.length > 0),
    whyNotForced: (next && whyNotForced(ahead)) ?? null,
    navigator:
      navigator === undefined
        ? null
        : {
            id: navigator.id,
            name: navigator.name,
            bonus: game.rules.subsystems.navigation ? navigationBonus(game, party, navigator, next) : null,
          },
    duties: people(game.state, party).map((character) => dutyOf(game, party, character, camp)),
    survival: difficultyToday(game, camp, "survival"),
    rating: game.rules.subsystems.trouble
      ? ratingOf(game, party, next === undefined ? place : { locale: next.danger, haven: false })
      : null,
    troubles: tally.troubles,
    pursuers: tally.pursuers,
  };
}

export function describeLegs(game: BearerGame, party: Party): string[] {
  const legs = tracksOf(game, party, stepsAhead(game, party)).map(({ to, facts, stops }) => {
    const steps = stops.map(({ name, caption }, at) => `${at + 1}. ${name} (${caption})`);
    return `To ${to}: ${facts}. ${steps.join(" ")}`;
  });
  return [...legs, ...party.tally.troubles.map((text) => `Unresolved Trouble: ${text}`)];
}
