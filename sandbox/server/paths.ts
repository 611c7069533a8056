import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's folder. The built command line lies in dist/cli/, as deep as this file. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MODULE_FOLDER = join(ROOT, "dist/dominoes");
export const SANDBOX_FOLDER = join(ROOT, "dist/sandbox");
