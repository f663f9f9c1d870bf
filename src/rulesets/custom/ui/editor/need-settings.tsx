import { tollSchema } from "../../procedure/forms";
import type { Need } from "../../procedure/party";
import { needSentence } from "../../sentences/party";
import { Choice, Line, NameBlank, NumberBlank, Optional, Tick } from "./blanks";
import { type Bound, entriesOf, fieldsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { HindranceSettings, TollSettings } from "./forms";
import { PickSeveral } from "./picks";
import { hardship, newNeed, STOCK_NEEDS } from "./stock";
import { UsageDie } from "./supply-settings";

const KINDS = {
  supply: "a supply that is used up",
  sleep: "a night's sleep",
  shelter: "shelter in harsh weather",
  "rest-day": "a day with no travel",
};

function SupplyNeed(bound: Bound<Need>) {
  const { rules, rule } = useProcedure();
  const need = fieldsOf(bound);
  const used = entriesOf(rule("supplies")).filter(({ id }) => bound.value.supplies.includes(id));
  const [only] = used.length === 1 ? used : [];
  const { change } = need("enough");
  return (
    <>
      <Line>
        It is met by <PickSeveral label="It is met by" from="supplies" {...need("supplies")} />
        {used.length > 1 && (
          <span className="muted small"> They are used in the order in which you pick them.</span>
        )}
      </Line>
      {only && <UsageDie {...only} />}
      {!only?.value.usageDie && (
        <>
          <Line>
            Each needs <NumberBlank label="Amount a day" {...need("amount")} /> a day, and{" "}
            <NumberBlank
              label="The percent that does no harm"
              value={bound.value.enough * 100}
              change={(edit) => change((was) => edit(was * 100) / 100)}
            />
            % of that does no harm.
          </Line>
          <Tick {...need("heat")}>It grows with heat</Tick>
          <Optional
            label="Getting some, but too little, has a cost of its own"
            initial={() => tollSchema.parse({ effect: hardship(rules, "Say what short rations cost them.") })}
            {...need("scant")}
          >
            {(scant) => <TollSettings unit="day" {...scant} />}
          </Optional>
        </>
      )}
      <Tick {...need("found")}>It is free by a river, or where water is easy to find</Tick>
    </>
  );
}

function NeedSettings(bound: Bound<Need>) {
  const need = fieldsOf(bound);
  const { kind, toll } = bound.value;
  return (
    <>
      <Line>
        <NameBlank label="Name of the need" {...need("name")} /> is{" "}
        <Choice label="It is" of={KINDS} {...need("kind")} />
      </Line>
      {kind === "supply" && <SupplyNeed {...bound} />}
      {kind === "shelter" && (
        <Line>
          It is also met by carrying{" "}
          <PickSeveral label="It is met by" from="supplies" {...need("supplies")} />
        </Line>
      )}
      <Tick {...need("animals")}>Animals need it too</Tick>
      <h3 className="eyebrow">Each day without</h3>
      <TollSettings unit="day" {...need("toll")} />
      <HindranceSettings label="It hinders them, once the free days are over" {...need("hindrance")} />
      {toll.effect.track !== undefined && (
        <Tick {...need("holds")}>The levels that it adds stay until it is fully met</Tick>
      )}
    </>
  );
}

export function Needs() {
  const { rules, rule } = useProcedure();
  return (
    <EntryList
      path="needs"
      noun="need"
      table={rule("needs")}
      stock={STOCK_NEEDS}
      sentence={(need) => needSentence(rules, need)}
      Settings={NeedSettings}
      create={(name) => newNeed(rules, { name })}
    />
  );
}
