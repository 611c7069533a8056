import { type Container, type FederatedPointerEvent, Graphics, Rectangle } from "pixi.js";
import { CONFIG } from "../core/config.ts";
import { heldByPause } from "../core/pause.ts";
import { settings } from "../core/settings.ts";
import { Actor } from "../documents/actor.ts";
import type { Waypoint } from "../documents/movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser, fromUuidSync } from "../documents/world.ts";
import type { Point } from "../grid/grid.ts";
import { controls } from "../interface/scene-controls.ts";
import { canvas } from "./canvas.ts";
import { regions } from "./regions.ts";
import { Token } from "./token.ts";
import type { TokenLayer } from "./token-layer.ts";

/** Screen pixels that the pointer must travel before a press is a drag. */
const DRAG_PIXELS = 6;

export interface Gesture {
  /** `by` is in the scene's pixels. */
  drag?(by: Point, event: PointerEvent): void;
  drop?(): void;
  click?(): void;
  end?(): void;
}

function track(down: Point, gesture: Gesture): void {
  const done = new AbortController();
  const scale = canvas.stage?.scale.x ?? 1;
  let dragging = false;
  done.signal.addEventListener("abort", () => gesture.end?.());
  window.addEventListener(
    "pointermove",
    (event) => {
      const [dx, dy] = [event.clientX - down.x, event.clientY - down.y];
      dragging ||= Math.hypot(dx, dy) >= DRAG_PIXELS;
      if (dragging) gesture.drag?.({ x: dx / scale, y: dy / scale }, event);
    },
    done,
  );
  window.addEventListener(
    "pointerup",
    () => {
      (dragging ? gesture.drop : gesture.click)?.();
      done.abort();
    },
    done,
  );
  window.addEventListener("keydown", ({ key }) => key === "Escape" && done.abort(), done);
}

/** All the tokens go in one write. A refusal has been shown by the time it rejects. */
export function moveTokens(moves: [Token, Waypoint][], method: string): void {
  if (moves.length === 0 || heldByPause()) return;
  const autoRotate = settings.get("core", "tokenAutoRotate");
  const movement = Object.fromEntries(
    moves.map(([{ id }, waypoint]) => [id, { waypoints: [waypoint], method, autoRotate }]),
  );
  canvas.scene
    ?.updateEmbeddedDocuments(
      "Token",
      moves.map(([{ id }]) => ({ _id: id })),
      { movement },
    )
    .catch(() => undefined);
}

function pressToken(token: Token, shift: boolean): Gesture {
  const { layer } = token;
  if (controls.tool?.name === "target") {
    return { click: () => token.setTarget(!token.isTargeted, { releaseOthers: !shift }) };
  }
  const was = token.controlled;
  if (!was) token.control({ releaseOthers: !shift });
  let previews: Token[] | undefined;
  return {
    click: () => was && shift && token.release(),
    drag(by, { shiftKey }) {
      if (!previews && token.controlled && heldByPause()) previews = [];
      previews ??= layer.controlled
        .filter(({ document }) => token.controlled && !document.locked)
        .map((original) => {
          const preview = layer.add(
            new CONFIG.Token.documentClass(original.document.toObject(), { parent: original.scene }) as TokenDocument,
            original,
          );
          void preview.draw();
          return preview;
        });
      for (const preview of previews) {
        const start = preview._original?.document._source as unknown as Point;
        const free = { x: start.x + by.x, y: start.y + by.y };
        Object.assign(preview.document, shiftKey ? free : preview.document.getSnappedPosition(free));
        preview.queue("refreshPosition");
      }
    },
    drop: () =>
      moveTokens(
        previews
          ?.filter(({ _original }) => !_original?.destroyed)
          .map((preview) => [preview, { x: preview.document.x, y: preview.document.y }]) ?? [],
        "dragging",
      ),
    end: () => previews?.forEach((preview) => preview.destroy()),
  };
}

