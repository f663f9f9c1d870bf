import { useState } from "react";
import { count } from "../../../base/words";
import type { SharingChange } from "../../../server/routes/sharing";
import type { Sharing } from "../../../server/streams/gm-viewer";
import { Switch } from "../../forms/inputs";
import { Problem } from "../../forms/problem";
import { Button, MainButton } from "../../ui/button";
import { Select } from "../../ui/choices";
import { useSession } from "../session";
import { QrCode } from "./qr-code";
import styles from "./screens.module.css";
import { Illustrate } from "./show-players";
import { useSharing } from "./use-sharing";

interface Props {
  sharing: Sharing;
  change(wanted: SharingChange): void;
}

function Phones({ sharing: { urls }, change }: Props) {
  const [picked, setPicked] = useState<string>();
  const url = urls.find((each) => each === picked) ?? urls[0];
  return (
    <section className="stack close">
      <h2>Phones</h2>
      <Switch
        label="Let phones on this network join"
        on={url !== undefined}
        onChange={(lan) => change({ lan })}
      />
      {url === undefined ? (
        <p className="muted small">Off: only this computer can open the link. Phones need no account.</p>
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
    </section>
  );
}

const BLANK = (
  <>
    Blank every screen <kbd>B</kbd>
  </>
);

const popUp = (address: string) => open(address, "_blank", "popup,noopener,width=1280,height=720");

function Controls({ sharing: { path, blank, screens }, change }: Props) {
  const { screen, atlas, give, openForm } = useSession();
  const { spotlight, display } = screen;
  return (
    <section className="stack close">
      <div className="spread">
        <h2>Their screen</h2>
        <p className="muted small">{count(screens, "screen")} open</p>
      </div>
      <div className={styles.playerPreview}>
        <iframe title="What players see" src={`${path}?preview`} />
      </div>
      <div className="row close">
        <MainButton onClick={() => popUp(path)}>Open player screen</MainButton>
        {atlas.map !== null && (
          <Button title="For sharing a window in a call" onClick={() => popUp(`${path}?map`)}>
            Open the map alone
          </Button>
        )}
        <Button onClick={() => openForm({ name: "show-players" })}>Show some words…</Button>
        {spotlight !== null && <Button onClick={() => give("stop-showing")}>Stop showing</Button>}
        {spotlight?.title && <Illustrate title={spotlight.title} />}
      </div>
      <Switch label={BLANK} on={blank} onChange={(on) => change({ blank: on })} />
      {atlas.map !== null && (
        <div className="row">
          <Switch
            label="Show their map"
            on={display.map}
            onChange={(map) => give("player-screen", { map })}
          />
          <Switch
            label="Show hex numbers"
            on={display.numbers}
            onChange={(numbers) => give("player-screen", { numbers })}
          />
        </div>
      )}
    </section>
  );
}

/** The TV and the phones: what they show now, and how they join. */
export function Screens() {
  const { sharing, problem, change } = useSharing();
  return (
    <>
      <Problem text={problem} />
      {sharing !== undefined && <Controls sharing={sharing} change={change} />}
      {sharing !== undefined && <Phones sharing={sharing} change={change} />}
    </>
  );
}
