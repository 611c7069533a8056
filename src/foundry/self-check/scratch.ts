import { derivedId } from "../../referee/ids.ts";
import { stackWrites } from "../../referee/lane/stacks.ts";
import { dotted, looseHooks } from "../gaps.ts";
import { plainActorType } from "../ownership.ts";
import { stackPort } from "../stacks.ts";
import { notMade, t } from "../text.ts";

export interface Stage {
  scene: Scene.CreateData;
  tokens: { _id: string }[];
}

/**
 * The id of every scratch document and scratch game. It is the same in each run, so a run also clears away what a
 * crash left of the last one.
 */
export const SCRATCH = derivedId("self-check");

/** Each is called when the scratch documents are removed. */
export const stops: (() => void)[] = [];

export function listen<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): void {
  const id = looseHooks.on(hook, listener);
  stops.push(() => looseHooks.off(hook, id));
}

/** Makes a message one that only this user sees, and that is removed with the rest. */
export function privately(): object {
  return { whisper: [game.user.id], sound: null, speaker: { scene: SCRATCH, alias: t("DOMINOES.selfCheck.title") } };
}

/** Makes an encounter of unlinked tokens on a scene that nobody views, and a journal entry. */
export async function stage({ scene, tokens }: Stage): Promise<Combat.Implementation> {
  const named = { _id: SCRATCH, name: t("DOMINOES.selfCheck.title") };
  const keep = { keepId: true };
  // A scratch round must not move the world's clock on, and with it the durations of real effects.
  for (const hook of ["combatTurn", "combatRound"]) {
    listen(hook, ({ id }: Combat.Implementation, _update: object, options: object) => {
      if (id === SCRATCH) Object.assign(options, { worldTime: { delta: 0 } });
    });
  }
  await JournalEntry.implementation.create(named, keep);
  await Actor.implementation.create(dotted({ ...named, type: plainActorType() }), keep);
  const figures = tokens.map((token) => ({ ...token, actorId: SCRATCH }));
  await (
    await Scene.implementation.create({ ...scene, ...named }, keep)
  )?.createEmbeddedDocuments("Token", figures, keep);
  const combat = await Combat.implementation.create({ _id: SCRATCH, scene: SCRATCH }, keep);
  if (!combat) throw notMade("Combat");
  const combatants = tokens.map(({ _id }) => ({ _id, tokenId: _id, sceneId: SCRATCH, actorId: SCRATCH }));
  await combat.createEmbeddedDocuments("Combatant", combatants, keep);
  return combat;
}

export function scratchStacks(): ReturnType<typeof stackPort> {
  return stackPort({ id: SCRATCH, game: "skirmish", art: {} });
}

/** The scratch documents other than stacks, with any message that the game system posted for a scratch token. */
export function leftovers(): { uuid: string; delete(): Promise<unknown> }[] {
  return [
    ...[game.combats, game.journal, game.scenes, game.actors].flatMap((all) => all.get(SCRATCH) ?? []),
    ...game.messages.filter(({ speaker }) => [speaker.scene, speaker.actor].includes(SCRATCH)),
  ];
}

/** Removes all that it can. The last check names whatever is left. */
export async function sweep(): Promise<void> {
  for (const stop of stops.splice(0)) stop();
  // A write that was under way when a game was stopped lands during the first pass.
  for (let pass = 0; pass < 2; pass++) {
    for (const document of leftovers()) await document.delete().catch(console.error);
    for (const write of stackWrites(null, scratchStacks())) await write.catch(console.error);
  }
}
