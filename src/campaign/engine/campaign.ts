import equal from "fast-deep-equal";
import { freeze } from "immer";
import { dayOf } from "../../base/clock";
import { seeded } from "../../base/dice/random";
import { noSuch } from "../../base/lookup";
import { isRefusal, type Refusal, type Result, refuse } from "../../base/result";
import type { Command, Game, RuleSet } from "../../kit/ruleset";
import type { State } from "../../world/state";
import { commandsOf } from "../commands";
import { type Answers, applyEdit, type Edit, editTitle, type Given, siftAnswers } from "./answers";
import { gameOf } from "./game";
import { type Change, fits, readState, reversed, withChanges } from "./records";
import { type Revisions, revisionsOf, withRevision } from "./revisions";
import type { CommandCall, Run } from "./run";
import { type Runner, runHere } from "./runner";
import type { CheckedScript } from "./scripts";
import type { Act, Commit, Entry, LoggedEntry, Packed, Proposal, Store } from "./store";

const UNDOABLE = ["play", "edit", "prep"] as const;
const NOT_PREP = ["play", "edit"] as const;

/** What a command came to. One that changed nothing is not in the log, and so does not end Redo. */
export type Outcome = Entry & { unchanged?: true };

export const NOTHING_CHANGED = "That changed nothing, so nothing was logged.";

/** One open campaign: propose, edit, accept, undo. Its state moves only after the store has committed. */
export class Campaign {
  /** The ids of the characters whose players will be asked, on their phones, for the rolls of the next proposal. */
  seated: readonly string[] = [];

  /** The server puts its own here for the length of an act, to have long commands run elsewhere. */
  runner: Runner = runHere;

  private foreseen: { from: State; changes: readonly Change[]; game: Game } | undefined;

  private constructor(
    readonly store: Store,
    private current: Game,
    private head: number,
  ) {}

  static open(store: Store, ruleset: RuleSet): Result<Campaign> {
    const head = store.head();
    const state = readState(ruleset, store.records());
    // The first command would otherwise freeze all of it, with the table waiting.
    return isRefusal(state) ? state : new Campaign(store, gameOf(ruleset, freeze(state, true)), head);
  }

  /** The game as it stands in the store, read again if another program has written to it. */
  get game(): Game {
    if (this.store.head() !== this.head) {
      const reopened = Campaign.open(this.store, this.current.ruleset);
      if (isRefusal(reopened)) throw new Error(reopened.refused);
      this.current = reopened.current;
      this.head = reopened.head;
    }
    return this.current;
  }

  /** The same game over another store, which stands at the same point. */
  over(store: Store): Campaign {
    return new Campaign(store, this.game, this.head);
  }

  /** Saves what a command, an undo or a redo came to on a copy of this campaign. */
  takeUp({ head, act, changes, packed }: Omit<Commit, "proposal">): Refusal | undefined {
    if (head !== this.store.head())
      return refuse("Play went on meanwhile, so nothing was changed. Try again.");
    const waiting = "entry" in act ? this.proposal : this.outlasting("undo" in act ? act.undo : act.redo);
    return this.commit(act, changes, waiting, packed);
  }

  get proposal(): Proposal | null {
    return this.store.proposal();
  }

  /** The game as some changes would leave it. It is the same object when a proposal that was shown is accepted. */
  after(changes: readonly Change[]): Game {
    const { ruleset, state } = this.current;
    if (this.foreseen?.changes !== changes || this.foreseen.from !== state)
      this.foreseen = {
        from: state,
        changes,
        game: gameOf(ruleset, freeze(withChanges(state, changes), true)),
      };
    return this.foreseen.game;
  }

  /** Runs a command on a draft, and keeps the result for the GM to edit, accept or discard. */
  propose(call: CommandCall): Result<Proposal> {
    const waiting = this.worthKeeping();
    if (waiting !== null)
      return refuse(`"${waiting.title}" is waiting, with your changes in it. Accept or discard it first.`);
    const asked = { command: call, seated: this.seated.length > 0 ? [...this.seated] : undefined };
    return this.keep(this.draft(this.game, asked, {}, { since: this.head, undo: [], redo: [] }));
  }

