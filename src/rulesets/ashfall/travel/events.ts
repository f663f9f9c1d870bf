import { count, figure, listed, names, signed } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { distanceNews } from "../../../kit/journey/events";
import { lasting } from "../../../kit/news";
import { bestAt, passiveScore } from "../characters/bonus";
import { hands } from "../characters/figures";
import { traumasOf } from "../characters/influences";
import { RULINGS } from "../rulings";
import type { AshfallGame, Party, Survivor } from "../schemas";
import { ACTIVITY, LOST, TERRAIN, TRAVEL } from "../sections";
import type { Rules } from "../tables";
import { INTENSITIES, PACES } from "../tables/terms";

type Intensity = keyof typeof INTENSITIES;

/** For the GM's card and the players' journal alike. */
const news = (text: string) => ({ gm: text, players: text });

/** What the party's named traumas bring to the opening of a scene. */
function traumaReminders(rules: Rules, who: Survivor): string[] {
  return traumasOf(rules, who.sheet).flatMap((id) => {
    const { name, ambushed, urge } = rules.traumas[id] ?? {};
    const notes = [
      ambushed && `passive Perception ${signed(ambushed)} as an ambush begins`,
      urge?.dc !== undefined && `Will DC ${urge.dc} if it comes to a fight`,
    ];
    return notes.flatMap((note) => (note ? `${who.name} is ${name}: ${note}.` : []));
  });
}

export const trapped = () => ({ headline: "Trapped for a segment" });

export const nowhereToGo = () => ({
  title: "Halt",
  gm: "They have no destination, and stay where they are.",
});

export const halted = (reason: string) => cited(RULINGS.overload, "They cannot go on", reason);

export const haltedToForage = (foragers: readonly Survivor[]) => ({
  ...cited(ACTIVITY, "A halt to forage", `The party waits for ${names(foragers)}.`),
  headline: "Halt to forage",
});

export const pressedOn = ({ name }: Party, storm: string) => ({
  players: lasting(`${name} pressed on through the ${storm}.`),
});

export const sheltered = ({ name }: Party, storm: string) => ({
  players: lasting(`${name} sheltered from the ${storm}.`),
});

export const terrainEntered = (name: string, text: string) => ({ title: name, rule: TERRAIN, gm: text });

export const covered = withFact(
  (_party, amount, _waiting) => ({ kind: "travel", amount, unit: "mile" }),
  ({ name }: Party, miles: number, waiting: boolean) => ({
    title: "Covered",
    rule: TRAVEL,
    gm: count(miles, "mile"),
    // A lost party that thinks it has arrived walks nowhere, and saying so would tell its players.
    ...(!waiting && { players: distanceNews({ name }, miles, "mile") }),
  }),
);

export function ranDry({ name }: Party, halted: string | undefined, storm: string | undefined) {
  const next = storm === undefined ? (halted ?? "They go on foot.") : `They sit out the ${storm} inside.`;
  return { title: "Out of fuel", rule: TRAVEL, gm: next, players: `${name} ran out of fuel.` };
}

export const pathCut = (title: string, { name }: Survivor, tool: string) =>
  cited(TERRAIN, title, `${name}'s ${tool} clears the way.`);

export const wayRoundSought = (terrain: string, share: number) =>
  `They must find a way round: miles in ${terrain} ×${figure(share)} for now.`;

export const campWorked = (hours: number) =>
  cited(ACTIVITY, "Work on the camp", `It takes ${count(hours, "hour")} out of the night.`);

export const bearingsFound = () => "They work out where they are.";

export const arrivedAnyway = () => cited(LOST, "Off course", "They come in sight of the place all the same.");

export const landmarkSeen = () => ({ title: "A landmark", rule: LOST, gm: "They know where they are." });

export const weakGround = ({ dc, damage }: { dc: number; damage: string }) =>
  cited(TERRAIN, "Weak ground", `Reflex DC ${dc}, or fall through for ${damage}.`);

