import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, succeeds, toolSucceeds } from "./tools.js";

// The headless shell comes first because it opens no window for each test, which saves a third of their time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** No GPU, and none of the calls home that Chromium makes by itself. */
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

function onPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  const install = ["install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell"];
  if (succeeds("apt-get", ["update", "-qq"]))
    succeeds("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
  return onPath();
}

async function fromPlaywright() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  return existsSync(path) || toolSucceeds(["playwright", "install", "chromium", "--no-shell"])
    ? path
    : undefined;
}

/** The path of a Chromium for the browser tests, installed if there is none. */
export async function findChromium() {
  const set = process.env.WAYWORN_CHROMIUM;
  if (set) return existsSync(set) ? set : fail(`WAYWORN_CHROMIUM is ${set}, which does not exist.`);
  return (
    onPath() ??
    fromDebian() ??
    (await fromPlaywright()) ??
    fail("The browser tests need Chromium. Install it on your PATH, or set WAYWORN_CHROMIUM to its path.")
  );
}
