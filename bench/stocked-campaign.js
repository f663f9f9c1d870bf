import { certain, createCampaign } from "../dist/index.js";

const hexesBetween = (a, b) =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

/** The sites of a map, from the one that lies nearest to so many hexes from a place. */
export function sitesAbout(sites, hexes, from) {
  const offTarget = ({ hex }) => Math.abs(hexesBetween(hex, from) - hexes);
  return Object.values(sites).sort((a, b) => offTarget(a) - offTarget(b));
}

/** An example's party and supplies on a generated map of 120 by 80 with its 747 sites, bound for one that is 12 hexes off. */
export function stockedCampaign(path, ruleset) {
  const { state: example } = certain(createCampaign(null, { ruleset, example: true })).game;
  const campaign = certain(createCampaign(path, { ruleset, seed: "bench", columns: 120, rows: 80 }));
  const give = (name, input) => certain(campaign.do({ name, input }));
  for (const { name, sheet } of Object.values(example.characters)) give("add-character", { name, sheet });
  give("supplies", { supplies: example.groups[1].supplies });
  const { sites, groups } = campaign.game.state;
  give("orders", { destination: sitesAbout(sites, 12, groups[1].at)[0].name });
  return campaign;
}
