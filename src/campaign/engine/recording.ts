import { dayOf } from "../../base/clock";
import type { Explained } from "../../base/modifiers";
import { checkTime } from "../../base/time-limit";
import type { Caption, Fact, Wording } from "../../kit/events";
import type { GroupNews, News } from "../../kit/news";
import type { Context } from "../../kit/ruleset";
import type { Step } from "../../kit/steps";
import { plainText } from "../../world/map/links";
import type { Group, State } from "../../world/state";

export interface Recording {
  steps: Step[];
  told: GroupNews[];
  headline?: string;
  /** The id of the first group to act. */
  actor?: string | undefined;
}

/** Writes down what happens in a run. With `dated`, each line that players are told has its own day and place. */
export function startRecording(state: State, dated: boolean) {
  const recording: Recording = { steps: [], told: [] };
  const acting: { group: Group | null; time: number } = { group: null, time: state.clock.now };
  /** Where this group's arrival stands among the lines told. */
  let arrival: number | undefined;
  /** Whether a card is being made, and whether it has a step yet. */
  let card: "empty" | "begun" | undefined;

  function open(caption: Caption, key: string, figures: (Explained | undefined)[] = []): Step {
    checkTime();
    const step: Step = {
      key,
      title: caption.title,
      series: caption.series,
      rule: caption.rule,
      who: caption.who?.name,
      group: acting.group?.name,
      secret: caption.secret ?? false,
      alert: false,
      joins: card === "begun" || undefined,
      figures: figures.filter((figure) => figure !== undefined),
      events: [],
    };
    recording.steps.push(step);
    card &&= "begun";
    return step;
  }

  /** How far a group walked is known only afterwards, but is told before its arrival. */
  function tell(said: string | News, kind: Fact["kind"] | undefined): void {
    const { group, time } = acting;
    const news = typeof said === "string" ? { text: plainText(said) } : said;
    const add = <Line>(lines: Line[], line: Line) => {
      if (kind === "arrival") arrival ??= lines.length;
      lines.splice((kind === "travel" ? arrival : undefined) ?? lines.length, 0, line);
    };
    const when = dated && { day: dayOf(state.clock.now), at: group ? { ...group.believed } : undefined };
    if (group?.heldBack) add(group.untold, { day: dayOf(time), ...news });
    else add(recording.told, { group: group?.id ?? null, ...news, ...when });
  }

  function write(
    { title, about, gm = [], players, headline, scene, ...caption }: Wording,
    fact?: Fact,
  ): void {
    if (scene !== undefined && recording.steps.length === 0) title ??= scene.title;
    if (title !== undefined) open({ title, ...caption }, `note#${recording.steps.length}`);
    if (players !== undefined) tell(players, fact?.kind);
    if (headline !== undefined) recording.headline = headline;
    const step = recording.steps.at(-1);
    const lines = [gm].flat();
    if (step === undefined || (fact === undefined && scene === undefined && lines.length === 0)) return;
    step.events.push({ fact, about: about?.name, lines, scene });
    if (scene !== undefined && !scene.passing) step.alert = true;
    // The distance covered is the last row of whatever came before it.
    if (fact?.kind === "travel" && title !== undefined) step.joins = true;
    if (fact?.kind !== "fall") return;
    // A fall has a card to itself, whatever it interrupts.
    step.joins = undefined;
    card &&= "empty";
  }

  const reporting: Pick<Context, "report" | "card" | "alert" | "today" | "actAs"> = {
    report(event, ...details) {
      const wording = event(...details);
      const worded = typeof wording === "string" ? { gm: wording } : wording;
      write(worded, event.fact?.(...details));
      for (const further of worded.followedBy ?? []) write(further, further.fact);
    },
    card(rules) {
      if (card !== undefined) return rules();
      card = "empty";
      const value = rules();
      card = undefined;
      return value;
    },
    alert() {
      const step = recording.steps.at(-1);
      if (step !== undefined) step.alert = true;
    },
    today: () => dayOf(acting.time),
    actAs(group) {
      checkTime();
      acting.group = group;
      acting.time = group?.time ?? state.clock.now;
      arrival = undefined;
      recording.actor ??= group?.id;
    },
  };
  return { recording, acting, open, reporting };
}
