export const PROWESSES = {
  strength: "Strength",
  awareness: "Awareness",
  attunement: "Attunement",
  intellect: "Intellect",
  presence: "Presence",
};
export type Prowess = keyof typeof PROWESSES;

export const DEFENSES = { reflex: "Reflex", vigor: "Vigor", will: "Will" };

/** Whatever a Test can add. */
export const SCORES = { ...PROWESSES, ...DEFENSES };
export type Score = keyof typeof SCORES;

export const SKILLS = {
  wilds: "Wilds",
  healing: "Healing",
  athletics: "Athletics",
  "beast-insight": "Beast Insight",
  channeling: "Channeling",
  command: "Command",
  craft: "Craft",
  notice: "Notice",
  perform: "Perform",
  stealth: "Stealth",
  study: "Study",
  sway: "Sway",
  thievery: "Thievery",
  weaponry: "Weaponry",
};
export type Skill = keyof typeof SKILLS;

export const ACTIONS = {
  none: "None",
  scavenge: "Scavenge",
  scout: "Scout",
  prepare: "Prepare",
  treat: "Treat",
};
export type Action = keyof typeof ACTIONS;

export const FOOD = "rations";
export const HERBS = "healing-supplies";
export const COMPONENTS = "spell-components";
export const MATERIALS = "crafting-materials";

export const NAVIGATION = { leads: "Navigates", helps: "Helps", none: "Takes no part" };

export const GUIDES = { none: "Nothing", road: "A road", river: "A river", landmarks: "Known landmarks" };

export const STEP_KINDS = { distance: "Distance", obstacle: "Obstacle", hidden: "Hidden March" };
export const RESULTS = { free: "No Test", passed: "Passed", failed: "Failed" };
