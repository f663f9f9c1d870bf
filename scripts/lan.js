import { spawnSync } from "node:child_process";
import { build, fail, installPackages, succeeds } from "./tools.js";

// Runs e2e/lan.spec.ts on two network namespaces of its own, joined by one cable and to nothing else. Wayworn and
// the GM's browser are in the first, and a phone-sized browser is in the second.

const [gm, phone] = ["gm", "phone"].map((name) => `wayworn-${name}-${process.pid}`);
const ADDRESSES = { [gm]: "192.168.77.1", [phone]: "192.168.77.2" };

const ip = (line) => succeeds("ip", line.split(" "));

if (process.getuid?.() !== 0 || spawnSync("ip", ["-V"]).status !== 0)
  fail("This needs Linux with iproute2, and must be run as root.");
if (!process.argv.includes("--built")) {
  installPackages();
  build({ declarations: false });
}
// The namespaces have no way out, so a browser that is missing must be installed first.
const chromium = await (await import("./chromium.js")).findChromium();

// Ctrl+C ends the test, and this script then clears up after it.
process.on("SIGINT", () => undefined);
const joined = [
  `netns add ${gm}`,
  `netns add ${phone}`,
  `-n ${gm} link add wifi type veth peer name wifi netns ${phone}`,
  ...[gm, phone].flatMap((name) => [
    `-n ${name} address add ${ADDRESSES[name]}/24 dev wifi`,
    `-n ${name} link set lo up`,
    `-n ${name} link set wifi up`,
  ]),
].every(ip);
const passed =
  joined &&
  succeeds("ip", ["netns", "exec", gm, "node_modules/.bin/playwright", "test", "e2e/lan.spec.ts"], {
    WAYWORN_CHROMIUM: chromium,
    WAYWORN_LAN: JSON.stringify({ gm, phone, address: ADDRESSES[gm], phoneAddress: ADDRESSES[phone] }),
  });
for (const name of [gm, phone]) ip(`netns delete ${name}`);
if (!passed) fail(joined ? "The phone could not play." : "Could not make the two networks.");
