import * as v from "valibot";
import { boxesInSettings } from "../../../foundry/gm-secrets/boxes.ts";
import { arrival, onVault } from "../../../foundry/gm-secrets/vault.ts";
import { report, t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse } from "../../../rules/game.ts";
import { BAG_NAMES } from "../../../rules/synergy/bags.ts";
import { TILE_EVENT_KINDS, type TileEvent } from "../../../rules/synergy/events.ts";
import { PRESETS } from "../../../rules/synergy/presets.ts";
import { STAKE_KINDS, type StakeLevel } from "../../../rules/synergy/stakes.ts";
import { BONUS_RULES, HAND_RULES, optionsSchema, type Options } from "../../../rules/synergy/state.ts";
import { tileSchema } from "../../../rules/tiles/tile.ts";
import { pickRecoveryFile } from "../../../ui/secrets/recovery.ts";
import { offerIfAlone } from "../../../ui/secrets/world-offer.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { DominoesWindow, isChecked, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { saveStakeLevels, stakeLevels } from "../documents/stake-levels.ts";
import { firstOptions } from "../documents/d20-system.ts";
import { runningEvening, type RunningEvening } from "../documents/evening.ts";
import { startSynergy } from "../documents/start.ts";
import { tileEvents } from "../documents/tile-events.ts";
import { GainEstimate } from "./gain-estimate.ts";
import { lossBy, rulesContext, sameRules, SWITCHES, type RulesContext } from "./rules-context.ts";

const TYPED_FIELDS = new Set<string | undefined>(["limit", "eventValue", "levelValue"]);

/** Resolves to whether the evening now has these rules. */
async function changeRules(evening: RunningEvening, options: Options): Promise<boolean> {
  if (sameRules(evening.view.options, options)) return true;
  const loss = lossBy(evening.view, options);
  const agreed = !loss || (await confirmed("DOMINOES.synergy.rules.title", loss));
  return agreed && evening.send({ do: "options", options });
}

