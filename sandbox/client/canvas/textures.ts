import { Text, type ITextStyle, Texture, TextStyle } from "pixi.js";

const loading = new Map<string, Promise<Texture | null>>();

async function load(src: string): Promise<Texture | null> {
  const image = Object.assign(new Image(), { src });
  try {
    await image.decode();
  } catch {
    console.error(`Could not load the texture ${src}`);
    return null;
  }
  // Drawn once at its own size: WebGL would rasterize an SVG again at each upload.
  const sheet = Object.assign(document.createElement("canvas"), {
    width: image.naturalWidth,
    height: image.naturalHeight,
  });
  sheet.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, sheet.width, sheet.height);
  return Texture.from(sheet);
}

export function loadTexture(src: string): Promise<Texture | null> {
  const texture = loading.get(src) ?? load(src);
  loading.set(src, texture);
  return texture;
}

export class PreciseText extends Text {
  constructor(...args: ConstructorParameters<typeof Text>) {
    super(...args);
    this.resolution = 2;
  }

  static getTextStyle(options: Partial<ITextStyle> = {}): TextStyle {
    return new TextStyle({
      fontFamily: ["Signika", "sans-serif"],
      fontSize: 36,
      fill: "#ffffff",
      stroke: "#111111",
      strokeThickness: 4,
      lineJoin: "round",
      align: "center",
      ...options,
    });
  }
}
