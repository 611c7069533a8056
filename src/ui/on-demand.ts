/** The windows that load on first use. They share one file, which compresses better than four. */
export { savedGames } from "./care/window.ts";
export { openForces } from "./forces/window.ts";
export { openForecast } from "./forecast/window.ts";
export { selfCheck } from "./self-check/window.ts";
