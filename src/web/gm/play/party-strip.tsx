import { clsx } from "clsx";
import type { MemberView } from "../../../campaign/views/gm-view";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { Badges, Meter } from "../../ui/summaries";
import { MemberAvatar } from "../players/looks";
import { addressOf, Link } from "../routing";
import { proposedGroup, useSession } from "../session";
import styles from "./party-strip.module.css";

/** A number stays on the same line as its unit. */
const unbroken = (text: string) => text.replace(/(\d) (?!·)/g, "$1\u00a0");

function MemberCard({
  member,
  after = member,
  slowest,
}: {
  member: MemberView;
  after: MemberView | undefined;
  slowest: boolean;
}) {
  const { id } = useSession();
  const [was, { meter, badges, caption }] = [member.summary.meter.value, after.summary];
  const fate = { alive: undefined, fallen: "Fallen: awaits your ruling", dead: "Dead" }[after.fate];
  const buried = member.fate === "dead" && after.fate === "dead";
  return (
    <li className={clsx("card stack tight", styles.member)} data-testid="member" data-fate={after.fate}>
      <MemberAvatar member={member} />
      <p className="spread">
        <Link className="clipped" href={`${addressOf(id, "party")}/${member.id}`}>
          {member.role === "animal" && <Icon glyph="donkey" />} {member.name}
        </Link>
        <span hidden={buried} className={clsx("small whole", was === meter.value ? "muted" : "ruling")}>
          {was !== meter.value && `${was} → `}
          {meter.value}/{meter.most} {meter.label}
        </span>
      </p>
      {!buried && <Meter {...meter} />}
      {!buried && <Badges badges={member.summary.badges} after={badges} />}
      <p className={fate === undefined ? "muted small" : "problem small"}>
        {fate ?? [member.role === "hireling" && "Hireling", unbroken(caption)].filter(Boolean).join(" · ")}
        {slowest && <b className="ruling"> ·&nbsp;sets&nbsp;the&nbsp;pace</b>}
      </p>
    </li>
  );
}

/** `addCharacter` is the command that adds a character. Without one, the strip has no button for it. */
export function PartyStrip({ addCharacter }: { addCharacter?: string }) {
  const { screen, group, openForm } = useSession();
  const proposed = proposedGroup(screen, group.id);
  const { slowest } = (proposed ?? group).summary;
  const able = group.members.filter(({ fate }) => fate === "alive");
  return (
    <ul className={styles.partyStrip} aria-label={group.name}>
      {group.members.map((member) => (
        <MemberCard
          key={member.id}
          member={member}
          after={proposed?.members.find(({ id }) => id === member.id)}
          slowest={slowest.includes(member.id) && slowest.length < able.length}
        />
      ))}
      {addCharacter !== undefined && (
        <li className={styles.addMember}>
          <Button aria-label="Add a character" onClick={() => openForm({ name: addCharacter })}>
            {group.members.length === 0 ? "+ Add a character" : "+"}
          </Button>
        </li>
      )}
    </ul>
  );
}
