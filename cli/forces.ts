import { basename } from "node:path";
import { listsOfFile } from "../src/rules/forces/file.ts";
import type { ForceRow } from "../src/rules/forces/kind.ts";
import { readLists, type Source } from "../src/rules/forces/list.ts";
import { isRefusal, type Refusal } from "../src/rules/game.ts";
import { SKIRMISH_LIST, type Listed } from "../src/rules/skirmish/force-list.ts";
import { readBytes, say } from "./input.ts";

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export function fail({ refused, data }: Refusal, list?: string): never {
  const text = say(refused, data);
  throw new Error(list ? say("DOMINOES.forces.inList", { list, text }) : text);
}

export async function readFiles(paths: string[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const path of paths) {
    const name = basename(path);
    const bytes = await readBytes(path);
    if (isRefusal(bytes)) fail(bytes, name);
    files.push({ name, bytes });
  }
  return files;
}

/** A pipe has no name to go by. */
export function isScenario({ name, bytes }: InputFile): boolean {
  return /\.json$/i.test(name) || /^\s*{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

export async function rowsIn(files: InputFile[], kind = SKIRMISH_LIST): Promise<ForceRow<Listed>[]> {
  const sources: Source[] = [];
  for (const { name, bytes } of files) {
    const lists = await listsOfFile(name, bytes);
    if (isRefusal(lists)) fail(lists, name);
    sources.push(...lists);
  }
  return readLists(sources, kind).flatMap(({ source, list }) => {
    if (isRefusal(list)) fail(list, source.name);
    for (const { key, items = [] } of list.notices) {
      console.error(say("DOMINOES.forces.inList", { list: source.name, text: say(key, { list: items.join(", ") }) }));
    }
    return list.rows;
  });
}
