import { clsx } from "clsx";
import { useState } from "react";
import type { Explained } from "../../../base/modifiers";
import type { RulingListing } from "../../../campaign/views/catalogue";
import { rulingsBehind } from "../../../kit/rulings";
import { Button } from "../../ui/button";
import { addressOf, Link } from "../routing";
import { useSession } from "../session";
import styles from "./rulings.module.css";

/** A ruling marks the name of a button with two stars on each side. */
const withButtons = (text: string) =>
  text.split(/(\*\*.+?\*\*)/).map((part, at) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have no identity but their place
    at % 2 === 1 ? <b key={at}>{part.slice(2, -2)}</b> : part,
  );

function RulingWords({ ruling: { open, does, example } }: { ruling: RulingListing }) {
  return (
    <div className={styles.words} data-testid="ruling">
      <p className="muted">{withButtons(open)}</p>
      {does.map((paragraph) => (
        <p key={paragraph}>{withButtons(paragraph)}</p>
      ))}
      {example !== undefined && (
        <p className={styles.example}>
          <b>Example.</b> {withButtons(example)}
        </p>
      )}
    </div>
  );
}

interface Citing {
  /** What a step or a rule cites. A ruling that it names is open from the start, unless they are all `folded`. */
  source?: string | undefined;
  /** Their lines cite rules too. */
  figures?: readonly Explained[];
  folded?: boolean;
}

/** The rulings behind a step, a rule or a sheet's figures, each of which opens in place. */
export function CitedRulings({ source, figures = [], folded }: Citing) {
  const others = figures.flatMap(({ lines }) => lines.map(({ rule }) => rule));
  const { rulings } = useSession().catalogue;
  const { named, related } = rulingsBehind(rulings, [source, ...others]);
  const [picked, setPicked] = useState(folded ? undefined : rulingsBehind(named, [source]).named[0]?.id);
  const all = [...named, ...related];
  const open = all.find(({ id }) => id === picked);
  if (all.length === 0) return null;
  return (
    <div className={styles.cited}>
      <p className="row tight">
        <span className={clsx("eyebrow", styles.label)}>{all.length === 1 ? "Ruling" : "Rulings"}</span>
        {all.map((ruling) => (
          <Button
            key={ruling.id}
            className={styles.title}
            aria-label={`Ruling: ${ruling.title}`}
            aria-expanded={ruling === open}
            onClick={() => setPicked(ruling === open ? undefined : ruling.id)}
          >
            {ruling.title}
          </Button>
        ))}
      </p>
      {open && <RulingWords ruling={open} />}
    </div>
  );
}

/** A ruling on the Rules page, with the rules that hold its figures. */
export function RulingSheet({ ruling }: { ruling: RulingListing }) {
  const { id: campaign, catalogue } = useSession();
  const rules = catalogue.rules.filter(({ source }) => {
    const { named, related } = rulingsBehind([ruling], [source]);
    return named.length + related.length > 0;
  });
  return (
    <article className={clsx("stack", styles.sheet)}>
      <h1>{ruling.title}</h1>
      <p className="muted">
        <b>Wayworn's ruling</b> · {ruling.chapter}
      </p>
      <RulingWords ruling={ruling} />
      <p className={clsx("muted small", styles.note)}>
        A ruling gives the usual figures, whatever your house rules say. You can change any one result in its
        proposal.
      </p>
      {rules.length > 0 && (
        <p className="row">
          <span className="eyebrow">Related rules</span>
          {rules.map(({ id, title, origin }) => (
            <Link key={id} href={`${addressOf(campaign, "rules")}/${id}`}>
              {title}
              {origin === "house" && " (house rule)"}
            </Link>
          ))}
        </p>
      )}
    </article>
  );
}
