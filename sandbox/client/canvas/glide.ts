import { settings } from "../core/settings.ts";

export interface Glide {
  promise: Promise<void>;
  stop(): void;
}

/** Calls `step` on each frame with a share that rises to 1. With motion off, the next frame is the last. */
export function glide(milliseconds: number, step: (share: number) => void): Glide {
  const duration = settings.get("table", "motion") && !document.hidden ? milliseconds : 0;
  const start = performance.now();
  let stopped = false;
  const promise = new Promise<void>((resolve) => {
    const frame = (): void => {
      const share = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
      if (!stopped) step(share);
      if (stopped || share === 1) resolve();
      else requestAnimationFrame(frame);
    };
    if (document.hidden) setTimeout(frame);
    else requestAnimationFrame(frame);
  });
  const stop = (): void => {
    stopped = true;
  };
  return { promise, stop };
}
