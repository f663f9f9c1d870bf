import { describe, expect, test } from "vitest";
import { decodeText } from "./text";

const PROSE = "The road is long, and the tracks that lead to the north of the tower are fresh.\n";

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("–", "\x96"), "latin1")],
])("a file in %s", (_encoding, saved) => {
  test.each([
    ["English prose with one dash", `${PROSE}1–3 Wolves`],
    ["a few words", "Hex,Name\n0101,Señor Bjørn\n"],
    ["a long map whose only accent comes last", `${"0101 forest\n".repeat(30_000)}0102 hill "Café"`],
  ])("is read as it was written: %s", (_what, text) => {
    expect(decodeText(saved(text))).toBe(text);
  });
});
