import type { Track } from "../../procedure/party";
import { trackSentence } from "../../sentences/party";
import { AddNamed, Choice, Line, NameBlank, NumberBlank, Remove, Under, Words } from "./blanks";
import { type Bound, fieldsOf, present, rowsOf, useProcedure } from "./bound";
import { EntryList } from "./entry-list";
import { newRoll, RollSettings } from "./forms";
import { PickOne } from "./picks";
import { newTrack, STOCK_TRACKS } from "./stock";

const ENDS = {
  nothing: "nothing more happens",
  death: "they die",
  save: "they save or die",
  ask: "play stops, and you say what happens",
};

function TrackSettings(bound: Bound<Track>) {
  const track = fieldsOf(bound);
  const { end, mostNumber, beyond, levels } = bound.value;
  const save = present(track("save"));
  const setEnd = (edit: (was: typeof end) => typeof end) =>
    bound.change((was) => ({
      ...was,
      end: edit(was.end),
      save: edit(was.end) === "save" ? (was.save ?? newRoll()) : undefined,
    }));
  return (
    <>
      <Line>
        <NameBlank label="Name of the track" {...track("name")} /> goes up to{" "}
        <PickOne label="Its last level is" from="numbers" none="a fixed level" {...track("mostNumber")} />
        {mostNumber === undefined && <NumberBlank label="Its last level" {...track("most")} />}
      </Line>
      <Line>
        Each level adds <NumberBlank label="Each level adds to rolls" {...track("rolls")} /> to rolls, and{" "}
        <NumberBlank label="Each level adds to speed" {...track("speed")} /> to speed.
      </Line>
      <Line>
        A night's sleep removes{" "}
        <NumberBlank label="Levels that a night's sleep removes" {...track("recovers")} /> levels.
      </Line>
      <Line>
        <Choice
          label="The end comes"
          of={{ at: "At", past: "Past" }}
          value={beyond ? "past" : "at"}
          change={(edit) => track("beyond").change(() => edit("at") === "past")}
        />{" "}
        the last level, <Choice label="At the last level" of={ENDS} value={end} change={setEnd} />
      </Line>
      {(end === "save" || end === "ask") && (
        <Under>
          {end === "save" && save && <RollSettings {...save} />}
          <Line>{end === "save" ? "If they live, show" : "Show"} these words</Line>
          <Words label="Ask the GM, in these words" {...track("ask")} />
        </Under>
      )}
      {rowsOf(track("levels")).map(({ place, remove, ...level }) => (
        <Line key={place}>
          Level {place + 1} also brings <NameBlank label={`Level ${place + 1} also brings`} {...level} />{" "}
          <Remove what={`level ${place + 1}`} onClick={remove} />
        </Line>
      ))}
      <Line>
        <AddNamed
          label={`A note for level ${levels.length + 1}`}
          noun="effect"
          onAdd={(note) => track("levels").change((was) => [...was, note])}
        />
      </Line>
    </>
  );
}

export function Tracks() {
  const { rules, rule } = useProcedure();
  return (
    <EntryList
      path="tracks"
      noun="track"
      table={rule("tracks")}
      stock={STOCK_TRACKS}
      sentence={(track) => trackSentence(rules, track)}
      Settings={TrackSettings}
      create={newTrack}
    />
  );
}
