import * as v from "valibot";
import { writeFlags, flagOf } from "../flags.ts";
import { adviceOn } from "../gm-secrets/advice.ts";
import { placed, SETUP, type Bearer, type GmBox, type Sealed } from "../gm-secrets/boxes.ts";
import { arrival, contentOf, onVault, sealForGms } from "../gm-secrets/vault.ts";
import { notify } from "../text.ts";

/** The parts of a set-up that have to do with its secrets. */
interface Secretive {
  sides: { id: string; briefing?: unknown }[];
  written?: Record<string, unknown>;
  locked?: GmBox[];
}

const secretsSchema = v.object({
  briefings: v.array(v.object({ side: v.string(), briefing: v.unknown() })),
  written: v.optional(v.record(v.string(), v.unknown())),
});

export function holdsSecrets({ sides, written = {} }: Secretive): boolean {
  return sides.some(({ briefing }) => briefing) || Object.keys(written).length > 0;
}

/** Gives a set-up what its boxes hold, if they can be opened by now. What the GM has written since stands. */
export function unlock(draft: Secretive): void {
  for (const each of placed(SETUP, draft.locked ?? []).reverse()) {
    const { success, output: secrets } = v.safeParse(secretsSchema, structuredClone(contentOf(each)));
    if (!success) continue;
    for (const { side: id, briefing } of secrets.briefings) {
      const side = draft.sides.find((candidate) => candidate.id === id);
      if (side && !side.briefing) side.briefing = briefing;
    }
    if (secrets.written) draft.written = { ...secrets.written, ...draft.written };
    draft.locked = draft.locked?.filter((box) => box !== each.box);
  }
  if (!draft.locked?.length) delete draft.locked;
}

/** Waits a few seconds at most for a key that is on its way. */
export async function unlockSoon(draft: Secretive): Promise<void> {
  await arrival(placed(SETUP, draft.locked ?? []));
  unlock(draft);
}

/** The same, and tells the GM if the set-up has to do without its secrets. */
export async function unlockOrTell(draft: Secretive): Promise<void> {
  await unlockSoon(draft);
  const boxes = placed(SETUP, draft.locked ?? []);
  const advice = adviceOn(boxes, "setup");
  if (!advice) return;
  const notice = notify(advice, "warn", true);
  const stop = onVault(() => {
    if (adviceOn(boxes, "setup")) return;
    ui.notifications.remove(notice);
    stop();
  });
}

/** A set-up without its briefings and written orders, and the boxes that hold them. Those that it could not open stay. */
export async function sealDraft<Draft extends Secretive>(draft: Draft): Promise<{ open: Draft; boxes: GmBox[] }> {
  const { sides, written, locked = [] } = draft;
  if (!holdsSecrets(draft)) return { open: { ...draft, locked: undefined }, boxes: locked };
  const briefings = sides.flatMap(({ id, briefing }) => (briefing ? { side: id, briefing } : []));
  const box = await sealForGms(SETUP, { briefings, written });
  const unbriefed = sides.map((side) => ({ ...side, briefing: undefined }));
  return { open: { ...draft, sides: unbriefed, written: undefined, locked: undefined }, boxes: [...locked, box] };
}

/** Writes the flag that holds a set-up, and its boxes beside it, in one update. */
export function writeWithBoxes(bearer: Bearer, flags: Record<string, string>, sealed: Sealed): Promise<void> {
  if (sealed.boxes.length) {
    return writeFlags(bearer, { ...flags, sealed: JSON.stringify(sealed) }, [], { render: false });
  }
  return writeFlags(bearer, flags, flagOf(bearer, "sealed") ? ["sealed"] : [], { render: false });
}
