import { looseHooks } from "../../foundry/compat.ts";

type Token = Token.Implementation;

/** After each of these Foundry may have made a token's sight anew. */
const SIGHT_HOOKS = ["controlToken", "initializeVisionSources", "sightRefresh"];

function setDrawn(token: Token, drawn: boolean): void {
  token.renderable = drawn;
  if (token.mesh) token.mesh.renderable = drawn;
}

function setBlind({ vision }: Token, blind: boolean): void {
  if (!vision || !!vision.suppression.dominoes === blind) return;
  vision.suppression.dominoes = blind;
  canvas.perception?.update({ initializeVisionModes: true, refreshVision: true });
}

/**
 * Keeps the tokens of figures that are off the table out of this screen's picture and the mouse's reach, and takes their
 * sight. No document changes: a hidden token would be a secret figure, and would have to be put right after every undo.
 */
export class AbsentTokens {
  #ids = new Set<string>();
  #hooks: [name: string, id: number][] = [];

  set(ids: Set<string>): void {
    const before = this.#ids;
    this.#ids = ids;
    if (!ids.size) this.stopWatching();
    else if (!this.#hooks.length) this.#watchSight();
    for (const id of new Set([...before, ...ids])) {
      const token = canvas.tokens?.get(id);
      if (!token || before.has(id) === ids.has(id)) continue;
      setDrawn(token, !ids.has(id));
      setBlind(token, ids.has(id));
      this.follow(token);
      token.renderFlags.set({ refreshVisibility: true, refreshState: true });
    }
  }

  /** Foundry makes a token's picture anew when it redraws it, and a key can select a token that is not drawn. */
  follow(token: Token): void {
    if (token.isPreview || !this.#ids.has(token.id)) return;
    setDrawn(token, false);
    if (token.controlled) token.release();
    setBlind(token, true);
  }

  stopWatching(): void {
    for (const [name, id] of this.#hooks.splice(0)) looseHooks.off(name, id);
  }

  #watchSight(): void {
    const blindAll = (): void => {
      const tokens = [...this.#ids].flatMap((id) => canvas.tokens?.get(id) ?? []);
      for (const token of tokens) setBlind(token, true);
    };
    this.#hooks = SIGHT_HOOKS.map((name) => [name, looseHooks.on(name, blindAll)]);
  }
}
