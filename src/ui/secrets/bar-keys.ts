import type { RunningGame } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import { confirmed } from "../shared/confirm.ts";
import type { Actions } from "../shared/window.ts";
import { LockedNotice, type LockedContext } from "./locked.ts";
import { RecoveryOffer, type Offer } from "./offer.ts";
import { pickRecoveryFile, saveRecoveryFile } from "./recovery.ts";

/** For `secrets/notice` and the bar's tools. */
export interface KeysContext {
  locked: LockedContext | null;
  offer: Offer;
}

async function startAfresh(running: RunningGame, side?: string): Promise<void> {
  const part = running.secrets.locked.find((each) => each.needed && each.side === side);
  if (!part) return;
  const key = running.rules.name === "orders" ? "DOMINOES.secrets.afresh.orders" : "DOMINOES.secrets.afresh.tiles";
  const sure = await confirmed("DOMINOES.secrets.afresh.title", t(key, { side: part.name }));
  if (sure) await running.send({ do: "afresh", side: part.side });
}

/** All that a turn bar shows of keys, and what its buttons do. */
export class BarKeys {
  readonly #notice = new LockedNotice();
  readonly #offer: RecoveryOffer;

  constructor(
    private readonly shown: () => RunningGame,
    private readonly redraw: () => void,
  ) {
    this.#offer = new RecoveryOffer(redraw);
  }

  readonly actions: Actions = {
    saveKeys: saveRecoveryFile,
    loadKeys: (_data, button) => pickRecoveryFile(button),
    declineKeys: () => this.#offer.decline(this.shown()),
    afresh: ({ side }) => startAfresh(this.shown(), side),
    seekKeys: () => {
      this.shown().seekKeys();
      this.redraw();
    },
    dismissLocked: () => {
      this.#notice.dismiss();
      this.redraw();
    },
  };

  context(): KeysContext {
    const running = this.shown();
    return { locked: this.#notice.of(running), offer: this.#offer.of(running) };
  }
}
