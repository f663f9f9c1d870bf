import { expect, test } from "vitest";
import { entryForChat, recapForChat } from "./chat";

test("a turn has its time in bold, and a scene's words as a quotation", () => {
  const lines = [
    { text: "We walked." },
    { text: "", scene: { title: "Hounds", text: "They wait.\nThey watch." } },
  ];
  expect(entryForChat({ title: "Day 2, Dawn", lines })).toEqual([
    "**Day 2, Dawn**\n\nWe walked.\n\n**Hounds**\n> They wait.\n> They watch.",
  ]);
});

test("what anyone typed is not read as Markdown, and calls nobody", () => {
  expect(recapForChat(["A*B", "Day 1. ||x|| [a](b) @everyone\n# Loud"])).toEqual([
    "**A\\*B**\n\n**Day 1.** \\|\\|x\\|\\| \\[a\\](b) @\u200beveryone\n\\# Loud",
  ]);
});

test.each([
  ["many days", Array.from({ length: 90 }, (_, day) => `On ${day} we walked a long way, and then we slept.`)],
  ["one long day", ["We walked and walked. ".repeat(300)]],
  ["a script with no spaces", [`a${"𠮷".repeat(2500)}`]],
])("a recap of %s takes several messages that each fit, and loses nothing", (_, story) => {
  const messages = recapForChat(["", ...story]);
  expect(messages.length).toBeGreaterThan(1);
  expect(messages.filter((message) => message.length > 2000 || !message.isWellFormed())).toEqual([]);
  expect(messages.join("").replace(/\s/g, "")).toBe(story.join("").replace(/\s/g, ""));
});
