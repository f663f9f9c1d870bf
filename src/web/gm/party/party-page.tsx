import { clsx } from "clsx";
import { ProposalPanel } from "../play/proposal-panel";
import { useAddress } from "../routing";
import { everyoneOn, useSession } from "../session";
import { GroupPanel } from "./group-panel";
import { MemberCard } from "./member-card";
import styles from "./party.module.css";
import { Sheet } from "./sheet";

/** Everyone, as they stand. Beside them is one sheet, or the waiting proposal, or the group in view. */
export function PartyPage() {
  const { screen } = useSession();
  const { proposal, groups } = screen;
  const { item } = useAddress();
  const everyone = everyoneOn(screen);
  const picked = everyone.find(({ id }) => id === item);
  return (
    <main className={clsx(styles.party, picked && styles.withSheet)}>
      <div className={clsx("stack scrolls", styles.people)}>
        {everyone.length === 0 && (
          <p className="vacant">
            Nobody yet. Add a character: a name is enough, and everything can be changed later.
          </p>
        )}
        {groups.map((group) => (
          <section key={group.id} className="stack" aria-label={group.name}>
            {groups.length > 1 && (
              <h2>
                {group.name} <span className="muted">{group.place}</span>
              </h2>
            )}
            <ul className={styles.cards}>
              {group.members.map((member) => (
                <MemberCard key={member.id} member={member} group={group} picked={member === picked} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {picked !== undefined ? (
        <Sheet key={picked.id} member={picked} />
      ) : proposal !== null ? (
        <ProposalPanel key={screen.head} proposal={proposal} />
      ) : (
        <GroupPanel />
      )}
    </main>
  );
}
