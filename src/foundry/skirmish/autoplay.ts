import { skirmish } from "../../rules/skirmish/game.ts";
import { opponent } from "../../rules/skirmish/opponent.ts";
import type { View } from "../../rules/skirmish/view.ts";
import { settingLabels } from "../settings.ts";
import { tab } from "../tab.ts";
import { redrawTables, tablesOf } from "../tables.ts";
import { report } from "../text.ts";
import { fieldFor } from "./field.ts";
import { tokenOf, type SkirmishTable } from "./figures.ts";
import { lead, positionOf } from "./moves.ts";

/** Milliseconds before each of the opponent's steps. */
const PACES = { step: null, watch: 900, quick: 0 } as const;
export type Pace = keyof typeof PACES;
export const PACE_NAMES = Object.keys(PACES) as Pace[];
/** A reveal stays on the table this many steps' time when nobody is there to ask for the next turn. */
const REVEAL_PAUSE = 4;

declare global {
  interface SettingConfig {
    "dominoes.opponentPace": Pace;
  }
}

const stepping = new WeakSet<SkirmishTable>();

export function registerPace(): void {
  game.settings.register("dominoes", "opponentPace", {
    ...settingLabels("opponentPace"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(PACE_NAMES.map((pace) => [pace, `DOMINOES.skirmish.pace.${pace}`])),
    default: "watch",
    onChange: () => redrawTables(),
  });
}

/** The side that the module runs and play is waiting for. When it runs every side, it also moves the turns on. */
export function waitingOpponent(view: View): string | undefined {
  const auto = view.sides.filter((side) => side.auto);
  const waited = view.choices.length ? view.choices.map(({ side }) => side) : [view.side];
  const alone = view.next && view.sides.every((side) => side.auto || !side.living);
  return auto.find(({ id }) => alone || waited.includes(id))?.id;
}

function dueSide(table: SkirmishTable): string | undefined {
  return table.open ? waitingOpponent(skirmish.view(table.state, { id: tab.user, gm: true })) : undefined;
}

/** Plays one step for the opponent, and says whether it did. It is given only a player's view of its side. */
export async function stepOpponent(table: SkirmishTable): Promise<boolean> {
  const side = dueSide(table);
  if (!side) return false;
  const sides = table.state.sides.map((each) => ({ ...each, users: each.id === side ? ["opponent"] : [] }));
  const view = skirmish.view({ ...table.state, sides }, { id: "opponent", gm: false });
  if (view.next) return table.send({ do: view.next, turn: view.turn });
  const { command, path } = opponent(view, side, fieldFor(table, side)) ?? {};
  const token = command?.do === "move" && tokenOf(table, command.figure);
  if (!token || !path) return !!command && table.send(command);
  // A grid may count the way longer than the opponent did. It then stays where it is and holds.
  if (await table.desk.send({ ...command, from: positionOf(token) })) {
    return table.send({ do: "finish", turn: view.turn, figure: command.figure });
  }
  const { width, height } = token.getSize();
  await lead(
    token,
    path.slice(1).map(({ x, y }) => ({ x: Math.round(x - width / 2), y: Math.round(y - height / 2) })),
  );
  return true;
}

/** After an undo the opponent waits to be told, or it would do the same again at once. */
export function opponentPaused(table: SkirmishTable): boolean {
  return game.settings.get("dominoes", "opponentPace") === "step" || !!table.entries.at(-1)?.undoes;
}

/** In the referee's tab, sets the opponent's next step going in each game that waits for one. */
export function runOpponents(): void {
  for (const table of tablesOf(skirmish)) {
    const due = (): boolean => table.desk.referees && !opponentPaused(table) && !!dueSide(table);
    if (stepping.has(table) || !table.state.sides.some(({ auto }) => auto) || !due()) continue;
    stepping.add(table);
    const pace = PACES[game.settings.get("dominoes", "opponentPace")] ?? 0;
    tab.after(table.view.revealed ? pace * REVEAL_PAUSE : pace, () => {
      void (due() ? stepOpponent(table) : Promise.resolve(true))
        .finally(() => stepping.delete(table))
        .then((stepped) => stepped && runOpponents(), report);
    });
  }
}
