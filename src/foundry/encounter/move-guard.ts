import type { Entry } from "../../referee/stored.ts";
import { isRefusal, refuse, type Outline, type GameTypes, type Refusal } from "../../rules/game.ts";
import { looseHooks } from "../compat.ts";
import { tab } from "../tab.ts";
import type { RunningGame } from "../running-game.ts";
import { plays } from "../registry.ts";
import { report } from "../text.ts";
import { positionOf, samePlace, type Placement, type PlacingOptions } from "./displace.ts";
import { awaitDrag, dragsHeard } from "./in-flight.ts";
import { pieceOf } from "./pieces.ts";

type Token = TokenDocument.Implementation;
type Movement = TokenDocument.MovementOperation;

/** The other methods are a token's sheet and HUD, pasting, Regions, macros and modules. */
const BY_HAND = ["dragging", "keyboard"];
/** As many moves as Foundry keeps for Ctrl+Z. */
const MOST_REMEMBERED = 100;

/** One token's part in a drag, or in a step by the keys. */
export interface Move {
  token: Token;
  /** Its combatant's id. */
  id: string;
  from: Placement;
  /** The way that it goes now. A wall has already cut it short. */
  passed: Placement[];
  /** The rest of the way, which follows as another move unless a Region stops it. */
  pending: Placement[];
  /** The game takes it as a step of play, so only the game can take it back. */
  counts: boolean;
}

export type Verdict = "counts" | "free" | Refusal;

/** What a wargame makes of its pieces being moved. */
export interface MoveRules<T extends GameTypes> {
  game: Outline<T>;
  /** Foundry would turn a token toward its path. */
  keepsFacing?: boolean;
  /** Before a token moves. `others` are the tokens of the same drag that have been let through. */
  judge(running: RunningGame<T>, move: Move, others: Move[]): Verdict;
  /** After a drag, with all of it that happened. Resolves to false if the referee refused what counted. */
  record(running: RunningGame<T>, moves: Move[]): Promise<boolean>;
  /** The ids of the pieces whose move an entry records. */
  movedIn(entry: Entry<T>): string[];
}

/** A move that this tab has let through. It may yet be vetoed. */
interface Asked {
  movement: string;
  move: Move;
  /** Only for a move by hand: all of its drag that was let through, and the end of the wait for it. */
  drag?: Drag;
  /** A game put the token there. */
  placed: boolean;
}

interface Drag {
  moves: Move[];
  heard(): void;
}

/** Judges the moves that this tab makes with the pieces of one kind of game, while that game is running. */
class MoveGuard<T extends GameTypes> {
  /** By the operation, which all the tokens of a drag share. */
  readonly #drags = new WeakMap<object, Drag>();
  readonly #undoing = new WeakSet<object>();
  readonly #asked = new WeakMap<Token, Asked[]>();
  /** The moves that happened, oldest first. Like Foundry's history for Ctrl+Z, they are this tab's alone. */
  readonly #trails = new WeakMap<Token, Asked[]>();
  readonly #latest = new WeakMap<Token, Movement>();
  #landed: Asked[] = [];
  #recorded: Promise<unknown> = Promise.resolve();

  constructor(private readonly rules: MoveRules<T>) {}