export function zoneAhead(intensity: Intensity, ticking: boolean) {
  const warning = `${INTENSITIES[intensity]} radiation lies ahead.`;
  const caption = { title: "A hot zone", rule: "Conditions: Placing Radiation Hazards", secret: !ticking };
  const signs = "Nobody has a counter. Describe the signs: fused ground, dead growth, stained water.";
  return ticking
    ? { ...caption, gm: warning, players: `The counter is ticking. ${warning}` }
    : { ...caption, gm: [warning, signs] };
}

/** What the GM needs in order to open the scene. */
export const encounterBegan = (game: AshfallGame, party: Party, camped: boolean) => {
  const { tally, orders } = party;
  const pace = game.rules.paces[orders.pace];
  const lookout = bestAt(game, hands(game, party), ["perception"])?.who;
  const haste = camped ? 0 : (pace.passivePerception ?? 0);
  const why = haste === 0 ? "" : ` (${signed(haste)} at ${PACES[orders.pace]} pace)`;
  const notes = [
    lookout &&
      `Best passive Perception: ${lookout.name}, ${passiveScore(game, lookout, "perception").value + haste}${why}.`,
    !camped && pace.text,
    tally.scouted === "clear" && "They scouted ahead, and cannot be surprised.",
    tally.scouted === "alone" && "The scout may meet this alone.",
    tally.briefed && "Their intelligence gives advantage on one Perception check.",
    camped && tally.reinforced && "The camp is reinforced: +2 initiative, and partial cover on one side.",
    camped && tally.fortified && "The camp has defences: attackers are at disadvantage in the first round.",
    ...hands(game, party).flatMap((who) => traumaReminders(game.rules, who)),
  ];
  return { gm: notes.flatMap((note) => note || []) };
};

export const nightBroken = () =>
  "The night stops here. If it comes to a fight, enter that before playing on.";

export const sleptIndoors = () => ({ title: "Night", gm: "They sleep under a roof." });

export const taintNoticed = () => "The water is tainted.";

export const foraged = ({ name }: Survivor, rations: number, water: number) =>
  news(`${name} found ${count(rations, "ration")}${water > 0 ? ` and ${figure(water)} water` : ""}.`);

export function scavenged({ name }: Survivor, salvage: number, tech: number, item: string | undefined) {
  const finds = listed(
    [`${salvage} Salvage`, item, tech > 0 && `${tech} Tech`].flatMap((find) => find || []),
  );
  return { gm: `${finds}.`, players: `${name} scavenged ${finds}.` };
}

export const scoutedAhead = (clear: boolean) =>
  clear ? "No surprise this segment." : "The scout may meet trouble alone.";

export const terrainScouted = ({ name }: Survivor, dangers: readonly string[]) =>
  dangers.length === 0 ? "The ground ahead is sound." : news(`${name} warned of ${listed(dangers)} ahead.`);

export function hazardsIdentified({ name }: Survivor, intensity: Intensity | undefined, pulsing: boolean) {
  const signs = [intensity && `${INTENSITIES[intensity]} radiation`, pulsing && "radiation pulses"];
  return intensity === undefined && !pulsing
    ? "No radiation near. Tell them of any trap or anomaly."
    : news(`${name} found signs of ${listed(signs.flatMap((sign) => sign || []))}.`);
}

export const routeMapped = () => "Navigating here now has advantage.";
export const pathForced = () => "The way is clear.";
export const moraleKept = () => "The others have advantage on their next save against Exhaustion.";
export const marchInspired = () => "The first hour of a forced march needs no save.";
export const briefed = () => "The party has advantage on its next Navigate or Perception check.";
export const campFortified = () => "Adequate shelter, and attackers are at disadvantage in the first round.";
export const campReinforced = () => "If ambushed: +2 initiative, and partial cover on one side.";

export const passageNegotiated = (passed: boolean) =>
  passed ? "If they can be reasoned with, they let the party by." : "They are not persuaded.";
export const siteExhausted = () => ({
  gm: "That was the last of it: this place is picked clean.",
  players: "They have picked this place clean.",
});
