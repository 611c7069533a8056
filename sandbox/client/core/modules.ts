import type { Manifest } from "../../common/protocol.ts";
import { Collection } from "./collection.ts";
import { fetchJsonWithTimeout } from "./helpers.ts";
import { addTranslations, i18n } from "./i18n.ts";
import { session } from "./session.ts";

export const modules = new Collection<Manifest & { active: boolean }>();

/** Loads the manifest's scripts and styles. Gives the step that adds its translations, which comes after `init`. */
export async function loadModule(): Promise<() => void> {
  const { manifest, moduleActive } = session;
  modules.set(manifest.id, { ...manifest, active: moduleActive });
  if (!moduleActive) return () => undefined;
  const url = (path: string): string => new URL(`modules/${manifest.id}/${path}`, location.href).href;
  const styles = (manifest.styles ?? []).map((style) => {
    const { src, layer = "modules" } = typeof style === "string" ? { src: style } : style;
    const element = Object.assign(document.createElement("style"), {
      textContent: `@import "${url(src)}" ${layer ? `layer(${layer})` : ""};`,
    });
    return new Promise((done) => Object.assign(document.head.appendChild(element), { onload: done, onerror: done }));
  });
  const languages = Promise.all(
    (manifest.languages ?? [])
      .filter(({ lang }) => lang === "en" || lang === i18n.lang)
      .map(async ({ lang, path }) => ({ lang, file: await fetchJsonWithTimeout(url(path)) })),
  );
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ url(path)).catch(console.error);
  await Promise.all(styles);
  const files = await languages;
  return () => files.forEach(({ lang, file }) => addTranslations(lang, file));
}
