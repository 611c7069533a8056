import { looseHooks } from "../../foundry/compat.ts";
import {
  addSide,
  assign,
  followWorld,
  levelOfDraft,
  propose,
  sceneOf,
  tokensOf,
  type SetupDraft,
  type DraftSide,
} from "../../foundry/encounter/setup-draft.ts";
import { unlock, unlockOrTell } from "../../foundry/encounter/draft-secrets.ts";
import { selectedTokens } from "../../foundry/encounter/map.ts";
import { onVault } from "../../foundry/gm-secrets/vault.ts";
import { tokenByUuid } from "../../foundry/names.ts";
import { settleAlliances } from "../../foundry/encounter/setup/alliances.ts";
import { concernsOf, type Concerns } from "../../foundry/encounter/setup/concerns.ts";
import { forgetDraft, keepDraft, openDraft, type Venue } from "../../foundry/encounter/setup/drafts.ts";
import { vacant, type Starter } from "../../foundry/encounter/setup/launch.ts";
import { openingNow } from "../../foundry/encounter/setup/opening.ts";
import { report, t, templatePath, warn } from "../../foundry/text.ts";
import { refuse, type GameName, type Refusal } from "../../rules/game.ts";
import type { AreaKind } from "../../rules/geometry/areas.ts";
import { LIMITS } from "../../rules/limits.ts";
import { DominoesWindow, isChecked, type Actions, type Field, type Fields } from "../shared/window.ts";
import { AreaEditor, type AreasContext } from "./area-editor.ts";
import { askAndLaunch } from "./ask-and-launch.ts";
import { fieldFault } from "./fields.ts";
import { openForceLists, type Dock, type SetupHost } from "./force-lists.ts";
import { SceneFraming } from "./frame-scene.ts";
import { FEW_NAMES, namesOf, questionsOf } from "./questions.ts";
import { saveAsScenario } from "./save-scenario.ts";
import { candidatesFor, droppingEmptied, removeSide } from "./side-edits.ts";
import type { Wargame } from "./wargame.ts";

type Token = TokenDocument.Implementation;

/** The partials that list the sides, each with the partial named in `sidePartial`, and the rest. */
export const SETUP_TEMPLATES = ["sides", "areas", "briefings", "obstacles", "footer"].map((name) =>
  templatePath(`setup/${name}`),
);

/** Beside the scene controls, and narrow enough to leave most of the map in view. */
const DOCK: Dock = { left: 96, top: 8, width: 360 };
const GAP = 6;

/** Changes to these documents may change what the window has to say. */
const WATCHED = ["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Scene", "Region", "User"];

interface SetupContext {
  sides: (DraftSide & { seats: { id: string; name: string; seated: boolean }[] })[];
  selected: number;
  candidates: number;
  opposed: boolean;
  busy: boolean;
  blocked?: string;
  asked: string[];
  ready: boolean;
  folded: boolean;
  nameLimit: number;
  textLimit: number;
  page: string;
  areas: AreasContext;
}

/** What one wargame's set-up is made of. */
interface SetupKind extends Wargame {
  name: GameName;
  /** The page that it opens on. Areas and briefings are on the page `mission`. */
  page: string;
  areaKinds: readonly [AreaKind, ...AreaKind[]];
}

/** The word, if any, that stands beside a token's name. */
export type MarkOf = (token: Token) => string | undefined;

