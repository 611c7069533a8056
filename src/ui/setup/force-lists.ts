import type { SetupDraft } from "../../foundry/encounter/setup-draft.ts";
import type { ForceRow, ListKind } from "../../rules/forces/kind.ts";

type Token = TokenDocument.Implementation;

/** How the rows of one game's list become tokens, and tokens rows. */
export interface ForceListKind<P = Record<string, unknown>, Field extends string = keyof P & string> extends ListKind<
  P,
  Field
> {
  /** The game's, by which its texts are found under `DOMINOES.forces`. */
  name: string;
  /** A row is one unit: its tokens stand side by side, face the enemy and share a name. */
  units: boolean;
  /** Our flags on a new token. */
  flags(name: string, profile: P): Record<string, unknown>;
  profileOf(token: Token, draft: SetupDraft): P;
  /** Enemies must be placed further from such troops than this many inches. */
  reach(profile: P): number;
  /** Makes rows from rows of one token each. */
  gather(singles: ForceRow<P>[]): ForceRow<P>[];
}

/** Gives placed tokens to the set-up that asked for them. */
export type Adopt = (tokens: Token[]) => void;

export type ForceListTool = (draft: SetupDraft, adopt: Adopt) => Promise<void>;

let tool: ForceListTool | undefined;

export function offerInSetup(forceLists: ForceListTool): void {
  tool = forceLists;
}

export async function openForceLists(draft: SetupDraft, adopt: Adopt): Promise<void> {
  await tool?.(draft, adopt);
}
