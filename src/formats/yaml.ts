import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { messageOf, type Refusal, type Result, refuse } from "../base/result";
import { type Mistake, mistakeText, type Path, sameWord } from "../base/typed-input";
import { LARGEST_YAML } from "./limits";
import { unfenced } from "./unfenced";

/** YAML is slow to read. What is longer than this is written in YAML's JSON form, which is quick at any length. */
const LONGEST_PLAIN = 2 ** 20;
const JSON_FORM = /^(?:#.*\r?\n)*\{\s*"/;

/** Reading takes a bare no-break space for a plain one, and a terminal is not shown control characters. */
const ESCAPED = /[\u007f-\u00a0]/g;

const TAB_INDENT = "It is indented with a tab, which YAML does not allow. Use spaces.";

export interface YamlFile {
  value: unknown;
  /** Puts the line of the file to a mistake in `value`. */
  blame(mistake: Mistake): Refusal;
}

/** Where the path ends, or as far along it as the file goes. */
function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  const own = isNode(node) ? node.range?.[0] : undefined;
  if (step === undefined) return own;
  if (isSeq(node)) return offsetOf(node.items[Number(step)], rest) ?? own;
  const pair = isMap(node)
    ? node.items.find(({ key }) => isScalar(key) && sameWord(String(key.value), [String(step)]))
    : undefined;
  if (pair === undefined) return own;
  return (rest.length === 0 ? undefined : offsetOf(pair.value, rest)) ?? offsetOf(pair.key, []);
}

/** A value under a line of comment, in a form that `readYaml` reads back the same, however long it is. */
export function writeYaml(comment: string, value: object): string {
  let text = `${JSON.stringify(value, null, 1)}\n`;
  if (text.length <= LONGEST_PLAIN) {
    const document = new Document(value, { aliasDuplicateObjects: false });
    visit(document, {
      Scalar(_, node) {
        if (String(node.value).search(ESCAPED) >= 0) node.type = "QUOTE_DOUBLE";
      },
    });
    text = String(document);
  }
  const escaped = text.replace(ESCAPED, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`);
  return `# ${comment}\n${escaped}`;
}

function readJsonForm(text: string): Result<YamlFile> {
  try {
    const value: unknown = JSON.parse(text.replace(/^(?:#.*\r?\n)*/, ""));
    return { value, blame: (mistake) => refuse(mistakeText(mistake)) };
  } catch (error) {
    return refuse(`It is cut short or damaged: ${messageOf(error)}.`);
  }
}

/** Reads YAML, and so JSON too. */
export function readYaml(text: string): Result<YamlFile> {
  if (text.length > LONGEST_PLAIN && JSON_FORM.test(text.slice(0, 1000))) return readJsonForm(text);
  if (text.length > LARGEST_YAML)
    return refuse(`It is over ${LARGEST_YAML / 2 ** 20} MB, the most for YAML that is not in JSON form.`);
  const lineCounter = new LineCounter();
  const at = (offset: number, message: string) =>
    refuse(`Line ${lineCounter.linePos(offset).line}: ${message}`);
  try {
    // Text pasted from a web page has no-break spaces where YAML wants plain ones.
    const plain = unfenced(text)
      .replace(/\r\n?/g, "\n")
      .replace(/(^|[:,-])[ \u00a0]+/gm, (run) => run.replaceAll("\u00a0", " "));
    const document = parseDocument(plain, {
      lineCounter,
      prettyErrors: false,
      logLevel: "silent",
    });
    const [error] = document.errors;
    if (error !== undefined) {
      // The parser's own words for a tab depend on what it was in the middle of.
      const line = plain.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
      return at(error.pos[0], /^ *\t/.test(line) ? TAB_INDENT : `${error.message}.`);
    }
    // An alias can point at what holds it, and only a value without such a loop can be written as JSON.
    const value: unknown = JSON.parse(JSON.stringify(document.toJS()));
    return {
      value,
      blame: (mistake) => at(offsetOf(document.contents, mistake.path) ?? 0, mistakeText(mistake)),
    };
  } catch {
    return refuse("It is nested too deeply, or its aliases repeat too much. Write it out plainly.");
  }
}
