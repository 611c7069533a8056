import { displace, positionOf } from "../../../foundry/encounter/displace.ts";
import { dotted } from "../../../foundry/compat.ts";
import { expectSame } from "../../../foundry/trial/expect.ts";
import { A, B, C, onMove, stageScene, tokenOf } from "../../../foundry/trial/scratch.ts";

type Token = TokenDocument.Implementation;

/** The games know a drag by its one operation, and know that a move has happened by its id. */
export async function groupMove(): Promise<void> {
  const scene = await stageScene();
  const operations = new Set<object>();
  const asked = new Map<Token, string>();
  const landed: string[] = [];
  onMove("preMoveToken", (token, { id }, operation) => {
    operations.add(operation);
    asked.set(token, id);
    return token.id !== B;
  });
  onMove("moveToken", (token, { id }) => {
    if (asked.get(token) === id) landed.push(token.name);
  });
  const dragged = [A, B, C];
  const updates = dragged.map((_id) => ({ _id, x: 400 }));
  const drags = dragged.map((id) => [id, { waypoints: [{ x: 400, y: tokenOf(id).y }], method: "dragging" }]);
  await scene.updateEmbeddedDocuments("Token", updates, dotted({ movement: Object.fromEntries(drags) }));
  const x = dragged.map((id) => positionOf(tokenOf(id)).x);
  expectSame(
    { asked: asked.size, operations: operations.size, landed: landed.sort(), x },
    { asked: 3, operations: 1, landed: ["A", "C"], x: [400, 200, 400] },
  );
}

/** Their way also leads through the other side's tokens, which stop a move under dnd5e. */
export async function throughWall(): Promise<void> {
  const scene = await stageScene();
  await scene.createEmbeddedDocuments("Wall", [{ c: [1000, 0, 1000, 1000] }]);
  const tokens = [A, B, C].map(tokenOf);
  const goal = { x: 1700, rotation: 45 };
  await displace(new Map(tokens.map((token) => [token, { ...goal, y: token.y }])));
  const places = tokens.map(positionOf).map(({ x, rotation }) => ({ x, rotation }));
  expectSame(places, [goal, goal, goal]);
}
