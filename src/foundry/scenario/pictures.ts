import { figureIn } from "../../rules/forces/art.ts";
import { isOwnPicture } from "../../rules/scenario/pictures.ts";
import { t } from "../text.ts";

export const BASE_PICTURE = "modules/dominoes/assets/tokens/base.svg";

const PATIENCE_MS = 5000;
const MOST_NAMED = 5;
const NAME_LENGTH = 120;

/** The canvas can draw only what a page may fetch, and a server may answer a wrong path with a page of its own. */
export async function pictureExists(path: string, options: RequestInit = {}): Promise<boolean> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS), ...options }).catch(() => null);
  await response?.body?.cancel().catch(() => null);
  return !!response?.ok && !response.headers.get("content-type")?.startsWith("text/html");
}

async function isAtHand(path: string): Promise<boolean> {
  if (figureIn(path)) return true;
  return isOwnPicture(path) && pictureExists(path, { mode: "same-origin" });
}

/** Those that this server lacks. A picture on another host is never asked for, and so is among them. */
export async function missingAmong(paths: string[]): Promise<Set<string>> {
  const found = await Promise.all(paths.map(isAtHand));
  return new Set(paths.filter((_path, index) => !found[index]));
}

export function missingNotice(missing: Set<string>): string {
  const names = [...missing].slice(0, MOST_NAMED).map((path) => path.slice(0, NAME_LENGTH));
  if (missing.size > MOST_NAMED) names.push(t("DOMINOES.setup.others", { count: missing.size - MOST_NAMED }));
  return t("DOMINOES.scenario.missing", { list: t.list(names, "and") });
}
