import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Shot } from "./picture.ts";

const ENCODER = "img2webp";

export const NEEDS_ENCODER =
  `An animation needs ${ENCODER} on the PATH. It is in the package "webp": apt install webp, or brew install webp.\n` +
  "To do without, name the still pictures that you want: npm run -s pictures -- gallery welcome";

export function hasEncoder(): boolean {
  return spawnSync(ENCODER, ["-version"]).status === 0;
}

/** Shoots each frame, and joins them into a WebP that loops. */
export async function saveAnimation({ page, clip }: Shot, frames: AsyncIterable<number>, path: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "dominoes-frames-"));
  try {
    const timed: string[][] = [];
    for await (const milliseconds of frames) {
      const file = join(folder, `${timed.length}.png`);
      await page.screenshot({ path: file, clip });
      timed.push(["-d", String(Math.round(milliseconds)), file]);
    }
    execFileSync(ENCODER, ["-min_size", "-lossy", "-q", "85", ...timed.flat(), "-o", path], { stdio: "pipe" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
