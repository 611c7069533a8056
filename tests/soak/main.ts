import { parseArgs } from "node:util";
import { Evening } from "./evening.ts";
import { Tally } from "./tally.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "300" }, from: { type: "string", default: "1" } },
});
const [runs, from] = [Number(values.runs), Number(values.from)];
if (![runs, from].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error("Usage: npm run soak -- [--runs N] [--from SEED], with whole numbers above 0");
  process.exit(2);
}

const tally = new Tally();
let failed = 0;
for (let seed = from; seed < from + runs; seed++) {
  const [fault] = await new Evening(seed, tally).play().catch((error) => [`no errors: ${error.stack}`]);
  if (!fault) continue;
  failed++;
  console.error(`seed ${seed}: ${fault}`);
}
for (const [name, count] of Object.entries(tally.counts).sort()) console.log(`${String(count).padStart(9)}  ${name}`);
console.log(`${runs - failed} of ${runs} evenings passed`);
process.exitCode = failed ? 1 : 0;
