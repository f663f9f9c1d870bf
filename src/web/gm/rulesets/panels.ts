import type { ComponentType } from "react";
import type { Glyph } from "../../../base/glyphs";
import type { Hex } from "../../../base/hex/hex";
import type { GroupView, MemberView } from "../../../campaign/views/gm-view";
import type { Option } from "../../ui/choices";
import type { FormRequest } from "../commands/form-request";
import type { Loaded } from "../session";

export interface PanelProps {
  /** Its `panel` is what the rule set's `panel` gave. */
  group: GroupView;
  /** The same group as the waiting proposal would leave it. */
  proposed: GroupView | undefined;
}

export interface MemberProps extends PanelProps {
  member: MemberView;
}

export interface OrdersProps {
  /** The group with the changes made so far. */
  group: GroupView;
  /** The standing orders with the changes made so far. They are saved with the next turn. */
  orders: object;
  /** Replaces the top-level fields that are given. */
  change(orders: object): void;
  /** Starts a command of the group's, under the route and orders that have been picked. With `input`, no form opens. */
  start(command: string, input?: object): void;
}

export interface DialogProps {
  request: FormRequest;
  onClose(): void;
}

/** What a form is about, by the fields that it was opened with or that have been picked in it. */
export interface Subject {
  picked: Record<string, unknown>;
  group: GroupView;
  character: MemberView | undefined;
  hex: Hex | undefined;
}

/** What a command's form starts from. */
export interface Prefill {
  /** Its fields, as the campaign has them now. */
  values: Record<string, unknown>;
  /** Only what was changed, by default. "whole" suits a command that replaces, and "anew" one that is sent even untouched. */
  sends?: "changes" | "whole" | "anew";
  /** What to send for a box that was emptied. */
  ifEmptied?: Record<string, unknown>;
}

export type Prefills = Record<string, (subject: Subject, loaded: Loaded) => Prefill | undefined>;

export interface Tab {
  id: string;
  title: string;
  Page: ComponentType;
  /** Where the manual opens from this page: a file of docs/, with or without an anchor. */
  manual: string;
}

export interface PageEntry extends Tab {
  glyph: Glyph;
  /** It is a tab of this place, and has no entry of its own in the rail. */
  under?: "world" | "rules";
  /** Whether the group has any use for it just now. Without this it is always shown. */
  shown?(group: GroupView): boolean;
  /** It draws a `ProposalPanel` itself, so a proposal need not send the GM to the Play page. */
  showsProposals?: boolean;
}

export interface QuickFeature {
  /** The field of a hex's features. It is switched on, unless a `command` that takes a `hex` fills it in. */
  field: string;
  label: string;
  glyph: Glyph;
  command?: string;
}

/** What a rule set adds to the GM's screen. Whatever it leaves out is drawn from its schemas. */
export interface Panels {
  /** The standing orders, in the turn panel. */
  Orders?: ComponentType<OrdersProps>;
  /** What the weather's name in the top bar opens, in place of the plain weather card. */
  Weather?: ComponentType<PanelProps>;
  /** Floats over the top left corner of the map. */
  Corner?: ComponentType<PanelProps>;
  /** Takes the place of the map in a campaign that has none. */
  Stage?: ComponentType<PanelProps>;
  /** On the Party page, what can be done to the whole group. Without it, the `shortcuts` are offered. */
  GroupCare?: ComponentType<PanelProps>;
  /** The foot of a character's card there. */
  MemberCare?: ComponentType<MemberProps>;
  /** The labels of the badges that the card always shows, as rows of boxes. */
  tracks?(loaded: Loaded): string[];
  pages?: PageEntry[];
  /** The id of the page on which a new campaign opens, unless it is an example. Without it, that is Play. */
  firstPage?: string;
  /** Features that get a button of their own beside a site. */
  quickFeatures?: QuickFeature[];
  /** Rules that are better drawn than listed, by id. With `onChange`, the drawing is being edited. */
  rules?: Record<string, ComponentType<{ value: unknown; onChange: ((value: unknown) => void) | undefined }>>;
  /** For a game in which the GM chooses some of its words: the catalogue, with those in its labels. */
  reworded?(catalogue: Loaded["catalogue"]): Loaded["catalogue"];
  /** Dialogs that take the place of a command's plain form, by its name. */
  dialogs?: Record<string, ComponentType<DialogProps>>;
  /** What the form of each command that edits something starts from, by its name. */
  prefills?: Prefills;
  /** Open sets of its own, by the name that a `pickField` gives. */
  lists?: Record<string, (loaded: Loaded) => Option[]>;
  /** For a supply that is stocked in steps, such as a usage die: its name, and what a number of steps is called. */
  steppedSupply?(loaded: Loaded, id: string): { name: string; called(steps: number): string } | undefined;
  /** Commands that get a button of their own in the turn panel. */
  shortcuts?: string[];
  /** More such buttons, for where and when the group is. */
  suggested?(group: GroupView): { id: string; label: string }[];
  /** The command behind "Add a character". */
  addCharacter?: string;
}
