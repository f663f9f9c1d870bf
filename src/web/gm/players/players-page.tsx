import { clsx } from "clsx";
import { useState } from "react";
import { optionsOf } from "../../../base/fields";
import type { Hex } from "../../../base/hex/hex";
import { count } from "../../../base/words";
import { groundAt, hexLabel } from "../../../world/map/atlas";
import { Switch } from "../../forms/inputs";
import { PIN_GLYPHS } from "../../map/known-country";
import { Button, QuietButton } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Icon } from "../../ui/glyph";
import { BetweenNights } from "../seats/between-nights";
import { Seats } from "../seats/seats";
import { useSession } from "../session";
import styles from "./players.module.css";
import { RecapButton } from "./recap-dialog";
import { RevealMap } from "./reveal-map";
import { Screens } from "./screens";

const TOOLS = optionsOf({ pick: "Pick", revealed: "Reveal", unknown: "Hide", explored: "Explored" });
const HINTS: Record<string, string> = {
  pick: "Drag to move the map. Pick a hex to pin something on it.",
  revealed: "Drag over hexes to show their terrain and open sites. Hidden sites stay hidden.",
  unknown: "Drag over hexes to take them off the players' map.",
  explored: "Drag over hexes to show them as searched, hidden sites included.",
};
const WIDTHS = optionsOf({ "0": "1 hex", "1": "7 hexes", "3": "37 hexes" });

function Pins({ at }: { at: string | undefined }) {
  const { screen, atlas, give, openForm } = useSession();
  const omit = atlas.map === null ? ["kind", "hex"] : ["kind"];
  const pin = (kind: string, title: string) => (
    <Button onClick={() => openForm({ name: "pin", title, given: { kind, hex: at }, omit })}>{title}</Button>
  );
  return (
    <section className="stack">
      <h2>Pins and rumours</h2>
      <div className="chips">
        {pin("pin", at === undefined ? "Pin a note" : `Pin a note on ${at}`)}
        {pin("rumour", at === undefined ? "Pin a rumour" : `Pin a rumour on ${at}`)}
      </div>
      {Object.keys(screen.pins).length === 0 && (
        <p className="muted small">What you pin shows at once on the players' screen, under Leads.</p>
      )}
      <ul className="stack">
        {Object.entries(screen.pins).map(([id, { kind, text, hex }]) => (
          <li key={id} className="card spread">
            <span className="grow">
              <Icon glyph={PIN_GLYPHS[kind]} /> {text}{" "}
              <span className="muted">{hex && hexLabel(atlas, hex)}</span>
            </span>
            <QuietButton aria-label={`Take down: ${text}`} onClick={() => give("unpin", { pin: id })}>
              Take down
            </QuietButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Groups() {
  const { screen, give } = useSession();
  const { groups } = screen;
  if (groups.length === 1 && groups.every(({ lost, heldBack }) => !lost && !heldBack)) return null;
  return (
    <section className="stack">
      <h2>Groups</h2>
      {groups.map(({ id, name, heldBack, untold, lost, label, believedLabel }) => (
        <div key={id} className="card stack">
          {(groups.length > 1 || heldBack) && (
            <Switch
              label={`Hold back the news of ${name}`}
              on={heldBack}
              onChange={(on) => give("hold-back", { group: id, heldBack: on })}
            />
          )}
          {untold > 0 && (
            <p className="secret small">GM only: {count(untold, "line")} of their journal held back.</p>
          )}
          {lost && (
            <>
              <p className="secret small">
                GM only: {name} is lost. They are at {label}, and think that they are at {believedLabel}.
              </p>
              <Button onClick={() => give("find-bearings", { group: id })}>Give them their bearings</Button>
            </>
          )}
        </div>
      ))}
    </section>
  );
}

export function PlayersPage() {
  const { screen, atlas, give } = useSession();
  const [tool, setTool] = useState("pick");
  const [radius, setRadius] = useState("0");
  const [selected, setSelected] = useState<Hex>();
  const onStroke = (hexes: Hex[]) =>
    give("reveal", { hexes: hexes.map((hex) => hexLabel(atlas, hex)), as: tool, everyone: true });
  const brush = tool === "pick" ? undefined : { radius: Number(radius), onStroke };

  return (
    <main className={clsx(styles.playersPage, atlas.map === null && styles.mapless)}>
      <div className={clsx("stack scrolls", styles.screens)}>
        <div className="spread">
          <h1>Players</h1>
          <RecapButton />
        </div>
        <Screens />
        <Seats />
        <BetweenNights />
      </div>
      {atlas.map !== null && (
        <div className="scrolls">
          <RevealMap
            map={atlas.map}
            brush={brush}
            selected={selected}
            onPick={(hex) => setSelected(groundAt(atlas, hex) && hex)}
          />
        </div>
      )}
      <div className={clsx("scrolls", styles.known)}>
        {atlas.map !== null && (
          <section className="stack">
            <h2>What they know</h2>
            <Segments label="Brush" options={TOOLS} value={tool} onChange={setTool} />
            {brush !== undefined && (
              <Segments label="Width" options={WIDTHS} value={radius} onChange={setRadius} />
            )}
            <p className="muted small">
              {HINTS[tool]}{" "}
              {brush && "Enter paints the picked hex; the right button or two fingers move the map."}
            </p>
            {brush !== undefined && screen.groups.some(({ lost, heldBack }) => lost && !heldBack) && (
              <p className="secret small">
                GM only: paint round where a lost group thinks it is, since that is where players look. What
                it has drawn wrongly stays until it finds its bearings.
              </p>
            )}
          </section>
        )}
        <Pins at={selected && hexLabel(atlas, selected)} />
        <Groups />
      </div>
    </main>
  );
}
