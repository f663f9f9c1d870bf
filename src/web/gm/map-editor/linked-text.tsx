import type { Hex } from "../../../base/hex/hex";
import { piecesOf, type Target } from "../../../world/map/links";
import { Button } from "../../ui/button";
import { useGoTo, useWorld } from "../world/go";
import styles from "./linked-text.module.css";

interface Props {
  text: string;
  /** Takes the place of going to the World page, for a link to a hex. */
  onGo?(hex: Hex): void;
}

/** A name that leads to its page. */
export function LinkTo({ to, text, onGo }: Props & { to: Target }) {
  const goTo = useGoTo();
  return (
    <Button className={styles.link} onClick={() => (to.kind === "hex" && onGo ? onGo(to.hex) : goTo(to))}>
      {text}
    </Button>
  );
}

/** Any of the GM's texts, in which [[0102]] or [[a name]] leads to that place, person, faction or band. */
export function LinkedText({ text, onGo }: Props) {
  const { find } = useWorld();
  return piecesOf(find, text).map(({ text, to }, at) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: a piece is known by its place
    to === undefined ? text : <LinkTo key={at} to={to} text={text} onGo={onGo} />,
  );
}
