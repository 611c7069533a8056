import { looseHooks } from "./compat.ts";

export const PINNED = "dominoes-pinned";

const PINNED_STATUS = {
  id: PINNED,
  // Under dnd5e 6 a status with no `_id` stops users from making any effect at all.
  _id: "dominoespinned00",
  name: "DOMINOES.skirmish.result.pinned",
  img: "modules/dominoes/assets/skirmish/pinned.svg",
  hud: false,
};

/** Game systems rebuild the table of statuses, some of them late, and on v14 some as a plain object keyed by id. */
function registerPin(): void {
  const running = CONFIG.statusEffects;
  if (Object.values(running).some(({ id }) => id === PINNED)) return;
  if (Array.isArray(running)) running.push(PINNED_STATUS);
  else Object.assign(running, { [PINNED]: PINNED_STATUS });
}

/** Resolves to whether the actor now is as asked. Some game systems allow no effects but their own. */
export async function setStatus(actor: Actor.Implementation, id: string, active: boolean): Promise<boolean> {
  if (actor.statuses.has(id) === active) return true;
  if (id === PINNED && active) registerPin();
  if (id === PINNED && !active) await removePins(actor);
  else await toggleQuietly(actor, id, active);
  return actor.statuses.has(id) === active;
}

/** Foundry would float "+Dead" over the token on every screen, also on one whose tiles have yet to turn. */
async function toggleQuietly(actor: Actor.Implementation, id: string, active: boolean): Promise<void> {
  const quiet = (effect: ActiveEffect.Implementation, _data: unknown, options: { animate?: boolean }): void => {
    if (effect.parent === actor) options.animate = false;
  };
  const hook = looseHooks.on("preCreateActiveEffect", quiet);
  try {
    await actor.toggleStatusEffect(id, { active, overlay: id === CONFIG.specialStatusEffects.DEFEATED });
  } finally {
    looseHooks.off("preCreateActiveEffect", hook);
  }
}

/** Foundry looks for a status by its `_id`, and would miss a pin that was stored with another. */
async function removePins(actor: Actor.Implementation): Promise<void> {
  const pins = actor.effects.filter(({ statuses }) => statuses.has(PINNED));
  await actor.deleteEmbeddedDocuments(
    "ActiveEffect",
    pins.flatMap(({ id }) => id ?? []),
  );
}
