import { describe, expect, test } from "vitest";
import { distance, hexKey } from "../base/hex/hex";
import { certain } from "../base/result";
import { playerView } from "../campaign/views/player-view";
import { looseEnds } from "../world/gazetteer/mentions";
import { findPlace, hexLabel, siteAt } from "../world/map/atlas";
import { createCampaign, RULE_SETS } from "./campaign-files/campaigns";

function table(wanted = {}) {
  const campaign = certain(
    createCampaign(null, { ruleset: "ashfall", seed: "salt", columns: 16, rows: 12, ...wanted }),
  );
  const state = () => campaign.game.state;
  const party = () => Object.values(state().groups)[0];
  /** The ordinary sites, from the farthest, which the party cannot have seen. */
  const far = () =>
    Object.values(state().sites)
      .filter(({ hex }) => state().stocked[hexKey(hex)]?.table === "siteKinds")
      .sort((a, b) => distance(b.hex, party().at) - distance(a.hex, party().at))
      .map(({ hex }) => hexLabel(state(), hex));
  return {
    campaign,
    state,
    party,
    far,
    give: (name, input) => certain(campaign.do({ name, input })),
    whyNot: (name, input) => campaign.do({ name, input }).refused,
    site: (place) => siteAt(state(), findPlace(state(), place)),
    key: (place) => hexKey(findPlace(state(), place)),
  };
}

const line = (site, heading) => site.secret.split("\n").find((each) => each.startsWith(heading));

describe("a generated region", () => {
  test.each(RULE_SETS.map(({ id }) => id))("opens in %s with the party at its home settlement", (ruleset) => {
    const { state, party } = table({ ruleset });
    expect(siteAt(state(), party().at).haven).toBe(true);
    expect(looseEnds(state())).toEqual([]);
  });

  test("has more sites the denser it is", () => {
    const [sparse, usual, dense] = ["sparse", "usual", "dense"].map(
      (density) => Object.keys(table({ density }).state().sites).length,
    );
    expect(usual / sparse).toBeGreaterThan(1.5);
    expect(dense / usual).toBeGreaterThan(1.3);
  });

  test("tells the players nothing of its people, factions, rumours or secrets", () => {
    const { state } = table();
    const { sites, people, factions, rumours } = state();
    const shown = JSON.stringify(playerView(state()));
    const secrets = [
      ...Object.values(sites).flatMap(({ secret }) => secret.split("\n")),
      ...[people, factions].flatMap(Object.values).map(({ name }) => name),
      ...Object.values(rumours).map(({ secret }) => secret),
    ];
    expect(secrets.length).toBeGreaterThan(60);
    expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  });
});

describe("stocking", () => {
  test("a hex gets the features of its kind, beside those that the GM set", () => {
    const { give, state, key, site } = table({ map: "blank", features: { "0303": { radiation: "severe" } } });
    give("stock-hex", { hex: "0303", kind: "Cistern" });
    give("stock-hex", { hex: "0505", kind: "hospital" });
    expect(state().features[key("0303")]).toMatchObject({ water: true, radiation: "severe" });
    expect(state().features[key("0505")].ruin.sections[0].name).toBeTruthy();
    expect(line(site("0505"), "Danger: ")).toBeDefined();
    give("remove-site", { hex: "0303" });
    expect(state().features[key("0303")].water).toBeFalsy();
    expect(state().features[key("0303")].radiation).toBe("severe");
  });

  test("the empty hexes leaves the GM's sites as they are, and is one undo step", () => {
    const { campaign, give, whyNot, state, site } = table({ map: "blank" });
    give("key-site", { hex: "0303", site: { name: "Mill", secret: "Mine." } });
    const before = state();
    give("stock-empty-hexes", {});
    expect(Object.keys(state().sites)).toHaveLength((16 * 12) / 12);
    expect(site("Mill")).toEqual(siteAt(before, findPlace(before, "Mill")));
    expect(whyNot("stock-empty-hexes", {})).toMatch(/no room/);
    expect(whyNot("stock-hex", { hex: "0303" })).toMatch(/there already/);
    expect(whyNot("roll-site-again", { hex: "Mill" })).toMatch(/your own work/);
    campaign.undo();
    expect([state().sites, state().people, state().ground]).toEqual([before.sites, {}, before.ground]);
  });

  test("draws on the GM's own rows, and refuses one with a slot that does not exist", () => {
    const { campaign, give, whyNot, site } = table({ map: "blank" });
    const withPrize = (prize) => ({
      rule: "siteKinds",
      value: { cistern: { ...campaign.game.rules.siteKinds.cistern, prizes: [prize] } },
    });
    expect(whyNot("house-rule", withPrize("A {duck}."))).toMatch(/no slot \{duck\}/);
    give("house-rule", withPrize("A {rubber|rubber} duck."));
    give("stock-hex", { hex: "0303", kind: "cistern" });
    expect(line(site("0303"), "Prize")).toBe("Prize: A rubber duck.");
  });
});

