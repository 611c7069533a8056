import {
  type Application,
  Color,
  type Container,
  type DisplayObject,
  Graphics,
  Sprite,
  Text,
  UPDATE_PRIORITY,
} from "pixi.js";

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
  if (object instanceof Graphics) add(counter(object.geometry, "dirty"), new Color(object.tint).toNumber());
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

/** Keeps the ticker running but skips frames that would look the same: software WebGL is slow. */
export function renderOnlyChanges(app: Application): void {
  let last = 0;
  const look = (): number => fingerprint(app.stage, app.screen.width * 4096 + app.screen.height);
  app.ticker.remove(app.render, app);
  app.ticker.add(
    () => {
      if (look() === last) return;
      app.render();
      last = look();
    },
    undefined,
    UPDATE_PRIORITY.LOW,
  );
}
