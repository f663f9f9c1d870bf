import { clsx } from "clsx";
import { type Hex, hexKey } from "../../../base/hex/hex";
import { hexLabel, siteAt } from "../../../world/map/atlas";
import { plainText } from "../../../world/map/links";
import { asRolled, labelOfPart, partsOf } from "../../../world/stocking/records";
import { Button, QuietButton } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { formAbout } from "../commands/form-request";
import { useSession } from "../session";
import styles from "./stocking.module.css";

function EmptyHex({ label }: { label: string }) {
  const { give, openForm } = useSession();
  return (
    <div className="row close">
      <Button onClick={() => give("stock-hex", { hex: label })}>
        <Icon glyph="rolling-dices" /> Stock this hex
      </Button>
      <QuietButton onClick={() => openForm(formAbout("stock-hex", { hex: label }, `Stock ${label}`))}>
        Choose a kind…
      </QuietButton>
    </div>
  );
}

/** Stocks an empty hex, or rolls again and locks the parts of a site that was stocked. */
export function Stocking({ hex }: { hex: Hex }) {
  const { atlas, give, openForm } = useSession();
  const label = hexLabel(atlas, hex);
  const site = siteAt(atlas, hex);
  const stocked = atlas.stocked[hexKey(hex)];
  if (site === undefined) return <EmptyHex label={label} />;
  if (stocked === undefined) return null;
  const parts = partsOf(stocked).map((part) => ({
    part,
    name: labelOfPart(stocked, part),
    text: asRolled(site, stocked, part),
    locked: stocked.locked.includes(part),
  }));
  const allLocked = parts.every(({ locked, text }) => locked || text === undefined);
  return (
    <details className={styles.stocking}>
      <summary>Roll again or lock</summary>
      <ul>
        {parts.map(({ part, name, text, locked }) => (
          <li key={part}>
            <span className={clsx("fading", styles.words)}>
              <b>{name}</b>{" "}
              <span className="muted">{text === undefined ? "In your own words" : plainText(text)}</span>
            </span>
            {text !== undefined && (
              <>
                <Button
                  aria-label={`Roll again: ${name}`}
                  title="Roll again"
                  disabled={locked}
                  onClick={() => give("roll-site-again", { hex: label, part })}
                >
                  <Icon glyph="rolling-dices" />
                </Button>
                <Button
                  aria-label={`Lock: ${name}`}
                  aria-pressed={locked}
                  className={styles.lock}
                  onClick={() => give("lock-site", { hex: label, part, unlock: locked })}
                >
                  {locked ? "Locked" : "Lock"}
                </Button>
              </>
            )}
          </li>
        ))}
      </ul>
      <div className="chips">
        <Button disabled={allLocked} onClick={() => give("roll-site-again", { hex: label })}>
          Roll it all again
        </Button>
        <Button onClick={() => give("lock-site", { hex: label, unlock: allLocked })}>
          {allLocked ? "Unlock it all" : "Lock it all"}
        </Button>
        <QuietButton onClick={() => openForm({ name: "roll-site-again", given: { hex: label, rings: 3 } })}>
          Roll an area again…
        </QuietButton>
        <QuietButton onClick={() => openForm({ name: "lock-site", given: { hex: label, rings: 3 } })}>
          Lock an area…
        </QuietButton>
      </div>
    </details>
  );
}
