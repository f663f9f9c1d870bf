import { remembered } from "../../../base/remembered";
import { isPlain, type JsonSchema } from "../../../base/schemas";
import type { Catalogue } from "../../../campaign/views/catalogue";
import { inOwnWord } from "../procedure/turn-words";
import { rulesIn } from "./rules";

/** A copy of a schema with its titles and the labels of its choices changed. */
function retitled(schema: JsonSchema, reword: (text: string) => string): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (key, part) => {
    if (key === "title" && typeof part === "string") return reword(part);
    if (key !== "labels" || !isPlain(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([id, label]) => [id, reword(String(label))]));
  });
}

/** The catalogue, with the GM's word for a turn in the labels of the rules and in the rulings. */
export const reworded = remembered((catalogue: Catalogue): Catalogue => {
  const reword = (text: string) => inOwnWord(rulesIn(catalogue), text);
  return {
    ...catalogue,
    schemas: { ...catalogue.schemas, rules: retitled(catalogue.schemas.rules, reword) },
    rulings: catalogue.rulings.map((ruling) => ({
      ...ruling,
      open: reword(ruling.open),
      does: ruling.does.map(reword),
      example: ruling.example && reword(ruling.example),
    })),
  };
});
