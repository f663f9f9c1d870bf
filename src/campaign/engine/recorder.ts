import { readThrow, refuseTotal } from "../../base/dice/faces";
import { areSameDice } from "../../base/dice/notation";
import { rollDie, seeded } from "../../base/dice/random";
import { keysOf, optionsOf } from "../../base/fields";
import type { Explained } from "../../base/modifiers";
import type { Refusal } from "../../base/result";
import { labelsOf, type Request, type Roller, type RollRequest } from "../../kit/context";
import { routeOf } from "../../kit/journey/route";
import type { Context, Game } from "../../kit/ruleset";
import { resultText, type Step, type StepResult, type StepThrow } from "../../kit/steps";
import type { Answers } from "./answers";
import type { Rehearsal, Rehearsed } from "./asking";
import { startRecording } from "./recording";

/** A rule that rolls until some face comes up would never end on stand-ins. */
const LONGEST_REHEARSAL = 2000;

/** Answers given ahead, by a command line or a test. What it leaves undefined is rolled or defaulted. */
export interface Script {
  face?(request: RollRequest, sides: number): number | undefined;
  choice?(request: Request): string | undefined;
}

export interface Sources {
  answers: Answers;
  /** Whether to stop for dice that the settings give to the table. If not, the app rolls them. */
  realDice: boolean;
  /** The ids of the characters whose players roll and choose on their phones. */
  seated?: readonly string[] | undefined;
  /** With this the run goes on past the dice that it would stop for, to find what else it would ask. */
  rehearsal?: Rehearsal;
  script?: Script;
  /** Whether each line told is given its own day and place. */
  dated?: boolean | undefined;
}

/** Stops a procedure where it stands: for a real die, or because a script cannot be followed. */
export class Pause {
  constructor(readonly refusal?: Refusal) {}
}

