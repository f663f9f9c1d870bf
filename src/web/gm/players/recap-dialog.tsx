import { clsx } from "clsx";
import { useRef, useState } from "react";
import { isRefusal } from "../../../base/result";
import { count } from "../../../base/words";
import type { Recap } from "../../../campaign/journal/recap";
import { plainText } from "../../../world/map/links";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Icon } from "../../ui/glyph";
import { useLatest } from "../../ui/use-latest";
import { api, ask } from "../api";
import { DraftNote } from "../drafts/draft-note";
import { type Kept, useKept } from "../drafts/use-kept";
import { recapForChat } from "../journal/chat";
import { CopyButton } from "../journal/copy-for-chat";
import type { DialogProps } from "../rulesets/panels";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import styles from "./recap-dialog.module.css";
import { breaksOf, type Edits, piecesOf, withEdit } from "./recap-edits";
import { RecapMap } from "./recap-map";

const NO_EDITS: Edits = {};
const MOST_DRAWN = 200;
const SPANS = [
  { id: "night", label: "Last game night" },
  { id: "week", label: "Last week of play" },
];

/** Encounters that players were never told of. Some went unnoticed, so the GM says which. */
function Unmarked({ from, to }: Pick<Recap, "from" | "to">) {
  const { id, screen, act } = useSession();
  const offered = useAnswer(api.unmarked, { id, from, to }, screen.head);
  if (offered === undefined || isRefusal(offered) || offered.length === 0) return null;
  return (
    <section className={clsx("card row close", styles.unmarked)} aria-label="Unmarked encounters">
      <p className="secret small">
        <b>GM only.</b> These are not in the recap. Press any that they met.
      </p>
      {offered.map(({ entry, index, day, title, aloud, glyph }) => (
        <Button key={`${entry}/${index}`} onClick={() => act({ act: "tell", of: entry, index, how: "met" })}>
          <Icon glyph={glyph} /> {title}{" "}
          {offered.filter((each) => each.title === title).length > 1 && (
            <i className={clsx("clipped small", styles.opening)}>{plainText(aloud)}</i>
          )}{" "}
          <span className="muted small">day {day}</span>
        </Button>
      ))}
    </section>
  );
}

function Draft({ recap: { from, to, parts, map, pins, routes }, kept }: { recap: Recap; kept: Kept<Edits> }) {
  const { screen } = useSession();
  const picture = useRef<HTMLDivElement>(null);
  const pieces = piecesOf(parts, kept.value, screen.day);
  const paragraphs = pieces.map(({ text }) => text.trim());
  const text = paragraphs.filter(Boolean).join("\n\n");
  const name = `recap-days-${from}-${to}`;
  const savePicture = () =>
    picture.current?.querySelector("canvas")?.toBlob((png) => png && download(`${name}.png`, png));
  function saveText() {
    download(`${name}.txt`, `${text}\n`);
    kept.used();
  }
  const edited = pieces.filter(({ key }) => key in kept.value);
  const discard = () =>
    kept.set(edited.reduce((edits, piece) => withEdit(edits, piece, piece.was), kept.value));
  return (
    <>
      <div className={styles.recap}>
        <section className={styles.words} aria-label="Recap">
          {pieces.slice(0, MOST_DRAWN).map((piece) => (
            <div key={piece.key} className={styles.piece} data-text={piece.text}>
              <textarea
                aria-label={piece.label}
                rows={1}
                placeholder={`${piece.label} is left out`}
                value={piece.text}
                onChange={({ target }) => kept.set(withEdit(kept.value, piece, target.value))}
              />
            </div>
          ))}
          {pieces.length > MOST_DRAWN && (
            <p className="muted small">
              {count(pieces.length - MOST_DRAWN, "more paragraph")} will be saved or copied too.
            </p>
          )}
        </section>
        {map !== null && (
          <div ref={picture} className="map-frame">
            <RecapMap key={`${from} ${to}`} map={map} pins={pins} routes={routes} />
          </div>
        )}
      </div>
      <div className="form-actions">
        <DraftNote kept={{ changed: edited.length > 0, discard }} />
        {map !== null && <Button onClick={savePicture}>Save the picture</Button>}
        <Button onClick={saveText}>Save the text</Button>
        <CopyButton label="Copy the text" messages={[text]} onCopy={kept.used} />
        <CopyButton label="Copy for chat" main messages={recapForChat(paragraphs)} onCopy={kept.used} />
      </div>
    </>
  );
}

export function RecapDialog({ request: { given }, onClose }: DialogProps) {
  const { id, screen } = useSession();
  const [span, setSpan] = useState(given === undefined ? "night" : undefined);
  const [typed, setTyped] = useState<{ from?: string | undefined; to?: string | undefined }>(
    given === undefined ? {} : { from: String(given.from), to: String(given.to) },
  );
  const night = useAnswer(api.lastNight, { id });
  const nightFrom = span === "night" && !isRefusal(night) ? night?.from : undefined;
  // An edit to a paragraph changes no other, so the recap is not asked for again at every letter.
  const breaks = breaksOf(useKept("recap", NO_EDITS).value);
  const days = { from: typed.from || nightFrom, to: typed.to || undefined };
  const answer = useLatest(
    async () => night && ask(api.recap.query({ id, ...days, breaks })),
    JSON.stringify([night, days, screen.head]),
  );
  const recap = isRefusal(answer) ? undefined : answer;
  const { from = screen.day, to = screen.day } = recap ?? {};
  const kept = useKept("recap", NO_EDITS, {
    title: `The recap of ${from === to ? `day ${to}` : `days ${from} to ${to}`}`,
    form: { name: "recap", given: { from, to } },
  });
  function type(end: "from" | "to", value: string) {
    setTyped({ from: typed.from ?? String(from), to: typed.to, [end]: value });
    setSpan(undefined);
  }
  function pick(wanted: string) {
    setTyped({});
    setSpan(wanted);
  }
  const day = (end: "from" | "to", label: string) => (
    <label className={clsx("beside", styles.recapDay)}>
      {label}
      <input
        type="number"
        min={1}
        max={screen.day}
        value={typed[end] ?? recap?.[end] ?? ""}
        onChange={({ target }) => type(end, target.value)}
      />
    </label>
  );
  return (
    <Dialog title="Where were we?" wide onClose={onClose}>
      <div className="row">
        <Segments label="Days" options={SPANS} value={span} onChange={pick} />
        {day("from", "From day")}
        {day("to", "to day")}
        <p className="muted small">Made only from what players know. Type over any of it.</p>
      </div>
      {isRefusal(answer) && <p className="problem">{answer.refused}</p>}
      {recap !== undefined && <Unmarked from={from} to={to} />}
      {recap !== undefined && <Draft recap={recap} kept={kept} />}
    </Dialog>
  );
}

export function RecapButton() {
  const { openForm } = useSession();
  return <Button onClick={() => openForm({ name: "recap" })}>Where were we?</Button>;
}
