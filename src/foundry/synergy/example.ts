import { linksFor } from "../../rules/synergy/chain.ts";
import { PRESETS } from "../../rules/synergy/presets.ts";
import { scenery } from "../example.ts";
import { newEncounter } from "../muster.ts";
import { placeholderActor } from "../ownership.ts";
import { t } from "../text.ts";
import { startSynergy } from "./mode.ts";
import { bestPlacing, play } from "./rolls.ts";
import { seatOf } from "./table.ts";

const CAST = [
  { id: "knight", x: 600, y: 400, size: 1 },
  { id: "scout", x: 500, y: 500, size: 1 },
  { id: "troll", x: 900, y: 400, size: 2 },
];

/** A troll on a bridge, and a hero for each of the world's first two players. */
async function stageBridge(players: string[]): Promise<void> {
  const scene = await Scene.implementation.create({
    name: t("DOMINOES.synergy.example.scene"),
    ...{ width: 1600, height: 1000, padding: 0, tokenVision: false, active: false },
    drawings: [
      scenery("r", [0, 0, 1600, 1000], "#55683f"),
      scenery("r", [700, 0, 400, 1000], "#3d6a86"),
      scenery("r", [0, 400, 1600, 200], "#9a8563"),
    ],
  });
  if (!scene) return;
  const tokens: TokenDocument.CreateData[] = [];
  for (const [index, { id, x, y, size }] of CAST.entries()) {
    const name = t(`DOMINOES.synergy.example.${id}`);
    const src = `modules/dominoes/assets/synergy/${id}.svg`;
    const hero = size === 1;
    const actorId = await placeholderActor({ name, users: hero ? players.slice(index, index + 1) : [] }, src);
    await game.actors.get(actorId ?? "")?.update({ name });
    tokens.push({ name, x, y, width: size, height: size, actorId, actorLink: hero, texture: { src } });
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
  const players = game.users.filter((user) => !user.isGM).sort((one, other) => one.name.localeCompare(other.name));
  const users = players.slice(0, 2).map((user) => user.id);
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
