import { useEffect, useEffectEvent, useState } from "react";
import type { Choices } from "../../../app/importing/import-choices";
import type { Preview } from "../../../app/importing/imports";
import { isRefusal } from "../../../base/result";
import type { ImportTarget } from "../../../server/routes/imports";
import { useLatest } from "../../ui/use-latest";
import { api, sendFile } from "../api";
import { useAnswer } from "../use-answer";
import { droppedFile } from "./folder";
import { useChoices } from "./use-choices";

export interface PreviewProps<Kind extends Preview["kind"]> {
  preview: Extract<Preview, { kind: Kind }>;
  upload: string;
  choices: Choices;
  choose(changes: Choices): void;
}

/** Sends a file to the server, and previews it under the GM's choices. */
export function useImport(file: File | undefined, into: ImportTarget) {
  const sent = useLatest(async () => file && { file, answer: await sendFile(file) }, file);
  const { choices, choose, forget, waitingFor } = useChoices(file, "id" in into ? into.id : "");

  const uploaded = sent?.file === file ? sent?.answer : undefined;
  const upload = isRefusal(uploaded) ? undefined : uploaded;
  const request = { upload: upload ?? "", fileName: file?.name ?? "", choices };
  const answer = useAnswer(api.imports.preview, upload === undefined ? null : { ...request, into });
  // A choice that is refused leaves the last preview in place, so that the GM can take the choice back.
  const [good, setGood] = useState<{ upload: string | undefined; preview: Preview }>();
  if (answer !== undefined && !isRefusal(answer) && good?.preview !== answer)
    setGood({ upload, preview: answer });
  const preview = good?.upload === upload ? good?.preview : undefined;
  const blocked = preview !== undefined && "blocked" in preview ? preview.blocked : undefined;
  const problem = [uploaded, answer].find(isRefusal)?.refused ?? blocked;
  return {
    request,
    preview,
    problem,
    isHouseRules: isRefusal(answer) && "belongs" in answer,
    maybePrices: isRefusal(answer) && "asks" in answer,
    forget,
    waitingFor,
    reading: file !== undefined && preview === undefined && problem === undefined,
    props: { upload: request.upload, choices, choose },
  };
}

/** Hands over a file or a folder that is dropped anywhere on the page, or a file or text that is pasted outside a field. */
export function useDropped(take: (file: File) => void): void {
  const onEvent = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    const pasted = event.type === "paste";
    const typing = event.target instanceof HTMLElement && event.target.matches("input, textarea");
    if (data === null || (pasted ? typing : !data.types.includes("Files"))) return;
    event.preventDefault();
    // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
    const text = pasted ? data.getData("text/plain") : "";
    if (text.trim() !== "") take(new File([text], ""));
    else if (event.type !== "dragover") void droppedFile(data).then((file) => file && take(file));
  });
  useEffect(() => {
    const names = ["dragover", "drop", "paste"] as const;
    for (const name of names) document.addEventListener(name, onEvent);
    return () => {
      for (const name of names) document.removeEventListener(name, onEvent);
    };
  }, []);
}
