import { expect, test } from "vitest";
import { z } from "zod";
import { jsonSchemaOf, patchOf } from "../../base/schemas";
import { fieldsOf, isNullable, withoutNull } from "./field-schema";

test("an optional switch or text is still drawn as one in a form that changes it", () => {
  const shape = { water: z.boolean().optional(), note: z.string().optional(), finds: z.int().optional() };
  const fields = fieldsOf(jsonSchemaOf(patchOf(z.object(shape)))).map(([, field]) => field);
  expect(fields.map((field) => withoutNull(field).type)).toEqual(["boolean", "string", "integer"]);
  expect(fields.every(isNullable)).toBe(true);
});
