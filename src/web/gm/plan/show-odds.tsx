import type { PlannerView } from "../../../app/planning/live-planner";
import { count, percent } from "../../../base/words";
import type { Odds } from "../../../planner/odds";
import type { Question } from "../../../planner/question";
import { ShowButton } from "../players/show-players";
import { useSession } from "../session";

const MOST_STAPLES = 3;

interface Props {
  title: string;
  /** The route and the pace. */
  text: string;
  view: Question["view"];
  odds: Odds;
  staples: PlannerView["staples"];
}

/** Odds that were worked out on the true map would give it away, so only the players' own can be shown. */
export function ShowOdds({ title, text, view, odds, staples }: Props) {
  const { screen, group, give } = useSession();
  if (view === "gm")
    return (
      <p className="secret small">GM only. Pick “As players know it” for odds that you can show them.</p>
    );
  const figures = [
    { label: "Everyone arrives", value: percent(odds.everyoneArrived) },
    { label: "Most likely", value: count(odds.days.p50, "day") },
    { label: "If it goes badly", value: count(odds.days.p90, "day") },
    ...staples.slice(0, MOST_STAPLES).map(({ id, name }) => ({
      label: `Short of ${name.toLowerCase()}`,
      value: percent(odds.ranOut[id] ?? 0),
    })),
    { label: "Getting lost", value: percent(odds.everLost) },
  ];
  const { spotlight } = screen;
  return (
    <ShowButton
      showing={
        spotlight?.title === title &&
        JSON.stringify([spotlight.text, spotlight.figures]) === JSON.stringify([text, figures])
      }
      onShow={() => give("show-players", { title, text, glyph: "rolling-dices", figures, group: group.id })}
    />
  );
}
