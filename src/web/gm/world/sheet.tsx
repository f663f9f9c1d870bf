import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import type { Glyph } from "../../../base/glyphs";
import type { Hex } from "../../../base/hex/hex";
import { entriesOf } from "../../../world/gazetteer/entries";
import { mentionsOf } from "../../../world/gazetteer/mentions";
import type { EntryKind } from "../../../world/gazetteer/records";
import { type Atlas, placeName } from "../../../world/map/atlas";
import { plainText, type Target } from "../../../world/map/links";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { formAbout } from "../commands/form-request";
import { LinkedText, LinkTo } from "../map-editor/linked-text";
import { useSession } from "../session";
import { useWorld } from "./go";
import styles from "./world.module.css";

// The parts that every entry's sheet is made of.

interface Props {
  kind: EntryKind;
  id: string;
  glyph: Glyph;
  title: string;
  subtitle?: string;
  /** What players know of it, or nothing if it is the GM's alone. */
  known: string | false;
  /** Buttons that come before Edit and Remove. */
  buttons?: ReactNode;
  children: ReactNode;
}

export function Sheet({ kind, id, glyph, title, subtitle, known, buttons, children }: Props) {
  const { gazetteer, give, openForm } = useSession();
  const mentions = mentionsOf(useWorld().world, { kind, id });
  const name = plainText(title);
  const tied = kind === "faction" && entriesOf(gazetteer).some(({ faction }) => faction === id);
  const remove = () =>
    tied || mentions.length > 0
      ? openForm(formAbout(`remove-${kind}`, { [kind]: id }, `Remove ${name}`))
      : give(`remove-${kind}`, { [kind]: id });
  return (
    <article className={clsx("stack", styles.sheet)} aria-label={name}>
      <header className={styles.heading} data-tone={known ? undefined : "secret"}>
        <Icon glyph={glyph} />
        <div className="stack tight">
          <p className={clsx("eyebrow", styles.whoKnows)}>{known || "GM only"}</p>
          <h1 className={clsx(kind === "rumour" && styles.saying)}>
            <LinkedText text={title} />
          </h1>
          {subtitle && (
            <p className="muted">
              <LinkedText text={subtitle} />
            </p>
          )}
        </div>
      </header>
      <div className="row close">
        {buttons}
        <Button onClick={() => openForm(formAbout(`edit-${kind}`, { [kind]: id }, `Edit the ${kind}`))}>
          Edit
        </Button>
        <Button onClick={remove}>Remove</Button>
      </div>
      {children}
      <Facts facts={{ "Named by": links(mentions.map(({ from, title }) => ({ to: from, text: title }))) }} />
    </article>
  );
}

/** Those that have nothing to say are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  const told = Object.entries(facts).filter(([, fact]) => fact);
  if (told.length === 0) return null;
  return (
    <dl className={styles.facts}>
      {told.map(([label, fact]) => (
        <Fragment key={label}>
          <dt className="muted">{label}</dt>
          <dd>{typeof fact === "string" ? <LinkedText text={fact} /> : fact}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Nothing if there are none, so that a fact made of them is left out. */
function links(targets: readonly { to: Target; text: string }[]): ReactNode {
  if (targets.length === 0) return null;
  return targets.map(({ to, text }, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a route may come to one place twice
    <Fragment key={at}>
      {at > 0 && " · "}
      <LinkTo to={to} text={text} />
    </Fragment>
  ));
}

export const entryLinks = (kind: EntryKind, entries: readonly ({ id: string; name: string } | undefined)[]) =>
  links(entries.flatMap((entry) => (entry ? { to: { kind, id: entry.id }, text: entry.name } : [])));

export const placeLinks = (atlas: Atlas, hexes: readonly (Hex | null)[]) =>
  links(hexes.flatMap((hex) => (hex ? { to: { kind: "hex", hex }, text: placeName(atlas, hex) } : [])));

/** Words that players may hear. */
export function Aloud({ text }: { text: string }) {
  if (text === "") return null;
  return (
    <p className={clsx("lines", styles.aloud)}>
      <LinkedText text={text} />
    </p>
  );
}

export function Secret({ text }: { text: string }) {
  if (text === "") return null;
  return (
    <p className="card matter secret lines" data-tone="secret">
      <b>GM only.</b> <LinkedText text={text} />
    </p>
  );
}

export function ShareButton({ kind, entry }: { kind: EntryKind; entry: { id: string; shared: boolean } }) {
  const { give } = useSession();
  return (
    <Button onClick={() => give(`edit-${kind}`, { [kind]: entry.id, shared: !entry.shared })}>
      {entry.shared ? "Hide from players" : "Share with players"}
    </Button>
  );
}
