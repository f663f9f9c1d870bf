import { createContext, useContext } from "react";
import { certain, type Refusal } from "../../base/result";
import type { GroupView } from "../../campaign/views/gm-view";
import type { Act } from "../../server/routes/play";
import type { Loaded } from "../../server/streams/gm-viewer";
import type { FormRequest } from "./commands/form-request";
import type { Snapshot } from "./connection";
import type { Unsaved } from "./drafts/store";

export type { Loaded };

export interface Session extends Loaded, Pick<Snapshot, "sharing" | "trouble" | "arriving"> {
  id: string;
  /** The group that the GM is looking at: the one picked, or else the next to act. */
  group: GroupView;
  pickGroup(id: string): void;
  /** Resolves to the refusal, if there is one. It is also shown, unless the caller will show it `inPlace`. */
  act(act: Act, options?: { inPlace: boolean }): Promise<Refusal | undefined>;
  /** Gives a command: play is proposed, and anything else is done at once. The GM may overrule a ban. */
  give(name: string, input?: object, options?: { inPlace: boolean }): Promise<Refusal | undefined>;
  openForm(request: FormRequest): void;
  /** Goes back to where a draft was typed. */
  resume(draft: Unsaved): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (session === undefined) throw new Error("No campaign is open");
  return session;
}

/** A group as the waiting proposal would leave it. */
export function proposedGroup({ proposal }: Session["screen"], id: string): GroupView | undefined {
  return proposal?.after?.groups.find((group) => group.id === id);
}

export const everyoneOn = ({ groups }: Session["screen"]) => groups.flatMap(({ members }) => members);

/** One of the rules in force. */
export const ruleIn = ({ rules }: Pick<Session["catalogue"], "rules">, rule: string) =>
  rules.find(({ id }) => id === rule)?.value;

/** All of them, by id. */
export const ruleValues = ({ rules }: Session["catalogue"]) =>
  Object.fromEntries(rules.map(({ id, value }) => [id, value]));

export const listingOf = ({ catalogue }: Pick<Session, "catalogue">, name: string) =>
  certain(
    catalogue.commands.find((each) => each.name === name),
    `the command "${name}"`,
  );