/** The context of live play: it answers a procedure's requests, and opens a step of the recording for each. */
export function recorder(game: Game, sources: Sources) {
  const { answers, realDice, seated = [], rehearsal, script, dated = false } = sources;
  const { state } = game;
  const { recording, acting, open, reporting } = startRecording(state, dated);
  const asked = { ...state.attempts };
  /** How often each request for dice has now been made. */
  const attempts = { ...state.attempts };

  function keyFor(request: Request, rolled: boolean): string {
    const stem = `${acting.time}/${acting.group?.id ?? "world"}/${request.purpose}/${request.who?.id ?? ""}`;
    const occurrence = asked[stem] ?? 0;
    asked[stem] = occurrence + 1;
    if (rolled) attempts[stem] = occurrence + 1;
    return `${stem}#${occurrence}`;
  }

  /** The table's rolls so far, and the choices of those with seats. They are noted only in a rehearsal. */
  const { asks, choices }: Rehearsed = { asks: [], choices: [] };

  /** The id of the character whose phone a request goes to, if it goes to one. */
  function ownerOf({ by, who, secret }: Request & { by?: Roller }): string | undefined {
    return by === "player" && !secret ? seated.find((id) => id === who?.id) : undefined;
  }

  function belongsToTable(request: RollRequest): boolean {
    const { by, who, secret } = request;
    const { settings, characters } = state;
    if (!realDice || by === "app") return false;
    if (by !== "player") return settings[`${by}Dice`] === "table";
    if (ownerOf(request) !== undefined) return true;
    // Whoever stays behind is most often an absent player, and the table must not wait for their die.
    if (secret || acting.group?.staying) return false;
    const follower = who !== undefined && (characters[who.id]?.role ?? "adventurer") !== "adventurer";
    return settings.playerDice === "table" && (!follower || settings.followerDice === true);
  }

  /** A roll's dice as they lie. Each request has a stream of its own, so changing one die moves no other. */
  function thrownFor(request: RollRequest, key: string, tableDice: number): StepThrow {
    const { dice, by } = request;
    const { typed, rerolls = 0, given } = answers[key] ?? {};
    const { faces: entered = [], total } = typed?.notation === dice.notation ? typed : {};
    // A player throws the dice that they expect. Those count only if they are the true ones, give or take an edge.
    const theirs =
      given?.roll && typed && areSameDice(typed.notation, dice.notation) ? typed.faces : undefined;
    const typedFaces = theirs ?? entered;
    const bonus = request.bonus?.value ?? 0;
    if (total !== undefined && refuseTotal(dice, bonus, total) === undefined) {
      const unseen = dice.sides.map((sides) => ({ sides, face: null, typed: false, kept: true }));
      return { notation: dice.notation, by, dice: unseen, bonus, total, totalGiven: true };
    }

    const stream = seeded(`${state.settings.seed}/${key}/${rerolls}`);
    const lying = dice.sides.map((sides, index) => {
      const own = rollDie(stream, sides);
      const face = typedFaces[index] ?? script?.face?.(request, sides);
      const waited = rerolls === 0 && theirs === undefined && index < tableDice;
      return { sides, face: face ?? (waited ? null : own), typed: face !== undefined, kept: true };
    });
    const from = typedFaces.length > 0 && given !== undefined && { from: given.by };
    const thrown = { notation: dice.notation, by, dice: lying, bonus, total: null, ...from };
    const faces = lying.flatMap(({ face }) => face ?? []);
    if (faces.length < lying.length) return thrown;
    const { total: natural, kept } = readThrow(dice, faces);
    const counted = lying.map((die, index) => ({ ...die, kept: kept[index] === true }));
    return { ...thrown, dice: counted, total: natural + bonus };
  }

  /** Whether the card that the latest step is on began with a secret. */
  const isOnSecretCard = () => recording.steps.findLast(({ joins }) => !joins)?.secret === true;

  function throwFor(request: RollRequest, against?: Explained) {
    const step = open(request, keyFor(request, true), [request.bonus, against]);
    const told = belongsToTable(request) ? (request.believed?.() ?? request) : undefined;
    const thrown = thrownFor(request, step.key, told?.dice.sides.length ?? 0);
    const owner = told && ownerOf(request);
    step.throw = thrown;
    if (owner !== undefined) step.owner = owner;
    // No rule reads single faces. One that turns on a natural 20 or 1 finds it by taking off the bonus.
    const read = (total: number) => ({ step, natural: total - thrown.bonus, total });
    if (rehearsal === undefined) {
      if (thrown.total === null) throw new Pause();
      return read(thrown.total);
    }

    if (recording.steps.length > LONGEST_REHEARSAL) throw new Pause();
    if (told !== undefined) {
      asks.push({
        step: { ...step, joins: undefined, events: [] },
        told: { notation: told.dice.notation, bonus: told.bonus },
      });
    }
    const supposed = owner === undefined ? rehearsal.others : undefined;
    if (supposed === undefined && thrown.total !== null) return read(thrown.total);
    const faces = thrown.dice.map(({ sides, face }) => supposed?.(sides) ?? face ?? rehearsal.table(sides));
    return read(readThrow(request.dice, faces).total + thrown.bonus);
  }

  function settle(step: Step, rolled: StepResult, ruled: StepResult | undefined): void {
    step.result = ruled ?? rolled;
    const reason = answers[step.key]?.ruling?.reason;
    if (ruled !== undefined && reason !== undefined) step.override = { reason, was: resultText(rolled) };
  }

  function settleNumber(step: Step, value: number, unit: string | undefined): number {
    const ruled = answers[step.key]?.ruling?.value;
    const result = { kind: "number", value, unit } as const;
    settle(step, result, typeof ruled === "number" ? { ...result, value: ruled } : undefined);
    return typeof ruled === "number" ? ruled : value;
  }

  function settleOption<Id extends string>(
    step: Step,
    kind: "outcome" | "choice",
    labels: Readonly<Record<Id, string>>,
    value: Id,
  ): Id {
    const ruling = step.secret && rehearsal?.others ? undefined : answers[step.key]?.ruling;
    const ruled = keysOf(labels).find((id) => id === ruling?.value && labels[id] === ruling.label);
    const result = { kind, value, options: optionsOf(labels) };
    settle(step, result, ruled === undefined ? undefined : { ...result, value: ruled });
    return ruled ?? value;
  }

  const context: Context = {
    ...game,
    ...reporting,
    roll(request) {
      const { step, total } = throwFor(request);
      return settleNumber(step, total, request.unit);
    },
    check(request) {
      const { step, total, natural } = throwFor(request, request.against);
      const outcomes = labelsOf(request.outcomes);
      return {
        outcome: settleOption(step, "outcome", outcomes, request.judge(total, natural)),
        total,
        natural,
      };
    },
    choose(request) {
      const wanted = script?.choice?.(request);
      const options = labelsOf(request.options);
      const scripted = keysOf(options).find((id) => id === wanted);
      if (wanted !== undefined && scripted === undefined) {
        const known = Object.keys(options).join(", ");
        throw new Pause({ refused: `${request.title} has no option "${wanted}". It has ${known}.` });
      }
      const step = open(request, keyFor(request, false));
      if (request.aside) step.aside = true;
      const owner = isOnSecretCard() ? undefined : ownerOf(request);
      if (owner !== undefined) step.owner = owner;
      const chosen = settleOption(step, "choice", options, scripted ?? request.default);
      if (rehearsal && owner !== undefined) choices.push({ ...step, joins: undefined, events: [] });
      return chosen;
    },
    figure(request) {
      return settleNumber(
        open(request, keyFor(request, false), [request.value]),
        request.value.value,
        request.unit,
      );
    },
    write(request) {
      const step = open(request, keyFor(request, false));
      const ruled = answers[step.key]?.ruling?.value;
      settle(
        step,
        { kind: "text", value: request.text },
        typeof ruled === "string" ? { kind: "text", value: ruled } : undefined,
      );
      return typeof ruled === "string" ? ruled : request.text;
    },
    staging: (rules) => rules(),
    route: (group) => routeOf(context, group),
  };
  return { context, recording, attempts, asks, choices };
}
