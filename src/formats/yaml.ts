import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { type Refusal, type Result, refuse } from "../core/refusal";
import { type Mistake, mistakeText, type Path, sameWord } from "../core/typed-input";
import { LARGEST_YAML } from "./limits";
import { unfenced } from "./unfenced";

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

/** Reads YAML, and so JSON too. */
export function readYaml(text: string): Result<YamlFile> {
  if (text.length > LARGEST_YAML) return refuse(`It is over ${LARGEST_YAML / 2 ** 20} MB.`);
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
    if (error !== undefined) return at(error.pos[0], `${error.message}.`);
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
