import { type Markup, markup } from "../../common/html.ts";
import type { Source } from "../../common/schema.ts";
import { attachMenu, menuEntry } from "../applications/context-menu.ts";
import { datum } from "../applications/parts.ts";
import { canvas } from "../canvas/canvas.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { collections, currentUser, viewing } from "../documents/world.ts";
import { AbstractSidebarTab, iconButton, textButton } from "./tab.ts";

const COMBAT_ACTIONS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "rollAll",
  "rollNPC",
  "resetAll",
] as const;

function titleOf(combat: Combat | null): string {
  if (!combat) return "No Encounter";
  return combat.started ? `Round ${combat.round}` : "Not Started";
}

export class CombatTracker extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS = {
    id: "combat",
    classes: ["combat-sidebar"],
    window: { title: "Combat Encounters", icon: "fa-solid fa-hand-fist" },
  };

  get viewed(): Combat | null {
    return collections.Combat.viewed;
  }

  get combats(): Combat[] {
    return collections.Combat.combats;
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  /** Foundry's tracker looks among the changes for those of the encounter in view, and throws if there are none. */
  followUpdate(changes: Source[]): void {
    this.refresh();
    if (changes.some(({ _id }) => _id === this.viewed?.id)) return;
    const cause = "an encounter that the tracker is not showing was updated with a render";
    reportError(new TypeError(`Cannot use 'in' operator to search for 'turn' in undefined (${cause})`));
  }

  protected draw(): Record<string, Markup> {
    const rows = this.viewed?.turns.filter(({ visible }) => visible).map((combatant) => this.#row(combatant));
    return {
      header: this.#header(),
      tracker: markup`<ol class="combat-tracker plain">${rows}</ol>`,
      footer: this.#footer(),
    };
  }

  #header(): Markup {
    const { viewed } = this;
    const { isGM } = currentUser();
    const tabs = this.combats.map(
      (combat, i) =>
        markup`<button type="button" data-action="cycleCombat" data-combat-id="${combat.id}" aria-pressed="${String(combat === viewed)}" aria-label="Encounter ${i + 1}">${i + 1}</button>`,
    );
    const tools = (buttons: Markup[]): Markup =>
      markup`<div class="control-buttons">${isGM && viewed && buttons}</div>`;
    return markup`<header class="combat-tracker-header">
      ${isGM && markup`<nav class="encounters" aria-label="Encounters">${viewed ? [iconButton("createCombat", "plus", "Create Encounter"), tabs] : textButton("createCombat", "plus", "Create Encounter")}</nav>`}
      <div class="encounter-controls">${tools([iconButton("rollAll", "users", "Roll All"), iconButton("rollNPC", "users-gear", "Roll NPCs")])}
        <strong class="encounter-title">${titleOf(viewed)}</strong>
        ${tools([iconButton("encounterMenu", "ellipsis-vertical", "Encounter Options", "encounter-context-menu")])}</div></header>`;
  }

  #row(combatant: Combatant): Markup {
    const { id, name, img, hidden, isDefeated, initiative } = combatant;
    const gmTools = [
      iconButton("toggleHidden", "eye-slash", "Toggle Visibility", `combatant-control ${hidden ? "active" : ""}`),
      iconButton("toggleDefeated", "skull", "Mark Defeated", `combatant-control ${isDefeated ? "active" : ""}`),
    ];
    const effects = combatant.actor?.effects.filter(
      (effect) => !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    );
    return markup`<li class="combatant ${combatant === this.viewed?.combatant && "active"} ${hidden && "hide"} ${isDefeated && "defeated"}" data-combatant-id="${id}" data-action="activateCombatant">
      <img class="token-image" src="${img}" alt="">
      <div class="token-name"><strong class="name">${name}</strong>
        <div class="combatant-controls">${currentUser().isGM && gmTools}${iconButton("pingCombatant", "bullseye", "Ping Combatant", "combatant-control")}
          <div class="token-effects">${effects?.map((effect) => markup`<img class="token-effect" src="${effect.img}" alt="${effect.name}">`)}</div></div></div>
      <div class="token-initiative">${initiative === null ? combatant.isOwner && iconButton("rollInitiative", "dice-d20", "Roll Initiative", "combatant-control roll") : markup`<span>${initiative}</span>`}</div></li>`;
  }

  #footer(): Markup {
    const { viewed } = this;
    const turn = (middle: Markup): Markup[] => [
      iconButton("previousTurn", "arrow-left", "Previous Turn"),
      middle,
      iconButton("nextTurn", "arrow-right", "Next Turn"),
    ];
    const running = [
      iconButton("previousRound", "backward-step", "Previous Round"),
      turn(textButton("endCombat", "xmark", "End Combat")),
      iconButton("nextRound", "forward-step", "Next Round"),
    ];
    const gm = viewed?.started ? running : textButton("startCombat", "hand-fist", "Begin Combat");
    const player = viewed?.started && viewed.combatant?.isOwner && textButton("nextTurn", "check", "End Turn");
    return markup`<nav class="combat-controls" aria-label="Combat controls">${viewed && (currentUser().isGM ? gm : player)}</nav>`;
  }

  protected override async _onFirstRender(): Promise<void> {
    const { isGM } = currentUser();
    const of = (row: HTMLElement): Combatant | undefined => this.viewed?.combatants.get(row.dataset.combatantId);
    const rowMenu = [
      menuEntry(
        "Clear Initiative",
        "fa-solid fa-arrow-rotate-left",
        (row) => of(row)?.update({ initiative: null }),
        isGM,
      ),
      menuEntry(
        "Reroll Initiative",
        "fa-solid fa-dice-d20",
        (row) => this.viewed?.rollInitiative(datum(row, "combatant-id")),
        isGM,
      ),
      menuEntry("Remove Participant", "fa-solid fa-trash", (row) => of(row)?.delete(), isGM),
    ];
    const encounterMenu = [
      menuEntry("Reset Initiative", "fa-solid fa-arrow-rotate-left", () => this.viewed?.resetAll()),
      menuEntry("Delete Encounter", "fa-solid fa-trash", () => this.viewed?.endCombat()),
    ];
    Hooks.callAll("getCombatTrackerContextOptions", this, rowMenu);
    Hooks.callAll("getCombatContextOptions", this, encounterMenu);
    attachMenu(this.element, ".combatant", rowMenu);
    attachMenu(this.element, ".encounter-context-menu", encounterMenu, "click");
  }

  protected override async act(action: string, target: HTMLElement): Promise<unknown> {
    const combat = this.viewed;
    const combatant = combat?.combatants.get(datum(target, "combatant-id"));
    const token = combatant?.token?.object;
    const method = COMBAT_ACTIONS.find((name) => name === action);
    if (method) return combat?.[method]();
    if (action === "createCombat" || action === "cycleCombat") {
      const chosen =
        collections.Combat.get(target.dataset.combatId) ??
        ((await Combat.create({ scene: collections.Scene.current?.id ?? null })) as Combat);
      viewing.combatId = chosen.id;
      await chosen.activate();
      return this.render();
    }
    if (!combatant) return undefined;
    switch (action) {
      case "toggleHidden":
        return combatant.update({ hidden: !combatant.hidden });
      case "toggleDefeated": {
        const defeated = !combatant.isDefeated;
        await combatant.update({ defeated });
        return combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
          active: defeated,
          overlay: true,
        });
      }
      case "rollInitiative":
        return combat?.rollInitiative(combatant.id);
      case "pingCombatant":
        return token?.isVisible && canvas.ping(token.center);
      default:
        return token?.control() && canvas.animatePan(token.center);
    }
  }
}
