import { figureIn, frameIn, framesFor, isStand, tintOf, type Frame } from "../../rules/forces/art.ts";
import { deploy, type Deployment, type Edge, type Group } from "../../rules/forces/deploy.ts";
import type { ForceRow, Look } from "../../rules/forces/kind.ts";
import { readImage, sizeOf, unusual } from "../../rules/forces/look.ts";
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
import { pictureOf, type Livery, type Picture } from "./pictures.ts";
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

/** Pictures that stand for none: Foundry's own, and the plain marks that the module's tokens have or once had. */
const NO_PICTURE = /^(icons\/svg\/mystery-man|modules\/dominoes\/assets\/tokens\/\w+)\.svg$/;

const imageOf = (token: Token): string => token.texture.src ?? "";

/** A picture that a list could not name, such as one held in the token itself, is left out. */
function lookOf(token: Token): Look {
  const src = imageOf(token);
  const listed = !NO_PICTURE.test(src) && typeof readImage(src) === "string";
  return { image: figureIn(src) ?? (listed ? src : undefined), size: [token.width, token.height] };
}

/** A unit turns to face the enemy. A figure does not, so it is given room for its longer side either way. */
function groupsOf<P>(row: ForceRow<P>, kind: ForceListKind<P>): Group[] {
  const [width, depth] = sizeOf(row, kind);
  if (kind.units) return [{ count: row.count, across: Math.ceil(width), deep: Math.ceil(depth) }];
  const longer = Math.ceil(Math.max(width, depth));
  return Array<Group>(row.count).fill({ count: 1, across: longer, deep: longer });
}

/** Tokens as rows, on the sides that the set-up gave them or else would propose. */
export function rowsOf<P>(tokens: Token[], kind: ForceListKind<P>, draft: SetupDraft): ForceRow<P>[] {
  const drafted = draftedSides(draft);
  const singles = tokens.map((token) => {
    const side = drafted.get(token.uuid) || allegiance(token);
    const profile = kind.profileOf(token, draft);
    return { name: token.name, side, count: 1, profile, ...unusual(lookOf(token), kind.usualLook?.(profile)) };
  });
  return kind.gather(singles);
}

/** The sides that are on the map, in the set-up or from an earlier list, and then the new ones. */
function armiesOf<P>(scene: Scene | undefined, rows: ForceRow<P>[], draft: SetupDraft): Army<P>[] {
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
  for (const token of scene ? tokensInView(scene) : []) {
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
async function actorFor({ side, present }: Army<unknown>, img?: string): Promise<string | null> {
  const comrade = present.find((token) => isPlaceholder(worldActorOf(token)));
  return comrade?.actorId ?? placeholderActor(side, img);
}

function textureOf({ src, art }: Picture, { color }: Side): Record<string, string> {
  if (art === "own") return { src };
  if (isStand(src)) return { src, tint: tintOf(color), fit: "fill" };
  return art === "figure" ? { src, tint: tintOf(color) } : { src, tint: color, fit: "fill" };
}

async function tokenData<P>(
  scene: Scene,
  army: Army<P>,
  { edge, pieces }: Deployment["lines"][number],
  kind: ForceListKind<P>,
  pictureFor: (row: ForceRow<P>) => Picture,
): Promise<Record<string, unknown>[]> {
  const { side, rows, present } = army;
  const { units } = kind;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  // An actor's picture cannot be a film, as a token's can.
  const actorId = await actorFor(army, rows.map(pictureFor).find(({ art }) => art !== "own")?.src);
  const unique = namer(new Set(present.map(({ name }) => name)));
  const members = rows.flatMap((row) => {
    const unit = units && unique(row.name, false);
    return Array.from({ length: row.count }, (_, base) => ({
      name: unit || unique(row.name, row.count > 1),
      row,
      base,
    }));
  });
  return members.map(({ name, row, base }, index) => {
    const [width, height] = sizeOf(row, kind);
    return withPlaceholder(actorId, {
      name,
      ...cornerOf(pieces[index] ?? [], [width, height], scene),
      ...viewedLevel(),
      width,
      height,
      rotation: units ? FACING_AWAY_FROM[edge] : 0,
      // Foundry turns a token as it moves, which would stand a figure on its head.
      lockRotation: !units,
      displayName: units && base ? HOVER : ALWAYS,
      texture: textureOf(pictureFor(row), side),
      ...FULL_SIGHT,
      flags: { dominoes: { side: side.name, ...kind.flags(name, row.profile) } },
    });
  });
}

function framesOf(armies: Army<unknown>[]): Frame[] {
  return framesFor(armies.map(({ present }) => present.map((token) => frameIn(imageOf(token))).find(Boolean)));
}

/** The liveries that these rows would be placed in, by the lower case of each side's name. */
export function liveriesOf(
  scene: Scene | undefined,
  rows: ForceRow<unknown>[],
  draft: SetupDraft,
): Map<string, Livery> {
  const armies = armiesOf(scene, rows, draft);
  const frames = framesOf(armies);
  return new Map(
    armies.map(({ side }, seat) => [side.name.toLowerCase(), { frame: frames[seat] ?? "round", color: side.color }]),
  );
}

/** Makes the tokens in one write, in lines that face each other and the sides that are there already. */
export async function placeForces<P>(
  scene: Scene,
  rows: ForceRow<P>[],
  kind: ForceListKind<P>,
  draft: SetupDraft,
  missing: Set<string>,
): Promise<Placed | Refusal> {
  const armies = armiesOf(scene, rows, draft);
  const footprints = armies.map((army) => ({
    groups: army.rows.flatMap((row) => groupsOf(row, kind)),
    occupied: army.present.flatMap((token) => squaresOf(token, scene)),
  }));
  const deployment = deploy(boardOf(scene), footprints, reachOf(scene, armies, kind, draft));
  if (!deployment) return refuse("DOMINOES.forces.noRoom", { count: rows.reduce((sum, { count }) => sum + count, 0) });

  const frames = framesOf(armies);
  const data: Record<string, unknown>[] = [];
  for (const [seat, army] of armies.entries()) {
    const line = deployment.lines[seat];
    const pictureFor = (row: ForceRow<P>): Picture => pictureOf(row, kind, frames[seat] ?? "round", missing);
    if (line?.pieces.length) data.push(...(await tokenData(scene, army, line, kind, pictureFor)));
  }
  const tokens = await scene.createEmbeddedDocuments("Token", data.map(dotted));
  return { tokens: tokens ?? [], apart: deployment.apart };
}
