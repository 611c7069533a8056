import {
  type Application,
  Color,
  type Container,
  type DisplayObject,
  Graphics,
  Sprite,
  Text,
  Ticker,
  UPDATE_PRIORITY,
} from "pixi.js";
import { onWritten } from "../documents/world.ts";

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identity(object: object): number {
  if (!identities.has(object)) identities.set(object, ++lastIdentity);
  return identities.get(object) ?? 0;
}

const counter = (object: object, name: string): number => Number(Reflect.get(object, name));

/** A number that changes whenever something in the scene graph would look different. */
function fingerprint(object: DisplayObject, before: number): number {
  if (!object.visible || !object.renderable) return before;
  let sum = before;
  const add = (...values: number[]): void => {
    for (const value of values) sum = (Math.imul(sum, 31) + value) | 0;
  };
  add(
    identity(object),
    counter(object.transform, "_localID"),
    object.alpha * 1000,
    object.zIndex,
    object.filters?.length ?? 0,
  );
  if (object instanceof Graphics) add(counter(object.geometry, "dirty"), Color.shared.setValue(object.tint).toNumber());
  if (object instanceof Text) object.updateText(true);
  if (object instanceof Sprite)
    add(
      identity(object.texture),
      object.texture.baseTexture.dirtyId,
      object.tintValue,
      object.anchor.x * 100,
      object.anchor.y * 100,
    );
  for (const child of (object as Container).children) sum = fingerprint(child, sum);
  return sum;
}

const CALM_FRAMES = 10;
const DOZE_MILLISECONDS = 150;

/** Skips frames that would look the same. While `mayDoze` holds, a still map ticks only a few times a second. */
export function renderOnlyChanges(app: Application, mayDoze: () => boolean): void {
  const { ticker } = app;
  let last = 0;
  let calm = 0;
  const look = (): number => fingerprint(app.stage, app.view.width * 4096 + app.view.height);
  const wake = (): void => {
    calm = 0;
    ticker.start();
  };
  const frame = (): void => {
    Ticker.system.update();
    if (look() !== last) {
      app.render();
      last = look();
      wake();
    } else if (++calm > CALM_FRAMES && ticker.started && mayDoze()) {
      ticker.stop();
      setTimeout(() => ticker.start(), DOZE_MILLISECONDS);
    }
  };
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  ticker.remove(app.render, app);
  ticker.add(frame, undefined, UPDATE_PRIORITY.LOW);
  onWritten(wake);
  for (const type of ["pointermove", "pointerdown", "pointerup", "keydown"]) addEventListener(type, wake, true);
}
