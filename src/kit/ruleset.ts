import type { z } from "zod";
import type { Generator } from "../base/dice/random";
import type { Hex } from "../base/hex/hex";
import type { Refusal, Result } from "../base/result";
import type { Calendar } from "../world/calendar/calendar";
import type { Place } from "../world/journey/journey";
import type { Stretch } from "../world/journey/route";
import type { Atlas, Site, Way } from "../world/map/atlas";
import type { Call, DowntimeOffer, DowntimeTask, Item, Job, Quote, SheetPart } from "../world/seat-terms";
import type { Character, GameTypes, Group, State } from "../world/state";
import type {
  GroupSummary,
  Mark,
  PrintedRoom,
  PrintedRule,
  SheetSummary,
  WorldSummary,
} from "../world/summary";
import type { Belongings } from "./belongings";
import type { Listing } from "./command-listing";
import type { ContextMethods } from "./context";
import type { Opening } from "./opening";
import type { Answers, PanelData } from "./page-data";
import type { Cost, Interruption, Kit, Trip } from "./planner-terms";
import type { RulingsByChapter } from "./rulings";
import type { TallyFields } from "./tally";

// A rule set is handed a game, and a game holds its rule set, so all the types that name either are here.

export interface Game<T extends GameTypes = GameTypes> {
  state: State<T>;
  /** The rules in force, house rules included. Procedures read every number from here. */
  rules: T["rules"];
  ruleset: RuleSet<T>;
}

/**
 * All that a procedure may ask of the outside. A procedure is synchronous and mutates `state`. It is run
 * again from the top whenever the GM changes an answer, so it must do the same given the same answers.
 */
export interface Context<T extends GameTypes = GameTypes> extends Game<T>, ContextMethods<T> {}

/** Make one with `command` or `groupCommand`. */
export interface Command<T extends GameTypes = GameTypes> extends Listing {
  input: z.ZodType;
  /** A refusal throws away whatever was changed before it. */
  run(context: Context<T>, input: unknown, overruled: boolean): Refusal | undefined;
}

export interface Credit {
  author: string;
  url: string;
  licence: string;
  /** Words that the licence requires, in place of the usual credit. */
  notice?: string;
}

export interface AlmanacQuery {
  days: number;
  season?: string | undefined;
  terrain?: string | undefined;
}

export interface WeatherChange {
  day: number;
  type: string;
  name: string;
}

/** The cost of travel for one group as it is now. */
export interface Pacing {
  /** Turns that it takes to cover a mile. It is finite, so that a group too laden to move can still plan. */
  turnsPerMile(terrain: string, ways: readonly Way[]): number;
  /** What the turns of a whole course come to, where that pace cannot be kept up, as when the fuel will run out. */
  turnsInAll?(turns: number): number;
  /** The turns that it loses on entering a hex, beyond those of walking there, as to an obstacle. */
  delay?: ((from: Hex, to: Hex) => number) | undefined;
  /** "2 days and 1 segment" */
  describe(turns: number): string;
  /** The turns that it spends travelling in a day, where that is not all of them. */
  turnsADay?: number;
  /** The days left of one of its legs, by its place among them, where a leg's length is not in miles. */
  daysOnLeg?(at: number): number;
  /** How much of each supply it uses in a day on some ground, where the ground makes a difference. */
  dailyUse?(ground: Stretch): Record<string, number>;
}

/** What a character comes with. Its numbers belong in a rule with the id `newcomer`. */
export interface Newcomer<T extends GameTypes> {
  /** Their kit and purse. An animal has neither. */
  sheet(rules: T["rules"]): Partial<T["sheet"]>;
  /** Adds what a new party shares, such as a tent, to the kit of the one who has just joined. */
  share?(context: Context<T>, group: Group<T>): void;
  /** Their share of a new party's supplies. */
  supplies(game: Game<T>, who: Character<T>): Record<string, number>;
}

/** Vehicles that belong to a whole group. Each goes with one half of a split. */
export interface Fleet<T extends GameTypes> {
  of(game: Game<T>, group: Group<T>): { id: string; name: string }[];
  set(group: Group<T>, ids: readonly string[]): void;
  /** The supply that is shared out by vehicles, and not by heads. */
  fuel: string;
}