function pressGround(layer: TokenLayer, start: Point, shift: boolean): Gesture {
  const outline = new Graphics();
  let box = new Rectangle();
  canvas.controls?.addChild(outline);
  return {
    click: () => shift || layer.releaseAll(),
    drag({ x, y }) {
      box = new Rectangle(start.x + Math.min(0, x), start.y + Math.min(0, y), Math.abs(x), Math.abs(y));
      outline.clear().lineStyle(3, 0xff9829).drawShape(box);
    },
    drop() {
      const inside = layer.placeables.filter(({ center, visible }) => visible && box.contains(center.x, center.y));
      if (controls.tool?.name === "target") {
        return layer.setTargets(
          inside.map(({ id }) => id),
          { mode: shift ? "acquire" : "replace" },
        );
      }
      for (const token of layer.controlled) if (!shift && !inside.includes(token)) token.release();
      for (const token of inside) token.control({ releaseOthers: false });
    },
    end: () => outline.destroy(),
  };
}

function pressRight(stage: Container, token: Token | null): Gesture {
  const { x, y } = stage.pivot;
  return {
    drag: (by) => canvas.pan({ x: x - by.x, y: y - by.y }),
    click: () => token?.isOwner && token.control({ releaseOthers: !token.controlled }) && token.layer.hud.bind(token),
  };
}

/** Places an actor's token, or a blank one, at a point or in the middle of the view. */
export async function dropToken(actor: Actor | null, at: Point | undefined = canvas.stage?.pivot): Promise<void> {
  const { scene } = canvas;
  if (!scene || !at || !currentUser().isGM) return;
  const data = actor
    ? (await actor.getTokenDocument()).toObject()
    : { name: `Figure ${scene.tokens.size + 1}`, displayName: 50 };
  await scene.createEmbeddedDocuments("Token", [
    { ...data, ...scene.grid.snapToken({ x: at.x - scene.grid.sizeX / 2, y: at.y - scene.grid.sizeY / 2 }, 1, 1) },
  ]);
}

export function watchGestures(view: HTMLCanvasElement, stage: Container, layer: TokenLayer): void {
  const tokenOf = ({ target }: FederatedPointerEvent): Token | null => (target instanceof Token ? target : null);
  const hover = (token: Token | null): void => {
    if (layer.hover !== token) layer.hover?.setHover(false);
    token?.setHover(true);
  };
  Object.assign(stage, { eventMode: "static", hitArea: { contains: () => true } });
  stage.on("pointermove", (event) => {
    canvas.mousePosition.copyFrom(stage.toLocal(event.global));
    if (event.buttons === 0 && view.matches(":hover")) hover(tokenOf(event));
  });
  stage.on("pointerdown", (event) => {
    if (!canvas.ready) return;
    const token = tokenOf(event);
    (document.activeElement as HTMLElement | null)?.blur();
    void layer.hud.close();
    const at = stage.toLocal(event.global);
    const left = (): Gesture =>
      regions.press(controls.tool?.name ?? "", at) ??
      (token ? pressToken(token, event.shiftKey) : pressGround(layer, at, event.shiftKey));
    track({ x: event.clientX, y: event.clientY }, event.button === 0 ? left() : pressRight(stage, token));
  });
  view.addEventListener("pointerleave", () => hover(null));
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    const dropped = fromUuidSync(/"uuid":"([^"]+)"/.exec(event.dataTransfer?.getData("text/plain") ?? "")?.[1]);
    if (dropped instanceof Actor) void dropToken(dropped, stage.toLocal(event));
  });
  view.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const way = Math.sign(event.deltaY || event.deltaX);
      if (!event.shiftKey && !event.ctrlKey) return canvas.pan({ scale: stage.scale.x * 1.1 ** -way });
      if (heldByPause()) return;
      const turns = layer.controlled.map(({ id, document }) => ({
        _id: id,
        rotation: Number(document._source.rotation) + way * (event.shiftKey ? 45 : 15),
      }));
      void canvas.scene?.updateEmbeddedDocuments("Token", turns);
    },
    { passive: false },
  );
}
