import * as v from "valibot";
import { putAway } from "../../../foundry/lifecycle.ts";
import { exportRecord, writeReport } from "../../../foundry/records.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { t, templatePath } from "../../../foundry/text.ts";
import { modifierSchema } from "../../../rules/skirmish/profile.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";
import { pointFrom } from "../../../ui/canvas/spotlight.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { DominoesWindow, isChecked, type Actions, type Fields } from "../../../ui/shared/window.ts";
import { hideOdds, showOdds } from "../canvas/odds-card.ts";
import { AFTER_MAP, aimAt, holdFire, moveOn, select } from "../controls.ts";
import { PACE_NAMES, stepOpponent } from "../documents/autoplay.ts";
import { sideIn, type RunningSkirmish } from "../documents/figures.ts";
import { intentOf, uiStateOf, type Intent } from "../ui-state.ts";
import { sideName } from "../wording.ts";
import { showSetup, showUmpire } from "./lazy.ts";
import { panelContext, type PanelContext } from "./panel-context.ts";

/** Says whose go it is and why, and offers all that this user may do. A whole game can be played from it. */
export class SkirmishPanel extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-skirmish",
    classes: ["dominoes-panel"],
    window: { title: "DOMINOES.games.skirmish.name", icon: "fa-solid fa-crosshairs" },
    position: { width: 290, top: 90, left: 110 },
  };
  static override PARTS = {
    panel: { template: templatePath("skirmish/panel"), scrollable: ["", ".dominoes-pickable", ".dominoes-targets"] },
  };

  constructor(public running: RunningSkirmish) {
    super();
  }

  protected override readonly actions: Actions = {
    select: ({ figure }) => figure && select(this.running, figure),
    aim: ({ target }) => target && aimAt(this.running, target),
    finish: () => holdFire(this.running),
    next: () => moveOn(this.running),
    undo: ({ entry }) => this.running.undo(Number(entry)),
    rematch: () => showSetup(this.running.combat),
    hold: ({ side }) => side && this.#toggleHold(side),
    choose: (data) => this.#choose(data),
    nudge: ({ by }) => {
      const modifier = intentOf(this.running).modifier + Number(by);
      if (v.is(modifierSchema, modifier)) this.#intend({ modifier });
    },
    look: () => this.#intend({ looking: true }),
    more: () => {
      uiStateOf(this.running).listedWhole = true;
      this.redraw();
    },
    confirm: ({ figure }) => figure && this.running.send({ do: "confirm", figure }),
    spare: ({ figure }) => figure && this.running.send({ do: "overrule", figure, result: "pinned" }),
    concede: ({ side }) => side && this.#concede(side),
    step: () => stepOpponent(this.running),
    umpire: () => showUmpire(this.running),
    record: () => exportRecord(this.running),
    report: () => writeReport(this.running),
    putAway: () => this.#putAway(),
  };

  protected override readonly fields: Fields = {
    override: (field) => this.#intend({ override: isChecked(field) }),
    pace: ({ value }) => {
      const pace = PACE_NAMES.find((each) => each === value);
      return pace && game.settings.set("dominoes", "opponentPace", pace);
    },
  };

  readonly #redrawSoon = foundry.utils.debounce(() => super.redraw(), AFTER_MAP);

  override redraw(): void {
    hideOdds();
    this.#redrawSoon();
  }

  protected context(): PanelContext {
    return panelContext(this.running);
  }

  protected override shows(running: RunningGame): boolean {
    return running === this.running;
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    const preview = (event: Event): void => {
      const button = (event.target as Element).closest<HTMLElement>("[data-target]");
      if (!button?.dataset.target) return hideOdds();
      const { x, width } = element.getBoundingClientRect();
      const beside = new DOMRect(x, button.getBoundingClientRect().y, width, 0);
      showOdds(this.running, button.dataset.target, beside, element.ownerDocument);
    };
    pointFrom(element);
    for (const type of ["pointerover", "focusin", "pointerleave"]) element.addEventListener(type, preview);
    return [hideOdds];
  }

  #toggleHold(side: string): Promise<boolean> {
    const { view } = this.running;
    return this.running.send({ do: "hold", turn: view.turn, side, hold: !sideIn(view, side)?.holding });
  }

  async #choose({ side, figure, slot, tile }: DOMStringMap): Promise<void> {
    if (!side || !v.is(tileSchema, tile)) return;
    const { turn } = this.running.view;
    // A tile for the first move is no figure's.
    await this.running.send({ do: "choose", turn, side, figure: figure || undefined, slot: Number(slot), tile });
  }

  async #concede(side: string): Promise<void> {
    const { running } = this;
    const question = t("DOMINOES.skirmish.panel.concedeAsk", { side: sideName(running.view, side) });
    const sure = await confirmed("DOMINOES.skirmish.panel.concede", question);
    if (sure) await running.send({ do: "concede", side });
  }

  async #putAway(): Promise<void> {
    const { running } = this;
    if (!running.view.ending) {
      const sure = await confirmed("DOMINOES.skirmish.panel.putAway", t("DOMINOES.skirmish.panel.putAwayAsk"));
      if (!sure) return;
    }
    await putAway(running);
  }

  #intend(change: Partial<Intent>): void {
    Object.assign(intentOf(this.running), change);
    this.redraw();
  }
}
