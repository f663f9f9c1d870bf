import { useState } from "react";
import { isRefusal } from "../../../base/result";
import { count } from "../../../base/words";
import type { SharingChange } from "../../../server/routes/sharing";
import type { Sharing } from "../../../server/streams/gm-viewer";
import { Switch } from "../../forms/inputs";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { useKeys } from "../../ui/keys";
import { api } from "../api";
import { addressOf, Link } from "../routing";
import { useSession } from "../session";
import { useRequest } from "../use-request";
import { QrCode } from "./qr-code";
import styles from "./screen-button.module.css";

interface Props {
  sharing: Sharing;
  change(wanted: SharingChange): void;
}

function Phones({ sharing: { urls }, change }: Props) {
  const [picked, setPicked] = useState<string>();
  const url = urls.find((each) => each === picked) ?? urls[0];
  return (
    <>
      <h3>Phones</h3>
      <Switch
        label="Let phones on this network join"
        on={url !== undefined}
        onChange={(lan) => change({ lan })}
      />
      {url === undefined ? (
        <p className="muted small">
          Off: only this computer can open the link. Phones need no account, and can only look.
        </p>
      ) : (
        <>
          <QrCode text={url} />
          <input aria-label="Players' link" readOnly value={url} onFocus={({ target }) => target.select()} />
          {urls.length > 1 && (
            <Select
              label="Network"
              options={urls.map((id) => ({ id, label: `On the network of ${new URL(id).hostname}` }))}
              value={url}
              onChange={setPicked}
            />
          )}
        </>
      )}
      <Button onClick={() => change({ revoke: true })}>Revoke the link and make a new one</Button>
      <p className="muted small">Revoking closes every open screen, the TV's too.</p>
    </>
  );
}

const BLANK = (
  <>
    Blank every screen <kbd>B</kbd>
  </>
);

function Controls({ sharing, change, onLeave }: Props & { onLeave(): void }) {
  const { id, screen, atlas, give } = useSession();
  const { path, blank, screens } = sharing;
  return (
    <div className={styles.sharing}>
      <div className="stack">
        <div className={styles.playerPreview}>
          <iframe title="What players see" src={`${path}?preview`} />
        </div>
        <p className="muted small">This is what players see now. {count(screens, "screen")} open.</p>
      </div>
      <div className="stack">
        <MainButton onClick={() => open(path, "_blank", "popup,noopener,width=1280,height=720")}>
          Open player screen
        </MainButton>
        <Switch label={BLANK} on={blank} onChange={(on) => change({ blank: on })} />
        {atlas.map !== null && (
          <>
            <Switch
              label="Show their map"
              on={screen.display.map}
              onChange={(map) => give("player-screen", { map })}
            />
            <Switch
              label="Show hex numbers"
              on={screen.display.numbers}
              onChange={(numbers) => give("player-screen", { numbers })}
            />
          </>
        )}
        <Link href={addressOf(id, "players")} onClickCapture={onLeave}>
          What they know
        </Link>
        <Phones sharing={sharing} change={change} />
      </div>
    </div>
  );
}

/** The top bar's way to the player screen. It holds the key that blanks it, on every page. */
export function ScreenButton() {
  const session = useSession();
  const sharing = isRefusal(session.sharing) ? undefined : session.sharing;
  const { request, refusal } = useRequest();
  const problem = [refusal, session.sharing].find(isRefusal)?.refused;
  const change = (wanted: SharingChange) => request(api.share.mutate({ id: session.id, ...wanted }));
  const [opened, setOpened] = useState(false);
  const toggleBlank = () => change({ blank: !sharing?.blank });
  useKeys({ B: toggleBlank });
  const state = sharing?.blank ? "blank" : sharing?.screens;
  return (
    <>
      <Button className={sharing?.blank ? "danger whole" : "whole"} onClick={() => setOpened(true)}>
        Player screen{state ? ` · ${state}` : ""}
      </Button>
      {opened && (
        // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts give way to a dialog, but this one shows its key
        <div
          className={styles.overTopBar}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === "b" && !ctrlKey && !metaKey && toggleBlank()}
        >
          <Dialog title="Player screen" wide onClose={() => setOpened(false)}>
            {sharing !== undefined && (
              <Controls sharing={sharing} change={change} onLeave={() => setOpened(false)} />
            )}
            <Problem text={problem} />
          </Dialog>
        </div>
      )}
    </>
  );
}
