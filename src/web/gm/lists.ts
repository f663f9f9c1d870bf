import { addTo } from "../../base/numbers";
import { isPlain } from "../../base/schemas";
import { brief, entriesOf } from "../../world/gazetteer/entries";
import { COLLECTION_OF } from "../../world/gazetteer/records";
import { hexLabel } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import { wordsOf } from "../forms/field-schema";
import { namedOptions, type Option } from "../ui/choices";
import { panelsOf } from "./rulesets";
import { everyoneOn, type Loaded, ruleIn } from "./session";

function places({ atlas }: Loaded): Option[] {
  const sites = Object.values(atlas.sites);
  const uses = new Map<string, number>();
  for (const { name } of sites) addTo(uses, name.toLowerCase());
  // Sites that share a name can be told apart only by number.
  return sites.map(({ name, hex }) =>
    uses.get(name.toLowerCase()) === 1
      ? { id: name, label: hexLabel(atlas, hex) }
      : { id: hexLabel(atlas, hex), label: name },
  );
}

function linkable(loaded: Loaded): Option[] {
  const { people, factions, bands } = loaded.gazetteer;
  const named = [people, factions, bands].flatMap(Object.values<{ name: string }>);
  return [...named.map(({ name }) => ({ id: name, label: name })), ...places(loaded)];
}

/** The options that a form offers for each open set. */
export function listsOf(loaded: Loaded): (name: string) => Option[] {
  const { screen, catalogue } = loaded;

  return (name) => {
    if (name === "groups") return namedOptions(screen.groups);
    if (name === "characters") return namedOptions(everyoneOn(screen));
    if (name === "pins") return Object.entries(screen.pins).map(([id, { text }]) => ({ id, label: text }));
    if (name === "places") return places(loaded);
    if (name === "linkable") return linkable(loaded);
    if (Object.values<string>(COLLECTION_OF).includes(name))
      return entriesOf(loaded.gazetteer).flatMap(({ kind, id, title }) =>
        COLLECTION_OF[kind] === name ? { id, label: brief(title) } : [],
      );
    if (name === "placeKinds") return ["siteKinds", "settlementKinds"].flatMap(listsOf(loaded));
    if (name === "regions") return regionsOf(loaded.atlas).map((id) => ({ id, label: id }));
    const own = panelsOf(screen.ruleset).lists?.[name];
    if (own !== undefined) return own(loaded);
    const table = ruleIn(catalogue, name);
    return Object.entries(isPlain(table) ? table : {}).map(([id, row]) => ({
      id,
      label: isPlain(row) && typeof row.name === "string" ? row.name : wordsOf(id),
    }));
  };
}
