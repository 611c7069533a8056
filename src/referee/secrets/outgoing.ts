import * as v from "valibot";
import { refuse, type GameTypes, type Outline, type Refusal } from "../../rules/game.ts";
import { invalid } from "../../rules/invalid.ts";
import { LIMITS } from "../../rules/limits.ts";
import { houseCommandSchema, type Reply, type Request } from "../messages.ts";
import type { Tab } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Access } from "./access.ts";
import { isInPlay, sealingOf } from "./sealing.ts";

/** Keeps a game's secrets out of the requests and replies that this tab puts on the socket. */
export class Outgoing<T extends GameTypes> {
  constructor(
    private readonly parts: { id: string; game: Outline<T>; tab: Tab },
    private readonly secrets: Access<T>,
  ) {}

  /** A command that cannot be read cannot be sealed, and may hold a secret all the same. */
  unsendable(reading: Reading<T>, command: unknown): Refusal | undefined {
    const { game, tab } = this.parts;
    const hasSecrets = Object.keys(reading.parted.locks).length && isInPlay(game, reading);
    if (!hasSecrets || v.is(houseCommandSchema, command)) return undefined;
    if (JSON.stringify(command).length > LIMITS.command) return refuse("DOMINOES.referee.tooLarge");
    const parsed = v.safeParse(game.schemas.command, command, { abortEarly: true });
    if (!parsed.success) return invalid(parsed.issues);
    // A player who has just lost their seat has no key to seal with, and may still have their side's secret in hand.
    const isSeated = tab.person(tab.user).gm || game.players(reading.head.state).includes(tab.user);
    if (!isSeated && sealingOf(game, reading, command)) return refuse("DOMINOES.referee.noSeat");
    const { locked, seeking } = this.secrets.standing;
    const part = locked.length && !seeking ? sealingOf(game, reading, command)?.part : undefined;
    const own = locked.find(({ side, needed }) => needed && side === part);
    if (own) this.secrets.seek();
    return own && refuse(own.damaged ? "DOMINOES.referee.sealBroken" : "DOMINOES.referee.locked", { name: own.name });
  }

  /** Undefined while its key is on the way. The request is then sent at its next repeat. */
  request(reading: Reading<T> | null, request: Request): Request | undefined {
    const sealing = reading && sealingOf(this.parts.game, reading, request.command);
    if (!reading || !sealing) return request;
    return this.secrets.vault?.requests.seal(reading, request, sealing, this.parts.tab.user);
  }

  reply(reading: Reading<T> | null, request: Request, refusal: Refusal | null): Reply {
    const sealed = refusal && reading && this.secrets.vault?.requests.sealRefusal(reading, request, refusal);
    const told = sealed ?? (refusal && { refusal });
    return { type: "reply", table: this.parts.id, id: request.id, ...told };
  }
}
