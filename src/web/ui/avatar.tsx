import styles from "./avatar.module.css";

interface Props {
  name: string;
  colour: string;
  /** The address of their portrait, if they have one. */
  src?: string | undefined;
}

const letters = new Intl.Segmenter();

/** Beside the light colours on offer, the GM may pick any. */
function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return red * 0.3 + green * 0.59 + blue * 0.11 < 120;
}

/** A character's portrait, or their initial on their colour. It is always beside their name. Size it with `--avatar-size`. */
export function Avatar({ name, colour, src }: Props) {
  const [initial] = letters.segment(name);
  return (
    <span
      className={styles.avatar}
      style={{ background: colour, color: isDark(colour) ? "#fff" : "#1b1711" }}
      data-initial={initial?.segment.toUpperCase()}
      aria-hidden="true"
    >
      {src !== undefined && <img src={src} alt="" />}
    </span>
  );
}
