import { createHash } from "node:crypto";
import { at } from "../base/field-words";
import { isPlain } from "../base/schemas";
import { alike, fromParts, keysOfAll } from "../kit/rule-parts";
import FINGERPRINTS from "./format-1-rules.json" with { type: "json" };

// A house-rules file gives each rule whole, so one of format 1 is mostly that release's defaults. They are known by
// their fingerprints, kept by game, rule and part. The list is never remade.

/** How a file of format 1 ends its heading. */
const HEADING = "Each replaces the whole table or number of its name.";

const inOrder = (_: string, value: unknown) =>
  isPlain(value)
    ? fromParts(
        keysOfAll(value)
          .sort()
          .map((key) => [key, value[key]]),
      )
    : value;

const fingerprint = (part: unknown) =>
  createHash("sha256").update(JSON.stringify(part, inOrder)).digest("base64url").slice(0, 8);

interface GivenRule {
  id: string;
  usual: unknown;
  given: unknown;
}

const fingerprintsOf = (game: string, { id }: GivenRule) => at(at(FINGERPRINTS, game), id);

const wasDefault = (prints: unknown, key: string, part: unknown) =>
  part !== undefined && at(prints, key) === fingerprint(part);

/** Without its heading, such a file still shows its age by a table or an entry that has since been rewritten. */
export function isOfFormat1(game: string, text: string, rules: readonly GivenRule[]): boolean {
  const holdsOldEntry = (rule: GivenRule) =>
    keysOfAll(rule.given).some((key) => {
      const part = at(rule.given, key);
      const isOld = isPlain(part) && wasDefault(fingerprintsOf(game, rule), key, part);
      return isOld && !alike(part, at(rule.usual, key));
    });
  return text.includes(HEADING) || rules.some(holdsOldEntry);
}

/** A whole rule of format 1 with today's defaults, both where the GM left the old ones and where there were none. */
export function withTodaysDefaults(game: string, rule: GivenRule): unknown {
  const { usual, given } = rule;
  const prints = fingerprintsOf(game, rule);
  if (!isPlain(prints) || !isPlain(given)) return given;
  return fromParts(
    keysOfAll(usual, given).map((key) => {
      const isNew = given[key] === undefined && !Object.hasOwn(prints, key);
      return [key, isNew || wasDefault(prints, key, given[key]) ? at(usual, key) : given[key]];
    }),
  );
}
