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

/** Where a window stands. */
export interface Dock {
  left: number;
  top: number;
  width: number;
}

/** The set-up that a force list is opened from. */
export interface SetupHost {
  draft: SetupDraft;
  /** Folds the set-up, and gives the place below it. */
  makeRoom(): Promise<Dock>;
  adopt(tokens: Token[]): void;
  listClosed(): void;
}

export type ForceListTool = (host: SetupHost) => Promise<void>;

let tool: ForceListTool | undefined;

export function offerInSetup(forceLists: ForceListTool): void {
  tool = forceLists;
}

export async function openForceLists(host: SetupHost): Promise<void> {
  await tool?.(host);
}
