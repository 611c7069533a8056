import * as v from "valibot";

/** Foundry's level of ownership at which a user may move a token. */
export const OWNER = 3;

/** By user: the level that they had, null if none was set for them, and the games for which they own it now. */
export const loansSchema = v.record(
  v.string(),
  v.object({ before: v.nullable(v.picklist([-1, 0, 1, 2])), games: v.array(v.string()) }),
);
export type Loans = v.InferOutput<typeof loansSchema>;

/** An actor, or an unlinked token, whose levels lie over those of its actor. */
export interface Ownable {
  key: string;
  /** By user id, with `default` for everyone else. */
  levels: Record<string, number | undefined>;
  loans: Loans;
}

/** A piece whose actor may be lent. */
export interface Stake {
  actor: Ownable;
  /** Left out for a linked token. */
  token?: Ownable;
  /** The players who are seated on its side. */
  players: string[];
  /** Every seated player gets a placeholder. Any other actor is lent only if none of them owns it. */
  placeholder: boolean;
}

export interface LoanChange {
  key: string;
  /** The levels to set, by user. Null removes the user's entry. */
  levels: Record<string, number | null>;
  /** All of the ownable's loans afterwards. */
  loans: Loans;
}

/** The level that is set for a user on an ownable, loans apart. */
function ownLevel({ levels, loans }: Ownable, user: string): number | undefined {
  const loan = loans[user];
  return loan && levels[user] === OWNER ? (loan.before ?? undefined) : levels[user];
}

/** Whether a user could move a piece if nothing were lent. */
export function ownsOutright({ actor, token }: Pick<Stake, "actor" | "token">, user: string): boolean {
  const layers = token ? [token, actor] : [actor];
  const levels = [...layers.map((ownable) => ownLevel(ownable, user)), ...layers.map(({ levels }) => levels.default)];
  return levels.find((level) => level !== undefined) === OWNER;
}

function borrowers(stake: Stake): string[] {
  const lacking = stake.players.filter((user) => !ownsOutright(stake, user));
  return stake.placeholder || lacking.length === stake.players.length ? lacking : [];
}

/** A level that the GM has set on a token hides the one on its actor. */
function overrides(token: Ownable | undefined, user: string): boolean {
  return !!token && ownLevel(token, user) !== undefined;
}

/** Who is to borrow each ownable, by its key. An actor that enemies share is lent token by token. */
function wantedBy(stakes: Stake[]): Map<string, string[]> {
  const claims = new Map<string, { token?: Ownable; users: string[] }[]>();
  for (const stake of stakes) {
    const others = claims.get(stake.actor.key) ?? [];
    others.push({ token: stake.token, users: borrowers(stake) });
    claims.set(stake.actor.key, others);
  }
  const wanted = new Map<string, string[]>();
  for (const [actor, pieces] of claims) {
    const everyone = [...new Set(pieces.flatMap(({ users }) => users))];
    const hasAll = (user: string): boolean =>
      pieces.every(({ token, users }) => users.includes(user) && !overrides(token, user));
    const hasLinked = (user: string): boolean => pieces.some(({ token, users }) => !token && users.includes(user));
    const whole = everyone.filter((user) => hasAll(user) || hasLinked(user));
    wanted.set(actor, whole);
    for (const { token, users } of pieces) {
      const rest = users.filter((user) => !whole.includes(user) || overrides(token, user));
      if (token) wanted.set(token.key, rest);
    }
  }
  return wanted;
}

/** `wanted` is undefined for an ownable that has no part in this game. */
function settle(ownable: Ownable, game: string, wanted: string[] | undefined): LoanChange | null {
  const change: LoanChange = { key: ownable.key, levels: {}, loans: { ...ownable.loans } };
  const isOurs = (games: string[]): boolean => (games.length ? games.includes(game) : !!wanted);
  const owed = wanted?.filter((user) => !ownable.loans[user]?.games.includes(game)) ?? [];
  const due = Object.entries(ownable.loans).filter(([user, { games }]) => isOurs(games) && !wanted?.includes(user));
  if (!owed.length && !due.length) return null;

  for (const user of owed) {
    const before = v.parse(v.fallback(loansSchema.value.entries.before, null), ownLevel(ownable, user));
    change.loans[user] = { before, games: [...(ownable.loans[user]?.games ?? []), game] };
    change.levels[user] = OWNER;
  }
  const repaid = new Set<string>();
  for (const [user, { before, games }] of due) {
    const others = games.filter((id) => id !== game);
    change.loans[user] = { before, games: others };
    if (others.length) continue;
    // Any other level is the GM's doing since.
    if (ownable.levels[user] === OWNER) change.levels[user] = before;
    repaid.add(user);
  }
  return { ...change, loans: Object.fromEntries(Object.entries(change.loans).filter(([user]) => !repaid.has(user))) };
}

/** What one game has to lend and take back. `onLoan` are the ownables that have loans now, for any game. */
export function planLoans(game: string, stakes: Stake[], onLoan: Ownable[]): LoanChange[] {
  const wanted = wantedBy(stakes);
  const staked = stakes.flatMap(({ actor, token }) => (token ? [actor, token] : [actor]));
  const ownables = new Map([...onLoan, ...staked].map((ownable) => [ownable.key, ownable]));
  return [...ownables.values()].flatMap((ownable) => settle(ownable, game, wanted.get(ownable.key)) ?? []);
}

/** A placeholder's first owners have it on loan from whichever game it next plays in. */
export function firstLoans(players: string[]): Loans {
  return Object.fromEntries(players.map((user) => [user, { before: null, games: [] }]));
}
