import { useState } from "react";
import { type Hex, sameHex } from "../../../base/hex/hex";
import { LONGEST_NOTE } from "../../../world/seat-terms";
import { TextBox } from "../../forms/inputs";
import { Button, QuietButton } from "../../ui/button";
import { Form } from "../../ui/form";
import type { SeatProps } from "./props";

function NoteBox({ say, hex }: Pick<SeatProps, "say"> & { hex: Hex | null }) {
  const [text, setText] = useState("");
  async function send() {
    if (await say({ type: "note", text, hex })) setText("");
  }
  const label = hex === null ? "A note for the party" : "A note to pin here";
  return (
    <Form className="beside" onSend={send}>
      <TextBox
        type="text"
        label={label}
        placeholder={label}
        maxLength={LONGEST_NOTE}
        value={text}
        onText={setText}
      />
      <Button type="submit" className="whole" disabled={text.trim() === ""}>
        {hex === null ? "Add" : "Pin"}
      </Button>
    </Form>
  );
}

function Own({ notes, say }: Pick<SeatProps, "say"> & { notes: SeatProps["me"]["notes"] }) {
  return notes.map(({ id, text }) => (
    <p key={id} className="spread muted">
      <span className="clipped">{text}</span>
      <QuietButton aria-label={`Remove the note ${text}`} onClick={() => say({ type: "unnote", id })}>
        Remove
      </QuietButton>
    </p>
  ));
}

/** What a player can do about a hex that they have tapped. */
export function HexActions({ me, say, hex }: SeatProps & { hex: Hex }) {
  const wish = { kind: "destination", hex: { q: hex.q, r: hex.r } } as const;
  const wished = me.suggestions.some(
    (each) =>
      each.wish.kind === "destination" && sameHex(each.wish.hex, hex) && each.backers.includes(me.name),
  );
  return (
    <div className="stack close">
      {me.alive && (
        <Button className="ruling" onClick={() => say({ type: "wish", turn: me.turn, wish, holds: !wished })}>
          {wished ? "Suggested. Take it back" : "Suggest going here"}
        </Button>
      )}
      <NoteBox key={`${hex.q},${hex.r}`} say={say} hex={wish.hex} />
      <Own notes={me.notes.filter((note) => note.hex !== null && sameHex(note.hex, hex))} say={say} />
    </div>
  );
}

export function Notes({ me, say }: SeatProps) {
  return (
    <div className="stack close">
      <NoteBox say={say} hex={null} />
      {me.notes.length > 0 && (
        <details>
          <summary className="muted">Your own notes</summary>
          <Own notes={me.notes} say={say} />
        </details>
      )}
    </div>
  );
}
