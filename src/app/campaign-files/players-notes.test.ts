import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { certain } from "../../base/result";
import { newHome, TREK } from "../../testing/home";
import { dryRun } from "../importing/dry-run";
import { openSeatBook } from "../seats/seat-book";
import { adoptCampaign, campaignBytes, withCampaignBytes } from "./campaign-file";

/** An open campaign in which a player has written "Ford". */
async function noted({ backedUp = false } = {}) {
  const home = newHome();
  const { campaigns } = home;
  certain(campaigns.create(TREK));
  if (backedUp) await campaigns.backUp("trek");
  const seats = openSeatBook(campaigns);
  function write(text, character = "") {
    const seating = seats.of("trek");
    const note = { id: text, character, by: "Ilse", text, hex: null };
    return seats.keep("trek", { ...seating, notes: [...seating.notes, note] });
  }
  const unwritten = join(home.beside, "unwritten");
  copyFileSync(home.pathOf("trek"), unwritten);
  write("Ford");
  return {
    ...home,
    seats,
    write,
    unwritten,
    notesOf: (id) => seats.of(id).notes.map(({ text }) => text),
    backups: () => certain(campaigns.backups("trek")).list(),
  };
}

test("players' notes are in a copy of the campaign's file, which then has its own", async () => {
  const { pathOf, write, notesOf } = await noted();
  copyFileSync(pathOf("trek"), pathOf("copy"));
  write("Wolves");
  expect([notesOf("trek"), notesOf("copy")]).toEqual([["Ford", "Wolves"], ["Ford"]]);
});

test("they come with an export that is imported into another campaign, and not with its preview", async () => {
  const { campaigns, notesOf } = await noted();
  const id = certain(campaigns.create({ ...TREK, name: "Other" }));
  const bytes = certain(campaignBytes(certain(campaigns.open("trek"))));
  const importInto = (into) => certain(withCampaignBytes(bytes, (source) => adoptCampaign(into, source)));
  importInto(dryRun(certain(campaigns.open(id))));
  expect(notesOf(id)).toEqual([]);
  importInto(certain(campaigns.open(id)));
  expect(notesOf(id)).toEqual(["Ford"]);
});

test("a note alone makes a backup due, once", async () => {
  const { campaigns, backups } = await noted({ backedUp: true });
  await campaigns.close();
  expect(backups()).toHaveLength(2);
  certain(campaigns.open("trek"));
  await campaigns.close();
  expect(backups()).toHaveLength(2);
});

test("a restore brings back the backup's notes, and keeps those written since", async () => {
  const { campaigns, seats, write, notesOf, backups } = await noted();
  await campaigns.backUp("trek");
  seats.keep("trek", { ...seats.of("trek"), notes: [] });
  write("Wolves");
  certain(await campaigns.restore("trek", backups()[0].id));
  expect(notesOf("trek")).toEqual(["Ford", "Wolves"]);
});

test.each([true, false])("they are rescued from an overwritten file (backed up: %s)", async (backedUp) => {
  const { campaigns, pathOf, unwritten, notesOf } = await noted({ backedUp });
  copyFileSync(unwritten, pathOf("trek"));
  expect(campaigns.troubleOf("trek").displaced.how).toBe("overwritten");
  expect(notesOf(certain(await campaigns.saveCopy("trek")))).toEqual(["Ford"]);
});

test("the note of a character who is gone is nobody's, though they had no seat here", async () => {
  const { seats, write } = await noted();
  write("Wolves", "99");
  expect(seats.of("trek").notes.at(-1)).toMatchObject({ text: "Wolves", character: "" });
});
