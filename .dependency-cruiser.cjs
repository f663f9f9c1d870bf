// These are the arrows in docs/architecture.md. Change the two together.

const tests = "\\.test(ing)?\\.ts$|^src/testing/";
const within = (paths) => `^src/(${paths.join("|")})(/|\\.ts$)`;

function forbid(name, from, to) {
  return { name, severity: "error", from: { ...from, pathNot: [tests, from.pathNot ?? []].flat() }, to };
}

/** Lets a folder import itself, the `allowed` folders and files, only the types of `types`, and no more of src. */
function layer(folder, allowed, types = [], name = folder, except = []) {
  const from = { path: within([folder]), pathNot: except };
  const code = [folder, ...allowed];
  const typesOnly = { path: within(types), pathNot: within(code), dependencyTypesNot: ["type-only"] };
  return [
    forbid(`${name}-imports`, from, { path: "^src/", pathNot: within([...code, ...types]) }),
    ...(types.length > 0 ? [forbid(`${name}-takes-only-types`, from, typesOnly)] : []),
  ];
}

const WORLD = ["base", "world"];
const KIT = [...WORLD, "kit"];
const APP = [...KIT, "campaign", "planner", "formats", "app"];
const GAME_UI = "rulesets/[^/]+/ui";

module.exports = {
  forbidden: [
    layer("base", []),
    layer("world", ["base"]),
    layer("kit", WORLD),
    layer("rulesets", KIT, [], "rulesets", within([GAME_UI])),
    layer(GAME_UI, [...KIT, "rulesets", "web/(gm|forms|ui)"], ["campaign/views"], "game-ui"),
    layer("campaign", KIT),
    layer("planner", KIT),
    layer("formats", KIT),
    layer("storage", [...KIT, "campaign/engine"]),
    layer("app", [...APP, "storage", "rulesets/index"]),
    layer("server", APP),
    layer("cli", [...APP, "server/serve"]),
    layer("index", APP),
    layer("web/ui", WORLD),
    layer("web/map", [...WORLD, "web/ui"]),
    layer("web/forms", [...WORLD, "web/ui"]),
    layer(
      "web/player",
      [...WORLD, "web/(ui|map|forms)"],
      [
        "campaign/views/player-view",
        "server/streams/(players|seat)-viewer",
        "app/seats/(messages|seat-view|seating)",
        "app/exporting/page-contents",
      ],
    ),
    layer(
      "web/gm",
      [...KIT, "web/(ui|map|forms)", "planner/(odds|guide)"],
      ["campaign", "planner", "app", "server"],
    ),
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "games-stand-apart",
      severity: "error",
      from: { path: "^src/rulesets/([^/]+)/" },
      to: { path: "^src/rulesets/", pathNot: "^src/rulesets/$1/" },
    },
    forbid("rules-import-no-screen", { pathNot: within([GAME_UI]) }, { path: within([GAME_UI]) }),
    forbid(
      "commands-import-no-view",
      { path: "/commands(/|\\.ts$)", pathNot: "^src/web/" },
      { path: "/views?(/|\\.ts$)" },
    ),
    forbid(
      "engine-needs-no-node",
      { path: within([...KIT, "rulesets", "campaign", "planner", "web"]) },
      { dependencyTypes: ["core"] },
    ),
    forbid("no-test-code-in-the-product", { path: "^src/" }, { path: tests }),
  ].flat(),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
