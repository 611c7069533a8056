import { toJsonSchema, type JsonSchema, type OverrideSchemaContext } from "@valibot/to-json-schema";
import { scenarioSchema } from "../src/rules/scenario/schema.ts";
import { tileSchema } from "../src/rules/tiles/tile.ts";

export const SCHEMA_FILE = "scenario.schema.json";

/** The library cannot look into a custom check. Ours are a tile, and the length of a list. */
function customCheck({ valibotSchema, jsonSchema }: OverrideSchemaContext): JsonSchema | undefined {
  if (valibotSchema === tileSchema) return { type: "string", pattern: "^(\\d|1[0-2])-(\\d|1[0-2])$" };
  const message = "message" in valibotSchema && !("pipe" in valibotSchema) ? String(valibotSchema.message) : "";
  const most = /^more than (\d+) items$/.exec(message)?.[1];
  return most ? { ...jsonSchema, maxItems: Number(most) } : undefined;
}

/** The published schema of scenario files, for editors and other programs. */
export function scenarioJsonSchema(): string {
  const schema = toJsonSchema(scenarioSchema, { ignoreActions: ["check", "finite"], overrideSchema: customCheck });
  return `${JSON.stringify({ title: "A scenario for Dominoes", ...schema }, null, 2)}\n`;
}
