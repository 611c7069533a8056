/** Where the type declarations, which describe v13, are wrong or lack v14. Every cast around them is here. */

declare global {
  interface AssumeHookRan {
    ready: never;
  }
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The part of an update that deletes the key at a dotted path. v14 has an operator, which v13's types lack. */
export function deletion(path: string): Record<string, unknown> {
  if (!isV14()) return { [path.replace(/[^.]+$/, "-=$&")]: null };
  const { operators } = foundry.data as unknown as { operators: { ForcedDeletion: new () => unknown } };
  return { [path]: new operators.ForcedDeletion() };
}

/** Foundry takes dotted paths in an update; the declarations know only nested objects. */
export function dotted(changes: Record<string, unknown>): never {
  return changes as never;
}

interface LooseHooks {
  on<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): number;
  off(name: string, id: number): void;
  callAll(name: string, ...args: unknown[]): boolean;
}

/** Read on use, so that a unit test can import this file without Foundry. */
const hooks = (): LooseHooks => Hooks as unknown as LooseHooks;

/** The declarations allow only their own hook names, and some that Foundry fires are missing or mistyped. */
export const looseHooks: LooseHooks = {
  on: (name, listener) => hooks().on(name, listener),
  off: (name, id) => hooks().off(name, id),
  callAll: (name, ...args) => hooks().callAll(name, ...args),
};

/** The declarations give the socket no event names. The server adds the sender's id as a second argument. */
export function moduleSocket(): {
  on(channel: string, listener: (payload: unknown, sender: string) => void): void;
  off(channel: string, listener: (payload: unknown, sender: string) => void): void;
  emit(channel: string, payload: unknown): void;
} {
  return game.socket as never;
}

/** A core setting that the declarations lack, such as v14's `messageMode`. */
export function coreSetting(key: string): unknown {
  return game.settings.get("core", key as never);
}

/** Another module's setting, which the type declarations cannot know. Undefined if that module is off or lacks it. */
export function moduleSetting(module: string, key: string): unknown {
  const registered = game.modules.get(module)?.active && game.settings.settings.has(`${module}.${key}` as never);
  return registered ? game.settings.get(module as never, key as never) : undefined;
}

interface DiceSoNice {
  showForRoll(roll: Roll.Any, user: User.Implementation, synchronize: boolean): Promise<boolean>;
}

/** The module Dice So Nice, if it is on. */
export function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

/** The declarations cannot follow a merge of two generic shapes. It has all that `data` has. */
export function mergedInto<Data extends object>(defaults: object, data: Data): Data {
  const merged: object = foundry.utils.mergeObject(defaults, data);
  return merged as Data;
}

/** Lists the turns that start in this combat from now on, as round and name. The method is protected in the types. */
export function turnStarts(combat: Combat.Implementation): string[] {
  type Start = (combatant: Combatant.Implementation, context: { round: number }) => Promise<void>;
  const open = combat as unknown as { _onStartTurn: Start };
  const start = open._onStartTurn.bind(combat);
  const started: string[] = [];
  open._onStartTurn = (combatant, context) => {
    started.push(`${context.round}${combatant.name}`);
    return start(combatant, context);
  };
  return started;
}

/** The id of the v14 scene level that a token stands on. v13 has no levels. */
export function levelOf(token: TokenDocument.Implementation): string | undefined {
  return (token._source as { level?: string }).level;
}

/** A Region's shape as it is stored. The last three fields, and more types than four, are v14's. */
export interface RegionShape extends Partial<
  Record<"x" | "y" | "width" | "height" | "radius" | "radiusX" | "radiusY" | "rotation", number>
> {
  type: string;
  hole?: boolean;
  points?: number[];
  anchorX?: number;
  anchorY?: number;
  gridBased?: boolean;
}

export function shapesOf(region: RegionDocument.Implementation): RegionShape[] {
  return region._source.shapes as RegionShape[];
}

/** Only v14 can hide a Region. */
export function isHiddenRegion(region: RegionDocument.Implementation): boolean {
  return !!(region._source as { hidden?: boolean }).hidden;
}

/** A wall or a Region that lists no levels is on all of them. */
export function onLevel(placed: WallDocument.Implementation | RegionDocument.Implementation, level = ""): boolean {
  const { levels } = placed._source as { levels?: string[] };
  return !levels?.length || levels.includes(level);
}

/** The part of a new token's data that stands it on the floor of the level in view. */
export function viewedLevel(): { level?: string; elevation?: number } {
  const { level } = canvas as { level?: { id: string; elevation: { base: number } } | null };
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** dnd5e stops a move at other tokens unless told `ignoreTokens`, which core's declarations do not know. */
export const UNCONSTRAINED = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };

/** The container of a token's status icons and its overlay, which the declarations lack. */
export function statusIcons(token: Token.Implementation): PIXI.Container | undefined {
  return (token as { effects?: PIXI.Container }).effects;
}

export interface Background {
  src?: string;
  color?: string;
}

interface BackgroundSources {
  background?: { src?: string | null };
  backgroundColor?: string | null;
  levels?: { _id: string; background?: { src?: string | null; color?: string | null } }[];
}

/** A scene's picture and color. v14 keeps them on each level, and with none named this reads the first. */
export function backgroundOf(scene: Scene.Implementation, level?: string): Background {
  const { background, backgroundColor, levels = [] } = scene._source as BackgroundSources;
  const floor = levels.find(({ _id }) => _id === level) ?? levels[0];
  const { src, color } = floor?.background ?? { src: background?.src, color: backgroundColor };
  return { src: src ?? undefined, color: color ?? undefined };
}

/** Some of a new document's data, in a shape that may differ between v13 and v14. */
export type DocumentData = Record<string, unknown>;

/** The part of a new scene's data that gives it a picture and a color. A v14 token stands on this level by default. */
export function backgroundData({ src, color }: Background, name: string): DocumentData {
  if (!isV14()) return { background: { src: src ?? null }, backgroundColor: color };
  return { levels: [{ _id: "defaultLevel0000", name, background: { src: src ?? null, color } }] };
}
