import * as v from "valibot";
import { refuse, type GameTypes, type Outline, type Refusal } from "../../rules/game.ts";
import type { Sealing } from "../../rules/secrecy.ts";
import { refusalSchema, sealedCommandSchema, type Reply, type Request } from "../messages.ts";
import type { Reading } from "../reader.ts";
import type { Key } from "./keys.ts";
import type { Lockbox } from "./lockbox.ts";
import { sealingOf } from "./sealing.ts";

const UNREAD = refuse("DOMINOES.referee.stale");

/** Seals the commands that carry a secret, and the refusals that answer them. */
export class SealedRequests<T extends GameTypes> {
  constructor(
    private readonly game: Outline<T>,
    private readonly box: Lockbox,
  ) {}

  /** Undefined while the key is missing. A box names its sender, so nobody can pass it off as their own. */
  seal(reading: Reading<T>, request: Request, { part, long }: Sealing, user: string): Request | undefined {
    const key = this.#keyFor(reading, part, user);
    if (!key) return undefined;
    const box = this.box.seal(key, ["request", request.id, user], request.command, long ? "long" : "short");
    return { ...request, command: { do: "sealed", ...box } };
  }

  open(request: Request, sender: string): Request | Refusal {
    if (!v.is(sealedCommandSchema, request.command)) return request;
    const command = this.box.open(v.looseObject({ do: v.string() }), ["request", request.id, sender], request.command);
    if (command === "locked") return refuse("DOMINOES.referee.noKey");
    return command === "damaged" ? refuse("DOMINOES.referee.tampered") : { ...request, command };
  }

  /** The referee's own commands reach it unsealed, but its replies go to every tab. */
  sealRefusal(reading: Reading<T>, { id, command }: Request, refusal: Refusal): Pick<Reply, "refusal" | "sealed"> {
    const sealing = sealingOf(this.game, reading, command);
    const wasSealed = v.is(sealedCommandSchema, command);
    if (!wasSealed && !sealing) return { refusal };
    const key = wasSealed ? this.box.key(command.key) : this.box.keyOf(reading.parted.locks[sealing?.part ?? ""]);
    if (!key) return { refusal: wasSealed ? refusal : UNREAD };
    return { refusal: UNREAD, sealed: this.box.seal(key, ["reply", id], refusal, "short") };
  }

  openRefusal({ id, sealed, refusal }: Reply): Refusal | undefined {
    const opened = sealed && this.box.open(refusalSchema, ["reply", id], sealed);
    return typeof opened === "object" ? opened : refusal;
  }

  #partsOf({ head }: Reading<T>, user: string): string[] {
    const parts = Object.entries(this.game.secrecy?.parts(head.state) ?? {});
    return parts.flatMap(([name, { users }]) => (users.includes(user) || this.box.tab.person(user).gm ? name : []));
  }

  /** A command for another's side is sealed with the sender's own key. */
  #keyFor(reading: Reading<T>, part: string, user: string): Key | undefined {
    const own = this.#partsOf(reading, user);
    const [name = ""] = own.includes(part) ? [part] : own;
    return this.box.keyOf(reading.parted.locks[name]);
  }
}
