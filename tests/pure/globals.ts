// Compiled with the rules and the referee: it fails as soon as a host's globals become visible to them.

// @ts-expect-error This one is Node's.
export type Process = typeof process;
// @ts-expect-error This one is Node's.
export type Bytes = typeof Buffer;
// @ts-expect-error This one is the DOM's.
export type Page = typeof document;
// @ts-expect-error This one is both Node's and the DOM's.
export type Timer = typeof setTimeout;
// @ts-expect-error This one is Foundry's.
export type Foundry = typeof game;
