import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/**
 * Games as release 0.1.0 stored them at the end of a soak evening: `table`, `batches`, `tracker` and `stacks`, with the
 * `record` that it exported and the `output` of that record's replay. Never make the file again.
 */
export const OLD_GAMES = JSON.parse(gunzipSync(readFileSync("tests/fixtures/games-format-1.json.gz")).toString());
