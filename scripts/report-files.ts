import { readdirSync, readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { withoutBareNames } from "./templates.ts";
import { endSheet } from "./tile-art.ts";

const SHEETS = ["shared", "shared-tiles", "cards", "report", "page/page"];
const TEMPLATE_FOLDERS = ["chat", "report", "skirmish", "orders"];

interface ReportFiles {
  /** The page's style sheet, with the tiles' picture in it. */
  style: string;
  /** By name, such as `report/page`. */
  templates: Record<string, string>;
}

function inCheckout(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}

function style(): string {
  const sheets = SHEETS.map((name) => readFileSync(inCheckout(`styles/${name}.css`), "utf8"));
  const ends = `data:image/svg+xml;base64,${Buffer.from(endSheet()).toString("base64")}`;
  const code = Buffer.from(sheets.join("").replace("../assets/tiles/ends.svg", ends));
  return transform({ filename: "report.css", code, minify: true }).code.toString();
}

function templatesIn(folder: string): [string, string][] {
  const files = readdirSync(inCheckout(`templates/${folder}`)).filter((file) => file.endsWith(".hbs"));
  return files.map((file) => [
    `${folder}/${file.replace(".hbs", "")}`,
    withoutBareNames(readFileSync(inCheckout(`templates/${folder}/${file}`), "utf8")),
  ]);
}

/** What it takes to write a report as a web page. */
export function reportFiles(): ReportFiles {
  return { style: style(), templates: Object.fromEntries(TEMPLATE_FOLDERS.flatMap(templatesIn)) };
}
