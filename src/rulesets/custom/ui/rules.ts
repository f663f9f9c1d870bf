import { remembered } from "../../../base/remembered";
import type { Catalogue } from "../../../campaign/views/catalogue";
import { procedureSchema, type Rules } from "../procedure";

/** The procedure in force. */
export const rulesIn = remembered(
  ({ rules }: Catalogue): Rules =>
    procedureSchema.parse(Object.fromEntries(rules.map(({ id, value }) => [id, value]))),
);