/** The set-up of either wargame: sides made of tokens, and the start. Until then it writes only areas. */
export abstract class SetupWindow<GameContext extends object = object> extends DominoesWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["dominoes-setup"],
    position: { ...DOCK },
  };

  protected readonly draft: SetupDraft;
  protected readonly venue: Venue;
  protected readonly starter: Starter;
  protected page: string;
  readonly #capturer: Wargame["capturer"];
  readonly #areas: AreaEditor;
  readonly #framing = new SceneFraming();
  readonly #host: SetupHost;
  #starting = false;
  /** Folded, the window is a strip with the sides' numbers and Start. */
  #folded = false;

  /** `draft` is given for a game that is running. It is dropped when the window closes. */
  constructor(kind: SetupKind, combat: Combat.Implementation | null, draft?: SetupDraft) {
    super();
    this.starter = kind.starter;
    this.page = kind.page;
    this.#capturer = kind.capturer;
    this.#areas = new AreaEditor(kind.areaKinds, {
      scene: () => this.scene,
      level: () => levelOfDraft(this.draft),
      sides: () => this.draft.sides,
      redraw: () => this.redraw(),
      removed: (id) => this.areaRemoved?.(id),
    });
    Object.assign(this.setupActions, this.#areas.actions);
    Object.assign(this.setupFields, this.#areas.fields);
    this.venue = { combat: draft ? combat : vacant(combat), scene: combat?.scene ?? game.scenes.current ?? null };
    this.draft = draft ?? openDraft(this.venue, kind.name);
    followWorld(this.draft, this.venue.combat);
    if (!this.draft.sides.length) propose(this.draft, selectedTokens());
    this.#host = {
      draft: this.draft,
      makeRoom: () => this.#makeRoom(),
      adopt: (tokens) => this.#adopt(tokens),
      listClosed: () => void this.#fold(false).catch(report),
    };
  }

  /** What the game's own templates are given besides. */
  protected abstract gameContext(markOf: MarkOf): GameContext;

  /** What keeps this game in particular from starting. */
  protected obstacle?(): Refusal | null;

  protected areaRemoved?(id: string): void;

  protected readonly setupFields: Fields = {
    briefing: this.onSide((side, { value }) => Object.assign(side, { briefing: value.trim() })),
    color: this.onSide((side, { value }) => Object.assign(side, { color: value })),
    name: this.onSide((side, { value }) => Object.assign(side, { name: value.trim() })),
    seat: this.onSide((side, field) => {
      const others = side.users.filter((id) => id !== field.value);
      side.users = isChecked(field) ? [...others, field.value] : others;
    }),
  };

  protected readonly setupActions: Actions = {
    propose: () => this.edit(() => propose(this.draft, candidatesFor(this.draft, this.#combat))),
    addSide: () => this.#withSelection((tokens) => addSide(this.draft, tokens)),
    addTokens: ({ side }) => this.#withSelection((tokens) => assign(this.draft, tokens, this.side(side) ?? null)),
    removeToken: ({ token }) => this.edit(() => assign(this.draft, [tokenByUuid(token) ?? []].flat(), null)),
    removeSide: ({ side }) => this.edit(() => removeSide(this.draft, this.side(side))),
    omitBusy: () => this.edit(() => assign(this.draft, this.#concerns.busy, null)),
    forces: () => openForceLists(this.#host),
    foldWindow: () => this.#fold(!this.#folded),
    page: ({ page = this.page }) => {
      this.page = page;
      this.redraw();
    },
    saveScenario: () => this.#save(),
    start: () => this.#start(),
  };

  protected context(): SetupContext {
    this.tidy();
    const { sides } = this.draft;
    const concerns = this.#concerns;
    const opposed = sides.filter(({ tokens }) => tokens.length).length > 1;
    const busy = concerns.busy.length > 0;
    const blocked = this.#blocked(concerns, opposed);
    const marks = new Map<Token, string>([
      ...concerns.down.map((token) => [token, t("DOMINOES.setup.mark.down")] as const),
      ...concerns.busy.map((token) => [token, t("DOMINOES.setup.mark.busy")] as const),
    ]);
    return {
      ...this.gameContext((token) => marks.get(token)),
      sides: sides.map((side) => ({
        ...side,
        seats: game.users.map(({ id, name }) => ({ id, name, seated: side.users.includes(id) })),
      })),
      selected: selectedTokens().length,
      candidates: candidatesFor(this.draft, this.#combat).length,
      opposed,
      busy,
      blocked,
      asked: questionsOf(concerns).map(({ brief }) => brief),
      ready: opposed && !blocked && !this.#starting,
      folded: this.#folded,
      nameLimit: LIMITS.name,
      textLimit: LIMITS.text,
      page: this.page,
      areas: this.#areas.context(),
    };
  }

  protected override fieldChanged(field: Field): unknown {
    const fault = fieldFault(field);
    if (!fault) return super.fieldChanged(field);
    if ("defaultValue" in field) field.value = field.defaultValue;
    return warn(fault);
  }

  protected override watch(): (() => void)[] {
    const hooks = WATCHED.flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]);
    const stops = ["controlToken", "canvasReady", ...hooks].map((name) => {
      const id = looseHooks.on(name, () => this.redraw());
      return () => looseHooks.off(name, id);
    });
    return [...stops, onVault(() => this.#redrawIfLocked())];
  }

  protected override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    if (!this.starter.underWay) this.#frameScene(false);
    if (this.draft.locked) unlockOrTell(this.draft).then(() => this.redraw(), report);
  }

  #redrawIfLocked(): void {
    if (this.draft.locked) this.redraw();
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    if (this.state > 0) this.#areas.showOnMap(this.page === "mission");
  }

  protected override _onClose(): void {
    super._onClose();
    this.#areas.close();
    this.#framing.release();
  }

  protected get scene(): Scene.Implementation | null {
    return sceneOf(this.draft) ?? this.venue.scene;
  }

  protected side(id: string | undefined): DraftSide | undefined {
    return this.draft.sides.find((side) => side.id === id);
  }

  /** The handler of a field that has a `data-side`. */
  protected onSide(change: (side: DraftSide, field: Field) => unknown): Fields[string] {
    return (field) => {
      const side = this.side(field.dataset.side);
      if (side) this.edit(() => change(side, field));
    };
  }

  protected edit(change: () => unknown): void {
    change();
    this.tidy();
    this.redraw();
    if (!this.starter.underWay) keepDraft({ ...this.venue, combat: this.#combat }, this.draft);
  }

  /** Brings the draft into line with the world, and with itself. */
  protected tidy(): void {
    unlock(this.draft);
    followWorld(this.draft, this.#combat);
    settleAlliances(this.draft.sides);
  }

  /** The encounter may have been deleted, or taken by another GM's game, since the window opened. */
  get #combat(): Combat.Implementation | null {
    return this.starter.underWay ? this.venue.combat : vacant(this.venue.combat);
  }

  get #concerns(): Concerns {
    return concernsOf(this.draft, this.#combat, this.starter.underWay);
  }

  #blocked({ busy }: Concerns, opposed: boolean): string | undefined {
    if (this.#starting) return undefined;
    if (busy.length) return t("DOMINOES.setup.blocked.busy", { names: namesOf(busy, FEW_NAMES) });
    if (!opposed) return this.draft.sides.length ? t("DOMINOES.setup.blocked.sides") : undefined;
    const obstacle = this.obstacle?.();
    return obstacle ? t(obstacle.refused, obstacle.data) : undefined;
  }

  #frameScene(strip: boolean): void {
    this.#framing.frame(this.element, this.draft.sides.flatMap(tokensOf), strip);
  }

  async #fold(folded: boolean, strip = folded): Promise<void> {
    if (this.state <= 0) return;
    this.#folded = folded;
    this.element.classList.toggle("dominoes-folded", folded);
    await this.render();
    if (this.state > 0) this.#frameScene(strip);
  }

  /** The force list takes the rest of the window's own column. */
  async #makeRoom(): Promise<Dock> {
    await this.#fold(true, false);
    if (this.state <= 0) return DOCK;
    const { left, bottom, width } = this.element.getBoundingClientRect();
    return { left, top: bottom + GAP, width };
  }

  #adopt(tokens: Token[]): void {
    if (this.state > 0) this.edit(() => propose(this.draft, tokens));
  }

  #withSelection(use: (tokens: Token[]) => unknown): void {
    const tokens = selectedTokens();
    if (!tokens.length) return warn(refuse("DOMINOES.setup.selectFirst"));
    this.edit(() => droppingEmptied(this.draft, () => use(tokens)));
  }

  async #save(): Promise<void> {
    const { draft, starter } = this;
    this.tidy();
    const obstacle = this.obstacle?.();
    if (obstacle) return warn(obstacle);
    const heading = await saveAsScenario(openingNow(draft, this.#combat, starter), this.#capturer);
    if (heading) this.edit(() => Object.assign(draft, { scenario: heading }));
  }

  async #start(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    try {
      await this.#launch();
    } finally {
      this.#starting = false;
      this.redraw();
    }
  }

  async #launch(): Promise<void> {
    const { draft, starter } = this;
    const refresh = (): Combat.Implementation | null => {
      this.tidy();
      return this.#combat;
    };
    const launched = await askAndLaunch({ draft, starter, refresh });
    if (!launched) return;
    if (!starter.underWay) forgetDraft(this.venue, draft.game);
    await this.close();
  }
}
