import type { MemberProps } from "../../../web/gm/rulesets/panels";
import { listingOf, useSession } from "../../../web/gm/session";
import { Button } from "../../../web/ui/button";
import { Select } from "../../../web/ui/choices";
import { FearButton } from "./fear";
import { offered, panelOf } from "./panel";

const HARMS = { damage: "Damage", heal: "Heal", "add-condition": "Condition" };
const RARER = ["hand-over", "injury", "disease", "cast", "greater-restoration", "cure-injury"];

/** What can be done to and for one character. */
export function Patient({ member, group, proposed }: MemberProps) {
  const session = useSession();
  const { give, openForm, screen } = session;
  const character = member.id;
  const care = [proposed ?? group, group]
    .flatMap((each) => panelOf(each).patients)
    .find(({ id }) => id === character);
  if (care === undefined) return null;
  const titleOf = (name: string) => listingOf(session, name).title;
  const form = (name: string) =>
    openForm({ name, title: `${titleOf(name)}: ${member.name}`, given: { character }, omit: ["character"] });
  const button = (label: string, onClick: () => void, banned = false) => (
    <Button key={label} className={banned ? "muted" : undefined} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {care.notes.length > 0 && <p className="muted small">{care.notes.join(" ")}</p>}
      <fieldset className="chips" disabled={screen.proposal !== null}>
        {Object.entries(HARMS).map(([name, label]) => button(label, () => form(name)))}
        {care.treatments.map(({ id, label, why }) =>
          button(label, () => give("treat", { character, treatment: id }), why !== undefined),
        )}
        {care.stress.map(({ id, label }) => button(label, () => give(id, { character })))}
        {care.urges.map(({ id, label, why }) =>
          button(label, () => give("trauma-urge", { character, trauma: id }), why !== undefined),
        )}
        {care.conditions.map(({ id, label }) =>
          button(`End ${label}`, () => give("end-condition", { character, condition: id })),
        )}
        <FearButton character={character} sees={care.seesFear} />
        {care.doses.length > 0 && (
          <Select
            label={`A stim or drug for ${member.name}`}
            none="Stim or drug…"
            options={care.doses}
            value=""
            onChange={(item) => give("use-item", { character, item })}
          />
        )}
        <Select
          label={`More for ${member.name}`}
          none="More…"
          options={offered(group, RARER).map((id) => ({ id, label: titleOf(id) }))}
          value=""
          onChange={form}
        />
      </fieldset>
    </>
  );
}
