import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { zipSync } from "fflate";
import { transform } from "lightningcss";
import { build } from "vite";
import { figureFiles } from "./figure-art.ts";
import { english, language, TRANSLATIONS } from "./language.ts";
import { scenarioJsonSchema, SCHEMA_FILE } from "./scenario-schema.ts";
import { soundFiles } from "./sounds.ts";
import { reportFiles } from "./report-files.ts";
import { withoutBareNames } from "./templates.ts";
import { tileFiles } from "./tile-art.ts";

const OUT = "dist/dominoes";

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** The shared sheets come first, so that a game's own can override them. */
function styleSheet(): Uint8Array {
  const rank = (file: string): number => Number(!file.includes("shared"));
  const sheets = filesIn("styles")
    .filter((file) => dirname(file) === "styles")
    .sort((one, other) => rank(one) - rank(other));
  const code = Buffer.concat(sheets.map((file) => readFileSync(file)));
  return transform({ filename: "dominoes.css", code, minify: true }).code;
}

function template(file: string): string {
  try {
    return withoutBareNames(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** A map still names a library's file and line. Its text is in the library's package, and would fill the zip. */
function withoutLibraryText(file: string): string {
  const map = JSON.parse(readFileSync(file, "utf8")) as { sources: string[]; sourcesContent?: (string | null)[] };
  const isLibrary = (index: number): boolean => !!map.sources[index]?.startsWith("node_modules/");
  const sourcesContent = map.sourcesContent?.map((text, index) => (isLibrary(index) ? null : text));
  return JSON.stringify({ ...map, sourcesContent });
}

/** Writes the installable module to `dist/dominoes/`. */
export async function buildModule(): Promise<void> {
  await build({ logLevel: "warn", build: { license: { fileName: "THIRD-PARTY.md" } } });
  for (const path of ["module.json", "LICENSE", "assets"]) cpSync(path, join(OUT, path), { recursive: true });
  for (const file of filesIn(join(OUT, "scripts"))) {
    if (file.endsWith(".map")) writeFileSync(file, withoutLibraryText(file));
  }
  const files = {
    // Lazy parts import main.js. If Foundry loaded that file itself, a host that redirects scripts or adds a query to
    // their address would make the browser run the module twice.
    "scripts/dominoes.js": 'import"./main.js"',
    "styles/dominoes.css": styleSheet(),
    "styles/report.css": reportFiles().style,
    "api.d.ts": readFileSync("src/api-types.ts"),
    [SCHEMA_FILE]: scenarioJsonSchema(),
    "lang/en.json": JSON.stringify(english(), null, 2),
    ...Object.fromEntries(TRANSLATIONS.map((code) => [`lang/${code}.json`, JSON.stringify(language(code))])),
    ...Object.fromEntries(filesIn("templates").map((file) => [file, template(file)])),
    ...tileFiles(),
    ...figureFiles(),
    ...soundFiles(),
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(OUT, path)), { recursive: true });
    writeFileSync(join(OUT, path), content);
  }
}

export function zipModule(): void {
  const files = filesIn(OUT).map((file) => [relative(OUT, file).replaceAll("\\", "/"), readFileSync(file)] as const);
  writeFileSync("dist/module.zip", zipSync(Object.fromEntries(files), { level: 9 }));
}
