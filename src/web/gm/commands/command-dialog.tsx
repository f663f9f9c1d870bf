import { Dialog } from "../../ui/dialog";
import { ExportDialog } from "../exporting/export-dialog";
import { FindDialog } from "../find-dialog";
import { ImportDialog } from "../importing/import-dialog";
import { KeysDialog } from "../keys-dialog";
import { ManualTopic } from "../manual/manual";
import { SplitDialog } from "../party/split-dialog";
import { RecapDialog } from "../players/recap-dialog";
import { panelsOf } from "../rulesets";
import { FightDialog } from "../rulesets/fight-dialog";
import type { DialogProps, Panels } from "../rulesets/panels";
import { listingOf, useSession } from "../session";
import { CommandForm } from "./command-form";
import { CommandList } from "./command-list";
import { CorrectionDialog } from "./correction";

const SHARED: Panels["dialogs"] = {
  "after-fight": FightDialog,
  commands: CommandList,
  export: ExportDialog,
  find: FindDialog,
  import: ImportDialog,
  keys: KeysDialog,
  recap: RecapDialog,
  split: SplitDialog,
};

/** Where the manual opens from a dialog, if not at the page under it. */
const TOPICS: Record<string, string> = {
  correction: "running-a-game.md#putting-things-right",
  export: "formats.md",
  find: "journal.md#finding-things",
  import: "formats.md",
  keys: "running-a-game.md#keys",
  recap: "journal.md#the-recap",
  split: "running-a-game.md#groups",
};

export function CommandDialog(props: DialogProps) {
  const topic = TOPICS[props.request.name];
  return (
    <>
      {topic !== undefined && <ManualTopic at={topic} />}
      <DialogFor {...props} />
    </>
  );
}

/** The dialog that was made for a command, or else its plain form. */
function DialogFor({ request, onClose }: DialogProps) {
  const session = useSession();
  if (request.reasoned) return <CorrectionDialog first={request} onClose={onClose} />;
  const Own = { ...SHARED, ...panelsOf(session.screen.ruleset).dialogs }[request.name];
  if (Own !== undefined) return <Own request={request} onClose={onClose} />;
  const { title, summary } = listingOf(session, request.name);
  return (
    <Dialog title={request.title ?? title} onClose={onClose}>
      <p className="muted">{summary}</p>
      <CommandForm request={request} onDone={onClose} />
    </Dialog>
  );
}
