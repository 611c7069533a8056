import type { Scenario } from "./schema.ts";

const ENDING = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;
/** A browser takes a backslash for a slash, and drops tabs and line ends, so `\\host` and `/⇥/host` are hosts too. */
const UNSAFE = /[\\:?#*"<>|\p{Cc}]/u;

function isStep(step: string): boolean {
  return step !== "" && step === step.trim() && !/^(\.|%2e)+$/i.test(step);
}

/** Whether a path can only name a picture in this server's own folders: no host, no scheme, and no way up. */
export function isOwnPicture(path: string): boolean {
  return ENDING.test(path) && !UNSAFE.test(path) && path.split("/").every(isStep);
}

/** The pictures that a scenario puts on its scene, each once. */
export function picturesIn({ map, figures }: Scenario): string[] {
  const paths = [map.picture, ...figures.map(({ image }) => image)];
  return [...new Set(paths.flatMap((path) => path || []))];
}
