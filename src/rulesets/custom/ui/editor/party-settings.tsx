import { numbersAskedFor } from "../../procedure/references";
import { AddNamed, Line, NameBlank, NumberBlank, Remove } from "./blanks";
import { addEntry, entriesOf, fieldsOf, useProcedure } from "./bound";
import { PickOne } from "./picks";
import { newNumber } from "./stock";

export function HealingSettings() {
  const healing = fieldsOf(useProcedure().rule("healing"));
  return (
    <>
      <Line>
        It heals <NumberBlank label="HP that a night's sleep heals" {...healing("night")} /> HP, or{" "}
        <NumberBlank label="HP in a settlement" {...healing("settlement")} /> in a settlement, plus their{" "}
        <PickOne label="Add the character's" from="numbers" none="nothing" {...healing("number")} />
      </Line>
      <p className="muted small">9999 heals everything.</p>
    </>
  );
}

export function NumberSettings() {
  const { rules, rule } = useProcedure();
  const asked = numbersAskedFor(rules).map(({ id }) => id);
  return (
    <>
      {entriesOf(rule("numbers")).map(({ id, remove, ...number }) => (
        <Line key={id}>
          <NameBlank label="Name of the number" {...fieldsOf(number)("name")} /> is{" "}
          <NumberBlank label={`${number.value.name} is usually`} {...fieldsOf(number)("usual")} /> unless a
          sheet says otherwise.{" "}
          {!asked.includes(id) && <span className="muted small">No part asks for it.</span>}
          <Remove what={number.value.name} onClick={remove} />
        </Line>
      ))}
      <Line>
        <AddNamed
          label="A number"
          noun="number"
          onAdd={(name) => addEntry(rule("numbers"), newNumber(name))}
        />
      </Line>
    </>
  );
}
