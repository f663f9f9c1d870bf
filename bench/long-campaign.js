import { deflateRawSync, inflateRawSync } from "node:zlib";
import Database from "libsql";
import { certain, createCampaign } from "../dist/index.js";
import { sitesAbout } from "./stocked-campaign.js";

const GROUP = 6;
const TRIP_HEXES = 40;
const PLAYED_ROUNDS = 6;

const label = (column, row) => `${column}.${row}`;

/**
 * Makes the log as long as is wanted by repeating its turns, since playing them all would take an hour.
 * With `days`, the repeats are spread over so many.
 */
function lengthen(path, entries, days) {
  const database = new Database(path);
  const length = () => database.prepare("SELECT max(number) AS n FROM log").all()[0].n;
  const played = length();
  const columns = "written, act, kind, day, standing, entry, changes";
  database.exec("PRAGMA synchronous = OFF");
  while (length() < entries) {
    database.exec(
      `INSERT INTO log (${columns}) SELECT ${columns} FROM log WHERE kind = 'play' LIMIT ${entries - length()}`,
    );
  }
  // The repeats leave each record of the last turn as it is, so that the log still adds up when it is checked.
  const last = database.prepare(
    "SELECT changes FROM log WHERE kind = 'play' AND number <= ? ORDER BY number DESC LIMIT 1",
  );
  const changes = JSON.parse(inflateRawSync(last.all([played])[0].changes));
  const unchanging = deflateRawSync(
    JSON.stringify(changes.map((change) => ({ ...change, before: change.after }))),
  );
  database.prepare("UPDATE log SET changes = ? WHERE number > ?").run([unchanging, played]);
  database.exec(
    `INSERT INTO words (rowid, text) SELECT number, upper(entry ->> 'title' || ' ' || (entry -> 'told')) FROM log WHERE number > ${played}`,
  );
  if (days !== undefined) {
    database.exec(
      `UPDATE log SET day = 3 + number * ${days - 3} / ${entries} WHERE number > ${played};
       UPDATE log SET entry = json_set(entry, '$.day', day) WHERE number > ${played}`,
    );
  }
  database.close();
}

/**
 * A generated map, a twentieth of it known to every group, and groups of six from the rule set's example,
 * each bound for a different far site.
 */
function makeLongCampaign(path, { ruleset, columns, rows, groups, entries, days }) {
  const { state: example } = certain(createCampaign(null, { ruleset, example: true })).game;
  const sheets = Object.values(example.characters).map(({ sheet }) => sheet);
  const campaign = certain(createCampaign(path, { ruleset, seed: "bench", columns, rows }));
  const give = (name, input) => certain(campaign.do({ name, input }));

  const side = Math.round(Math.sqrt((columns * rows) / 20));
  for (let column = 0; column < side; column += 20) {
    const strip = Array.from({ length: 20 * side }, (_, at) =>
      label(((columns - side) >> 1) + column + (at % 20), ((rows - side) >> 1) + Math.floor(at / 20)),
    );
    give("reveal", { hexes: strip });
  }
  for (let at = 0; at < groups * GROUP; at++)
    give("add-character", { name: `Walker ${at}`, sheet: sheets[at % sheets.length] });
  for (let group = 1; group < groups; group++) {
    give("split", {
      group: "1",
      name: `Band ${group}`,
      members: Array.from({ length: GROUP }, (_, at) => `Walker ${group * GROUP + at}`),
    });
  }
  const { sites, groups: parties } = campaign.game.state;
  const goals = sitesAbout(sites, TRIP_HEXES, parties[1].at);
  for (const group of Object.keys(parties)) {
    give("supplies", { group, supplies: example.groups[1].supplies });
    while (campaign.do({ name: "orders", input: { group, destination: goals.shift().name } }).refused);
  }
  if (days !== undefined) give("correct-world", { day: days, reason: "The years pass." });
  for (let turn = 0; turn < PLAYED_ROUNDS * groups; turn++) give("turn");
  give("note", { text: "The needle in the haystack." });
  campaign.store.close();
  lengthen(path, entries, days);
}

makeLongCampaign(process.argv[2], JSON.parse(process.argv[3]));
