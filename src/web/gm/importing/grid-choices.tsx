import { Segments } from "../../ui/choices";
import type { PreviewProps } from "./use-import";

/** What a key or a picture does not say for itself: which map it is for, and how its hexes lie. */
export function GridChoices({
  preview: { atlas, canUpdate, updates },
  choose,
}: PreviewProps<"map" | "picture">) {
  const { orientation, shifted } = atlas.map?.layout ?? {};
  const staggers = ["even", "odd"].map((id) => ({
    id,
    label: `${id === "odd" ? "Odd" : "Even"} ${orientation === "flat" ? "columns lower" : "rows to the right"}`,
  }));
  return (
    <>
      {canUpdate && (
        <Segments
          label="It is for"
          options={[
            { id: "this", label: "This map" },
            { id: "new", label: "A new map in its place" },
          ]}
          value={updates ? "this" : "new"}
          onChange={(id) => choose({ replace: id === "new", alignment: undefined, start: undefined })}
        />
      )}
      {!updates && (
        <>
          <Segments
            label="Hexes"
            options={[
              { id: "flat", label: "Flat top" },
              { id: "pointy", label: "Pointy top" },
            ]}
            value={orientation}
            onChange={(id) => choose({ orientation: id === "flat" ? id : "pointy", alignment: undefined })}
          />
          <Segments
            label="Stagger"
            options={staggers}
            value={shifted}
            onChange={(id) => choose({ shifted: id === "odd" ? id : "even" })}
          />
        </>
      )}
    </>
  );
}
