import { dotted } from "../../foundry/compat.ts";
import { tokensOf, type DraftSide, type SetupDraft } from "../../foundry/encounter/setup-draft.ts";
import { figureImage, figureIn, frameIn, framesFor, tintOf, type Figure, type Frame } from "../../rules/forces/art.ts";
import { readyFigure } from "../../rules/skirmish/force-list.ts";
import { forceList } from "./force-list.ts";

type Token = TokenDocument.Implementation;

/** Of two sides that came from one list, the first keeps the frame. */
function framesOf(sides: DraftSide[]): Frame[] {
  const held = sides.map((side) =>
    tokensOf(side)
      .map(({ texture }) => frameIn(texture.src ?? ""))
      .find(Boolean),
  );
  return framesFor(held.map((frame, seat) => (held.indexOf(frame) === seat ? frame : undefined)));
}

/** A figure that a list chose by name stays, and so does one whose profile is no longer a ready one. */
function figureFor(token: Token, worn: Figure, draft: SetupDraft): Figure {
  const before = readyFigure(forceList.profileOf(token, { ...draft, profiles: {} })) ?? "plain";
  return worn === before ? (readyFigure(forceList.profileOf(token, draft)) ?? worn) : worn;
}

function changeOf(token: Token, { color }: DraftSide, frame: Frame, draft: SetupDraft): Record<string, unknown>[] {
  const { src, tint } = token._source.texture;
  const worn = figureIn(src ?? "");
  if (!worn) return [];
  const wanted = figureImage(figureFor(token, worn, draft), frame);
  if (wanted === src && [color, tintOf(color)].some((each) => each === tint)) return [];
  return [{ _id: token.id, texture: { src: wanted, tint: tintOf(color) } }];
}

/** Brings the module's own art into line with the sides and profiles of a set-up. Other pictures are not touched. */
export async function dressFigures(draft: SetupDraft): Promise<void> {
  const frames = framesOf(draft.sides);
  for (const scene of new Set(draft.sides.flatMap(tokensOf).map(({ parent }) => parent))) {
    const updates = draft.sides.flatMap((side, seat) =>
      tokensOf(side)
        .filter(({ parent }) => parent === scene)
        .flatMap((token) => changeOf(token, side, frames[seat] ?? "round", draft)),
    );
    if (updates.length) await scene?.updateEmbeddedDocuments("Token", updates.map(dotted));
  }
}
