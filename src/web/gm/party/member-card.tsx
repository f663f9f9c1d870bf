import { clsx } from "clsx";
import type { GroupView, MemberView } from "../../../campaign/views/gm-view";
import type { Badge } from "../../../world/summary";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/glyph";
import { Badges, Meter } from "../../ui/summaries";
import { MemberAvatar } from "../players/looks";
import { addressOf, go } from "../routing";
import { panelsOf } from "../rulesets";
import { proposedGroup, useSession } from "../session";
import styles from "./member-card.module.css";

const FATES = { alive: undefined, fallen: "Fallen: awaits your ruling", dead: "Dead" };
const ROLES = { adventurer: undefined, hireling: "Hireling", animal: "Animal" };

function Track({ before, after }: { before: Badge; after: Badge }) {
  const [from, to] = [before.level ?? 0, after.level ?? 0];
  const boxes = Array.from({ length: Math.max(after.of ?? 0, from, to) }, (_, box) => box);
  return (
    <li data-tone={after.tone}>
      <span>{after.label}</span>
      <span className={styles.boxes} role="img" aria-label={`${to} of ${after.of}`}>
        {boxes.map((box) => (
          <i
            key={box}
            data-filled={box < to}
            data-change={box < to === box < from ? undefined : to > from ? "gained" : "shed"}
          />
        ))}
      </span>
      {to > 0 && after.detail !== undefined && <span className="muted small">{after.detail}</span>}
    </li>
  );
}

function Gear({ gear: { items, purse } }: { gear: NonNullable<MemberView["gear"]> }) {
  return (
    <ul className={clsx("small", styles.gear)} aria-label="Gear">
      {purse !== undefined && (
        <li>
          <Icon glyph="two-coins" /> <b>{purse}</b>
        </li>
      )}
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
      {items.length === 0 && <li className="muted">No gear</li>}
    </ul>
  );
}

interface Props {
  member: MemberView;
  group: GroupView;
  picked: boolean;
}

/** One character's health and gear, with what the waiting proposal would change. */
export function MemberCard({ member, group, picked }: Props) {
  const session = useSession();
  const { id, screen } = session;
  const { MemberCare, tracks } = panelsOf(screen.ruleset);
  const proposed = proposedGroup(screen, group.id);
  const after = proposed?.members.find(({ id }) => id === member.id) ?? member;
  const [was, { meter, badges, caption }] = [member.summary, after.summary];
  const isTrack = ({ label, of }: Badge) => of !== undefined && tracks?.(session).includes(label);
  const others = (all: Badge[]) => all.filter((badge) => !isTrack(badge));
  const buried = member.fate === "dead" && after.fate === "dead";
  const fate = FATES[after.fate];
  return (
    <li className={clsx("card", styles.member)} aria-label={member.name} data-picked={picked}>
      <Button
        className={styles.head}
        title="Open the sheet"
        aria-expanded={picked}
        onClick={() => go(addressOf(id, "party") + (picked ? "" : `/${member.id}`))}
      >
        <MemberAvatar member={member} />
        <b className="clipped">{member.name}</b>{" "}
        <span hidden={buried} className={clsx("whole", was.meter.value !== meter.value && "ruling")}>
          {was.meter.value !== meter.value && `${was.meter.value} → `}
          {meter.value}/{meter.most} {meter.label}
        </span>{" "}
        <span className={fate === undefined ? "muted small" : "problem small"}>
          {fate ?? [ROLES[member.role], caption].filter(Boolean).join(" · ")}
        </span>{" "}
        <span className="ruling small">Sheet</span>
      </Button>
      {!buried && (
        <>
          <Meter {...meter} />
          <ul className={clsx("stack tight", styles.tracks)}>
            {badges.filter(isTrack).map((badge) => (
              <Track
                key={badge.label}
                after={badge}
                before={was.badges.find(({ label }) => label === badge.label) ?? badge}
              />
            ))}
          </ul>
          <Badges badges={others(was.badges)} after={others(badges)} />
          {others(badges)
            .filter(({ detail, level }) => detail && level !== 0)
            .map(({ label, detail }) => (
              <p key={label} className="muted small">
                <b>{label}.</b> {detail}
              </p>
            ))}
        </>
      )}
      {after.gear !== undefined && <Gear gear={after.gear} />}
      {MemberCare !== undefined && <MemberCare member={member} group={group} proposed={proposed} />}
    </li>
  );
}
