export type { Footprint } from "./map-facts.ts";
