import * as v from "valibot";
import { deploy } from "../../rules/forces/deploy.ts";
import type { ForceRow, ListKind } from "../../rules/forces/list.ts";
import { ORDERS_LIST } from "../../rules/forces/orders-list.ts";
import { SKIRMISH_LIST } from "../../rules/forces/skirmish-list.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import { PLAIN_UNIT, unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import type { Side } from "../../rules/side.ts";
import { profileSchema, sparse, type Profile } from "../../rules/skirmish/profile.ts";
import { dotted, flagOf, viewedLevel } from "../gaps.ts";
import { savedDraft } from "../muster.ts";
import { allegiance, newSide } from "../sides.ts";

type Token = TokenDocument.Implementation;

/** How the rows of one game's list become tokens, and tokens rows. */
export interface Wargame<P> extends ListKind<P> {
  name: "skirmish" | "orders";
  /** A row is one unit: its tokens stand side by side, face the enemy and share a name. */
  units: boolean;
  flags(name: string, profile: P): object;
  /** Tokens of one side and profile with the same `group` make one row. */
  read(token: Token): { group: string; profile: P };
}

export const SKIRMISH: Wargame<Profile> = {
  ...SKIRMISH_LIST,
  name: "skirmish",
  units: false,
  flags: (_name, profile) => ({ profile }),
  read: (token) => ({
    group: token.name.replace(/ \d+$/, ""),
    profile: sparse(v.parse(v.fallback(profileSchema, {}), flagOf(token, "profile"))),
  }),
};

export const ORDERS: Wargame<UnitProfile> = {
  ...ORDERS_LIST,
  name: "orders",
  units: true,
  flags: (unit, profile) => ({ unit: { ...profile, unit } }),
  read(token) {
    const profile = v.parse(v.fallback(unitProfileSchema, PLAIN_UNIT), flagOf(token, "unit"));
    return { group: profile.unit, profile };
  },
};

/** The selected tokens as rows, on the sides that an encounter's set-up gave them or else would propose. */
export function rowsOf<P>(tokens: Token[], wargame: Wargame<P>): ForceRow<P>[] {
  const drafted = game.combats.contents.flatMap((combat) => savedDraft(combat)?.sides ?? []);
  const sides = new Map(drafted.flatMap(({ name, tokens: uuids }) => uuids.map((uuid) => [uuid, name] as const)));
  const rows = new Map<string, ForceRow<P>>();
  for (const token of tokens) {
    const side = sides.get(token.uuid) || allegiance(token);
    const { group, profile } = wargame.read(token);
    const key = JSON.stringify([side, group || token.uuid, profile]);
    const count = (rows.get(key)?.count ?? 0) + 1;
    rows.set(key, { name: ((count > 1 || wargame.units) && group) || token.name, side, count, profile });
  }
  return [...rows.values()];
}

/** Gives each name once: a second "Legion" is "Legion 2", as two units of one name would be taken for one. */
function namer(used: Set<string>): (name: string, numbered: boolean) => string {
  return (name, numbered) => {
    let unique = numbered ? `${name} 1` : name;
    for (let number = 2; used.has(unique); number++) unique = `${name} ${number}`;
    used.add(unique);
    return unique;
  };
}

/** Makes the tokens in one write, in facing lines on free squares. They take the color of any side that is `known`. */
export async function placeForces<P>(
  scene: Scene.Implementation,
  rows: ForceRow<P>[],
  wargame: Wargame<P>,
  known: Side[],
): Promise<Token[] | Refusal> {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const square = (pixels: number): number => Math.floor(pixels / size);
  const taken = scene.tokens.contents.flatMap(({ x, y, width, height }) =>
    Array.from({ length: Math.ceil(width) * Math.ceil(height) }, (_, index) => ({
      x: square(x - sceneX + size / 2) + (index % Math.ceil(width)),
      y: square(y - sceneY + size / 2) + Math.floor(index / Math.ceil(width)),
    })),
  );
  const sides: Side[] = [];
  for (const name of new Set(rows.map(({ side }) => side))) {
    sides.push(known.find((side) => side.name === name) ?? { ...newSide([], [...known, ...sides]), name });
  }
  const armies = sides.map(({ name }) => rows.filter(({ side }) => side === name));
  const groups = armies.map((army) => army.flatMap(({ count }) => (wargame.units ? count : Array(count).fill(1))));
  const squares = deploy({ columns: square(sceneWidth), rows: square(sceneHeight), taken }, groups);
  if (!squares) return refuse("DOMINOES.forces.noRoom", { count: rows.reduce((sum, { count }) => sum + count, 0) });

  const data = sides.flatMap((side, seat) => {
    const comrades = scene.tokens.filter((token) => flagOf(token, "side") === side.name);
    const unique = namer(new Set(comrades.map(({ name }) => name)));
    const members = (armies[seat] ?? []).flatMap(({ name, count, profile }) => {
      const unit = wargame.units && unique(name, false);
      return Array.from({ length: count }, (_, base) => ({ name: unit || unique(name, count > 1), profile, base }));
    });
    return members.map(({ name, profile, base }, index) => {
      const { x = 0, y = 0 } = squares[seat]?.[index] ?? {};
      const corner = { x: sceneX + x * size, y: sceneY + y * size };
      const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
      return {
        name,
        ...(scene.grid.isHexagonal
          ? scene.grid.getTopLeftPoint({ x: corner.x + size / 2, y: corner.y + size / 2 })
          : corner),
        ...viewedLevel(),
        rotation: wargame.units && seat * 2 >= sides.length ? 180 : 0,
        displayName: wargame.units && base ? HOVER : ALWAYS,
        texture: { src: `modules/dominoes/assets/tokens/${wargame.units ? "base" : "figure"}.svg`, tint: side.color },
        flags: { dominoes: { side: side.name, ...wargame.flags(name, profile) } },
      };
    });
  });
  return (await scene.createEmbeddedDocuments("Token", data.map(dotted))) ?? [];
}
