import { useContext } from "react";
import { figure, midSentence } from "../../../base/words";
import { fairShares, partOf } from "../../../world/shares";
import { Lists } from "../../forms/field-schema";
import formsStyles from "../../forms/forms.module.css";
import { Switch } from "../../forms/inputs";
import { Problem } from "../../forms/problem";
import { MainButton } from "../../ui/button";
import { namedOptions, Select, SomeOf } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form";
import { Table } from "../../ui/table";
import { useGroupForm } from "../commands/use-sending";
import { DraftNote } from "../drafts/draft-note";
import { panelsOf } from "../rulesets";
import type { DialogProps } from "../rulesets/panels";
import { useSession } from "../session";

interface Parting {
  members: string[];
  /** Places in the group's list of vehicles, which may hold two of a kind. */
  vehicles: string[];
  name: string;
  /** As typed. A supply that has none, or an empty one, takes its fair share. */
  typed: Record<string, string>;
  staying: boolean;
  heldBack: boolean;
}

const NOBODY: Parting = { members: [], vehicles: [], name: "", typed: {}, staying: false, heldBack: false };
const SWITCHES = [
  { key: "staying", label: "They stay behind", help: "They live through each day without taking turns." },
  { key: "heldBack", label: "Hold back their news", help: "Players see nothing of them until they rejoin." },
] as const;

const MOST_STEPS = 60;

/** From none to the whole stock. */
function stepsUpTo(stock: number): number[] {
  return [...Array(Math.min(Math.ceil(stock), MOST_STEPS)).keys(), stock];
}

/** Who goes, beside what the group has and what each half will be left with. */
export function SplitDialog({ request, onClose }: DialogProps) {
  const session = useSession();
  const lists = useContext(Lists);
  const group = session.screen.groups.find(({ id }) => id === request.given?.group) ?? session.group;
  const { kept, sending } = useGroupForm("split", `Split ${midSentence(group.name)}`, group, NOBODY, onClose);
  const { value, set } = kept;

  const living = group.members.filter(({ fate }) => fate === "alive");
  const leaving = group.members.filter(({ id }) => value.members.includes(id));
  const fleet = (group.fleet?.vehicles ?? []).map((vehicle, at) => ({ ...vehicle, place: String(at) }));
  const driven = fleet.filter(({ place }) => value.vehicles.includes(place));
  const shares = fairShares(group.supplies, {
    heads: partOf(
      leaving.filter((member) => living.includes(member)),
      living,
    ),
    vehicles:
      group.fleet && fleet.length > 0 ? { fuel: group.fleet.fuel, part: partOf(driven, fleet) } : undefined,
  });
  const rows = lists("supplies").flatMap(({ id, label: name }) => {
    const [stock = 0, share = 0, typed] = [group.supplies[id], shares[id], value.typed[id]];
    const stepped = panelsOf(session.screen.ruleset).steppedSupply?.(session, id);
    const taken = typed ? Number(typed) : share;
    return stock > 0
      ? { id, name: stepped?.name ?? name, called: stepped?.called, stock, share, typed, taken }
      : [];
  });
  const type = (id: string, amount: string) => set({ ...value, typed: { ...value.typed, [id]: amount } });

  function send() {
    const fields = {
      group: group.id,
      members: leaving.map(({ id }) => id),
      name: value.name.trim() || undefined,
      supplies: Object.fromEntries(rows.map(({ id, taken }) => [id, taken])),
      vehicles: driven.map(({ id }) => id),
      staying: value.staying,
      heldBack: value.heldBack,
    };
    void sending.send({ fields });
  }

  return (
    <Dialog title={`Split ${midSentence(group.name)}`} onClose={onClose}>
      <Form className="stack" onSend={send}>
        <fieldset className={formsStyles.field} aria-label="Who goes">
          <span className="muted small">Who goes</span>
          <SomeOf
            options={namedOptions(group.members)}
            values={value.members}
            onChange={(members) => set({ ...value, members })}
          />
        </fieldset>
        {fleet.length > 0 && (
          <fieldset className={formsStyles.field} aria-label="Vehicles that they take">
            <span className="muted small">Vehicles that they take</span>
            <SomeOf
              options={fleet.map(({ place, name }) => ({ id: place, label: name }))}
              values={value.vehicles}
              onChange={(vehicles) => set({ ...value, vehicles })}
            />
          </fieldset>
        )}
        <label className={formsStyles.field}>
          <span className="muted small">Name of the new group</span>
          <input
            maxLength={80}
            placeholder={leaving[0] && `${leaving[0].name}'s group`}
            value={value.name}
            onChange={({ target }) => set({ ...value, name: target.value })}
          />
        </label>
        {rows.length > 0 && (
          <Table columns={["Supply", "In stock", "They take", "The rest keep"]}>
            {rows.map(({ id, name, called, stock, share, typed, taken }) => (
              <tr key={id}>
                <th>{name}</th>
                <td>{(called ?? figure)(stock)}</td>
                <td>
                  {called ? (
                    <Select
                      label={name}
                      options={stepsUpTo(stock).map((steps) => ({ id: String(steps), label: called(steps) }))}
                      value={String(taken)}
                      onChange={(steps) => type(id, steps)}
                    />
                  ) : (
                    <input
                      type="number"
                      min={0}
                      max={stock}
                      step="any"
                      aria-label={name}
                      placeholder={figure(share)}
                      value={typed ?? share}
                      onChange={({ target }) => type(id, target.value)}
                    />
                  )}
                </td>
                <td className={taken > stock ? "problem" : undefined}>{(called ?? figure)(stock - taken)}</td>
              </tr>
            ))}
          </Table>
        )}
        <div className="stack close">
          {SWITCHES.map(({ key, ...words }) => (
            <Switch key={key} {...words} on={value[key]} onChange={(on) => set({ ...value, [key]: on })} />
          ))}
        </div>
        <div className="form-actions">
          <Problem text={sending.problem} />
          <DraftNote kept={sending.note} />
          <MainButton disabled={leaving.length === 0}>Save</MainButton>
        </div>
      </Form>
    </Dialog>
  );
}
