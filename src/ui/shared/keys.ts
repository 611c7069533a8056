/** Registers a key that users can change. `run` returns whether it had anything to do; if not, the key passes on. */
export function registerKey(action: string, key: string, run: () => boolean, shift = true): void {
  game.keybindings.register("dominoes", action, {
    name: `DOMINOES.keys.${action}`,
    editable: [{ key, modifiers: shift ? ["SHIFT"] : [] }],
    onDown: run,
  });
}
