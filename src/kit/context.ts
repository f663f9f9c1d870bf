import type { Dice } from "../base/dice/notation";
import type { Explained } from "../base/modifiers";
import type { Route } from "../world/journey/route";
import type { GameTypes, Group } from "../world/state";
import type { Caption, Event } from "./events";

/** Whose die it is. A die is the app's alone when picking it up would betray a secret. */
export type Roller = "player" | "gm" | "weather" | "app";

export interface Request extends Caption {
  /** With the group, the time and `who`, this keys the request and so its dice. */
  purpose: string;
}

export interface RollRequest extends Request {
  by: Roller;
  dice: Dice;
  bonus?: Explained;
  /** What the total counts, in the singular: "hour". */
  unit?: string;
  /**
   * The roll as its player takes it to be, where a secret has changed it. They are asked for those dice, and the app
   * rolls any more. It is called only for a roll that belongs to the table.
   */
  believed?: (() => { dice: Dice; bonus?: Explained }) | undefined;
}

/** Labels that take some making can be given as a function, which a silent run never calls. */
type Labels<Id extends string> = Readonly<Record<Id, string>> | (() => Readonly<Record<Id, string>>);

export const labelsOf = <Id extends string>(labels: Labels<Id>) =>
  typeof labels === "function" ? labels() : labels;

export interface CheckRequest<Outcome extends string> extends RollRequest {
  /** The number to beat, or the chance. */
  against?: Explained;
  /** Every outcome with its label. The GM may put any of them in place of the one rolled. */
  outcomes: Labels<Outcome>;
  judge(total: number, natural: number): NoInfer<Outcome>;
}

export interface Checked<Outcome extends string> {
  /** Branch on this alone: after an override, the numbers below no longer agree with it. */
  outcome: Outcome;
  total: number;
  /** The dice without the bonus. */
  natural: number;
}

export interface ChoiceRequest<Option extends string> extends Request {
  options: Labels<Option>;
  default: NoInfer<Option>;
  /** The rules give it to the player of `who`, who may make it from their seat. Otherwise it is the GM's. */
  by?: "player" | undefined;
  /** Its default nearly always stands, so a scene keeps it behind Change. */
  aside?: true | undefined;
}

/** The half of a `Context` that live play, a test and a silent run each give in their own way. */
export interface ContextMethods<T extends GameTypes> {
  roll(request: RollRequest): number;
  check<Outcome extends string>(request: CheckRequest<Outcome>): Checked<Outcome>;
  choose<Option extends string>(request: ChoiceRequest<Option>): Option;
  /** A computed number, shown with its reasons, that the GM may override. */
  figure(request: Request & { value: Explained; unit?: string }): number;
  /** Words that the GM may rewrite. */
  write(request: Request & { text: string }): string;

  /** Says what has happened. */
  report<Details extends unknown[]>(event: Event<Details>, ...details: NoInfer<Details>): void;
  /** Everything that is asked or reported inside belongs together, and is shown as one card. */
  card<Value>(rules: () => Value): Value;
  /** What is asked inside only dresses a scene, and changes nothing that a rule reads. A silent run leaves it out. */
  staging(rules: () => void): void;
  /** The latest step needs the GM, so a run of quiet turns stops here. */
  alert(): void;

  /** Files what follows under a group, or under the world. */
  actAs(group: Group<T> | null): void;
  /** The day under which it is filed. */
  today(): number;
  route(group: Group<T>): Route<T["features"]>;
}
