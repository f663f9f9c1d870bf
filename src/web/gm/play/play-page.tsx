import { clsx } from "clsx";
import { type MouseEvent, useEffect, useRef, useState } from "react";
import { type Hex, sameHex } from "../../../base/hex/hex";
import { groundAt, hexLabel } from "../../../world/map/atlas";
import { useKeys } from "../../ui/keys";
import { panelsOf } from "../rulesets";
import { proposedGroup, useSession } from "../session";
import { Inspector } from "./inspector";
import { OrdersPanel } from "./orders-panel";
import { PartyStrip } from "./party-strip";
import styles from "./play.module.css";
import { PlayMap } from "./play-map";
import { ProposalPanel } from "./proposal-panel";
import { StagedScenes } from "./staged-scenes";
import { useDraft } from "./use-draft";
import { useWeatherBox } from "./use-weather-box";
import { WeatherCard } from "./weather-card";

/** The pixels at the map's right edge that the inspector takes, with half a hex to spare. */
const UNDER_INSPECTOR = 310;

export function PlayPage() {
  const { screen, atlas, group, pickGroup } = useSession();
  const { proposal, groups } = screen;
  const { Weather = WeatherCard, Corner, Stage, addCharacter = "add-character" } = panelsOf(screen.ruleset);
  const weatherBox = useWeatherBox();
  const draft = useDraft();
  const corner = useRef<HTMLDivElement>(null);
  const [inspected, setInspected] = useState<{ hex: Hex; at: number }>();
  const [onLeft, setOnLeft] = useState(false);
  const [adding, setAdding] = useState(false);
  // The inspector closes when the group moves on, to give the map back.
  if (inspected !== undefined && inspected.at !== group.time) setInspected(undefined);
  const selected = inspected?.hex;
  // The weather would open under the inspector.
  useEffect(() => {
    if (weatherBox.value) setInspected(undefined);
  }, [weatherBox.value]);
  const proposed = proposedGroup(screen, group.id);
  // A turn that waits for dice has no outcome to draw yet, so the course that was picked for it stays.
  const drafted = proposal?.after ? group : draft.group;

  function pick(hex: Hex, shifted: boolean) {
    const onMap = groundAt(atlas, hex) !== undefined;
    setInspected(onMap ? { hex, at: group.time } : undefined);
    setAdding(false);
    if (proposal !== null) return;
    if (onMap && (shifted || adding)) draft.setStops([...draft.stops, hexLabel(atlas, hex)]);
    else draft.setStops(onMap && !sameHex(hex, group.believed) ? [hexLabel(atlas, hex)] : []);
  }

  /** The inspector changes sides, so as not to cover the hex that was clicked. */
  function stepAside({ target, nativeEvent }: MouseEvent) {
    if (target instanceof HTMLCanvasElement)
      setOnLeft(nativeEvent.offsetX > target.clientWidth - UNDER_INSPECTOR);
  }

  function letGo() {
    setInspected(undefined);
    draft.setStops([]);
  }

  useKeys({
    Escape: proposal === null && letGo,
    W: () => weatherBox.set(!weatherBox.value),
    G: () => pickGroup((groups[groups.indexOf(group) + 1] ?? groups[0] ?? group).id),
    M: () => document.querySelector<HTMLElement>("canvas[role=application]")?.focus(),
  });

  const scenes = proposal === null && (
    <section className={styles.scenes} aria-label="Scenes">
      <StagedScenes />
    </section>
  );

  return (
    <main className={styles.play}>
      <div className={clsx("scrolls", styles.stage)} onClickCapture={stepAside}>
        {atlas.map === null && scenes}
        {atlas.map === null ? (
          Stage && <Stage group={drafted} proposed={proposed} />
        ) : (
          <PlayMap map={atlas.map} drafted={drafted} selected={selected} onPick={pick} cover={corner} />
        )}
        <div
          ref={corner}
          className={styles.corner}
          data-weather={weatherBox.value}
          data-inspector={selected && (onLeft ? "left" : "right")}
        >
          {weatherBox.value && <Weather group={drafted} proposed={proposed} />}
          {Corner && atlas.map !== null && <Corner group={drafted} proposed={proposed} />}
          {atlas.map !== null && scenes}
        </div>
        {selected !== undefined && (
          <Inspector
            hex={selected}
            onLeft={onLeft}
            onGo={(hex) => setInspected({ hex, at: group.time })}
            onClose={() => setInspected(undefined)}
          />
        )}
      </div>
      {proposal === null ? (
        <OrdersPanel draft={draft} adding={adding} onAdding={setAdding} />
      ) : (
        <ProposalPanel key={screen.head} proposal={proposal} />
      )}
      <PartyStrip addCharacter={addCharacter} />
    </main>
  );
}
