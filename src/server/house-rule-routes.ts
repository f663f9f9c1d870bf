import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { houseRulesSchema, readHouseRules, writeHouseRules } from "../formats/house-rules";
import { decodeText } from "../formats/text";
import type { Shelf } from "../library/shelf";
import { campaignHandler, NO_INPUT } from "./handler";

export function houseRuleRoutes(app: FastifyInstance, shelf: Shelf): void {
  app.get(
    "/campaigns/:id/house-rules",
    campaignHandler(shelf, NO_INPUT, ({ game }) => ({
      yaml: writeHouseRules(game),
      schema: houseRulesSchema(game.ruleset),
    })),
  );
  app.post(
    "/campaigns/:id/house-rules/read",
    campaignHandler(shelf, z.instanceof(Uint8Array, { error: "The file is empty" }), ({ game }, bytes) =>
      readHouseRules(game.ruleset, decodeText(bytes)),
    ),
  );
}
