import { type ComponentProps, useContext, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../ui/button";
import type { Option } from "../ui/choices";
import { Lists } from "./field-schema";

const MOST_OFFERED = 6;
const OPEN_LINK = /\[\[([^[\]|\n]*)$/;

type Props = Omit<ComponentProps<"textarea">, "value"> & { value: string; onText(text: string): void };

/** A box for prose. After "[[" it offers the names that can be linked to, and Tab takes the first. */
export function ProseBox({ value, onText, ...control }: Props) {
  const lists = useContext(Lists);
  const box = useRef<HTMLTextAreaElement>(null);
  const landing = useRef<number>(undefined);
  const [caret, setCaret] = useState(0);
  useLayoutEffect(() => {
    if (landing.current !== undefined) box.current?.setSelectionRange(landing.current, landing.current);
    landing.current = undefined;
  });

  const [before, after] = [value.slice(0, caret), value.slice(caret)];
  const begun = /^[^[\]\n]*\]\]/.test(after) ? undefined : OPEN_LINK.exec(before)?.[1];
  const place = ({ id }: Option) => id.toLowerCase().indexOf(begun?.toLowerCase() ?? "");
  const offered = (begun === undefined ? [] : lists("linkable"))
    .filter((option) => place(option) >= 0)
    .sort((a, b) => place(a) - place(b))
    .slice(0, MOST_OFFERED);

  function link(name: string) {
    const linked = before.replace(OPEN_LINK, () => `[[${name}]]`);
    landing.current = linked.length;
    setCaret(linked.length);
    onText(linked + after);
  }

  return (
    <>
      <textarea
        {...control}
        ref={box}
        value={value}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onChange={({ target }) => {
          setCaret(target.selectionStart);
          onText(target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Tab" || event.shiftKey || offered[0] === undefined) return;
          event.preventDefault();
          link(offered[0].id);
        }}
      />
      {offered.length > 0 && (
        <div className="chips">
          {offered.map(({ id }) => (
            <Button key={id} onMouseDown={(event) => event.preventDefault()} onClick={() => link(id)}>
              {id}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
