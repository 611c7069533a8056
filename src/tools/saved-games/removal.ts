import { deletion, dotted } from "../../foundry/compat.ts";
import { flagOf, writeFlags } from "../../foundry/flags.ts";
import { returnLoans } from "../../foundry/encounter/loans.ts";
import { forgetDrafts } from "../../foundry/encounter/setup/drafts.ts";
import { SEALED_SETTINGS, sealedIn } from "../../foundry/gm-secrets/boxes.ts";
import { keyring } from "../../foundry/keys.ts";
import { markOf } from "../../foundry/stacks.ts";
import { PINNED, setStatus } from "../../foundry/statuses.ts";
import type { Holder } from "../../foundry/store/old-homes.ts";
import { clearUpAfter } from "../../foundry/watch-games.ts";
import { allGames } from "../../foundry/registry.ts";
import { putAway } from "../../foundry/lifecycle.ts";
import { scopesOfWorld } from "../../foundry/world-keys.ts";
import { forgetDeclined } from "../../ui/secrets/declined.ts";

/** Drops a game and its stacks, keeping no record. An encounter stays. */
export async function discard(holder: Holder): Promise<void> {
  const id = flagOf(holder, "table.id");
  if (holder.documentName === "Combat") await writeFlags(holder, {}, ["table"], { render: false });
  else await holder.delete();
  await clearUpAfter(String(id));
}

/** The updates that take our flags off those of `documents` that have any. */
function unflagged(documents: Iterable<{ id: string | null; flags: object }>): never[] {
  const flagged = [...documents].filter(({ flags }) => "dominoes" in flags);
  return flagged.map(({ id }) => dotted({ _id: id, ...deletion("flags.dominoes") }));
}

function clearBrowser(scopes: Set<string>): void {
  for (const { id, scope } of keyring.all()) if (scopes.has(scope)) keyring.forget(id);
  forgetDrafts();
  forgetDeclined();
}

/** Leaves the world as if its scenes, decks, reports and chat cards had been made without the module. */
export async function removeEverything(): Promise<void> {
  const { actors, cards, combats, journal, messages, scenes, users } = game;
  const scopes = scopesOfWorld();
  // A game gives back what it borrowed as it is put away.
  for (const running of allGames()) if (running.open) await putAway(running);
  for (const holder of [...combats, ...journal]) {
    if (flagOf(holder, "table") ?? flagOf(holder, "batches")) await discard(holder);
  }
  await returnLoans();
  for (const id of new Set(cards.map((stack) => markOf(stack)?.table))) await clearUpAfter(String(id));
  const tokens = scenes.contents.flatMap((scene) => scene.tokens.contents);
  for (const actor of [...actors, ...tokens.flatMap((token) => token.actor ?? [])]) {
    await setStatus(actor, PINNED, false);
  }
  for (const scene of scenes) await scene.updateEmbeddedDocuments("Token", unflagged(scene.tokens));
  for (const combat of combats) await combat.updateEmbeddedDocuments("Combatant", unflagged(combat.combatants));
  for (const stack of cards) await stack.updateEmbeddedDocuments("Card", unflagged(stack.cards));
  const regions = scenes.contents.flatMap((scene) => scene.regions.contents);
  const unlinked = tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
  for (const document of [...actors, ...unlinked, ...cards, ...combats, ...messages, ...regions, ...scenes, ...users]) {
    for (const update of unflagged([document])) await document.update(update, { render: false });
  }
  for (const setting of SEALED_SETTINGS) {
    if (sealedIn(setting).boxes.length) await game.settings.set("dominoes", setting, "[]");
  }
  // The keys go last, so that a removal that fails leaves no game locked.
  clearBrowser(scopes);
}
