import { clsx } from "clsx";
import { capitalised } from "../../../base/words";
import { countdown, dateText } from "../../../world/calendar/dates";
import { dueDay, repeatText, upcoming } from "../../../world/gazetteer/occurrences";
import type { DatedEvent } from "../../../world/gazetteer/records";
import { Button } from "../../ui/button";
import { useSession } from "../session";
import { AddButton, EntryList, usePicked } from "./entry-page";
import { Month } from "./month";
import { Aloud, Facts, placeLinks, Secret, ShareButton, Sheet } from "./sheet";
import styles from "./world.module.css";

function EventSheet({ event }: { event: DatedEvent }) {
  const { atlas, gazetteer, screen } = useSession();
  const { calendar } = gazetteer;
  const due = dueDay(calendar, event);
  const dated = (day: number) => `${dateText(calendar, day, true)} (day ${day})`;
  return (
    <Sheet
      kind="event"
      id={event.id}
      glyph="hourglass"
      title={event.title}
      subtitle={due === undefined ? "It has come" : capitalised(countdown(due - screen.day))}
      known={event.shared && "Players know of it"}
      buttons={<ShareButton kind="event" entry={event} />}
    >
      <Aloud text={event.aloud} />
      <Facts
        facts={{
          When: due !== undefined && dated(due),
          Repeats: repeatText(event),
          Came: event.came !== undefined && dated(event.came),
          Where: placeLinks(atlas, [event.hex]),
        }}
      />
      <Secret text={event.secret} />
    </Sheet>
  );
}

function TodaySheet() {
  const { day, today } = useSession().screen;
  return (
    <article className={clsx("stack", styles.sheet)} aria-label="Today">
      <p className="eyebrow">Today</p>
      <h1>
        {today.weekday}, {today.date}
      </h1>
      <Facts
        facts={{ Year: String(today.year), Campaign: `Day ${day}`, Season: today.season, Moon: today.moon }}
      />
      <p className="muted">
        Pick a day to set an event on it. The event comes at that dawn, as a scene, however the time passes.
      </p>
    </article>
  );
}

export function CalendarPage() {
  const { gazetteer, screen, openForm } = useSession();
  const { calendar, events } = gazetteer;
  const event = usePicked("event", events);
  const row = ({ id, title, shared }: DatedEvent, under: string, note: string) => ({
    id,
    title,
    note,
    under,
    known: shared,
  });
  const rows = [
    ...upcoming(gazetteer, calendar).map(({ event, day }) =>
      row(event, "To come", `${dateText(calendar, day)} · ${countdown(day - screen.day)}`),
    ),
    ...Object.values(events)
      .filter((each) => dueDay(calendar, each) === undefined)
      .sort((a, b) => b.day - a.day)
      .map((each) => row(each, "Past", dateText(calendar, each.day, true))),
  ];
  const from = event === undefined ? screen.day : (dueDay(calendar, event) ?? event.day);
  return (
    <main className={clsx(styles.worldPage, styles.calendarPage)}>
      <EntryList kind="event" rows={rows} picked={event?.id}>
        <AddButton command="schedule" />
        <Button onClick={() => openForm({ name: "calendar" })}>Set the calendar</Button>
      </EntryList>
      <div className={clsx("scrolls", styles.reading)}>
        {event === undefined ? <TodaySheet /> : <EventSheet event={event} />}
      </div>
      <Month key={from} from={from} />
    </main>
  );
}
