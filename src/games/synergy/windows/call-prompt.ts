import * as v from "valibot";
import { looseHooks } from "../../../foundry/compat.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { report, templatePath } from "../../../foundry/text.ts";
import { awaits, type Call } from "../../../rules/synergy/call.ts";
import { edgeSchema } from "../../../rules/synergy/state.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";
import { DominoesWindow, type Actions, type Field } from "../../../ui/shared/window.ts";
import { calledRoller, keepBonus } from "../documents/call-bonus.ts";
import { typeBonus } from "../documents/typed-bonus.ts";
import { runningEvening, type RunningEvening } from "../documents/evening.ts";
import { draw, play, unattached } from "../documents/rolls.ts";
import { promptContext, type PromptContext } from "./call-context.ts";
import { openCallForm } from "./open-call-form.ts";

type CallAction = (evening: RunningEvening, call: Call, data: DOMStringMap) => Promise<unknown>;

const WIDTH = 390;
/** Clear of Foundry's sidebar. */
const FROM_RIGHT = 360;
/** What the prompt shows of the world beside the game: who is here, who rolls, their sheet and the pause. */
const SHOWN = ["userConnected", "updateUser", "updateActor", "controlToken", "pauseGame"];

/** Returns a function that stops it. */
function listen(hook: string, listener: (...args: unknown[]) => void): () => void {
  const id = looseHooks.on(hook, listener);
  return () => looseHooks.off(hook, id);
}

/** A call as it goes: who has rolled, what the others hold, and this user's own roll. */
class CallPrompt extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-call",
    classes: ["dominoes-group-roll"],
    window: { title: "DOMINOES.call.prompt.title", icon: "fa-solid fa-bullhorn" },
    position: { width: WIDTH, top: 40, left: Math.max(0, innerWidth - FROM_RIGHT - WIDTH) },
  };

  static override PARTS = {
    prompt: {
      template: templatePath("synergy/call-prompt"),
      templates: [templatePath("synergy/call-answer")],
      scrollable: [""],
    },
  };

  /** The call that the window was opened for. */
  #call?: string;
  /** The player whom a GM rolls for. */
  #standingIn?: string;

  protected override readonly actions: Actions = {
    draw: this.#action((evening, _call, { edge }) => draw(evening, this.#acting, v.parse(edgeSchema, edge))),
    play: this.#action((evening, call, data) => this.#play(evening, call, data)),
    undo: this.#action((evening) => evening.undo()),
    excuse: this.#action((evening, { id }, { user = "" }) => evening.send({ do: "excuse", call: id, who: user })),
    end: this.#action((evening, { id }) => evening.send({ do: "endCall", call: id, as: "ended" })),
    cancel: this.#action((evening, { id }) => evening.send({ do: "endCall", call: id, as: "cancelled" })),
    rollFor: ({ user }) => {
      this.#standingIn = user === this.#standingIn ? undefined : user;
      this.redraw();
    },
    another: openCallForm,
    dismiss: () => this.close(),
  };

  get #acting(): string {
    const user = this.#standingIn;
    return user && awaits(runningEvening()?.view.call, user) ? user : game.user.id;
  }

  /** One thing at a time: until a command is answered, the buttons are those of the game before it. */
  #action(act: CallAction): Actions[string] {
    return async (data) => {
      const evening = runningEvening();
      const { element } = this;
      if (!evening?.view.call || element.ariaBusy) return;
      element.ariaBusy = "true";
      try {
        await act(evening, evening.view.call, data);
      } finally {
        element.ariaBusy = null;
      }
    };
  }

  async #play(evening: RunningEvening, call: Call, { tile, on, end }: DOMStringMap): Promise<void> {
    const roller = calledRoller(evening, this.#acting);
    if (!roller) return;
    const to = on ? { on, end: Number(end) } : unattached(evening.view);
    const played = await play(evening, { tile: v.parse(tileSchema, tile), to }, roller);
    if (played) keepBonus(call, roller);
  }

  override show(): void {
    const id = runningEvening()?.view.call?.id;
    if (id !== this.#call) this.#standingIn = undefined;
    this.#call = id;
    super.show();
  }

  protected override shows(running: RunningGame): boolean {
    return running.rules.name === "synergy";
  }

  /** A result stays on show. A call that is cancelled, undone or replaced does not. */
  override redraw(): void {
    const call = runningEvening()?.view.call;
    const involved = game.user.isGM || call?.party.some(({ user }) => user === game.user.id);
    const current = call?.id === this.#call || (call?.status === "open" && involved);
    if (current && call?.status !== "cancelled") super.redraw();
    else this.close().catch(report);
  }

  protected override context(): Partial<PromptContext> {
    const evening = runningEvening();
    return evening?.view.call ? promptContext(evening, evening.view.call, this.#acting) : {};
  }

  protected override watch(): (() => void)[] {
    this.element.addEventListener("input", ({ target }) => {
      const evening = runningEvening();
      if (evening) typeBonus(evening, this.#acting, (target as Field).value);
      this.redraw();
    });
    const redraws = SHOWN.map((hook) => listen(hook, () => this.redraw()));
    return [...redraws, listen("renderTrayWindow", (...args: unknown[]) => this.#stayInFront(args[3]))];
  }

  /** After a reload the tray opens too, and Foundry raises it just after its first render. */
  #stayInFront(options: unknown): void {
    if (!v.is(v.object({ isFirstRender: v.literal(true) }), options)) return;
    setTimeout(() => {
      if (this.state > 0) this.bringToFront();
    });
  }
}

let prompt: CallPrompt | undefined;

export function showPrompt(): void {
  prompt ??= new CallPrompt();
  prompt.show();
}
