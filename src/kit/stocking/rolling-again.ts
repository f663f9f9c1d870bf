import { type Hex, hexKey, hexOfKey, sameHex } from "../../base/hex/hex";
import { checkTime } from "../../base/time-limit";
import { isFree, type Part, partsOf } from "../../world/stocking/records";
import { isAsMade, repeopleTown, retellRumours } from "./folk";
import { chooseKind } from "./placing";
import {
  clearFeatures,
  featuresAsRolled,
  recordsAt,
  rollFeatures,
  rollName,
  rollText,
  rollTie,
  setKind,
} from "./sites";
import { changeRecord, kindOf, type Land, type Stocker, use } from "./stocker";

/** The parts of a site that are the generator's to roll. */
export function freeParts({ sites, stocked }: Land, hex: Hex): Part[] {
  const [site, record] = [sites[hexKey(hex)], stocked[hexKey(hex)]];
  return site && record ? partsOf(record).filter((part) => isFree(site, record, part)) : [];
}

/** A site may become another kind of place only while all of it is the generator's, or its parts would disagree. */
function mayChangeKind(stocker: Stocker, hex: Hex): boolean {
  const { site, stocked } = recordsAt(stocker, hex);
  const parts = partsOf(stocked);
  const lines = parts.filter((part) => !["name", "seen", "found"].includes(part)).length;
  const kind = kindOf(stocker, stocked);
  return (
    kind !== undefined &&
    stocked.table !== "factionKinds" &&
    freeParts(stocker.land, hex).length === parts.length &&
    site.secret.split("\n").filter(Boolean).length === lines &&
    (["seen", "found"] as const).every((part) => site[part] === (stocked.parts[part]?.text ?? "")) &&
    !site.rumours &&
    site.haven === (stocked.table === "settlementKinds") &&
    site.glyph === kind.glyph &&
    site.hidden === (!site.haven && kind.sights.length === 0) &&
    featuresAsRolled(stocker, hex)
  );
}

function rollPart(stocker: Stocker, hex: Hex, part: Part): void {
  checkTime();
  // The row that is being replaced goes to the bottom of its deck.
  const { row = "" } = recordsAt(stocker, hex).stocked.parts[part] ?? {};
  for (let times = 0; times < 2; times++) use(stocker, row);
  if (part === "name") rollName(stocker, hex);
  else if (part === "tie") rollTie(stocker, hex);
  else if (part === "people") repeopleTown(stocker, hex);
  else rollText(stocker, hex, part);
}

function tiedTo({ stocked }: Land, hex: Hex): Hex[] {
  return Object.entries(stocked).flatMap(([key, { tiedTo }]) =>
    tiedTo && sameHex(tiedTo, hex) ? hexOfKey(key) : [],
  );
}

/** The words by which other sites and rumours may speak of a site. */
function toldOf(stocker: Stocker, hex: Hex) {
  const { person, trace, parts } = recordsAt(stocker, hex).stocked;
  return { person, trace, prize: parts.prize?.text, danger: parts.danger?.text };
}

const OF_A_KIND = ["name", "seen", "found", "occupant", "danger", "prize"] as const;

/**
 * Rolls one part of some sites again, or all that is free of them. Ties and unheard rumours that spoke of what has
 * gone are rolled with it, except in the hexes that are `spared`.
 */
export function rollAgain(
  stocker: Stocker,
  hexes: readonly Hex[],
  only: Part | undefined,
  spared: (hex: Hex) => boolean,
): void {
  const { land } = stocker;
  const untied = new Map<string, Hex>();
  const changed: Hex[] = [];
  for (const hex of hexes) {
    const { stocked } = recordsAt(stocker, hex);
    const before = toldOf(stocker, hex);
    const free = freeParts(land, hex).filter((part) => only === undefined || part === only);
    const anew = only === undefined && mayChangeKind(stocker, hex);
    if (anew) {
      setKind(stocker, hex, stocked.table, chooseKind(stocker, stocked.table, hex, false) ?? stocked.kind);
      changeRecord(stocker, hex, { person: undefined });
    }
    for (const part of anew ? OF_A_KIND : OF_A_KIND.filter((part) => free.includes(part)))
      rollPart(stocker, hex, part);
    if (free.includes("people")) rollPart(stocker, hex, "people");
    if (anew) rollFeatures(stocker, hex);
    changeRecord(stocker, hex, { rolls: stocked.rolls + 1 });

    const after = toldOf(stocker, hex);
    const gone = (["person", "trace", "prize"] as const).flatMap((what) =>
      before[what] === after[what] ? [] : (before[what]?.split(".")[0]?.toLowerCase() ?? []),
    );
    for (const other of [hex, ...tiedTo(land, hex).filter((other) => !spared(other))]) {
      const tie = land.stocked[hexKey(other)]?.parts.tie?.text.toLowerCase() ?? "";
      if (gone.some((words) => tie.includes(words))) untied.set(hexKey(other), other);
    }
    if (free.includes("tie")) untied.set(hexKey(hex), hex);
    if (gone.length > 0 || before.danger !== after.danger) changed.push(hex);
  }
  for (const hex of untied.values()) if (freeParts(land, hex).includes("tie")) rollPart(stocker, hex, "tie");
  for (const hex of changed) {
    checkTime();
    retellRumours(stocker, hex);
  }
}

/** Takes a site away, with the features and unheard rumours that came with it. Sites that led to it lead elsewhere. */
export function removeSite(stocker: Stocker, hex: Hex): void {
  const { land } = stocker;
  const stocked = land.stocked[hexKey(hex)];
  if (stocked !== undefined) clearFeatures(stocker, hex);
  for (const made of stocked?.made ?? [])
    if (made.among === "rumours" && isAsMade(land, made)) delete land.rumours[made.id];
  delete land.sites[hexKey(hex)];
  delete land.stocked[hexKey(hex)];
  for (const other of tiedTo(land, hex)) if (freeParts(land, other).includes("tie")) rollTie(stocker, other);
}
