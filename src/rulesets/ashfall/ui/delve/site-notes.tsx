import { clsx } from "clsx";
import { LinkedText } from "../../../../web/gm/map-editor/linked-text";
import { useSession } from "../../../../web/gm/session";
import { siteAt } from "../../../../world/map/atlas";
import styles from "./delve.module.css";

/** What is keyed at the site whose ruin this is. */
export function SiteNotes() {
  const { atlas, group } = useSession();
  const { seen, found, secret } = siteAt(atlas, group.at) ?? {};
  if (!seen && !found && !secret) return null;
  return (
    <section className={clsx("card stack close", styles.notes)} aria-label="The site's notes">
      {(seen || found) && (
        <p className={clsx("lines", styles.aloud)}>
          <LinkedText text={[seen, found].filter(Boolean).join(" ")} />
        </p>
      )}
      {secret && (
        <p className="lines secret small">
          GM only: <LinkedText text={secret} />
        </p>
      )}
    </section>
  );
}
