import { hexKey } from "../../base/hex/hex";
import { remembered } from "../../base/remembered";
import { certain } from "../../base/result";
import { noGazetteer } from "../../world/gazetteer/records";
import { findPlace } from "../../world/map/atlas";
import { regionsOf } from "../../world/map/regions";
import { KIND_TABLES } from "../../world/stocking/records";
import type { Opening } from "../opening";
import type { RuleSet } from "../ruleset";
import { usualRules } from "../usual-rules";
import { openingIn } from "./generate";
import { areaAround } from "./placing";
import { nameRegions } from "./region-names";
import { placeSite } from "./sites";
import { writeSites } from "./stock";
import { type Land, stockerOf } from "./stocker";

function stock(ruleset: RuleSet): Opening {
  const { toStock, ...example } = ruleset.example();
  if (toStock === undefined) return example;
  const hexOf = (place: string) => certain(findPlace(example.atlas, place));
  const features = Object.entries(example.features ?? {}).map(([place, each]) => [
    hexKey(hexOf(place)),
    ruleset.schemas.features.parse(each),
  ]);
  const land: Land = {
    ...structuredClone({ ...example.atlas, ...(example.gazetteer ?? noGazetteer()) }),
    features: Object.fromEntries(features),
    stocked: {},
  };
  const stocker = stockerOf({ ruleset, rules: usualRules(ruleset) }, land, example.name);
  const placed = Object.entries(toStock).map(([place, kind]) => {
    const table = KIND_TABLES.find((table) => kind in stocker.tables[table]);
    placeSite(stocker, hexOf(place), certain(table, `a kind of place, not "${kind}"`), kind);
    return hexOf(place);
  });
  writeSites(stocker, placed, 1);
  if (regionsOf(land).length === 0)
    nameRegions(stocker, areaAround(stocker, certain(placed[0]), Number.POSITIVE_INFINITY));
  const stocked = openingIn(land);
  return { ...example, ...stocked, atlas: { ...example.atlas, ...stocked.atlas } };
}

const stockedOnce = remembered(stock);

/** A game's example, with the sites that it leaves to the tables rolled. They come out the same every time. */
export function stockedExample(ruleset: RuleSet): Opening {
  return structuredClone(stockedOnce(ruleset));
}
