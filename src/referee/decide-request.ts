import * as v from "valibot";
import {
  isRefusal,
  refuse,
  versionOf,
  type Context,
  type Decision,
  type Game,
  type GameTypes,
  type Refusal,
} from "../rules/game.ts";
import { invalid } from "../rules/invalid.ts";
import { LIMITS } from "../rules/limits.ts";
import { freshId } from "./ids.ts";
import { NO_LOAN } from "./loan.ts";
import { houseCommandSchema, type Request } from "./messages.ts";
import type { Tab } from "./ports.ts";
import type { Reading } from "./reader.ts";
import { blocking } from "./secrets/parted.ts";
import { splitEntry } from "./secrets/split.ts";
import { FORMAT, type Bookmark, type Entry, type Stored } from "./stored.ts";
import { undoTarget } from "./undo.ts";

type Ruling<T extends GameTypes> = Decision<T["state"], T["event"]> & {
  undoes?: number;
  afresh?: string;
  closes?: boolean;
};

function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? parsed.output : invalid(parsed.issues);
}

function stepBack<T extends GameTypes>(
  game: Game<T>,
  { head, entries, parteds, parted }: Reading<T>,
  seq: number,
  { by }: Context<T["world"]>,
): Ruling<T> | Refusal {
  const target = undoTarget(entries, by);
  if (isRefusal(target)) return target;
  if (target.seq !== seq) return refuse("DOMINOES.referee.stale");
  const earlier = parteds.get(target.prev);
  if (!earlier) return refuse("DOMINOES.referee.nothingToUndo");
  const wouldLose = Object.keys(earlier.shut).some((part) => !parted.shut[part] && part in parted.own);
  if (wouldLose || blocking(game, earlier).length) return refuse("DOMINOES.referee.noKey");
  return { ...game.undo(earlier.state, head.state, target.events), undo: "upkeep", undoes: seq };
}

/** No undo goes back past it, since what came before cannot be read. */
function startAfresh<T extends GameTypes>(
  game: Game<T>,
  { parted }: Reading<T>,
  side: string,
  context: Context<T["world"]>,
): Ruling<T> | Refusal {
  const isLost = blocking(game, parted).some((part) => part.side === side);
  const outcome = isLost && !game.isOver(parted.state) && game.afresh?.(parted.state, side, context);
  if (!outcome) return refuse("DOMINOES.referee.stale");
  return isRefusal(outcome) ? outcome : { ...outcome, undo: "never", afresh: side };
}

function rule<T extends GameTypes>(
  game: Game<T>,
  reading: Reading<T>,
  input: unknown,
  context: Context<T["world"]>,
): Ruling<T> | Refusal {
  const { state, closed } = reading.head;
  if (closed) return refuse("DOMINOES.referee.closed");
  if (JSON.stringify(input).length > LIMITS.command) return refuse("DOMINOES.referee.tooLarge");
  if (!v.is(houseCommandSchema, input)) {
    const command = parse(game.schemas.command, input);
    return isRefusal(command) ? command : game.decide(state, command, context);
  }
  if (input.do === "undo") return stepBack(game, reading, input.entry, context);
  if (!context.by.gm) return refuse("DOMINOES.referee.gmOnly");
  if (input.do === "afresh") return startAfresh(game, reading, input.side, context);
  if (input.do === "lock") return { state, events: [], steps: [], undo: "upkeep" };
  return { ...game.close(state), undo: "never", closes: true };
}

export interface Verdict<T extends GameTypes> {
  bookmark: Bookmark;
  /** Its parts have yet to be sealed. */
  entry: Entry<T>;
  state: T["state"];
}

/** Parses, authorizes and decides one request, giving what to save under `claim`. */
export function decideRequest<T extends GameTypes>(
  game: Game<T>,
  reading: Reading<T>,
  request: Request,
  context: Context<T["world"]>,
  claim: string,
): Verdict<T> | Refusal {
  const ruling = rule(game, reading, request.command, context);
  if (isRefusal(ruling)) return ruling;
  const { state, closes = false, ...rest } = ruling;
  // A state that no tab could read back would wedge the game.
  const unreadable = [parse(game.schemas.state, state), parse(v.array(game.schemas.event), rest.events)];
  // Undoing what the reconciler did would only make it do the same again.
  if (request.upkeep && context.by.gm && rest.undo === "open") rest.undo = "upkeep";
  const before = reading.head;
  const seq = before.seq + 1;
  const key = `${claim}-${seq}`;
  const entry = {
    ...rest,
    key,
    prev: before.last,
    seq,
    request: request.id,
    by: context.by.id,
    turn: game.turn(state),
  };
  const bookmark = { epoch: before.epoch, seq, last: key, closed: closes };
  return unreadable.find(isRefusal) ?? { bookmark, state, entry: splitEntry(game, entry, before.state, state) };
}

/** A new game, claimed by the GM who starts it, ready for `sealNewGame`. */
export function begin<T extends GameTypes>(
  game: Game<T>,
  input: unknown,
  context: Context<T["world"]> & Pick<Tab, "noise">,
  art: Stored["art"] = {},
): Stored | Refusal {
  if (!context.by.gm) return refuse("DOMINOES.referee.gmOnly");
  const setup = parse(game.schemas.setup, input);
  if (isRefusal(setup)) return setup;
  const started = game.start(setup, context);
  if (isRefusal(started)) return started;
  const { state, events, steps } = started;
  const [id, claim] = [freshId(context.noise), freshId(context.noise)];
  const key = `${claim}-1`;
  const by = context.by.id;
  const bookmark: Bookmark = { epoch: 1, seq: 1, last: key, closed: false };
  const turn = game.turn(state);
  const first = { key, prev: null, seq: 1, request: id, by, turn, undo: "never", events, steps } as const;
  const entry = splitEntry(game, first, undefined, state);
  return {
    format: FORMAT,
    id,
    game: game.name,
    version: versionOf(game),
    setup: JSON.stringify(game.recordSetup(setup)),
    art,
    claim,
    books: { [claim]: { user: by, head: JSON.stringify(bookmark), followed: 0, loan: NO_LOAN } },
    log: { [key]: JSON.stringify(entry) },
    snapshots: {},
    trails: {},
    published: {},
    away: false,
  };
}
