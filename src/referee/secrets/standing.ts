import type { Part } from "../../rules/secrecy.ts";

interface NamedPart extends Pick<Part, "side" | "name" | "needed"> {
  /** It is the side's briefing, not its orders or tiles. */
  briefing: boolean;
}

/** A part that this tab's user may read, and that this tab cannot open. */
export interface LockedPart extends NamedPart {
  /** Its key is here, but what is stored has been changed or moved. */
  damaged: boolean;
  /** The other users whose browsers may have its key. */
  holders: string[];
}

/** How one tab stands with a game's secrets. */
export interface Standing {
  locked: LockedPart[];
  /** It is still loading the cipher or asking other browsers, so what is locked may open in a moment. */
  seeking: boolean;
  /** The parts of a game in play whose key, for all that this browser knows, is nowhere else. */
  alone: NamedPart[];
}

export const NO_SECRETS: Standing = { locked: [], seeking: false, alone: [] };