/** What a rule set has to say, beyond its tally, when groups split, merge or lose a member. */
export interface Regrouping<T extends GameTypes = GameTypes> {
  /** Why two groups in one hex are still apart, if they are. */
  apart?(game: Game<T>, a: Group<T>, b: Group<T>): string | undefined;
  fleet?: Fleet<T>;
  /** What the group would lose with a character's sheet, such as the wagon that they drive. */
  entrusted?(character: Character<T>): string | undefined;
}

/**
 * What a group's players know of the records whose shape belongs to the rule set. Unless it says otherwise, they
 * know their own sheets and supplies and the `open` fields of their tally, and nothing of the world or of features.
 */
export interface Known<T extends GameTypes = GameTypes> {
  world?: T["world"];
  /** As much as they know of a `secret` field. */
  tally?: Partial<T["tally"]>;
  supplies?: Record<string, number>;
  /** The legs ahead, where there is more to keep from them than their features. */
  legs?: Group<T>["journey"]["legs"];
  /** The key of a hex that they call their own. They know its features whether or not it is on their map. */
  home?: string | undefined;
  sheet?(who: Character<T>): T["sheet"];
  /**
   * `visited` is whether the group has stood in the hex, and `charted` whether its site is on their map. What one
   * function answers is remembered, so it may read nothing else that changes.
   */
  features?(features: T["features"], visited: boolean, charted: boolean): T["features"] | undefined;
}

/** A question that a rule set's own pages may ask, such as what a plan would cost. It changes nothing. */
export interface Query<T extends GameTypes = GameTypes> {
  about: string;
  answer(game: Game<T>, group: Group<T>, question: unknown): Result<Partial<Answers>>;
}

/** For a game whose journeys can be planned as legs in play, and not only in trip files. */
interface PlannedLegs<T extends GameTypes> {
  /** The schemas of what it keeps of each. */
  fields: z.ZodRawShape;
  /** Where a campaign with no map begins. */
  start: Place<T["features"]>;
  /** The journey ahead, a line at a time, for the GM's print pack. */
  describe(game: Game<T>, group: Group<T>): string[];
}

/** A number on a sheet that is reported at the end of a trip. */
export interface Track<T extends GameTypes = GameTypes> {
  id: string;
  name: string;
  /** It comes and goes in the ordinary way, so a rise in it is not trouble. */
  passing?: boolean;
  of(game: Game<T>, who: Character<T>): number;
}

/** What the planner must be told of a rule set. It holds no rule: trials are played by the rule set's `turn`. */
export interface PlannerPolicy<T extends GameTypes = GameTypes> {
  /** The trip file, under the rules that it plays by. */
  tripSchema(rules: T["rules"]): z.ZodType<Trip>;

  tracks: readonly Track<T>[];
  /** Whether the turn about to be played is one of those that a trip's length is counted in. All are, without this. */
  counts?(game: Game<T>, group: Group<T>): boolean;
  /** What killed a character in the turn just played: "thirst". */
  causeOfDeath(game: Game<T>, who: Character<T>): string;
  /** Why a group can go no further, if it cannot: "too laden to move". */
  heldUp?(game: Game<T>, group: Group<T>): string | undefined;

  /** The ways of travelling that are worth comparing, each as a change to standing orders. */
  paces(game: Game<T>, group: Group<T>): { name: string; orders: Record<string, unknown> }[];
  /** The change to standing orders that sets a group moving, if they would keep it where it is. */
  ordersToMove?(group: Group<T>): Record<string, unknown> | undefined;
  /** Whatever a group is in the middle of that any plan puts an end to, such as a run for shelter. */
  interruption?(game: Game<T>, group: Group<T>): Interruption<T["tally"]> | undefined;
  /** Keeps a trip there and back one journey, where arriving would have ended it. */
  turnRound?(game: Game<T>, group: Group<T>): void;
  /** How many times as long a detour is worth taking to avoid some ground. It is 0 for the safest. */
  peril(game: Game<T>, ground: Pick<Stretch<T["features"]>, "terrain" | "ways" | "features">): number;
  /** What the party is taken to do, in sentences. */
  assumptions(game: Game<T>, group: Group<T>): string[];

