import { looseHooks } from "../../foundry/gaps.ts";
import {
  addSide,
  assign,
  combatantsOf,
  draftFor,
  enlist,
  newEncounter,
  propose,
  saveDraft,
  tokensOf,
  type Draft,
  type DraftSide,
} from "../../foundry/muster.ts";
import { tokenByUuid } from "../../foundry/names.ts";
import { actorless, handOver, unowned } from "../../foundry/ownership.ts";
import { putAway, tableOn } from "../../foundry/tables.ts";
import { templatePath, warn } from "../../foundry/text.ts";
import { isRefusal, refuse, type GameName, type Refusal } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../shared/window.ts";

type Token = TokenDocument.Implementation;

export function selectedTokens(): Token[] {
  return canvas.ready ? (canvas.tokens?.controlled.map((token) => token.document) ?? []) : [];
}

/** The partial that lists the sides. It draws the partial named in `sidePartial`, if any, inside each. */
export const SIDES_TEMPLATE = templatePath("setup/sides");

/**
 * The set-up of either wargame: sides made of tokens, and the start. Fields named `side.<id>.<key>` and
 * `option.<key>` are saved in the draft.
 */
export abstract class MusterWindow extends DominoesWindow {
  protected draft: Draft;
  #starting = false;
  /** Quick edits share this, so that they make one encounter between them. */
  #encounter: Promise<Combat.Implementation> | null = null;

  constructor(
    game: GameName,
    protected combat: Combat.Implementation | null,
  ) {
    super();
    if (tableOn(combat)?.open) this.combat = null;
    this.draft = draftFor(this.combat, game);
    propose(this.draft, this.draft.sides.length ? [] : selectedTokens());
  }

  /** Starts the game. Every token has a combatant by now, found in `combatants` by the token's uuid. */
  protected abstract start(
    combat: Combat.Implementation,
    combatants: Map<string, Combatant.Implementation>,
  ): Promise<object | Refusal>;

  protected readonly musterActions: Actions = {
    propose: () => this.edit(() => propose(this.draft, this.#candidates)),
    addSide: () => this.#withSelection((tokens) => addSide(this.draft, tokens)),
    addTokens: ({ side }) => this.#withSelection((tokens) => assign(this.draft, tokens, this.#side(side) ?? null)),
    removeToken: ({ token }) => this.#dismiss([tokenByUuid(token) ?? []].flat()),
    removeSide: ({ side: id }) => {
      const side = this.#side(id);
      this.draft.sides = this.draft.sides.filter((each) => each !== side);
      return this.#dismiss(side ? tokensOf(side) : []);
    },
    handOver: () => handOver(this.draft).finally(() => this.redraw()),
    forces: async () => {
      const { openForces } = await import("../forces/window.ts");
      openForces(this.draft, (tokens) => this.rendered && this.edit(() => propose(this.draft, tokens)));
    },
    start: () => this.begin(),
  };

  protected context(): object {
    const { sides } = this.draft;
    const count = (tokens: (side: DraftSide) => Token[]): number => sides.flatMap(tokens).length;
    return {
      sides: sides.map((side) => ({
        ...side,
        members: tokensOf(side).map(({ uuid, name }) => ({ uuid, name })),
        seats: game.users.map(({ id, name }) => ({ id, name, seated: side.users.includes(id) })),
      })),
      selected: selectedTokens().length,
      candidates: this.#candidates.length,
      unowned: count(unowned),
      actorless: count(actorless),
      ready: sides.filter((side) => tokensOf(side).length).length > 1 && !this.#starting,
      nameLimit: LIMITS.name,
    };
  }

  protected override changed(name: string, field: Field): unknown {
    const [kind, id = "", key = ""] = name.split(".");
    const side = kind === "side" && this.#side(id);
    const value = valueOf(field);
    if (kind === "option") return this.edit(() => (this.draft.options[id] = value));
    if (!side) return undefined;
    const others = side.users.filter((user) => user !== field.value);
    return this.edit(() => (side[key] = key === "users" ? [...others, ...(value ? [field.value] : [])] : value));
  }

  protected override watch(): (() => void)[] {
    return ["controlToken", "createToken", "updateToken", "deleteToken"].map((name) => {
      const id = looseHooks.on(name, () => this.redraw());
      return () => looseHooks.off(name, id);
    });
  }

  /** Changes the draft and saves it on the encounter, which is made if there is none. */
  protected async edit(change: () => unknown): Promise<Combat.Implementation> {
    change();
    this.redraw();
    const combat = await (this.#encounter ??= this.#findEncounter().finally(() => (this.#encounter = null)));
    await saveDraft(combat, this.draft);
    return combat;
  }

  async begin(): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    try {
      const combat = await this.edit(() => undefined);
      const finished = tableOn(combat);
      if (finished && !finished.open) await putAway(finished);
      const result = (await enlist(combat, this.draft)) ?? (await this.start(combat, combatantsOf(combat)));
      if (isRefusal(result)) warn(result);
      else await this.close();
    } finally {
      this.#starting = false;
      this.redraw();
    }
  }

  async #findEncounter(): Promise<Combat.Implementation> {
    const scene = this.draft.sides.flatMap(tokensOf)[0]?.parent ?? game.scenes.current;
    if (!this.combat || !game.combats.has(this.combat.id ?? "")) this.combat = await newEncounter(scene);
    return this.combat;
  }

  /** The selected tokens, or else all on the scene, that have no side yet. */
  get #candidates(): Token[] {
    const placed = new Set(this.draft.sides.flatMap((side) => side.tokens));
    const selected = selectedTokens();
    const tokens = selected.length ? selected : ((this.combat?.scene ?? game.scenes.current)?.tokens.contents ?? []);
    return tokens.filter(({ uuid }) => !placed.has(uuid));
  }

  #side(id: string | undefined): DraftSide | undefined {
    return this.draft.sides.find((side) => side.id === id);
  }

  async #withSelection(use: (tokens: Token[]) => unknown): Promise<void> {
    const tokens = selectedTokens();
    if (!tokens.length) return warn(refuse("DOMINOES.setup.selectFirst"));
    await this.edit(() => {
      use(tokens);
      this.draft.sides = this.draft.sides.filter((side) => side.tokens.length);
    });
  }

  /** Every combatant plays, so a token that leaves the game leaves the encounter. */
  async #dismiss(tokens: Token[]): Promise<void> {
    const combat = await this.edit(() => assign(this.draft, tokens, null));
    const combatants = combatantsOf(combat);
    const ids = tokens.flatMap(({ uuid }) => combatants.get(uuid)?.id ?? []);
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