describe("rolling again", () => {
  test("changes one part and no other", () => {
    const { give, far, site } = table();
    const [hex] = far();
    const before = site(hex);
    give("roll-site-again", { hex, part: "danger" });
    const danger = line(site(hex), "Danger");
    expect(danger).not.toBe(line(before, "Danger"));
    expect(site(hex)).toEqual({ ...before, secret: before.secret.replace(line(before, "Danger"), danger) });
  });

  test("keeps what is locked and what the GM wrote", () => {
    const { give, whyNot, far, site } = table();
    const [hex] = far();
    const before = site(hex);
    give("lock-site", { hex, part: "prize" });
    const secret = `${before.secret.replace(line(before, "Danger"), "Danger: Geese.")}\nA note.`;
    give("key-site", { hex, site: { secret } });
    give("roll-site-again", { hex });
    expect(site(hex).secret.split("\n")).toEqual(
      expect.arrayContaining(["Danger: Geese.", "A note.", line(before, "Prize")]),
    );
    expect(site(hex).found).not.toBe(before.found);
    expect(whyNot("roll-site-again", { hex, part: "prize" })).toMatch(/locked/);
  });

  test("an area keeps the sites that players know of, and every link still leads somewhere", () => {
    const { give, far, site, state, party } = table();
    const rumour = Object.values(state().rumours).find(({ hex }) => far().includes(hexLabel(state(), hex)));
    give("edit-rumour", { rumour: rumour.id, heard: true });
    const [home, told] = [party().at, rumour.hex].map((hex) => hexLabel(state(), hex));
    const untold = far().find((hex) => hex !== told);
    const names = () => [home, told, untold].map((hex) => site(hex).name);
    const before = names();
    give("roll-site-again", { hex: home, rings: 30 });
    expect(names().map((name, at) => name === before[at])).toEqual([true, true, false]);
    expect(looseEnds(state())).toEqual([]);
  });

  test("a new name does not change the words of a rumour that players have heard", () => {
    const { give, far, site, state } = table();
    const rumour = Object.values(state().rumours).find(({ hex }) => far().includes(hexLabel(state(), hex)));
    const hex = hexLabel(state(), rumour.hex);
    give("edit-rumour", { rumour: rumour.id, heard: true });
    const [{ name }, pins] = [site(hex), playerView(state()).pins];
    give("roll-site-again", { hex, part: "name" });
    expect(site(hex).name).not.toBe(name);
    expect(JSON.stringify(pins)).toContain(name);
    expect(playerView(state()).pins).toEqual(pins);
  });
});

test("Ashfall's example is as well stocked as a generated region", () => {
  const { state, party } = table({ example: true });
  const sites = Object.values(state().sites);
  expect(sites.length).toBeGreaterThanOrEqual(40);
  expect(sites.filter(({ hex }) => distance(hex, party().at) <= 6).length).toBeGreaterThan(7);
  expect(sites.filter((site) => !line(site, "Tie: ")).map(({ name }) => name)).toEqual([]);
  expect(looseEnds(state())).toEqual([]);
});
