import type { Goods } from "../../procedure/party";
import { supplySentence } from "../../sentences/party";
import { GlyphBlank, Line, MaybeNumber, NameBlank, NumberBlank, Tick, Under } from "./blanks";
import { type Bound, fieldsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { newSupply } from "./stock";

export function UsageDie(bound: Bound<Goods>) {
  const goods = fieldsOf(bound);
  // A usage die is not counted, so none of it can spoil.
  const change = (edit: (was: boolean) => boolean) =>
    bound.change((was) => ({ ...was, usageDie: edit(was.usageDie), keeps: undefined }));
  return (
    <>
      <Tick value={bound.value.usageDie} change={change}>
        Use a usage die for {bound.value.name}, in place of a count
      </Tick>
      {bound.value.usageDie && (
        <Under>
          <Line>
            It is rolled once a day for the whole group, and shrinks on a roll of up to{" "}
            <NumberBlank label="The die shrinks on up to" {...goods("dropsOn")} />
          </Line>
        </Under>
      )}
    </>
  );
}

function SupplySettings(bound: Bound<Goods>) {
  const goods = fieldsOf(bound);
  return (
    <>
      <Line>
        <NameBlank label="Name of the supply" {...goods("name")} />{" "}
        <GlyphBlank label="Icon" {...goods("glyph")} />
      </Line>
      <UsageDie {...bound} />
      {!bound.value.usageDie && (
        <Line>
          It spoils after <MaybeNumber label="Days before it spoils" blank="never" {...goods("keeps")} />{" "}
          days.
        </Line>
      )}
      <Line>
        For the packing list, one weighs <NumberBlank label="Weight of one" {...goods("weight")} /> and costs{" "}
        <NumberBlank label="Price of one" {...goods("price")} />
      </Line>
    </>
  );
}

export function Supplies() {
  return (
    <EntryList
      path="supplies"
      noun="supply"
      table={useProcedure().rule("supplies")}
      sentence={supplySentence}
      Settings={SupplySettings}
      create={newSupply}
    />
  );
}
