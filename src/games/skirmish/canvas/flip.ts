const FLIP_MILLISECONDS = 280;

/** Resolves when the tiles that are turning on this screen lie flat. */
let turning: Promise<void> | undefined;

/** Turns tiles over, and keeps the `labels` back until they have. The ticker is used only while they move. */
export function flip(tiles: PIXI.Sprite[], labels: PIXI.Container): void {
  const ticker = canvas.app?.ticker;
  if (!ticker || !tiles.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const began = performance.now();
  const turnTo = (share: number): void => {
    for (const tile of tiles) if (!tile.destroyed) tile.scale.x = tile.scale.y * Math.sin((share * Math.PI) / 2);
    labels.visible = share === 1;
  };
  const turn = (): void => turnTo(Math.min(1, (performance.now() - began) / FLIP_MILLISECONDS));
  ticker.add(turn);
  turn();
  // A timer ends it, because the ticker stands still in a background tab.
  const turned = new Promise<void>((resolve) => setTimeout(resolve, FLIP_MILLISECONDS)).then(() => {
    ticker.remove(turn);
    turnTo(1);
    if (turning === turned) turning = undefined;
  });
  turning = turned;
}

/** A card that arrives while the tiles turn would give the result away. It keeps its place in the log meanwhile. */
export function holdCard(element: HTMLElement): void {
  if (!turning || !element.querySelector(".dominoes-card")) return;
  element.classList.add("dominoes-withheld");
  void turning.then(() => element.classList.remove("dominoes-withheld"));
}
