import { z } from "zod";
import { dayOf } from "../../../base/clock";
import { differences } from "../../../base/field-words";
import { pickField, switchField } from "../../../base/fields";
import { lookup, noSuch } from "../../../base/lookup";
import { certain, isRefusal, type Refusal, type Result, refuse } from "../../../base/result";
import { patched, patchOf } from "../../../base/schemas";
import { cutShort, listed, sameName } from "../../../base/words";
import { calendarOf } from "../../../kit/calendar";
import { command } from "../../../kit/command";
import { edited } from "../../../kit/events";
import type { Command, Context, Game } from "../../../kit/ruleset";
import { brief, type Entry, entriesOf } from "../../../world/gazetteer/entries";
import type { Setting } from "../../../world/gazetteer/forms";
import { mentionsOf, sameTarget } from "../../../world/gazetteer/mentions";
import { COLLECTION_OF, type EntryKind } from "../../../world/gazetteer/records";
import { nextId } from "../../../world/groups";
import { linkFinder, plainText, targetsIn } from "../../../world/map/links";
import type { State } from "../../../world/state";
import { settled } from "../../engine/settled";
import { followRenaming, unlinkName } from "../rewriting";

export const TOPIC = "World";

/** One kind of entry, and how its form and its record are made from each other. */
export interface Editing<Stored extends { id: string }, Shape extends z.ZodRawShape> {
  kind: EntryKind;
  adding: { name: string; title: string; summary: string };
  needsMap?: boolean;
  form: z.ZodObject<Shape, z.core.$strict>;
  records(state: State): Record<string, Stored>;
  asTyped(setting: Setting, stored: Stored): z.output<z.ZodObject<Shape, z.core.$strict>>;
  read(
    game: Game,
    id: string,
    typed: z.output<z.ZodObject<Shape, z.core.$strict>>,
    before?: Stored,
  ): Result<Stored>;
}

/** Those that a link may name. */
const isNamed = (kind: EntryKind) => kind === "person" || kind === "faction" || kind === "band";

/** By its id, or by its name, title or words. */
function findEntry(state: State, kind: EntryKind, text: string): Result<Entry> {
  const entries = entriesOf(state).filter((entry) => entry.kind === kind);
  const named = entries.filter(({ title }) => sameName(plainText(title), plainText(text)));
  if (named.length > 1)
    return refuse(`${named.length} ${COLLECTION_OF[kind]} read "${text}". Give the id of one.`);
  return lookup(
    kind,
    plainText(text),
    entries.map((entry) => ({ ...entry, name: plainText(entry.title) })),
  );
}

const entryIn = (state: State, kind: EntryKind, id: string) =>
  certain(entriesOf(state).find((entry) => entry.kind === kind && entry.id === id));

function whyNotNamed(state: State, { kind, id, title }: Entry): Refusal | undefined {
  if (/[[\]|]/.test(title))
    return refuse("A name cannot hold [, ] or |, since links are written with those.");
  const others = { ...state, characters: {}, [COLLECTION_OF[kind]]: {} };
  const namesake = entriesOf(state).some(
    (each) => each.kind === kind && each.id !== id && sameName(each.title, title),
  );
  return namesake || linkFinder(others)(title) !== undefined
    ? refuse(`The name "${title}" is taken, so a link could not tell which is meant. Choose another.`)
    : undefined;
}

const linksIn = (entry: Entry | undefined) => (entry ? [entry.title, ...entry.texts].flatMap(targetsIn) : []);

/** A link that led nowhere before this edit is left to be mended in its own time. */
function whyNotLinked(state: State, entry: Entry, before: Entry | undefined): Refusal | undefined {
  const find = linkFinder(state);
  const loose = linksIn(entry).find((name) => find(name) === undefined && !linksIn(before).includes(name));
  if (loose === undefined) return undefined;
  const sites = Object.values(state.sites).map(({ name }) => name);
  if (sites.some((name) => sameName(name, loose)))
    return refuse(`Several sites are called "${loose}". Link to one by its number, as in [[0102|${loose}]].`);
  const names = entriesOf(state).flatMap(({ kind, title }) => (isNamed(kind) ? title : []));
  const { refused } = noSuch("person, faction, band or place", loose, [...names, ...sites], 0);
  return refuse(`[[${loose}]] links to nothing. ${refused}`);
}

