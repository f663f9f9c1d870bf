import { Buttons } from "../../ui/choices";
import { listingOf, type Session, useSession } from "../session";

/** Gives a command at once if it needs nothing but the group, and otherwise opens its form. */
export function startCommand(session: Session, name: string): void {
  const fields = Object.keys(listingOf(session, name).input.properties ?? {});
  if (fields.some((field) => field !== "group")) session.openForm({ name });
  else void session.give(name, fields.length === 0 ? {} : { group: session.group.id });
}

/** A button for each command, under its own title. */
export function CommandButtons({ names, start }: { names: readonly string[]; start?(name: string): void }) {
  const session = useSession();
  const options = names.map((id) => ({ id, label: listingOf(session, id).title }));
  return <Buttons options={options} onPick={start ?? ((name) => startCommand(session, name))} />;
}
