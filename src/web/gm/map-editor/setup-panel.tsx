import { sizeOf } from "../../../base/hex/layout";
import { count } from "../../../base/words";
import { fieldsOf } from "../../forms/field-schema";
import { Button } from "../../ui/button";
import { CommandForm } from "../commands/command-form";
import { listingOf, useSession } from "../session";

/** The map as a whole: its size, its scale, its numbers and its picture. */
export function SetupPanel() {
  const { atlas, catalogue, openForm } = useSession();
  const { map } = atlas;
  const generate = <Button onClick={() => openForm({ name: "generate-map" })}>Generate a new map</Button>;
  if (map === null) return generate;
  const { columns, rows } = sizeOf(map.layout);
  const settings = fieldsOf(listingOf({ catalogue }, "settings").input);
  const omit = settings.map(([key]) => key).filter((key) => key !== "milesPerHex");
  return (
    <>
      <p>
        {count(columns, "column")} by {count(rows, "row")}, {count(map.milesPerHex, "mile")} across a hex.
      </p>
      <div className="chips">
        <Button onClick={() => openForm({ name: "resize-map" })}>Resize</Button>
        <Button onClick={() => openForm({ name: "settings", title: "Size of a hex", omit })}>
          Size of a hex
        </Button>
        {generate}
      </div>
      <h2 className="eyebrow">Hex numbers</h2>
      <CommandForm request={{ name: "number-map" }} />
      {map.picture !== undefined && <CommandForm request={{ name: "map-picture" }} />}
    </>
  );
}
