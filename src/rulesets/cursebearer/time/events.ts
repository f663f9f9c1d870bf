import { count, figure, listed, names, sameName } from "../../../base/words";
import { cited, withFact } from "../../../kit/events";
import { measured, routine } from "../../../kit/news";
import { shortageScene } from "../../../kit/scene";
import type { Adventurer, BearerGame, Party } from "../schemas";

export const SCAVENGE = "Survival Actions: Scavenge";

export const nothingToScavenge = (who: Adventurer, reason: string) =>
  cited(SCAVENGE, "Scavenge", reason, who);

/** Food is counted in rations, and every other supply in uses. */
const isRations = (supply: string) => sameName(supply, "rations");

export const amountOf = (supply: string, uses: number) =>
  isRations(supply) ? count(uses, "ration") : `${count(uses, "use")} of ${supply.toLowerCase()}`;

export const scavenged = ({ name }: Adventurer, supply: string, uses: number) => ({
  players: isRations(supply)
    ? measured(`${name} scavenged`, uses, "ration")
    : measured(`${name} scavenged ${supply.toLowerCase()}:`, uses, "use"),
});

export const prepared = (bonus: number) => `The party has +${bonus} against Survival Afflictions.`;

export const SURVIVAL = "Survival";
const EVENING = { title: "Food and rest", rule: SURVIVAL };

export const lodged = (stillThere: boolean) => ({
  ...EVENING,
  gm: stillThere
    ? "The settlement feeds and shelters them."
    : "They ate in the settlement, before they left it.",
});

export const fedOnArrival = (rations: number) => ({
  ...EVENING,
  gm: `${rations === 0 ? "There are no rations" : `They eat their last ${count(rations, "ration")}`}, but supper waits in the settlement.`,
});

export const noRations = () => ({ ...EVENING, gm: "There are no rations." });

export const ate = (rations: number, left: number) => ({
  ...EVENING,
  gm: `They eat ${count(rations, "ration")}, leaving ${figure(left)}.`,
});

export const spoiledFoodOffered = () =>
  "It counts as a meal for Downtime, but the Test against hunger is made with Disadvantage.";

export const wentHungry = withFact({ kind: "shortage", supply: "rations" }, (who: readonly Adventurer[]) => ({
  gm: `${names(who)} must Test against hunger.`,
  players: `${names(who)} went hungry.`,
  scene: shortageScene("food", [`${names(who)} must Test against hunger.`]),
}));

export const campShelters = (hardship: string) => `The camp keeps off the ${hardship.toLowerCase()}.`;

export function burdenTestsDue(
  { hardships }: BearerGame["rules"],
  cases: readonly { exposures: readonly { hardship: string; title?: string }[] }[],
) {
  const names = cases
    .flatMap(({ exposures }) => exposures)
    .flatMap(({ title, hardship }) => title ?? hardships[hardship]?.name ?? []);
  return cited(SURVIVAL, "Burden Tests", listed([...new Set(names)]));
}

export const testSpared = (who: Adventurer, hardship: string, gear: string) =>
  cited(SURVIVAL, hardship, `No Test: ${gear}.`, who);

export const gearHelped = (rating: number) => `Their gear takes ${rating} off the Burden.`;

export const afflicted = (who: Adventurer, { name, text }: { name: string; text: string }) => ({
  gm: `Afflicted with ${name}. ${text}`.trim(),
  players: `${who.name} is afflicted with ${name}.`,
});

export const restSpoiled = () => "Trouble leaves them no Rest.";

export const hpRegained = ({ name }: Adventurer, hp: number) => `${name} regains ${hp} HP.`;

export const hpWithheld = ({ name }: Adventurer, affliction: string) =>
  `${affliction} keeps ${name} from regaining HP.`;

export const keptAwake = ({ name }: Adventurer, affliction: string) =>
  `${name} sheds less, sleeping beside someone with ${affliction}.`;

export const reliefCut = ({ name }: Adventurer, affliction: string, share: number) =>
  `${affliction} ${share === 0 ? "denies" : "halves"} ${name}'s relief.`;

export const downtimeTaken = (party: Party) => ({
  players: routine(`${party.name} took a day of Downtime.`),
});

export const downtimeSpoiled = () => "The Trouble spoils their Downtime: they regain only their HP.";
