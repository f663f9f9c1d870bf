import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { accept, ordersPanel, propose, test } from "./app";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const TRIP = `ruleset: ashfall
party: [{ name: Mara }]
supplies: { rations: unlimited, water: unlimited }
route: [{ terrain: road, miles: 50, known: true }]
weather: clear
`;

const PROGRAM = `import { advance, certain, createCampaign, overview } from "wayworn";
const campaign = certain(createCampaign(null, { ruleset: "polemic", example: true, seed: "7" }));
certain(advance(campaign, 2, { regardless: true }));
const day: number = overview(campaign.game).day;
// @ts-expect-error: this is no error if the types are missing, and then the check fails
const wrong: string = overview(campaign.game).day;
console.log([day, wrong].join(" "));
`;

// The settings of the npm that runs the tests must not steer the npm that installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix|config_call)/i.test(name),
  ),
);
const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
const npm = (cwd, ...words) =>
  process.env.npm_execpath
    ? run(cwd, process.execPath, process.env.npm_execpath, ...words)
    : run(cwd, "npm", ...words);

function tarball(folder) {
  const name = npm(ROOT, "pack", "--ignore-scripts", "--pack-destination", folder).trim().split("\n").at(-1);
  return join(folder, name);
}

/** A repository of the files as they stand, committed or not. */
function gitUrl(folder) {
  const source = join(folder, "source");
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  run(source, "git", "init", "-q");
  run(source, "git", "add", ".");
  run(
    source,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "-qm",
    "Test",
  );
  return `git+${pathToFileURL(source)}`;
}

// An install from git fetches the build tools and builds everything again, so it is left to the soak.
const WAYS = [["a tarball", tarball], ...(process.env.WAYWORN_SOAK ? [["a git URL", gitUrl]] : [])];

for (const [how, make] of WAYS) {
  test(`installed from ${how}, it serves the app, plays, plans on workers and imports with its types`, async ({
    page,
  }) => {
    test.setTimeout(400_000);
    const folder = mkdtempSync(join(tmpdir(), "wayworn-install-"));
    const home = join(folder, "a project");
    mkdirSync(home);
    writeFileSync(join(home, "package.json"), '{ "type": "module", "private": true }');
    npm(home, "install", "--prefer-offline", make(folder));
    env.WAYWORN_HOME = join(folder, "data");
    const wayworn = (...words) => npm(home, "exec", "--no", "--", "wayworn", ...words);

    wayworn("new", "c.wayworn", "--ruleset", "ashfall", "--example");
    const bin = join(home, "node_modules/wayworn/dist/cli.js");
    const server = spawn(process.execPath, [bin, "serve", "c.wayworn", "--no-open", "--port", "0"], {
      cwd: home,
      env,
    });
    try {
      const [printed] = await once(server.stdout, "data");
      await page.goto(/GM: (\S+)/.exec(printed)[1]);
      await expect(ordersPanel(page)).toBeVisible();
      await propose(page);
      await accept(page);
      await page.keyboard.press("F1");
      await expect(page.getByRole("heading", { name: "A turn", exact: true })).toBeInViewport();
    } finally {
      server.kill();
      await once(server, "exit");
    }

    writeFileSync(join(home, "trip.yaml"), TRIP);
    expect(
      JSON.parse(wayworn("plan", "trip.yaml", "--trials", "2000", "--workers", "2", "--json")),
    ).toMatchObject({ trials: 2000, arrived: 1 });

    writeFileSync(join(home, "use.ts"), PROGRAM);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    run(home, process.execPath, tsc, "use.ts", "--strict", "--module", "nodenext", "--target", "es2023");
    expect(run(home, process.execPath, "use.js")).toBe("3 3\n");
    rmSync(folder, { recursive: true });
  });
}
