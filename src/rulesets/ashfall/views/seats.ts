import { keysOf } from "../../../base/fields";
import type { Glyph } from "../../../base/glyphs";
import { count } from "../../../base/words";
import type { SeatRules } from "../../../kit/ruleset";
import { surroundings } from "../../../world/journey/stretches";
import type { Job, SheetPart } from "../../../world/seat-terms";
import { bestAt, bonusFor } from "../characters/bonus";
import { possessionLabel } from "../characters/gear";
import { whyNoBreather, whyNoLongRest, whyNoShortRest } from "../commands/rests";
import { downtime } from "../downtime/seats";
import { visitOf } from "../ruins/visit";
import type { Ashfall, AshfallGame, Party, Survivor } from "../schemas";
import { type Ability, ACTIVITIES, type Activity, ATTRIBUTES, SAVES, SKILLS } from "../tables/terms";
import { barredFrom } from "../travel/activities";
import { activityOf, NAVIGATING } from "../travel/roster";

const NAMES: Record<Ability, string> = { ...SKILLS, ...SAVES, ...ATTRIBUTES };

/** Each activity's icon, and what it is rolled with: the best of those listed. The commonest come first. */
const JOBS: Record<Activity, [Glyph, ...Ability[]]> = {
  navigate: ["compass", ...NAVIGATING],
  "scout-ahead": ["spyglass", "stealth"],
  forage: ["berries-bowl", "survival"],
  "carry-the-load": ["donkey"],
  scavenge: ["toolbox", "scavenging"],
  "scout-terrain": ["walking-boot", "END"],
  "identify-hazards": ["hazard-sign", "technology", "arcana"],
  "map-the-route": ["treasure-map", "navigation"],
  "force-path": ["broken-wall", "MIG"],
  "maintain-morale": ["three-friends", "PRE"],
  "inspire-the-march": ["flying-flag", "PRE"],
  "gather-information": ["beer-stein", "persuasion", "streetwise"],
  "gather-intelligence": ["magnifying-glass", "PRE", "INT"],
  "negotiate-passage": ["two-coins", "persuasion", "deception"],
  "fortify-camp": ["stone-wall", "MIG", "INT"],
  "reinforce-camp": ["wood-pile", "MIG"],
  none: ["footprint"],
};

function jobsOf(game: AshfallGame, party: Party, who: Survivor): Job[] {
  // Travel activities have no place in a ruin.
  if (visitOf(game, party) !== undefined) return [];
  const here = surroundings(game.state, party);
  const waits = !game.rules.paces[party.orders.pace].foragesOnTheMove;
  return keysOf(JOBS).map((id) => {
    const [glyph, ...abilities] = JOBS[id];
    const best = bestAt(game, [who], abilities, id === "navigate" ? { about: [id] } : undefined);
    const bonus = best && { ...best.bonus, label: NAMES[best.ability] };
    const barred = barredFrom(game, party, who, id, here);
    const note = id === "forage" && waits ? "At this pace, only when the party halts" : undefined;
    return { id, name: ACTIVITIES[id], glyph, bonus, note, barred: id === "none" ? undefined : barred };
  });
}

function sheetOf(game: AshfallGame, who: Survivor): SheetPart[] {
  const { level, hitDice, credits, attributes, traits, build, magic } = who.sheet;
  const bonuses = (abilities: Ability[]) =>
    abilities.map((ability) => ({ ...bonusFor(game, who, ability), label: NAMES[ability] }));
  return [
    {
      title: `Level ${level}`,
      lines: [
        `${hitDice} of ${level} Hit Dice (d${build.hitDie})`,
        count(credits, "credit"),
        ...magic.slots.map(
          ({ level, most, spent }) => `Level ${level} spell slots: ${most - spent} of ${most}`,
        ),
        ...traits.map((id) => game.rules.traits[id]?.name ?? id),
        ...build.augmentations.map((id) => game.rules.augmentations[id]?.name ?? id),
      ],
    },
    {
      title: "Attributes",
      figures: keysOf(ATTRIBUTES).map((id) => ({
        ...bonusFor(game, who, id),
        label: `${NAMES[id]} ${attributes[id]}`,
      })),
    },
    { title: "Saves", figures: bonuses(keysOf(SAVES)) },
    { title: "Skills", figures: bonuses(keysOf(SKILLS)) },
  ];
}

export const seats: SeatRules<Ashfall> = {
  jobs: {
    of: jobsOf,
    held: (_game, party, who) => activityOf(party, who),
    give(_game, party, who, job) {
      const activity = keysOf(JOBS).find((id) => id === job) ?? "none";
      party.orders = { ...party.orders, activities: { ...party.orders.activities, [who.id]: activity } };
    },
  },
  actions: (game, party) => [
    { id: "short-rest", name: "Short rest", glyph: "campfire", barred: whyNoShortRest(game, party) },
    { id: "breather", name: "Breather", glyph: "hourglass", barred: whyNoBreather(game, party) },
    { id: "long-rest", name: "Long rest", glyph: "night-sleep", barred: whyNoLongRest(game, party) },
  ],
  sheet: sheetOf,
  items: ({ rules }, who) =>
    who.sheet.gear.map((possession) => {
      const name = possessionLabel(rules, possession);
      const dose = { name: "use-item", input: { character: who.id, item: possession.item } };
      return {
        name,
        count: possession.count,
        use: rules.items[possession.item]?.dose && dose,
        handOver: { name: "hand-over", input: { character: who.id, item: name } },
      };
    }),
  downtime,
};
