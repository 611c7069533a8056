import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dragsHeard } from "./in-flight.ts";
import { guardMoves } from "./move-guard.ts";

const host = vi.hoisted(() => ({ hooks: {}, running: null }));
vi.mock("../compat.ts", () => ({
  levelOf: () => undefined,
  looseHooks: { on: (name, run) => Object.assign(host.hooks, { [name]: run }) },
}));
vi.mock("../tab.ts", () => ({ tab: { user: "me", after: (delay, run) => setTimeout(run, delay) } }));
vi.mock("../registry.ts", () => ({ plays: (running) => !!running }));
vi.mock("./pieces.ts", () => ({ pieceOf: ({ id }) => ({ running: host.running, id }) }));

const at = (x) => ({ x, y: 0, elevation: 0 });
const tokenAt = (id, x) => ({ id, _source: at(x) });
let recorded;

beforeEach(() => {
  vi.useFakeTimers();
  recorded = [];
  host.running = { inPlay: true, warn: vi.fn(), undo: vi.fn(), describe: () => "an aim" };
  guardMoves({
    game: {},
    judge: () => "counts",
    record: async (_running, moves) => recorded.push(moves.map(({ id }) => id)),
    movedIn: ({ moved }) => moved,
  });
});

afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
});

/** Asks for a move. Gives a function that makes it happen, or null if it is refused. */
function ask(token, x, method = "dragging", operation = {}) {
  const ends = { origin: token._source, destination: at(x) };
  const movement = { id: {}, method, ...ends, passed: { waypoints: [at(x)] }, pending: { waypoints: [] } };
  if (!host.hooks.preMoveToken(token, movement, operation)) return null;
  return () => {
    token._source = at(x);
    host.hooks.moveToken(token, movement);
  };
}

const settle = () => vi.advanceTimersByTimeAsync(0);

test("a drag is recorded once, without the token that was vetoed", async () => {
  const operation = {};
  const [first, , third] = ["A", "B", "C"].map((id) => ask(tokenAt(id, 0), 100, "dragging", operation));
  first();
  third();
  await settle();
  expect(recorded).toEqual([["A", "C"]]);
});

test("a key pressed twice before the token has moved is one step", async () => {
  const token = tokenAt("A", 0);
  for (const land of [ask(token, 100, "keyboard"), ask(token, 100, "keyboard")]) land();
  await settle();
  expect(recorded).toEqual([["A"]]);
});

test("commands wait for a drag, but not for ever on one that was vetoed", async () => {
  const heard = vi.fn();
  ask(tokenAt("A", 0), 100);
  void dragsHeard().then(heard);
  await settle();
  expect(heard).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(heard).toHaveBeenCalled();
});

test("Ctrl+Z after a put-back takes back this user's move before it, and nobody else's", async () => {
  const token = tokenAt("B", 100);
  ask(token, 0, "api", { dominoesPlaces: true })();
  host.running.undoTarget = { by: "another", moved: ["A"] };
  expect(ask(token, 100, "undo")).toBeNull();
  await settle();
  expect(host.running.undo).not.toHaveBeenCalled();
  expect(host.running.warn).toHaveBeenCalledWith({ refused: "DOMINOES.moves.notLast", data: { what: "an aim" } });

  host.running.undoTarget = { by: "me", moved: ["A"] };
  expect(ask(token, 100, "undo")).toBeNull();
  await settle();
  expect(host.running.undo).toHaveBeenCalledOnce();
});
