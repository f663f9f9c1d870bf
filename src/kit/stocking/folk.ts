import { rollDie } from "../../base/dice/random";
import { type Hex, hexKey, sameHex } from "../../base/hex/hex";
import { certain } from "../../base/result";
import { listed } from "../../base/words";
import { factionsNear } from "../../world/gazetteer/factions";
import { addFaction, addPerson, addRumour, type Rumour } from "../../world/gazetteer/records";
import { type Site, siteAt } from "../../world/map/atlas";
import type { Stocked } from "../../world/stocking/records";
import { factionAt, isWild, linkTo, sitesNear, slotsAt, slotsOf, townspersonOf } from "./neighbours";
import { recordsAt, setPart } from "./sites";
import {
  anyOf,
  changeRecord,
  deal,
  deckOf,
  kindOf,
  type Land,
  type Stocker,
  shuffled,
  use,
  usesOf,
} from "./stocker";
import { asPhrase, dealName, dealText, personName, type Slots, writeAll, writerOf } from "./writing";

// Fills the gazetteer: a settlement's people and rumours, and the faction that sits in a seat.

type Made = Stocked["made"][number];

const PEOPLE_TO_A_TOWN = 3;
const NEARBY = 8;
/** Of the rumours that one settlement tells. */
const TRUTHS_TOLD = ["true", "half", "true", "false", "true", "half"] as const;

/** A record's words, or undefined once it is gone or the players know of it. */
function wordsOf(land: Land, { among, id }: Pick<Made, "among" | "id">): string | undefined {
  if (among === "rumours") {
    const rumour = land.rumours[id];
    return rumour?.heard === false ? [rumour.text, rumour.truth, rumour.secret].join("\n") : undefined;
  }
  const record = land[among][id];
  if (record === undefined || record.shared) return undefined;
  const own =
    "aim" in record
      ? [record.aim, ...record.clocks.flatMap(({ name, outcome }) => [name, outcome])]
      : [record.role, record.wants];
  return [record.name, record.about, record.secret, ...own].join("\n");
}

/** Whether a record is still the generator's to change. */
export const isAsMade = (land: Land, made: Made) => wordsOf(land, made) === made.text;

/** Notes a record under the site that it belongs to. A site of the GM's keeps no such notes. */
function note(stocker: Stocker, hex: Hex, record: Omit<Made, "text">): void {
  const stocked = stocker.land.stocked[hexKey(hex)];
  if (stocked === undefined) return;
  const others = stocked.made.filter(({ among, id }) => among !== record.among || id !== record.id);
  changeRecord(stocker, hex, {
    made: [...others, { ...record, text: certain(wordsOf(stocker.land, record)) }],
  });
}

function slotsNear(stocker: Stocker, hex: Hex): Slots {
  const near = sitesNear(stocker.land, hex, NEARBY, (site) => isWild(stocker.land, site));
  return { ...slotsAt(stocker, hex), other: () => linkTo(anyOf(stocker, near)) };
}

function dealTownsperson(stocker: Stocker, hex: Hex) {
  const slots = slotsNear(stocker, hex);
  const dealt = deal(stocker, "townsfolk", stocker.tables.townsfolk, (row) => writeAll(stocker, slots, row));
  return dealt && { row: dealt.row, details: { ...dealt.value, name: personName(stocker) } };
}

export function peopleTown(stocker: Stocker, hex: Hex): void {
  const links = Array.from({ length: PEOPLE_TO_A_TOWN }, () => dealTownsperson(stocker, hex)).flatMap(
    (dealt) => {
      if (dealt === undefined) return [];
      const person = addPerson(stocker.land, { ...dealt.details, hex });
      note(stocker, hex, { among: "people", id: person.id, row: dealt.row });
      return linkTo(person) ?? [];
    },
  );
  if (links.length > 0) setPart(stocker, hex, "people", { row: "people", text: `${listed(links)}.` });
}

/** Others take the places of a settlement's people, so whatever named one of them now names the newcomer. */
export function repeopleTown(stocker: Stocker, hex: Hex): void {
  const { land } = stocker;
  for (const made of recordsAt(stocker, hex).stocked.made) {
    const before = made.among === "people" && isAsMade(land, made) ? land.people[made.id] : undefined;
    const dealt = before && dealTownsperson(stocker, hex);
    if (before === undefined || dealt === undefined) continue;
    land.people[made.id] = { ...before, ...dealt.details };
    stocker.renamed.set(before.name.toLowerCase(), dealt.details.name);
    note(stocker, hex, { ...made, row: dealt.row });
  }
}

