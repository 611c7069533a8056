import { type Data, deepClone, isData } from "../../common/data.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position, WindowOptions } from "./frame.ts";

type Action = (this: never, event: PointerEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (this: never, event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Data {
  id: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
  window?: { title?: string };
}

export const BASE_OPTIONS: Data = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  actions: {},
  form: {},
  position: { width: "auto", height: "auto" },
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
};

/** Objects merge down the class chain, and arrays join. */
export function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (Array.isArray(old) && Array.isArray(value)) {
      into[key] = [...new Set([...(old as unknown[]), ...(value as unknown[])])];
    } else into[key] = isData(old) && isData(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return into;
}