  /** With `given`, the edit is a player's own answer. */
  edit(edit: Edit, given?: Given): Result<Proposal> {
    const { proposal } = this;
    if (proposal === null) return refuse("There is no proposal to change.");
    const later = (proposal.asked ?? []).slice(1).map(({ step }) => step);
    const { asks = [], choices = [] } = proposal.expected ?? {};
    const onPhones = [...(proposal.offered ?? []), ...asks.map(({ step }) => step), ...choices];
    const steps = [...proposal.steps, ...later, ...onPhones];
    const answers = applyEdit(proposal.answers, steps, edit, given);
    if (isRefusal(answers)) return answers;
    if (equal(answers, proposal.answers)) return proposal;
    const { game } = this;
    const revision = { title: editTitle(edit, steps), head: this.head, answers: proposal.answers };
    const revisions = withRevision(revisionsOf(proposal, this.head), revision);
    return this.keep(this.draft(game, proposal, answers, revisions));
  }

  /** Takes back the proposal's last edit, or makes again the one that was last taken back. */
  revise(direction: "undo" | "redo"): Result<Proposal> {
    const { game, proposal } = this;
    if (proposal === null) return refuse("There is no proposal to change.");
    const before = revisionsOf(proposal, this.head);
    const revision = before[direction].at(-1);
    if (revision === undefined) return refuse(`The proposal has no edit to ${direction}.`);
    const back = direction === "undo" ? "redo" : "undo";
    const revisions = {
      ...before,
      [direction]: before[direction].slice(0, -1),
      [back]: [...before[back], { ...revision, head: this.head, answers: proposal.answers }],
    };
    return this.keep(this.draft(game, proposal, revision.answers, revisions));
  }

  /** With `id`, accepts only that very proposal, so that a second click or a stale screen does nothing. */
  accept(id?: string): Result<Outcome> {
    const { proposal } = this;
    if (proposal === null) return refuse("There is no proposal to accept.");
    if (id !== undefined && id !== proposal.id)
      return refuse("The proposal has changed. Look it over again.");
    if (proposal.blocked !== undefined) return refuse(proposal.blocked);
    const command = this.command(proposal.command.name);
    return isRefusal(command) ? command : this.record(command, proposal.command, proposal, null);
  }

  discard(): Refusal | undefined {
    return this.store.keepProposal(null);
  }

  /** Runs a command and accepts it at once. The app rolls whatever the script does not give. */
  do(call: CommandCall, script?: CheckedScript): Result<Outcome> {
    const command = this.command(call.name);
    return isRefusal(command) ? command : this.perform(command, call, script);
  }

  /** As `do`, for a command that is made on the spot and not listed, such as an import. */
  perform(command: Command, call: CommandCall, script?: CheckedScript): Result<Outcome> {
    const run = this.runner(this.game, command, call, { answers: {}, realDice: false, script });
    if (isRefusal(run)) return run;
    return script?.finish?.() ?? this.record(command, call, run, this.proposal, run.packed);
  }

  /** What `undo` would revert. With `keepPrep`, the last thing played, under any later notes and prep. */
  undoable(keepPrep = false): LoggedEntry | undefined {
    return this.store.undoable(keepPrep ? NOT_PREP : UNDOABLE);
  }

  undo(keepPrep = false): Result<LoggedEntry> {
    const entry = this.undoable(keepPrep);
    if (entry === undefined) return refuse("There is nothing to undo.");
    const changes = reversed(this.store.changesOf(entry.number));
    if (!fits(this.game.state, changes)) {
      return refuse(`Later prep builds on "${entry.title}". Undo that first.`);
    }
    return this.commit({ undo: entry.number }, changes, this.outlasting(entry.number)) ?? entry;
  }

