import { certain } from "../../../base/result";
import type { GroupView } from "../../../campaign/views/gm-view";

export const panelOf = ({ panel }: GroupView) => certain(panel?.ashfall);

/** Those of some commands whose subsystem is switched on. */
export function offered(group: GroupView, commands: string[]): string[] {
  const { off } = panelOf(group);
  return commands.filter((name) => !off.includes(name));
}
