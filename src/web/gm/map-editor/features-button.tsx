import { fieldsOf } from "../../forms/field-schema";
import { Button } from "../../ui/button";
import { useSession } from "../session";

export const featuresForm = (label: string) => ({
  name: "key-features",
  title: `Features of ${label}`,
  given: { hexes: [label] },
  omit: ["hexes", "fill"],
});

/** Opens the form for what the rule set keeps about one hex. */
export function FeaturesButton({ label }: { label: string }) {
  const { catalogue, openForm } = useSession();
  if (fieldsOf(catalogue.schemas.features).length === 0) return null;
  return <Button onClick={() => openForm(featuresForm(label))}>Features</Button>;
}
