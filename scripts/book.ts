import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { isRefusal } from "../src/rules/game.ts";
import { readScenario } from "../src/rules/scenario/read.ts";
import type { Scenario } from "../src/rules/scenario/schema.ts";

export const BOOK = "assets/scenarios";

/** Every shipped scenario, with the name of its file. */
export function readBook(): { name: string; scenario: Scenario }[] {
  const files = readdirSync(BOOK).filter((file) => file.endsWith(".json"));
  return files.map((file) => {
    const scenario = readScenario(readFileSync(`${BOOK}/${file}`, "utf8"));
    if (isRefusal(scenario)) throw new Error(`${file} is refused: ${JSON.stringify(scenario)}`);
    return { name: basename(file, ".json"), scenario };
  });
}
