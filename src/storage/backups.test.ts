import { expect, test } from "vitest";
import { worthKeeping } from "./backups";

const HOUR = 3_600_000;

test("rotation keeps the latest eight, the last of each of twelve days, and every restore point", () => {
  const noon = new Date(2030, 5, 30, 12).getTime();
  const backups = Array.from({ length: 20 }, (_, day) =>
    [0, 1, 2, 3, 4].map((hour) => ({ id: `${day}-${hour}`, made: noon - (day * 24 + hour) * HOUR })),
  ).flat();
  backups.push({ id: "marked", made: 0, name: "Before the dragon" });
  expect(
    worthKeeping(backups)
      .map(({ id }) => id)
      .join(" "),
  ).toBe("0-0 0-1 0-2 0-3 0-4 1-0 1-1 1-2 2-0 3-0 4-0 5-0 6-0 7-0 8-0 9-0 10-0 11-0 marked");
});