  redo(): Result<LoggedEntry> {
    const entry = this.store.redoable();
    if (entry === undefined) return refuse("There is nothing to redo.");
    const changes = this.store.changesOf(entry.number);
    if (!fits(this.game.state, changes)) {
      return refuse(`"${entry.title}" cannot be redone, because what it changed has been edited since.`);
    }
    return this.commit({ redo: entry.number }, changes, this.outlasting(entry.number)) ?? entry;
  }

  /** A proposal that the GM has put something into. Any other gives way to an undo or a new proposal. */
  private worthKeeping(): Proposal | null {
    const { proposal } = this;
    return proposal !== null && Object.keys(proposal.answers).length > 0 ? proposal : null;
  }

  /** A proposal also outlasts the undoing or redoing of a note or a correction that was made while it waited. */
  private outlasting(entry: number): Proposal | null {
    const { proposal } = this;
    return proposal !== null && entry > revisionsOf(proposal, this.head).since
      ? proposal
      : this.worthKeeping();
  }

  private command(name: string): Result<Command> {
    const commands = commandsOf(this.current.ruleset);
    const known = commands.map((command) => command.name);
    return commands[known.indexOf(name)] ?? noSuch("command", name, known);
  }

  private draft(
    game: Game,
    { command: call, seated }: { command: CommandCall; seated?: string[] | undefined },
    answers: Answers,
    revisions: Revisions,
  ): Result<Proposal> {
    const command = this.command(call.name);
    if (isRefusal(command)) return command;
    const sources = { answers, realDice: !command.unattended, seated };
    const ran = this.runner(game, command, call, sources);
    if (isRefusal(ran)) return ran;
    const { expected, packed: _, ...run } = ran;
    const { kept, dropped } = siftAnswers(answers, run.steps, run.changes !== null);
    const fingerprint = seeded(JSON.stringify([run, game.state.clock, game.state.attempts]));
    const id = `${fingerprint().toString(36)}${fingerprint().toString(36)}`;
    return {
      ...run,
      id,
      command: { ...call, input: call.input ?? {} },
      answers: kept,
      dropped,
      revisions,
      seated,
      expected,
    };
  }

  private keep(proposal: Result<Proposal>): Result<Proposal> {
    return isRefusal(proposal) ? proposal : (this.store.keepProposal(proposal) ?? proposal);
  }

  private record(
    command: Command,
    call: CommandCall,
    run: Run,
    waiting: Proposal | null,
    packed?: Packed,
  ): Result<Outcome> {
    const { title, steps, told, changes } = run;
    const { state } = this.game;
    if (changes === null) return refuse("The proposal is waiting for a real die.");
    const entry: Entry = {
      kind: command.kind,
      title,
      day: dayOf(state.clock.now),
      period: state.worldReport.period,
      command: { ...call, input: call.input ?? {} },
      steps,
      told,
    };
    const hasNews = command.journalOnly || (command.kind === "play" && told.length > 0);
    if (changes.length > 0 || hasNews) return this.commit({ entry }, changes, waiting, packed) ?? entry;
    const accepted = waiting === null && this.proposal !== null;
    return (accepted ? this.discard() : undefined) ?? { ...entry, unchanged: true };
  }

  /** A proposal that is waiting runs again on the new state, and is saved in the same transaction. */
  private commit(
    act: Act,
    changes: readonly Change[],
    waiting: Proposal | null,
    packed?: Packed,
  ): Refusal | undefined {
    const next = this.after(changes);
    let proposal = waiting;
    if (waiting !== null) {
      const again = this.draft(next, waiting, waiting.answers, revisionsOf(waiting, this.head));
      proposal = isRefusal(again)
        ? {
            ...waiting,
            changes: null,
            asked: undefined,
            offered: undefined,
            expected: undefined,
            blocked: again.refused,
          }
        : again;
    }
    const refusal = this.store.commit({ head: this.head, act, changes, packed, proposal });
    if (refusal !== undefined) return refusal;
    this.current = next;
    this.head += 1;
    return undefined;
  }
}
