import type { Data } from "./data.ts";
import type { Operation } from "./operation.ts";
import type { Actorless } from "./permissions.ts";
import type { World } from "./schema.ts";

export const SEATS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#d9a441" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4, color: "#a483d9" },
  player1: { _id: "player0000000001", name: "Player 1", role: 1, color: "#4d9de0" },
  player2: { _id: "player0000000002", name: "Player 2", role: 1, color: "#e1645a" },
  player3: { _id: "player0000000003", name: "Player 3", role: 1, color: "#57b87b" },
  player4: { _id: "player0000000004", name: "Player 4", role: 1, color: "#e08ac0" },
} as const;
export type Seat = keyof typeof SEATS;

export function isSeat(name: unknown): name is Seat {
  return typeof name === "string" && Object.hasOwn(SEATS, name);
}

/** In a tab's session storage, this and a template's source are the key of the code that it compiles to. */
export const COMPILED_TEMPLATE = "table.template ";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  socket?: boolean;
}

/** What a browser is told when it joins. */
export interface Welcome {
  userId: string;
  world: World;
  active: string[];
  generation: 13 | 14;
  system: string;
  /** Whether a second module is on, which takes keys, the selection and helper names. */
  neighbor: boolean;
  actorless: Actorless;
  manifest: Manifest;
  moduleActive: boolean;
  /** The example that this tab loads once it is ready. */
  example: string | null;
}

/** What a user does that is shown to others and never saved. */
export interface Activity {
  targets?: string[];
  scene?: string | null;
  ping?: { x: number; y: number };
}

export type Up =
  | { kind: "write"; request: number; operation: Operation }
  | { kind: "socket"; channel: string; payload: unknown; recipients?: string[] }
  | { kind: "activity"; activity: Activity };

export type Down =
  | { kind: "welcome"; welcome: Welcome }
  | { kind: "written"; request?: number; operation: Operation; userId: string }
  | { kind: "refused"; request: number; message: string }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "activity"; activity: Activity; userId: string }
  | { kind: "presence"; userId: string; active: boolean };

export type StartingWorld = Partial<Record<keyof World, Data[]>>;
