import { currentUser } from "../documents/world.ts";
import { settings } from "./settings.ts";
import { strict } from "./strict.ts";

export interface Binding {
  key: string;
  modifiers?: string[];
}

export interface KeyContext {
  key: string;
  event: KeyboardEvent;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

export interface KeyAction {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

const actions = new Map<string, KeyAction>();
let closed = false;

function chosen(): Record<string, Binding[]> {
  return settings.get("core", "keybindings") as Record<string, Binding[]>;
}

export function bindingsOf(id: string): Binding[] {
  const action = actions.get(id);
  if (!action) throw new Error(`"${id}" is not a registered keybind action`);
  // Foundry also takes a modifier by its key in MODIFIER_KEYS, such as "SHIFT".
  return [...(action.uneditable ?? []), ...(chosen()[id] ?? action.editable ?? [])].map(({ key, modifiers = [] }) => ({
    key,
    modifiers: modifiers.map((name) => name.charAt(0) + name.slice(1).toLowerCase()),
  }));
}

export function modifiersOf(event: KeyboardEvent): string[] {
  return [
    event.ctrlKey || event.metaKey ? "Control" : "",
    event.shiftKey ? "Shift" : "",
    event.altKey ? "Alt" : "",
  ].filter(Boolean);
}

export function describeBinding({ key, modifiers = [] }: Binding): string {
  return [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + ");
}

/** Keys belong to a field that has the focus, and to a button inside a form. */
function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      "input, select, textarea, [contenteditable=true], form button, [data-keyboard-focus=true]",
    ) ?? false
  );
}

function onKey(event: KeyboardEvent): void {
  if (isTyping()) return;
  const held = modifiersOf(event);
  const up = event.type === "keyup";
  const context = {
    key: event.code,
    event,
    up,
    repeat: event.repeat,
    isShift: event.shiftKey,
    isControl: held.includes("Control"),
    isAlt: event.altKey,
  };
  for (const [id, action] of [...actions].sort(([, a], [, b]) => (a.precedence ?? 1) - (b.precedence ?? 1))) {
    if ((action.restricted && !currentUser().isGM) || (event.repeat && !action.repeat)) continue;
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code &&
      modifiers.every((name) => held.includes(name)) &&
      held.every((name) => [...modifiers, ...(action.reservedModifiers ?? [])].includes(name));
    if (bindingsOf(id).some(matches) && (up ? action.onUp : action.onDown)?.(context)) return event.preventDefault();
  }
}

/** After this, registering throws. */
export function startKeybindings(): void {
  closed = true;
  window.addEventListener("keydown", onKey);
  window.addEventListener("keyup", onKey);
}

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, action: string, config: KeyAction): void {
    if (closed) throw new Error("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${action}`, config);
  },
  get: (namespace: string, action: string): Binding[] => bindingsOf(`${namespace}.${action}`),
  set: (namespace: string, action: string, bindings: Binding[]): Promise<unknown> =>
    settings.set("core", "keybindings", { ...chosen(), [`${namespace}.${action}`]: bindings }),
});
