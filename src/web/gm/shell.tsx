import { Button } from "../ui/button";
import { Icon } from "../ui/glyph";
import { useKeys } from "../ui/keys";
import type { Snapshot } from "./connection";
import { useDropped } from "./importing/use-import";
import { ManualTopic } from "./manual/manual";
import { placesFor } from "./places";
import { addressOf, Link, useAddress } from "./routing";
import { panelsOf } from "./rulesets";
import { useSession } from "./session";
import styles from "./shell.module.css";
import { TopBar } from "./top-bar";

export function Shell({ status }: { status: Snapshot["status"] }) {
  const { id, screen, group, act, openForm } = useSession();
  const address = useAddress();
  const open = (name: string) => () => openForm({ name });
  const { rail, place, page } = placesFor(panelsOf(screen.ruleset).pages ?? [], group, address.page);

  const redo = () => act({ act: "redo" });
  const correct = () => openForm({ name: "correction", reasoned: true });
  useDropped((file) => {
    if (document.querySelector("dialog[open]") === null) openForm({ name: "import", given: { file } });
  });
  useKeys({
    "Ctrl+Z": () => act({ act: "undo" }),
    "Ctrl+Shift+Z": redo,
    "Ctrl+Y": redo,
    N: open("note"),
    F: open("find"),
    X: correct,
    "/": open("commands"),
    "?": open("keys"),
  });

  return (
    <div className={styles.shell}>
      <title>{`${screen.name} · Wayworn`}</title>
      <ManualTopic at={page.manual} />
      <TopBar status={status} />
      <nav className={styles.rail} aria-label="Pages">
        {rail.map((each) => (
          <Link
            key={each.id}
            href={addressOf(id, each.tabs[0].id)}
            aria-current={each === place ? "page" : undefined}
          >
            <Icon glyph={each.glyph} />
            {each.title}
          </Link>
        ))}
        <Button title="Find, Note, Correct and every other action" onClick={open("commands")}>
          <Icon glyph="magnifying-glass" />
          Actions
        </Button>
      </nav>
      <div className={styles.place}>
        {place !== undefined && place.tabs.length > 1 && (
          <nav className={styles.tabs} aria-label={place.title}>
            {place.tabs.map((tab) => (
              <Link
                key={tab.id}
                href={addressOf(id, tab.id)}
                aria-current={tab === page ? "page" : undefined}
              >
                {tab.title}
              </Link>
            ))}
          </nav>
        )}
        <page.Page />
      </div>
    </div>
  );
}
