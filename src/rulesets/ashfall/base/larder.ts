import { changeStock, stock } from "../../../world/groups";
import type { AshfallContext, Party, Place } from "../schemas";
import type { Portion } from "../tables/terms";
import { dailyNeeds } from "../time/needs";
import * as events from "./events";
import { baseIn } from "./figures";

/**
 * What a settlement or the base feeds a group. Ruling: upkeep stocks the base's larder. In arrears it gives half
 * rations, which the group makes up from its own if it can.
 */
export function eatFromLarder(context: AshfallContext, party: Party, here: Place): Portion {
  const base = baseIn(here);
  if (here.haven || base?.arrears === undefined) return "full";
  const lacking = dailyNeeds(context, party, false).rations / 2;
  const fed = stock(party, "rations") >= lacking;
  if (fed) changeStock(party, "rations", -lacking);
  context.report(events.larderBare, base, fed ? lacking : undefined);
  return fed ? "full" : "half";
}
