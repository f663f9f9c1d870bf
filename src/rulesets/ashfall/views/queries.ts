import { z } from "zod";
import type { Question } from "../../../kit/page-data";
import { query } from "../../../kit/query";
import type { Query } from "../../../kit/ruleset";
import { baseView } from "../base/view";
import { basketFields } from "../commands/buying";
import { planSchema } from "../downtime/plan";
import { ledgerView, planView } from "../downtime/view";
import { delveView } from "../ruins/view";
import type { Ashfall } from "../schemas";
import { shopView } from "./shop";

const BASE = z.object({});
const SHOP = z.object(basketFields);
const DELVE = z.object({ by: z.string().optional() });
// The page asks about a plan while it is still half written.
const PLAN = z.object({ orders: z.unknown().pipe(planSchema) });
const LEDGER = z.object({ skip: z.int().min(0).default(0) });

declare module "../../../kit/page-data" {
  interface Questions {
    "ashfall/base": Question<typeof BASE, typeof baseView>;
    "ashfall/shop": Question<typeof SHOP, typeof shopView>;
    "ashfall/delve": Question<typeof DELVE, typeof delveView>;
    "ashfall/plan": Question<typeof PLAN, typeof planView>;
    "ashfall/ledger": Question<typeof LEDGER, typeof ledgerView>;
  }
}

export const queries: Query<Ashfall>[] = [
  query("ashfall/base", BASE, baseView),
  query("ashfall/shop", SHOP, shopView),
  query("ashfall/delve", DELVE, (game, party, { by }) => delveView(game, party, by)),
  query("ashfall/plan", PLAN, (game, party, { orders }) => planView(game, party, orders)),
  query("ashfall/ledger", LEDGER, (game, _, { skip }) => ledgerView(game, skip)),
];
