import { useEffect, useEffectEvent, useState } from "react";
import { optionsOf } from "../../../base/fields";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { api } from "../api";
import { useKept } from "../drafts/use-kept";
import { Glossary } from "../keys-dialog";
import { addressOf, go } from "../routing";
import type { DialogProps } from "../rulesets/panels";
import { useSession } from "../session";
import { useRequest } from "../use-request";
import { AsHouseRules } from "./as-house-rules";
import { FolderInput } from "./folder";
import styles from "./importing.module.css";
import { Losses } from "./losses";
import { ImportPreview } from "./preview";
import { useDropped, useImport } from "./use-import";

const KINDS = optionsOf({ tables: "Tables", key: "A hex key", "text-mapper": "Text Mapper" });

const SOURCES = [
  ["A map", "Worldographer, Text Mapper, or a picture (PNG, JPEG, WebP)"],
  ["A hex key", "A spreadsheet; prose in Markdown, text or Word; a folder of notes"],
  ["Random tables", "Copied from a book or a blog; Markdown, CSV, Foundry"],
];

/** Bytes. A browser has little room for drafts. */
const LONGEST_KEPT = 200_000;

const usePasted = () => useKept("text to import", "", { title: "Text to import", form: { name: "import" } });

function Chooser({ onFile }: { onFile(file: File | undefined): void }) {
  const { value: text, set: setText } = usePasted();
  return (
    <>
      <Glossary terms={SOURCES} />
      <label className={styles.dropZone}>
        Drop a file anywhere, or choose one
        <input type="file" aria-label="File to import" onChange={({ target }) => onFile(target.files?.[0])} />
      </label>
      <FolderInput onFile={onFile} />
      <textarea
        className={styles.pasteBox}
        aria-label="Text to import"
        placeholder="Or paste text here"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {text.trim() !== "" && <Button onClick={() => onFile(new File([text], ""))}>Read the text</Button>}
    </>
  );
}

export function ImportDialog({ request: { given }, onClose }: DialogProps) {
  const [file, onFile] = useState(given?.file instanceof File ? given.file : undefined);
  useDropped(onFile);
  const { id } = useSession();
  const imported = useImport(file, { id });
  const { request, preview, problem, isHouseRules, maybePrices, reading, props, forget, waitingFor } =
    imported;
  const { request: make, busy, problem: refused } = useRequest();
  const pasted = usePasted();
  // Text that was pasted on the page goes into the box too, so that Back and a reload keep it.
  const keepText = useEffectEvent(pasted.set);
  useEffect(() => {
    if (file?.name === "" && file.size <= LONGEST_KEPT) void file.text().then(keepText);
  }, [file]);
  const losses = preview !== undefined && "losses" in preview ? preview.losses : [];
  const isText =
    preview?.kind === "tables" ||
    (preview?.kind === "map"
      ? preview.readings !== undefined
      : problem !== undefined && !isHouseRules && !maybePrices);
  const readAs = preview?.kind === "map" ? preview.format : preview?.kind;

  const send = () => make(api.imports.into.mutate({ id, ...request }), finish);

  function finish(done: string) {
    if (file?.name === "") pasted.discard();
    forget();
    onClose();
    if (done !== id) go(addressOf(done));
  }

  return (
    <Dialog
      title={file?.name && preview ? `Import ${file.name}` : "Import"}
      wide={preview !== undefined && preview.kind !== "campaign"}
      onClose={onClose}
    >
      {preview !== undefined && <ImportPreview key={props.upload} preview={preview} {...props} />}
      <div className="stack" hidden={preview !== undefined}>
        {waitingFor && <p>Choose {waitingFor} again, and its preview will be as you left it.</p>}
        <Chooser onFile={onFile} />
      </div>
      <Losses losses={losses} />
      <div className="form-actions">
        {isText && (
          <>
            <span className="muted small" aria-hidden="true">
              Read it as
            </span>
            <Segments
              label="Read it as"
              options={KINDS}
              value={props.choices.as ?? readAs}
              onChange={(as) => props.choose({ as, reading: undefined })}
            />
          </>
        )}
        {isHouseRules ? (
          <AsHouseRules name={file?.name || "the pasted text"} upload={props.upload} onClose={onClose} />
        ) : maybePrices ? (
          <>
            <p role="alert">Its figures have no heading. What are they?</p>
            <Button onClick={() => props.choose({ reading: "weights" })}>Each row's chances</Button>
            <Button onClick={() => props.choose({ reading: "list" })}>Prices or amounts</Button>
          </>
        ) : (
          <Problem text={problem ?? refused ?? ""} />
        )}
        {reading && <p role="status">Reading…</p>}
        {preview !== undefined && (
          <>
            <Button onClick={() => onFile(undefined)}>Back</Button>
            <MainButton disabled={busy || problem !== undefined} onClick={send}>
              Import
            </MainButton>
          </>
        )}
      </div>
    </Dialog>
  );
}
