import { isRefusal, type Result } from "../../../base/result";
import { isPlain } from "../../../base/schemas";
import { findPlace, hexLabel } from "../../../world/map/atlas";
import { fieldsOf, initialValue } from "../../forms/field-schema";
import { asShown, changedFields, titleAt } from "../../forms/sending";
import { type Change, changesBetween, withChanges } from "../drafts/changes";
import { ownedBy, type Unsaved } from "../drafts/store";
import { useKept, useKeptChanges } from "../drafts/use-kept";
import { everyoneOn, listingOf, type Session, useSession } from "../session";
import type { FormRequest } from "./form-request";
import { prefillOf } from "./prefill";

type Fields = Record<string, unknown>;

/** A box that was typed in and emptied again is as it was, whichever kind of nothing it holds. */
const matters = ({ was, now }: Change) => (was ?? "") !== (now ?? "");

/** The hex, character or group that a form was opened for, if the GM cannot pick another in it. */
function about(
  { screen, atlas }: Session,
  { given = {}, omit = [] }: FormRequest,
): Pick<Unsaved, "owner" | "place"> {
  const fixed = (key: string) => (omit.includes(key) ? given[key] : undefined);
  const hex = findPlace(atlas, String(fixed("hex") ?? fixed("hexes")));
  if (!isRefusal(hex)) return { place: { hex, label: hexLabel(atlas, hex) } };
  const character = everyoneOn(screen).find(({ id }) => id === fixed("character"));
  if (character !== undefined) return ownedBy("character", character);
  const group = screen.groups.find(({ id }) => id === given.group);
  return group === undefined ? {} : ownedBy("group", group);
}

/**
 * What a command's form shows and sends: the GM's changes, over the campaign's values as they stand.
 * A form in a page gives its `address`; the way back to any other is its dialog.
 */
export function useCommandDraft(request: FormRequest, address?: string) {
  const session = useSession();
  const { name, omit = [] } = request;
  const { input, title } = listingOf(session, name);
  const given: Fields = { ...(input.properties?.group && { group: session.group.id }), ...request.given };
  // A hex goes by its place, since its number changes when the map is renumbered.
  const settled = Object.entries(given)
    .filter(([key]) => key === "group" || omit.includes(key))
    .map(([key, each]) => (key === "hex" || key === "hexes" ? findPlace(session.atlas, String(each)) : each));
  const subject = JSON.stringify([name, omit, settled]);

  const blank = initialValue(input);
  const opening = { ...(isPlain(blank) && blank), ...given };
  const prefill = prefillOf(name, withChanges(opening, useKeptChanges(subject)), session);
  const { values = {}, sends = "changes", ifEmptied = {} } = prefill ?? {};
  const start: Fields = { ...opening, ...values, ...given };
  const properties = fieldsOf(input).map(([key, field]) => [
    key,
    values[key] === undefined ? field : { ...field, patch: true },
  ]);
  const schema = { ...input, properties: Object.fromEntries(properties) };

  const { groups } = session.screen;
  const whose = groups.length > 1 ? groups.find(({ id }) => id === given.group)?.name : undefined;
  const kept = useKept(subject, start, {
    title: request.title ?? (whose === undefined ? title : `${title}: ${whose}`),
    ...(address === undefined ? { form: { ...request, given } } : { address }),
    ...about(session, { ...request, given }),
  });
  const { value } = kept;

  return {
    ...kept,
    schema,
    set: (next: unknown) => kept.set(withChanges(start, changesBetween(start, next).filter(matters))),
    /** It edits something, and would leave it as it is. */
    idle: prefill !== undefined && sends !== "anew" && !kept.changed,
    /** What has been changed in the thing that it edits, since a folded section may hide that. */
    edited: [
      ...new Set(
        changesBetween(start, value).flatMap(({ path }) =>
          (path[0] ?? "") in values ? (titleAt(input, path) ?? []) : [],
        ),
      ),
    ],
    toSend(): Result<{ fields: Fields }> {
      const stoodFor = Object.entries(ifEmptied).filter(([key]) => value[key] === undefined);
      const shown = asShown(schema, start, { ...value, ...Object.fromEntries(stoodFor) });
      if (isRefusal(shown) || sends !== "changes") return shown;
      // A box that was emptied is sent even if it stands for the value that it had.
      return { fields: { ...changedFields(schema, values, shown.fields), ...Object.fromEntries(stoodFor) } };
    },
  };
}
