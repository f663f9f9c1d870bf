import { count } from "../../../base/words";
import { Labelled, Switch } from "../../forms/inputs";
import { Select } from "../../ui/choices";
import { ConflictPicker } from "../../ui/conflict-picker";
import styles from "./importing.module.css";
import type { PreviewProps } from "./use-import";

const MOST_CHANGES = 200;

/** What a key changes on the map that it goes onto, and where the GM must pick. */
export function KeyChanges({ preview: { key }, choices, choose }: PreviewProps<"map">) {
  if (key === undefined) return null;
  const { changes, conflicts } = key;
  return (
    <>
      <p>
        {changes.length > 0 ? `It changes ${count(changes.length, "hex", "hexes")}.` : "It changes nothing."}{" "}
        {key.versionOf === undefined
          ? "It fills what is blank, and all else stays unless you pick otherwise."
          : "Only what has changed in the file is applied, so your edits in play stay."}
      </p>
      <ConflictPicker
        conflicts={conflicts}
        taken={Array.isArray(choices.take) ? choices.take : []}
        onChange={(take) => choose({ take })}
      />
      {changes.length > 0 && (
        <>
          <h3 className="eyebrow">Changes</h3>
          <ul className="small bullets" aria-label="Changes">
            {changes.slice(0, MOST_CHANGES).map((change) => (
              <li key={change}>{change}</li>
            ))}
            {changes.length > MOST_CHANGES && <li>And {changes.length - MOST_CHANGES} more.</li>}
          </ul>
        </>
      )}
    </>
  );
}

/** The guesses about a key that the GM may overrule. */
export function KeyGuesses({ preview, choices, choose }: PreviewProps<"map">) {
  const { key, atlas, updates, readings = [] } = preview;
  if (key === undefined) return null;
  const numbering = atlas.map?.layout.numbering;
  const forms = readings.filter(({ kind }) => kind === "key");
  return (
    <>
      {key.strays > 0 && (
        <Switch
          label={`Keep the ${key.strays === 1 ? "hex that is" : "hexes that are"} far from the rest`}
          on={choices.strays}
          onChange={(strays) => choose({ strays })}
        />
      )}
      {!updates && (numbering === "lettered" || numbering === "alternating") && (
        <Switch
          help="A02 touches B03, and there is no A03."
          label="Columns take even and odd numbers in turn"
          on={numbering === "alternating"}
          onChange={(alternating) => choose({ alternating, start: undefined })}
        />
      )}
      {forms.length > 1 && (
        <Labelled label="It is" width="full">
          <Select
            label="It is"
            options={forms.map(({ id, title }) => ({ id, label: title }))}
            value={forms.find(({ taken }) => taken)?.id}
            onChange={(reading) => choose({ reading, columns: undefined })}
          />
        </Labelled>
      )}
      {key.earlier.length > 0 && (
        <Labelled label="It is a later version of" width="full">
          <Select
            label="It is a later version of"
            none="No earlier key"
            options={key.earlier.map((id) => ({ id, label: id }))}
            value={key.versionOf}
            onChange={(versionOf) => choose({ versionOf, take: undefined })}
          />
        </Labelled>
      )}
    </>
  );
}

export function KeyColumns({ preview: { key }, choices, choose }: PreviewProps<"map">) {
  if (key === undefined) return null;
  return (
    <>
      <h3 className="eyebrow">Columns</h3>
      {key.columns.map(({ heading, role, example }, at) => {
        const name = heading || `Column ${at + 1}`;
        const chosen = (id: string) => key.roles.find((option) => option.id === id)?.id ?? role;
        return (
          (heading || example) && (
            // biome-ignore lint/suspicious/noArrayIndexKey: a column is known by its place
            <div key={at} className={styles.match}>
              <span className="clipped">
                {name} <span className="muted small">{example}</span>
              </span>
              <Select
                label={`What ${name} holds`}
                options={key.roles}
                value={choices.columns?.[at + 1] ?? role}
                onChange={(id) => choose({ columns: { ...choices.columns, [at + 1]: chosen(id) } })}
              />
            </div>
          )
        );
      })}
    </>
  );
}
