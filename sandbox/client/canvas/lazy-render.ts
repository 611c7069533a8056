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
  let known = identities.get(object);
  if (!known) identities.set(object, (known = ++lastIdentity));
  return known;
}

const mix = (sum: number, value: number): number => (Math.imul(sum, 31) + value) | 0;

/** A number that changes whenever something in the scene graph would look different. It runs for each object in each frame. */
function fingerprint(object: DisplayObject, before: number): number {
  if (!object.visible || !object.renderable) return before;
  let sum = mix(mix(before, identity(object)), object.transform["_localID"]);
  sum = mix(mix(mix(sum, object.alpha * 1000), object.zIndex), object.filters?.length ?? 0);
  if (object instanceof Sprite) {
    if (object instanceof Text) object.updateText(true);
    const { texture, anchor } = object;
    sum = mix(mix(mix(sum, identity(texture)), texture.baseTexture.dirtyId), object.tintValue);
    sum = mix(mix(sum, anchor.x * 100), anchor.y * 100);
  } else if (object instanceof Graphics) {
    sum = mix(mix(sum, object.geometry["dirty"]), Color.shared.setValue(object.tint).toNumber());
  }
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