/** Checks an entry that has just been written, and keeps the links to it if it has a new name. */
function settle(context: Context, kind: EntryKind, id: string, before?: Entry): Refusal | undefined {
  const { state } = context;
  const entry = entryIn(state, kind, id);
  if (isNamed(kind) && entry.title !== before?.title) {
    const refusal = whyNotNamed(settled(state), entry);
    if (refusal !== undefined) return refusal;
    const known = kind !== "band" && state[kind === "person" ? "people" : "factions"][id]?.shared;
    if (before !== undefined) followRenaming(state, before.title, entry.title, known);
  }
  context.report(edited, {
    headline: `${before ? "Edit" : "Add"} ${isNamed(kind) ? "" : `the ${kind}: `}${brief(entry.title)}`,
  });
  return whyNotLinked(settled(state), entryIn(state, kind, id), before);
}

/** What would be left naming nothing if an entry went. */
function stillNaming(state: State, { kind, id }: Entry): string[] {
  const tied = kind === "faction" ? entriesOf(state).filter((each) => each.faction === id) : [];
  const linked = mentionsOf(state, { kind, id }).filter(
    ({ from }) => !tied.some((each) => sameTarget(each, from)),
  );
  return [...tied, ...linked].map(({ title }) => `"${brief(title)}"`);
}

function cutTies(state: State, { kind, id, title }: Entry): void {
  if (sameTarget({ kind, id }, linkFinder(state)(title))) unlinkName(state, title);
  if (kind !== "faction") return;
  for (const member of [...Object.values(state.people), ...Object.values(state.bands)])
    if (member.faction === id) member.faction = null;
  for (const faction of Object.values(state.factions)) if (faction.rival === id) faction.rival = null;
}

const settingOf = (game: Game): Setting => ({
  atlas: game.state,
  calendar: calendarOf(game),
  today: dayOf(game.state.clock.now),
});

const UNLINK = "Leave the name as plain words";

/** The three commands that add, edit and remove one kind of entry. */
export function editingCommands<Stored extends { id: string }, Shape extends z.ZodRawShape>(
  editing: Editing<Stored, Shape>,
): Command[] {
  const { kind, form, records, needsMap } = editing;
  const listing = { topic: TOPIC, kind: "prep", needsMap } as const;
  const article = kind === "event" ? "an" : "a";
  const which = { [kind]: pickField(`The ${kind}`, COLLECTION_OF[kind]).max(500) };
  const find = ({ state }: Game, input: Record<string, unknown>) => ({
    entry: findEntry(settled(state), kind, String(input[kind])),
  });
  const changes = Object.fromEntries(Object.entries(form.shape).map(([key, field]) => [key, patchOf(field)]));
  const removal: z.ZodRawShape = isNamed(kind)
    ? { unlink: switchField(UNLINK, false, "Wherever it is still named, the link goes and the words stay.") }
    : {};

  return [
    command({
      ...listing,
      ...editing.adding,
      input: form,
      find: (_, typed) => ({ given: { typed } }),
      run(context, { given: { typed } }) {
        const id = nextId(records(context.state));
        const stored = editing.read(context, id, typed);
        if (isRefusal(stored)) return stored;
        records(context.state)[id] = stored;
        return settle(context, kind, id);
      },
    }),

    command({
      ...listing,
      name: `edit-${kind}`,
      title: `Edit ${article} ${kind}`,
      summary: `Rewrites any part of the ${kind}.${isNamed(kind) ? " Links follow a new name." : ""}`,
      input: z.strictObject({ ...which, ...changes }),
      find,
      run(context, { entry, ...patch }) {
        const before = certain(records(settled(context.state))[entry.id]);
        const was = editing.asTyped(settingOf(context), before);
        const typed = patched(form, was, patch);
        const stored = isRefusal(typed) ? typed : editing.read(context, entry.id, typed, before);
        if (isRefusal(stored)) return stored;
        records(context.state)[entry.id] = stored;
        context.report(edited, {
          title: brief(entry.title),
          secret: true,
          gm: differences(form, was, typed),
        });
        return settle(context, kind, entry.id, entry);
      },
    }),

    command({
      ...listing,
      name: `remove-${kind}`,
      title: `Remove ${article} ${kind}`,
      summary: "Takes it out of the world. The journal keeps what happened.",
      input: z.strictObject({ ...which, ...removal }),
      find,
      run(context, { entry, unlink }) {
        const { state } = context;
        const naming = stillNaming(settled(state), entry);
        if (naming.length > 0 && !unlink)
          return refuse(
            `${entry.title} is still named by ${listed(cutShort(naming, 5))}. To go ahead, turn on "${UNLINK}".`,
          );
        cutTies(state, entry);
        delete records(state)[entry.id];
        context.report(edited, { headline: `Remove ${brief(entry.title)}` });
      },
    }),
  ];
}
