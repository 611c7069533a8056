import {
  type Data,
  deepClone,
  diffObject,
  expandObject,
  getProperty,
  merge,
  randomID,
  setProperty,
} from "../../common/data.ts";
import { escapeHTML } from "../../common/html.ts";
import { cleanHTML } from "./clean-html.ts";
import { Collection } from "./collection.ts";
import { Color } from "./color.ts";
import { strict } from "./strict.ts";

export function debounce<Args extends unknown[]>(run: (...args: Args) => void, delay: number): (...args: Args) => void {
  let timer: number | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => run(...args), delay);
  };
}

export async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: ${response.status}`);
  return response;
}

export async function fetchJsonWithTimeout(url: string): Promise<Data> {
  return (await (await fetchOk(url)).json()) as Data;
}

function mergeObject(original: Data, other: Data = {}, { inplace = true } = {}): Data {
  return merge(inplace ? original : deepClone(original), expandObject(other), false);
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** `foundry.utils` */
export const helpers = strict("foundry.utils", {
  Collection,
  Color,
  cleanHTML,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  fetchJsonWithTimeout,
  getProperty,
  mergeObject,
  randomID,
  saveDataToFile,
  setProperty,
});
