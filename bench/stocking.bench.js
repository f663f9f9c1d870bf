import { certain, createCampaign } from "../dist/index.js";
import { race } from "./support.js";

const SIZES = [
  [30, 20],
  [60, 40],
  [120, 80],
  [240, 160],
];

// Each is a whole new campaign in memory: the ground, the stocking, and the check of every record.
const sites = [];
const rates = await race(
  SIZES.map(([columns, rows], at) => () => {
    const campaign = certain(createCampaign(null, { ruleset: "ashfall", seed: "bench", columns, rows }));
    sites[at] = Object.keys(campaign.game.state.sites).length;
    return 1;
  }),
  3,
);
const eachSite = rates.map((rate, at) => 1000 / rate / sites[at]);
console.table(
  Object.fromEntries(
    SIZES.map(([columns, rows], at) => [
      `${columns} by ${rows}`,
      {
        sites: sites[at],
        ms: Math.round(1000 / rates[at]),
        "time for a site, against the usual map": Number((eachSite[at] / eachSite[0]).toFixed(2)),
      },
    ]),
  ),
);
