import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadCampaign } from "../../app/campaign-files/campaigns";
import { certain } from "../../base/result";
import { playerScreen } from "../../campaign/views/player-view";
import { testFolder } from "../../testing/folder";
import { askAbout } from "../../testing/queries";
import { aboutFile } from "../glance";
import { connect } from "../sqlite";

test("a format-1 campaign keeps its date on the shelf, its ledger, and its base on the players' screen", () => {
  const path = join(testFolder(), "kinds");
  const saved = new URL("../../testing/saved/format-1-ashfall.gz", import.meta.url);
  writeFileSync(path, gunzipSync(readFileSync(saved)));
  const base = {
    name: "Depot",
    caption: "",
    meter: { label: "HP", value: 5, most: 9 },
    badges: [],
    parts: [],
  };
  const line = { day: 1, reason: "Toll", amounts: { credits: -5 } };
  const sqlite = connect(path);
  sqlite.run("UPDATE records SET value = json_set(value, '$.base', json(?)) WHERE kind = 'bulletin'", [
    JSON.stringify(base),
  ]);
  sqlite.run("INSERT INTO records VALUES ('ledger', '9', ?)", [JSON.stringify([line])]);
  sqlite.close();
  const before = aboutFile(path);
  expect(before.date).toMatch(/^Day \d/);

  const campaign = certain(loadCampaign(path));
  const { game } = campaign;
  expect(playerScreen(campaign).holdings).toEqual({ base });
  expect(askAbout(game, game.state.groups[1], { about: "ledger" }).lines[0]).toMatchObject(line);
  campaign.store.close();
  expect(aboutFile(path)).toEqual(before);
});
