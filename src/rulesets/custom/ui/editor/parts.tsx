import { clsx } from "clsx";
import type { ComponentType, PropsWithChildren } from "react";
import type { Glyph } from "../../../../base/glyphs";
import { capitalised } from "../../../../base/words";
import type { RuleListing } from "../../../../campaign/views/catalogue";
import { useSession } from "../../../../web/gm/session";
import { QuietButton } from "../../../../web/ui/button";
import { Icon } from "../../../../web/ui/glyph";
import { type Rules, TITLES, UNCITED } from "../../procedure";
import type { Fault } from "../../procedure/faults";
import { turnOf } from "../../procedure/turn-words";
import { healingSentence, sheetSentence } from "../../sentences/party";
import { daySentence, eventsSentence, weatherSentence } from "../../sentences/time";
import { movementSentence, navigationSentence, pushSentence } from "../../sentences/travel";
import { AddButton } from "./blanks";
import { useProcedure } from "./bound";
import { Jobs } from "./job-settings";
import { MovementSettings } from "./movement-settings";
import { NavigationSettings } from "./navigation-settings";
import { Needs } from "./need-settings";
import styles from "./parts.module.css";
import { HealingSettings, NumberSettings } from "./party-settings";
import { PushSettings } from "./push-settings";
import { Sentence, useOpened } from "./sentence";
import { withPushing, withWeather } from "./stock";
import { Supplies } from "./supply-settings";
import { TerrainTable } from "./terrain-table";
import { DaySettings, DayStrip, EventsSettings } from "./time-settings";
import { Tracks } from "./track-settings";
import { WeatherSettings } from "./weather-settings";

type Switched = "day" | "weather" | "navigation" | "movement" | "push" | "events";

/** The part that shows each of the rules that have no part of their own. */
const SHOWN_UNDER: Record<string, keyof Rules> = {
  paces: "movement",
  difficulties: "movement",
  modes: "movement",
  weathers: "weather",
};

export const partOf = (rule: string) => SHOWN_UNDER[rule] ?? rule;

interface PartProps {
  id: keyof Rules;
  glyph: Glyph;
  faults: readonly Fault[];
}

interface FrameProps extends PartProps {
  /** What happens while it is left out, if it is. */
  without?: string | false;
  onAdd?(): void;
  onLeaveOut?(): void;
}

/** Whose a part is, where it is not simply the preset's game's. */
function markOf(rules: readonly RuleListing[]): string | undefined {
  if (rules.some(({ origin }) => origin === "house")) return "Changed by you";
  if (!rules.some(({ source }) => source.includes("Wayworn's"))) return undefined;
  return rules.every(({ origin }) => origin === "wayworn") ? "Wayworn's" : "Partly Wayworn's";
}

function Frame({ id, glyph, faults, without, onAdd, onLeaveOut, children }: PropsWithChildren<FrameProps>) {
  const { catalogue } = useSession();
  const { open } = useOpened(id);
  const title = TITLES[id];
  const own = faults.filter(({ rule }) => partOf(rule ?? "") === id);
  const sources = catalogue.rules.filter((rule) => partOf(rule.id) === id && rule.source !== UNCITED);
  const mark = markOf(sources);
  const cited = sources.map((rule) => `${rule.id === id ? "Source" : rule.title}: ${rule.source}.`).join(" ");
  return (
    <li className={styles.part} id={`part-${id}`} data-out={Boolean(without)} data-faulty={own.length > 0}>
      <span className={styles.mark}>
        <Icon glyph={glyph} />
      </span>
      <section aria-label={title}>
        <header>
          <h3>{title}</h3>
          {without && <span className="muted grow">{without}</span>}
          {!without && mark && (
            <span className="muted small grow" title={cited}>
              {mark}
            </span>
          )}
          {without && onAdd && <AddButton onClick={onAdd}>Add {title.toLowerCase()}</AddButton>}
          {!without && onLeaveOut && (
            <QuietButton aria-label={`Leave out ${title.toLowerCase()}`} onClick={onLeaveOut}>
              Leave out
            </QuietButton>
          )}
        </header>
        {children}
        {own.map(({ text }) => (
          <p key={text} className="problem">
            {text}
          </p>
        ))}
        {(open || id === "terrains") && !without && cited !== "" && <p className="muted small">{cited}</p>}
      </section>
    </li>
  );
}

