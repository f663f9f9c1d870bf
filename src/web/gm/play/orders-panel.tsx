import { clsx } from "clsx";
import { Fields } from "../../forms/schema-form";
import { Button, MainButton, QuietButton } from "../../ui/button";
import { Buttons } from "../../ui/choices";
import { useKeys } from "../../ui/keys";
import { CommandButtons, startCommand } from "../commands/starting";
import { panelsOf } from "../rulesets";
import type { OrdersProps } from "../rulesets/panels";
import { FromSeats } from "../seats/from-seats";
import { useSeats } from "../seats/use-seats";
import { useSession } from "../session";
import { Course } from "./course";
import { GroupHeader, Matters } from "./group-status";
import styles from "./turn-panel.module.css";
import type { Draft } from "./use-draft";

function PlainOrders({ orders, change }: OrdersProps) {
  const { catalogue } = useSession();
  return (
    <div className="fields">
      <Fields schema={catalogue.schemas.orders} value={orders} onChange={(next) => change(Object(next))} />
    </div>
  );
}

/** The group's standing orders, and the buttons that play them. */
export function OrdersPanel(props: { draft: Draft; adding: boolean; onAdding(adding: boolean): void }) {
  const { draft } = props;
  const session = useSession();
  const { screen, group, atlas, pickGroup } = session;
  const { Orders = PlainOrders, shortcuts = [], suggested } = panelsOf(screen.ruleset);
  const { own } = useSeats();
  const ready = group.waiting === null;
  const propose = () => draft.play("propose", "turn");
  const carryOn = () => draft.play("continue", "turn");
  const canGo = ready && draft.group.underway && draft.problem === undefined;
  const inOneGo = () => draft.play("propose", "one-go");
  async function start(command: string, input?: object) {
    // Saving orders takes in the players' picks, which a camp or a stop for jobs must go by.
    if ((draft.changed || own?.picks.length) && !(await draft.save())) return;
    if (input === undefined) startCommand(session, command);
    else await session.give(command, { group: group.id, ...input });
  }
  const next = ready ? undefined : screen.groups.find(({ id }) => id === screen.nextToAct && id !== group.id);
  const onward = next === undefined ? propose : () => pickGroup(next.id);
  const night = ready && screen.periods.some((period) => period.now && period.night);
  const untilDawn = () => draft.play("night", "turn");
  useKeys({ Space: onward, C: carryOn, O: canGo && inOneGo, Z: night && untilDawn });

  const buttons = [...shortcuts, "wait", ...(group.members.length > 1 ? ["split"] : [])];
  return (
    <section className={styles.turnPanel} aria-label="Orders">
      <GroupHeader />
      <div className={clsx("stack", styles.turnBody)}>
        <Matters />
        {atlas.map !== null && <Course {...props} />}
        <Orders group={draft.group} orders={draft.orders} change={draft.changeOrders} start={start} />
        <div className="chips">
          <Buttons options={suggested?.(draft.group) ?? []} onPick={start} />
          <CommandButtons names={buttons} start={start} />
          {draft.changed && (
            <>
              <Button className="ruling" onClick={draft.save}>
                Save orders without playing
              </Button>
              <QuietButton onClick={draft.clear}>Drop the changes</QuietButton>
            </>
          )}
        </div>
      </div>
      <footer className={styles.stacked}>
        {draft.group.shortfall !== null && (
          <p
            className={clsx("card matter spread small", styles.shortfall)}
            role="status"
            data-testid="shortfall"
          >
            <b className="problem">{draft.group.shortfall}</b>
            <Button onClick={() => session.openForm({ name: "supplies" })}>Supplies</Button>
          </p>
        )}
        <FromSeats draft={draft} start={start} />
        <span className={styles.onward}>
          <MainButton disabled={!ready && next === undefined} onClick={onward}>
            <span className="clipped">
              {next === undefined ? draft.group.nextTurn : `Next to act: ${next.name}`}
            </span>{" "}
            <kbd>Space</kbd>
          </MainButton>
          {night && (
            <Button title="Plays the night through, unless something needs you" onClick={untilDawn}>
              Until dawn <kbd>Z</kbd>
            </Button>
          )}
        </span>
        <span className={styles.onward}>
          <Button disabled={!ready} onClick={carryOn}>
            Continue until something needs me <kbd>C</kbd>
          </Button>
          <Button disabled={!canGo} onClick={inOneGo}>
            In one go <kbd>O</kbd>
          </Button>
        </span>
      </footer>
    </section>
  );
}
