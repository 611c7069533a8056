import { deprecated, strict } from "./strict.ts";

type Handler = (...args: never[]) => unknown;

interface Entry {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function on(hook: string, fn: Handler, { once = false } = {}): number {
  if (hook === "renderChatMessage") deprecated("the renderChatMessage hook", "renderChatMessageHTML");
  (events[hook] ??= []).push({ id: ++lastId, fn, once });
  return lastId;
}

function off(hook: string, which: Handler | number): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
}

/** Handlers are never awaited, and one that throws does not stop the rest. */
function run(hook: string, args: unknown[], mayVeto: boolean): boolean {
  for (const { id, fn, once } of [...(events[hook] ?? [])]) {
    if (once) off(hook, id);
    try {
      if (fn(...(args as never[])) === false && mayVeto) return false;
    } catch (error) {
      console.error(`Error thrown in a "${hook}" hook:`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook: string, fn: Handler): number => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
});
