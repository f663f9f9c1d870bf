import equal from "fast-deep-equal";
import { useContext, useEffect, useRef, useState } from "react";
import { figure } from "../../../base/words";
import { Lists } from "../../forms/field-schema";
import { SearchBox } from "../../forms/inputs";
import { Button } from "../../ui/button";
import { Segments } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { listingOf, type Session, useSession } from "../session";
import { CommandForm } from "./command-form";
import { type Correctable, correctablesIn, findCorrectables } from "./correctables";
import type { FormRequest } from "./form-request";
import { prefillOf } from "./prefill";

const MOST_FOUND = 12;

type Subject = FormRequest & { id: string; title: string };

function subjectsOf({ screen, atlas }: Session): Subject[] {
  const unplaced = atlas.map === null ? ["at", "believed"] : [];
  return [
    ...screen.groups.flatMap(({ id, name, members }) => [
      {
        id: `group ${id}`,
        title: members.some((who) => who.name === name) ? `${name}'s group` : name,
        name: "correct-group",
        given: { group: id },
        omit: ["group", ...unplaced],
      },
      ...members.map(({ id, name }) => ({
        id: `character ${id}`,
        title: name,
        name: "edit-character",
        given: { character: id },
        omit: ["character"],
      })),
    ]),
    { id: "world", title: "Date and weather", name: "correct-world" },
  ];
}

const WHERE_AND_WHEN = ["at", "believed", "day", "hour"];

function placeAndDate({ atlas, screen }: Session, subject: Subject): Correctable {
  const { place, lost } = screen.groups.find(({ id }) => id === subject.given?.group) ?? {};
  return {
    label: atlas.map === null ? "Date" : "Place and date",
    context: "Where they are, think, position, hex, move, lost, day, hours, time",
    paths: WHERE_AND_WHEN.filter((key) => lost || key !== "believed").map((key) => [key]),
    now: [atlas.map !== null && place, screen.date].filter(Boolean).join(" · "),
  };
}

/** Every value that can be corrected, and apart from them each group's place and date. */
function useCorrectables(subjects: readonly Subject[]) {
  const session = useSession();
  const lists = useContext(Lists);
  const of = (subject: Subject) => (each: Correctable) => ({ ...each, subject, whose: subject.title });
  const usual = subjects
    .filter(({ name }) => name === "correct-group")
    .map((subject) => of(subject)(placeAndDate(session, subject)));
  const others = subjects.flatMap((subject) => {
    const { name, given = {}, omit = [] } = subject;
    const skipped = [...omit, "reason", ...WHERE_AND_WHEN];
    return correctablesIn(listingOf(session, name).input, prefillOf(name, given, session)?.values, lists)
      .filter(({ paths }) => !skipped.includes(paths[0]?.[0] ?? ""))
      .map(of(subject));
  });
  return { usual, all: [...usual, ...others] };
}

/** Finds any value of a group, a character or the world, and puts it right. */
export function CorrectionDialog({ first, onClose }: { first?: FormRequest; onClose(): void }) {
  const subjects = subjectsOf(useSession());
  const { usual, all } = useCorrectables(subjects);
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState<{ id: string | undefined; part?: Correctable }>({
    id: subjects.find(({ name, given = {} }) => name === first?.name && equal(given, first.given))?.id,
  });
  const subject = search === "" ? subjects.find(({ id }) => id === picked.id) : undefined;
  const found = search.trim() === "" ? usual : findCorrectables(all, search);
  function pick(id: string, part?: Correctable) {
    setSearch("");
    setPicked({ id, part });
  }

  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const boxes = [...(form.current?.querySelectorAll<HTMLElement>("input, select, textarea") ?? [])];
    const box = picked.part && (boxes.find(({ ariaLabel }) => ariaLabel === picked.part?.label) ?? boxes[0]);
    box?.focus();
    if (box instanceof HTMLInputElement) box.select();
  }, [picked]);

  return (
    <Dialog title="Correct a value" onClose={onClose}>
      <Form onSend={() => subject === undefined && found[0] && pick(found[0].subject.id, found[0])}>
        <SearchBox
          label="What needs correcting"
          placeholder="What needs correcting? A name, a supply, HP, the date…"
          value={search}
          onText={setSearch}
        />
      </Form>
      {subject === undefined && (
        <ul className="pick-list" aria-label="Found">
          {found.slice(0, MOST_FOUND).map((each) => (
            <li key={`${each.subject.id} ${each.paths} ${each.label}`}>
              <Button onClick={() => pick(each.subject.id, each)}>
                <span>
                  <b>{each.label}</b> <span className="muted">{each.whose}</span>
                </span>{" "}
                <span className="muted clipped">
                  {typeof each.now === "number" && figure(each.now)}
                  {usual.includes(each) && String(each.now)}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      {found.length === 0 && (
        <p className="muted">No value has that name. Pick whose it is, and look there.</p>
      )}
      {found.length > MOST_FOUND && (
        <p className="muted small">And {found.length - MOST_FOUND} more. Add a word to narrow them.</p>
      )}
      <Segments
        className="chips"
        label="Whose"
        options={subjects.map(({ id, title }) => ({ id, label: title }))}
        value={subject?.id}
        onChange={pick}
      />
      <p className="muted small">
        It changes now, and goes in the journal with your reason. Nothing is played again.
      </p>
      {subject !== undefined && (
        <div ref={form}>
          <CommandForm
            key={`${subject.id} ${picked.part?.paths}`}
            request={{ ...subject, title: `Correct: ${subject.title}`, reasoned: true }}
            only={picked.part?.paths}
            onDone={onClose}
          />
        </div>
      )}
    </Dialog>
  );
}
