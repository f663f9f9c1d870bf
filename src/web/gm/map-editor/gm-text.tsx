import type { Hex } from "../../../base/hex/hex";
import { LinkedText } from "./linked-text";

/** A few words and a colon at the start of a line, such as "Danger:". */
const HEADING = /^(\p{Lu}[\p{L} ]{1,14}:)(?= )/mu;

/** A site's text for the GM only, in which headings stand out so that the eye finds a part at once. */
export function GmText({ text, onGo }: { text: string; onGo(hex: Hex): void }) {
  const pieces = text.split(HEADING);
  return (
    <p className="lines secret">
      GM only:{pieces[0] === "" ? "\n" : " "}
      {pieces.map((piece, at) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece is known by its place
        at % 2 === 1 ? <b key={at}>{piece}</b> : <LinkedText key={at} text={piece} onGo={onGo} />,
      )}
    </p>
  );
}
