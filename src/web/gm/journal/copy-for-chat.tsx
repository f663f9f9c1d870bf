import { useState } from "react";
import { isRefusal } from "../../../base/result";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { api } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import { entryForChat } from "./chat";

interface Props {
  label: string;
  /** Each press copies the next. */
  messages: readonly string[];
  main?: boolean;
  onCopy?(): void;
}

export function CopyButton({ label, messages, main, onCopy }: Props) {
  const [last, setLast] = useState<{ at: number; message: string }>();
  const [problem, setProblem] = useState<string>();
  const done = last !== undefined && messages[last.at] === last.message ? last.at + 1 : 0;
  async function copy() {
    const at = done % messages.length;
    const message = messages[at] ?? "";
    try {
      await navigator.clipboard.writeText(message);
    } catch {
      return setProblem("Your browser would not let Wayworn copy. Allow it the clipboard, and press again.");
    }
    setProblem(undefined);
    setLast({ at, message });
    onCopy?.();
  }
  const Press = main ? MainButton : Button;
  const first = messages.length > 1 ? `${label}: 1 of ${messages.length}` : label;
  const next = done === messages.length ? "Copied" : `Copied. Next: ${done + 1} of ${messages.length}`;
  return (
    <>
      <Problem text={problem} small />
      <Press onClick={copy}>{done === 0 ? first : next}</Press>
    </>
  );
}

/** Copies what an entry told players, and nothing else of it. */
export function CopyForChat({ entry }: { entry: number }) {
  const { id, screen } = useSession();
  const retold = useAnswer(api.retell, { id, entry }, screen.head);
  if (retold === undefined || isRefusal(retold) || retold.lines.length === 0) return null;
  return <CopyButton label="Copy for chat" messages={entryForChat(retold)} />;
}
