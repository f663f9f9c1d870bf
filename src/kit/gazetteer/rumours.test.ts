import { expect, test } from "vitest";
import { adventurer, faceOf, gather } from "../../testing/cursebearer";
import { plain } from "../../testing/table";

test("a rumour that is heard on the road says from which town its miles are counted", () => {
  const atlas = plain("heath", 6, { sites: { "0901": { name: "Candlewick", haven: true } } });
  const table = gather({ atlas, start: "0205", destination: "3005", characters: [adventurer("Oda")] });
  table.play("add-rumour", { text: "A bell lies 18 miles south, in a pond.", hex: "0904", toldAt: "0901" });
  const event = faceOf("events", "A courier", { terrain: "heath" });
  const { told } = table.play("turn", {}, { navigate: 12, trouble: 6, "which-event": event, rumour: 1 });
  expect(told.map(({ text }) => text)).toContain(
    "The party heard a rumour: A bell lies 18 miles south of Candlewick, in a pond.",
  );
});
