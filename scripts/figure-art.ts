/**
 * A figure is drawn on 100 by 100, with no background, in four tones: ink #1c1e24, shade #74777f, half-light #b4b6bb
 * and white. The token's tint colors it. A person is a bust that runs off the lower edge, known by the outline of
 * headgear and weapon; a machine is seen from the side, facing right. What matters lies within 38 of the center, and
 * is at least 3 thick, which is one pixel on a token of 30.
 *
 * A stand is drawn in the same tones on 100 by 50, from above, with its front at the lower edge. Its troops lie between
 * 5 and 42 from the top, and are known by how many they are and by the outline of their arms.
 */
import { readFileSync } from "node:fs";
import { figureImage, FIGURES, FRAMES, isStand, type Frame } from "../src/rules/forces/art.ts";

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

/** The rear edge and the badge on the front edge tell the sides apart. */
const STAND_MARKS: Record<Frame, { rear: string; badge: string }> = {
  round: { rear: "V15Q1 1 15 1h70q14 0 14 14", badge: "m0-3a3 3 0 0 1 0 6a3 3 0 0 1 0-6" },
  square: { rear: "V1h98", badge: "m-7-2h14v4h-14z" },
  shield: { rear: "V11L11 1h78l10 10", badge: "m-5-3h10l-5 6z" },
  hex: { rear: "V8h7V1h84v7h7", badge: "m-6-3h3v6h-3zm9 0h3v6h-3z" },
};

function based(drawing: string, frame: Frame): string {
  const { rear, badge } = STAND_MARKS[frame];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200" viewBox="0 0 100 50">
<path d="M1 49${rear}V49z" fill="#e4e4e4" stroke="${INK}" stroke-width="2"/>
<path d="M0 42h100v8H0z" fill="${INK}"/>
<path d="M20 46${badge}M80 46${badge}M42 42h16l-8 7z" fill="#fff"/>
<g stroke="${INK}" stroke-linecap="round" stroke-linejoin="round">${drawing}</g>
</svg>
`;
}

/** Every figure in every frame, by its path in the module. */
export function figureFiles(): Record<string, string> {
  const files: Record<string, string> = {};
  for (const figure of FIGURES) {
    const drawing = readFileSync(`assets/figures/${figure}.svg`, "utf8").replace(/<\/?svg[^>]*>/g, "");
    for (const frame of FRAMES) {
      const image = figureImage(figure, frame);
      files[image.replace("modules/dominoes/", "")] = isStand(image) ? based(drawing, frame) : framed(drawing, frame);
    }
  }
  return files;
}
