import { HOUR } from "../../../base/clock";
import { keysOf } from "../../../base/fields";
import { sumOf } from "../../../base/numbers";
import { living, stock } from "../../../world/groups";
import { salvageDiceLeft } from "../characters/figures";
import { doseOf, levelOf } from "../characters/influences";
import { bestMedic, whyUntreatable } from "../commands/medicine";
import { AID, bestHelper } from "../health/aid";
import { conditionName, durationText, spanText } from "../health/condition-names";
import { afflictionOf, fearsOf } from "../health/conditions";
import { ticks } from "../health/rounds";
import { isTraumatized, urgesOf } from "../health/stress";
import { TREATMENT, TREATMENTS } from "../health/treatments";
import type { AshfallGame, Party, Survivor } from "../schemas";

/** Whether they can see what frightens them, if anything does. */
function seesFear({ rules }: AshfallGame, who: Survivor): boolean | undefined {
  const [fear] = fearsOf(rules, who);
  return fear && !fear.unseen;
}

/** Those with a condition that ticks by the round. */
export function urgent(game: AshfallGame, party: Party) {
  const { rules } = game;
  return living(game.state, party).flatMap((who) => {
    const ticking = who.sheet.conditions.filter((held) => ticks(rules, held));
    if (ticking.length === 0) return [];
    const { successes, failures } = who.sheet.clocks;
    const conditions = ticking.map((held) => {
      const saves = held.condition === "dying" && `${successes} made, ${failures} failed`;
      const details = [
        saves,
        held.damage,
        held.dc !== undefined && `DC ${held.dc}`,
        durationText(held),
      ].filter(Boolean);
      return conditionName(rules, held.condition) + (details.length === 0 ? "" : ` (${details.join(", ")})`);
    });
    const aid = keysOf(AID).flatMap((id) => {
      const helper = afflictionOf(who, id) && bestHelper(game, party, who, id);
      return helper ? { id, label: `${AID[id]} (${helper.name})` } : [];
    });
    return { id: who.id, name: who.name, conditions, aid, seesFear: seesFear(game, who) };
  });
}

function dosesCarried({ state, rules }: AshfallGame, party: Party) {
  const gear = living(state, party).flatMap(({ sheet }) => sheet.gear);
  return Object.entries(rules.items).flatMap(([id, { name, dose }]) => {
    const held = sumOf(gear, ({ item, count }) => (item === id ? count : 0));
    return dose === undefined || held === 0 ? [] : { id, label: `${name} ×${held}` };
  });
}

function clocksOf(game: AshfallGame, who: Survivor): string[] {
  const { rules } = game;
  const { clocks, magic } = who.sheet;
  const { fatalHours, exhaustionHours } = levelOf(rules.irradiated, doseOf(rules, who.sheet)) ?? {};
  const period = (exhaustionHours ?? 0) * HOUR;
  const dice = salvageDiceLeft(game, who);
  const slots = magic.slots.map(
    ({ level, most, spent }) => `level ${level}: ${Math.max(most - spent, 0)} of ${most}`,
  );
  const notes = [
    fatalHours && `Radiation kills in ${spanText(fatalHours * HOUR - clocks.atDose)}.`,
    period > 0 && `Radiation brings Exhaustion in ${spanText(period - (clocks.atDose % period))}.`,
    clocks.stims.length > 0 && `Stims in the last day: ${clocks.stims.length} of ${rules.stims.most}.`,
    clocks.care > 0 && "Under long-term care.",
    slots.length > 0 && `Spell slots, ${slots.join("; ")}.`,
    dice > 0 && `Salvage Dice: ${dice}.`,
  ];
  return notes.flatMap((note) => note || []);
}

export function patients(game: AshfallGame, party: Party) {
  const { rules } = game;
  const doses = dosesCarried(game, party);
  return living(game.state, party).map((who) => {
    const held = new Set(who.sheet.conditions.map(({ condition }) => condition));
    const traumatized = isTraumatized(rules, who);
    const stress = [
      rules.subsystems.stress &&
        who.sheet.stress >= rules.stress.strained && { id: "seem-fine", label: "Seem fine" },
      traumatized && { id: "trauma-trigger", label: "Trauma trigger" },
      traumatized && { id: "resolve-trauma", label: "Resolve the trauma" },
    ];
    return {
      id: who.id,
      name: who.name,
      conditions: Array.from(held, (id) => ({ id, label: conditionName(rules, id) })),
      seesFear: seesFear(game, who),
      doses,
      treatments: keysOf(TREATMENTS).flatMap((id) => {
        const { applies, needs } = TREATMENT[id];
        const offered = applies(game, who) && (needs !== "herbs" || stock(party, "herbs") >= 1);
        const medic = offered && bestMedic(game, party, who, id);
        return medic ? { id, label: TREATMENTS[id], why: whyUntreatable(game, party, medic, who, id) } : [];
      }),
      stress: stress.flatMap((each) => each || []),
      urges: urgesOf(rules, who).map(({ id, name, dc, spent }) => ({
        id,
        label: dc === undefined ? `${name}: give in` : `${name}: Will DC ${dc}`,
        why: spent ? "Once a game night." : undefined,
      })),
      notes: clocksOf(game, who),
    };
  });
}
