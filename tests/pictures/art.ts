import { figureImage, FRAMES, tintOf, type Figure, type Frame } from "../../src/rules/forces/art.ts";
import { TROOP_TYPE_IDS } from "../../src/rules/forces/troop-types.ts";
import type { Table } from "../table.ts";
import { shotOf, sit, type Picture, type Shot } from "./picture.ts";

const COLORS: Record<Frame, string> = { round: "#2f7fd1", square: "#e0662b", shield: "#12a383", hex: "#c76aa5" };

const BUSTS: Figure[] = ["plain", "militia", "veteran", "machine-gun", "tank"];
const TYPES: Figure[] = [...TROOP_TYPE_IDS];
const MUSKETS: Figure[] = ["line-infantry", "grenadiers", "light-infantry", "cuirassiers", "hussars", "field-gun"];

const STYLE = `
  main { width: max-content; padding: 12px; background: #f2efe4; color: #1c1e24; font: 14px sans-serif; }
  section { display: flex; }
  figure { display: grid; justify-items: center; gap: 4px; margin: 8px; }
  span { display: inline-block; margin: 0 2px; background-blend-mode: multiply; background-size: 100% 100%; mask-size: 100% 100%; }`;

/** Multiplies the picture by a light shade of its side's color, as a token's tint does. */
function token(figure: Figure, frame: Frame, width: number, height = width): string {
  const image = `url(/${figureImage(figure, frame)})`;
  const tint = tintOf(COLORS[frame]);
  const style = `width: ${width}px; height: ${height}px; background-color: ${tint}; background-image: ${image}; mask-image: ${image}`;
  return `<span style="${style}"></span>`;
}

function captioned(figure: Figure, art: string): string {
  return `<figure>${art}<figcaption>${figure.replace("-", " ")}</figcaption></figure>`;
}

function bust(figure: Figure, index: number): string {
  const small = FRAMES.map((frame) => token(figure, frame, 30)).join("");
  return captioned(figure, `${token(figure, FRAMES[index % FRAMES.length], 104)}<div>${small}</div>`);
}

function stands(figures: Figure[], frame: Frame): string[] {
  return figures.map((figure) => captioned(figure, token(figure, frame, 100, 50)));
}

async function plate(table: Table, rows: string[][]): Promise<Shot> {
  const page = await sit(table, "gm", { noCanvas: true });
  const sections = rows.map((row) => `<section>${row.join("")}</section>`).join("");
  await page.setContent(`<style>${STYLE}</style><main>${sections}</main>`);
  return shotOf(page.locator("main"));
}

export const ART_PICTURES: Record<string, Picture> = {
  figures: { world: {}, stage: (table) => plate(table, [BUSTS.map(bust)]) },
  troops: { world: {}, stage: (table) => plate(table, [stands(TYPES, "square"), stands(MUSKETS, "round")]) },
};
