import { z } from "zod";
import { characterField, groupField, LONGEST_TEXT, placeField, switchField } from "../../base/fields";
import { glyphSchema } from "../../base/glyphs";
import { isRefusal, refuse } from "../../base/result";
import { briefly, midSentence } from "../../base/words";
import { characterCommand, command } from "../../kit/command";
import { edited } from "../../kit/events";
import type { Command, Context } from "../../kit/ruleset";
import { findGroup } from "../../world/groups";
import { jointMap, shownGroups } from "../../world/knowledge/knowledge";
import { looksFields } from "../../world/looks";
import { findPlace, type Site, siteAt } from "../../world/map/atlas";
import { cellsOf } from "../../world/map/chunks";
import { plainText } from "../../world/map/links";
import {
  illustrationKey,
  pictureIdSchema,
  type Spotlight,
  spotlightSchema,
} from "../../world/shown-to-players";
import type { Group, State } from "../../world/state";

// These are edits and not prep, so that a turn cannot be undone from under the scene that was shown of it.
const LISTING = { topic: "Player screen", kind: "edit" } as const;
const HEADLINE_LENGTH = 48;

/** A scene in the log: its entry, its place among that entry's scenes, and the day on which it happened. */
const sceneSourceSchema = z.object({ entry: z.int(), index: z.int().min(0), day: z.int().min(1) });

const titleField = z.string().trim().max(LONGEST_TEXT).meta({ title: "Title" });
const wordsFields = {
  title: titleField.default(""),
  text: z.string().trim().max(LONGEST_TEXT).default("").meta({ title: "What players read", widget: "text" }),
  glyph: glyphSchema.default("scroll-unfurled"),
  group: groupField.meta({ widget: "hidden" }),
  scene: sceneSourceSchema.optional().meta({ widget: "hidden" }),
};
type Words = Pick<Spotlight, "title" | "text" | "glyph">;

const NO_WORDS = refuse("Give a title or some words for players to read.");

function headlineOf(verb: string, { title, text }: Words): string {
  return `${verb}: ${briefly(title || text, HEADLINE_LENGTH)}`;
}

function newsOf({ title, text, glyph, scene }: Words & { scene?: { day: number } | undefined }) {
  const lead = title === "" || /[.!?…]$/.test(title) ? title : `${title}.`;
  return {
    text: plainText([lead, text].filter(Boolean).join(" ")),
    ...(scene && { day: scene.day }),
    ...(title !== "" && { scene: { title: plainText(title), text: plainText(text), glyph } }),
  };
}

function putUp(context: Context, words: Words, figures: Spotlight["figures"] = []): void {
  const { state } = context;
  const { title, text, glyph } = words;
  const picture = state.illustrations[illustrationKey(title)];
  state.spotlight.screen = { title: plainText(title), text: plainText(text), glyph, picture, figures };
  context.report(edited, {
    headline: headlineOf("Show players", words),
    title: "On the player screen",
    gm: [newsOf(words).text, ...figures.map(({ label, value }) => `${label}: ${value}`)],
  });
}

export function whyNotShown(group: Group | undefined): string | undefined {
  return group?.heldBack
    ? `The news of ${midSentence(group.name)} is held back, and every player sees this screen. Mark it as met instead.`
    : undefined;
}

const findTeller = ({ state }: { state: State }, { group }: { group?: string | undefined }) => ({
  group: group === undefined ? undefined : findGroup(state, group),
});

/** It is looked for by name, since a lost group has drawn it in the wrong hex. */
function asCharted(state: State, { name }: Site, truly: string) {
  const drawn = Array.from(cellsOf(jointMap(state.knowledge, shownGroups(state))), ([, { site }]) => site);
  return drawn
    .filter((site) => site?.name === name && site.text.startsWith(plainText(truly)))
    .sort((a, b) => (b?.text.length ?? 0) - (a?.text.length ?? 0))[0];
}

