import { keybindings } from "../core/keybindings.ts";
import { heldByPause } from "../core/pause.ts";
import type { Point } from "../grid/grid.ts";
import { canvas } from "./canvas.ts";
import { moveTokens } from "./gestures.ts";
import { undoHistory } from "./history.ts";
import { regions } from "./regions.ts";
import type { Token } from "./token.ts";

export function registerMapKeys(): void {
  const steps = { Up: ["KeyW", 0, -1], Down: ["KeyS", 0, 1], Left: ["KeyA", -1, 0], Right: ["KeyD", 1, 0] } as const;
  for (const [name, [key, dx, dy]] of Object.entries(steps)) {
    keybindings.register("core", `move${name}`, {
      name: `Move ${name}`,
      uneditable: [{ key: `Arrow${name}` }],
      editable: [{ key }],
      repeat: true,
      onDown() {
        const moves =
          canvas.tokens?.controlled.map((token): [Token, Point] => {
            const { x, y } = token.document._source as unknown as Point;
            return [
              token,
              token.document.getSnappedPosition({
                x: x + dx * token.scene.grid.size,
                y: y + dy * token.scene.grid.size,
              }),
            ];
          }) ?? [];
        moveTokens(moves, "keyboard");
        return moves.length > 0;
      },
    });
  }
  for (const [name, key, way] of [
    ["Ascend", "KeyE", 1],
    ["Descend", "KeyQ", -1],
  ] as const) {
    keybindings.register("core", name.toLowerCase(), {
      name,
      editable: [{ key }],
      repeat: true,
      onDown() {
        const tokens = canvas.tokens?.controlled ?? [];
        const rise = way * (canvas.grid?.distance ?? 0);
        moveTokens(
          tokens.map((token) => [token, { elevation: token.document.elevation + rise }]),
          "keyboard",
        );
        return tokens.length > 0;
      },
    });
  }
  keybindings.register("core", "undo", {
    name: "Undo",
    uneditable: [{ key: "KeyZ", modifiers: ["Control"] }],
    onDown() {
      if (!canvas.scene || heldByPause()) return false;
      undoHistory(canvas.scene).catch(() => undefined);
      return true;
    },
  });
  keybindings.register("core", "target", {
    name: "Target Token",
    editable: [{ key: "KeyT" }],
    reservedModifiers: ["Shift"],
    onDown({ isShift }) {
      const token = canvas.tokens?.hover;
      token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
      return token;
    },
  });
  keybindings.register("core", "delete", {
    name: "Delete",
    uneditable: [{ key: "Delete" }],
    restricted: true,
    onDown: () =>
      regions.deleteControlled() ??
      canvas.scene?.deleteEmbeddedDocuments("Token", canvas.tokens?.controlled.map(({ id }) => id) ?? []),
  });
}
