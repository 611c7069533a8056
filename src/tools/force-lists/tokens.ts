import { deploy, type Deployment, type Edge } from "../../rules/forces/deploy.ts";
import type { ForceRow } from "../../rules/forces/kind.ts";
import { namer } from "../../rules/forces/names.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import type { Side } from "../../rules/side.ts";
import { dotted, viewedLevel } from "../../foundry/compat.ts";
import { flagOf } from "../../foundry/flags.ts";
import type { SetupDraft } from "../../foundry/encounter/setup-draft.ts";
import {
  FULL_SIGHT,
  isPlaceholder,
  placeholderActor,
  withPlaceholder,
  worldActorOf,
} from "../../foundry/encounter/ownership.ts";
import { allegiance, newSide } from "../../foundry/encounter/sides.ts";
import { boardOf, cornerOf, squaresOf, tokensInView } from "./board.ts";
import type { ForceListKind } from "../../ui/setup/force-lists.ts";

type Scene = Scene.Implementation;
type Token = TokenDocument.Implementation;

/** A base with no rotation faces south. */
const FACING_AWAY_FROM: Record<Edge, number> = { north: 0, east: 90, south: 180, west: 270 };

/** One side's part in a placement. */
interface Army<P> {
  side: Side;
  rows: ForceRow<P>[];
  /** Its tokens that are on the map already. */
  present: Token[];
}

export interface Placed {
  tokens: Token[];
  /** No new token is within reach of an enemy. */
  apart: boolean;
}

function draftedSides(draft: SetupDraft): Map<string, string> {
  return new Map(draft.sides.flatMap(({ name, tokens }) => tokens.map((uuid) => [uuid, name] as const)));
}

/** Tokens as rows, on the sides that the set-up gave them or else would propose. */
export function rowsOf<P>(tokens: Token[], kind: ForceListKind<P>, draft: SetupDraft): ForceRow<P>[] {
  const drafted = draftedSides(draft);
  const singles = tokens.map((token) => {
    const side = drafted.get(token.uuid) || allegiance(token);
    return { name: token.name, side, count: 1, profile: kind.profileOf(token, draft) };
  });
  return kind.gather(singles);
}

/** The sides that are on the map, in the set-up or from an earlier list, and then the new ones. */
function armiesOf<P>(scene: Scene, rows: ForceRow<P>[], draft: SetupDraft): Army<P>[] {
  const drafted = draftedSides(draft);
  const armies = new Map<string, Army<P>>();
  const armyNamed = (name: string): Army<P> => {
    const key = name.toLowerCase();
    const known = armies.get(key);
    if (known) return known;
    const others = [...draft.sides, ...[...armies.values()].map(({ side }) => side)];
    const side = draft.sides.find((each) => each.name.toLowerCase() === key) ?? {
      ...newSide([], [...new Set(others)]),
      name,
    };
    const army = { side, rows: [], present: [] };
    armies.set(key, army);
    return army;
  };
  for (const token of tokensInView(scene)) {
    const name = drafted.get(token.uuid) ?? flagOf(token, "side");
    if (typeof name === "string") armyNamed(name).present.push(token);
  }
  for (const row of rows) armyNamed(row.side).rows.push(row);
  return [...armies.values()];
}

/** The longest reach of any troops, in squares. */
function reachOf<P>(scene: Scene, armies: Army<P>[], kind: ForceListKind<P>, draft: SetupDraft): number {
  const profiles = armies.flatMap(({ rows, present }) => [
    ...rows.map(({ profile }) => profile),
    ...present.map((token) => kind.profileOf(token, draft)),
  ]);
  const { distance, isHexagonal } = scene.grid;
  const scale = typeof draft.options.scale === "number" ? draft.options.scale : distance;
  const squares = (Math.max(0, ...profiles.map(kind.reach)) * scale) / distance;
  // On hexes each token is then shifted to the nearest one.
  return squares && isHexagonal ? squares + 1.5 : squares;
}

/** Any player can move a token that has no actor. Reinforcements share the placeholder that their side has. */
async function actorFor({ side, present }: Army<unknown>, img: string): Promise<string | null> {
  const comrade = present.find((token) => isPlaceholder(worldActorOf(token)));
  return comrade?.actorId ?? placeholderActor(side, img);
}

async function tokenData<P>(
  scene: Scene,
  army: Army<P>,
  { edge, squares }: Deployment["lines"][number],
  kind: ForceListKind<P>,
): Promise<Record<string, unknown>[]> {
  const { side, rows, present } = army;
  const { units } = kind;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const src = `modules/dominoes/assets/tokens/${units ? "base" : "figure"}.svg`;
  const actorId = await actorFor(army, src);
  const unique = namer(new Set(present.map(({ name }) => name)));
  const members = rows.flatMap(({ name, count, profile }) => {
    const unit = units && unique(name, false);
    return Array.from({ length: count }, (_, base) => ({ name: unit || unique(name, count > 1), profile, base }));
  });
  return members.map(({ name, profile, base }, index) =>
    withPlaceholder(actorId, {
      name,
      ...cornerOf(squares[index] ?? { x: 0, y: 0 }, scene),
      ...viewedLevel(),
      rotation: units ? FACING_AWAY_FROM[edge] : 0,
      displayName: units && base ? HOVER : ALWAYS,
      texture: { src, tint: side.color },
      ...FULL_SIGHT,
      flags: { dominoes: { side: side.name, ...kind.flags(name, profile) } },
    }),
  );
}

/** Makes the tokens in one write, in lines that face each other and the sides that are there already. */
export async function placeForces<P>(
  scene: Scene,
  rows: ForceRow<P>[],
  kind: ForceListKind<P>,
  draft: SetupDraft,
): Promise<Placed | Refusal> {
  const armies = armiesOf(scene, rows, draft);
  const footprints = armies.map((army) => ({
    groups: army.rows.flatMap(({ count }) => (kind.units ? count : Array<number>(count).fill(1))),
    occupied: army.present.flatMap((token) => squaresOf(token, scene)),
  }));
  const deployment = deploy(boardOf(scene), footprints, reachOf(scene, armies, kind, draft));
  if (!deployment) return refuse("DOMINOES.forces.noRoom", { count: rows.reduce((sum, { count }) => sum + count, 0) });

  const data: Record<string, unknown>[] = [];
  for (const [seat, army] of armies.entries()) {
    const line = deployment.lines[seat];
    if (line?.squares.length) data.push(...(await tokenData(scene, army, line, kind)));
  }
  const tokens = await scene.createEmbeddedDocuments("Token", data.map(dotted));
  return { tokens: tokens ?? [], apart: deployment.apart };
}