export const looksCommand: Command = characterCommand({
  name: "set-looks",
  title: "Give a character a colour",
  summary: "Sets the colour that marks a character on every screen.",
  topic: "Characters",
  kind: "edit",
  input: z.strictObject({
    character: characterField,
    colour: looksFields.colour,
    portrait: pictureIdSchema.nullable().optional().meta({ widget: "hidden" }),
  }),
  run(context, who, { colour, portrait }) {
    if (colour !== undefined) who.colour = colour;
    if (portrait !== undefined) who.portrait = portrait ?? undefined;
    context.report(edited, { headline: `Change how ${who.name} looks` });
  },
});

export const showingCommands: Command[] = [
  command({
    ...LISTING,
    name: "show-players",
    title: "Show players",
    summary: "Puts your words on the player screen in large type, until play goes on.",
    input: z.strictObject({
      ...wordsFields,
      journal: switchField("Write it in their journal too"),
      figures: spotlightSchema.shape.figures.default([]).meta({ widget: "hidden" }),
    }),
    journalOnly: true,
    find: findTeller,
    forbidden: (_, { group }) => whyNotShown(group),
    run(context, { group, journal, figures, ...words }) {
      if (words.title === "" && words.text === "") return NO_WORDS;
      if (group !== undefined) context.actAs(group);
      putUp(context, words, figures);
      if (journal) context.report(edited, { players: newsOf(words) });
    },
  }),

  command({
    ...LISTING,
    name: "mark-met",
    title: "Tell of an encounter",
    summary: "Writes something that they met in the players' journal, without putting it on their screen.",
    input: z.strictObject(wordsFields),
    journalOnly: true,
    find: findTeller,
    run(context, { group, ...words }) {
      if (words.title === "" && words.text === "") return NO_WORDS;
      if (group !== undefined) context.actAs(group);
      const players = newsOf(words);
      context.report(edited, { headline: headlineOf("Met", words), title: "Met", gm: players.text, players });
    },
  }),

  command({
    ...LISTING,
    name: "show-site",
    title: "Show players a site",
    summary: "Puts a site on the player screen in large type, with as much of its text as they have earned.",
    needsMap: true,
    input: z.strictObject({ hex: placeField("Site") }),
    find({ state }, input) {
      const hex = findPlace(state, input.hex);
      return { site: isRefusal(hex) ? hex : (siteAt(state, hex) ?? refuse(`${input.hex} has no site.`)) };
    },
    forbidden: ({ state }, { site }) =>
      site.hidden && asCharted(state, site, site.seen) === undefined
        ? `${site.name} is hidden, and players have not found it.`
        : undefined,
    run(context, { site }) {
      const text = asCharted(context.state, site, site.seen)?.text ?? site.seen;
      putUp(context, {
        title: site.name,
        glyph: site.glyph,
        text: [...text].slice(0, LONGEST_TEXT).join(""),
      });
    },
  }),

  command({
    ...LISTING,
    name: "stop-showing",
    title: "Stop showing",
    summary: "Takes what you have shown off the player screen.",
    input: z.strictObject({}),
    run({ state }) {
      delete state.spotlight.screen;
    },
  }),

  command({
    ...LISTING,
    kind: "prep",
    name: "illustrate",
    title: "Take away a picture",
    summary: "Forgets the picture that you gave to a site, a creature or a scene. Its icon is shown instead.",
    input: z.strictObject({
      title: titleField.min(1, "cannot be empty"),
      picture: pictureIdSchema.optional().meta({ widget: "hidden" }),
    }),
    run(context, { title, picture }) {
      const { illustrations, spotlight } = context.state;
      const key = illustrationKey(title);
      if (picture === undefined) delete illustrations[key];
      else illustrations[key] = picture;
      if (spotlight.screen && illustrationKey(spotlight.screen.title) === key)
        spotlight.screen.picture = picture;
      context.report(edited, {
        headline: `${picture ? "Give a picture to" : "Take the picture from"} ${title}`,
      });
    },
  }),
];