/** The GM's rules for the evening. It starts one, or changes the one that is running. */
class RulesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-synergy-rules",
    classes: ["dominoes-synergy-rules"],
    window: { title: "DOMINOES.synergy.rules.title", icon: "fa-solid fa-sliders", resizable: true },
    position: { width: 760, height: 700 },
  };

  static override PARTS = { rules: { template: templatePath("synergy/rules"), scrollable: [".dominoes-scroll"] } };

  #options: Options = runningEvening()?.view.options ?? firstOptions();
  /** The lists as they were stored when this window last read them. Saving replaces these and no others. */
  #seenEvents = tileEvents.read();
  #seenLevels = stakeLevels.read();
  #events = structuredClone(this.#seenEvents.items);
  #levels = structuredClone(this.#seenLevels.items);
  readonly #arrival = arrival(boxesInSettings());
  readonly #gain = new GainEstimate(() => this.#showGain());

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
    addLevel: () => {
      this.#levels.push({ kind: "text", value: "" });
      this.redraw();
    },
    dropLevel: ({ index }) => {
      this.#levels.splice(Number(index), 1);
      this.redraw();
    },
    loadKeys: (_data, button) => pickRecoveryFile(button),
    discardSealed: () => this.#discardSealed(),
    save: () => this.#save(),
  };

  protected override readonly fields: Fields = {
    bag: ({ value }) => this.#setOptions({ bag: v.parse(v.picklist(BAG_NAMES), value) }),
    hands: ({ value }) => this.#setOptions({ hands: v.parse(v.picklist(HAND_RULES), value) }),
    switch: (field) => this.#setOptions({ [v.parse(v.picklist(SWITCHES), field.name)]: isChecked(field) }),
    limit: ({ value }) => this.#setOptions({ limit: value === "" ? null : Number(value) }),
    bonus: ({ value }) => {
      const bonus = v.parse(v.picklist(BONUS_RULES), value);
      this.#setOptions({ bonus: bonus === "full" ? undefined : bonus, cap: undefined });
    },
    cap: ({ value }) => this.#setOptions({ cap: Number(value) }),
    levelKind: (field) => this.#setLevel(field, { kind: v.parse(v.picklist(STAKE_KINDS), field.value), value: "" }),
    levelValue: (field) => this.#setLevel(field, { value: field.value }),
    eventOn: (field) => this.#setEvent(field, { on: v.is(tileSchema, field.value) ? field.value : "spinners" }),
    eventKind: (field) =>
      this.#setEvent(field, { kind: v.parse(v.picklist(TILE_EVENT_KINDS), field.value), value: "" }),
    eventValue: (field) => this.#setEvent(field, { value: field.value }),
  };

  protected override shows(): boolean {
    return false;
  }

  protected override context(): RulesContext {
    this.#catchUp();
    return rulesContext(this.#options, this.#events, this.#levels);
  }

  protected override watch(): (() => void)[] {
    return [() => this.#gain.stop(), onVault(() => this.redraw())];
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    this.#arrival?.then(() => this.redraw(), report);
  }

  /** A key may have come. A list that the GM has begun to edit is left alone, and is saved beside the sealed one. */
  #catchUp(): void {
    if (JSON.stringify(this.#events) === JSON.stringify(this.#seenEvents.items)) {
      this.#seenEvents = tileEvents.read();
      this.#events = structuredClone(this.#seenEvents.items);
    }
    if (JSON.stringify(this.#levels) === JSON.stringify(this.#seenLevels.items)) {
      this.#seenLevels = stakeLevels.read();
      this.#levels = structuredClone(this.#seenLevels.items);
    }
  }

  async #discardSealed(): Promise<void> {
    const agreed = await confirmed("DOMINOES.synergy.rules.title", t("DOMINOES.gmSecrets.events.askDiscard"));
    if (!agreed) return;
    await tileEvents.discardLocked();
    await stakeLevels.discardLocked();
    this.redraw();
  }

  protected override async _onRender(): Promise<void> {
    this.#showGain();
    await super._onRender();
  }

  /** Written in place, since a redraw would shut a list that the GM has open. */
  #showGain(): void {
    const line = this.state > 0 && this.element.querySelector("[data-gain]");
    if (line) line.textContent = this.#gain.sentence(this.#options);
  }

  protected override fieldChanged(field: Field): void {
    super.fieldChanged(field);
    // A typed field reports its change as the focus leaves it, and a redraw then would lose the next field.
    if (TYPED_FIELDS.has(field.dataset.field)) this.#showGain();
    else this.redraw();
  }

  #setOptions(changes: Partial<Options>): void {
    this.#options = { ...this.#options, ...changes };
  }

  #setEvent({ dataset }: Field, changes: Partial<TileEvent>): void {
    const event = this.#events[Number(dataset.index)];
    if (event) Object.assign(event, changes);
  }

  #setLevel({ dataset }: Field, changes: Partial<StakeLevel>): void {
    const level = this.#levels[Number(dataset.index)];
    if (level) Object.assign(level, changes);
  }

  async #save(): Promise<void> {
    const options = this.#options;
    if (!v.is(optionsSchema, options)) return warn(refuse("DOMINOES.synergy.refusal.limit"));
    const running = runningEvening();
    const saved = running ? await changeRules(running, options) : !!(await startSynergy(options));
    if (!saved) return;
    const events = this.#events.filter(({ value }) => value.trim());
    await tileEvents.save(events, this.#seenEvents);
    await saveStakeLevels(this.#levels, this.#seenLevels);
    await this.close();
    await offerIfAlone();
  }
}

/** The window that is open, with what the GM has chosen there, or else a new one. */
export function rulesWindow(): DominoesWindow {
  const open = foundry.applications.instances.get(RulesWindow.DEFAULT_OPTIONS.id);
  return open instanceof RulesWindow && open.state > 0 ? open : new RulesWindow();
}
