import type { FastifyInstance } from "fastify";
import type { Shelf } from "../library/shelf";
import { A_FILE, campaignHandler, NO_INPUT } from "./handler";

export function houseRuleRoutes(app: FastifyInstance, shelf: Shelf): void {
  app.get(
    "/campaigns/:id/house-rules",
    campaignHandler(shelf, NO_INPUT, async ({ game }) => {
      const { houseRulesSchema, writeHouseRules } = await import("../formats/house-rules");
      return { yaml: writeHouseRules(game), schema: houseRulesSchema(game.ruleset) };
    }),
  );
  app.post(
    "/campaigns/:id/house-rules/read",
    campaignHandler(shelf, A_FILE, async ({ game }, bytes) => {
      const { readHouseRules } = await import("../formats/house-rules");
      const { decodeText } = await import("../formats/text");
      return readHouseRules(game.ruleset, decodeText(bytes));
    }),
  );
}
