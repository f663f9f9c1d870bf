import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const GLOBAL_SHEETS = [
  "src/web/player/theme.css",
  "src/web/ui/choices.css",
  "src/web/ui/controls.css",
  "src/web/ui/styles.css",
  "src/web/ui/theme.css",
  "src/web/ui/utilities.css",
];

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
    .sort();
const read = (file) => readFileSync(file, "utf8");
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, first]) => first);

const files = filesUnder("src");
const modules = files.filter((file) => file.endsWith(".module.css"));
const sources = files.filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".test.ts"));

const CLASS = /\.([a-z][\w-]*)/g;
const GLOBAL = /:global\(\.([\w-]+)\)/g;
const COMMENTS_AND_QUERIES = /\/\*.*?\*\/|@[^{;]*[{;]/gs;
const selectorsOf = (sheet) =>
  found(read(sheet).replace(COMMENTS_AND_QUERIES, ""), /([^{};]+)\{/g).join(",\n");
const unique = (names) => [...new Set(names)].sort();

/** The classes that a component writes as plain text, in any branch of a `className`. */
function plainClasses(file) {
  const names = [];
  function collect(node) {
    if (ts.isStringLiteralLike(node)) names.push(...node.text.split(" "));
    else if (ts.isTemplateExpression(node)) names.push(node.getText());
    else if (ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach(collect);
    else if (ts.isBinaryExpression(node)) collect(node.right);
    else if (ts.isCallExpression(node) || ts.isJsxExpression(node)) node.forEachChild(collect);
  }
  function visit(node) {
    if (node.name?.text === "className" && node.initializer) collect(node.initializer);
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true));
  return names;
}

test("only the theme, the utilities and the controls are global, and every other sheet is a module", () => {
  expect(files.filter((file) => file.endsWith(".css") && !modules.includes(file))).toEqual(GLOBAL_SHEETS);
});

test("a module has the classes that components take from it, and no others", () => {
  const taken = sources.flatMap((file) => {
    const text = read(file);
    return [...text.matchAll(/^import (\w+) from "(.+\.module\.css)"/gm)].flatMap(([, name, path]) =>
      found(text, new RegExp(`(?<![\\w/-])${name}\\.(\\w+)`, "g")).map(
        (each) => `${posix.join(posix.dirname(file), path)} .${each}`,
      ),
    );
  });
  const defined = modules.flatMap((sheet) =>
    found(selectorsOf(sheet).replace(GLOBAL, ""), CLASS).map((each) => `${sheet} .${each}`),
  );
  expect(unique(taken)).toEqual(unique(defined));
});

test("the global sheets have the classes that are named in plain text, and no others", () => {
  const named = [
    ...sources.filter((file) => file.endsWith(".tsx")).flatMap(plainClasses),
    ...modules.flatMap((sheet) => found(selectorsOf(sheet), GLOBAL)),
  ];
  expect(unique(named)).toEqual(unique(GLOBAL_SHEETS.flatMap((sheet) => found(selectorsOf(sheet), CLASS))));
});

test("the shade behind the TV's words is the theme's, so that they can be read in either", () => {
  expect(read("src/web/player/tv.module.css")).not.toMatch(/rgb\(|#[0-9a-f]{3}/);
});

test("no rule of a module can match outside its components", () => {
  const unscoped = modules.flatMap((sheet) =>
    selectorsOf(sheet)
      .replace(GLOBAL, "")
      .split(",\n")
      .filter((selector) => !/\.[a-z]/.test(selector))
      .map((selector) => `${sheet} ${selector.trim()}`),
  );
  expect(unscoped).toEqual([]);
});
