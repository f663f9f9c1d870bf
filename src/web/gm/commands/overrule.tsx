import { TextBox } from "../../forms/inputs";
import { Button, MainButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { useKept } from "../drafts/use-kept";

const QUESTION = "Your reason for allowing it";

export function OverruleDialog({
  ban,
  onOverrule,
  onClose,
}: {
  ban: string;
  onOverrule(reason: string): void;
  onClose(): void;
}) {
  const { value: reason, set: setReason, discard } = useKept(`overrule ${ban}`, "");
  return (
    <Dialog title="The rules forbid that" onClose={onClose}>
      <p>{ban}</p>
      <Form
        onSend={() => {
          discard();
          onOverrule(reason);
        }}
      >
        <TextBox required label={QUESTION} placeholder={QUESTION} value={reason} onText={setReason} />
        <div className="form-actions">
          <Button onClick={onClose}>Leave it</Button>
          <MainButton>Allow it anyway</MainButton>
        </div>
      </Form>
    </Dialog>
  );
}
