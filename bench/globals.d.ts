/** What the functions that are sent to a page find there. Foundry's own declarations take too long to load. */
import type * as Pixi from "pixi.js";
import type { DominoesApi } from "../src/api-types.ts";

interface Token {
  id: string;
  name: string;
  center: Pixi.IPointData;
  animationContexts: Map<string, unknown>;
  movementAnimationPromise: Promise<void> | null;
}

interface JournalEntry {
  flags: { world: { aim: string } };
  update(changes: object, options: object): Promise<unknown>;
}

declare global {
  const PIXI: typeof Pixi;
  const Hooks: {
    on(name: "updateJournalEntry", listener: (entry: JournalEntry) => void): number;
    on(name: "preUpdateToken" | "preUpdateJournalEntry", listener: () => void): number;
  };
  const game: {
    settings: { set(module: "dominoes", key: string, value: string): Promise<unknown> };
    scenes: { active: { tokens: { contents: { x: number }[] } } };
    user: { isGM: boolean };
    journal: { contents: [JournalEntry] };
    modules: { get(id: "dominoes"): { api: DominoesApi } };
    socket: { emit(channel: string, id: string): void; on(channel: string, listener: (id: string) => void): void };
  };
  const canvas: {
    ready: boolean;
    app: Pixi.Application;
    stage: Pixi.Container;
    interface: Pixi.Container;
    dominoes: Pixi.Container;
    grid: { size: number };
    scene: { width: number; height: number };
    tokens: { placeables: Token[]; hover: Token; get(id: string): Token };
    pan(view: { x: number; y: number; scale: number }): void;
  };

  /** What the benchmark itself leaves in a page. */
  interface Window {
    framesDrawn: number;
    bareLayer?: Pixi.Container;
    /** The time of the last click. */
    clicked: number;
    /** The time at which the page had drawn a frame with so many tiles. */
    shown(tiles: number): Promise<number>;
  }
}
