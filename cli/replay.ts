import { parseArgs } from "node:util";
import { isRefusal } from "../src/rules/game.ts";
import { replay } from "../src/rules/records/replay.ts";
import { readText, say } from "./input.ts";

const HELP = `Usage: fvtt-dominoes replay FILE...

Runs game records through the module's rules, and prints one line of JSON for each: how the game stands,
or {"refused": STEP, "reason": "..."}. Step 0 means that the file is no valid record.
Exits with 0 only if every record is legal.`;

export async function run(args: string[]): Promise<number> {
  const options = { help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help || !positionals.length) {
    console[values.help ? "log" : "error"](HELP);
    return values.help ? 0 : 2;
  }
  let code = 0;
  for (const path of positionals) {
    const text = await readText(path);
    const result = isRefusal(text) ? { step: 0, refusal: text } : replay(text);
    if ("output" in result) console.log(JSON.stringify(result.output));
    else {
      console.log(JSON.stringify({ refused: result.step, reason: say(result.refusal.refused, result.refusal.data) }));
      code = 1;
    }
  }
  return code;
}
