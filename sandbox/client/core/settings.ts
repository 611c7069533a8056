import { type Data, deepClone } from "../../common/data.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { Setting } from "../documents/plain.ts";
import { collections, onWritten } from "../documents/world.ts";
import { Hooks } from "./hooks.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

export interface MenuConfig {
  namespace: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const registered = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function ownerOf({ scope }: SettingConfig): string | null {
  return scope === "user" ? session.userId : null;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  const json =
    config.scope === "client"
      ? localStorage.getItem(id)
      : session.world.Setting.find((source) => source.key === id && source.user === ownerOf(config))?.value;
  if (typeof json !== "string") return deepClone(config.default);
  const value: unknown = JSON.parse(json);
  const cast = [String, Number, Boolean].find((type) => type === config.type);
  return cast && value !== null ? cast(value) : value;
}

async function set(namespace: string, key: string, value: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  const json = JSON.stringify(value);
  if (config.scope === "client") {
    if (localStorage.getItem(id) === json) return value;
    localStorage.setItem(id, json);
    config.onChange?.(get(namespace, key), {}, session.userId);
    Hooks.callAll("clientSettingChanged", id, value, {});
    return value;
  }
  if (!("ready" in document.body.dataset)) {
    throw new Error("You may not set a World-level Setting before the Game is ready.");
  }
  const stored = collections.Setting.find((setting) => setting.key === id && setting.user === ownerOf(config));
  await (stored ? stored.update({ value: json }) : Setting.create({ key: id, value: json, user: ownerOf(config) }));
  return value;
}

onWritten(({ type, options }, documents, userId) => {
  if (type !== "Setting") return;
  for (const { key, user } of documents as Setting[]) {
    const config = registered.get(key);
    if (config && user === ownerOf(config)) config.onChange?.(get(config.namespace, config.key), options, userId);
  }
});

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  get,
  set,
  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    registered.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "namespace">): void {
    if (!("render" in (config.type.prototype as object))) {
      throw new Error("A settings menu's type must be an ApplicationV2 subclass");
    }
    menus.set(`${namespace}.${key}`, { ...config, namespace });
  },
});
