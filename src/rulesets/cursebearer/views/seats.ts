import { keysOf } from "../../../base/fields";
import type { Glyph } from "../../../base/glyphs";
import { listedItems } from "../../../kit/parts/listed-gear";
import type { SeatRules } from "../../../kit/ruleset";
import { people } from "../../../world/groups";
import type { Job } from "../../../world/seat-terms";
import { bonusOf, taskBonus } from "../characters/checks";
import type { Adventurer, BearerGame, Cursebearer, Party } from "../schemas";
import { ACTIONS, DEFENSES, PROWESSES, SCORES, type Score, SKILLS } from "../tables/terms";
import { whyNotFound } from "../time/actions";
import { placeOf } from "../travel/place";

const GLYPHS = { scout: "spyglass", prepare: "camping-tent", treat: "first-aid-kit" } satisfies Record<
  string,
  Glyph
>;

/** Survival Actions. Scavenging is listed once for each supply, so that one pick settles both. */
function jobsOf(game: BearerGame, party: Party, who: Adventurer): Job[] {
  const bonus = (task: keyof typeof game.rules.approaches) => ({
    ...taskBonus(game, who, task),
    label: PROWESSES[game.rules.approaches[task].prowess],
  });
  const { locale } = placeOf(game, party);
  const supplies = Object.entries(game.rules.supplies).filter(([id]) => id !== "spoiled-food");
  const scavenging = supplies.map(([id, { name, glyph }]) => ({
    id: `scavenge/${id}`,
    name: `${ACTIONS.scavenge} ${name.toLowerCase()}`,
    glyph,
    bonus: bonus("scavenge"),
    barred: whyNotFound(game, locale, id),
  }));
  const leader = people(game.state, party).find(({ sheet }) => sheet.navigation === "leads");
  const note = leader && (leader.id === who.id ? "You lead already" : `${leader.name} leads now`);
  return [
    ...keysOf(GLYPHS).map((id) => ({ id, name: ACTIONS[id], glyph: GLYPHS[id], bonus: bonus(id) })),
    ...scavenging,
    { id: "navigate", name: "Lead the way", glyph: "compass", bonus: bonus("navigate"), note },
    { id: "none", name: "No Survival Action", glyph: "footprint" },
  ];
}

/** Downtime is taken by the whole group and leaves a player nothing to plan, so it is suggested like a Rest. */
export const seats: SeatRules<Cursebearer> = {
  jobs: {
    of: jobsOf,
    held: (_game, _party, { sheet: { action, seeks } }) =>
      action === "scavenge" ? `${action}/${seeks}` : action,
    give({ state }, party, who, job) {
      const { sheet } = who;
      const [action, seeks = sheet.seeks] = job.split("/");
      // Navigating is no Survival Action, so whoever takes the lead keeps the one that they had.
      if (action === "navigate") {
        for (const other of people(state, party))
          if (other.sheet.navigation === "leads") other.sheet.navigation = "helps";
        sheet.navigation = "leads";
      } else Object.assign(sheet, { action, seeks });
    },
  },
  actions: () => [
    { id: "camp", name: "Camp", glyph: "camping-tent" },
    { id: "rest", name: "Rest", glyph: "campfire" },
    { id: "downtime", name: "Take Downtime", glyph: "night-sleep" },
  ],
  sheet(game, who) {
    const figures = (scores: Score[]) =>
      scores.map((id) => ({ ...bonusOf(game, who, id), label: SCORES[id] }));
    return [
      { title: "Prowess", figures: figures(keysOf(PROWESSES)) },
      { title: "Defenses", figures: figures(keysOf(DEFENSES)) },
      { title: `Level ${who.sheet.level} skills`, lines: who.sheet.skills.map((id) => SKILLS[id]) },
    ];
  },
  items: listedItems,
};
