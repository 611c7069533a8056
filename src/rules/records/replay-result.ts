export type { ReplayResult } from "./replayer.ts";
