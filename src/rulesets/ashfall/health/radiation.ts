import { stated } from "../../../base/modifiers";
import { clamp } from "../../../base/numbers";
import { changed } from "../../../kit/events";
import { living } from "../../../world/groups";
import { type Circumstances, exemption } from "../characters/bonus";
import { type Grading, graded } from "../characters/checks";
import { setHp } from "../characters/figures";
import { gearFor } from "../characters/gear";
import { levelOf } from "../characters/influences";
import type { AshfallContext, AshfallGame, Party, Survivor } from "../schemas";
import { RADIATION } from "../sections";
import type { Rules } from "../tables";
import { INTENSITIES, type Intensity } from "../tables/terms";
import * as events from "./events";

export interface Source {
  /** "Radiation Storm", "Hot zone" */
  name: string;
  intensity: Intensity;
  /** Swallowed or injected. */
  internal?: boolean;
  /** Whether the players know that they are being exposed. By default, they do if they have a counter. */
  known?: boolean | undefined;
}

export function hasCounter(game: AshfallGame, party: Party): boolean {
  return gearFor(game, party, "counter") !== undefined;
}

export function revealDose({ sheet }: Survivor): void {
  sheet.clocks.unmeasured = 0;
  sheet.clocks.unfeltHp = 0;
}

/** A gain that is not `measured` is kept from players. */
export function changeDose(context: AshfallContext, who: Survivor, levels: number, measured = true): void {
  const { sheet } = who;
  const { irradiated, secretDose } = context.rules;
  const before = sheet.irradiated;
  const after = clamp(before + levels, 0, irradiated.length);
  if (after === before || !context.rules.subsystems.radiation) return;
  sheet.irradiated = after;
  sheet.clocks.atDose = 0;
  sheet.clocks.cleanRest = 0;
  context.report(changed, who, "Irradiated", before, after);
  if (after < before) {
    sheet.clocks.unmeasured = Math.max(sheet.clocks.unmeasured + after - before, 0);
    if (sheet.clocks.unmeasured === 0) revealDose(who);
    return;
  }
  if (measured || after >= secretDose) revealDose(who);
  else sheet.clocks.unmeasured += after - before;
  setHp(context, who, sheet.hp);
  context.alert();
  const { fatalHours } = levelOf(irradiated, after) ?? {};
  if (fatalHours !== undefined) context.report(events.fatalDose, fatalHours);
}

function circumstancesOf({ intensity, internal }: Source): Circumstances {
  return { about: ["radiation", `${intensity}-radiation`], internal };
}

const levelsGained = ({ radiation }: Rules): Grading<"none" | "one" | "two"> => ({
  outcomes: { none: "Resisted", one: "One level", two: "Two levels" },
  of: (margin) => (margin >= 0 ? "none" : -margin >= radiation.criticalBy ? "two" : "one"),
});

/** One card that says how many saves are coming, and then all of them. Nobody saves past the last level. */
export function radiationSaves(
  context: AshfallContext,
  party: Party,
  exposed: readonly Survivor[],
  source: Source,
  savesFor: (who: Survivor) => number = () => 1,
): void {
  const { intensities, irradiated, subsystems } = context.rules;
  if (!subsystems.radiation) return;
  const circumstances = circumstancesOf(source);
  const measured = hasCounter(context, party);
  const secret = !(source.known ?? measured);
  const dc = stated("DC", INTENSITIES[source.intensity], intensities[source.intensity].dc);
  const safe = exposed.filter((who) => exemption(context, who, circumstances) !== undefined);
  const due = exposed.filter((who) => !safe.includes(who)).map((who) => ({ who, saves: savesFor(who) }));
  for (const { who } of due) who.sheet.clocks.cleanRest = 0;
  const most = Math.max(0, ...due.map(({ saves }) => saves));
  if (most === 0 && safe.length === 0) return;

  const caption = { title: source.name, rule: RADIATION, secret };
  const { about, internal } = circumstances;
  const grading = levelsGained(context.rules);
  context.card(() => {
    context.report(events.exposed, caption, source.intensity, most, dc.value, safe);
    for (const { who, saves } of due) {
      for (let made = 1; made <= saves && who.sheet.irradiated < irradiated.length; made++) {
        const title = saves === 1 ? "Radiation" : `Radiation, ${made} of ${saves}`;
        const test = {
          purpose: "radiation",
          title,
          series: "Radiation",
          rule: RADIATION,
          secret,
          about,
          internal,
          dc,
        };
        const outcome = graded(context, who, "fortitude", test, grading);
        if (outcome !== "none") changeDose(context, who, outcome === "two" ? 2 : 1, measured || !secret);
      }
    }
  });
}

/** Timed exposure: a save for each full interval, with part intervals carried until the next rest. */
export function irradiate(
  context: AshfallContext,
  party: Party,
  source: Source,
  minutes: number,
  exposed: readonly Survivor[] = living(context.state, party),
): void {
  const intervals = minutes / context.rules.intensities[source.intensity].minutes;
  radiationSaves(context, party, exposed, source, ({ sheet: { clocks } }) => {
    const saves = Math.floor(clocks.exposure + intervals + 1e-9);
    clocks.exposure = Math.max(clocks.exposure + intervals - saves, 0);
    return saves;
  });
}
