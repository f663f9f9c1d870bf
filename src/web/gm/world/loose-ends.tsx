import { remembered } from "../../../base/remembered";
import { count, listed } from "../../../base/words";
import { looseEnds } from "../../../world/gazetteer/mentions";
import { LinkTo } from "../map-editor/linked-text";
import { useWorld } from "./go";

const MOST_LISTED = 50;
const looseEndsOf = remembered(looseEnds);

/** The texts that link to nothing, as after an import or when a site has been removed. */
export function LooseEnds() {
  const loose = looseEndsOf(useWorld().world);
  if (loose.length === 0) return null;
  return (
    <details className="card matter small">
      <summary>{count(loose.length, "text")} with a link to nothing</summary>
      <ul className="stack tight">
        {loose.slice(0, MOST_LISTED).map(({ from, title, names }) => (
          <li key={JSON.stringify(from)}>
            <LinkTo to={from} text={title} /> names {listed(names.map((name) => `"${name}"`))}.
          </li>
        ))}
      </ul>
    </details>
  );
}
