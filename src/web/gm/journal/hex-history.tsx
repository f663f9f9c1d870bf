import type { Hex } from "../../../base/hex/hex";
import { isRefusal } from "../../../base/result";
import { Icon } from "../../ui/glyph";
import { api } from "../api";
import { addressOf, Link } from "../routing";
import { useSession } from "../session";
import { useAnswer } from "../use-answer";

/** What has happened in a hex. Each line leads to its entry in the journal. */
export function HexHistory({ hex }: { hex: Hex }) {
  const { id, screen } = useSession();
  const memories = useAnswer(api.hexHistory, { id, hex }, screen.head);
  if (memories === undefined || isRefusal(memories) || memories.length === 0) return null;
  return (
    <section className="stack tight small" aria-label="What happened here">
      <h3 className="eyebrow">What happened here</h3>
      {memories.map(({ entry, day, title, glyph }) => (
        <p key={`${entry} ${title}`} className="beside">
          <Icon glyph={glyph} />
          <Link className="clipped grow" href={`${addressOf(id, "journal")}/${entry}`}>
            {title}
          </Link>
          <span className="muted whole">Day {day}</span>
        </p>
      ))}
    </section>
  );
}
