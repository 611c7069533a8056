type Token = Token.Implementation;

function setDrawn(token: Token, drawn: boolean): void {
  token.renderable = drawn;
  if (token.mesh) token.mesh.renderable = drawn;
}

/**
 * Keeps the tokens of figures that are off the table out of this screen's picture, and out of the mouse's reach. No
 * document changes: a hidden token would be a secret figure, and would have to be put right after every undo.
 */
export class AbsentTokens {
  #ids = new Set<string>();

  set(ids: Set<string>): void {
    const before = this.#ids;
    this.#ids = ids;
    for (const id of new Set([...before, ...ids])) {
      const token = canvas.tokens?.get(id);
      if (!token || before.has(id) === ids.has(id)) continue;
      setDrawn(token, !ids.has(id));
      this.follow(token);
      token.renderFlags.set({ refreshVisibility: true, refreshState: true });
    }
  }

  /** Foundry makes a token's picture anew when it redraws it, and a key can select a token that is not drawn. */
  follow(token: Token): void {
    if (token.isPreview || !this.#ids.has(token.id)) return;
    setDrawn(token, false);
    if (token.controlled) token.release();
  }
}
