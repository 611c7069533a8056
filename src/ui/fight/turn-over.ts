const MILLISECONDS = 250;

/** Lets a tile's new face open out from its edge. The ticker is used only while it moves. */
export function turnOver(tile: PIXI.Sprite): void {
  const ticker = canvas.app?.ticker;
  if (!ticker || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const began = performance.now();
  const turnTo = (share: number): void => {
    if (!tile.destroyed) tile.scale.x = tile.scale.y * Math.sin((share * Math.PI) / 2);
  };
  const turn = (): void => turnTo(Math.min(1, (performance.now() - began) / MILLISECONDS));
  ticker.add(turn);
  // A timer ends it, because the ticker stands still in a background tab.
  setTimeout(() => {
    ticker.remove(turn);
    turnTo(1);
  }, MILLISECONDS);
}