/** Seats a faction, with its leader, in each of some sites. Each is the rival of the next. */
export function foundFactions(stocker: Stocker, seats: readonly Hex[], today: number): void {
  const { land } = stocker;
  const founded = seats.map((seat) => {
    const { stocked } = recordsAt(stocker, seat);
    const kind = certain(stocker.tables.factionKinds[stocked.kind]);
    const { text: name } = dealName(stocker, `${deckOf(stocked)}/faction`, kind.factionNames);
    const { glyph, standing } = kind;
    const faction = addFaction(land, { name, glyph, standing, seat, about: writerOf(stocker)(kind.about) });
    const role = writerOf(stocker)(kind.leader);
    const leader = addPerson(land, { name: personName(stocker), role, hex: seat, faction: faction.id });
    changeRecord(stocker, seat, { person: linkTo(leader) });
    return { seat, kind, faction, leader, deck: deckOf(stocked) };
  });
  founded.forEach(({ seat, kind, faction, leader, deck }, at) => {
    const rival = founded.length > 1 ? founded[(at + 1) % founded.length]?.faction : undefined;
    const slots = { ...slotsNear(stocker, seat), rival: () => linkTo(rival) };
    const plan = deal(stocker, `${deck}/aims`, kind.aims, (row) => writeAll(stocker, slots, row))?.value;
    const clock = { segments: 2 + 2 * rollDie(stocker.random, 3), filled: rollDie(stocker.random, 3) - 1 };
    land.factions[faction.id] = {
      ...faction,
      rival: rival?.id ?? null,
      aim: plan?.aim.slice(0, 500) ?? "",
      secret: dealText(stocker, `${deck}/secrets`, kind.secrets, slots)?.text ?? "",
      clocks: plan
        ? [
            {
              ...clock,
              name: plan.clock.slice(0, 200),
              outcome: plan.outcome,
              pace: "roll",
              days: 7,
              since: today,
            },
          ]
        : [],
    };
    land.people[leader.id] = { ...leader, wants: plan?.aim.slice(0, 500) ?? "" };
    note(stocker, seat, { among: "factions", id: faction.id, row: deck });
    note(stocker, seat, { among: "people", id: leader.id, row: deck });
  });
}

/** A prize that such a place might have held, and that this one does not. */
function fakePrize(stocker: Stocker, about: Site): string | undefined {
  const stocked = stocker.land.stocked[hexKey(about.hex)];
  if (stocked === undefined) return undefined;
  const others = kindOf(stocker, stocked)?.prizes.filter(
    (_, at) => stocked.parts.prize?.row !== `${deckOf(stocked)}/prize/${at}`,
  );
  const text = writerOf(stocker, slotsAt(stocker, about.hex))(anyOf(stocker, others ?? []) ?? "");
  return text ? asPhrase(text) : undefined;
}

function dealRumour(stocker: Stocker, town: Site, about: Site, wanted: Rumour["truth"]) {
  const seated = linkTo(factionAt(stocker.land, about.hex));
  const slots: Slots = {
    ...slotsAt(stocker, about.hex),
    ...slotsOf(stocker, about, town.hex),
    town: () => linkTo(town),
    townsperson: () => townspersonOf(stocker, town),
    fake: () => fakePrize(stocker, about),
    seated: () => seated,
  };
  return deal(stocker, "rumourForms", stocker.tables.rumourForms, ({ truth, ...row }) => {
    const fits = truth === wanted && (seated === undefined || row.text.includes("{seated}"));
    const words = fits ? writeAll(stocker, slots, row) : undefined;
    return words && { ...words, truth };
  });
}

/**
 * Gives a settlement its rumours, of the nearest of some sites and by choice of those that no rumour points to yet.
 * The first is of a faction's seat, while any is left.
 */
export function spreadRumours(stocker: Stocker, town: Site, among: (hex: Hex) => boolean): void {
  const { land } = stocker;
  const talked = ({ hex }: Site) => `rumoured/${hexKey(hex)}`;
  function tell(about: Site | undefined, truth: Rumour["truth"]): boolean {
    const dealt = about && dealRumour(stocker, town, about, truth);
    if (about === undefined || dealt === undefined) return false;
    const { id } = addRumour(land, { ...dealt.value, hex: about.hex, toldAt: town.hex });
    note(stocker, about.hex, { among: "rumours", id, row: dealt.row });
    use(stocker, talked(about));
    return true;
  }
  const seat = factionsNear(land, town.hex)
    .flatMap(({ seat }) => (seat && among(seat) && siteAt(land, seat)) || [])
    .find((site) => !site.haven && usesOf(stocker, talked(site)) === 0);
  const truths = TRUTHS_TOLD.slice(tell(seat, "true") ? 1 : 0);
  const near = sitesNear(land, town.hex, NEARBY + 2, (site) => among(site.hex) && isWild(land, site));
  const subjects = shuffled(stocker, near, (site) => usesOf(stocker, talked(site)) - (site.hidden ? 0.9 : 0));
  for (const [at, truth] of truths.entries()) tell(subjects[at], truth);
}

/** Brings the unheard rumours of a site into line with what is there now. */
export function retellRumours(stocker: Stocker, hex: Hex): void {
  const { land } = stocker;
  const { site, stocked } = recordsAt(stocker, hex);
  for (const made of stocked.made) {
    const rumour = made.among === "rumours" && isAsMade(land, made) ? land.rumours[made.id] : undefined;
    if (!rumour?.toldAt || !rumour.hex || !sameHex(rumour.hex, hex)) continue;
    const town = siteAt(land, rumour.toldAt);
    const dealt = town && dealRumour(stocker, town, site, rumour.truth);
    if (dealt === undefined) continue;
    land.rumours[made.id] = { ...rumour, ...dealt.value };
    note(stocker, hex, { ...made, row: dealt.row });
  }
}