  /** The supplies that can run out. */
  staples: readonly string[];
  /** The supply that a group's vehicle burns, if it has one to drive, and the least on which that will go. */
  fuel?(game: Game<T>, group: Group<T>): { supply: string; least: number } | undefined;
  /** What a group's orders allow it, if that is less than full portions: "half water". */
  shortPortions?(game: Game<T>, group: Group<T>): string | undefined;
  /** What weights and prices are counted in. */
  units: Record<keyof Cost, string>;
  costOf(game: Game<T>, supply: string, amount: number): Cost;
  /** An amount in words, for a supply that is not counted: "d8". */
  shown?(supply: string, amount: number): string | undefined;
  /** The protection that the group lacks. */
  kits(game: Game<T>, group: Group<T>): Kit[];
  equipped(sheet: T["sheet"], item: string): T["sheet"];
}

/** Something that will kill a character, or may, unless somebody acts. */
export interface LethalClock {
  who: { id: string; name: string };
  /** It follows "may die of": "Internal Bleeding", "thirst". */
  cause: string;
  /** Until the soonest that it could kill. */
  minutesLeft: number;
  /** What is at hand to stop it, or what is lacking, in a sentence that names the button to press. */
  treatment: string;
}

/**
 * What a player may do from a seat. All but `give` are handed the game as the group's players know it. Without
 * any of this a seat still has its rolls, its choices, the sheet's summary, suggestions and notes.
 */
export interface SeatRules<T extends GameTypes = GameTypes> {
  /** What each character does on a turn. */
  jobs?: {
    of(game: Game<T>, group: Group<T>, who: Character<T>): Job[];
    /** The id of the one that they have now. */
    held(game: Game<T>, group: Group<T>, who: Character<T>): string;
    /** Makes it their standing job. It is one of those that `of` gives. */
    give(game: Game<T>, group: Group<T>, who: Character<T>, job: string): void;
  };
  /** What a player may suggest that the whole group do. Each id is a command that needs only the group. */
  actions?(game: Game<T>, group: Group<T>, who: Character<T>): Job[];
  /** The rest of the sheet, beyond its summary. */
  sheet?(game: Game<T>, who: Character<T>): SheetPart[];
  items?(game: Game<T>, who: Character<T>): Item[];
  downtime?: {
    /** Undefined where they could take none. */
    offer(game: Game<T>, group: Group<T>, who: Character<T>): DowntimeOffer | undefined;
    /** A quote for each task. What is not a plan at all is refused. */
    quote(game: Game<T>, group: Group<T>, who: Character<T>, tasks: readonly DowntimeTask[]): Result<Quote[]>;
    /** The command that plays one character's plan. Without it, the game's own page takes the plans up. */
    call?(who: Character<T>, tasks: readonly DowntimeTask[]): Call;
  };
}

/** Make one with `defineRuleSet`. */
export interface RuleSet<T extends GameTypes = GameTypes> {
  id: string;
  name: string;
  blurb: string;
  credit: Credit;
  /** For a game that can be begun in several ways: the id of the one that this is. The list has the usual one. */
  preset?: string;
  /** All of those. Each is a whole rule set, with the same id and shapes, and its own rules, credit and example. */
  presets?(): readonly RuleSet<T>[];
  /** What the rule text calls one turn: "segment", "watch", "Step". */
  turnName: string;
  /** For a game in which the GM names the turn. */
  chosenTurnName?(rules: T["rules"]): string;
  /** The minutes in a usual turn. */
  turnLength(rules: T["rules"]): number;
  milesPerHex: number;
  /** Whether it can be played with no map. */
  mapless: boolean;

  /** Each must parse `{}`, so that every field has a default. */
  schemas: {
    rules: z.ZodType<T["rules"]> & { shape: z.ZodRawShape };
    sheet: z.ZodType<T["sheet"]>;
    orders: z.ZodType<T["orders"]>;
    tally: z.ZodType<T["tally"]> & TallyFields;
    world: z.ZodType<T["world"]>;
    features: z.ZodType<T["features"]>;
    /** This one needs no defaults. Players never see it. */
    archive?: z.ZodType<T["archive"]>;
  };
  /** The ids of its rules, under the headings of the Rules page. */
  chapters?: Record<string, readonly string[]>;
  /** What it decides where its text is silent, under the same headings. */
  rulings?: RulingsByChapter;
  example(): Opening;
  newcomer?: Newcomer<T>;
  commands: readonly Command<T>[];

