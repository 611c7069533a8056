import { linksFor } from "../../rules/synergy/chain.ts";
import { PRESETS } from "../../rules/synergy/presets.ts";
import { exampleData, exampleScene, firstPlayers } from "../example.ts";
import { newEncounter } from "../muster.ts";
import { placeholderActor } from "../ownership.ts";
import { startSynergy } from "./mode.ts";
import { bestPlacing, play } from "./rolls.ts";
import { seatOf } from "./table.ts";

interface Example {
  scene: Scene.CreateData;
  /** The heroes, whose tokens are linked to their actors, and then the monsters. */
  cast: (TokenDocument.CreateData & { name: string; texture: { src: string } })[];
}

/** A troll on a bridge, and a hero for each of two players. */
async function stageBridge(players: string[]): Promise<void> {
  const example = (await exampleData("synergy")) as Example;
  const scene = await exampleScene(example.scene);
  const tokens: TokenDocument.CreateData[] = [];
  for (const [index, token] of example.cast.entries()) {
    const { name, texture } = token;
    const actorId = await placeholderActor({ name, users: players.slice(index, index + 1) }, texture.src);
    await game.actors.get(actorId ?? "")?.update({ name });
    tokens.push({ ...token, actorId });
  }
  const made = await scene.createEmbeddedDocuments("Token", tokens);
  await scene.activate();
  const combat = await newEncounter(scene);
  await combat.createEmbeddedDocuments(
    "Combatant",
    made.map(({ id, actorId }, index) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: 18 - index * 4 })),
  );
  await combat.startCombat();
}

/** An evening in full swing: a fight, dealt hands and the start of a chain. */
export async function loadEvening(): Promise<void> {
  const bag = game.system.id === "dnd5e" ? "exact-d20" : "2d6";
  const table = await startSynergy({ ...PRESETS.written, bag, hands: "dealt" });
  if (!table) return;
  const users = firstPlayers(2);
  await stageBridge(users);
  const rollers = users.length ? users : [game.user.id];
  const deal = (): Promise<boolean> => table.send({ do: "deal", deals: table.view.deals, users: rollers, late: false });
  await deal();
  // The opening is played from a first deal, so that every tile of it joins the chain.
  for (const user of [...rollers, ...rollers, ...rollers]) {
    const { view } = table;
    const fitting = seatOf(table, user).hand.filter((tile) => !view.chain.length || linksFor(view.chain, tile).length);
    const placing = bestPlacing(view, fitting);
    if (placing) await play(table, user, placing, { formula: "", label: "" });
  }
  await deal();
}
