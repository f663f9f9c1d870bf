import { clsx } from "clsx";
import { figure, listed } from "../../base/words";
import type { PlayerScreen } from "../../campaign/views/player-view";
import { readCell } from "../../world/map/chunks";
import { daysText, type Holding } from "../../world/summary";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/glyph";
import { Badges, Meter, Reasons } from "../ui/summaries";
import { Journey } from "./journey";
import styles from "./party.module.css";
import playerStyles from "./player.module.css";
import { Rooms } from "./rooms";
import { pictureAddress } from "./source";
import { Week } from "./week";

type Group = PlayerScreen["groups"][number];

const LOW_DAYS = 2;

export function Supplies({ supplies, large }: Pick<Group, "supplies"> & { large?: boolean }) {
  return (
    <ul className={clsx(styles.stores, large && styles.large)} aria-label="Supplies">
      {supplies.map(({ name, glyph, amount, days, shown }) =>
        days === null ? null : (
          <li key={name} className={days < LOW_DAYS ? "problem" : undefined}>
            <Icon glyph={glyph} /> <b>{daysText(days)}</b>{" "}
            <span className={styles.aside}>
              of {name.toLowerCase()}
              {!large && ` (${shown ?? figure(amount)})`}
            </span>
          </li>
        ),
      )}
    </ul>
  );
}

function Member({ member, slowest }: { member: Group["members"][number]; slowest: boolean }) {
  const { name, meter, badges, caption, figures, dead, colour, portrait } = member;
  if (dead) {
    return (
      <li className="card spread muted">
        <b className="grow">{name}</b>
        <span>
          <Icon glyph="death-skull" /> Dead
        </span>
      </li>
    );
  }
  return (
    <li className={clsx("card", styles.member)}>
      <details>
        <summary>
          <Avatar name={name} colour={colour} src={pictureAddress(portrait)} />
          <span className="stack tight grow">
            <span className="spread">
              <b className="clipped">{name}</b>
              <span className={clsx("whole", styles.aside)}>
                {meter.value}/{meter.most} {meter.label}
              </span>
            </span>
            <Meter {...meter} />
            <span className={clsx("clipped", styles.aside)}>{caption}</span>
            <Badges badges={slowest ? [...badges, { label: "Sets the pace", tone: "plain" }] : badges} />
          </span>
        </summary>
        {badges.map(
          ({ label, level, detail }) =>
            detail &&
            level !== 0 && (
              <p key={label}>
                <b>{label}:</b> {detail}
              </p>
            ),
        )}
        {figures.map((explained) => (
          <Reasons key={explained.label} explained={explained} />
        ))}
      </details>
    </li>
  );
}

function HoldingCard({ name, caption, meter, badges, parts }: Holding) {
  return (
    <article className={clsx("card", styles.home)}>
      <div className="spread">
        <h2>{name}</h2>
        <span className={styles.aside}>
          {meter.value}/{meter.most} {meter.label}
        </span>
      </div>
      <Meter {...meter} />
      <p className={styles.aside}>{caption}</p>
      <Badges badges={badges} />
      <ul className={styles.stores} aria-label={`Parts of ${name}`}>
        {parts.map((part) => (
          <li key={part.name} className={part.working ? undefined : "problem"}>
            <Icon glyph={part.glyph} /> {part.name}
            {!part.working && " (out of action)"}
          </li>
        ))}
      </ul>
    </article>
  );
}

export function Holdings({ view }: { view: PlayerScreen }) {
  return Object.entries(view.holdings ?? {}).map(([what, holding]) => (
    <HoldingCard key={what} {...holding} />
  ));
}

function GroupTitle({ view: { map }, group }: { view: PlayerScreen; group: Group }) {
  const { name, at, label, staying, pace } = group;
  const site = at && map && readCell(map.cells, at)?.site?.name;
  const place = site && label ? `${site} (${label})` : site || label;
  return (
    <>
      <h2>
        {name} {place !== "" && <span className="muted">at {place}</span>}
      </h2>
      <p className={styles.aside}>{staying ? "Staying behind" : pace}</p>
    </>
  );
}

function Members({ members, slowest }: Pick<Group, "members" | "slowest">) {
  return (
    <ul className={styles.members}>
      {members.map((member) => (
        <Member
          key={member.id}
          member={member}
          slowest={slowest.includes(member.id) && slowest.length < members.length}
        />
      ))}
    </ul>
  );
}

function Away({ away }: Pick<PlayerScreen, "away">) {
  return away.map(({ name, members }) => (
    <article key={name}>
      <h2>{name}</h2>
      <p className="muted">No news of {listed(members)}.</p>
    </article>
  ));
}

export function Party({ view }: { view: PlayerScreen }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={clsx("stack", playerStyles.company)} aria-label="Party" tabIndex={0}>
      {view.groups.map((group) => {
        const { id, supplies, members, slowest, journey, rooms, downtime } = group;
        const others = supplies.filter(({ days, amount }) => days === null && amount > 0);
        return (
          <article key={id} className="stack tight">
            <GroupTitle view={view} group={group} />
            {journey !== undefined && <Journey {...journey} />}
            <Supplies supplies={supplies} />
            <Members members={members} slowest={slowest} />
            {others.length > 0 && (
              <p className={styles.aside}>
                {others.map((each) => `${each.name} ${each.shown ?? figure(each.amount)}`).join(" · ")}
              </p>
            )}
            {rooms !== undefined && <Rooms {...rooms} />}
            {downtime !== undefined && <Week {...downtime} members={members} />}
          </article>
        );
      })}
      <Away away={view.away} />
      <Holdings view={view} />
    </section>
  );
}

/** Everyone, along the foot of the TV. Each group takes a width to suit its numbers. */
export function PartyStrip({ view }: { view: PlayerScreen }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={styles.strip} aria-label="Party" tabIndex={0}>
      {view.groups.map((group) => (
        <article key={group.id} style={{ flex: `${group.members.length} 1 ${group.members.length * 11}rem` }}>
          <div className={clsx("row", styles.heading)}>
            <GroupTitle view={view} group={group} />
            {view.groups.length > 1 && <Supplies supplies={group.supplies} />}
          </div>
          <Members members={group.members} slowest={group.slowest} />
        </article>
      ))}
      <Away away={view.away} />
    </section>
  );
}
