import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { certain } from "../../base/result";
import { playerLinks } from "../../server/player-links";
import { campaignsAt, newHome, TREK, zero } from "../../testing/home";
import { campaignBytes, copyCampaign, withCampaignBytes } from "./campaign-file";
import { createCampaign, loadCampaign } from "./campaigns";

/** A closed campaign with a note, a restore point and a link for players. */
async function played() {
  const at = newHome();
  certain(at.campaigns.create(TREK));
  at.note("trek", "The vault");
  await at.campaigns.backUp("trek", "Before the vault");
  const { token } = playerLinks(at.campaigns).of("trek");
  await at.campaigns.close();
  return { ...at, token };
}

describe("a campaign's restore points and its players' link", () => {
  test("follow a file that is renamed", async () => {
    const { campaigns, pathOf, restorePoints, token } = await played();
    renameSync(pathOf("trek"), pathOf("saga"));
    expect([restorePoints("saga"), playerLinks(campaigns).find(token)]).toEqual([
      ["Before the vault"],
      "saga",
    ]);
    expect((await campaigns.list()).missing).toEqual([]);
  });

  test("follow the data folder when it moves, even for a file that cannot say who it is", async () => {
    const { home, beside, token } = await played();
    renameSync(home, join(beside, "moved"));
    const { campaigns, pathOf, restorePoints, notes } = campaignsAt(join(beside, "moved"));
    zero(pathOf("trek"), 0, 8192);
    expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([
      ["Before the vault"],
      "trek",
    ]);
    certain(await campaigns.restore("trek", "Before the vault"));
    expect(notes("trek")).toEqual(["The vault"]);
  });

  test("do not pass to a new campaign at the same path", async () => {
    const { campaigns, pathOf, restorePoints, token } = await played();
    rmSync(pathOf("trek"));
    certain(createCampaign(pathOf("trek"), TREK)).store.close();
    expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([[], undefined]);
    expect((await campaigns.list()).missing.map(({ name }) => name)).toEqual(["Trek"]);
  });

  test("stay with the original when it is copied, and the copy keeps its own from then on", async () => {
    const { campaigns, pathOf, restorePoints, token } = await played();
    copyFileSync(pathOf("trek"), pathOf("a-copy"));
    await campaigns.backUp("a-copy", "What if");
    expect(playerLinks(campaigns).find(token)).toBe("trek");
    await campaigns.close();
    renameSync(pathOf("a-copy"), pathOf("other"));
    expect([restorePoints("trek"), restorePoints("other")]).toEqual([["Before the vault"], ["What if"]]);
  });

  test("stay when a copy that was played elsewhere is copied back over the original", async () => {
    const { campaigns, pathOf, note, notes, restorePoints, token } = await played();
    copyFileSync(pathOf("trek"), pathOf("a-copy"));
    note("a-copy", "On the train");
    copyFileSync(pathOf("a-copy"), pathOf("trek"));
    expect(notes("trek")).toEqual(["The vault", "On the train"]);
    expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([
      ["Before the vault"],
      "trek",
    ]);
  });

  test("wait for a deleted campaign, when its export is imported and another takes its name", async () => {
    const { campaigns, restorePoints, token } = await played();
    const bytes = certain(campaignBytes(certain(campaigns.open("trek"))));
    await campaigns.remove("trek");
    const imported = await campaigns.make(TREK, async (path) => {
      certain(withCampaignBytes(bytes, (source) => copyCampaign(source, path)));
    });
    for (const id of [imported, campaigns.create(TREK)]) {
      certain(campaigns.open(id));
      expect(restorePoints(id)).toEqual([]);
    }
    const { deleted, missing } = await campaigns.list();
    expect([missing, playerLinks(campaigns).find(token)]).toEqual([[], undefined]);
    campaigns.bringBack(deleted[0].id);
    expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([
      ["Before the vault"],
      "trek",
    ]);
  });
});