  /** Says whether the token may move. */
  before(token: Token, movement: Movement, operation: PlacingOptions): boolean {
    const piece = pieceOf(token);
    const running = piece?.running;
    if (!piece || !plays(running, this.rules.game)) return true;
    if (this.rules.keepsFacing) movement.autoRotate = false;
    const { passed, pending, method } = movement;
    const from = positionOf(token);
    const move = { token, id: piece.id, from, passed: passed.waypoints, pending: pending.waypoints, counts: false };
    if (move.passed.every((place) => samePlace(place, from))) return true;
    if (method === "undo") return this.#undo(running, move, operation);

    const asked: Asked = { movement: movement.id, move, placed: !!operation.dominoesPlaces };
    if (BY_HAND.includes(method)) {
      const others = this.#drags.get(operation)?.moves.filter((each) => pieceOf(each.token)?.running === running);
      const verdict = this.rules.judge(running, move, others ?? []);
      if (isRefusal(verdict)) {
        running.warn(verdict);
        return false;
      }
      move.counts = verdict === "counts";
      asked.drag = this.#join(operation, move);
    }
    remember(this.#asked, asked);
    return true;
  }

  /** Foundry tells every tab of a move that has happened. */
  after(token: Token, movement: Movement): void {
    const repeated = isRepeat(this.#latest.get(token), movement);
    this.#latest.set(token, movement);
    const asked = this.#asked.get(token)?.find((each) => each.movement === movement.id);
    if (!asked) return;
    remember(this.#trails, asked);
    if (repeated) return asked.drag?.heard();
    if (!asked.drag) return;
    // The rest of the drag is told of before the timer runs.
    if (!this.#landed.length) tab.after(0, () => this.#recordLanded());
    this.#landed.push(asked);
  }

  #join(operation: object, move: Move): Drag {
    const drag = this.#drags.get(operation) ?? { moves: [], heard: awaitDrag() };
    this.#drags.set(operation, drag);
    drag.moves.push(move);
    return drag;
  }

  #recordLanded(): void {
    const landed = this.#landed;
    this.#landed = [];
    const moves = landed.map(({ move }) => move);
    const gameOf = (move: Move): RunningGame | undefined => pieceOf(move.token)?.running;
    for (const running of new Set(moves.map(gameOf))) {
      if (!plays(running, this.rules.game)) continue;
      const own = moves.filter((move) => gameOf(move) === running);
      this.#recorded = this.#record(running, own).catch(report);
    }
    for (const { drag } of landed) drag?.heard();
  }

  async #record(running: RunningGame<T>, moves: Move[]): Promise<void> {
    if (await this.rules.record(running, moves)) return;
    for (const move of moves) move.counts = false;
  }

  /** Foundry's Ctrl+Z reverses what cost nothing. Anything else is the game's to take back, and the token follows. */
  #undo(running: RunningGame<T>, { token, id, from, passed }: Move, operation: object): boolean {
    const back = passed.at(-1) ?? from;
    const undone = this.#trails.get(token)?.findLast(({ move }) => samePlace(move.from, back));
    if (undone && !undone.move.counts && !undone.placed) return true;
    if (!this.#undoing.has(operation)) this.#takeBack(running, undone?.placed ? undefined : id).catch(report);
    this.#undoing.add(operation);
    return false;
  }

  /**
   * The referee's own tab puts tokens back after an undo, and its next Ctrl+Z is aimed at that. With no `id`, therefore,
   * any move of this user's will do.
   */
  async #takeBack(running: RunningGame<T>, id: string | undefined): Promise<unknown> {
    await dragsHeard();
    await this.#recorded;
    if (!running.inPlay) return;
    const target = running.undoTarget;
    if (isRefusal(target)) return running.warn(target);
    const moved = this.rules.movedIn(target);
    const isLast = id ? moved.includes(id) : moved.length > 0 && target.by === tab.user;
    return isLast ? running.undo() : running.warn(refuse("DOMINOES.moves.notLast", { what: running.describe(target) }));
  }
}

function remember(lists: WeakMap<Token, Asked[]>, asked: Asked): void {
  const { token } = asked.move;
  lists.set(token, [...(lists.get(token) ?? []), asked].slice(-MOST_REMEMBERED));
}

/** A key that is pressed again before the token has moved asks for the same step twice. */
function isRepeat(before: Movement | undefined, { origin, destination }: Movement): boolean {
  return !!before && samePlace(before.origin, origin) && samePlace(before.destination, destination);
}

/**
 * A pre-hook cannot wait for the referee, nor know what the listeners after it will say. So a move is judged in this
 * tab before it is made, and sent once it has happened.
 */
export function guardMoves<T extends GameTypes>(rules: MoveRules<T>): void {
  const guard = new MoveGuard(rules);
  looseHooks.on("preMoveToken", guard.before.bind(guard));
  looseHooks.on("moveToken", guard.after.bind(guard));
}
