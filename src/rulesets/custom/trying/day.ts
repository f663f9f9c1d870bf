import { DAY } from "../../../base/clock";
import { seeded } from "../../../base/dice/random";
import { signed } from "../../../base/words";
import { labelsOf, type Request, type RollRequest } from "../../../kit/context";
import type { Wording } from "../../../kit/events";
import { routeOf } from "../../../kit/journey/route";
import type { Context } from "../../../kit/ruleset";
import { silentContext } from "../../../kit/silent";
import { anyLiving } from "../../../world/groups";
import type { CustomGame, Party } from "../schemas";
import { nameOfTurn } from "../sentences/forms";
import { isNight } from "../time/turn-so-far";
import type { Sample } from "./sample";

/** A roll, or something that happened, with what came of it. */
interface Line {
  title: string;
  thrown?: { dice: string; total: number } | undefined;
  said: string[];
  alert: boolean;
}

interface SampleTurn {
  name: string;
  night: boolean;
  lines: Line[];
}

/** Which row of a table came up is told by the words that follow it. */
const isDraw = ({ purpose }: Request) => /^(encounter|event-table|which-table)/.test(purpose);

/** Rolls every die and takes every default, as a silent run does, but writes what happens into the latest turn. */
function narrating(game: CustomGame, seed: string, turns: readonly SampleTurn[]): Context {
  const silent = silentContext(game, seeded(seed));
  const latest = () => turns.at(-1)?.lines.at(-1);
  const open = ({ title, who }: Pick<Request, "title" | "who">, said: string[], thrown?: Line["thrown"]) =>
    turns.at(-1)?.lines.push({ title: who ? `${title} (${who.name})` : title, thrown, said, alert: false });
  function rolled(request: RollRequest, total: number, said: string[]) {
    const { dice, bonus } = request;
    if (!isDraw(request))
      open(request, said, { dice: dice.notation + (bonus?.value ? signed(bonus.value) : ""), total });
  }
  const context: Context = {
    ...silent,
    route: (group) => routeOf(context, group),
    roll(request) {
      const total = silent.roll(request);
      rolled(request, total, []);
      return total;
    },
    check(request) {
      const checked = silent.check(request);
      rolled(request, checked.total, [`${labelsOf(request.outcomes)[checked.outcome]}.`]);
      return checked;
    },
    choose(request) {
      open(request, [`${labelsOf(request.options)[request.default]}.`]);
      return request.default;
    },
    write({ text }) {
      latest()?.said.push(text);
      return text;
    },
    report(event, ...details) {
      const worded = event(...details);
      const { title, who, about, gm = [] }: Wording = typeof worded === "string" ? { gm: worded } : worded;
      const said = [gm].flat().map((line) => (about ? `${about.name}: ${line}` : line));
      if (title !== undefined) open({ title, who }, said);
      else latest()?.said.push(...said);
    },
    alert() {
      const line = latest();
      if (line !== undefined) line.alert = true;
    },
  };
  return context;
}

/** Plays from one dawn to the next under standing orders. */
export function playDay(context: Context, party: Party, beforeTurn?: (index: number) => void): void {
  const { state, ruleset } = context;
  for (let index = 0; party.time < DAY && anyLiving(state, party); index++) {
    beforeTurn?.(index);
    if (index === 0) ruleset.tick(context, [party]);
    ruleset.turn(context, party);
    state.clock.now = party.time;
  }
}

export function sampleDay({ game, party }: Sample, seed: string): SampleTurn[] {
  const turns: SampleTurn[] = [];
  playDay(narrating(game, seed, turns), party, (index) =>
    turns.push({ name: nameOfTurn(game.rules, index), night: isNight(game.rules, index), lines: [] }),
  );
  return turns;
}