interface SwitchedProps extends PartProps {
  id: Switched;
  sentence(rules: Rules): string;
  Settings: ComponentType;
  /** Gives the part whatever it needs in order to work at once. */
  added?(rules: Rules): Rules;
}

/** A part that is one sentence. Its settings are kept while it is left out. */
function SwitchedPart({ sentence, Settings, added, children, ...part }: PropsWithChildren<SwitchedProps>) {
  const { rules, change } = useProcedure();
  const { id } = part;
  const { showAlone } = useOpened(id);
  const switched = (on: boolean) => (was: Rules) => ({ ...was, [id]: { ...was[id], on } });
  function add() {
    change(added ?? switched(true));
    showAlone();
  }
  const { on } = rules[id];
  return (
    <Frame {...part} without={!on && sentence(rules)} onAdd={add} onLeaveOut={() => change(switched(false))}>
      {on && (
        <Sentence path={id} text={sentence(rules)}>
          <Settings />
        </Sentence>
      )}
      {on && children}
    </Frame>
  );
}

/** A part that is a list, and is left out by having no entries. */
function ListPart({ without, ...part }: PropsWithChildren<PartProps & { without: string }>) {
  const { rules } = useProcedure();
  return <Frame {...part} without={Object.keys(rules[part.id]).length === 0 && without} />;
}

function Stage({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <>
      <h2 className={clsx("eyebrow", styles.stage)}>{title}</h2>
      <ol className={styles.parts}>{children}</ol>
    </>
  );
}

/** The procedure, in the order in which it is played. */
export function Parts({ faults }: { faults: readonly Fault[] }) {
  const { rules } = useProcedure();
  const part = <Id extends keyof Rules>(id: Id, glyph: Glyph) => ({ id, glyph, faults });
  return (
    <div>
      <Stage title="At dawn">
        <SwitchedPart {...part("day", "hourglass")} sentence={daySentence} Settings={DaySettings}>
          <DayStrip />
        </SwitchedPart>
        <SwitchedPart
          {...part("weather", "raining")}
          sentence={weatherSentence}
          Settings={WeatherSettings}
          added={withWeather}
        />
      </Stage>
      <Stage title={rules.day.on ? capitalised(`each ${turnOf(rules)}`) : "During the day"}>
        <SwitchedPart
          {...part("navigation", "compass")}
          sentence={navigationSentence}
          Settings={NavigationSettings}
        />
        <SwitchedPart
          {...part("movement", "walking-boot")}
          sentence={movementSentence}
          Settings={MovementSettings}
        />
        <SwitchedPart
          {...part("push", "footprint")}
          sentence={pushSentence}
          Settings={PushSettings}
          added={withPushing}
        />
        <ListPart {...part("jobs", "toolbox")} without="They only travel and rest.">
          <Jobs />
        </ListPart>
        <SwitchedPart
          {...part("events", "rolling-dices")}
          sentence={eventsSentence}
          Settings={EventsSettings}
        />
      </Stage>
      <Stage title="At the day's end">
        <ListPart {...part("needs", "meal")} without="Nothing is used up.">
          <Needs />
        </ListPart>
        <ListPart {...part("tracks", "hazard-sign")} without="Nothing builds up on a sheet.">
          <Tracks />
        </ListPart>
        <Frame {...part("healing", "night-sleep")}>
          <Sentence path="healing" text={healingSentence(rules)}>
            <HealingSettings />
          </Sentence>
        </Frame>
      </Stage>
      <Stage title="What the parts read">
        <Frame {...part("terrains", "hills")}>
          <TerrainTable />
        </Frame>
        <Frame {...part("supplies", "powder-bag")}>
          <Supplies />
        </Frame>
        <Frame {...part("numbers", "three-friends")}>
          <Sentence path="numbers" text={sheetSentence(rules)}>
            <NumberSettings />
          </Sentence>
        </Frame>
      </Stage>
    </div>
  );
}
