import { sameName } from "../../base/words";
import { siteGlyph } from "../site-words";
import { type Facts, hasSite, SITE_FIELDS, TEXT_FIELDS } from "./facts";
import { fingerprint } from "./stamp";

/** One hex, as the campaign and a key each have it. */
export interface Sides {
  campaign: Facts;
  /** It has a field, filled or empty, for each thing that the key can speak of. */
  file: Facts;
  /** Fingerprints of what the key said when it was last imported. */
  remembered: Facts | undefined;
  /** Fingerprints of what the row held when it was exported. */
  stamped: Facts | undefined;
  /** What an empty cell means, where that is not empty text. */
  blanks: Facts;
  /** Whether the GM has ever set a field by hand, so that even a blank may be meant. */
  byHand(field: string): boolean;
}

/** Something that the file would change. "site" stands for the whole of one. */
export interface Edit {
  field: string;
  to: Facts;
  /** The campaign has its own version, which would be lost. */
  disputed: boolean;
}

const NO_SITE = Object.fromEntries(SITE_FIELDS.map((field) => [field, ""]));

function changedInFile({ file, remembered }: Sides, field: string): boolean {
  return field in file && (remembered === undefined || fingerprint(file[field]) !== remembered[field]);
}

/** Whether the campaign's value is one that the key itself once held. */
function fromKey({ campaign, remembered, stamped }: Sides, field: string): boolean {
  return fingerprint(campaign[field]) === (remembered ?? stamped)?.[field];
}

function fieldEdit(sides: Sides, field: string): Edit[] {
  const { campaign, file, remembered, blanks } = sides;
  const [blank = "", now = ""] = [blanks[field], campaign[field]];
  const value = file[field] || blank;
  if (!changedInFile(sides, field) || value === now) return [];
  const base = remembered ?? sides.stamped;
  // A cell that was never filled says nothing. With no memory, one for players may have been emptied on purpose.
  const withdrawn = base === undefined && (field === "seen" || field === "found") && Boolean(file.name);
  if (!file[field] && base?.[field] === undefined && !withdrawn) return [];
  const guessed = field === "glyph" && now === siteGlyph(campaign);
  const unset = (now === blank || guessed) && remembered?.[field] === undefined && !sides.byHand(field);
  const disputed = !unset && !(now !== "" && fromKey(sides, field));
  // Whatever a file names may be a secret, so a new name starts hidden.
  const hides = field === "name" && value !== "" && !sameName(value, now) && file.hidden !== "no";
  return [{ field, to: { [field]: value, ...(hides && { hidden: "yes" }) }, disputed }];
}

function siteEdits(sides: Sides): Edit[] {
  const { campaign, file, remembered, blanks } = sides;
  const base = remembered ?? sides.stamped;
  const filled = Object.fromEntries(
    SITE_FIELDS.flatMap((field) => (file[field] ? [[field, file[field]]] : [])),
  );
  const whole = (to: Facts, disputed: boolean) => [{ field: "site", to, disputed }];
  // A site that has nothing but an icon still has that.
  if (!campaign.glyph) {
    if (!hasSite(file) || !SITE_FIELDS.some((field) => changedInFile(sides, field))) return [];
    const hidden = file.name ? (blanks.hidden ?? "yes") : "yes";
    const site = { glyph: siteGlyph(file), hidden, ...filled };
    return whole(site, hasSite(remembered) || sides.byHand("glyph"));
  }
  if (base?.name !== undefined && "name" in file && !hasSite(file))
    return whole(NO_SITE, !TEXT_FIELDS.every((field) => fromKey(sides, field)));
  // Two sites that have nothing to do with each other are not mixed, or one's secret could show under the other.
  const strangers = file.name && campaign.name && !sameName(file.name, campaign.name);
  if (strangers && remembered?.name === undefined && !fromKey(sides, "name"))
    return whole({ hidden: "yes", ...filled }, true);
  const edits = SITE_FIELDS.flatMap((field) => fieldEdit(sides, field));
  const emptied = edits.length > 0 && !hasSite(Object.assign({ ...campaign }, ...edits.map(({ to }) => to)));
  return emptied && hasSite(campaign)
    ? whole(
        NO_SITE,
        edits.some(({ disputed }) => disputed),
      )
    : edits;
}

/** A three-way merge: only what has changed in the file is an edit, and it is disputed if play has changed it too. */
export function editsOf(sides: Sides): Edit[] {
  const others = Object.keys(sides.file).filter((field) => !SITE_FIELDS.includes(field));
  return [...others.flatMap((field) => fieldEdit(sides, field)), ...siteEdits(sides)];
}

/** The file may hold only some of the key's rows, so a site goes with its row only if the GM says so. */
export function editsOfMissingRow(campaign: Facts, remembered: Facts): Edit[] {
  if (!campaign.glyph) return [];
  const given = TEXT_FIELDS.filter((field) => field in remembered && campaign[field]);
  if (remembered.name !== undefined) return [{ field: "site", to: NO_SITE, disputed: true }];
  return given.map((field) => ({ field, to: { [field]: "" }, disputed: true }));
}
