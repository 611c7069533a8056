import * as v from "valibot";
import { startSynergy } from "../adapter.ts";
import { currentOptions, runningEvening, type RunningEvening } from "../documents/evening.ts";
import { saveTileEvents, tileEvents } from "../documents/tile-events.ts";
import { t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse } from "../../../rules/game.ts";
import { BAG_NAMES, BAGS, spread } from "../../../rules/synergy/bags.ts";
import { MOST_TILE_EVENTS, TILE_EVENT_KINDS } from "../../../rules/synergy/events.ts";
import { PRESETS } from "../../../rules/synergy/presets.ts";
import { readyPlay } from "../../../rules/synergy/seats.ts";
import { HAND_RULES, optionsSchema, type Options } from "../../../rules/synergy/state.ts";
import type { View } from "../../../rules/synergy/view.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../../../ui/shared/window.ts";

const SWITCHES = ["cascade", "shatter", "criticals", "manyChains", "clearAfterCombat", "events"] as const;

function same(one: Options, other: Options): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What the GM must agree to, if these rules take tiles away. */
function lossBy({ options, boneyard, seats }: View, next: Options): string | undefined {
  if (next.bag !== options.bag) {
    const waiting = seats.some((seat) => readyPlay(seat));
    return waiting || boneyard < BAGS[options.bag].tiles.length ? t("DOMINOES.synergy.ask.bag") : undefined;
  }
  return next.hands === "off" && seats.some(({ hand }) => hand.length) ? t("DOMINOES.synergy.ask.hands") : undefined;
}

/** Resolves to whether the evening now has these rules. */
async function changeRules(evening: RunningEvening, options: Options): Promise<boolean> {
  if (same(evening.view.options, options)) return true;
  const loss = lossBy(evening.view, options);
  const agreed = !loss || (await confirmed("DOMINOES.synergy.rules.title", loss));
  return agreed && evening.send({ do: "options", options });
}

/** The GM's rules for the evening. It starts one, or changes the one that is running. */
export class RulesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-synergy-rules",
    classes: ["dominoes-synergy-rules"],
    window: { title: "DOMINOES.synergy.rules.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 760, height: 660 },
  };

  static override PARTS = { rules: { template: templatePath("synergy/rules"), scrollable: [".dominoes-scroll"] } };

  #options: Options = currentOptions();
  #events = tileEvents();

  protected override readonly actions: Actions = {
    preset: ({ preset }) => {
      this.#options = Object.entries(PRESETS).find(([id]) => id === preset)?.[1] ?? this.#options;
      this.redraw();
    },
    addEvent: () => {
      this.#events.push({ on: "spinners", kind: "text", value: "" });
      this.redraw();
    },
    dropEvent: ({ index }) => {
      this.#events.splice(Number(index), 1);
      this.redraw();
    },
    save: () => this.#save(),
  };

  protected override shows(): boolean {
    return false;
  }

  protected override context(): object {
    const options = this.#options;
    const events = this.#events;
    const tiles = new Set([...events.map(({ on }) => on), ...BAGS[options.bag].tiles]);
    return {
      options,
      events,
      running: runningEvening(),
      presets: Object.entries(PRESETS).map(([id, preset]) => ({ id, on: same(preset, options) })),
      bags: BAG_NAMES.map((id) => ({ id, bars: spread(id) })),
      hands: HAND_RULES,
      switches: SWITCHES,
      kinds: TILE_EVENT_KINDS,
      tiles: [...tiles].sort(new Intl.Collator("en", { numeric: true }).compare),
      // A macro runs with the GM's rights, so one that a player can rewrite is not offered.
      documents: { table: game.tables.contents, macro: game.macros.filter((macro) => !macro.hasPlayerOwner) },
      full: events.length >= MOST_TILE_EVENTS,
    };
  }

  protected override changed(name: string, field: Field): void {
    const [key = "", index] = name.split(".");
    const value = valueOf(field);
    const event = this.#events[Number(index)];
    if (event) Object.assign(event, key === "kind" && { value: "" }, { [key]: value });
    else this.#options = { ...this.#options, [key]: value ?? null };
    // A typed field reports its change as the focus leaves it, and a redraw then would lose the next field.
    if (key !== "value" && key !== "limit") this.redraw();
  }

  async #save(): Promise<void> {
    const options = this.#options;
    if (!v.is(optionsSchema, options)) return warn(refuse("DOMINOES.synergy.refusal.limit"));
    const running = runningEvening();
    const saved = running ? await changeRules(running, options) : !!(await startSynergy(options));
    if (!saved) return;
    await saveTileEvents(this.#events.filter(({ value }) => value.trim()));
    await this.close();
  }
}

/** Foundry's settings open a window of their own, and what the GM has chosen there is kept. */
export function openRules(): void {
  const open = foundry.applications.instances.get(RulesWindow.DEFAULT_OPTIONS.id);
  (open instanceof RulesWindow && open.state > 0 ? open : new RulesWindow()).show();
}
