import * as v from "valibot";
import { putAway } from "../../../foundry/lifecycle.ts";
import { exportRecord, writeReport } from "../../../foundry/records.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { t, templatePath } from "../../../foundry/text.ts";
import { modifierSchema } from "../../../rules/fight/numbers.ts";
import { weaponsLeft } from "../../../rules/skirmish/profile.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";
import { pointFrom } from "../../../ui/canvas/spotlight.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { isChecked, type Actions, type Fields } from "../../../ui/shared/window.ts";
import { bringIntoView } from "../../../ui/turn-bar/into-view.ts";
import { barParts, TurnBar } from "../../../ui/turn-bar/turn-bar.ts";
import { hideOdds, showOdds } from "../canvas/odds-card.ts";
import { AFTER_MAP, aimAt, holdFire, moveOn, select, shooter, takeOtherAction } from "../controls.ts";
import { setPace } from "../../../ui/opponent/pace.ts";
import { opponents } from "../autoplay.ts";
import { sparing } from "../documents/casualties.ts";
import { tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { isHolding, isShared } from "../party.ts";
import { shownView } from "../shown-view.ts";
import { intentOf, uiStateOf, type Intent } from "../ui-state.ts";
import { aimingAt, sideName } from "../wording.ts";
import { barContext, type SkirmishBarContext } from "./bar-context.ts";
import { showSetup, showUmpire } from "./lazy.ts";

/** Says whose go it is and why, and offers all that this user may do. A whole game can be played from it. */
export class SkirmishBar extends TurnBar {
  static override DEFAULT_OPTIONS = { id: "dominoes-skirmish", window: { title: "DOMINOES.games.skirmish.name" } };
  static override PARTS = barParts({
    actions: templatePath("skirmish/bar"),
    drawer: templatePath("skirmish/drawer"),
    partials: [templatePath("skirmish/choices"), templatePath("skirmish/mission")],
  });

  /** The figure whose go was last brought into view. After that the user may look where they like. */
  #followed?: string;

  constructor(public running: RunningSkirmish) {
    super();
  }

  protected override readonly actions: Actions = {
    select: ({ figure }) => figure && this.#select(figure),
    aim: ({ target }) => target && this.#aim(target),
    finish: () => holdFire(this.running),
    other: () => takeOtherAction(this.running),
    fightOn: ({ side }) => side && this.running.send({ do: "fightOn", side }),
    next: () => moveOn(this.running),
    ready: ({ side }) => side && this.running.send({ do: "ready", turn: this.running.view.turn, side }),
    briefed: () => {
      uiStateOf(this.running).briefed = true;
      this.redraw();
    },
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
    spare: ({ figure }) => figure && this.running.send(sparing(this.running, figure)),
    concede: ({ side }) => side && this.#concede(side),
    step: () => opponents.step(this.running),
    umpire: () => this.#useTool(showUmpire),
    record: () => this.#useTool(exportRecord),
    report: () => this.#useTool(writeReport),
    putAway: () => this.#putAway(),
  };

  protected override readonly fields: Fields = {
    override: (field) => this.#intend({ override: isChecked(field) }),
    pace: setPace,
  };

  readonly #redrawSoon = foundry.utils.debounce(() => super.redraw(), AFTER_MAP);

  override redraw(): void {
    hideOdds();
    this.#redrawSoon();
  }

  override shutDrawer(): void {
    hideOdds();
    super.shutDrawer();
  }

  protected barContext(): SkirmishBarContext {
    return barContext(this.running, this.drawer);
  }

  protected override shows(running: RunningGame): boolean {
    return running === this.running;
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    pointFrom(element);
    for (const type of ["pointerover", "focusin", "pointerleave"]) {
      element.addEventListener(type, (event) => this.#previewAim(event));
    }
    return [...super.watch(), hideOdds];
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    this.#followActing();
  }

  #followActing(): void {
    const view = shownView(this.running);
    const figure = view.acting?.figure;
    if (!canvas.ready || figure === this.#followed) return;
    this.#followed = figure;
    if (figure) bringIntoView([figure, ...aimingAt(view, figure)].map((id) => tokenOf(this.running, id)));
  }

  /** The focus that a click leaves behind asks for no odds. */
  #previewAim(event: Event): void {
    const button = (event.target as Element).closest<HTMLElement>("[data-target]");
    if (!button?.dataset.target || !button.matches(":hover, :focus-visible")) return hideOdds();
    const beside = (button.closest(".dominoes-drawer") ?? this.element).getBoundingClientRect();
    showOdds(this.running, button.dataset.target, beside, button.ownerDocument);
  }

  /** With no map to aim on, the list of targets comes next. */
  #select(figure: string): void {
    const token = tokenOf(this.running, figure);
    select(this.running, figure);
    this.leaveDrawer();
    if (token?.object) bringIntoView([token]);
    else this.openDrawer("targets");
  }

  /** The list stays open for a figure's further weapons. */
  #aim(target: string): Promise<boolean> {
    const figure = shooter(this.running);
    if (!figure || weaponsLeft(figure) <= 1) this.leaveDrawer();
    return aimAt(this.running, target);
  }

  #useTool(tool: (running: RunningSkirmish) => unknown): unknown {
    this.shutDrawer();
    return tool(this.running);
  }

  #toggleHold(side: string): Promise<boolean> {
    const { view } = this.running;
    return this.running.send({ do: "hold", turn: view.turn, side, hold: !isHolding(view, side) });
  }

  async #choose({ side, figure, slot, tile }: DOMStringMap): Promise<void> {
    if (!side || !v.is(tileSchema, tile)) return;
    const { turn } = this.running.view;
    // A tile for the first move is no figure's.
    await this.running.send({ do: "choose", turn, side, figure: figure || undefined, slot: Number(slot), tile });
  }

  async #concede(side: string): Promise<void> {
    const { running } = this;
    this.shutDrawer();
    const key = isShared(running.view, side) ? "DOMINOES.party.offerAsk" : "DOMINOES.skirmish.bar.concedeAsk";
    const question = t(key, { side: sideName(running.view, side) });
    const sure = await confirmed("DOMINOES.skirmish.bar.concede", question);
    if (sure) await running.send({ do: "concede", side });
  }

  async #putAway(): Promise<void> {
    const { running } = this;
    this.shutDrawer();
    if (!running.view.ending) {
      const sure = await confirmed("DOMINOES.skirmish.bar.putAway", t("DOMINOES.skirmish.bar.putAwayAsk"));
      if (!sure) return;
    }
    await putAway(running);
  }

  #intend(change: Partial<Intent>): void {
    Object.assign(intentOf(this.running), change);
    this.redraw();
  }
}
