import * as v from "valibot";
import { notify, t, templatePath } from "../../../foundry/text.ts";
import { offersFor } from "../../../rules/synergy/offers.ts";
import type { Edge } from "../../../rules/synergy/state.ts";
import { pipTotal, tileSchema, type Tile } from "../../../rules/tiles/tile.ts";
import { DominoesWindow, type Actions } from "../../../ui/shared/window.ts";
import { answer, ask, type Answer } from "../documents/asked.ts";
import { seatOf, type RunningEvening } from "../documents/evening.ts";
import { previewModifier } from "../documents/modifiers.ts";
import { unattached, type Roller } from "../documents/rolls.ts";
import { nameOnScreen } from "../documents/speakers.ts";
import { redrawTray } from "./tray.ts";

interface Place {
  on: string;
  end: number;
  host?: Tile;
  synergy: number;
  total: string;
}

interface OffersContext {
  name: string;
  label: string;
  /** Without it the tiles are the hand's. */
  edge?: Edge;
  first: boolean;
  offers: { tile: Tile; natural: number; total: string; places: Place[] }[];
}

/** Every way to play a roll's tile or hand, each one click away. */
class OffersWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-offers",
    classes: ["dominoes-offers"],
    window: { title: "DOMINOES.synergy.offers.title", icon: "fa-solid fa-link" },
    position: { width: 440, top: 70 },
  };

  static override PARTS = { offers: { template: templatePath("synergy/offers"), scrollable: ["ul"] } };

  readonly #evening: RunningEvening;
  readonly #roller: Roller;
  #answered = false;

  constructor(evening: RunningEvening, roller: Roller) {
    super();
    this.#evening = evening;
    this.#roller = roller;
  }

  protected override readonly actions: Actions = {
    place: ({ tile, on, end }) => {
      const to = on ? { on, end: Number(end) } : unattached(this.#evening.view);
      this.#give({ tile: v.parse(tileSchema, tile), to });
    },
    draw: () => this.#give("draw"),
    cancel: () => this.close(),
  };

  #give(given: Answer): void {
    if (!this.#answered) answer(this.#roller.user, given);
  }

  protected override context(): OffersContext {
    const { view } = this.#evening;
    const { user, speaker, label, formula } = this.#roller;
    const seat = seatOf(this.#evening, user);
    const modifier = previewModifier(formula, speaker);
    const total = (score: number): string =>
      typeof modifier === "number" ? t.number(score + modifier) : t("DOMINOES.synergy.sum.unknown", { score });
    const offers = offersFor(view, seat).map(({ tile, links }) => ({
      tile,
      natural: pipTotal(tile),
      total: total(pipTotal(tile)),
      places: links.map((link) => ({
        ...link,
        host: view.chain.find(({ id }) => id === link.on)?.tile,
        total: total(pipTotal(tile) + link.synergy),
      })),
    }));
    return { name: nameOnScreen(speaker, user), label, edge: seat.draws[0]?.edge, first: !view.chain.length, offers };
  }

  async choose(): Promise<Answer> {
    const asked = ask(this.#evening, this.#roller);
    this.show(true);
    redrawTray();
    const given = await asked;
    this.#answered = true;
    await this.close({ animate: false });
    redrawTray();
    return given;
  }

  protected override _onClose(): void {
    super._onClose();
    const [drawn] = seatOf(this.#evening, this.#roller.user).draws;
    if (drawn && !this.#answered) notify(t("DOMINOES.synergy.offers.waits"));
    this.#give("cancel");
  }
}

export function chooseOffer(evening: RunningEvening, roller: Roller): Promise<Answer> {
  return new OffersWindow(evening, roller).choose();
}
