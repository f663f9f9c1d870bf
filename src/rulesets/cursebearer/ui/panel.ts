import { certain } from "../../../base/result";
import type { GroupView } from "../../../campaign/views/gm-view";

export const panelOf = ({ panel }: GroupView) => certain(panel?.cursebearer);
