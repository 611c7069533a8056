/**
 * A figure is drawn on 100 by 100, with no background, in four tones: ink #1c1e24, shade #74777f, half-light #b4b6bb
 * and white. The token's tint colors it. A person is a bust that runs off the lower edge, known by the outline of
 * headgear and weapon; a machine is seen from the side, facing right. What matters lies within 38 of the center, and
 * is at least 3 thick, which is one pixel on a token of 30.
 */
import { readFileSync } from "node:fs";
import { figureImage, FIGURES, FRAMES, type Frame } from "../src/rules/forces/art.ts";

const INK = "#1c1e24";

const OUTLINES: Record<Frame, string> = {
  round: "M50 4a46 46 0 0 1 0 92a46 46 0 0 1 0-92z",
  square: "M12 6h76q6 0 6 6v76q0 6-6 6H12q-6 0-6-6V12q0-6 6-6z",
  shield: "M7 5h86v46q0 30-43 46Q7 81 7 51z",
  hex: "M26 6h48l23 44-23 44H26L3 50z",
};

function framed(drawing: string, frame: Frame): string {
  const outline = `d="${OUTLINES[frame]}" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 100 100">
<radialGradient id="light" cy=".4"><stop offset=".4" stop-color="#f0f0f0"/><stop offset="1" stop-color="#d0d0d0"/></radialGradient>
<clipPath id="frame"><path ${outline}/></clipPath>
<path ${outline} fill="url(#light)"/>
<g clip-path="url(#frame)">${drawing}<path ${outline} fill="none" stroke="#fff" stroke-width="10"/></g>
<path ${outline} fill="none" stroke="${INK}" stroke-width="4.5"/>
</svg>
`;
}

/** Every figure in every frame, by its path in the module. */
export function figureFiles(): Record<string, string> {
  const files: Record<string, string> = {};
  for (const figure of FIGURES) {
    const drawing = readFileSync(`assets/figures/${figure}.svg`, "utf8").replace(/<\/?svg[^>]*>/g, "");
    for (const frame of FRAMES) {
      files[figureImage(figure, frame).replace("modules/dominoes/", "")] = framed(drawing, frame);
    }
  }
  return files;
}
