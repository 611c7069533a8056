import { dotted } from "../../compat.ts";
import { tokenByUuid } from "../../names.ts";
import { displace } from "../displace.ts";
import { combatantsOf } from "../setup-draft.ts";
import type { Opening, Standing } from "./opening.ts";

type Scene = Scene.Implementation;
type Token = TokenDocument.Implementation;

async function remakeDeleted({ tokens }: Opening, scene: Scene): Promise<void> {
  const gone = Object.entries(tokens).filter(([uuid]) => uuid.startsWith(scene.uuid) && !tokenByUuid(uuid));
  const data = gone.map(([, { center: _center, ...was }]) => dotted(was));
  if (data.length) await scene.createEmbeddedDocuments("Token", data, { keepId: true });
}

async function setHidden(tokens: Token[], hidden: boolean): Promise<void> {
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const changing = tokens.filter((token) => token.parent === scene && token.hidden !== hidden);
    const updates = changing.map(({ id }) => ({ _id: id, hidden }));
    if (updates.length) await scene?.updateEmbeddedDocuments("Token", updates);
  }
}

async function resetRows({ tokens, hiddenRows }: Opening, combat: Combat.Implementation): Promise<void> {
  const updates = [...combatantsOf(combat)].flatMap(([uuid, { id, hidden }]) => {
    const was = hiddenRows.includes(uuid);
    return tokens[uuid] && hidden !== was ? { _id: id, hidden: was } : [];
  });
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates, dotted({ turnEvents: false }));
}

async function resetDoors({ doors }: Opening, scene: Scene): Promise<void> {
  const moved = scene.walls.filter(({ id, ds }) => !!id && id in doors && doors[id] !== ds);
  const updates = moved.map(({ id }) => dotted({ _id: id, ds: doors[id ?? ""] }));
  if (updates.length) await scene.updateEmbeddedDocuments("Wall", updates);
}

/** Puts tokens and doors back as they were when a game started. */
export async function resetTable(opening: Opening, scene: Scene, combat: Combat.Implementation | null): Promise<void> {
  await remakeDeleted(opening, scene);
  const standing = Object.entries(opening.tokens).flatMap(([uuid, was]): [Token, Standing][] => {
    const token = tokenByUuid(uuid);
    return token ? [[token, was]] : [];
  });
  const thatWere = (hidden: boolean): Token[] =>
    standing.flatMap(([token, was]) => (was.hidden === hidden ? token : []));
  // Nobody may watch an ambush go back to its place.
  await setHidden(thatWere(true), true);
  await displace(new Map(standing));
  await setHidden(thatWere(false), false);
  if (combat) await resetRows(opening, combat);
  await resetDoors(opening, scene);
}
