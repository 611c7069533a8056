import * as v from "valibot";
import type { Writes } from "../../../referee/reconcile/writes.ts";
import { ledgerSchema, sheetChange, type Account, type Ledger } from "../../../rules/skirmish/hit-points.ts";
import type { Figure } from "../../../rules/skirmish/state.ts";
import { deletion, dotted } from "../../../foundry/compat.ts";
import { shownOn } from "../../../foundry/encounter/marks.ts";
import { isPlaceholder } from "../../../foundry/encounter/ownership.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { readable } from "../../../foundry/registry.ts";
import { notify, t } from "../../../foundry/text.ts";
import { hitPointsOf, type HitPoints } from "../sheets/hit-points.ts";
import { combatantOf, tokenOf, type RefereedSkirmish } from "./figures.ts";

type Actor = globalThis.Actor.Implementation;

interface Sheet {
  figure: Figure;
  actor: Actor;
  account: Account & HitPoints;
}

const storedLedger = v.pipe(v.string(), v.parseJson(), ledgerSchema);

/** The figures whose sheets would not take a write, and those of which the GM has heard. Both by `keyOf`. */
const refused = new Set<string>();
const told = new Set<string>();

function keyOf(running: RefereedSkirmish, { id }: Figure): string {
  return `${running.id}/${id}`;
}

function tellOnce(running: RefereedSkirmish, figures: Figure[], why: string): void {
  const fresh = figures.filter((figure) => !told.has(keyOf(running, figure)));
  for (const figure of fresh) told.add(keyOf(running, figure));
  const names = t.list(fresh.map(({ id, name }) => name ?? id));
  if (fresh.length) notify(t(why, { names }), "warn");
}

/** An unlinked token inherits the flags of its actor, whose ledger is another figure's. */
function ledgerOn(actor: Actor, running: RefereedSkirmish, figure: Figure): Ledger | undefined {
  const parsed = v.safeParse(storedLedger, flagOf(actor, `wounds.${running.id}`));
  return parsed.success && parsed.output.figure === figure.id ? parsed.output : undefined;
}

/** The figures with real actors. A placeholder has no sheet to speak of. */
function actorsOf(running: RefereedSkirmish): [Figure, Actor][] {
  if (!running.state.options.hitPoints) return [];
  return running.state.figures.flatMap((figure): [Figure, Actor][] => {
    const actor = tokenOf(running, figure.id)?.actor;
    return actor && !isPlaceholder(actor) ? [[figure, actor]] : [];
  });
}

/** Figures that are linked to one actor between them leave its sheet alone. */
function sheetsOf(running: RefereedSkirmish, actors: [Figure, Actor][]): Sheet[] {
  const holders = new Map<Actor, number>();
  for (const [, actor] of actors) holders.set(actor, (holders.get(actor) ?? 0) + 1);
  return actors.flatMap(([figure, actor]) => {
    const hitPoints = hitPointsOf(actor);
    if (!hitPoints || holders.get(actor) !== 1 || refused.has(keyOf(running, figure))) return [];
    return { figure, actor, account: { ...hitPoints, ledger: ledgerOn(actor, running, figure) } };
  });
}

/** What the survey reads off the sheets. Healing after the fight does not take it up again. */
export function accountsOf(running: RefereedSkirmish): [Figure, Account][] {
  if (!running.inPlay) return [];
  return sheetsOf(running, actorsOf(running)).map(({ figure, account }) => [figure, account]);
}

/** A finished game still takes its last wounds, but opens no ledger and leaves alone what another game plays. */
function mayWrite(running: RefereedSkirmish, { figure, account }: Sheet): boolean {
  if (running.inPlay) return true;
  const token = tokenOf(running, figure.id);
  return !!account.ledger && !!token && !pieceOf(token);
}

/** Some game systems mark an actor dead at no hit points. Ahead of the game's own mark, that would pass for the GM's. */
function awaitsMark(running: RefereedSkirmish, { figure, actor }: Sheet): boolean {
  return figure.out === "killed" && !shownOn(combatantOf(running, figure.id), actor).fallen;
}

function oldLedgers(actor: Actor): Record<string, unknown> {
  const old = Object.keys(flagOf(actor, "wounds") ?? {}).filter((id) => !readable.get(id)?.open);
  return Object.fromEntries(old.flatMap((id) => Object.entries(deletion(`flags.dominoes.wounds.${id}`))));
}

/** One write holds the hit points and the ledger, and both as they are to be, so that making it twice is harmless. */
async function write(running: RefereedSkirmish, sheet: Sheet, value: number, ledger: Ledger): Promise<void> {
  const { figure, actor, account } = sheet;
  const flag = `wounds.${running.id}`;
  const stored = JSON.stringify(ledger);
  const changes = value !== account.value;
  const update = {
    ...(!account.ledger && oldLedgers(actor)),
    ...(changes && { [account.path]: value }),
    [`flags.dominoes.${flag}`]: stored,
  };
  await actor.update(dotted(update));
  const saved = flagOf(actor, flag) === stored;
  if (saved && !(changes && hitPointsOf(actor)?.value === account.value)) return;
  refused.add(keyOf(running, figure));
  tellOnce(running, [figure], "DOMINOES.hitPoints.refused");
  // Hit points that stayed as they were would be read as healing.
  if (saved) await writeFlags(actor, {}, [flag]);
}

function tellOfUnfollowed(running: RefereedSkirmish, actors: [Figure, Actor][], sheets: Sheet[]): void {
  const followed = sheets.filter(({ account }) => account.ledger ?? account.value > 0).map(({ figure }) => figure);
  const others = actors.map(([figure]) => figure).filter((figure) => !figure.out && !followed.includes(figure));
  tellOnce(running, others, "DOMINOES.hitPoints.unfollowed");
}

/** Brings the sheets into line with the wounds that tiles and rulings have given. */
export function* hitPointWrites(running: RefereedSkirmish): Writes {
  const actors = actorsOf(running);
  const sheets = sheetsOf(running, actors);
  if (running.inPlay) tellOfUnfollowed(running, actors, sheets);
  const writes = sheets.flatMap((sheet) => {
    const change = sheetChange(sheet.figure, sheet.account);
    if (!change || !mayWrite(running, sheet) || awaitsMark(running, sheet)) return [];
    return write(running, sheet, change.value, change.ledger);
  });
  if (writes.length) yield Promise.all(writes);
}
