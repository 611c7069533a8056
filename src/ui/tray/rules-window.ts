import * as v from "valibot";
import { startSynergy } from "../../foundry/synergy/mode.ts";
import { currentOptions, synergyTable } from "../../foundry/synergy/table.ts";
import { saveTileEvents, tileEvents } from "../../foundry/synergy/tile-events.ts";
import { t, templatePath, warn } from "../../foundry/text.ts";
import { refuse } from "../../rules/game.ts";
import { BAG_NAMES, BAGS, spread, type BagName } from "../../rules/synergy/bags.ts";
import { MOST_TILE_EVENTS, TILE_EVENT_KINDS, tileEventsSchema, type TileEvent } from "../../rules/synergy/events.ts";
import { PRESETS } from "../../rules/synergy/presets.ts";
import { HAND_RULES, optionsSchema, type Options } from "../../rules/synergy/state.ts";
import { confirmed } from "../shared/confirm.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../shared/window.ts";

const SWITCHES = ["cascade", "shatter", "criticals", "manyChains", "clearAfterCombat", "events"] as const;
/** The chance that fills the height of a plot. All plots share it, so that they can be compared. */
const TALLEST = 1 / 6;

function same(one: Options, other: Options): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function bagCard(id: BagName, chosen: BagName): object {
  const chances = spread(id);
  const height = (chance: number): number => Math.round((chance / TALLEST) * 100);
  return {
    id,
    chosen: id === chosen,
    name: `DOMINOES.synergy.bags.${id}.name`,
    hint: `DOMINOES.synergy.bags.${id}.hint`,
    bars: chances.map(({ bag, dice }) => ({ bag: height(bag), dice: height(dice) })),
    least: chances[0]?.total,
    most: chances.at(-1)?.total,
  };
}

function choicesOf(pairs: [string, string][], chosen: string): object[] {
  return pairs.map(([value, label]) => ({ value, label, selected: value === chosen }));
}

function eventRow({ on, kind, value }: TileEvent, bag: BagName): object {
  const tiles = [...new Set([on, ...BAGS[bag].tiles])].filter((tile) => tile !== "spinners");
  tiles.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const documents: { id: string; name: string }[] = kind === "table" ? game.tables.contents : game.macros.contents;
  const label = (each: string): string => t(`DOMINOES.synergy.events.kinds.${each}`);
  return {
    value,
    tiles: choicesOf(
      [["spinners", t("DOMINOES.synergy.events.spinners")], ...tiles.map((tile): [string, string] => [tile, tile])],
      on,
    ),
    kinds: choicesOf(
      TILE_EVENT_KINDS.map((each) => [each, label(each)]),
      kind,
    ),
    documents:
      kind !== "text" && choicesOf([["", ""], ...documents.map(({ id, name }): [string, string] => [id, name])], value),
  };
}

/** The GM's rules for the evening. It starts one, or changes the one that is running. */
export class RulesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-synergy-rules",
    classes: ["dominoes-synergy-rules"],
    window: { title: "DOMINOES.synergy.rules.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 760, height: 640 },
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
    const rule = (id: string): object => ({
      id,
      name: `DOMINOES.synergy.options.${id}.name`,
      hint: `DOMINOES.synergy.options.${id}.hint`,
    });
    return {
      options,
      running: !!synergyTable(),
      presets: Object.entries(PRESETS).map(([id, preset]) => ({
        id,
        label: `DOMINOES.synergy.presets.${id}`,
        on: same(preset, options),
      })),
      bags: BAG_NAMES.map((id) => bagCard(id, options.bag)),
      hands: choicesOf(
        HAND_RULES.map((id) => [id, t(`DOMINOES.synergy.hands.${id}`)]),
        options.hands,
      ),
      switches: SWITCHES.map((id) => ({ ...rule(id), on: options[id] })),
      events: this.#events.map((event) => eventRow(event, options.bag)),
      full: this.#events.length >= MOST_TILE_EVENTS,
    };
  }

  protected override changed(name: string, field: Field): void {
    const [key = "", index] = name.split(".");
    const value = valueOf(field);
    const event = this.#events[Number(index)];
    if (event) Object.assign(event, key === "kind" && { value: "" }, { [key]: value });
    else this.#options = { ...this.#options, [key]: value ?? null };
    // A typed field reports its change as a button is pressed, and a redraw then would swallow that click.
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
