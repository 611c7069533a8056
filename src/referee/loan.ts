import * as v from "valibot";

const loanSchema = v.object({
  /** Each row's initiative before the game first wrote to it. */
  rows: v.array(v.object({ id: v.string(), initiative: v.nullable(v.number()) })),
  /** The round, and the combatant whose turn it was. */
  pointer: v.optional(v.object({ round: v.number(), current: v.optional(v.string()) })),
});

/** What a game has borrowed of its encounter, and has yet to give back. */
export type Loan = v.InferOutput<typeof loanSchema>;

/** A loan is stored as JSON, so that each write replaces it whole. */
export const NO_LOAN = JSON.stringify({ rows: [] } satisfies Loan);

/** A game that began without keeping a loan has none: its encounter's own numbers are long gone. */
export function readLoan(json: string | undefined): Loan | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), loanSchema), json);
  return parsed.success ? parsed.output : undefined;
}