test("a campaign that is deleted by hand is brought back, with what was played since its last backup", async () => {
  const { campaigns, pathOf, note, notes, restorePoints, token } = await played();
  note("trek", "The dragon");
  rmSync(pathOf("trek"));
  const { campaigns: found, missing } = await campaigns.list();
  expect(found).toEqual([]);
  await Promise.all([campaigns.recover(missing[0].id), campaigns.recover(missing[0].id)]);
  expect(await campaigns.list()).toMatchObject({ campaigns: [{ id: "trek" }], missing: [] });
  expect(notes("trek")).toEqual(["The vault", "The dragon"]);
  expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([["Before the vault"], "trek"]);
});

describe("a data folder of format 1", () => {
  const FILE = gunzipSync(
    readFileSync(new URL("../../testing/saved/format-1-cursebearer.gz", import.meta.url)),
  );
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");

  /** Lays out a campaign, a restore point and a link as format 1 did: by the campaign's path. */
  function savedAt(path, name = "Of old") {
    const home = dirname(path);
    const folder = join(home, "backups", `${basename(path, ".wayworn")}-${sha256(path).slice(0, 8)}`);
    const token = sha256(path).slice(0, 24);
    for (const each of [folder, join(home, "player-links")]) mkdirSync(each, { recursive: true });
    writeFileSync(path, FILE);
    writeFileSync(join(folder, "old.wayworn"), FILE);
    writeFileSync(
      join(folder, "old.json"),
      JSON.stringify({ id: "old", made: 1, name, date: "Day 3", head: 9 }),
    );
    writeFileSync(join(home, "player-links", sha256(path)), JSON.stringify({ token, blank: false }));
    return { token, backup: join(folder, "old.wayworn") };
  }
  const UPGRADE = "Before the upgrade from format 1";

  test("is not upgraded by being listed, and keeps its backups and link through an upgrade and a new name", async () => {
    const { campaigns, pathOf, restorePoints } = newHome();
    const { token, backup } = savedAt(pathOf("trek"));
    expect(await campaigns.list()).toMatchObject({ campaigns: [{ opens: true }], missing: [] });
    expect(playerLinks(campaigns).find(token)).toBe("trek");
    expect(readFileSync(pathOf("trek")).equals(FILE)).toBe(true);

    certain(loadCampaign(pathOf("trek"), { readOnly: true })).store.close();
    renameSync(pathOf("trek"), pathOf("saga"));
    certain(await campaigns.restore("saga", "Of old"));
    certain(campaigns.open("saga"));
    expect(restorePoints("saga")).toEqual(["Before a restore", UPGRADE, "Of old"]);
    expect(playerLinks(campaigns).find(token)).toBe("saga");
    expect(readFileSync(backup).equals(FILE)).toBe(true);
  });

  test("gives each of two copies its own backups, even if it was moved before the upgrade", () => {
    const { home, beside, pathOf } = newHome();
    savedAt(pathOf("trek"), "The original's");
    savedAt(pathOf("copy"), "The copy's");
    renameSync(home, join(beside, "moved"));
    const { campaigns, restorePoints } = campaignsAt(join(beside, "moved"));
    for (const id of ["copy", "trek"]) certain(campaigns.open(id));
    expect([restorePoints("trek"), restorePoints("copy")]).toEqual([
      [UPGRADE, "The original's"],
      [UPGRADE, "The copy's"],
    ]);
  });

  test.each([
    ["renamed", (path) => renameSync(path, join(dirname(path), "saga.wayworn")), "saga"],
    ["ruined", (path) => zero(path, 0, 8192), "trek"],
  ])("still restores a campaign that was %s before the upgrade", async (_how, change, id) => {
    const { campaigns, pathOf } = newHome();
    savedAt(pathOf("trek"));
    change(pathOf("trek"));
    certain(await campaigns.restore(id, "Of old"));
    expect(campaigns.open(id).refused).toBeUndefined();
  });

  test("offers a campaign that was deleted by hand, and gives nothing of it to a new one at its path", async () => {
    const { campaigns, pathOf, restorePoints } = newHome();
    const { token } = savedAt(pathOf("trek"));
    rmSync(pathOf("trek"));
    expect(campaigns.create(TREK)).toBe("trek");
    expect([restorePoints("trek"), playerLinks(campaigns).find(token)]).toEqual([[], undefined]);
    await campaigns.recover((await campaigns.list()).missing[0].id);
    expect(restorePoints("trek-2")).toEqual(["Of old"]);
  });
});
