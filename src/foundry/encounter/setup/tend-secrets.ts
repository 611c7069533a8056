import { flagOf } from "../../flags.ts";
import { bearers, boxesInWorld, sealedOn, type Bearer } from "../../gm-secrets/boxes.ts";
import { onVault, openVault } from "../../gm-secrets/vault.ts";
import { faultOn, gameOn, onGames } from "../../registry.ts";
import { entryOf } from "../../store/journal-store.ts";
import { report } from "../../text.ts";
import { gameById } from "../../watch-games.ts";
import { holdsSecrets, sealDraft, writeWithBoxes } from "../draft-secrets.ts";
import { savedDraft } from "../setup-draft.ts";
import { keepOpening, openingOf, publishOpening } from "./opening.ts";

let tending = Promise.resolve();
let watching = false;

/** A game that cannot be read may yet be repaired, and a set-up with no game has yet to be played. */
function hasEnded(id: string | undefined): boolean {
  if (id === undefined) return false;
  const running = gameById(id);
  return running ? !running.inPlay : !entryOf(id);
}

async function publish(bearer: Bearer, id: string): Promise<void> {
  if (bearer instanceof JournalEntry) return publishOpening(id);
  const draft = savedDraft(bearer);
  if (!draft || draft.locked) return;
  await writeWithBoxes(bearer, { draft: JSON.stringify({ ...draft, played: true }) }, { boxes: [] });
}

function isPlayedOut(combat: Combat.Implementation): boolean {
  if (gameOn(combat)?.inPlay || faultOn(combat)) return false;
  return game.journal.some((entry) => flagOf(entry, "table.combat") === combat.id);
}

/** Seals the set-up that an earlier release left in the clear on an encounter, with its copies. */
async function sealIfClear(combat: Combat.Implementation): Promise<void> {
  const clear = flagOf(combat, "draft");
  const draft = savedDraft(combat);
  if (!draft || draft.played || flagOf(combat, "sealed") || !holdsSecrets(draft) || isPlayedOut(combat)) return;
  const id = gameOn(combat)?.id;
  const opening = id === undefined ? null : openingOf(id);
  if (id && opening) await keepOpening(id, opening);
  const { open, boxes } = await sealDraft(draft);
  // The encounter comes last, so that the next GM to open the world finishes what a crash cut short.
  for (const bearer of [...game.scenes, combat]) {
    if (flagOf(bearer, "draft") !== clear) continue;
    await writeWithBoxes(bearer, { draft: JSON.stringify(open) }, { boxes, game: id });
  }
}

async function tend(): Promise<void> {
  const boxes = boxesInWorld();
  if (boxes.length) await openVault(boxes);
  if (!game.user.isActiveGM) return;
  for (const bearer of bearers()) {
    const id = sealedOn(bearer).game;
    if (id && hasEnded(id)) await publish(bearer, id);
  }
  for (const combat of game.combats.contents) await sealIfClear(combat);
}

/** Gets this tab the keys to the world's set-ups, and has each stored sealed or clear, as its game stands. */
export function tendSetups(): void {
  tending = tending.then(tend).catch(report);
  if (watching) return;
  watching = true;
  onVault(tendSetups);
  onGames((running) => {
    if (running && hasEnded(running.id)) tendSetups();
  });
  Hooks.on("userConnected", tendSetups);
}
