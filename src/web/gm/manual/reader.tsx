import { clsx } from "clsx";
import { type MouseEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { SearchBox } from "../../forms/inputs";
import { Button } from "../../ui/button";
import { contentsOf, searchManual } from "./contents";
import { PAGES, PICTURES } from "./files";
import { addressOfSpot, htmlOf, type ManualPage } from "./markdown";
import prose from "./prose.module.css";
import styles from "./reader.module.css";
import { noteScroll, spotIn, turnTo, type Visit, whereLeft } from "./visit";

const CONTENTS = contentsOf(PAGES);
/** In pixels. A section is the one being read once its heading is this near the top. */
const NEAR_TOP = 90;

/** Turns the page for any of the manual's own links, unless the reader has asked for a new tab. */
function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const spot = link && link.target === "" ? spotIn(link.search) : undefined;
  if (spot === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  turnTo(spot);
}

function Contents({ open, reading }: { open: ManualPage | undefined; reading: string | undefined }) {
  return CONTENTS.map(({ title, pages }) => (
    <div key={title}>
      <p className="eyebrow">{title}</p>
      <ul>
        {pages.map((page) => (
          <li key={page.path}>
            <a
              href={addressOfSpot({ path: page.path, anchor: "" })}
              aria-current={page === open ? "page" : undefined}
            >
              {page.title}
            </a>
            {page === open && (
              <ul className={styles.sections}>
                {page.sections
                  .filter(({ depth }) => depth === 2)
                  .map(({ title, anchor }) => (
                    <li key={anchor}>
                      <a
                        href={addressOfSpot({ path: page.path, anchor })}
                        aria-current={anchor === reading ? "location" : undefined}
                      >
                        {title}
                      </a>
                    </li>
                  ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </div>
  ));
}

function Found({ typed }: { typed: string }) {
  const found = useMemo(() => searchManual(CONTENTS, typed), [typed]);
  if (found.length === 0) return <p className="muted">No page mentions that. Try fewer words.</p>;
  return (
    <ul className={styles.found}>
      {found.map(({ page, title, anchor, text }) => (
        <li key={`${page.path}#${anchor}`}>
          <a href={addressOfSpot({ path: page.path, anchor })}>
            <span className="eyebrow">{page.title}</span> <b>{title}</b>{" "}
            <span className="muted small">{text}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Reader({ visit }: { visit: Visit }) {
  const page = PAGES.get(visit.path);
  const html = useMemo(() => ({ __html: page ? htmlOf(page, PAGES, PICTURES) : "" }), [page]);
  const [typed, setTyped] = useState("");
  const [reading, setReading] = useState<string>();
  const contents = useRef<HTMLElement>(null);
  const pane = useRef<HTMLElement>(null);
  const left = visit.depth === 1 ? whereLeft() : undefined;
  const unfinished = left && left.path !== visit.path ? PAGES.get(left.path) : undefined;

  function keepPlace(scrolled: HTMLElement) {
    noteScroll(scrolled.scrollTop);
    const passed = [...scrolled.querySelectorAll("h2")].findLast(
      ({ offsetTop }) => offsetTop - scrolled.scrollTop <= NEAR_TOP,
    );
    setReading(passed?.dataset.anchor);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it is run for each turn of a page, and for nothing else
  useLayoutEffect(() => {
    const scrolled = pane.current;
    if (scrolled === null) return;
    const heading = scrolled.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(visit.anchor)}"]`);
    const place = () => {
      scrolled.scrollTop = visit.top ?? (heading === null ? 0 : heading.offsetTop - 20);
      keepPlace(scrolled);
    };
    place();
    scrolled.focus();
    contents.current
      ?.querySelector("[aria-current=page]")
      ?.parentElement?.scrollIntoView({ block: "nearest" });
    // A picture that loads above the place pushes it down.
    scrolled.addEventListener("load", place, true);
    return () => scrolled.removeEventListener("load", place, true);
  }, [visit]);

  return (
    // biome-ignore lint/a11y: it only hears the clicks of the links inside it, which Enter gives too
    <div className={styles.reader} onClick={followLink}>
      <div className={styles.side}>
        <SearchBox label="Search the manual" value={typed} onText={setTyped} />
        {left && unfinished && (
          <Button onClick={() => turnTo(left)}>
            <span className="clipped">Go on reading {unfinished.title}</span>
          </Button>
        )}
        <nav ref={contents} className={clsx("stack", styles.contents)} aria-label="Contents">
          {typed.trim() === "" ? <Contents open={page} reading={reading} /> : <Found typed={typed} />}
        </nav>
      </div>
      <section
        ref={pane}
        className={clsx("scrolls", styles.pane)}
        aria-label={page?.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows and Page Down scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => keepPlace(currentTarget)}
      >
        {page === undefined ? (
          <p className="vacant">The manual has no such page. Pick one from its contents.</p>
        ) : (
          // biome-ignore lint/security/noDangerouslySetInnerHtml: these are the project's own pages, built in
          <article className={prose.prose} dangerouslySetInnerHTML={html} />
        )}
      </section>
    </div>
  );
}
