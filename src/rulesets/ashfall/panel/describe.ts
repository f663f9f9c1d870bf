import { DAY, HOUR, sinceDawn } from "../../../core/clock";
import { keysOf } from "../../../core/fields";
import { surroundings } from "../../../core/play/hex-route";
import { living, stock } from "../../../core/play/party";
import { count, figure, signed } from "../../../core/words";
import { baseIn, priceShare } from "../base/figures";
import { hands, hasTrait, salvageDiceLeft } from "../characters/figures";
import { doseOf, levelOf } from "../characters/influences";
import { bestMedic, whyUntreatable } from "../commands/medicine";
import { whyNoBreather, whyNoLongRest, whyNoShortRest } from "../commands/rests";
import { switchedOff } from "../commands/subsystems";
import { AID, bestHelper } from "../health/aid";
import { afflictionOf, conditionName, durationText, spanText } from "../health/conditions";
import { ticks } from "../health/rounds";
import { isTraumatized, unmourned, urgesOf } from "../health/stress";
import { TREATMENT, TREATMENTS } from "../health/treatments";
import type { AshfallGame, Party, Survivor } from "../shapes";
import { INTENSITIES } from "../terms";
import { barredFrom } from "../travel/activities";
import { activityOf, marchOf, navigatorOf } from "../travel/march";
import { isEvening } from "../travel/turn";
import { overlap, spellOver, weatherOf } from "../weather/sky";
import type { Panel } from "./schema";

function sky(game: AshfallGame, party: Party): Panel["sky"] {
  const { rules } = game;
  if (!rules.subsystems.weather) return null;
  const spell = spellOver(game, party);
  const {
    name,
    glyph,
    text,
    hours,
    dangerous = false,
    damage,
    climate,
    radiation,
    lightning,
    navigationDc,
    speed,
  } = weatherOf(rules, spell);
  const exposure = radiation && rules.intensities[radiation];
  const effects = [
    text,
    navigationDc && `Navigation DC ${signed(navigationDc)}.`,
    speed && `In the open: speed ×${figure(speed)}.`,
    damage && `In the open: ${damage} damage an hour.`,
    climate && `In the open: Fortitude DC ${rules.climates[climate].dc} each hour, or Exhaustion.`,
    exposure && `${INTENSITIES[radiation]} radiation: DC ${exposure.dc} every ${spanText(exposure.minutes)}.`,
    lightning && `In the open: ${lightning.upTo} in 20 an hour of ${lightning.damage} from lightning.`,
  ];
  const over = overlap(spell, sinceDawn(party.time) / HOUR, DAY / HOUR) === 0;
  const travelHours = party.orders.hoursPerDay ?? rules.travelDay.segments * rules.travelDay.hours;
  return {
    name,
    glyph,
    dangerous: dangerous && !over,
    effects: over ? [] : effects.flatMap((effect) => effect || []),
    hours: Array.from({ length: DAY / HOUR }, (_, hour) => ({
      travel: hour < travelHours,
      weather: hours !== undefined && overlap(spell, hour, hour + 1) > 0,
      now: hour === Math.floor(sinceDawn(party.time) / HOUR),
    })),
  };
}

/** When a standing activity will not simply be rolled with the segment, the reason. */
function noteOn(game: AshfallGame, party: Party, who: Survivor, navigator: Survivor | undefined) {
  const { orders, tally } = party;
  const activity = activityOf(party, who);
  if (tally.acted.includes(who.id)) return "Has acted this segment.";
  if (who === navigator && activity !== "navigate") return "Navigates when the way is unknown.";
  const here = surroundings(game.state, party);
  if (activity === "forage" && party.destination === null && !here.haven)
    return "Forages while the party is halted, so nobody rests by day.";
  if (activity === "forage" && !game.rules.paces[orders.pace].foragesOnTheMove)
    return orders.forage === "always"
      ? "The party halts for it."
      : "At this pace, only when supplies run out.";
  if (activity === "negotiate-passage") return "Rolled when they meet someone.";
  if (activity === "inspire-the-march") return "Rolled as a forced march begins.";
  if (activity.endsWith("camp")) return "Rolled as they make camp.";
  return barredFrom(game, party, who, activity, here);
}

function urgent(game: AshfallGame, party: Party): Panel["urgent"] {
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
    return { id: who.id, name: who.name, conditions, aid };
  });
}

function rests(game: AshfallGame, party: Party): Panel["rests"] {
  const { shortHours, breatherMinutes, longDays } = game.rules.rests;
  const done = Math.min(
    longDays * DAY,
    ...living(game.state, party).map(({ sheet }) => sheet.clocks.longRest),
  );
  const week = done < DAY ? count(longDays, "day") : `${Math.floor(done / DAY)} of ${longDays} days done`;
  return [
    { id: "breather", label: "Breather", detail: spanText(breatherMinutes), why: whyNoBreather(game, party) },
    {
      id: "short-rest",
      label: "Short rest",
      detail: count(shortHours, "hour"),
      why: whyNoShortRest(game, party),
    },
    { id: "long-rest", label: "Long rest", detail: week, why: whyNoLongRest(game, party) },
  ];
}

function suggested(game: AshfallGame, party: Party): Panel["suggested"] {
  const { haven, features } = surroundings(game.state, party);
  const evening = isEvening(game, party);
  const commands = [
    { id: "check", label: "Call for a roll" },
    !evening && { id: "activity", label: "An activity now" },
    evening && party.path.length > 0 && { id: "forced-march", label: "Forced march" },
    priceShare(game.rules, { haven, features }) !== undefined && { id: "buy", label: "Buy" },
    (haven || features?.water || baseIn({ features })) && { id: "draw-water", label: "Draw water" },
    whyNoLongRest(game, party) === undefined && { id: "long-rest", label: "Long rest" },
    living(game.state, party).some((who) => hasTrait(who, "prisoner")) && {
      id: "interrogate",
      label: "Interrogate",
    },
  ];
  return commands.flatMap((command) => command || []);
}

function dosesCarried({ state, rules }: AshfallGame, party: Party) {
  const gear = living(state, party).flatMap(({ sheet }) => sheet.gear);
  return Object.entries(rules.items).flatMap(([id, { name, dose }]) => {
    const held = gear.reduce((sum, { item, count }) => sum + (item === id ? count : 0), 0);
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

function patients(game: AshfallGame, party: Party): Panel["patients"] {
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

export function describePanel(game: AshfallGame, party: Party): Panel {
  const { load, capacity } = marchOf(game, party);
  const { gettingLost, carrying } = game.rules.subsystems;
  const navigator = gettingLost ? navigatorOf(game, party) : undefined;
  return {
    sky: sky(game, party),
    load: carrying ? { carried: Math.round(load), capacity, over: load > capacity.value } : null,
    off: switchedOff(game.rules),
    crew: hands(game, party).map((who) => ({
      id: who.id,
      name: who.name,
      activity: activityOf(party, who),
      note: noteOn(game, party, who, navigator),
    })),
    suggested: suggested(game, party),
    unmourned: unmourned(game, party).map(({ name }) => name),
    round: party.tally.round,
    urgent: urgent(game, party),
    rests: rests(game, party),
    patients: patients(game, party),
  };
}
