import { encode } from "uqr";
import styles from "./screens.module.css";

/** Black on white in either theme, with the quiet border that cameras need. */
export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className={styles.qrCode}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the players' link"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
