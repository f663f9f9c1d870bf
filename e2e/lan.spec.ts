import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { QUIET_FLAGS } from "../scripts/chromium.js";
import { proposalPanel, propose, test, visit } from "./app";
import { finishTurn, PHONE, press, rollCard, rollReal, turnTo } from "./phones";

// `npm run lan` makes the two networks and runs this in the GM's. `npm test` leaves it out.
const lan = JSON.parse(process.env.WAYWORN_LAN ?? "{}");

/** Playwright speaks to a browser through pipes, so it can drive one that is on another network. */
async function browserInPhonesNetwork(folder: string) {
  const executablePath = join(folder, "phone");
  const script = `#!/bin/sh\nexec ip netns exec ${lan.phone} "$WAYWORN_CHROMIUM" "$@"\n`;
  writeFileSync(executablePath, script, { mode: 0o700 });
  return chromium.launch({ executablePath, args: [...QUIET_FLAGS, "--no-proxy-server"] });
}

/** Drops all that is sent to the phone, and tells neither end, as poor Wi-Fi does. */
function deadSpot(change: "add" | "delete") {
  execFileSync("ip", ["-n", lan.gm, "route", change, "blackhole", lan.phoneAddress]);
}

test("a phone on another network takes a seat over plain HTTP, and keeps it", async ({ app, page }) => {
  const file = join(app.home, "lan.wayworn");
  app.json("new", file, "--ruleset", "ashfall", "--example", "--seed", "browser");
  const links = await app.serve(file, "--lan");
  expect(new URL(links.Players).hostname).toBe(lan.address);
  await page.goto(links.GM);
  const fromSeats = page.getByRole("region", { name: "From the players" });

  const browser = await browserInPhonesNetwork(app.home);
  const phone = await (await browser.newContext(PHONE)).newPage();
  const faults: string[] = [];
  phone.on("pageerror", (error) => faults.push(error.message));
  phone.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const reconnecting = phone.getByText("Reconnecting…");

  await test.step("it scans the code, and is let in", async () => {
    await phone.goto(links.Players);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await press(phone, "Mara");
    await press(page, "Let in Mara");
    await press(phone, "Ready");
    await expect(fromSeats).toContainText("Mara ready");
  });

  await test.step("it opens every page, writes a note and rolls", async () => {
    for (const tab of ["Map", "Mara", "Story"]) await turnTo(phone, tab);
    await phone.getByLabel("A note for the party").fill("Back by dark");
    await press(phone, /^Add$/);
    await expect(phone.getByRole("region", { name: "Story" })).toContainText("Mara: Back by dark");
    await propose(page);
    await rollReal(phone, 19);
    await expect(proposalPanel(page)).toContainText("Mara's phone");
    await finishTurn(page);
    expect(faults).toEqual([]);
  });

  await test.step("the GM's pages and routes are not on the network", async () => {
    const statuses = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status));
    expect(await phone.evaluate(statuses, ["/", "/api/ping", new URL(links.GM).pathname])).toEqual([
      404, 404, 404,
    ]);
  });

  await test.step("in a dead spot it says so, and it catches up when it is out", async () => {
    deadSpot("add");
    await propose(page);
    await expect(reconnecting).toBeVisible({ timeout: 25_000 });
    await expect(proposalPanel(page)).toContainText("their phone is asleep", { timeout: 45_000 });
    deadSpot("delete");
    await expect(rollCard(phone)).toBeVisible();
  });

  await test.step("after a restart without --lan, one press brings it back", async () => {
    await app.kill();
    await expect(reconnecting).toBeVisible();
    await app.serve(file);
    await press(page, "Let phones join");
    await expect(reconnecting).toBeHidden();
    await press(phone, /^Roll$/);
    await expect(proposalPanel(page)).toContainText("Mara's phone");
  });

  await test.step("revoking the link puts it out", async () => {
    await visit(page, "Players");
    await expect(page.getByRole("textbox", { name: "Players' link" })).toHaveValue(links.Players);
    await press(page, "Revoke the link");
    await expect(phone.getByRole("status")).toContainText("This link has been withdrawn");
  });
  await browser.close();
});
