import { readPage } from "./markdown";

// The build takes in whatever these folders hold, so the manual needs no server and no list of its pages.
const TEXTS = import.meta.glob<string>(
  ["../../../../docs/**/*.md", "../../../../README.md", "../../../../src/rulesets/**/LICENSE.md"],
  { eager: true, query: "?raw", import: "default" },
);
const IMAGES = import.meta.glob<string>("../../../../docs/**/*.{png,jpg,webp,svg}", {
  eager: true,
  query: "?url",
  import: "default",
});

const inProject = (file: string) => new URL(file, "file:///src/web/gm/manual/").pathname.slice(1);

export const PAGES = new Map(
  Object.entries(TEXTS).map(([file, text]) => [inProject(file), readPage(inProject(file), text)]),
);
export const PICTURES = new Map(Object.entries(IMAGES).map(([file, address]) => [inProject(file), address]));