  /** Plays one turn of a group's standing orders, and moves the group's `time` on by its length. */
  turn(context: Context<T>, group: Group<T>): void;
  /** What `turn` would do, for the button that proposes it: "Travel", "Make camp". */
  nextTurn(game: Game<T>, group: Group<T>): string;
  /** Lets a group that stays put live from its `time` until `until`, which is no later than the next tick. */
  idle(context: Context<T>, group: Group<T>, until: number): void;
  /** For tables that come up only by day or by night. Without it, night is the second half of each day. */
  isNight?(game: Game<T>, time: number): boolean;
  /** Whether the weather hides all but the hex that a group stands in. Without it, none ever does. */
  isFogbound?(game: Game<T>, group: Group<T>): boolean;
  /** For a game in which a group whose token stands in a settlement may be out of it. */
  inSettlement?(game: Game<T>, group: Group<T>): boolean;
  /** The minutes from one tick of the world to the next. */
  tickLength(rules: T["rules"]): number;
  /** What happens to the world at each tick, and at the very start: weather, dawn, seasons. */
  tick(context: Context<T>, groups: readonly Group<T>[]): void;
  /** Is run in live play at the end of every command, with the game as it was before and the title of its entry. */
  afterCommand?(context: Context<T>, before: Game<T>, title: string): void;
  /** Is run under new house rules, with those from before. It refuses rules that cannot work together. */
  rulesChanged?(context: Context<T>, before: T["rules"]): Refusal | undefined;
  /** Those of a group's living members. Whatever passes time unattended stops when one has a day or less to run. */
  lethalClocks(game: Game<T>, group: Group<T>): LethalClock[];
  /** Pulls back from death a character whom the GM has spared. */
  spare(context: Context<T>, character: Character<T>): void;
  /** The calendar of a campaign whose GM has not set one. It must agree with any seasons that the rules have. */
  calendar?(game: Game<T>): Calendar;
  /** Rolls the weather alone, with a change for every roll. */
  almanac?(context: Context<T>, query: AlmanacQuery): Result<WeatherChange[]>;
  /** Gives features to the hexes of a map that has just been generated. One seed must give one result. */
  stock?(atlas: Atlas, rules: T["rules"], seed: string): [Hex, T["features"]][];
  /** Adds to the features that a stocked site has from its kind, such as a ruin's rooms. It may roll only `random`. */
  furnish?(
    place: { kind: string; site: Site; features: T["features"] },
    rules: T["rules"],
    random: Generator,
  ): T["features"];
  legs?: PlannedLegs<T>;

  regrouping: Regrouping<T>;
  /** Takes the secrets out of its records. Players' summaries and odds are made from what is left. */
  known(game: Game<T>, group: Group<T>): Known<T>;
  seats?: SeatRules<T>;
  /** Without it, the game has no odds, trip files or packing lists. */
  planner?(rules: T["rules"]): PlannerPolicy<T>;
  pacing(game: Game<T>, group: Group<T>): Pacing;
  /** For players, each of these four is handed the game as they know it. */
  describeWorld(game: Game<T>): WorldSummary;
  describeGroup(game: Game<T>, group: Group<T>): GroupSummary;
  describeSheet(game: Game<T>, character: Character<T>): SheetSummary;
  /** What a character carries, for their card on the GM's Party page. */
  describeGear?(game: Game<T>, character: Character<T>): Belongings;
  /** How a hex's features are marked on the map. */
  describeFeatures(game: Game<T>, features: T["features"]): Mark[];
  /** The rooms of whatever can be entered in a hex, for the GM's print pack and gazetteer. */
  describeRooms?(game: Game<T>, hex: Hex, features: T["features"]): PrintedRoom[];
  /** The rules in force, for the GM's print pack of a game that has no book. */
  describeProcedure?(rules: T["rules"]): PrintedRule[];
  /** Data for the rule set's own panels on the GM's screen, under the rule set's id. */
  panel?(game: Game<T>, group: Group<T>): Partial<PanelData>;
  /** What its own pages may ask, each made with `query`. */
  queries?: readonly Query<T>[];
}
