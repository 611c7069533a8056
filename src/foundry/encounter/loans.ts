import * as v from "valibot";
import { deletion, dotted } from "../compat.ts";
import { flagOf, writeFlags } from "../flags.ts";
import { isPlaceholder, playersOn, worldActorOf } from "./ownership.ts";
import { firstLoans, loansSchema, OWNER, ownsOutright, planLoans } from "./loan-plan.ts";
import type { Ownable, LoanChange, Loans, Stake } from "./loan-plan.ts";
import type { RunningGame } from "../running-game.ts";

type Token = TokenDocument.Implementation;
type Lendable = Actor.Implementation | Token;

const storedLoans = v.fallback(v.pipe(v.string(), v.parseJson(), loansSchema), {});
const actorIds = v.fallback(v.array(v.string()), []);

/** Two games may lend one actor, so each plans its writes only when those before it have landed. */
let queue: Promise<unknown> = Promise.resolve();

function levelsPath(document: Lendable): string {
  return document.documentName === "Token" ? "delta.ownership" : "ownership";
}

function hasLoans(document: Lendable): boolean {
  return !!document.flags.dominoes?.loans;
}

function isUnflaggedPlaceholder(document: Lendable): document is Actor.Implementation {
  return document.documentName === "Actor" && !flagOf(document, "placeholder") && isPlaceholder(document);
}

function loansOn(document: Lendable): Loans {
  if (hasLoans(document)) return v.parse(storedLoans, flagOf(document, "loans"));
  if (!isUnflaggedPlaceholder(document)) return {};
  const owners = Object.keys(document.ownership).filter((id) => document.ownership[id] === OWNER);
  return firstLoans(playersOn({ users: owners }));
}

/** Reads each document once, and finds it again by its ownable's key. */
class Ledger {
  readonly #read = new Map<string, { ownable: Ownable; document: Lendable }>();

  ownable(document: Lendable): Ownable {
    const key = document.uuid;
    const known = this.#read.get(key);
    if (known) return known.ownable;
    const levels = foundry.utils.getProperty(document._source, levelsPath(document)) ?? {};
    const ownable = { key, levels: { ...levels }, loans: loansOn(document) };
    this.#read.set(key, { ownable, document });
    return ownable;
  }

  ownablesOf(token: Token, actor: Actor.Implementation): Pick<Stake, "actor" | "token"> {
    return { actor: this.ownable(actor), token: token.actorLink ? undefined : this.ownable(token) };
  }

  /** Loans outlive their game's encounter, so they are sought in the whole world. */
  onLoan(): Ownable[] {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(hasLoans));
    return [...game.actors.filter(hasLoans), ...tokens].map((document) => this.ownable(document));
  }

  /** The level and its record go in one update, so that no crash can part them. */
  async write(changes: LoanChange[]): Promise<void> {
    const batches = new Map<Scene.Implementation | null, never[]>();
    for (const { key, levels, loans } of changes) {
      const document = this.#read.get(key)?.document;
      if (!document) continue;
      const update = { _id: document.id };
      const set = (path: string, value: unknown): unknown =>
        Object.assign(update, value === null ? deletion(path) : { [path]: value });
      for (const [user, level] of Object.entries(levels)) set(`${levelsPath(document)}.${user}`, level);
      set("flags.dominoes.loans", Object.keys(loans).length ? JSON.stringify(loans) : null);
      if (isUnflaggedPlaceholder(document)) set("flags.dominoes.placeholder", true);
      const scene = document.documentName === "Token" ? document.parent : null;
      batches.set(scene, [...(batches.get(scene) ?? []), dotted(update)]);
    }
    for (const [scene, updates] of batches) {
      if (scene) await scene.updateEmbeddedDocuments("Token", updates);
      else await Actor.implementation.updateDocuments(updates);
    }
  }
}

/** The ids of the GM's own actors that the game on this encounter may lend. */
export function agreedLoans(combat: Combat.Implementation | null): string[] {
  return v.parse(actorIds, combat && flagOf(combat, "lendable"));
}

/** The GM's word is kept on the encounter, where no player can write. */
export async function agreeLoans(combat: Combat.Implementation, actors: string[]): Promise<void> {
  if (agreedLoans(combat).join() === actors.join()) return;
  await writeFlags(combat, { lendable: actors }, [], { render: false });
}

/** The players whose character a token is: those who own its linked actor with no loan, or who have it as their own. */
export function characterOwners(token: Token): string[] {
  const actor = token.actorLink ? worldActorOf(token) : undefined;
  if (!actor || isPlaceholder(actor)) return [];
  const ownables = new Ledger().ownablesOf(token, actor);
  const owners = game.users.filter(({ id, isGM }) => !isGM && ownsOutright(ownables, id));
  const assigned = owners.filter(({ character }) => character === actor);
  return (assigned.length ? assigned : owners).map(({ id }) => id).sort();
}

/** The GM's own actors of those tokens that none of `users` could move without a loan. */
export function actorsToLend(tokens: Token[], users: string[]): Actor.Implementation[] {
  const players = playersOn({ users });
  const gmSeated = users.some((id) => game.users.get(id)?.isGM);
  if (!players.length || gmSeated) return [];
  const ledger = new Ledger();
  const actors = tokens.flatMap((token) => {
    const actor = worldActorOf(token);
    if (!actor || isPlaceholder(actor) || characterOwners(token).length) return [];
    return players.some((user) => ownsOutright(ledger.ownablesOf(token, actor), user)) ? [] : [actor];
  });
  return [...new Set(actors)];
}

/** While a finished game is on show its players keep their placeholders, or a scene with vision would go black. */
function stakesOf(running: RunningGame, ledger: Ledger): Stake[] {
  const { combat } = running;
  if (!combat || !running.open) return [];
  const agreed = new Set(running.inPlay ? agreedLoans(combat) : []);
  return [...running.pieces].flatMap(([id, users]) => {
    const token = combat.combatants.get(id)?.token;
    const actor = token && worldActorOf(token);
    if (!token || !actor) return [];
    const placeholder = isPlaceholder(actor);
    if (!placeholder && (!agreed.has(actor.id) || characterOwners(token).length)) return [];
    return { ...ledger.ownablesOf(token, actor), players: playersOn({ users }), placeholder };
  });
}

function carryOut(plan: (ledger: Ledger) => LoanChange[]): Promise<void> {
  const write = (): Promise<void> => {
    const ledger = new Ledger();
    return ledger.write(plan(ledger));
  };
  const written = queue.then(write, write);
  queue = written;
  return written;
}

/** The writes that make ownership follow a game's seats, and give it back when the game ends. */
export function* ownershipWrites(running: RunningGame): Iterable<Promise<unknown>> {
  const plan = (ledger: Ledger): LoanChange[] => planLoans(running.id, stakesOf(running, ledger), ledger.onLoan());
  if (plan(new Ledger()).length) yield carryOut(plan);
}

/** Takes back what was lent for the game with this id or, given none, for any game. */
export async function returnLoans(id?: string): Promise<void> {
  const loans = new Ledger().onLoan().flatMap((ownable) => Object.values(ownable.loans));
  for (const each of id ? [id] : new Set(loans.flatMap(({ games }) => games))) {
    await carryOut((ledger) => planLoans(each, [], ledger.onLoan()));
  }
}
