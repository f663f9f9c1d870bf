import { clsx } from "clsx";
import { useEffect, useState, useSyncExternalStore } from "react";
import { certain, isRefusal } from "../../base/result";
import type { Loaded } from "../../server/streams/gm-viewer";
import { Lists } from "../forms/field-schema";
import { Backups } from "./backups";
import { CommandDialog } from "./commands/command-dialog";
import type { FormRequest } from "./commands/form-request";
import { OverruleDialog } from "./commands/overrule";
import { connect, type Snapshot } from "./connection";
import { Remedies } from "./file-trouble";
import { listsOf } from "./lists";
import { ManualButton, ManualTopic } from "./manual/manual";
import styles from "./open-campaign.module.css";
import pageStyles from "./page.module.css";
import { useWarmPlanner } from "./plan/use-warm-planner";
import { addressOf, go, Link, readAddress } from "./routing";
import { panelsOf } from "./rulesets";
import { Knocks } from "./seats/knocks";
import { type Session, SessionContext } from "./session";
import { Shell } from "./shell";

const NOTICE_TIME = 6000;

type Connection = ReturnType<typeof connect>;

function Table({
  id,
  loaded,
  snapshot: { status, sharing, trouble, arriving },
  connection,
}: {
  id: string;
  loaded: Loaded;
  snapshot: Snapshot;
  connection: Connection;
}) {
  const { screen, catalogue } = loaded;
  // A picked group holds only until another group is next to act.
  const [picked, setPicked] = useState<{ id: string; until: string }>();
  const [form, setForm] = useState<FormRequest>();
  const [ban, setBan] = useState<{ text: string; answer(reason: string | undefined): void }>();
  // Going back to a draft draws its page afresh, so that no other tool or tab hides it.
  const [returns, setReturns] = useState(0);
  const [notice, setNotice] = useState<{ text: string; problem: boolean }>();
  useEffect(() => {
    const timer = setTimeout(() => notice && setNotice(undefined), NOTICE_TIME);
    return () => clearTimeout(timer);
  }, [notice]);
  useWarmPlanner(id);

  const acting = screen.proposal?.actor ?? screen.nextToAct;
  const turn = `${acting}/${screen.minute}`;
  const groupWith = (wanted: string | undefined) => screen.groups.find((group) => group.id === wanted);
  const session: Session = {
    ...loaded,
    catalogue: panelsOf(screen.ruleset).reworded?.(catalogue) ?? catalogue,
    sharing,
    trouble,
    arriving,
    id,
    group: certain(
      groupWith(picked?.until === turn ? picked.id : undefined) ?? groupWith(acting) ?? screen.groups[0],
    ),
    pickGroup: (group) => setPicked({ id: group, until: turn }),
    openForm: setForm,
    resume({ address, form }) {
      if (address !== undefined) go(address);
      if (typeof form?.given?.group === "string") session.pickGroup(form.given.group);
      setForm(form);
      setReturns(returns + 1);
    },

    async act(act, options) {
      const answer = await connection.act(act);
      if (!isRefusal(answer)) {
        setNotice(answer === "" ? undefined : { text: answer, problem: false });
        const { page } = readAddress();
        const staysPut = panelsOf(screen.ruleset).pages?.some(
          (each) => each.id === page && each.showsProposals,
        );
        // On the Party page, a proposal takes the place of an open sheet.
        if (act.act === "propose" && page !== "play" && !staysPut)
          go(addressOf(id, page === "party" ? page : "play"));
        return undefined;
      }
      if (answer.overrulable && "call" in act) {
        const overrule = await new Promise<string | undefined>((resolve) =>
          setBan({ text: answer.refused, answer: resolve }),
        );
        setBan(undefined);
        return overrule === undefined
          ? answer
          : session.act({ ...act, call: { ...act.call, overrule } }, options);
      }
      if (!options?.inPlace) setNotice({ text: answer.refused, problem: true });
      return answer;
    },
    give(name, input, options) {
      const kind = catalogue.commands.find((command) => command.name === name)?.kind;
      return session.act({ act: kind === "play" ? "propose" : "do", call: { name, input } }, options);
    },
  };

  return (
    <SessionContext value={session}>
      <Lists value={listsOf(loaded)}>
        <Shell key={returns} status={status} />
        <Knocks />
        {form && (
          <CommandDialog
            key={form.name}
            request={form}
            onClose={() => setForm((open) => (open === form ? undefined : open))}
          />
        )}
        {ban && (
          <OverruleDialog ban={ban.text} onOverrule={ban.answer} onClose={() => ban.answer(undefined)} />
        )}
        <output className={styles.notice} data-testid="notice">
          {notice && <span className={notice.problem ? "floating problem" : "floating"}>{notice.text}</span>}
        </output>
      </Lists>
    </SessionContext>
  );
}

export function OpenCampaign({ id }: { id: string }) {
  const [connection] = useState(() => connect(id));
  const snapshot = useSyncExternalStore(connection.subscribe, connection.snapshot);
  const { loaded, trouble } = snapshot;
  useEffect(connection.open, []);

  if (loaded === undefined) return null;
  if (!isRefusal(loaded))
    return <Table id={id} loaded={loaded} snapshot={snapshot} connection={connection} />;
  return (
    <main className={clsx("stack", pageStyles.page)}>
      <h1>This campaign did not open</h1>
      <p className="problem">{loaded.refused}</p>
      {trouble?.displaced ? (
        <Remedies id={id} displaced={trouble.displaced} />
      ) : (
        <Backups id={id} opens={false} />
      )}
      <ManualTopic at="campaign-file.md" />
      <p className="spread">
        <Link href="/">All campaigns</Link>
        <ManualButton />
      </p>
    </main>
  );
}
