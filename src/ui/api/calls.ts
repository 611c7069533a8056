import * as v from "valibot";
import type { GameApi, Side, Where } from "../../api-types.ts";
import { checked } from "../../foundry/public.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { gamesOf } from "../../foundry/registry.ts";
import { warn } from "../../foundry/text.ts";
import { isRefusal, refuse, type Outline, type GameTypes, type Refusal } from "../../rules/game.ts";
import { idSchema } from "../../rules/limits.ts";
import type { GameUi } from "../game-ui.ts";
import { viewedCombat } from "../launchers.ts";

type Request<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

const where = { combat: v.nullish(v.object({ id: idSchema })) };
const parse = (input: unknown = {}, fields: v.ObjectEntries = {}): Where =>
  checked(v.strictObject({ ...fields, ...where }), input);

function find<T extends GameTypes>(game: Outline<T>, { combat }: Where): RunningGame<T> | undefined {
  const candidates = gamesOf(game);
  const wanted = combat ?? viewedCombat();
  const there = candidates.find((running) => !running.combat || running.combat.id === wanted?.id);
  if (there || combat) return there;
  return candidates.at(-1);
}

const NO_GAME = refuse("DOMINOES.api.noGame");

export function sideOf({ id, name }: Omit<Side, "mine">, mine: boolean): Side {
  return { id, name, mine };
}

/**
 * A call that sends a command. `make` adds the preconditions, from what this screen shows, so callers need none. It
 * gives null if the game has already done by itself what is asked.
 */
export function action<T extends GameTypes, Fields extends v.ObjectEntries>(
  game: Outline<T>,
  fields: Fields,
  make: (view: T["view"], request: Request<Fields>, running: RunningGame<T>) => T["command"] | Refusal | null,
): (input?: unknown) => Promise<boolean> {
  return async (input) => {
    const request = parse(input, fields);
    const running = find(game, request);
    if (!running) {
      warn(NO_GAME);
      return false;
    }
    // A macro may run as soon as the page has loaded, or the game has begun.
    if (running.secrets.seeking) await running.awaitKeys();
    const command = make(running.view, request as Request<Fields>, running);
    if (command === null) return true;
    if (!isRefusal(command)) return running.send(command);
    running.warn(command);
    return false;
  };
}

/** The calls that every game has. */
export function gameApi<T extends GameTypes, Shown>(
  rules: Outline<T>,
  { open }: Pick<GameUi, "open">,
  show: (running: RunningGame<T>) => Shown,
): GameApi<Shown> {
  return {
    table(input) {
      const running = find(rules, parse(input));
      return running ? structuredClone(show(running)) : null;
    },
    open(input) {
      const request = parse(input);
      const named = request.combat?.id ? game.combats.get(request.combat.id) : undefined;
      open(find(rules, request)?.combat ?? named ?? viewedCombat());
    },
    async undo(input) {
      const running = find(rules, parse(input));
      if (running?.secrets.seeking) await running.awaitKeys();
      if (running) return running.undo();
      warn(NO_GAME);
      return false;
    },
    record(input) {
      const record = find(rules, parse(input))?.record() ?? NO_GAME;
      if (!isRefusal(record)) return structuredClone(record);
      warn(record);
      return null;
    },
  };
}
