import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { certain } from "../../base/result";
import { audit } from "../../campaign/engine/audit";
import { readFile } from "../../formats/read-file";
import { withScratchFile } from "../../storage/scratch";
import { newHome, TREK, zero } from "../../testing/home";
import { campaignBytes, copyCampaign, withCampaignBytes } from "./campaign-file";
import { newestGoodBackup } from "./restoring";

const MB = 2 ** 20;

/** An open campaign with a note and a restore point. A picture can take it past what opening checks. */
async function marked(pictureSize = 0) {
  const at = newHome();
  const quiet = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => quiet.mockRestore());
  certain(at.campaigns.create(TREK));
  const picture = Buffer.alloc(pictureSize, "map");
  const id = createHash("sha256").update(picture).digest("hex").slice(0, 24);
  certain(at.campaigns.open("trek")).store.keepPicture(id, picture);
  at.note("trek", "The vault");
  await at.campaigns.backUp("trek", "Good");
  return { ...at, path: at.pathOf("trek"), backups: certain(at.campaigns.backups("trek")) };
}

test("a large file that is damaged is neither backed up nor exported, the GM is told, and it can be restored", async () => {
  const { campaigns, path, backups, notes, restorePoints } = await marked(17 * MB);
  await campaigns.close();
  zero(path, 8 * MB, 16 * 4096);
  const campaign = certain(campaigns.open("trek"));
  await campaigns.backUpAllDue();
  expect(campaigns.troubleOf("trek").backup).toEqual({
    refused: expect.stringContaining(`${path} is damaged`),
    damaged: true,
  });
  expect((await campaigns.backUp("trek", "Bad")).refused).toMatch(/damaged/);
  expect(campaignBytes(campaign).refused).toMatch(/damaged/);
  expect(restorePoints("trek")).toEqual(["Good"]);

  certain(await campaigns.restore("trek", "Good"));
  expect([notes("trek"), campaigns.troubleOf("trek").backup]).toEqual([["The vault"], undefined]);
  expect(backups.list()[0]).toMatchObject({ name: "Before a restore", damaged: true });
  expect((await campaigns.restore("trek", "Before a restore")).refused).toMatch(/That backup is damaged/);
});

test.each([
  ["a picture", "mapmapmap", /picture is damaged/],
  ["an entry", '"title":"Note', /row 2 cannot be read/],
])("damage inside %s is found, though the pages link up", async (_what, text, fault) => {
  const { campaigns, path } = await marked(300);
  await campaigns.close();
  zero(path, readFileSync(path).lastIndexOf(text), 8);
  expect(audit(certain(campaigns.open("trek")).store).join()).toMatch(fault);
});

test("a backup that has decayed is not restored, and the newest good one is found", async () => {
  const { campaigns, backups, note, notes } = await marked();
  note("trek", "The dragon");
  await campaigns.backUp("trek", "Decayed");
  const [decayed, good] = backups.list();
  zero(backups.fileOf(decayed), 2000, 50);
  expect(await newestGoodBackup(backups.folder)).toEqual(good);
  expect((await campaigns.restore("trek", "Decayed")).refused).toContain(good.id);
  expect(notes("trek")).toEqual(["The vault", "The dragon"]);
});

test("a backup is compressed, and can be imported as it is", async () => {
  const { campaigns, path, backups, notes } = await marked(9 * MB);
  const bytes = readFileSync(backups.fileOf(backups.list()[0]));
  expect(bytes.length).toBeLessThan(statSync(path).size / 4);
  const source = certain(await readFile(bytes));
  const imported = await campaigns.make({ name: "Copy" }, async (to) => {
    certain(withCampaignBytes(source.bytes, (campaign) => copyCampaign(campaign, to)));
  });
  expect(notes(imported)).toEqual(["The vault"]);
  expect((await readFile(bytes.subarray(0, -100))).refused).toMatch(/damaged backup/);
});

test("a backup that cannot be written is reported until one is, and leaves nothing behind", async () => {
  const { campaigns, backups, note } = await marked();
  note("trek", "The dragon");
  rmSync(backups.folder, { recursive: true });
  writeFileSync(backups.folder, "in the way");
  await campaigns.backUpAllDue();
  expect(campaigns.troubleOf("trek").backup.refused).toMatch(/^Could not back up/);

  rmSync(backups.folder);
  mkdirSync(backups.folder);
  writeFileSync(join(backups.folder, "2030.wayworn.gz-partial"), "left by a kill");
  await campaigns.backUpAllDue();
  const [{ id }] = backups.list();
  expect(campaigns.troubleOf("trek").backup).toBeUndefined();
  expect(readdirSync(backups.folder)).toEqual([`${id}.json`, `${id}.wayworn.gz`, "campaign.json"]);
});

test("a restore goes through a symbolic link, and leaves it a link", async () => {
  const { campaigns, path, beside, note, notes } = await marked();
  note("trek", "The dragon");
  await campaigns.close();
  renameSync(path, join(beside, "synced"));
  symlinkSync(join(beside, "synced"), path);
  certain(await campaigns.restore("trek", "Good"));
  expect([lstatSync(path).isSymbolicLink(), notes("trek")]).toEqual([true, ["The vault"]]);
});

test("a scratch file goes when its work ends, and so does one that a killed program left", async () => {
  const left = join(tmpdir(), `wayworn-scratch-${spawnSync(process.execPath, ["--version"]).pid}-left`);
  mkdirSync(left);
  const used = await withScratchFile(async (path) => {
    await Promise.resolve();
    writeFileSync(path, "scratch");
    return dirname(path);
  });
  expect([existsSync(left), existsSync(used)]).toEqual([false, false]);
});
