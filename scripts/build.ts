import { buildModule, zipModule } from "./module.ts";

await buildModule();
zipModule();
