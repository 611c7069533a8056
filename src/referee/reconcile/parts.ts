import type { GameTypes, Outline, Refusal } from "../../rules/game.ts";
import type { Claim } from "../claim.ts";
import type { HouseCommand } from "../messages.ts";
import type { Followers, Store, Tab } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Access } from "../secrets/access.ts";

export interface ReconcilerParts<T extends GameTypes, Content> {
  id: string;
  game: Outline<T>;
  tab: Tab;
  store: Store;
  claim: Claim<T>;
  reading(): Reading<T> | null;
  followers: Followers<T, Content>;
  secrets: Access<T>;
  send(command: T["command"] | HouseCommand): Promise<Refusal | null>;
}
