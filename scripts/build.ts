import { buildSandbox } from "../sandbox/server/build.ts";
import { buildModule, zipModule } from "./module.ts";

await buildModule();
zipModule();
await buildSandbox();
