import type { Glyph } from "../base/glyphs";
import { mentions } from "./terrain-words";

const ICONS: [Glyph, string][] = [
  ["ancient-ruins", "ruin ruined remains"],
  ["village", "village town city hamlet thorp settlement capital borough"],
  ["castle", "castle keep fort fortress stronghold citadel palace manor hall hold"],
  ["watchtower", "tower watchtower spire outpost lookout beacon post"],
  ["lighthouse", "lighthouse"],
  ["cave-entrance", "cave cavern grotto lair den burrow warren tunnel"],
  ["dungeon-gate", "dungeon labyrinth maze prison gaol jail"],
  ["tombstone", "tomb crypt grave graveyard cemetery barrow mausoleum catacomb necropolis"],
  ["gold-mine", "mine quarry diggings"],
  ["church", "shrine church chapel cathedral monastery abbey priory convent temple altar"],
  ["dolmen", "stones circle henge dolmen menhir cairn"],
  ["obelisk", "obelisk monolith pyramid needle pillar monument"],
  ["colombian-statue", "statue idol colossus"],
  ["beer-stein", "inn tavern alehouse roadhouse saloon"],
  ["shop", "market shop bazaar store"],
  ["wood-cabin", "hut cabin cottage lodge shack hovel hermitage"],
  ["house", "house home"],
  ["barn", "farm farmstead homestead ranch barn orchard"],
  ["windmill", "mill windmill"],
  ["anvil", "forge smithy"],
  ["camping-tent", "camp encampment campsite tent"],
  ["caravan", "caravan wagon convoy"],
  ["stone-bridge", "bridge ford crossing ferry viaduct overpass"],
  ["medieval-gate", "gate gatehouse toll checkpoint"],
  ["anchor", "port harbour harbor dock wharf landing"],
  ["ship-wreck", "wreck shipwreck hulk"],
  ["well", "well spring fountain cistern pool"],
  ["oasis", "oasis"],
  ["waterfall", "waterfall falls cascade rapids"],
  ["dam", "dam weir reservoir"],
  ["holy-oak", "tree oak grove glade"],
  ["hole", "pit crater sinkhole chasm shaft"],
  ["volcano", "volcano caldera"],
  ["crossed-swords", "battlefield battleground arena"],
  ["portal", "portal rift"],
  ["bookshelf", "library archive school college"],
  ["bunker", "bunker vault silo shelter"],
  ["factory", "factory works plant refinery foundry depot warehouse"],
  ["radio-tower", "radio relay mast antenna transmitter"],
  ["radioactive", "reactor"],
  ["first-aid-kit", "hospital clinic infirmary"],
  ["dragon-head", "dragon wyrm wyvern"],
  ["spider-web", "spider web"],
];

const iconOf = (word: string) => ICONS.find(([, list]) => mentions(word, list))?.[0];

/**
 * The icon that a site's name suggests, or else the way that it looks from afar. The GM's notes have no say, since
 * players see the icon. A phrase is named for its last noun before any "of": "Dragon Inn of the Ford" is an inn.
 */
export function siteGlyph({ name = "", seen = "" }: { name?: string; seen?: string }): Glyph {
  const [opening = ""] = seen.slice(0, 200).split(/[.!?\n]/);
  const phrases = [name, opening].flatMap((text) =>
    text.split(/\s(?:of|on|in|at|by|with|under|near)\s|[,;(]/i),
  );
  const icons = phrases.flatMap((phrase) =>
    phrase
      .split(/\s+/)
      .reverse()
      .flatMap((word) => iconOf(word) ?? []),
  );
  return icons[0] ?? "position-marker";
}
