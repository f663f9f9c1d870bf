import type { Hex } from "../../base/hex/hex";
import { count, sentences } from "../../base/words";
import type { Calendar } from "../../world/calendar/calendar";
import { dateText } from "../../world/calendar/dates";
import { clockText, isFull, standingName } from "../../world/gazetteer/factions";
import { repeatText } from "../../world/gazetteer/occurrences";
import {
  type Band,
  type DatedEvent,
  type Faction,
  type FactionClock,
  type Npc,
  type Rumour,
  TRUTHS,
} from "../../world/gazetteer/records";
import { placeName } from "../../world/map/atlas";
import { plainText } from "../../world/map/links";
import type { Group, State } from "../../world/state";
import { type Wording, withFact } from "../events";
import type { Scene } from "../scene";

/** A scene is stored, so it may hold no part of a record that is still being changed. */
const at = (hex: Hex | null) => (hex === null ? undefined : { q: hex.q, r: hex.r });
const stopped = (text: string) => (/[.!?…"”]$/.test(text) ? text : `${text}.`);

/** The log has a scene's words too, for those who read it with no screen. */
function staged(scene: Scene, secret = true): Wording {
  const lines = [scene.aloud, scene.details?.join(" · "), scene.secret];
  return { title: scene.title, secret, gm: lines.flatMap((line) => (line ? plainText(line) : [])), scene };
}

export const dateCame = withFact(
  (_state, _calendar, { title }, _due) => ({ kind: "date", what: plainText(title) }),
  (state: State, calendar: Calendar, event: DatedEvent, due: number) => {
    const title = plainText(event.title);
    const place = event.hex === null ? "" : placeName(state, event.hex);
    const scene: Scene = {
      kind: "date",
      title,
      glyph: "hourglass",
      aloud: plainText(event.aloud) || undefined,
      details: [`${dateText(calendar, due)}, day ${due}`, place, repeatText(event)].filter(Boolean),
      secret: event.secret || undefined,
      gmOnly: (!event.shared && event.aloud === "") || undefined,
      hex: at(event.hex),
    };
    const players = event.shared ? `${dateText(calendar, due)}: ${stopped(title)}` : undefined;
    return { ...staged(scene, !event.shared), players };
  },
);

export const clockTitle = (faction: Faction, { name }: FactionClock) => `${faction.name}: ${plainText(name)}`;

const segmentsText = (from: number, { filled, segments }: FactionClock) =>
  `${from} → ${filled} of ${count(segments, "segment")}.`;

export const clockRolled = (clock: FactionClock, from: number) => segmentsText(from, clock);

export const clockMoved = (faction: Faction, clock: FactionClock, from: number) => ({
  title: clockTitle(faction, clock),
  secret: true,
  gm: segmentsText(from, clock),
});

export const clockFilled = withFact(
  (faction, clock) => ({ kind: "date", what: clockTitle(faction, clock) }),
  (faction: Faction, clock: FactionClock) =>
    staged({
      kind: "date",
      title: clockTitle(faction, clock),
      glyph: faction.glyph,
      details: ["Their clock is full"],
      gmOnly: true,
      secret: clock.outcome || `[[${faction.name}]] have what they were working for.`,
      hex: at(faction.seat),
    }),
);

export function rumourHeard(state: State, group: Group, rumour: Rumour, source: string): Wording {
  const text = plainText(rumour.text);
  const place = rumour.hex !== null && `It points to ${placeName(state, rumour.hex)}.`;
  const scene: Scene = {
    kind: "rumour",
    title: source,
    glyph: "beer-stein",
    aloud: text,
    secret: sentences(`${TRUTHS[rumour.truth]}.`, place, rumour.secret),
    hex: at(rumour.hex),
  };
  return { ...staged(scene, false), players: `${group.name} heard a rumour: ${stopped(text)}` };
}

export const nothingNew = () => "They have heard every such rumour. Add more on the World page.";

const attitude = (faction: Faction) => `Standing: ${standingName(faction).toLowerCase()}`;

function briefing({ factions }: State, faction: Faction): string | undefined {
  const rival = factions[faction.rival ?? ""];
  return sentences(
    faction.aim && `Aim: ${stopped(faction.aim)}`,
    rival && `Rival: [[${rival.name}]].`,
    faction.secret,
  );
}

export const bandMet = withFact(
  (_state, _group, { name }) => ({ kind: "encounter", what: name }),
  (state: State, group: Group, band: Band) => {
    const faction = state.factions[band.faction ?? ""];
    const bound = band.stops.length > 1 ? band.stops.map((hex) => placeName(state, hex)).join(" – ") : "";
    return staged({
      kind: "encounter",
      title: band.name,
      glyph: band.glyph,
      aloud: plainText(band.aloud) || undefined,
      details: [bound && `Walks ${bound}`, faction ? attitude(faction) : ""].filter(Boolean),
      secret: sentences(faction && `They belong to [[${faction.name}]].`, band.secret),
      hex: at(group.at),
    });
  },
);

export function seatReached(state: State, faction: Faction, present: readonly Npc[]): Wording {
  const here = present.map(({ name }) => `[[${name}]]`).join(", ");
  return staged({
    kind: "site",
    title: faction.name,
    glyph: faction.glyph,
    aloud: plainText(faction.about) || undefined,
    details: [
      "This is their seat",
      attitude(faction),
      ...faction.clocks.filter((clock) => !isFull(clock)).map((clock) => plainText(clockText(clock))),
    ],
    secret: sentences(here && `Here: ${here}.`, briefing(state, faction)),
    hex: at(faction.seat),
  });
}

/** A faction comes to the party, by way of someone that it has sent. */
export function factionCalled(state: State, faction: Faction, title: string, errand: string): Wording {
  return staged({
    kind: "encounter",
    title,
    glyph: faction.glyph,
    details: [errand, attitude(faction)],
    secret: sentences(`Sent by [[${faction.name}]].`, briefing(state, faction)),
  });
}

export const factionNamed = (faction: Faction) =>
  sentences(`${attitude(faction)}.`, faction.aim && `Aim: ${stopped(plainText(faction.aim))}`) ?? "";
