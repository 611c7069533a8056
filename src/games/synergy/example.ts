import { linksFor } from "../../rules/synergy/chain.ts";
import { PRESETS } from "../../rules/synergy/presets.ts";
import { newScene } from "../../foundry/scenario/scene.ts";
import { firstPlayers } from "../../foundry/scenario/seating.ts";
import { newEncounter } from "../../foundry/encounter/setup-draft.ts";
import { FULL_SIGHT, plainActor, withPlaceholder } from "../../foundry/encounter/ownership.ts";
import { t } from "../../foundry/text.ts";
import { putAway } from "../../foundry/lifecycle.ts";
import { confirmed } from "../../ui/shared/confirm.ts";
import { firstOptions } from "./documents/d20-system.ts";
import { startSynergy } from "./documents/start.ts";
import { bestPlacing, play } from "./documents/rolls.ts";
import { speakerFor } from "./documents/speakers.ts";
import { runningEvening, seatOf } from "./documents/evening.ts";

/** The heroes, whose tokens are linked to their actors, and then the monster. */
const CAST = [
  { role: "knight", x: 600, y: 400, width: 1, height: 1, actorLink: true },
  { role: "scout", x: 500, y: 500, width: 1, height: 1, actorLink: true },
  { role: "troll", x: 900, y: 400, width: 2, height: 2, actorLink: false },
] as const;

interface Ground {
  x?: number;
  y?: number;
  width: number;
  height: number;
  color: string;
}

function ground({ x = 0, y = 0, width, height, color }: Ground): DrawingDocument.CreateData {
  const fill = { fillType: CONST.DRAWING_FILL_TYPES.SOLID, fillColor: color, fillAlpha: 1 };
  return { author: game.user.id, x, y, shape: { type: "r", width, height }, ...fill, strokeWidth: 0, locked: true };
}

function bridge(): Scene.CreateData {
  const [width, height] = [1600, 1000];
  const meadow = ground({ width, height, color: "#55683f" });
  const river = ground({ x: 700, width: 400, height, color: "#3d6a86" });
  const road = ground({ y: 400, width, height: 200, color: "#9a8563" });
  return { name: t("DOMINOES.synergy.example.scene"), width, height, drawings: [meadow, river, road] };
}

/** Unlike a wargame's placeholder, each actor is a character, and signs its rolls. */
async function castTokens(players: string[]): Promise<TokenDocument.CreateData[]> {
  const tokens: TokenDocument.CreateData[] = [];
  for (const [index, { role, ...place }] of CAST.entries()) {
    const name = t(`DOMINOES.synergy.example.${role}`);
    const src = `modules/dominoes/assets/synergy/${role}.svg`;
    const actorId = await plainActor(name, players.slice(index, index + 1), { img: src });
    tokens.push({ ...withPlaceholder(actorId, { name, texture: { src }, ...FULL_SIGHT }), ...place });
  }
  return tokens;
}

/** A troll on a bridge, and a hero for each of two players. */
async function stageBridge(players: string[]): Promise<void> {
  const scene = await newScene(bridge());
  const made = await scene.createEmbeddedDocuments("Token", await castTokens(players));
  await scene.activate();
  const combat = await newEncounter(scene);
  const rows = made.map(({ id, actorId }, at) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: 18 - at * 4,
  }));
  // Asked through the encounter, pf2e drops the combatants whose tokens are not drawn yet.
  await Combatant.implementation.createDocuments(rows, { parent: combat });
  await combat.startCombat();
}

/** An evening in full swing: a fight, dealt hands and the start of a chain. */
async function loadEvening(): Promise<void> {
  const bag = firstOptions().bag;
  const evening = await startSynergy({ ...PRESETS.written, bag, hands: "dealt" });
  if (!evening) return;
  const users = firstPlayers(2);
  await stageBridge(users);
  const rollers = users.length ? users : [game.user.id];
  const deal = (): Promise<boolean> =>
    evening.send({ do: "deal", deals: evening.view.deals, users: rollers, late: false });
  await deal();
  // The opening is played from a first deal, so that every tile of it joins the chain.
  for (const user of [...rollers, ...rollers, ...rollers]) {
    const { view } = evening;
    const fitting = seatOf(evening, user).hand.filter(
      (tile) => !view.chain.length || linksFor(view.chain, tile).length,
    );
    const placing = bestPlacing(view, fitting);
    if (!placing) continue;
    await play(evening, placing, { user, speaker: speakerFor(user), mode: "public", formula: "", label: "" });
  }
  await deal();
}

export async function loadExample(): Promise<void> {
  const running = runningEvening();
  if (running) {
    const sure = await confirmed("DOMINOES.synergy.status.putAway", t("DOMINOES.synergy.ask.putAway"));
    if (!sure) return;
    const ended = await putAway(running);
    if (!ended) return;
  }
  await loadEvening();
}
