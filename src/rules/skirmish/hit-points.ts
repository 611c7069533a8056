// Wounds and hit points, when they follow each other. Nothing here counts events: the game, a sheet and the sheet's
// ledger are compared, so the same answer comes after a reload, an undo or a change of referee.
import * as v from "valibot";
import { idSchema } from "../limits.ts";
import type { CommandOf } from "./commands.ts";
import type { Options } from "./options.ts";
import { stat } from "./profile.ts";
import { deathWaits, woundsInPlay, woundsTaken } from "./sheet-wounds.ts";
import type { Figure } from "./state.ts";

/** What one game has done to one sheet. It is saved in the same write as the hit points. */
export const ledgerSchema = v.object({
  figure: idSchema,
  /** `full` hit points are shared among so many `wounds`. */
  full: v.pipe(v.number(), v.gtValue(0)),
  wounds: v.pipe(v.number(), v.minValue(1)),
  /** The figure's wounds in play, as far as the sheet has followed them. */
  followed: v.pipe(v.number(), v.integer()),
  /** The hit points that each of those wounds took, oldest first. */
  taken: v.array(v.number()),
});
export type Ledger = v.InferOutput<typeof ledgerSchema>;

/** A figure's hit points, and the ledger that this game keeps of them. */
export interface Account {
  value: number;
  max?: number;
  ledger?: Ledger;
}

/** The most hit points that go with so many wounds left. */
function ceiling({ full, wounds }: Ledger, left: number): number {
  return Math.ceil((full * left) / wounds);
}

function woundsLeft(ledger: Ledger, value: number): number {
  let left = 0;
  while (left < ledger.wounds && value > ceiling(ledger, left)) left++;
  return left;
}

function shareOf(ledger: Ledger, left: number): number {
  return ceiling(ledger, left) - ceiling(ledger, left - 1);
}

/** Ruling: the hit points that a figure brings to the fight are shared among the wounds that it has left. */
function openLedger(figure: Figure, { value, ledger }: Account): Ledger | undefined {
  const wounds = stat(figure, "wounds");
  const left = wounds - woundsTaken(figure);
  const full = left > 0 && value > 0 ? (value * wounds) / left : ledger?.full;
  if (!full) return undefined;
  return { figure: figure.id, full, wounds, followed: woundsInPlay(figure), taken: ledger?.taken ?? [] };
}

/** Only the last wound takes the last hit point. */
function afterWound(ledger: Ledger, value: number, left: number): number {
  if (left <= 0) return Math.min(value, 0);
  return Math.min(value, Math.max(1, value - shareOf(ledger, left + 1)));
}

function followWounds(figure: Figure, account: Account, ledger: Ledger): Required<Omit<Account, "max">> {
  const followed = woundsInPlay(figure);
  const left = ledger.wounds - woundsTaken(figure);
  const taken = [...ledger.taken];
  let { value } = account;
  for (let toCome = followed - ledger.followed; toCome > 0; toCome--) {
    const rest = afterWound(ledger, value, left + toCome - 1);
    taken.push(value - rest);
    value = rest;
  }
  const most = Math.max(value, account.max ?? ledger.full);
  for (let toGo = ledger.followed - followed; toGo > 0; toGo--) {
    value = Math.min(most, value + (taken.pop() ?? shareOf(ledger, left - toGo + 1)));
  }
  return { value, ledger: { ...ledger, followed, taken } };
}

/** What to write to a figure's sheet, or null if it has followed the game. */
export function sheetChange(figure: Figure, account: Account): { value: number; ledger: Ledger } | null {
  const { value, ledger } = account;
  if (ledger?.wounds !== stat(figure, "wounds")) {
    const opened = openLedger(figure, account);
    return opened ? { value, ledger: opened } : null;
  }
  if (ledger.followed !== woundsInPlay(figure)) return followWounds(figure, account, ledger);
  return value > ledger.full ? { value, ledger: { ...ledger, full: value } } : null;
}

/** The wounds taken that a sheet shows, or null if the game agrees with it or has yet to write to it. */
function woundsOnSheet(figure: Figure, account: Account): number | null {
  const { value, ledger } = account;
  const killed = figure.out === "killed";
  if (!ledger || (figure.out && !killed) || sheetChange(figure, account)) return null;
  if (value <= 0) return killed || figure.drained ? null : ledger.wounds;
  const wounded = ledger.wounds - woundsLeft(ledger, value);
  if (killed || figure.drained) return wounded;
  // With fewer hit points than wounds, one number of them goes with several numbers of wounds.
  const agrees = wounded === woundsTaken(figure) || value === ceiling(ledger, ledger.wounds - woundsTaken(figure));
  return agrees || figure.doomed ? null : wounded;
}

type Upkeep = CommandOf<"upkeep">;

/** Adds the damage and the healing that were done on the sheets to a survey's `upkeep`. Null if there is none. */
export function withSheets(upkeep: Upkeep, options: Options, accounts: [Figure, Account][]): Upkeep | null {
  const news = accounts.flatMap(([figure, account]) => {
    const wounded = woundsOnSheet(figure, account);
    return wounded === null ? [] : { figure, wounded };
  });
  if (!news.length) return null;
  const dying = news.filter(
    ({ figure, wounded }) => wounded === stat(figure, "wounds") && !deathWaits(options, figure),
  );
  const defeated = [...new Set([...(upkeep.defeated ?? []), ...dying.map(({ figure }) => figure.id)])];
  const revived = news.filter(({ figure }) => figure.out === "killed").map(({ figure }) => figure.id);
  return {
    ...upkeep,
    sheets: news.map(({ figure, wounded }) => ({ id: figure.id, wounded })),
    ...(defeated.length > 0 && { defeated }),
    ...(revived.length > 0 && { revived }),
  };
}
