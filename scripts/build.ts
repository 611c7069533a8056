import { buildCommandLine } from "./command-line.ts";
import { buildModule, zipModule } from "./module.ts";
import { buildSandbox } from "./sandbox.ts";

await Promise.all([buildModule().then(zipModule), buildSandbox(), buildCommandLine()]);
