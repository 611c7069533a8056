import * as v from "valibot";
import { exportRecord, writeReport } from "../../../foundry/records.ts";
import { PACE_NAMES, stepOpponent } from "../documents/autoplay.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { putAway } from "../../../foundry/lifecycle.ts";
import { t, templatePath } from "../../../foundry/text.ts";
import { modifierSchema } from "../../../rules/skirmish/profile.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";
import { pointFrom } from "../../../ui/canvas/spotlight.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../../../ui/shared/window.ts";
import { AFTER_MAP, aimAt, holdFire, intentOf, moveOn, select, sideIn, type Intent } from "../intent.ts";
import { hideOdds, showOdds } from "../canvas/odds-card.ts";
import { panelContext } from "./panel-context.ts";
import { showSetup } from "./show-setup.ts";
import { UmpireWindow } from "./umpire-window.ts";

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

  readonly #listedWhole = new WeakSet<RunningSkirmish>();

  constructor(public running: RunningSkirmish) {
    super();
  }

  protected override readonly actions: Actions = {
    select: ({ figure = "" }) => select(this.running, figure),
    aim: ({ target = "" }) => aimAt(this.running, target),
    finish: () => holdFire(this.running),
    next: () => moveOn(this.running),
    undo: ({ entry }) => this.running.undo(Number(entry)),
    rematch: () => showSetup(this.running.combat),
    hold: ({ side = "" }) => {
      const { view } = this.running;
      return this.running.send({ do: "hold", turn: view.turn, side, hold: !sideIn(view, side)?.holding });
    },
    choose: ({ side = "", figure, slot, tile }) =>
      v.is(tileSchema, tile) &&
      this.running.send({
        do: "choose",
        turn: this.running.view.turn,
        side,
        figure: figure || undefined,
        slot: Number(slot),
        tile,
      }),
    nudge: ({ by }) => {
      const modifier = intentOf(this.running).modifier + Number(by);
      if (v.is(modifierSchema, modifier)) this.#intend({ modifier });
    },
    look: () => this.#intend({ looking: true }),
    more: () => {
      this.#listedWhole.add(this.running);
      this.redraw();
    },
    confirm: ({ figure = "" }) => this.running.send({ do: "confirm", figure }),
    spare: ({ figure = "" }) => this.running.send({ do: "overrule", figure, result: "pinned" }),
    concede: async ({ side = "" }) => {
      const question = t("DOMINOES.skirmish.panel.concedeAsk", { side: sideIn(this.running.view, side)?.name ?? "" });
      if (await confirmed("DOMINOES.skirmish.panel.concede", question))
        await this.running.send({ do: "concede", side });
    },
    step: () => stepOpponent(this.running),
    umpire: () => UmpireWindow.open(this.running),
    record: () => exportRecord(this.running),
    report: () => writeReport(this.running),
    putAway: async () => {
      const sure =
        this.running.view.ending ??
        (await confirmed("DOMINOES.skirmish.panel.putAway", t("DOMINOES.skirmish.panel.putAwayAsk")));
      if (sure) await putAway(this.running);
    },
  };

  readonly #redrawSoon = foundry.utils.debounce(() => super.redraw(), AFTER_MAP);

  override redraw(): void {
    hideOdds();
    this.#redrawSoon();
  }

  protected context(): object {
    return panelContext(this.running, this.#listedWhole.has(this.running));
  }

  protected override shows(running: RunningGame): boolean {
    return running === this.running;
  }

  protected override changed(name: string, field: Field): unknown {
    const pace = name === "pace" && PACE_NAMES.find((each) => each === field.value);
    if (pace) return game.settings.set("dominoes", "opponentPace", pace);
    return this.#intend({ override: valueOf(field) === true });
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    const preview = (event: Event): void => {
      const button = (event.target as Element).closest<HTMLElement>("[data-target]");
      if (!button?.dataset.target) return hideOdds();
      const { x, width } = element.getBoundingClientRect();
      showOdds(
        this.running,
        button.dataset.target,
        new DOMRect(x, button.getBoundingClientRect().y, width, 0),
        element.ownerDocument,
      );
    };
    pointFrom(element);
    for (const type of ["pointerover", "focusin", "pointerleave"]) element.addEventListener(type, preview);
    return [hideOdds];
  }

  #intend(change: Partial<Intent>): void {
    Object.assign(intentOf(this.running), change);
    this.redraw();
  }
}
