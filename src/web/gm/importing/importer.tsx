import { useEffect, useState } from "react";
import { ImportDialog } from "./import-dialog";
import { useDropped } from "./use-import";

const OPEN = "wayworn-import";

export function openImport(): void {
  dispatchEvent(new Event(OPEN));
}

/** Opens the import dialog on any page: when asked, or when something is dropped or pasted. */
export function Importer() {
  const [open, setOpen] = useState<{ file?: File | undefined }>();
  useDropped(
    (file) => (open !== undefined || document.querySelector("dialog[open]") === null) && setOpen({ file }),
  );
  useEffect(() => {
    const show = () => setOpen({});
    addEventListener(OPEN, show);
    return () => removeEventListener(OPEN, show);
  }, []);
  return (
    open && (
      <ImportDialog
        file={open.file}
        onFile={(file) => setOpen({ file })}
        onClose={() => setOpen(undefined)}
      />
    )
  );
}
