import { Dialog } from "../ui/dialog";
import styles from "./keys-dialog.module.css";

const KEYS = [
  ["Space", "Propose the next turn"],
  ["Enter", "Accept the proposal"],
  ["C", "Continue until something needs you"],
  ["Z", "Play the night through, unless something needs you"],
  ["W", "Open or close the weather"],
  ["O", "Travel the whole way in one go"],
  ["H", "Pick a heading, with the arrows or the number pad"],
  ["K", "Backtrack along the way they came"],
  ["D", "Go to the first die, to type over it; Tab goes to the next"],
  ["R", "Reroll Wayworn's dice"],
  ["Esc", "Close the hex; drop the course; discard an untouched proposal"],
  ["G", "Look at the next group"],
  ["M", "Go to the map, where arrows pick a hex and + and − zoom"],
  ["Ctrl Z, Ctrl Y", "Undo, redo; in a proposal, its last edit"],
  ["B", "Blank the player screen, or bring it back"],
  ["F", "Find any name, note or hex number"],
  ["N", "Write a note"],
  ["X", "Correct any value"],
  ["/", "Find an action"],
  ["F1", "Open the manual at the page for this screen"],
  ["?", "This list"],
];

/** Some terms, each beside what it stands for. */
export function Glossary({ terms }: { terms: readonly string[][] }) {
  return (
    <dl className={styles.keys}>
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <Glossary terms={KEYS} />
    </Dialog>
  );
}
