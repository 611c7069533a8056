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
import { difference } from "./patch.ts";
import type { Tab } from "./ports.ts";
import type { Reading } from "./reader.ts";
import { FORMAT, type Bookmark, type Entry, type Stored } from "./stored.ts";
import { undoTarget } from "./undo.ts";

type Ruling<T extends GameTypes> = Decision<T["state"], T["event"]> & { undoes?: number; closes?: boolean };

function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? parsed.output : invalid(parsed.issues);
}

function stepBack<T extends GameTypes>(
  game: Game<T>,
  { head, entries, states }: Reading<T>,
  seq: number,
  { by }: Context<T["world"]>,
): Ruling<T> | Refusal {
  const target = undoTarget(entries, by);
  if (isRefusal(target)) return target;
  if (target.seq !== seq) return refuse("DOMINOES.referee.stale");
  const earlier = states.get(target.prev);
  return { ...game.undo(earlier, head.state, target.events), undo: "upkeep", undoes: seq };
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
  if (input.do !== "close") return refuse("DOMINOES.referee.stale");
  return context.by.gm ? { ...game.close(state), undo: "never", closes: true } : refuse("DOMINOES.referee.gmOnly");
}

/** Parses, authorizes and decides one request, giving what to save under `claim`. */
export function decideRequest<T extends GameTypes>(
  game: Game<T>,
  reading: Reading<T>,
  request: Request,
  context: Context<T["world"]>,
  claim: string,
): { bookmark: Bookmark; entry: Entry<T> } | Refusal {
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
  return (
    unreadable.find(isRefusal) ?? {
      bookmark: { epoch: before.epoch, seq, last: key, closed: closes },
      entry: {
        ...rest,
        key,
        prev: before.last,
        seq,
        request: request.id,
        by: context.by.id,
        turn: game.turn(state),
        changes: difference(before.state, state),
      },
    }
  );
}

/** A new game, claimed by the GM who starts it, ready to be stored. */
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
  const changes = difference(undefined, state);
  const turn = game.turn(state);
  const entry: Entry<T> = { key, prev: null, seq: 1, request: id, by, turn, undo: "never", events, steps, changes };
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
    away: false,
  };
}
