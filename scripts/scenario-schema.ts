import { toJsonSchema, type JsonSchema, type OverrideSchemaContext } from "@valibot/to-json-schema";
import { scenarioSchema } from "../src/rules/scenario/schema.ts";
import { tileSchema } from "../src/rules/tiles/tile.ts";

export const SCHEMA_FILE = "scenario.schema.json";

/** The library cannot look into a custom check. Ours are a tile, and the length of a list. */
function customCheck({ valibotSchema, jsonSchema, errors }: OverrideSchemaContext): JsonSchema | undefined {
  if (valibotSchema === tileSchema) return { type: "string", pattern: "^(\\d|1[0-2])-(\\d|1[0-2])$" };
  const most = "message" in valibotSchema && /^more than (\d+) items$/.exec(String(valibotSchema.message));
  if (most) return { ...jsonSchema, maxItems: Number(most[1]) };
  // The keys of a record are written as `propertyNames`, though the library says that it can write only plain strings.
  if (valibotSchema.type === "record" && jsonSchema.propertyNames) return jsonSchema;
  if (errors) throw new Error(errors.join(" "));
  return undefined;
}

/** The published schema of scenario files, for editors and other programs. */
export function scenarioJsonSchema(): string {
  const schema = toJsonSchema(scenarioSchema, {
    // It would refuse a list, which is two schemas in one pipe. `customCheck` throws for any that it cannot write.
    errorMode: "ignore",
    ignoreActions: ["check", "finite"],
    overrideSchema: customCheck,
  });
  return `${JSON.stringify({ title: "A scenario for Dominoes", ...schema }, null, 2)}\n`;
}
