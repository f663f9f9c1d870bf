import type { PrintedRule } from "../../../world/summary";
import { type Rules, TITLES } from "../procedure";
import { healingSentence, jobSentence, needSentence, trackSentence } from "./party";
import { daySentence, eventsSentence, facesOfRows, resultSentence, weatherSentence } from "./time";
import { modeSentence, movementSentence, navigationSentence, pushSentence } from "./travel";

/** The parts of a procedure that are in use, in the order in which they are played. */
export function describeProcedure(rules: Rules): PrintedRule[] {
  const { day, weather, navigation, push, events } = rules;
  const listed = <Entry extends { name: string }>(
    entries: Record<string, Entry>,
    sentence: (rules: Rules, entry: Entry) => string,
  ) => Object.values(entries).map((entry) => ({ name: entry.name, text: sentence(rules, entry) }));
  const faces = facesOfRows(events.dice, events.results);
  const results = events.results.map((result, at) => ({
    name: `${faces[at]}, ${result.name}`,
    text: resultSentence(rules, result),
  }));
  const parts: [keyof Rules, PrintedRule["lines"]][] = [
    ["day", day.on ? [{ text: daySentence(rules) }] : []],
    ["weather", weather.on ? [{ text: weatherSentence(rules) }] : []],
    ["navigation", navigation.on ? [{ text: navigationSentence(rules) }] : []],
    ["movement", [{ text: movementSentence(rules) }, ...listed(rules.modes, modeSentence)]],
    ["push", push.on ? [{ text: pushSentence(rules) }] : []],
    ["jobs", listed(rules.jobs, jobSentence)],
    ["events", events.on ? [{ text: eventsSentence(rules) }, ...results] : []],
    ["needs", listed(rules.needs, needSentence)],
    ["tracks", listed(rules.tracks, trackSentence)],
    ["healing", [{ text: healingSentence(rules) }]],
  ];
  return parts.flatMap(([id, lines]) => (lines.length > 0 ? { title: TITLES[id], lines } : []));
}
