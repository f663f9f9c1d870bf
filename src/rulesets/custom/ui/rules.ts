import { remembered } from "../../../base/remembered";
import type { Catalogue } from "../../../campaign/views/catalogue";
import { ruleValues } from "../../../web/gm/session";
import { procedureSchema, type Rules } from "../procedure";

/** The procedure in force. */
export const rulesIn = remembered(
  (catalogue: Catalogue): Rules => procedureSchema.parse(ruleValues(catalogue)),
);
