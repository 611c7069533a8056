interface Size {
  width: number;
  height: number;
}

interface View {
  x: number;
  y: number;
  scale: number;
}

/** A scene has one first view for everyone, so that is made for a small laptop. */
export const SMALL_SCREEN: Size = { width: 1366, height: 768 };

/** What the scene controls, the navigation, the sidebar, and the hotbar with a turn bar above it take of a screen. */
const TAKEN = { left: 96, top: 56, right: 356, bottom: 150 };
/** Foundry's own least zoom for a first view. */
const LEAST_SCALE = 0.1;

export function wholeMapView(map: Size, screen: Size): View {
  const { left, top, right, bottom } = TAKEN;
  const fit = Math.min(1, (screen.width - left - right) / map.width, (screen.height - top - bottom) / map.height);
  const scale = Math.max(LEAST_SCALE, Math.floor(fit * 100) / 100);
  return {
    x: Math.round(map.width / 2 + (right - left) / 2 / scale),
    y: Math.round(map.height / 2 + (bottom - top) / 2 / scale),
    scale,
  };
}

/** Fits a scenario's map to this screen, unless the GM has given its scene another first view. */
export function fitToScreen(scene: Scene.Implementation): void {
  const { sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const staged = wholeMapView({ width, height }, SMALL_SCREEN);
  const fitted = wholeMapView({ width, height }, { width: innerWidth, height: innerHeight });
  const isAsStaged = scene.initial.x === staged.x && scene.initial.y === staged.y;
  if (canvas.scene === scene && isAsStaged && fitted.scale !== staged.scale) canvas.pan(fitted);
}
