import { turnOf } from "../../procedure/turn-words";
import { Choice, Line, NumberBlank, Tick, Under } from "./blanks";
import { fieldsOf, useProcedure } from "./bound";
import { TollSettings } from "./forms";

const COUNTS = { each: "each push, afresh every day", days: "each day of pushing, until a day of rest" };

export function PushSettings() {
  const { rules, rule } = useProcedure();
  const push = fieldsOf(rule("push"));
  const pushes = {
    hours: "an extra hour",
    turns: `an extra ${turnOf(rules)}`,
    percent: "a share of the day's distance",
  };
  return (
    <>
      <Line>
        They push on by <Choice label="They push on by" of={pushes} {...push("by")} />
        {rules.push.by === "percent" && (
          <>
            <NumberBlank label="Percent added" {...push("percent")} />%
          </>
        )}
        , up to <NumberBlank label="The most in a day" {...push("most")} /> times a day.
      </Line>
      <Tick {...push("restOwed")}>The next day must be a day of rest</Tick>
      <Line>
        The cost is for <Choice label="The cost counts" of={COUNTS} {...push("counts")} />
      </Line>
      <Under>
        <TollSettings unit={rules.push.counts === "days" ? "day" : "time"} {...push("toll")} />
      </Under>
    </>
  );
}
