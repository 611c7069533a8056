import * as v from "valibot";
import { startSynergy } from "../../foundry/synergy/mode.ts";
import { currentOptions, synergyTable } from "../../foundry/synergy/table.ts";
import { saveTileEvents, tileEvents } from "../../foundry/synergy/tile-events.ts";
import { t, templatePath, warn } from "../../foundry/text.ts";
import { refuse } from "../../rules/game.ts";
import { BAG_NAMES, BAGS, spread } from "../../rules/synergy/bags.ts";
import { MOST_TILE_EVENTS, TILE_EVENT_KINDS, tileEventsSchema } from "../../rules/synergy/events.ts";
import { PRESETS } from "../../rules/synergy/presets.ts";
import { HAND_RULES, optionsSchema, type Options } from "../../rules/synergy/state.ts";
import { confirmed } from "../shared/confirm.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../shared/window.ts";

const SWITCHES = ["cascade", "shatter", "criticals", "manyChains", "clearAfterCombat", "events"] as const;

function same(one: Options, other: Options): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The GM's rules for the evening. It starts one, or changes the one that is running. */
export class RulesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-synergy-rules",
    classes: ["dominoes-synergy-rules"],
    window: { title: "DOMINOES.synergy.rules.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 760, height: 660 },
  };

  static override PARTS = { rules: { template: templatePath("tray/rules"), scrollable: [".dominoes-scroll"] } };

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
      running: synergyTable(),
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
    const running = synergyTable();
    const before = running?.view;
    const resets =
      before && before.options.bag !== options.bag && before.boneyard < BAGS[before.options.bag].tiles.length;
    if (resets && !(await confirmed("DOMINOES.synergy.rules.title", t("DOMINOES.synergy.ask.bag")))) return;
    await saveTileEvents(v.parse(tileEventsSchema, this.#events).filter(({ value }) => value.trim()));
    const table = running ?? (await startSynergy(options));
    const changed = before && !same(before.options, options);
    if (!table || (changed && !(await table.send({ do: "options", options })))) return;
    await this.close();
  }
}

let opened: RulesWindow | undefined;

export function openRules(): void {
  if (!opened || opened.state < 0) opened = new RulesWindow();
  opened.show();
}
