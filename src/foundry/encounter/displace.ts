import { dotted } from "../gaps.ts";

type Token = TokenDocument.Implementation;

/** Where a token is to stand, in the terms of its own data. What is left out stays as it is. */
export interface Placement {
  x: number;
  y: number;
  rotation?: number;
  elevation?: number;
  level?: string;
}

/** Puts tokens in their places at once, whatever lies between. It is nobody's move, and no game judges it. */
export async function displace(places: ReadonlyMap<Token, Placement>): Promise<void> {
  for (const scene of new Set([...places.keys()].map((token) => token.parent))) {
    const updates = [...places].flatMap(([token, place]) =>
      token.parent === scene ? { _id: token.id, ...place } : [],
    );
    await scene?.updateEmbeddedDocuments("Token", updates.map(dotted));
  }
}
