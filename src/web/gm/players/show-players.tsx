import { useRef } from "react";
import { isRefusal, type Refusal } from "../../../base/result";
import type { Scene } from "../../../kit/scene";
import { plainText } from "../../../world/map/links";
import { illustrationKey } from "../../../world/shown-to-players";
import { Button, QuietButton } from "../../ui/button";
import { api, sendFile } from "../api";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";
import { useRequest } from "../use-request";

/** Asks for a picture file, keeps it in the campaign, and hands over its id. */
export function PictureButton({
  label,
  text,
  onPicture,
}: {
  label: string;
  text: string;
  onPicture(id: string): unknown;
}) {
  const { id } = useSession();
  const { request, busy, problem } = useRequest();
  const input = useRef<HTMLInputElement>(null);
  async function keep(file: File) {
    const upload = await sendFile(file);
    return isRefusal(upload) ? upload : api.keepPicture.mutate({ id, upload });
  }
  return (
    <>
      <QuietButton aria-label={label} title={label} disabled={busy} onClick={() => input.current?.click()}>
        {text}
      </QuietButton>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file !== undefined) void request(keep(file), onPicture);
          target.value = "";
        }}
      />
      {problem !== undefined && (
        <span className="problem small" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

/** Gives the GM's own picture to whatever has this title, or takes it away. */
export function Illustrate({ title }: { title: string }) {
  const { screen, give } = useSession();
  return illustrationKey(title) in screen.illustrations ? (
    <QuietButton aria-label={`Remove the picture of ${title}`} onClick={() => give("illustrate", { title })}>
      Remove picture
    </QuietButton>
  ) : (
    <PictureButton
      label={`Add a picture of ${title}`}
      text="Add picture"
      onPicture={(picture) => give("illustrate", { title, picture })}
    />
  );
}

/** Show players, which turns into the way to take the thing down while it is on their screen. */
export function ShowButton({ showing, onShow }: { showing: boolean; onShow(): unknown }) {
  const { give } = useSession();
  return (
    <Button className="whole" onClick={showing ? () => give("stop-showing") : onShow}>
      {showing ? "Stop showing" : "Show players"}
    </Button>
  );
}

interface SceneProps {
  /** Its place among the scenes of its proposal or entry, and the name of the group that it happens to. */
  index: number;
  group: string | undefined;
  scene: Scene;
  /** The entry's number. Without it, the scene is the waiting proposal's. */
  entry?: number | undefined;
  /** Accepts the proposal, once it is ready, by an act that names it. */
  acceptBy?(act: (proposal: string) => Promise<Refusal | undefined>): void;
}

/** A scene's ways to the players. Either accepts the turn first, if it is still a proposal. */
export function SceneSharing({ index, group, scene, entry, acceptBy }: SceneProps) {
  const { id, screen, act } = useSession();
  const told = useAnswer(api.scenesTold, entry === undefined ? null : { id, entry }, screen.head);
  const heldBack = screen.groups.some(({ name, heldBack }) => heldBack && name === group);
  const met = !isRefusal(told) && told?.includes(index) === true;
  const tell = (how: "show" | "met") => () =>
    entry === undefined
      ? acceptBy?.((of) => act({ act: "tell", of, index, how }))
      : act({ act: "tell", of: entry, index, how });
  const showing = met && screen.spotlight?.title === scene.title;
  if (scene.gmOnly) return null;
  return (
    <>
      {!heldBack && <ShowButton showing={showing} onShow={tell("show")} />}
      {showing && <Illustrate title={scene.title} />}
      {scene.kind === "encounter" && !met && (entry !== undefined || heldBack) && (
        <QuietButton title="Writes it in the players' journal" onClick={tell("met")}>
          Mark as met
        </QuietButton>
      )}
      {scene.kind === "encounter" && met && !showing && <span className="muted small">✓ Met</span>}
      {heldBack && <span className="secret small">GM only: their news is held back.</span>}
    </>
  );
}

/** A site's way to the TV. They are shown as much of its text as they have earned. */
export function ShowSite({ name, label }: { name: string; label: string }) {
  const { screen, give } = useSession();
  return (
    <>
      <ShowButton
        showing={screen.spotlight?.title === name}
        onShow={() => give("show-site", { hex: label })}
      />
      <Illustrate title={name} />
    </>
  );
}

/** A note that is the GM's alone opens in a form first, so that its secrets can be taken out. */
export function ShowNote({ text, shared }: { text: string; shared: boolean }) {
  const { screen, give, openForm } = useSession();
  const words = { text, glyph: "quill-ink" };
  return (
    <ShowButton
      showing={screen.spotlight?.text === plainText(text)}
      onShow={() => (shared ? give("show-players", words) : openForm({ name: "show-players", given: words }))}
    />
  );
}
