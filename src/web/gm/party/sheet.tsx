import { clsx } from "clsx";
import { totalText } from "../../../base/modifiers";
import type { MemberView } from "../../../campaign/views/gm-view";
import { Button, QuietButton } from "../../ui/button";
import { useKeys } from "../../ui/keys";
import { Reasons } from "../../ui/summaries";
import { CommandForm } from "../commands/command-form";
import turnPanelStyles from "../play/turn-panel.module.css";
import { LooksEditor } from "../players/looks";
import { addressOf, go } from "../routing";
import { CitedRulings } from "../rules/rulings";
import { useSession } from "../session";
import styles from "./party.module.css";

export function Sheet({ member }: { member: MemberView }) {
  const { id, screen, give } = useSession();
  const { figures } = member.summary;
  const given = { character: member.id };
  const title = `${member.name}'s sheet`;
  const alone = screen.groups.some(({ members }) => members.length === 1 && members[0] === member);
  const close = () => go(addressOf(id, "party"));
  useKeys({ Escape: close });
  return (
    <section className={turnPanelStyles.turnPanel} aria-label={title} data-testid="sheet">
      <header className="stack close">
        <div className="spread">
          <h1 className="clipped">{member.name}</h1>
          <QuietButton onClick={close}>
            Close <kbd>Esc</kbd>
          </QuietButton>
        </div>
        <LooksEditor member={member} />
      </header>
      <div className={clsx("stack", turnPanelStyles.turnBody, styles.sheet)}>
        {figures.length > 0 && (
          <details className="card">
            <summary className="small">
              {figures.map((explained) => `${explained.label} ${totalText(explained)}`).join(" · ")}
            </summary>
            <div className={styles.figures}>
              {figures.map((explained) => (
                <Reasons key={explained.label} explained={explained} />
              ))}
            </div>
            <CitedRulings figures={figures} />
          </details>
        )}
        <CommandForm
          request={{ name: "edit-character", title, given, omit: ["character", "reason"] }}
          address={`${addressOf(id, "party")}/${member.id}`}
        >
          <Button className="danger" onClick={() => give("remove-character", given)}>
            Remove {member.name}
          </Button>
          {!alone && <Button onClick={() => give("leave-behind", given)}>Leave behind</Button>}
        </CommandForm>
      </div>
    </section>
  );
}
