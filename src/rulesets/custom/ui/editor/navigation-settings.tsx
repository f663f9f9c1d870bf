import { optionsOf } from "../../../../base/fields";
import { turnOf } from "../../procedure/turn-words";
import { Choice, Line, Several, Tick, Words } from "./blanks";
import { fieldsOf, useProcedure } from "./bound";
import { RollSettings } from "./forms";

const WAYS = optionsOf({ road: "Road", trail: "Trail", river: "River" });
const failuresIn = (turn: string) => ({
  neighbour: "they enter a random hex",
  veer: "they veer until a roll succeeds",
  delay: `they lose the rest of the ${turn}`,
  ask: "play stops, and you say where they go",
});

export function NavigationSettings() {
  const { rules, rule } = useProcedure();
  const navigation = fieldsOf(rule("navigation"));
  return (
    <>
      <Line>
        Roll once for each{" "}
        <Choice
          label="Roll once for each"
          of={{ turn: `${turnOf(rules)} of travel`, day: "day", hex: "hex" }}
          {...navigation("every")}
        />
        , but not along a <Several label="No roll along a" of={WAYS} {...navigation("exempt")} />
      </Line>
      <Tick {...navigation("known")}>Nor on ground that they have walked before</Tick>
      <h3 className="eyebrow">To keep their way</h3>
      <RollSettings {...navigation("roll")} />
      <Line>
        On a failure,{" "}
        <Choice label="On a failure" of={failuresIn(turnOf(rules))} {...navigation("failure")} />
      </Line>
      {rules.navigation.failure === "ask" && (
        <Words label="Ask the GM, in these words" {...navigation("ask")} />
      )}
    </>
  );
}
