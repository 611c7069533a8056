import type { ScreenArea } from "./dock.ts";

/** The point of the scene that is at the middle of the screen, and the zoom. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

/** Screen pixels left around what is brought into view. */
const MARGIN = 80;

/** The shortest move that puts one span inside another. */
function shift(from: number, to: number, min: number, max: number): number {
  if (from < min) return min - from;
  return to > max ? max - to : 0;
}

/**
 * The nearest camera that shows a box of the scene within the clear part of the screen, or null if this one does.
 * It zooms out if it must, and never in.
 */
export function framing(
  box: ScreenArea,
  camera: Camera,
  clear: ScreenArea,
  screen: { width: number; height: number },
): Camera | null {
  const moveAt = (scale: number, margin: number): [number, number] => {
    const x = (value: number): number => screen.width / 2 + (value - camera.x) * scale;
    const y = (value: number): number => screen.height / 2 + (value - camera.y) * scale;
    return [
      shift(x(box.left), x(box.right), clear.left + margin, clear.right - margin),
      shift(y(box.top), y(box.bottom), clear.top + margin, clear.bottom - margin),
    ];
  };
  if (moveAt(camera.scale, 0).every((move) => move === 0)) return null;
  const scale = Math.min(
    camera.scale,
    (clear.right - clear.left - 2 * MARGIN) / (box.right - box.left),
    (clear.bottom - clear.top - 2 * MARGIN) / (box.bottom - box.top),
  );
  if (scale <= 0) return null;
  const [across, down] = moveAt(scale, MARGIN);
  return { x: camera.x - across / scale, y: camera.y - down / scale, scale };
}
